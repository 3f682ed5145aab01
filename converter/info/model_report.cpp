#include "info/model_report.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include <sprite3d/import/import_model.h>

#include "animation/rig.h"
#include "assets/asset_access.h"
#include "assets/material_maps.h"
#include "info/cocos_differences.h"

namespace s3d::info {
namespace {

PoseFigures measure(Sprite3D& sprite) {
    PoseFigures figures;
    for (std::size_t mesh = 0; mesh < sprite.meshCount(); ++mesh) {
        if (!sprite.mesh(mesh).visible()) continue;
        const std::vector<glm::vec3> corners = sprite.mesh(mesh).triangles();
        for (const glm::vec3 corner : corners) figures.box.expand(corner);
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const glm::dvec3 a(corners[i]);
            const glm::dvec3 b(corners[i + 1]);
            const glm::dvec3 c(corners[i + 2]);
            const double area = glm::length(glm::cross(b - a, c - a)) / 2;
            figures.area += area;
            figures.centroid += (a + b + c) * (area / 3);
        }
        figures.triangles += corners.size() / 3;
    }
    figures.centroid = figures.area > 0 ? figures.centroid / figures.area : glm::dvec3(figures.box.center());
    return figures;
}

void count(ModelReport& report) {
    const ModelData& data = report.model->data();
    report.morphs.resize(data.morphTargets.size());
    for (const MeshData& mesh : data.meshes) {
        for (const MorphOffset& offset : mesh.morphOffsets) ++report.morphs[offset.target].vertices;
        report.vertices += mesh.vertexCount();
        for (const MeshPartData& part : mesh.parts) report.triangles += part.indices.size() / 3;
        const std::size_t indexBytes = mesh.vertexCount() <= 0xFFFF ? 2 : 4;
        report.meshGpuBytes += std::span(mesh.vertices).size_bytes();
        for (const MeshPartData& part : mesh.parts) report.meshGpuBytes += part.indices.size() * indexBytes;
    }
    report.bones = static_cast<std::size_t>(std::ranges::count(data.nodes, true, &NodeData::bone));
    for (const detail::Submesh& submesh : detail::AssetAccess::rig(*report.model).submeshes()) {
        // Many meshes can share one name, and a hostile file could make that a long one.
        constexpr std::size_t longestName = 1024;
        const NodePartData& part = *submesh.source;
        report.meshes.push_back(
            {.name = std::string(submesh.name.substr(0, longestName)),
             .material = part.material == noIndex ? "" : data.materials[part.material].id.substr(0, longestName),
             .triangles = data.meshes[part.mesh].parts[part.part].indices.size() / 3,
             .bones = part.bones.size()});
    }
}

TextureSummary summarize(const Texture& texture, const TextureData* stored) {
    TextureSummary summary{stored == nullptr ? texture.name() : stored->file, texture.size(), "RGBA8", 0};
    if (const CompressedImage* blocks = texture.compressed()) {
        summary.format = toString(blocks->format);
        if (blocks->format == BlockFormat::Astc)
            summary.format += fmt::format(" {}x{}", blocks->blockSize.x, blocks->blockSize.y);
        for (const std::vector<std::byte>& level : blocks->levels) summary.gpuBytes += level.size();
        return summary;
    }
    summary.gpuBytes =
        sizeof(Pixel) * static_cast<std::size_t>(summary.size.x) * static_cast<std::size_t>(summary.size.y);
    const SamplerFilter filter = stored == nullptr ? SamplerFilter::Unspecified : stored->minFilter;
    if (filter != SamplerFilter::Nearest && filter != SamplerFilter::Linear) summary.gpuBytes += summary.gpuBytes / 3;
    return summary;
}

void listTextures(ModelReport& report) {
    const std::vector<MaterialData>& materials = report.model->data().materials;
    std::set<const Texture*> seen;
    for (std::uint32_t i = 0; i < materials.size(); ++i) {
        for (const detail::MaterialMap& map : detail::materialMaps) {
            const Texture* texture = (report.model->material(i).*map.member).get();
            if (texture == nullptr || texture->warning() || !seen.insert(texture).second) continue;
            report.textureGpuBytes +=
                report.textures.emplace_back(summarize(*texture, materials[i].texture(map.usage))).gpuBytes;
        }
    }
}

}  // namespace

ModelReport inspectModel(const std::string& path, const cli::PoseOptions& options) {
    ModelData stored = importModel(path, {.cocosWarnings = true});
    const std::vector<Warning> misplaced = findPlacementDifferences(stored);
    ModelReport report{.model = Assets().createModel(std::move(stored), {.placement = options.placement})};
    report.warnings = report.model->data().warnings;
    for (const std::vector<Warning>& more : {misplaced, findDrawingDifferences(*report.model)}) {
        report.warnings.insert(report.warnings.end(), more.begin(), more.end());
    }
    count(report);
    listTextures(report);

    Sprite3D sprite(report.model);
    options.applyTo(sprite);
    if (const std::optional clip = sprite.animator().clip()) report.clip = clip->index();
    report.time = sprite.animator().time();
    report.pose = measure(sprite);
    for (std::size_t i = 0; i < report.morphs.size(); ++i) report.morphs[i].weight = sprite.morphWeight(i);
    return report;
}

std::string_view nameOf(ModelFormat format) {
    switch (format) {
        case ModelFormat::C3b: return "c3b";
        case ModelFormat::C3t: return "c3t";
        case ModelFormat::Obj: return "obj";
        case ModelFormat::Fbx: return "fbx";
        case ModelFormat::Gltf: return "gltf";
        case ModelFormat::Other: return "other";
        case ModelFormat::Unknown: break;
    }
    return "";
}

}  // namespace s3d::info
