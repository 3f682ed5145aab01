#include "render/gl/program.h"

#include <algorithm>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include "render/gl/shader_compiler.h"

namespace s3d::detail {
namespace {

constexpr std::array slotNames{"s3dViewProjection",
                               "s3dWorld",
                               "s3dToDirection",
                               "s3dEye",
                               "s3dDepthAxis",
                               "s3dFogColor",
                               "s3dFogRamp",
                               "s3dLights",
                               "s3dLightCount",
                               "s3dCascadeCount",
                               "s3dCascadeClips",
                               "s3dCascadeEnds",
                               "s3dCascadeTexels",
                               "s3dShadowFilter",
                               "s3dTint",
                               "s3dDistance",
                               "s3dFirstTexel",
                               "s3dPremultiplied",
                               "s3dOpacityChannels",
                               "s3dPointSize",
                               "s3dTone",
                               "s3dSpotClips",
                               "s3dSpotTexels",
                               "s3dSpotTaps",
                               "s3dLampDepths",
                               "s3dEnvironmentSetting",
                               "s3dEnvironmentMask",
                               "s3dPhysical",
                               "s3dMapRows",
                               "s3dEncodedMaps",
                               "s3dToBackdrop",
                               "s3dBackdropBounds",
                               "s3dBlur",
                               "s3dGlowStrength",
                               "s3dMostTaps",
                               "s3dFlash",
                               "s3dDepthBias",
                               "s3dBoneTable"};
static_assert(slotNames.size() == static_cast<std::size_t>(Slot::Count));

/// Indexed by `TextureUnit`.
constexpr std::array samplerNames{"s3dInstances", "s3dMorphOffsets", "s3dShadowMaps"};
static_assert(samplerNames.size() == static_cast<std::size_t>(TextureUnit::FirstFree));

bool isNumeric(GLenum type) {
    // Each of these ranges is contiguous in GL's numbering.
    return type == GL_FLOAT || type == GL_INT || type == GL_UNSIGNED_INT ||
           (type >= GL_FLOAT_VEC2 && type <= GL_FLOAT_MAT4) || (type >= GL_FLOAT_MAT2x3 && type <= GL_FLOAT_MAT4x3) ||
           (type >= GL_UNSIGNED_INT_VEC2 && type <= GL_UNSIGNED_INT_VEC4);
}

}  // namespace

Program::Program(const Gl& gl, StateCache& state, const ShaderKey& key)
    : gl_(&gl), name_(compileProgram(gl, key)), isCustom_(key.custom != nullptr) {
    state.useProgram(name_);
    for (std::size_t i = 0; i < slotNames.size(); ++i) locations_[i] = gl.GetUniformLocation(name_, slotNames[i]);
    std::size_t unit = 0;
    const auto giveUnitTo = [&](const char* sampler) {
        gl.Uniform1i(gl.GetUniformLocation(name_, sampler), static_cast<GLint>(unit));
        return static_cast<TextureUnit>(unit++);
    };
    for (const char* sampler : samplerNames) giveUnitTo(sampler);
    const auto giveIf = [&](bool has, OwnSampler own, const char* sampler) {
        if (has) ownUnits_[static_cast<std::size_t>(own)] = giveUnitTo(sampler);
    };
    giveIf(key.kind != ShaderKind::Mesh, OwnSampler::Texture, "s3dTexture");
    giveIf(key.kind == ShaderKind::Effect, OwnSampler::Glow, "s3dGlow");
    giveIf(key.has(Feature::Clustered), OwnSampler::Lamps, "s3dLamps");
    giveIf(key.has(Feature::Environment), OwnSampler::Environment, "s3dEnvironment");
    giveIf(key.has(Feature::Transmission), OwnSampler::Backdrop, "s3dBackdrop");
    for (std::size_t i = 0; i < materialMaps.size(); ++i) {
        if (key.hasMap(i)) mapUnits_[i] = giveUnitTo(materialMaps[i].sampler);
    }
    if (key.custom == nullptr) return;
    custom_ = key.custom->weak_from_this();
    findCustomUniforms();
    giveOutCustomUnits(*key.custom, unit);
}

void Program::giveOutCustomUnits(const Shader& shader, std::size_t firstUnit) {
    const auto refuse = [&](std::string cause) {
        gl_->UseProgram(0);
        gl_->DeleteProgram(name_);
        throw Error(ErrorCode::Graphics, {.file = shader.name()}, std::move(cause));
    };
    const auto samplers = static_cast<std::size_t>(std::ranges::count_if(customUniforms_, &CustomUniform::isSampler));
    if (firstUnit + samplers > textureUnitCount) {
        refuse(fmt::format("it has {} textures, and may have {} beside those of its material", samplers,
                           textureUnitCount - firstUnit));
    }
    std::size_t unit = firstUnit;
    for (CustomUniform& uniform : customUniforms_) {
        if (uniform.isSampler()) {
            uniform.unit = static_cast<TextureUnit>(unit++);
            gl_->Uniform1i(uniform.location, static_cast<GLint>(uniform.unit));
        } else if (!isNumeric(uniform.type)) {
            // Any other kind of sampler would stay on unit 0, beside a sampler of another type, which makes every draw
            // fail.
            refuse(fmt::format("{} must be a sampler2D or a samplerCube", uniform.name));
        }
    }
}

Program::~Program() {
    if (gl_->abandoned()) return;
    // GL defers deleting the current program, so it is unbound first.
    if (static_cast<GLuint>(gl_->integer(GL_CURRENT_PROGRAM)) == name_) gl_->UseProgram(0);
    gl_->DeleteProgram(name_);
}

void Program::findCustomUniforms() {
    GLint count = 0;
    gl_->GetProgramiv(name_, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<char, 1024> buffer{};
        GLint size = 0;
        GLenum type = 0;
        gl_->GetActiveUniform(name_, index, buffer.size(), nullptr, &size, &type, buffer.data());
        const std::string_view listed = buffer.data();
        if (listed.starts_with("s3d") || listed.starts_with("gl_")) continue;
        for (GLint element = 0; element < size; ++element) {
            std::string name = listed.ends_with("[0]")
                                   ? fmt::format("{}[{}]", listed.substr(0, listed.size() - 3), element)
                                   : std::string(listed);
            const GLint location = gl_->GetUniformLocation(name_, name.c_str());
            customUniforms_.push_back({std::move(name), type, location, {}});
        }
    }
}

void Program::setView(const DrawList& list, const ViewData& view, std::uint64_t serial, bool isHdr) {
    if (viewSerial_ == serial) return;
    viewSerial_ = serial;
    const Gl& gl = *gl_;
    const Program& at = *this;
    gl.UniformMatrix4fv(at[Slot::ViewProjection], 1, GL_FALSE, glm::value_ptr(view.viewProjection));
    gl.Uniform4f(at[Slot::Eye], view.eye.x, view.eye.y, view.eye.z, view.orthographic ? 1 : 0);
    gl.Uniform4fv(at[Slot::DepthAxis], 1, glm::value_ptr(view.depthAxis));
    if (at[Slot::Tone] >= 0) {
        gl.Uniform3f(at[Slot::Tone], list.settings.exposure, list.settings.toneMapping == ToneMapping::Neutral ? 1 : 0,
                     isHdr ? 1 : 0);
    }
    if (at[Slot::PointSize] >= 0) {
        const float clipPerUnit = glm::length(glm::vec3(glm::transpose(view.viewProjection)[1]));
        gl.Uniform1f(at[Slot::PointSize], 2 * list.settings.screen.pixelRatio / (clipPerUnit * view.pixels.size.y));
    }
    if (at[Slot::Lights] < 0) return;

    const auto count = static_cast<GLsizei>(view.lightCount);
    gl.Uniform1i(at[Slot::LightCount], count);
    if (count > 0) gl.Uniform4fv(at[Slot::Lights], 3 * count, glm::value_ptr(list.lights[view.firstLight].place));
    if (view.shadows) setShadows(*view.shadows);
}

void Program::setShadows(const ShadowData& shadows) const {
    const Gl& gl = *gl_;
    const Program& at = *this;
    gl.UniformMatrix4fv(at[Slot::CascadeClips], mostCascades, GL_FALSE, glm::value_ptr(shadows.toClip[0]));
    gl.Uniform4fv(at[Slot::CascadeEnds], 1, glm::value_ptr(shadows.ends));
    gl.Uniform4fv(at[Slot::CascadeTexels], 1, glm::value_ptr(shadows.texels));
    gl.Uniform3f(at[Slot::ShadowFilter], static_cast<float>(shadows.softness),
                 1 / static_cast<float>(shadows.shape.resolution), shadows.nearest);
    if (at[Slot::SpotClips] < 0) return;
    gl.UniformMatrix4fv(at[Slot::SpotClips], Light::maxSpotShadows, GL_FALSE, glm::value_ptr(shadows.spotToClip[0]));
    gl.Uniform4fv(at[Slot::SpotTexels], 1, glm::value_ptr(shadows.spotTexels));
    gl.Uniform4fv(at[Slot::SpotTaps], 1, glm::value_ptr(shadows.spotSoftness));
}

void Program::setFog(const ViewData& view, bool receivesFog, BlendFunc blendFunc) const {
    if (!view.fog || !receivesFog) return gl_->Uniform2f((*this)[Slot::FogRamp], 0, 0);
    const Fog& fog = *view.fog;
    // With other blend functions, such as additive, a surface fades to nothing. Taking the fog's colour would brighten
    // the fog.
    const glm::vec4 color =
        blendFunc == blend::normal || blendFunc == blend::replace ? glm::vec4(fog.color, 1) : glm::vec4(0);
    gl_->Uniform4fv((*this)[Slot::FogColor], 1, glm::value_ptr(color));
    gl_->Uniform2f((*this)[Slot::FogRamp], fog.start, 1 / std::max(fog.end - fog.start, 1e-6f));
}

}  // namespace s3d::detail
