#pragma once

#include <sprite3d/assets/environment.h>
#include <sprite3d/assets/font.h>
#include <sprite3d/assets/model.h>
#include <sprite3d/assets/spine_model.h>

#include "assets/coverage_patch.h"
#include "assets/light_cube.h"

namespace s3d::detail {

/// Gives the library's own code access to the private members of asset classes.
struct AssetAccess {
    [[nodiscard]] static const Rig& rig(const Model& model) { return model.rig(); }
    /// An array of the file's materials, followed by the default material.
    [[nodiscard]] static const DrawMaterial* drawMaterials(const Model& model) { return model.drawMaterials(); }
    [[nodiscard]] static const GlyphSource& glyphs(const Font& font) { return *font.glyphs_; }
    [[nodiscard]] static std::shared_ptr<const Font> makeFont(FontData data, std::unique_ptr<const GlyphSource> glyphs);
    [[nodiscard]] static const spine::ModelState& state(const SpineModel& model) { return model.state(); }
    [[nodiscard]] static std::shared_ptr<const SpineModel> makeSpineModel(
        std::unique_ptr<const spine::ModelState> state);
    [[nodiscard]] static std::span<const LightCube> levels(const Environment& map) { return map.levels_; }
    [[nodiscard]] static const InstanceUniforms& instanceUniforms(const Shader& shader) {
        return *shader.instanceUniforms_;
    }
    /// True if the shader's source defines `moveVertex`.
    [[nodiscard]] static bool movesVertices(const Shader& shader) { return shader.movesVertices_; }
    /// False if the source defines `moveVertex` and no `surfaceColor`, and so leaves the colour to the library.
    [[nodiscard]] static bool colorsSurfaces(const Shader& shader) { return shader.colorsSurfaces_; }
    static void releaseImage(const Texture& texture) { texture.releaseImage(); }

    /// A transparent page for a font, which grows by patches that never overlap.
    [[nodiscard]] static std::shared_ptr<Texture> makeCoverageTexture(glm::ivec2 size, std::string name);
    /// Adds a patch to a coverage texture. Safe while another thread is drawing with the texture.
    static void addCoverage(Texture& texture, CoveragePatch patch);
    /// The patches that bring a copy of `revision` up to date. Empty for revision 0, and for any other kind of texture.
    [[nodiscard]] static std::vector<CoveragePatch> patchesSince(const Texture& texture, std::uint64_t revision);
};

}  // namespace s3d::detail
