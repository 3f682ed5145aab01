#include "formats/gltf/gltf_accessor.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace s3d::detail {
namespace {

/// Calls `visit` with a value of the C++ type that stands for `type`.
template <typename Visitor>
void withComponentType(GltfComponent type, Visitor visit) {
    switch (type) {
        case GltfComponent::Byte: visit(std::int8_t{}); break;
        case GltfComponent::UnsignedByte: visit(std::uint8_t{}); break;
        case GltfComponent::Short: visit(std::int16_t{}); break;
        case GltfComponent::UnsignedShort: visit(std::uint16_t{}); break;
        case GltfComponent::UnsignedInt: visit(std::uint32_t{}); break;
        case GltfComponent::Float: visit(float{}); break;
    }
}

/// An array whose elements are `stride` units apart.
template <typename Unit>
struct Strided {
    Unit* first;
    std::size_t stride;
};

template <typename Stored, std::size_t Components, typename Out>
void unpackAs(Strided<const std::byte> from, Strided<Out> to, std::size_t count, bool normalized) {
    for (std::size_t i = 0; i < count; ++i) {
        std::array<Stored, Components> element;  // NOLINT(*-member-init): filled at once.
        std::memcpy(element.data(), from.first + i * from.stride, sizeof element);
        for (std::size_t k = 0; k < Components; ++k) {
            auto value = static_cast<Out>(element[k]);  // NOLINT(*-signed-char-misuse, cert-str34-c): it is a number.
            if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Out>) {
                if (normalized) value = std::max(value / static_cast<Out>(std::numeric_limits<Stored>::max()), Out{-1});
            }
            to.first[i * to.stride + k] = value;
        }
    }
}

void unpack(const GltfAccessor& layout, Strided<const std::byte> from, Strided<float> to, std::size_t count) {
    if (layout.type == GltfComponent::Float && from.stride == layout.elementSize() && to.stride == layout.components) {
        std::memcpy(to.first, from.first, count * from.stride);
        return;
    }
    withComponentType(layout.type, [&]<typename Stored>(Stored /*zero*/) {
        switch (layout.components) {
            case 1: unpackAs<Stored, 1>(from, to, count, layout.normalized); break;
            case 2: unpackAs<Stored, 2>(from, to, count, layout.normalized); break;
            case 3: unpackAs<Stored, 3>(from, to, count, layout.normalized); break;
            case 4: unpackAs<Stored, 4>(from, to, count, layout.normalized); break;
            default: unpackAs<Stored, 16>(from, to, count, layout.normalized); break;
        }
    });
}

}  // namespace

std::size_t sizeOf(GltfComponent type) {
    std::size_t size = 0;
    withComponentType(type, [&size](auto zero) { size = sizeof zero; });
    return size;
}

void GltfAccessor::read(std::size_t first, std::size_t length, float* out, std::size_t outStride) const {
    if (length == 0) return;
    if (data != nullptr) {
        unpack(*this, {data + first * stride, stride}, {out, outStride}, length);
    } else {
        for (std::size_t i = 0; i < length; ++i) std::fill_n(out + i * outStride, components, 0.0f);
    }
    for (auto index = std::ranges::lower_bound(sparseIndices, first);
         index != sparseIndices.end() && *index < first + length; ++index) {
        const std::byte* value = sparseValues + static_cast<std::size_t>(index - sparseIndices.begin()) * elementSize();
        unpack(*this, {value, 0}, {out + (*index - first) * outStride, 0}, 1);
    }
}

std::vector<std::uint32_t> GltfAccessor::integers() const {
    std::vector<std::uint32_t> all(count);
    withComponentType(type, [&]<typename Stored>(Stored /*zero*/) {
        if constexpr (std::is_unsigned_v<Stored>) {
            using Out = Strided<std::uint32_t>;
            if (data != nullptr && stride == sizeof(Stored)) {
                // With a constant stride, the loop is vectorised.
                unpackAs<Stored, 1>({data, sizeof(Stored)}, Out{all.data(), 1}, count, false);
            } else if (data != nullptr) {
                unpackAs<Stored, 1>({data, stride}, Out{all.data(), 1}, count, false);
            }
            for (std::size_t i = 0; i < sparseIndices.size(); ++i)
                unpackAs<Stored, 1>({sparseValues + i * sizeof(Stored), 0}, Out{&all[sparseIndices[i]], 0}, 1, false);
        }
    });
    return all;
}

}  // namespace s3d::detail
