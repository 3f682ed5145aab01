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

/// How a texture is sampled.
enum class Filter : std::uint8_t {
    Nearest,  ///< For pixel art.
    Linear,
    Mipmap,         ///< Linear, and smooth when it is drawn small.
    NearestMipmap,  ///< Square texels from close by, and smooth when it is drawn small.
};

/// Pixels to draw with. It holds no GL object: each renderer makes its own copy, and frees it after the texture goes.
class Texture : public std::enable_shared_from_this<Texture> {
public:
    /// The image must be `valid()`.
    [[nodiscard]] static std::shared_ptr<Texture> create(Image image, std::string name = {});

    /// The image must be `valid()`. Where the driver lacks its format, a placeholder shows, and the renderer warns.
    [[nodiscard]] static std::shared_ptr<Texture> create(CompressedImage image, std::string name = {});

    /// A cube map, for a `Skybox` or a shader. The faces are as a camera inside sees them that looks along −Z: right,
    /// left, top, bottom, front, back. If one is a placeholder, so is the whole.
    /// @throws Error unless they are squares of one size and format.
    [[nodiscard]] static std::shared_ptr<Texture> createCube(
        const std::array<std::shared_ptr<const Texture>, 6>& faces);

    /// From the bytes of a PNG, JPEG, WebP, TGA or BMP file: it keeps them, and lets the larger decoded pixels go once
    /// a renderer has them. Or of a KTX, DDS, PVR, PKM or ASTC file, which may hold mipmaps or a cube map. Each may be
    /// packed in a .gz or a .ccz.
    /// @throws Error for damaged data, for a size over `limits.textureSize`, and for another format, which it names.
    [[nodiscard]] static std::shared_ptr<Texture> decode(std::vector<std::byte> bytes, std::string name,
                                                         const Limits& limits = {});

    /// For `Renderer::renderToTexture`. What is drawn into it lives in that renderer alone: for other renderers, and
    /// for `image()`, it stays transparent.
    [[nodiscard]] static std::shared_ptr<Texture> createTarget(glm::ivec2 size);

    /// A magenta checkerboard that stands in for a texture, and carries the reason.
    [[nodiscard]] static std::shared_ptr<Texture> placeholder(Warning reason);

    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    /// For one from `Assets`, the path at which it was found.
    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] glm::ivec2 size() const;
    /// True if some pixel is not opaque, or if it is compressed in a format that has alpha.
    [[nodiscard]] bool hasAlpha() const;
    /// True for one from `createTarget`, until `setImage` is called.
    [[nodiscard]] bool isTarget() const;
    /// Why this is a placeholder; nothing if it is not one.
    [[nodiscard]] const std::optional<Warning>& warning() const;
    /// What it holds in memory now. `Renderer::resources` has the GPU's side.
    [[nodiscard]] std::size_t cpuBytes() const;

    /// Null unless it is compressed.
    [[nodiscard]] const CompressedImage* compressed() const;
    /// Empty unless it is a cube map.
    [[nodiscard]] std::span<const std::shared_ptr<const Texture>> faces() const;
    /// The pixels, decoded again if they were let go; null for the two kinds above. Any thread may call it.
    [[nodiscard]] std::shared_ptr<const Image> image() const;

    /// Replaces the pixels; the size may change. Not while another thread draws with the texture.
    void setImage(Image image);
    /// Changes with each `setImage`, of a face too.
    [[nodiscard]] std::uint64_t revision() const;

private:
    friend struct detail::AssetAccess;
    struct State;

    explicit Texture(std::unique_ptr<State> state);
    /// Frees the pixels if they can be decoded again.
    void releaseImage() const;

    std::unique_ptr<State> state_;
};

}  // namespace s3d
