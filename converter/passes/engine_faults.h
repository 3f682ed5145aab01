#pragma once

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/model_data.h>

// What cocos2d-x 3.14 and 4.0 were seen to draw wrongly in files that they load. The converter mends these, s3d-info
// warns of them and the viewer shows them.
namespace s3d::detail {

/// Keys of a changing channel that are further apart than a frame at this rate are seen to jump.
inline constexpr double slowestFrameRate = 23.5;

/// What the engine's treatment of a texture depends on.
struct TextureTraits {
    bool isPowerOfTwo = true;
    /// The engine multiplies a colour PNG by its alpha as it loads it, and then treats the alpha as straight.
    bool getsPremultiplied = false;
    bool hasAlpha = false;
    bool isSemitransparent = false;  ///< In more than a few texels, such as those along the edge of a cut-out.

    [[nodiscard]] bool isDarkened(bool blended) const {
        return getsPremultiplied && (blended ? isSemitransparent : hasAlpha);
    }
};

/// `head` is the start of the file that the texture was decoded from.
[[nodiscard]] TextureTraits traitsOf(const Texture& texture, std::span<const std::byte> head);
/// For a texture that was loaded from disk.
[[nodiscard]] TextureTraits traitsOf(const Texture& texture);

/// In 4.0, meshes of different vertex layouts spoil each other, even from different files.
[[nodiscard]] bool hasUnsafeLayout(const MeshData& mesh);

/// A warning's message for each kind of fault that only `--stock` mends.
[[nodiscard]] std::vector<std::string> findMeshFaults(const ModelData& model);

/// True if taking the nearest key, as the engine does by default, makes the clip stand and jump.
[[nodiscard]] bool hasDistantKeys(const ClipData& clip);

}  // namespace s3d::detail
