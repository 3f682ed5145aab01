#pragma once

#include "render/gl/program.h"
#include "render/gl/texture_cache.h"

namespace s3d::detail {

/// Hands a material's textures and uniforms to the current program.
class MaterialBinder {
public:
    MaterialBinder(const Gl& gl, TextureCache& textures, WarningLog& warnings)
        : gl_(&gl), textures_(&textures), warnings_(&warnings) {}

    void bind(const Material& material, const ShaderKey& key, const Program& program) const;

private:
    void bindCustom(const Material& material, const Program& program) const;
    /// Returns false, and sets nothing, if the value is of another type.
    [[nodiscard]] bool setUniform(const CustomUniform& uniform, const Uniform& value, Sampling sampling) const;

    const Gl* gl_;
    TextureCache* textures_;
    WarningLog* warnings_;
};

}  // namespace s3d::detail
