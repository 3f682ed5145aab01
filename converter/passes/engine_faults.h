#pragma once

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/model_data.h>

// What cocos2d-x 3.14 and 4.0 draw wrongly in files that they load. The converter works around these faults, s3d-info
// warns of them, and the viewer shows them.
namespace s3d::detail {

/// A changing channel visibly jumps if its keys are further apart than one frame at this rate.
inline constexpr double slowestFrameRate = 23.5;

/// The properties of a texture that decide how cocos2d-x treats it.
struct TextureTraits {
    bool isPowerOfTwo = true;
    /// cocos2d-x multiplies a colour PNG by its alpha as it loads it, and then treats the alpha as straight.
    bool getsPremultiplied = false;
    bool hasAlpha = false;
    /// True if more than 1% of the texels have partial alpha, which the edge of a cut-out does not reach.
    bool isSemitransparent = false;

    [[nodiscard]] bool isDarkened(bool blended) const {
        return getsPremultiplied && (blended ? isSemitransparent : hasAlpha);
    }
};

/// `head` is the start of the file that the texture was decoded from.
[[nodiscard]] TextureTraits traitsOf(const Texture& texture, std::span<const std::byte> head);
/// For a texture that was loaded from disk.
[[nodiscard]] TextureTraits traitsOf(const Texture& texture);

/// True for a vertex layout with extra attributes. In cocos2d-x 4.0, meshes of different layouts corrupt each other,
/// even from different files.
[[nodiscard]] bool hasUnsafeLayout(const MeshData& mesh);

/// A warning's message for each kind of fault that only `--stock` mends.
[[nodiscard]] std::vector<std::string> findMeshFaults(const ModelData& model);

/// True if taking the nearest key, as cocos2d-x does by default, makes the clip move in visible jumps.
[[nodiscard]] bool hasDistantKeys(const ClipData& clip);

}  // namespace s3d::detail
