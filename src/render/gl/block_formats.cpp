#include "render/gl/block_formats.h"

#include <algorithm>

#include "formats/image/texture_container.h"

namespace s3d::detail {

bool driverSupports(const Gl& gl, BlockFormat format) {
    // ANGLE has an extension for each DXT format, and WebGL has its own name for all three.
    const auto hasDxt = [&gl](std::string_view ownExtension) {
        return gl.hasExtension("GL_EXT_texture_compression_s3tc") || gl.hasExtension(ownExtension) ||
               gl.hasExtension("GL_WEBGL_compressed_texture_s3tc");
    };
    switch (format) {
        case BlockFormat::Bc1:
        case BlockFormat::Bc1Alpha: return hasDxt("GL_EXT_texture_compression_dxt1");
        case BlockFormat::Bc2: return hasDxt("GL_ANGLE_texture_compression_dxt3");
        case BlockFormat::Bc3: return hasDxt("GL_ANGLE_texture_compression_dxt5");
        case BlockFormat::Bc5: return !gl.isEs() || gl.hasExtension("GL_EXT_texture_compression_rgtc");
        case BlockFormat::Bc7:
            return gl.hasExtension(gl.isEs() ? "GL_EXT_texture_compression_bptc" : "GL_ARB_texture_compression_bptc");
        case BlockFormat::Etc2:
        case BlockFormat::Etc2Cutout:
        case BlockFormat::Etc2Alpha:
            if (gl.isWebGl()) return gl.hasExtension("GL_WEBGL_compressed_texture_etc");
            return gl.isEs() || gl.hasExtension("GL_ARB_ES3_compatibility");
        case BlockFormat::Astc:
            return gl.hasExtension("GL_KHR_texture_compression_astc_ldr") ||
                   gl.hasExtension("GL_WEBGL_compressed_texture_astc");
        case BlockFormat::Pvrtc:
        case BlockFormat::PvrtcAlpha:
            return gl.hasExtension("GL_IMG_texture_compression_pvrtc") ||
                   gl.hasExtension("GL_WEBGL_compressed_texture_pvrtc");
    }
    return false;
}

bool driverTakesSize(const Gl& gl, const CompressedImage& image) {
    using enum BlockFormat;
    constexpr std::array ofDirect3D{Bc1, Bc1Alpha, Bc2, Bc3, Bc5, Bc7};
    return !gl.isWebGl() || std::ranges::count(ofDirect3D, image.format) == 0 || image.size % 4 == glm::ivec2(0);
}

GLenum internalFormatOf(const CompressedImage& image) {
    if (isPvrtc(image.format)) return 0x8C00U + (image.hasAlpha() ? 2 : 0) + (image.blockSize.x == 8 ? 1 : 0);
    constexpr std::array<GLenum, 10> byFormat{0x83F0, 0x83F1, 0x83F2, 0x83F3, 0x8DBD,
                                              0x8E8C, 0x9274, 0x9276, 0x9278, 0x93B0};
    // GL numbers the ASTC formats in the order of `astcBlockSizes`. The other formats have the first block size, and so
    // add 0.
    return byFormat.at(static_cast<std::size_t>(image.format)) +
           static_cast<GLenum>(std::ranges::find(astcBlockSizes, image.blockSize) - astcBlockSizes.begin());
}

}  // namespace s3d::detail
