#pragma once

#include <span>
#include <vector>

#include "formats/gltf/gltf_component.h"

namespace s3d::detail {

/// The size of a component in bytes; 0 for a number that is no component type.
[[nodiscard]] std::size_t sizeOf(GltfComponent type);

/// A typed array in a buffer. The code that makes an accessor checks that all its elements lie within the buffer.
struct GltfAccessor {
    std::size_t count = 0;
    std::size_t components = 0;
    GltfComponent type = GltfComponent::Float;
    bool normalized = false;
    const std::byte* data = nullptr;             ///< Null if all elements are zero.
    std::size_t stride = 0;                      ///< In bytes.
    std::vector<std::uint32_t> sparseIndices{};  ///< Ascending indices of the elements that `sparseValues` replace.
    const std::byte* sparseValues = nullptr;

    [[nodiscard]] std::size_t elementSize() const { return components * sizeOf(type); }

    /// Unpacks `length` elements from `first` on, each `outStride` floats after the last.
    void read(std::size_t first, std::size_t length, float* out, std::size_t outStride) const;

    /// All elements as floats. Each `Value` is made of floats, and holds one or more whole elements.
    template <typename Value>
    [[nodiscard]] std::vector<Value> values() const {
        std::vector<Value> all(count * components * sizeof(float) / sizeof(Value));
        read(0, count, reinterpret_cast<float*>(all.data()), components);
        return all;
    }

    /// All elements of an accessor of unsigned scalars.
    [[nodiscard]] std::vector<std::uint32_t> integers() const;
};

}  // namespace s3d::detail
