#pragma once

#include <sprite3d/assets/environment.h>
#include <sprite3d/assets/font.h>
#include <sprite3d/assets/model.h>
#include <sprite3d/assets/spine_model.h>

#include "assets/light_cube.h"

namespace s3d::detail {

/// The library's way to the private side of assets.
struct AssetAccess {
    [[nodiscard]] static const Rig& rig(const Model& model) { return model.rig(); }
    [[nodiscard]] static const DrawMaterial& drawMaterial(const Model& model, std::uint32_t index) {
        return model.drawMaterial(index);
    }
    [[nodiscard]] static const GlyphTable& glyphs(const Font& font) { return *font.glyphs_; }
    [[nodiscard]] static const spine::ModelState& state(const SpineModel& model) { return model.state(); }
    [[nodiscard]] static std::shared_ptr<const SpineModel> makeSpineModel(
        std::unique_ptr<const spine::ModelState> state);
    [[nodiscard]] static std::span<const LightCube> levels(const Environment& map) { return map.levels_; }
    [[nodiscard]] static const InstanceUniforms& instanceUniforms(const Shader& shader) {
        return *shader.instanceUniforms_;
    }
    static void releaseImage(const Texture& texture) { texture.releaseImage(); }
};

}  // namespace s3d::detail
