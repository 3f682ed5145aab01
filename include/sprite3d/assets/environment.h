#pragma once

#include <sprite3d/assets/texture.h>
#include <sprite3d/formats/hdr_image.h>

namespace s3d {

namespace detail {
struct LightCube;
}

/// The light that comes from all around, blurred once for every roughness; see `Scene::setEnvironment`.
/// It never changes, and needs no GL. Making one takes a moment, so do that while a level loads.
class Environment : public std::enable_shared_from_this<Environment> {
public:
    /// From a panorama, which must be `valid()`. +Y is its top row, and +X its middle, with +Z to the right of that.
    [[nodiscard]] static std::shared_ptr<const Environment> create(const HdrImage& panorama, std::string name = {});
    /// From a cube map as a `Skybox` shows it, or from a panorama in sRGB.
    /// @throws Error if the texture is compressed.
    [[nodiscard]] static std::shared_ptr<const Environment> create(const Texture& texture);

    ~Environment();
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::size_t cpuBytes() const;

private:
    friend struct detail::AssetAccess;

    Environment(std::string name, detail::LightCube sharp);

    std::string name_;
    std::vector<detail::LightCube> levels_;  // From a mirror's to a matt surface's, each of half the size.
};

}  // namespace s3d
