#include "passes/mirrored_repeat.h"

#include "formats/model/vertex_view.h"
#include "passes/texture_editor.h"

namespace s3d::detail {
namespace {

/// Extends the image to two periods of its wrap mode along the `doubled` axes.
void doubleImage(Image& image, glm::bvec2 doubled, Wrap wrapU, Wrap wrapV) {
    const glm::ivec2 size = image.size;
    const auto from = [](int at, int side, Wrap wrap) {
        return at < side ? at : wrap == Wrap::Mirror ? 2 * side - 1 - at : at - side;
    };
    Image result = Image::filled(size * (1 + glm::ivec2(doubled)), Pixel(0));
    for (int y = 0; y < result.size.y; ++y) {
        for (int x = 0; x < result.size.x; ++x)
            result.at(x, y) = image.at(from(x, size.x, wrapU), from(y, size.y, wrapV));
    }
    image = std::move(result);
}

/// Returns false, and changes nothing, if one of the images cannot be doubled.
bool doubleTextures(MaterialData& material, glm::bvec2 doubled, TextureEditor& editor, const Limits& limits) {
    std::vector<TextureData> textures = material.textures;
    for (TextureData& texture : textures) {
        const std::optional image = decodeIfPossible(texture, limits);
        if (!image || 2 * std::max(image->size.x, image->size.y) > limits.textureSize) return false;
        const auto letter = [](bool isDoubled, Wrap wrap) {
            return !isDoubled ? '1' : wrap == Wrap::Mirror ? 'm' : '2';
        };
        const std::string name =
            fmt::format("{}x{}", letter(doubled.x, texture.wrapU), letter(doubled.y, texture.wrapV));
        editor.edit(texture, {name, [&](Image& each) { doubleImage(each, doubled, texture.wrapU, texture.wrapV); }});
    }
    material.textures = std::move(textures);
    return true;
}

}  // namespace

std::vector<glm::bvec2> findRepeatedAxes(Draft& draft) {
    // Exporters round, and so leave a UV on the border just outside it.
    constexpr float slack = 1e-3f;
    std::vector<glm::bvec2> repeated(draft.model.materials.size(), glm::bvec2(false));
    draft.forEachMesh([&](const MeshData& mesh, const MaterialData& material) {
        if (!mesh.offsetOf(Attribute::TexCoord0)) return;
        glm::bvec2& axes = repeated[static_cast<std::size_t>(&material - draft.model.materials.data())];
        const VertexView<glm::vec2> uvs(mesh, Attribute::TexCoord0);
        for (std::size_t i = 0, count = mesh.vertexCount(); i < count; ++i)
            axes = axes || glm::greaterThan(glm::abs(uvs[i] - 0.5f), glm::vec2(0.5f + slack));
    });
    return repeated;
}

void unfoldMirroredRepeats(Draft& draft, const Limits& limits) {
    TextureEditor editor(limits);
    const std::vector<glm::bvec2> repeated = findRepeatedAxes(draft);
    std::map<const MaterialData*, glm::vec2> uvScales;
    std::set<std::string> unfolded;
    for (std::size_t i = 0; i < repeated.size(); ++i) {
        MaterialData& material = draft.model.materials[i];
        glm::bvec2 doubled(false);
        for (const TextureData& texture : material.textures)
            doubled = doubled || glm::bvec2(texture.wrapU == Wrap::Mirror, texture.wrapV == Wrap::Mirror);
        doubled = doubled && repeated[i];
        if (glm::any(doubled) && doubleTextures(material, doubled, editor, limits)) {
            uvScales[&material] = 1.0f / (1.0f + glm::vec2(doubled));
            unfolded.insert(material.id);
        } else if (glm::any(doubled)) {
            draft.warn(fmt::format("the textures of {} will repeat unmirrored: one is missing, compressed or too large",
                                   quote(material.id)));
        }
        for (TextureData& texture : material.textures) {
            if (texture.wrapU == Wrap::Mirror) texture.wrapU = repeated[i].x ? Wrap::Repeat : Wrap::Clamp;
            if (texture.wrapV == Wrap::Mirror) texture.wrapV = repeated[i].y ? Wrap::Repeat : Wrap::Clamp;
        }
    }
    draft.forEachMesh([&uvScales](MeshData& mesh, const MaterialData& material) {
        if (const auto scale = uvScales.find(&material); scale != uvScales.end())
            changeAttribute<glm::vec2>(mesh, Attribute::TexCoord0, [&](glm::vec2 uv) { return uv * scale->second; });
    });
    draft.note("Made a mirrored repeat part of the texture", unfolded);
}

}  // namespace s3d::detail
