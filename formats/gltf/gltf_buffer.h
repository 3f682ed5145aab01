#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "formats/gltf/gltf_component.h"
#include "formats/gltf/gltf_json.h"
#include "formats/gltf/gltf_packing.h"

namespace s3d::detail {

/// The binary half of a glTF file that is being written. Each `add` function but `addImage` returns the index of an
/// accessor. Accessors of one use and stride share a buffer view, which is the unit of compression.
class GltfBuffer {
public:
    enum class Use : std::uint16_t { Other = 0, Vertices = 34962, Indices = 34963 };

    explicit GltfBuffer(GltfPacking packing) : packing_(packing) {}

    /// Stores floats without loss. `withRange` adds `min` and `max`, which glTF requires of positions and times.
    std::size_t addFloats(std::span<const float> values, std::size_t components, Use use, bool withRange = false);
    /// Stores `count` vec3s that are zero except at `indices`, which ascend. The accessor gets `min` and `max`.
    std::size_t addSparse(std::size_t count, std::span<const std::uint32_t> indices, std::span<const float> values);
    std::size_t addIndices(std::span<const std::uint32_t> indices);
    std::size_t addJoints(std::span<const std::uint32_t> joints);

    // UVs, colours, weights, directions and rotations may be stored as integers if the file is packed.
    std::size_t addUvs(std::span<const float> uvs);
    std::size_t addColors(std::span<const float> colors);
    /// If the file is packed, the weights must be multiples of 1/255.
    std::size_t addWeights(std::span<const float> weights);
    /// Stores unit vectors. Normals have 3 `components`, and tangents have a sign as their fourth.
    std::size_t addDirections(std::span<const glm::vec4> directions, std::size_t components);
    std::size_t addRotations(std::span<const glm::vec4> rotations);

    /// Returns the index of a buffer view, not of an accessor.
    std::size_t addImage(std::span<const std::byte> bytes);

    /// Writes "accessors", "bufferViews" and "buffers", and returns the buffer's bytes. `uri` is empty for GLB.
    [[nodiscard]] std::string finish(GltfJson& json, std::string_view uri) const;

private:
    struct Layout {
        Use use = Use::Other;
        std::size_t stride = 0;     // 0 for an image.
        std::string_view filter{};  // The name of the EXT_meshopt_compression filter, if any.

        friend bool operator==(const Layout&, const Layout&) = default;
    };

    struct View {
        Layout layout;
        std::string bytes{};
    };

    struct ViewOffset {
        std::size_t view = 0;
        std::size_t offset = 0;
    };

    struct Accessor {
        GltfComponent type;
        std::size_t components;
        bool normalized = false;
        std::size_t count = 0;
        ViewOffset values{};
        std::vector<float> minimum{};
        std::vector<float> maximum{};
        // If above 0, `values` holds only this many elements, and `sparseIndices` says which.
        std::size_t sparseCount = 0;
        ViewOffset sparseIndices{};
    };

    ViewOffset append(const Layout& layout, std::span<const std::byte> bytes);
    std::size_t addAccessor(Accessor accessor, const Layout& layout, std::span<const std::byte> bytes);
    std::size_t addFloats(Accessor accessor, std::span<const float> values, Use use, bool withRange);
    /// Stores values as `Integer`s: normalised if `Value` is float, and otherwise unchanged.
    template <typename Integer, typename Value>
    std::size_t addIntegers(std::span<const Value> values, std::size_t components, Use use);
    static void describeAccessor(GltfJson& json, const Accessor& accessor);

    GltfPacking packing_;
    std::vector<View> views_;
    std::vector<Accessor> accessors_;
    // Finds an accessor that already has the same stride, range flag and bytes.
    std::map<std::tuple<std::size_t, bool, std::string>, std::size_t> keyAccessors_;
    bool needsQuantization_ = false;
};

}  // namespace s3d::detail
