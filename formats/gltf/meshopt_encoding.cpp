#include "formats/gltf/meshopt_encoding.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <mutex>

#include <sprite3d/core/error.h>

#if SPRITE3D_HAS_MESHOPT
#include <meshoptimizer.h>
#endif

namespace s3d::detail {

std::optional<std::vector<std::uint32_t>> encodeOnGrid(std::span<const float> values) {
    constexpr int mantissaBits = 24;
    constexpr int widestExponent = 100;
    int step = widestExponent;
    for (const float value : values) {
        int exponent = 0;
        const auto mantissa =
            static_cast<std::uint32_t>(std::ldexp(std::frexp(std::abs(value), &exponent), mantissaBits));
        if (mantissa != 0) step = std::min(step, exponent - mantissaBits + std::countr_zero(mantissa));
    }
    if (step < -widestExponent) return std::nullopt;
    std::vector<std::uint32_t> words;
    words.reserve(values.size());
    for (const float value : values) {
        const double steps = std::ldexp(static_cast<double>(value), -step);
        if (std::abs(steps) >= 0x800000) return std::nullopt;
        words.push_back((static_cast<std::uint32_t>(static_cast<std::int32_t>(steps)) & 0xFFFFFFU) |
                        (static_cast<std::uint32_t>(step) << 24U));
    }
    return words;
}

#if SPRITE3D_HAS_MESHOPT

namespace {

/// The extension allows one version of each codec, and meshoptimizer's defaults differ between its releases.
void chooseCodecVersions() {
    static std::once_flag chosen;
    std::call_once(chosen, [] {
        meshopt_encodeVertexVersion(0);
        meshopt_encodeIndexVersion(1);
    });
}

}  // namespace

std::vector<glm::i8vec4> encodeDirections(std::span<const glm::vec4> directions) {
    std::vector<glm::i8vec4> encoded(directions.size());
    meshopt_encodeFilterOct(encoded.data(), encoded.size(), sizeof(glm::i8vec4), 8, &directions.front().x);
    return encoded;
}

std::vector<glm::i16vec4> encodeRotations(std::span<const glm::vec4> rotations) {
    constexpr int bits = 14;
    std::vector<glm::i16vec4> encoded(rotations.size());
    meshopt_encodeFilterQuat(encoded.data(), encoded.size(), sizeof(glm::i16vec4), bits, &rotations.front().x);
    return encoded;
}

std::string compressAttributes(std::string_view bytes, std::size_t stride) {
    chooseCodecVersions();
    const std::size_t count = bytes.size() / stride;
    std::string packed(meshopt_encodeVertexBufferBound(count, stride), '\0');
    packed.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(packed.data()), packed.size(),
                                             bytes.data(), count, stride));
    return packed;
}

std::string compressTriangles(std::string_view bytes, std::size_t stride) {
    chooseCodecVersions();
    std::vector<std::uint32_t> indices(bytes.size() / stride);
    for (std::size_t i = 0; i < indices.size(); ++i) std::memcpy(&indices[i], &bytes[i * stride], stride);
    std::string packed(meshopt_encodeIndexBufferBound(indices.size(), std::size_t{std::ranges::max(indices)} + 1),
                       '\0');
    packed.resize(meshopt_encodeIndexBuffer(reinterpret_cast<unsigned char*>(packed.data()), packed.size(),
                                            indices.data(), indices.size()));
    return packed;
}

#else

namespace {

Error lackOfMeshopt() {
    return {ErrorCode::Unsupported, {}, "glTF is not compressed by a build without SPRITE3D_MESHOPT"};
}

}  // namespace

std::vector<glm::i8vec4> encodeDirections(std::span<const glm::vec4> /*directions*/) {
    throw lackOfMeshopt();
}

std::vector<glm::i16vec4> encodeRotations(std::span<const glm::vec4> /*rotations*/) {
    throw lackOfMeshopt();
}

std::string compressAttributes(std::string_view /*bytes*/, std::size_t /*stride*/) {
    throw lackOfMeshopt();
}

std::string compressTriangles(std::string_view /*bytes*/, std::size_t /*stride*/) {
    throw lackOfMeshopt();
}

#endif

}  // namespace s3d::detail
