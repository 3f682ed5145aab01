#pragma once

#include <span>
#include <vector>

#include "formats/gltf/gltf_component.h"
#include "formats/model/byte_writer.h"
#include "formats/text/json_writer.h"

namespace s3d::detail {

/// The binary half of a glTF file that is being written. Each `add` returns the number to refer to its data by.
class GltfBuffer {
public:
    enum class Use : std::uint16_t { Other = 0, Vertices = 34962, Indices = 34963 };

    /// `withRange` adds the least and greatest values, which positions and times need.
    std::size_t addFloats(std::span<const float> values, std::size_t components, Use use, bool withRange = false);
    /// `count` vectors of three that are zero but at `places`, which ascend. It has its range.
    std::size_t addSparse(std::size_t count, std::span<const std::uint32_t> places, std::span<const float> values);
    /// As 16 bits where they fit.
    std::size_t addIntegers(std::span<const std::uint32_t> values, std::size_t components, Use use);
    /// Returns a buffer view, not an accessor.
    std::size_t addBytes(std::span<const std::byte> bytes, Use use = Use::Other);

    /// Writes "accessors", "bufferViews" and "buffers". `uri` is empty for GLB.
    void describe(CompactJsonWriter& json, std::string_view uri) const;
    [[nodiscard]] const std::string& bytes() const { return out_.bytes; }

private:
    struct View {
        std::size_t offset;
        std::size_t size;
        Use use;
    };

    struct Accessor {
        std::size_t view;
        GltfComponent type;
        std::size_t components;
        std::size_t count;
        std::vector<double> least{};
        std::vector<double> greatest{};
        std::size_t sparseCount = 0;  // If above 0, `view` has only these values, and the next view their places.
    };

    static void describeSparse(CompactJsonWriter& json, const Accessor& accessor);
    template <typename Value>
    std::size_t addAccessor(std::span<const Value> values, GltfComponent type, std::size_t components, Use use);

    ByteWriter out_;
    std::vector<View> views_;
    std::vector<Accessor> accessors_;
};

}  // namespace s3d::detail
