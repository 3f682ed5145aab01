#pragma once

#include <cstddef>
#include <cstdint>

namespace s3d {

/// The most that a file may ask for. Past a limit, a load throws `ErrorCode::LimitExceeded` and names the member.
struct Limits {
    std::uint64_t fileSize = std::uint64_t{2} << 30U;  ///< Bytes.
    std::size_t vertices = 100'000'000;                ///< Also bounds the triangles that a model draws.
    std::size_t nodes = 65'535;                        ///< Of a model, bones included; also its morph targets.
    std::size_t depth = 512;                           ///< Of a node tree, and of JSON nesting.
    double clipDuration = 3600.0;                      ///< Seconds.
    int textureSize = 16'384;                          ///< Pixels a side.
    std::size_t glyphs = 1'114'112;  ///< Of a font; also bounds its kerning pairs, and the frames of a sheet.
    /// How many times its own size a glTF file or a packed picture may unpack to, beyond the first 64 MiB.
    std::uint64_t expansion = 256;
    std::size_t particles = 100'000;  ///< Alive at once in the emitter of a file.
};

}  // namespace s3d
