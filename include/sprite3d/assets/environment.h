#pragma once

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/hdr_image.h>

namespace s3d {

namespace detail {
struct LightCube;
}

/// An environment map for image-based lighting, prefiltered for every roughness; see `Scene::setEnvironment`.
///
/// An environment is immutable, needs no GL context, and may be used from any thread. Prefiltering takes a moment, so
/// make environments while a level loads.
class Environment : public std::enable_shared_from_this<Environment> {
public:
    /// Makes an environment from an equirectangular panorama. The panorama's top row is +Y, and its middle is +X, with
    /// +Z to the right of the middle. `name` labels messages.
    /// @throws std::invalid_argument unless the panorama is `valid()`.
    [[nodiscard]] static std::shared_ptr<const Environment> create(const HdrImage& panorama, std::string name = {});
    /// Makes an environment from a cube map, oriented as a `Skybox` shows it, or from an equirectangular panorama in
    /// sRGB.
    /// @throws Error if the texture is compressed.
    [[nodiscard]] static std::shared_ptr<const Environment> create(const Texture& texture);

    ~Environment();
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

    /// The name that `create` was given, or the name of the source texture.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// The bytes of main memory that the prefiltered maps take.
    [[nodiscard]] std::size_t cpuBytes() const;

private:
    friend struct detail::AssetAccess;

    Environment(std::string name, detail::LightCube sharp);

    std::string name_;
    // The prefiltered cube maps by rising roughness, each half the size of the one before.
    std::vector<detail::LightCube> levels_;
};

}  // namespace s3d
