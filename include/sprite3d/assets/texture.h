#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <sprite3d/core/error.h>
#include <sprite3d/formats/compressed_image.h>

namespace s3d {

namespace detail {
struct AssetAccess;
}

/// How a texture is filtered when it is drawn larger or smaller than its pixels.
enum class Filter : std::uint8_t {
    Nearest,        ///< The nearest texel, for pixel art.
    Linear,         ///< Bilinear filtering, without mipmaps.
    Mipmap,         ///< Linear filtering with mipmaps, which stays smooth when the texture is drawn small.
    NearestMipmap,  ///< Square texels when the texture is drawn large, and mipmaps when it is drawn small.
};

/// An image to draw with. A texture holds no GL object: each renderer uploads its own copy, and frees that copy after
/// the texture is destroyed.
class Texture : public std::enable_shared_from_this<Texture> {
public:
    /// Makes a texture from pixels. `name` labels messages.
    /// @throws std::invalid_argument unless the image is `valid()`.
    [[nodiscard]] static std::shared_ptr<Texture> create(Image image, std::string name = {});

    /// Makes a texture from compressed blocks. A renderer whose driver lacks the format draws a placeholder, and warns.
    /// @throws std::invalid_argument unless the image is `valid()`.
    [[nodiscard]] static std::shared_ptr<Texture> create(CompressedImage image, std::string name = {});

    /// Makes a cube map, for a `Skybox` or a shader. The faces are right, left, top, bottom, front and back, as seen by
    /// a camera inside that looks along −Z. If one face is a placeholder, the whole cube map is one.
    /// @throws Error unless the faces are squares of one size and format.
    [[nodiscard]] static std::shared_ptr<Texture> createCube(
        const std::array<std::shared_ptr<const Texture>, 6>& faces);

    /// Makes a texture from the bytes of an image file, which may be packed in a .gz or .ccz file.
    ///
    /// For PNG, JPEG, WebP, TGA and BMP, the texture keeps the file's bytes, and frees the larger decoded pixels when a
    /// renderer has uploaded them. A KTX, DDS, PVR, PKM or ASTC file may hold compressed blocks, mipmaps or a cube map.
    /// @throws Error for damaged data, for a size over `limits.textureSize`, and for any other format.
    [[nodiscard]] static std::shared_ptr<Texture> decode(std::vector<std::byte> bytes, std::string name,
                                                         const Limits& limits = {});

    /// Makes a render target of `size` pixels, for `Renderer::renderToTexture`. The drawn content lives only in the
    /// renderer that drew it: for other renderers, and for `image()`, the texture stays transparent.
    [[nodiscard]] static std::shared_ptr<Texture> createTarget(glm::ivec2 size);

    /// Makes a magenta checkerboard that stands in for a missing texture. `warning()` returns `reason`.
    [[nodiscard]] static std::shared_ptr<Texture> placeholder(Warning reason);

    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    /// The label that messages give for the texture. For a texture from `Assets`, the path at which it was found.
    [[nodiscard]] const std::string& name() const;
    /// The width and height in pixels; for a cube map, those of one face.
    [[nodiscard]] glm::ivec2 size() const;
    /// True if some pixel is not opaque, or if the texture is compressed in a format that has alpha.
    [[nodiscard]] bool hasAlpha() const;
    /// True for a texture from `createTarget`, until `setImage` is called.
    [[nodiscard]] bool isTarget() const;
    /// The reason why the texture is a placeholder, or empty if it is not one.
    [[nodiscard]] const std::optional<Warning>& warning() const;
    /// The bytes of main memory that the texture takes now. `Renderer::resources` reports the GPU's memory.
    [[nodiscard]] std::size_t cpuBytes() const;

    /// The texture's compressed blocks, or null if the texture is not compressed.
    [[nodiscard]] const CompressedImage* compressed() const;
    /// The six faces of a cube map, or empty for any other texture.
    [[nodiscard]] std::span<const std::shared_ptr<const Texture>> faces() const;
    /// The texture's pixels, which are decoded again if they were freed. Null for a compressed texture or a cube map.
    /// Any thread may call this function.
    [[nodiscard]] std::shared_ptr<const Image> image() const;

    /// Replaces the pixels, and possibly the size. Must not be called while another thread draws with the texture.
    /// @throws std::invalid_argument unless the image is `valid()`.
    void setImage(Image image);
    /// A number that changes with each `setImage` on the texture or one of its faces.
    [[nodiscard]] std::uint64_t revision() const;

private:
    friend struct detail::AssetAccess;
    struct State;

    explicit Texture(std::unique_ptr<State> state);
    /// Frees the decoded pixels if they can be decoded again.
    void releaseImage() const;

    std::unique_ptr<State> state_;
};

}  // namespace s3d
