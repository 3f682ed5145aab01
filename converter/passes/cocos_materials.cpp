#include <bit>

#include "core/path.h"
#include "formats/image/image_format.h"
#include "formats/model/material_rules.h"
#include "passes/color_atlas.h"
#include "passes/engine_faults.h"
#include "passes/format_fits.h"
#include "passes/mesh_edit.h"
#include "passes/mirrored_repeat.h"
#include "passes/texture_editor.h"
#include "passes/textures.h"

// cocos2d-x shows nothing but the diffuse texture, and blends only if there is a transparency entry.
namespace s3d::detail {
namespace {

/// The next power of two, unless the one below is nearly as large.
int powerOfTwoFor(int side, int longest) {
    const auto below = static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
    return side - below <= below / 8 || below > longest / 2 ? below : 2 * below;
}

void resizeToPowersOfTwo(Image& image, const TextureData& texture, int longest) {
    Image result =
        Image::filled({powerOfTwoFor(image.size.x, longest), powerOfTwoFor(image.size.y, longest)}, Pixel(0));
    for (int y = 0; y < result.size.y; ++y) {
        for (int x = 0; x < result.size.x; ++x) {
            const glm::vec2 uv = (glm::vec2(x, y) + 0.5f) / glm::vec2(result.size);
            result.at(x, y) = toPixel(sampleImage(image, uv, texture.wrapU, texture.wrapV));
        }
    }
    image = std::move(result);
}

/// The colour that all vertices share; empty if they differ. A mesh without colours is white.
std::optional<Pixel> commonColorOf(std::span<MeshData* const> meshes) {
    std::optional<Pixel> common;
    for (const MeshData* mesh : meshes) {
        const VertexView<glm::vec4> colors(*mesh, Attribute::Color);
        const bool hasColors = mesh->offsetOf(Attribute::Color).has_value();
        for (std::size_t i = 0, count = hasColors ? mesh->vertexCount() : 1; i < count; ++i) {
            const Pixel color = hasColors ? toPixel(colors[i]) : Pixel(255);
            if (common.value_or(color) != color) return std::nullopt;
            common = color;
        }
    }
    return common;
}

class CocosMaterialFitter {
public:
    CocosMaterialFitter(Draft& draft, const Limits& limits) : draft_(draft), limits_(limits), editor_(limits) {}

    void run(bool stock) {
        std::vector<MaterialData>& materials = draft_.model.materials;
        std::map<const MaterialData*, std::vector<MeshData*>> meshes;
        draft_.forEachMesh([&meshes](MeshData& mesh, const MaterialData& material) {
            addAttributes(mesh, {Attribute::TexCoord0});
            meshes[&material].push_back(&mesh);
        });
        for (MaterialData& material : materials) {
            moveSurfaceIntoTexture(material);
            foldBlendEntry(material);
            if (stock && !meshes[&material].empty()) moveVertexColors(material, meshes[&material]);
        }
        const std::vector<glm::bvec2> repeated = findRepeatedAxes(draft_);
        for (std::size_t i = 0; i < materials.size(); ++i) {
            for (TextureData& texture : materials[i].textures) {
                // cocos2d-x loads only these two usages.
                if (texture.usage == TextureUsage::Diffuse || texture.usage == TextureUsage::Normal)
                    fitSize(texture, glm::any(repeated[i]));
                if (texture.usage == TextureUsage::Diffuse) fitAlpha(materials[i], texture);
            }
            unfoldBlendEntry(materials[i]);
            UniqueNames ids;
            for (TextureData& texture : materials[i].textures)
                texture.id = ids.take(texture.id.empty() ? std::string(toString(texture.usage)) : texture.id);
        }
        for (const auto& [change, names] : changes_) draft_.note(change, names);
    }

private:
    void warn(std::string message) { draft_.warn(std::move(message), WarningCode::Cocos); }

    /// A missing or unreadable texture gets the default traits, which need no remedy.
    TextureTraits traitsFor(const TextureData& texture) {
        const auto [entry, isNew] = traits_.try_emplace(texture.embedded);
        if (!isNew || !texture.embedded) return entry->second;
        try {
            entry->second = traitsOf(*Texture::decode(*texture.embedded, texture.file, limits_), *texture.embedded);
        } catch (const Error& error) {
            warn(fmt::format("the texture {} is copied unchecked: {}", quote(texture.file), error.cause()));
        }
        return entry->second;
    }

    void moveSurfaceIntoTexture(MaterialData& material) {
        const bool textured = material.texture(TextureUsage::Diffuse) != nullptr;
        if (textured && !isTranslucent(material) && !hasOwnTransparencyMap(material)) {
            material.opacity = 1;
        } else if (bakeSurface(material, limits_)) {
            changes_[textured ? "Moved transparency into a texture" : "Gave plain colours a texture"].insert(
                material.id);
        } else {
            warn(fmt::format("cocos2d-x will draw the material {} opaque: its texture cannot be read to put alpha in",
                             quote(material.id)));
        }
    }

    void moveVertexColors(MaterialData& material, std::span<MeshData* const> meshes) {
        const std::optional common = commonColorOf(meshes);
        const auto diffuse = std::ranges::find(material.textures, TextureUsage::Diffuse, &TextureData::usage);
        const bool moved = common == Pixel(255) ||
                           (diffuse != material.textures.end() && (common ? editor_.edit(*diffuse, tinting(*common))
                                                                          : paintAtlas(material, *diffuse, meshes)));
        for (MeshData* mesh : meshes) removeAttributes(*mesh, {Attribute::Color});
        if (!moved) {
            warn(
                fmt::format("the vertex colours on {} are left out: its texture cannot be read, or it has too many "
                            "triangles",
                            quote(material.id)));
        } else if (common != Pixel(255)) {
            changes_["Moved vertex colours into a texture"].insert(material.id);
        }
    }

    bool paintAtlas(MaterialData& material, TextureData diffuse, std::span<MeshData* const> meshes) {
        std::optional image = decodeIfPossible(diffuse, limits_);
        if (!image) return false;
        const std::optional atlas = bakeVertexColors(meshes, {std::move(*image), diffuse.wrapU, diffuse.wrapV});
        if (!atlas) return false;
        if (atlas->detail < 1) {
            warn(fmt::format("to take the vertex colours, the texture of {} keeps 1/{} of its resolution",
                             quote(material.id), 1 / atlas->detail));
        }
        if (material.textures.size() > 1)
            warn(fmt::format("to take the vertex colours, {} gets new UVs and loses its other maps",
                             quote(material.id)));
        diffuse.file = stemOf(diffuse.file) + "-painted.png";
        diffuse.embedded = std::make_shared<const std::vector<std::byte>>(encodeCompactPng(atlas->image));
        diffuse.wrapU = diffuse.wrapV = Wrap::Clamp;
        material.textures = {diffuse};
        return true;
    }

    /// cocos2d-x 3.14 asserts on a repeating texture whose sides are not powers of two, and 4.0 clamps it.
    void fitSize(TextureData& texture, bool repeats) {
        if ((texture.wrapU == Wrap::Clamp && texture.wrapV == Wrap::Clamp) || traitsFor(texture).isPowerOfTwo) return;
        const std::string name = texture.file;
        const auto resize = [&](Image& image) { resizeToPowersOfTwo(image, texture, limits_.textureSize); };
        if (!repeats) {
            texture.wrapU = texture.wrapV = Wrap::Clamp;
            changes_["Clamped textures whose sides are not powers of two"].insert(name);
        } else if (editor_.edit(texture, {"pot", resize})) {
            changes_["Resized repeating textures to powers of two"].insert(name);
        } else {
            warn(fmt::format("cocos2d-x cannot repeat {}, whose sides are not powers of two", quote(name)));
        }
    }

    void fitAlpha(MaterialData& material, TextureData& texture) {
        const std::string name = texture.file;
        const auto setAlpha = [](float cutoff) {
            return [cutoff](Image& image) {
                for (Pixel& pixel : image.pixels) pixel.a = static_cast<float>(pixel.a) >= 255 * cutoff ? 255 : 0;
            };
        };
        if (const std::optional cutoff = material.alphaCutoff) {
            material.alphaCutoff.reset();
            material.blended = true;
            if (traitsFor(texture).hasAlpha)
                editor_.edit(texture, {fmt::format("cut{:.0f}", 100 * *cutoff), setAlpha(*cutoff)});
            changes_["Made cut-outs blend, since c3b has no alpha test"].insert(material.id);
        } else if (traitsFor(texture).isDarkened(isBlended(material))) {
            const bool blends = isBlended(material);
            editor_.edit(texture,
                         blends ? TextureEditor::Change{"", {}, true} : TextureEditor::Change{"opaque", setAlpha(0)});
            changes_[blends ? "Wrote blended textures as TGA, since cocos2d-x applies a PNG's alpha twice"
                            : "Took the alpha out of opaque textures, since cocos2d-x darkens by it"]
                .insert(name);
        }
    }

    Draft& draft_;
    const Limits& limits_;
    TextureEditor editor_;
    std::map<std::shared_ptr<const std::vector<std::byte>>, TextureTraits> traits_;
    std::map<std::string_view, std::set<std::string>> changes_;  // What was done, and to which materials or textures.
};

}  // namespace

void fitMaterialsToCocos(Draft& draft, bool stock, const Limits& limits) {
    CocosMaterialFitter(draft, limits).run(stock);
}

}  // namespace s3d::detail
