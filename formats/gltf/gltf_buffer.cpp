#include "formats/gltf/gltf_buffer.h"

#include <algorithm>

namespace s3d::detail {

template <typename Value>
std::size_t GltfBuffer::addAccessor(std::span<const Value> values, GltfComponent type, std::size_t components,
                                    Use use) {
    accessors_.push_back({addBytes(std::as_bytes(values), use), type, components, values.size() / components});
    return accessors_.size() - 1;
}

std::size_t GltfBuffer::addFloats(std::span<const float> values, std::size_t components, Use use, bool withRange) {
    const std::size_t index = addAccessor(values, GltfComponent::Float, components, use);
    Accessor& accessor = accessors_.back();
    for (std::size_t i = 0; withRange && i < values.size(); ++i) {
        const auto value = static_cast<double>(values[i]);
        if (i < components) {
            accessor.least.push_back(value);
            accessor.greatest.push_back(value);
        }
        accessor.least[i % components] = std::min(accessor.least[i % components], value);
        accessor.greatest[i % components] = std::max(accessor.greatest[i % components], value);
    }
    return index;
}

std::size_t GltfBuffer::addSparse(std::size_t count, std::span<const std::uint32_t> places,
                                  std::span<const float> values) {
    // Some readers refuse an accessor that has no data at all.
    if (places.empty()) return addSparse(count, std::array{0U}, std::array{0.0f, 0.0f, 0.0f});
    if (places.size() == count) return addFloats(values, 3, Use::Vertices, true);
    const std::size_t index = addFloats(values, 3, Use::Other, true);
    addBytes(std::as_bytes(places));
    Accessor& accessor = accessors_.back();
    accessor.count = count;
    accessor.sparseCount = places.size();
    for (double& least : accessor.least) least = std::min(least, 0.0);
    for (double& greatest : accessor.greatest) greatest = std::max(greatest, 0.0);
    return index;
}

std::size_t GltfBuffer::addIntegers(std::span<const std::uint32_t> values, std::size_t components, Use use) {
    // The highest 16-bit index means a restart, and is forbidden.
    if (std::ranges::max(values) >= 0xFFFF) return addAccessor(values, GltfComponent::UnsignedInt, components, use);
    std::vector<std::uint16_t> narrow(values.size());
    std::ranges::transform(values, narrow.begin(),
                           [](std::uint32_t value) { return static_cast<std::uint16_t>(value); });
    return addAccessor<std::uint16_t>(narrow, GltfComponent::UnsignedShort, components, use);
}

std::size_t GltfBuffer::addBytes(std::span<const std::byte> bytes, Use use) {
    views_.push_back({out_.bytes.size(), bytes.size(), use});
    out_.bytes += asText(bytes);
    out_.padToFour('\0');
    return views_.size() - 1;
}

void GltfBuffer::describeSparse(CompactJsonWriter& json, const Accessor& accessor) {
    json.member("count", accessor.sparseCount);
    json.object("values", [&] { json.member("bufferView", accessor.view); });
    json.object("indices", [&] {
        json.member("bufferView", accessor.view + 1);
        json.member("componentType", static_cast<int>(GltfComponent::UnsignedInt));
    });
}

void GltfBuffer::describe(CompactJsonWriter& json, std::string_view uri) const {
    if (views_.empty()) return;
    json.objectsIfAny("accessors", accessors_, [&json](const Accessor& accessor) {
        const std::size_t components = accessor.components;
        if (accessor.sparseCount > 0) {
            json.object("sparse", [&] { describeSparse(json, accessor); });
        } else {
            json.member("bufferView", accessor.view);
        }
        json.member("componentType", static_cast<int>(accessor.type));
        json.member("count", accessor.count);
        json.member("type", components == 1 ? "SCALAR" : components == 16 ? "MAT4" : fmt::format("VEC{}", components));
        if (accessor.least.empty()) return;
        json.key("min").numbers(accessor.least);
        json.key("max").numbers(accessor.greatest);
    });
    json.objects("bufferViews", views_, [&json](const View& view) {
        json.member("buffer", 0);
        json.member("byteOffset", view.offset);
        json.member("byteLength", view.size);
        if (view.use != Use::Other) json.member("target", static_cast<int>(view.use));
    });
    json.objects("buffers", std::array{bytes().size()}, [&](std::size_t size) {
        json.member("byteLength", size);
        if (!uri.empty()) json.member("uri", uri);
    });
}

}  // namespace s3d::detail
