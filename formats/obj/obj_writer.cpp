#include "formats/obj/obj_writer.h"

#include <algorithm>

#include <fmt/format.h>

#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

std::string spaced(glm::vec3 value) {
    return fmt::format("{} {} {}", value.x, value.y, value.z);
}

/// The numbers of the first position, UV and normal of the next mesh.
struct ObjCounters {
    std::size_t position = 1;
    std::size_t uv = 1;
    std::size_t normal = 1;
};

void appendMesh(const MeshData& mesh, ObjCounters& first, std::string& text) {
    const bool hasColors = mesh.offsetOf(Attribute::Color).has_value();
    const bool hasUvs = mesh.offsetOf(Attribute::TexCoord0).has_value();
    const bool hasNormals = mesh.offsetOf(Attribute::Normal).has_value();
    const VertexView<glm::vec3> positions(mesh, Attribute::Position);
    const VertexView<glm::vec3> colors(mesh, Attribute::Color);
    const VertexView<glm::vec2> uvs(mesh, Attribute::TexCoord0);
    const VertexView<glm::vec3> normals(mesh, Attribute::Normal);
    const std::size_t count = mesh.vertexCount();
    const auto out = std::back_inserter(text);
    for (std::size_t i = 0; i < count; ++i) {
        fmt::format_to(out, "v {}{}\n", spaced(positions[i]), hasColors ? ' ' + spaced(colors[i]) : "");
    }
    for (std::size_t i = 0; hasUvs && i < count; ++i) fmt::format_to(out, "vt {} {}\n", uvs[i].x, 1 - uvs[i].y);
    for (std::size_t i = 0; hasNormals && i < count; ++i) fmt::format_to(out, "vn {}\n", spaced(normals[i]));

    const std::vector<std::uint32_t>& indices = mesh.parts.front().indices;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        fmt::format_to(out, "{} {}", i % 3 == 0 ? "f" : "", first.position + indices[i]);
        if (hasUvs) fmt::format_to(out, "/{}", first.uv + indices[i]);
        if (hasNormals) fmt::format_to(out, "{}/{}", hasUvs ? "" : "/", first.normal + indices[i]);
        if (i % 3 == 2) text += '\n';
    }
    first = {first.position + count, first.uv + (hasUvs ? count : 0), first.normal + (hasNormals ? count : 0)};
}

std::string_view statementFor(TextureUsage usage) {
    switch (usage) {
        case TextureUsage::Diffuse: return "map_Kd";
        case TextureUsage::Normal: return "norm";
        case TextureUsage::Transparency: return "map_d";
        case TextureUsage::Ambient: return "map_Ka";
        case TextureUsage::Emissive: return "map_Ke";
        case TextureUsage::Specular: return "map_Ks";
        case TextureUsage::Shininess: return "map_Ns";
        case TextureUsage::Bump: return "map_bump";
        case TextureUsage::Reflection: return "refl";
        case TextureUsage::Metallic: return "map_Pm";
        case TextureUsage::Roughness: return "map_Pr";
        default: return "#";
    }
}

}  // namespace

std::string toObjName(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return static_cast<unsigned char>(letter) <= ' ' || letter == '#' || letter == '\\'; },
        '_');
    return name;
}

std::string writeObj(const ModelData& model, std::string_view libraryName) {
    std::string text = fmt::format("mtllib {}\n", libraryName);
    ObjCounters counters;
    for (const NodeData& node : model.nodes) {
        if (!node.parts.empty()) text += fmt::format("o {}\n", toObjName(node.name));
        for (const NodePartData& part : node.parts) {
            text += fmt::format("usemtl {}\n", toObjName(model.materials[part.material].id));
            appendMesh(model.meshes[part.mesh], counters, text);
        }
    }
    return text;
}

std::string writeMtl(const ModelData& model) {
    std::string text;
    for (const MaterialData& material : model.materials) {
        // Other programs multiply the texture by the colour.
        const bool textured = material.texture(TextureUsage::Diffuse) != nullptr;
        text += fmt::format("newmtl {}\nKd {}\nKa {}\nKs {}\nKe {}\nNs {}\nd {}\n", toObjName(material.id),
                            spaced(textured ? glm::vec3(1) : material.diffuse), spaced(material.ambient),
                            spaced(material.specular), spaced(material.emissive), material.shininess,
                            material.opacity > 0 ? material.opacity : 1);
        for (const TextureData& texture : material.textures) {
            const bool clamped = texture.wrapU == Wrap::Clamp && texture.wrapV == Wrap::Clamp;
            text += fmt::format("{} {}{}\n", statementFor(texture.usage), clamped ? "-clamp on " : "", texture.file);
        }
        text += '\n';
    }
    return text;
}

}  // namespace s3d::detail
