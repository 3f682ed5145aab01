#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <sprite3d/core/affine.h>
#include <sprite3d/formats/model_data.h>

namespace s3d {

namespace detail {
class Rig;
}

/// The joint hierarchy of a `Model`. Every node of the model is a joint, whether or not it is a bone.
class Skeleton {
public:
    /// One joint of a skeleton.
    struct Joint {
        std::string name{};              ///< The name of the model's node, which may be empty.
        std::uint32_t parent = noIndex;  ///< The parent's index in `joints()`, or `noIndex` for a root.
        Affine rest{};                   ///< The joint's transform in the rest pose, relative to its parent.
    };

    /// All joints, with each parent before its children.
    [[nodiscard]] std::span<const Joint> joints() const { return joints_; }

    /// The index of the first bone with that name, or else of the first other node. Empty if no joint has the name.
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;

private:
    friend class detail::Rig;

    explicit Skeleton(std::span<const NodeData> nodes);

    std::vector<Joint> joints_;
    std::map<std::string, std::uint32_t, std::less<>> indexByName_;
};

}  // namespace s3d
