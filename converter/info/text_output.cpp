#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/reporting.h"
#include "core/text.h"
#include "formats/model/node_transforms.h"
#include "info/font_report.h"
#include "info/model_report.h"
#include "info/particle_report.h"
#include "info/spine_report.h"

namespace s3d::info {
namespace {

using detail::counted;

std::string shown(std::string_view name) {
    return name.empty() ? "(no name)" : cli::printable(name);
}

std::string shown(glm::vec3 point) {
    return fmt::format("({:.5g}, {:.5g}, {:.5g})", point.x, point.y, point.z);
}

/// Names and their descriptions, in two columns.
class Section {
public:
    void add(std::string_view name, std::string description) {
        rows_.emplace_back(shown(name), std::move(description));
    }

    [[nodiscard]] std::string text(std::string_view title) const {
        constexpr std::size_t widest = 32;
        std::size_t width = 0;
        for (const auto& [name, description] : rows_) width = std::max(width, std::min(name.size(), widest));
        std::string text = rows_.empty() ? "" : fmt::format("  {}\n", title);
        for (const auto& [name, description] : rows_) text += fmt::format("    {:<{}}  {}\n", name, width, description);
        return text;
    }

private:
    std::vector<std::pair<std::string, std::string>> rows_;
};

std::string describeMeshes(const ModelReport& report) {
    Section section;
    for (const MeshSummary& mesh : report.meshes) {
        std::string description = counted(mesh.triangles, "triangle", "triangles");
        if (mesh.bones > 0) description += ", " + counted(mesh.bones, "bone", "bones");
        if (!mesh.material.empty()) description += ", material " + shown(mesh.material);
        section.add(mesh.name, description);
    }
    return section.text("Meshes");
}

std::string describeMaterials(const Model& model) {
    Section section;
    for (std::uint32_t i = 0; i < model.data().materials.size(); ++i) {
        const MaterialData& stored = model.data().materials[i];
        const Material& material = model.material(i);
        std::vector<std::string> facts;
        const glm::ivec3 bytes(glm::round(material.color * 255.0f));
        if (!material.texture) facts.push_back(fmt::format("colour #{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b));
        for (const TextureData& texture : stored.textures) {
            facts.push_back(fmt::format("{} {}", detail::toLower(toString(texture.usage)), shown(texture.file)));
        }
        if (material.opacity < 1) facts.push_back(fmt::format("opacity {:.2g}", material.opacity));
        section.add(stored.id, fmt::format("{}", fmt::join(facts, ", ")));
    }
    return section.text("Materials");
}

std::string shownBytes(std::size_t bytes) {
    const double kibibytes = static_cast<double>(bytes) / 1024;
    return kibibytes < 1024 ? fmt::format("{:.1f} KiB", kibibytes) : fmt::format("{:.1f} MiB", kibibytes / 1024);
}

std::string describeResources(const ModelReport& report) {
    Section textures;
    for (const TextureSummary& texture : report.textures) {
        textures.add(texture.file, fmt::format("{} x {}, {}, {}", texture.size.x, texture.size.y, texture.format,
                                               shownBytes(texture.gpuBytes)));
    }
    Section memory;
    if (report.meshGpuBytes > 0) memory.add("meshes", shownBytes(report.meshGpuBytes));
    if (report.textureGpuBytes > 0) memory.add("textures", shownBytes(report.textureGpuBytes));
    return textures.text("Textures") + memory.text("GPU memory");
}

std::string describeMorphTargets(const ModelReport& report) {
    Section section;
    for (std::size_t i = 0; i < report.morphs.size(); ++i) {
        const MorphTargetData& target = report.model->morphTargets()[i];
        section.add(target.name,
                    fmt::format("{} of {}, weight {:.3g}", counted(report.morphs[i].vertices, "vertex", "vertices"),
                                shown(target.mesh), report.morphs[i].weight));
    }
    return section.text("Morph targets");
}

std::string describeClips(const Model& model) {
    Section section;
    for (const ClipData& clip : model.clips()) {
        section.add(clip.name, fmt::format("{:.3f} s, {}", clip.duration,
                                           counted(clip.tracks.size() + clip.morphTracks.size(), "track", "tracks")));
    }
    return section.text("Clips");
}

std::string poseTitle(std::span<const ClipData> clips, std::optional<std::size_t> clip, double time) {
    return clip ? fmt::format("Pose of {} at {:.3f} s", shown(clips[*clip].name), time) : "Rest pose";
}

std::string describePose(const SpineReport& report) {
    const AABB& box = report.box;
    if (box.empty()) return "  Nothing is drawn\n";
    Section section;
    section.add("size", fmt::format("{:.5g} x {:.5g}", box.size().x, box.size().y));
    section.add("box", fmt::format("({:.5g}, {:.5g}) to ({:.5g}, {:.5g})", box.min.x, box.min.y, box.max.x, box.max.y));
    section.add("shown", counted(report.slots.size(), "attachment", "attachments"));
    return section.text(poseTitle(report.model->clips(), report.clip, report.time));
}

std::string describePose(const ModelReport& report) {
    if (report.pose.triangles == 0) return "  Nothing is drawn\n";
    const AABB& box = report.pose.box;
    Section section;
    section.add("size", fmt::format("{:.5g} x {:.5g} x {:.5g}", box.size().x, box.size().y, box.size().z));
    section.add("box", fmt::format("{} to {}", shown(box.min), shown(box.max)));
    section.add("centroid", shown(report.pose.centroid));
    section.add("area", fmt::format("{:.5g}", report.pose.area));
    return section.text(poseTitle(report.model->clips(), report.clip, report.time));
}

}  // namespace

std::string toText(const ModelReport& report) {
    const ModelData& data = report.model->data();
    std::string kind = data.format == ModelFormat::Obj ? "OBJ" : shown(data.version);
    if (data.format != ModelFormat::Obj && data.format != ModelFormat::Other)
        kind = fmt::format("{} {}", nameOf(data.format), kind);
    return fmt::format("{}: {}, {}, {}, {}, {}\n", shown(data.file), kind,
                       counted(report.vertices, "vertex", "vertices"),
                       counted(report.triangles, "triangle", "triangles"), counted(report.bones, "bone", "bones"),
                       counted(data.nodes.size(), "joint", "joints")) +
           describeMeshes(report) + describeMaterials(*report.model) + describeResources(report) +
           describeMorphTargets(report) + describeClips(*report.model) + describePose(report);
}

std::string jointsToText(const ModelReport& report) {
    const std::vector<NodeData>& nodes = report.model->data().nodes;
    const std::vector children = detail::childLists(nodes);
    std::string text = nodes.empty() ? "" : "  Joints\n";
    const auto list = [&](const auto& self, std::size_t parent, std::size_t indent) -> void {
        for (const std::uint32_t node : children[parent]) {
            text +=
                fmt::format("{:{}}{}{}\n", "", indent, shown(nodes[node].name), nodes[node].bone ? "" : " (no bone)");
            self(self, node, indent + 2);
        }
    };
    list(list, nodes.size(), 4);
    return text;
}

std::string toText(const SpineReport& report) {
    const SpineModel& model = *report.model;
    Section skins;
    for (const auto& [name, count] : report.skins) skins.add(name, counted(count, "attachment", "attachments"));
    Section clips;
    for (const ClipData& clip : model.clips()) clips.add(clip.name, fmt::format("{:.3f} s", clip.duration));
    return fmt::format("{}: Spine {}, {}, {}, with {}\n", shown(model.file()), shown(model.version()),
                       counted(model.boneNames().size(), "bone", "bones"),
                       counted(model.slotNames().size(), "slot", "slots"), shown(model.atlasFile())) +
           skins.text("Skins") + clips.text("Clips") + describePose(report);
}

std::string toText(const ParticleReport& report) {
    const ParticleData& data = report.effect->data();
    const ParticleSettings& settings = data.settings;
    const glm::ivec2 pixels = report.effect->texture()->size();
    Section emitter;
    emitter.add("emits", settings.duration ? fmt::format("for {:.3g} s", *settings.duration) : "for ever");
    emitter.add("life",
                fmt::format("{:.3g} s, give or take {:.3g}", settings.life.value, std::abs(settings.life.halfRange)));
    emitter.add("texture", fmt::format("{}, {} x {}", shown(data.texture), pixels.x, pixels.y));
    emitter.add("blend", fmt::format("{} / {}", data.blendSource, data.blendDestination));
    Section pose;
    if (report.time > 0) pose.add("alive", std::to_string(report.pose.count));
    if (const ParticleFigures& figures = report.pose; figures.count > 0) {
        pose.add("centre", fmt::format("({:.4g}, {:.4g}), give or take ({:.4g}, {:.4g})", figures.mean.x,
                                       figures.mean.y, figures.deviation.x, figures.deviation.y));
        pose.add("size", fmt::format("{:.4g}", figures.size));
    }
    return fmt::format("{}: emitter in {} mode, up to {}\n", shown(data.file),
                       settings.mode == EmitterMode::Gravity ? "gravity" : "radius",
                       counted(settings.maxParticles, "particle", "particles")) +
           emitter.text("Emitter") + pose.text(fmt::format("After {:.3f} s", report.time));
}

std::string toText(const FontReport& report) {
    const FontData& data = report.font->data();
    Section section;
    section.add("face", fmt::format("{} at {} px", shown(data.face), data.size));
    section.add("line", fmt::format("{} px, with the baseline at {}", data.lineHeight, data.base));
    for (const std::string& page : data.pages) section.add("page", shown(page) + (data.packed ? ", packed" : ""));
    if (data.distanceField != DistanceField::Off)
        section.add("field", fmt::format("distances over {} px", data.distanceRange));
    if (report.textSize) section.add("text", fmt::format("{} x {} px", report.textSize->x, report.textSize->y));
    return fmt::format("{}: bitmap font, {}, {}\n", shown(data.file), counted(data.glyphs.size(), "glyph", "glyphs"),
                       counted(data.kernings.size(), "kerning pair", "kerning pairs")) +
           section.text("Font");
}

}  // namespace s3d::info
