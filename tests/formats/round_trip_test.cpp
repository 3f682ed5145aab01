#include <random>

#include <sprite3d/formats/read_model.h>

#include "formats/c3/c3_writing.h"
#include "formats/model/channel_sampling.h"
#include "formats/model/validator.h"
#include "support/checks.h"

namespace s3d::test {
namespace {

/// Makes models that keep the writers' rules, and are arbitrary in all else.
class ModelMaker {
public:
    explicit ModelMaker(unsigned seed) : chance_(seed) {}

    ModelData make() {
        for (auto left = below(4); left > 0; --left) model_.morphTargets.push_back({name(), name(), number()});
        for (auto left = 1 + below(3); left > 0; --left) addMesh();
        for (auto left = 1 + below(3); left > 0; --left) addMaterial();
        addNodes(noIndex, 1 + below(3), 3);
        for (NodeData& node : model_.nodes) addParts(node);
        for (auto left = below(3); left > 0; --left) addClip();
        detail::validateModel(model_, {});
        return model_;
    }

private:
    std::uint32_t below(std::size_t end) { return static_cast<std::uint32_t>(chance_() % end); }
    float number() {
        return std::ldexp(static_cast<float>(below(1U << 24U)) - 0x1p23f, static_cast<int>(below(90)) - 70);
    }
    glm::vec3 vector() { return {number(), number(), number()}; }
    glm::mat4 matrix() { return glm::mat4x3{vector(), vector(), vector(), vector()}; }

    std::string name() {
        constexpr std::array pieces{"arm", " ", "\"", "\\", "\n", "骨", "é", "//", "\x7F"};
        std::string text = std::to_string(++names_);
        for (auto left = below(4); left > 0; --left) text += pieces[below(pieces.size())];
        return text;
    }

    void addMesh() {
        MeshData& mesh = model_.meshes.emplace_back(MeshData{.attributes = {Attribute::Position}});
        for (const Attribute attribute : {Attribute::Normal, Attribute::Color, Attribute::Tangent}) {
            if (below(2) == 0) mesh.attributes.push_back(attribute);
        }
        const std::size_t free = mesh.stride();
        mesh.attributes.insert(mesh.attributes.end(),
                               {Attribute::TexCoord1, Attribute::BlendWeight, Attribute::BlendIndex});
        const std::uint32_t count = 1 + below(9);
        for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
            for (std::size_t i = 0; i < free; ++i) mesh.vertices.push_back(number());
            // V is stored as 1 − V, which is exact only for such fractions.
            mesh.vertices.insert(mesh.vertices.end(),
                                 {number(), static_cast<float>(below(256)) / 64, 0.75f, 0.25f, 0, 0, 0, 1, 0, 0});
            for (std::uint32_t target = 0; target < model_.morphTargets.size(); ++target) {
                if (below(2) == 0)
                    mesh.morphOffsets.push_back({vertex, target, vector(), target == 0 ? glm::vec3(0) : vector()});
            }
        }
        for (auto left = 1 + below(3); left > 0; --left)
            mesh.parts.push_back({name(), {below(count), below(count), below(count)}});
    }

    void addMaterial() {
        MaterialData& material = model_.materials.emplace_back(
            MaterialData{name(), vector(), vector(), vector(), vector(), number(), number()});
        for (auto left = below(3); left > 0; --left) {
            material.textures.push_back({name(), name(), "", static_cast<TextureUsage>(below(10)),
                                         static_cast<Wrap>(below(2)), static_cast<Wrap>(below(2))});
        }
    }

    void addNodes(std::uint32_t parent, std::uint32_t count, int levels) {
        for (; count > 0 && levels > 0; --count) {
            model_.nodes.push_back(
                {name(), parent, matrix(), parent == noIndex ? below(2) == 0 : model_.nodes[parent].bone});
            addNodes(static_cast<std::uint32_t>(model_.nodes.size() - 1), below(3), levels - 1);
        }
    }

    void addParts(NodeData& node) {
        for (auto left = below(3); left > 0; --left) {
            const std::uint32_t mesh = below(model_.meshes.size());
            NodePartData& part = node.parts.emplace_back(
                NodePartData{mesh, below(model_.meshes[mesh].parts.size()), below(model_.materials.size())});
            for (auto bones = 2 * below(3); bones > 0; --bones)
                part.bones.push_back({below(model_.nodes.size()), matrix()});
        }
    }

    template <typename Make>
    auto channel(Make make) {
        Channel<decltype(make())> keys{{0}, {make()}};
        for (std::uint32_t tick = 1 + below(40); tick <= 64; tick += 1 + below(40)) {
            keys.times.push_back(static_cast<float>(tick) / 16);
            keys.values.push_back(make());
        }
        return keys;
    }

    void addClip() {
        ClipData& clip = model_.clips.emplace_back(ClipData{name(), 4});
        const auto point = [this] { return vector(); };
        const auto turn = [this] {
            return glm::quat(0.5f, below(2) == 0 ? 0.5f : -0.5f, below(2) == 0 ? 0.5f : -0.5f, -0.5f);
        };
        for (auto left = below(4); left > 0; --left)
            clip.tracks.push_back({name(), channel(point), channel(turn), channel(point)});
        for (auto left = below(3); left > 0; --left)
            clip.morphTracks.push_back({name(), name(), channel([this] { return number(); })});
    }

    std::mt19937 chance_;
    ModelData model_;
    int names_ = 0;
};

/// Every member that the formats hold, as bytes, without the writers' help.
class ModelDump {
public:
    explicit ModelDump(const ModelData& model) {
        for (const MeshData& mesh : model.meshes) {
            add(mesh.attributes, mesh.vertices, mesh.morphOffsets);
            for (const MeshPartData& part : mesh.parts) add(part.id, part.indices);
        }
        for (const MaterialData& each : model.materials) {
            add(each.id, each.diffuse, each.ambient, each.emissive, each.specular, each.shininess, each.opacity);
            for (const TextureData& map : each.textures)
                add(map.id, map.file, map.usage, map.wrapU, map.wrapV, map.uvOffset, map.uvScale);
        }
        for (const NodeData& node : model.nodes) {
            add(node.name, node.parent, node.transform, node.bone);
            for (const NodePartData& part : node.parts) add(part.mesh, part.part, part.material, part.bones);
        }
        for (const ClipData& clip : model.clips) {
            add(clip.name, clip.duration);
            for (const TrackData& track : clip.tracks) add(track.node);
            for (const MorphTrackData& track : clip.morphTracks) add(track.name, track.mesh);
            detail::forEachClipChannel(clip, [this](const auto& keys) { add(keys.times, keys.values); });
        }
        for (const MorphTargetData& target : model.morphTargets) add(target.name, target.mesh, target.weight);
    }

    std::vector<std::vector<std::byte>> members;

private:
    template <typename Value, typename... Rest>
    void add(const Value& value, const Rest&... rest) {
        std::span<const std::byte> bytes = std::as_bytes(std::span(&value, 1));
        if constexpr (std::ranges::range<Value>) bytes = std::as_bytes(std::span(value));
        members.emplace_back(bytes.begin(), bytes.end());
        if constexpr (sizeof...(rest) > 0) add(rest...);
    }
};

}  // namespace

TEST_CASE("writing a model as c3b or c3t and reading it gives every bit back", "[harm]") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const ModelData model = ModelMaker(seed).make();
        for (const std::string& file : {detail::writeC3b(model), detail::writeC3t(model)}) {
            ModelData again = readModel(bytesOf(file), "again");
            // Random triangles may have no area, or lie far out.
            std::erase_if(again.warnings, [](const Warning& warning) {
                return warning.message.starts_with("its faces have") || warning.message.starts_with("its vertices lie");
            });
            CAPTURE(again.format);
            CHECK((ModelDump(again).members == ModelDump(model).members));
            CHECK(textOf(again.warnings).empty());
        }
    }
}

}  // namespace s3d::test
