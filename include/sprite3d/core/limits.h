#pragma once

#include <cstddef>
#include <cstdint>

namespace s3d {

/// The most that a file may ask for. A load that exceeds a limit throws an `Error` with the code
/// `ErrorCode::LimitExceeded`, whose message names the member to raise.
struct Limits {
    std::uint64_t fileSize = std::uint64_t{2} << 30U;  ///< The size of each file, in bytes.
    std::size_t vertices = 100'000'000;  ///< The vertices that a model stores, and also the triangles that it draws.
    std::size_t nodes = 65'535;          ///< The nodes of a model, bones included, and also its morph targets.
    std::size_t depth = 512;             ///< The depth of a node tree, and of the nesting in JSON and FBX.
    double clipDuration = 3600.0;        ///< The duration of each clip, in seconds.
    int textureSize = 16'384;            ///< The width and the height of an image, in pixels.
    std::size_t glyphs = 1'114'112;      ///< The glyphs of a font, its kerning pairs, and the frames of a sprite sheet.
    /// How many times its own size a glTF file or a compressed picture may unpack to, beyond the first 64 MiB.
    std::uint64_t expansion = 256;
    std::size_t particles = 100'000;  ///< The living particles that a particle file may ask for.
};

}  // namespace s3d
