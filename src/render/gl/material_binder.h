#pragma once

#include "render/gl/program.h"
#include "render/gl/texture_cache.h"

namespace s3d::detail {

/// Hands a material's textures and uniforms to the current program.
class MaterialBinder {
public:
    MaterialBinder(const Gl& gl, TextureCache& textures, WarningLog& warnings)
        : gl_(&gl), textures_(&textures), warnings_(&warnings) {}

    using Samplers = decltype(Material::uniformSamplers);

    /// `ShaderKey::of`, plus the shader's own anisotropic filter where this driver needs it.
    [[nodiscard]] ShaderKey keyFor(const MeshDraw& draw, LightingKind lighting) const;
    void bind(const DrawMaterial& drawn, const ShaderKey& key, const Program& program) const;
    /// Sets every uniform of a custom shader, so that none keeps a value from another user of that shader. Textures
    /// that `samplers` does not name are sampled with `otherwise`.
    void bindUniforms(const Shader& shader, const Uniforms& uniforms, const Samplers& samplers, Sampler otherwise,
                      const Program& program) const;

private:
    void bindMaps(const Material& material, const ShaderKey& key, const Program& program) const;
    /// Returns false, and sets nothing, if the value's type differs from the uniform's.
    [[nodiscard]] bool setUniform(const CustomUniform& uniform, const Uniform& value, Sampling sampling) const;

    const Gl* gl_;
    TextureCache* textures_;
    WarningLog* warnings_;
};

}  // namespace s3d::detail
