#include "formats/text/json_writer.h"
#include "info/font_report.h"
#include "info/model_report.h"
#include "info/particle_report.h"
#include "info/spine_report.h"

namespace s3d::info {
namespace {

using JsonLine = detail::CompactJsonWriter;

void writeWarnings(std::span<const Warning> warnings, JsonLine& json) {
    json.array("warnings", warnings, [&json](const Warning& warning) { json.value(warning.text()); });
}

void writePose(const ModelReport& report, JsonLine& json) {
    const PoseFigures& pose = report.pose;
    const auto ifDrawn = [&pose](glm::vec3 point) { return pose.triangles > 0 ? std::optional(point) : std::nullopt; };
    json.member("clip", report.clip);
    json.member("time", static_cast<float>(report.time));
    json.member("triangles", pose.triangles);
    json.member("min", ifDrawn(pose.box.min));
    json.member("max", ifDrawn(pose.box.max));
    json.member("centroid", ifDrawn(pose.centroid));
    json.member("area", static_cast<float>(pose.area));
}

void writeResources(const ModelReport& report, JsonLine& json) {
    json.objects("textures", report.textures, [&](const TextureSummary& texture) {
        json.member("file", texture.file);
        json.member("width", texture.size.x);
        json.member("height", texture.size.y);
        json.member("format", texture.format);
        json.member("gpu_bytes", texture.gpuBytes);
    });
    json.object("gpu_bytes", [&] {
        json.member("meshes", report.meshGpuBytes);
        json.member("textures", report.textureGpuBytes);
    });
    json.objects("joints", report.model->data().nodes, [&](const NodeData& node) {
        json.member("name", node.name);
        json.member("parent", node.parent == noIndex ? std::nullopt : std::optional(node.parent));
        json.member("bone", node.bone);
    });
}

void writeContents(const ModelReport& report, JsonLine& json) {
    const ModelData& data = report.model->data();
    json.objects("meshes", report.meshes, [&](const MeshSummary& mesh) {
        json.member("name", mesh.name);
        json.member("material", mesh.material);
        json.member("triangles", mesh.triangles);
        json.member("bones", mesh.bones);
    });
    json.objects("materials", data.materials, [&](const MaterialData& material) {
        json.member("id", material.id);
        json.objects("textures", material.textures, [&](const TextureData& texture) {
            json.member("usage", toString(texture.usage));
            json.member("file", texture.file);
        });
    });
    json.objects("morph_targets", report.morphs, [&](const MorphSummary& morph) {
        const MorphTargetData& target = data.morphTargets[static_cast<std::size_t>(&morph - report.morphs.data())];
        json.member("name", target.name);
        json.member("mesh", target.mesh);
        json.member("vertices", morph.vertices);
        json.member("weight", morph.weight);
    });
    json.objects("clips", data.clips, [&](const ClipData& clip) {
        json.member("name", clip.name);
        json.member("duration", static_cast<float>(clip.duration));
        json.member("tracks", clip.tracks.size() + clip.morphTracks.size());
    });
}

void writePose(const SpineReport& report, JsonLine& json) {
    json.member("clip", report.clip);
    json.member("time", static_cast<float>(report.time));
    json.object("bones", [&] {
        for (const auto& [name, matrix] : report.bones) json.key(name.c_str()).numbers(matrix);
    });
    json.objects("slots", report.slots, [&](const SlotSummary& slot) {
        json.member("slot", slot.slot);
        json.member("attachment", slot.attachment);
        json.member("color", slot.color);
        json.member("min", glm::vec2(slot.box.min));
        json.member("max", glm::vec2(slot.box.max));
        json.member("uv_min", glm::vec2(slot.uvs.min));
        json.member("uv_max", glm::vec2(slot.uvs.max));
    });
}

}  // namespace

std::string toJson(const ModelReport& report) {
    const ModelData& data = report.model->data();
    JsonLine json;
    json.object(nullptr, [&] {
        json.member("file", data.file);
        json.member("kind", "model");
        json.member("format", nameOf(data.format));
        json.member("version", data.version);
        json.member("vertices", report.vertices);
        json.member("triangles", report.triangles);
        json.member("bones", report.bones);
        writeContents(report, json);
        writeResources(report, json);
        json.object("pose", [&] { writePose(report, json); });
        writeWarnings(report.warnings, json);
    });
    return json.text() + '\n';
}

std::string toJson(const FontReport& report) {
    const FontData& data = report.font->data();
    JsonLine json;
    json.object(nullptr, [&] {
        json.member("file", data.file);
        json.member("kind", "font");
        json.member("face", data.face);
        json.member("size", data.size);
        json.member("line_height", data.lineHeight);
        json.member("base", data.base);
        json.array("pages", data.pages, [&json](const std::string& page) { json.value(page); });
        json.member("glyphs", data.glyphs.size());
        json.member("kernings", data.kernings.size());
        json.member("distance_field", data.distanceField != DistanceField::Off);
        if (const std::optional<glm::vec2> size = report.textSize) {
            json.object("text", [&] {
                json.member("width", size->x);
                json.member("height", size->y);
            });
        }
        writeWarnings(report.warnings, json);
    });
    return json.text() + '\n';
}

std::string toJson(const SpineReport& report) {
    const SpineModel& model = *report.model;
    JsonLine json;
    json.object(nullptr, [&] {
        json.member("file", model.file());
        json.member("kind", "spine");
        json.member("version", model.version());
        json.member("atlas", model.atlasFile());
        json.member("bones", model.boneNames().size());
        json.member("slots", model.slotNames().size());
        json.array("skins", model.skinNames(), [&json](std::string_view skin) { json.value(skin); });
        json.objects("clips", model.clips(), [&](const ClipData& clip) {
            json.member("name", clip.name);
            json.member("duration", static_cast<float>(clip.duration));
        });
        json.object("pose", [&] { writePose(report, json); });
        writeWarnings(report.warnings, json);
    });
    return json.text() + '\n';
}

std::string toJson(const ParticleReport& report) {
    const ParticleData& data = report.effect->data();
    JsonLine json;
    json.object(nullptr, [&] {
        json.member("file", data.file);
        json.member("kind", "particles");
        json.member("mode", data.settings.mode == EmitterMode::Gravity ? "gravity" : "radius");
        json.member("max_particles", data.settings.maxParticles);
        json.member("duration", data.settings.duration);
        json.member("texture", data.texture);
        json.object("pose", [&] {
            json.member("time", static_cast<float>(report.time));
            json.member("count", report.pose.count);
            json.member("mean", glm::vec2(report.pose.mean));
            json.member("deviation", glm::vec2(report.pose.deviation));
            json.member("size", static_cast<float>(report.pose.size));
            json.member("color", glm::vec4(report.pose.color));
        });
        writeWarnings(report.warnings, json);
    });
    return json.text() + '\n';
}

std::string failureToJson(std::string_view file, std::string_view message) {
    JsonLine json;
    json.object(nullptr, [&] {
        json.member("file", file);
        json.member("kind", "error");
        json.member("error", message);
        writeWarnings({}, json);
    });
    return json.text() + '\n';
}

}  // namespace s3d::info
