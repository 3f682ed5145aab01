#include "render/gl/light_textures.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "assets/asset_access.h"

namespace s3d::detail {

void LightTextures::uploadLamps(const DrawList& list, const ViewData& view) {
    const Gl& gl = *gl_;
    clusters_.sort(view, std::span(list.lights).subspan(view.firstLight + view.lightCount, view.lampCount));
    if (!lamps_) lamps_.emplace(gl);
    state_->bindTexture(TextureUnit::FirstFree, lamps_->name());
    // Respecifying the texture orphans its old content, so that the driver need not wait for the draws that still read
    // it.
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, static_cast<GLsizei>(clusters_.texels().size()), 1, 0, GL_RGBA_INTEGER,
                  GL_UNSIGNED_INT, clusters_.texels().data());
    // With any other filter, a texture of integers is incomplete.
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void LightTextures::bind(const Program& program, const ShaderKey& key, const FrameSettings& settings,
                         const ViewData& view) {
    const Gl& gl = *gl_;
    if (key.has(Feature::Clustered) && lamps_) {
        state_->bindTexture(program.unitOf(OwnSampler::Lamps), lamps_->name());
        state_->bindSampler(program.unitOf(OwnSampler::Lamps), 0);
        gl.Uniform2fv(program[Slot::LampDepths], 1, glm::value_ptr(clusters_.depths()));
    }
    if (key.has(Feature::Environment)) {
        const EnvironmentLight& light = *settings.environment;
        bindCube(program.unitOf(OwnSampler::Environment), *light.map);
        gl.Uniform4f(program[Slot::EnvironmentSetting], std::cos(light.rotation), std::sin(light.rotation),
                     light.intensity, static_cast<float>(AssetAccess::levels(*light.map).size() - 1));
        gl.Uniform1i(program[Slot::EnvironmentMask], light.mask);
    }
    if (key.has(Feature::Transmission)) bindBackdrop(program, view);
}

void LightTextures::bindBackdrop(const Program& program, const ViewData& view) {
    const Texture& backdrop = view.backdrop != nullptr ? *view.backdrop : *emptyBackdrop_;
    textures_->bind(program.unitOf(OwnSampler::Backdrop), &backdrop, {.sampler = {Wrap::Clamp, Wrap::Clamp}});
    // The view is a rectangle within the texture, whose top row comes first.
    const glm::vec2 size(backdrop.size());
    const glm::vec2 half = view.pixels.size / size / 2.0f;
    const glm::vec2 middle(view.pixels.center().x / size.x, 1 - view.pixels.center().y / size.y);
    const glm::mat4 toBackdrop =
        glm::scale(glm::translate(glm::mat4(1), glm::vec3(middle, 0)), {half.x, -half.y, 1}) * view.viewProjection;
    gl_->UniformMatrix4fv(program[Slot::ToBackdrop], 1, GL_FALSE, glm::value_ptr(toBackdrop));
    gl_->Uniform4fv(program[Slot::BackdropBounds], 1, glm::value_ptr(glm::vec4(middle - half, middle + half)));
}

void LightTextures::bindCube(TextureUnit unit, const Environment& environment) {
    const Gl& gl = *gl_;
    state_->bindSampler(unit, 0);
    if (const auto found = cubes_.find(&environment); found != cubes_.end())
        return state_->bindTexture(unit, found->second.texture.name(), GL_TEXTURE_CUBE_MAP);

    constexpr std::size_t bytesPerTexel = 8;
    Cube cube{environment.weak_from_this(), GlTexture(gl)};
    state_->bindTexture(unit, cube.texture.name(), GL_TEXTURE_CUBE_MAP);
    GLint level = 0;
    for (const LightCube& light : AssetAccess::levels(environment)) {
        for (GLenum face = 0; face < 6; ++face) {
            gl.TexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, GL_RGB16F, light.side, light.side, 0, GL_RGB,
                          GL_FLOAT, &light.texels[face * light.texels.size() / 6]);
        }
        cube.bytes += light.texels.size() * bytesPerTexel;
        ++level;
    }
    gl.TexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, level - 1);
    gl.TexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl.checkMemory(environment.name());
    cubes_.emplace(&environment, std::move(cube));
}

void LightTextures::freeUnused() {
    std::erase_if(cubes_, [](const auto& entry) { return entry.second.source.expired(); });
}

std::size_t LightTextures::bytes() const {
    std::size_t sum = 0;
    for (const auto& [environment, cube] : cubes_) sum += cube.bytes;
    return sum;
}

}  // namespace s3d::detail
