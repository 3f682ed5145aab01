#include "formats/gltf/gltf_buffer.h"

#include <algorithm>
#include <limits>

#include "formats/gltf/gltf_extensions.h"
#include "formats/gltf/meshopt_encoding.h"
#include "formats/gltf/meshopt_view.h"

namespace s3d::detail {
namespace {

template <typename Integer>
constexpr GltfComponent gltfTypeOf = std::is_same_v<Integer, std::uint8_t>    ? GltfComponent::UnsignedByte
                                     : std::is_same_v<Integer, std::int16_t>  ? GltfComponent::Short
                                     : std::is_same_v<Integer, std::uint16_t> ? GltfComponent::UnsignedShort
                                                                              : GltfComponent::UnsignedInt;

std::span<const float> flattened(std::span<const glm::vec4> vectors) {
    return {reinterpret_cast<const float*>(vectors.data()), 4 * vectors.size()};
}

std::size_t paddedToFour(std::size_t size) {
    return (size + 3) / 4 * 4;
}

}  // namespace

GltfBuffer::ViewOffset GltfBuffer::append(const Layout& layout, std::span<const std::byte> bytes) {
    auto view = layout.stride == 0 ? views_.end() : std::ranges::find(views_, layout, &View::layout);
    if (view == views_.end()) view = views_.insert(view, {layout});
    const ViewOffset place{static_cast<std::size_t>(view - views_.begin()), view->bytes.size()};
    view->bytes += asText(bytes);
    return place;
}

std::size_t GltfBuffer::addAccessor(Accessor accessor, const Layout& layout, std::span<const std::byte> bytes) {
    // Share identical accessors: many channels have the same times, and many clips hold the same values.
    if (layout.use == Use::Other && accessor.sparseCount == 0) {
        const auto [entry, isNew] = keyAccessors_.try_emplace(
            {layout.stride, accessor.minimum.empty(), std::string(layout.filter).append(asText(bytes))},
            accessors_.size());
        if (!isNew) return entry->second;
    }
    accessor.count = bytes.size() / layout.stride;
    accessor.values = append(layout, bytes);
    accessors_.push_back(std::move(accessor));
    return accessors_.size() - 1;
}

template <typename Integer, typename Value>
std::size_t GltfBuffer::addIntegers(std::span<const Value> values, std::size_t components, Use use) {
    constexpr bool normalized = std::is_same_v<Value, float>;
    std::vector<Integer> narrow(values.size());
    std::ranges::transform(values, narrow.begin(), [](Value value) {
        if constexpr (normalized) {
            return static_cast<Integer>(std::lround(value * std::numeric_limits<Integer>::max()));
        } else {
            return static_cast<Integer>(value);
        }
    });
    return addAccessor({gltfTypeOf<Integer>, components, normalized}, {use, components * sizeof(Integer)},
                       std::as_bytes(std::span(narrow)));
}

std::size_t GltfBuffer::addFloats(std::span<const float> values, std::size_t components, Use use, bool withRange) {
    return addFloats({GltfComponent::Float, components}, values, use, withRange);
}

std::size_t GltfBuffer::addFloats(Accessor accessor, std::span<const float> values, Use use, bool withRange) {
    const std::size_t components = accessor.components;
    if (withRange) {
        const std::span first = values.first(components);
        accessor.minimum = accessor.maximum =
            accessor.sparseCount > 0 ? std::vector<float>(components) : std::vector(first.begin(), first.end());
        for (std::size_t i = 0; i < values.size(); ++i) {
            accessor.minimum[i % components] = std::min(accessor.minimum[i % components], values[i]);
            accessor.maximum[i % components] = std::max(accessor.maximum[i % components], values[i]);
        }
    }
    const std::size_t stride = components * sizeof(float);
    const std::optional words = packing_ == GltfPacking::Compressed ? encodeOnGrid(values) : std::nullopt;
    if (words) return addAccessor(std::move(accessor), {use, stride, "EXPONENTIAL"}, std::as_bytes(std::span(*words)));
    return addAccessor(std::move(accessor), {use, stride}, std::as_bytes(values));
}

std::size_t GltfBuffer::addSparse(std::size_t count, std::span<const std::uint32_t> indices,
                                  std::span<const float> values) {
    // Some readers refuse an accessor that has no data at all.
    if (indices.empty()) return addSparse(count, std::array{0U}, std::array{0.0f, 0.0f, 0.0f});
    if (indices.size() == count) return addFloats(values, 3, Use::Vertices, true);
    const Accessor sparse{.type = GltfComponent::Float,
                          .components = 3,
                          .sparseCount = indices.size(),
                          .sparseIndices = append({Use::Other, sizeof indices[0]}, std::as_bytes(indices))};
    const std::size_t index = addFloats(sparse, values, Use::Other, true);
    accessors_[index].count = count;
    return index;
}

std::size_t GltfBuffer::addIndices(std::span<const std::uint32_t> indices) {
    // The index 0xFFFF means primitive restart, which glTF forbids.
    return std::ranges::max(indices) >= 0xFFFF ? addIntegers<std::uint32_t>(indices, 1, Use::Indices)
                                               : addIntegers<std::uint16_t>(indices, 1, Use::Indices);
}

std::size_t GltfBuffer::addJoints(std::span<const std::uint32_t> joints) {
    return std::ranges::max(joints) > 0xFF ? addIntegers<std::uint16_t>(joints, 4, Use::Vertices)
                                           : addIntegers<std::uint8_t>(joints, 4, Use::Vertices);
}

std::size_t GltfBuffer::addUvs(std::span<const float> uvs) {
    // Floats on a coarse grid compress better than 16 bits do.
    const bool asIntegers =
        packing_ == GltfPacking::Quantized && std::ranges::all_of(uvs, [](float uv) { return uv >= 0 && uv <= 1; });
    return asIntegers ? addIntegers<std::uint16_t>(uvs, 2, Use::Vertices) : addFloats(uvs, 2, Use::Vertices);
}

std::size_t GltfBuffer::addColors(std::span<const float> colors) {
    // The colours are linear, so 8 bits would show banding in dark areas.
    return packing_ == GltfPacking::None ? addFloats(colors, 4, Use::Vertices)
                                         : addIntegers<std::uint16_t>(colors, 4, Use::Vertices);
}

std::size_t GltfBuffer::addWeights(std::span<const float> weights) {
    return packing_ == GltfPacking::None ? addFloats(weights, 4, Use::Vertices)
                                         : addIntegers<std::uint8_t>(weights, 4, Use::Vertices);
}

std::size_t GltfBuffer::addDirections(std::span<const glm::vec4> directions, std::size_t components) {
    if (packing_ == GltfPacking::None) {
        std::vector<float> floats;
        for (const glm::vec4& each : directions) floats.insert(floats.end(), &each.x, &each.x + components);
        return addFloats(floats, components, Use::Vertices);
    }
    needsQuantization_ = true;
    const bool isFiltered = packing_ == GltfPacking::Compressed;
    std::vector<glm::i8vec4> bytes = isFiltered ? encodeDirections(directions) : std::vector<glm::i8vec4>();
    for (std::size_t i = bytes.size(); i < directions.size(); ++i)
        bytes.emplace_back(glm::round(directions[i] * 127.0f));
    return addAccessor({GltfComponent::Byte, components, true},
                       {Use::Vertices, sizeof(glm::i8vec4), isFiltered ? "OCTAHEDRAL" : ""},
                       std::as_bytes(std::span(bytes)));
}

std::size_t GltfBuffer::addRotations(std::span<const glm::vec4> rotations) {
    if (packing_ == GltfPacking::None) return addFloats(flattened(rotations), 4, Use::Other);
    if (packing_ == GltfPacking::Quantized) return addIntegers<std::int16_t>(flattened(rotations), 4, Use::Other);
    const std::vector<glm::i16vec4> encoded = encodeRotations(rotations);
    return addAccessor({GltfComponent::Short, 4, true}, {Use::Other, sizeof(glm::i16vec4), "QUATERNION"},
                       std::as_bytes(std::span(encoded)));
}

std::size_t GltfBuffer::addImage(std::span<const std::byte> bytes) {
    return append({}, bytes).view;
}

void GltfBuffer::describeAccessor(GltfJson& json, const Accessor& accessor) {
    const auto describe = [&json](ViewOffset place) {
        json.member("bufferView", place.view);
        if (place.offset > 0) json.member("byteOffset", place.offset);
    };
    if (accessor.sparseCount == 0) {
        describe(accessor.values);
    } else {
        json.object("sparse", [&] {
            json.member("count", accessor.sparseCount);
            json.object("values", [&] { describe(accessor.values); });
            json.object("indices", [&] {
                describe(accessor.sparseIndices);
                json.member("componentType", static_cast<int>(GltfComponent::UnsignedInt));
            });
        });
    }
    const std::size_t components = accessor.components;
    json.member("componentType", static_cast<int>(accessor.type));
    if (accessor.normalized) json.member("normalized", true);
    json.member("count", accessor.count);
    json.member("type", components == 1 ? "SCALAR" : components == 16 ? "MAT4" : fmt::format("VEC{}", components));
    if (accessor.minimum.empty()) return;
    json.key("min").numbers(accessor.minimum);
    json.key("max").numbers(accessor.maximum);
}

std::string GltfBuffer::finish(GltfJson& json, std::string_view uri) const {
    std::string stored;
    if (views_.empty()) return stored;
    if (needsQuantization_) json.require(gltf_extension::quantization);
    json.objectsIfAny("accessors", accessors_, [&json](const Accessor& each) { describeAccessor(json, each); });

    const auto store = [&](const std::string& bytes) {
        json.member("buffer", 0);
        json.member("byteOffset", stored.size());
        json.member("byteLength", bytes.size());
        stored += bytes;
        stored.resize(paddedToFour(stored.size()));
    };
    // Compressed views lie in a second buffer that has no data.
    std::size_t unpackedSize = 0;
    json.objects("bufferViews", views_, [&](const View& view) {
        const Layout& layout = view.layout;
        if (layout.use == Use::Vertices) json.member("byteStride", layout.stride);
        if (layout.use != Use::Other) json.member("target", static_cast<int>(layout.use));
        if (packing_ != GltfPacking::Compressed || layout.stride == 0) return store(view.bytes);
        json.member("buffer", 1);
        json.member("byteOffset", unpackedSize);
        json.member("byteLength", view.bytes.size());
        unpackedSize += paddedToFour(view.bytes.size());
        json.object("extensions", [&] {
            json.extensionIf(true, meshoptExtension, [&] {
                const bool hasTriangles = layout.use == Use::Indices;
                store((hasTriangles ? compressTriangles : compressAttributes)(view.bytes, layout.stride));
                json.member("byteStride", layout.stride);
                json.member("count", view.bytes.size() / layout.stride);
                json.member("mode", hasTriangles ? "TRIANGLES" : "ATTRIBUTES");
                if (!layout.filter.empty()) json.member("filter", layout.filter);
            });
        });
    });
    const std::array sizes{stored.size(), unpackedSize};
    json.objects("buffers", std::span(sizes).first(unpackedSize > 0 ? 2 : 1), [&](const std::size_t& size) {
        json.member("byteLength", size);
        if (&size == sizes.data()) {
            if (!uri.empty()) json.member("uri", uri);
            return;
        }
        json.require(meshoptExtension);
        json.object("extensions",
                    [&] { json.extensionIf(true, meshoptExtension, [&] { json.member("fallback", true); }); });
    });
    return stored;
}

}  // namespace s3d::detail
