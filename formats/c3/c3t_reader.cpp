#include <algorithm>
#include <type_traits>

#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"
#include "formats/c3/c3_builder.h"
#include "formats/c3/c3_readers.h"
#include "formats/text/decode_text.h"
#include "formats/text/json.h"

namespace s3d::detail {
namespace {

/// Reads `count` numbers, and allows `spare` more. A longer array probably has decimal commas, which would shift all
/// later values.
std::span<const float> exactNumbers(JsonValue json, std::size_t count, std::size_t spare = 0) {
    const std::span<const float> numbers = json.numbers(count);
    if (numbers.size() > count + spare)
        json.fail(
            fmt::format("expected {} numbers, found {}; decimals need a point, not a comma", count, numbers.size()));
    return numbers;
}

template <typename Value>
Value toValue(JsonValue json) {
    if constexpr (std::is_same_v<Value, float>) {
        return static_cast<float>(json.number());
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return json.string();
    } else if constexpr (std::is_same_v<Value, glm::quat>) {
        const std::span<const float> stored = exactNumbers(json, 4);
        return {stored[3], stored[0], stored[1], stored[2]};
    } else {
        constexpr std::size_t count = sizeof(Value) / sizeof(typename Value::value_type);
        Value value;
        std::copy_n(exactNumbers(json, count).begin(), count, glm::value_ptr(value));
        return value;
    }
}

template <typename Value>
Value memberOr(JsonValue object, std::string_view key, Value otherwise) {
    const std::optional member = object.find(key);
    return member ? toValue<Value>(*member) : std::move(otherwise);
}

std::uint32_t toWholeNumber(float value, JsonValue place) {
    // Above this value, floats cannot hold every whole number.
    constexpr float largest = 0xFFFFFF;
    if (!(value >= 0 && value <= largest) || static_cast<float>(static_cast<std::uint32_t>(value)) != value) {
        place.fail(fmt::format("{} is not a whole number from 0 to {:.0f}", value, largest));
    }
    return static_cast<std::uint32_t>(value);
}

std::vector<std::uint32_t> readIndices(JsonValue json) {
    const std::span<const float> stored = json.numbers();
    std::vector<std::uint32_t> indices(stored.size());
    for (std::size_t i = 0; i < stored.size(); ++i) indices[i] = toWholeNumber(stored[i], json);
    return indices;
}

std::vector<float> readFloats(JsonValue json) {
    const std::span<const float> stored = json.numbers();
    return {stored.begin(), stored.end()};
}

StoredMesh readVertices(JsonValue mesh, JsonValue holderOfVertices) {
    StoredMesh stored{.offset = mesh.offset(), .vertices = readFloats(holderOfVertices["vertices"])};
    for (const JsonValue attribute : mesh["attributes"]) {
        const std::string name = attribute["attribute"].string();
        const JsonValue size = attribute["size"];
        stored.attributes.push_back({name, parseAttribute(name), toWholeNumber(toValue<float>(size), size)});
    }
    return stored;
}

void readMesh(JsonValue json, C3Builder& builder) {
    StoredMesh mesh = readVertices(json, json);
    for (const JsonValue part : json["parts"])
        mesh.parts.push_back({part["id"].string(), readIndices(part["indices"])});
    builder.addMesh(std::move(mesh));
}

/// Some exporters add a fourth number for alpha, which is ignored.
glm::vec3 colorOr(JsonValue material, std::string_view key, float otherwise) {
    const std::optional member = material.find(key);
    return member ? glm::make_vec3(exactNumbers(*member, 3, 1).data()) : glm::vec3(otherwise);
}

void readMaterial(JsonValue json, C3Builder& builder) {
    MaterialData material{.id = json["id"].string(),
                          .diffuse = colorOr(json, "diffuse", 1),
                          .ambient = colorOr(json, "ambient", 0),
                          .emissive = colorOr(json, "emissive", 0),
                          .specular = colorOr(json, "specular", 0),
                          .shininess = memberOr(json, "shininess", 0.0f),
                          .opacity = memberOr(json, "opacity", 1.0f)};
    for (const JsonValue stored : json.listOf("textures")) {
        TextureData texture{.id = memberOr<std::string>(stored, "id", ""),
                            .file = stored["filename"].string(),
                            .uvOffset = memberOr(stored, "uvtranslation", glm::vec2(0)),
                            .uvScale = memberOr(stored, "uvscaling", glm::vec2(1))};
        if (!stored.find("type") || !stored.find("wrapModeU") || !stored.find("wrapModeV")) {
            builder.warn(WarningCode::Cocos, stored.offset(), "cocos2d-x crashes: a texture lacks type or wrap modes");
        }
        builder.describeTexture(texture, memberOr<std::string>(stored, "type", "DIFFUSE"),
                                memberOr<std::string>(stored, "wrapModeU", ""),
                                memberOr<std::string>(stored, "wrapModeV", ""), stored.offset());
        material.textures.push_back(std::move(texture));
    }
    builder.addMaterial(std::move(material), json.offset());
}

std::vector<StoredBone> readBones(JsonValue holder, std::string_view matrixKey) {
    std::vector<StoredBone> bones;
    for (const JsonValue bone : holder.listOf("bones")) {
        bones.push_back({bone["node"].string(), toValue<glm::mat4>(bone[matrixKey])});
    }
    return bones;
}

/// The recursion is bounded by the depth of the JSON.
void readNode(JsonValue json, std::uint32_t parent, C3Builder& builder) {
    const bool legacy = builder.version() < C3Version::NodeTree;
    const std::optional flag = json.find("skeleton");
    if (!legacy && parent == noIndex && !flag) {
        builder.warn(WarningCode::Cocos, json.offset(), "cocos2d-x crashes: a root node lacks 'skeleton'");
    }
    const std::uint32_t node =
        builder.addNode({.offset = json.offset(),
                         .name = json["id"].string(),
                         .parent = parent,
                         // The misspelling is the format's.
                         .transform = toValue<glm::mat4>(json[legacy ? "tansform" : "transform"]),
                         .skeleton = legacy || (parent == noIndex && flag && flag->boolean())});
    for (const JsonValue part : json.listOf("parts")) {
        builder.addPart(node, {.offset = part.offset(),
                               .meshPart = part["meshpartid"].string(),
                               .material = part["materialid"].string(),
                               .bones = readBones(part, "transform")});
    }
    for (const JsonValue child : json.listOf("children")) readNode(child, node, builder);
}

template <typename Value>
void readKey(JsonValue key, std::string_view member, float time, std::size_t keys, Channel<Value>& channel) {
    if (const std::optional value = key.find(member)) addKey(channel, time, toValue<Value>(*value), keys);
}

void readClip(JsonValue json, C3Builder& builder) {
    // The length goes through float, as c3b stores it, so that both forms of a file give the same clip.
    ClipData clip{.name = json["id"].string(), .duration = static_cast<double>(toValue<float>(json["length"]))};
    for (const JsonValue bone : json.listOf("bones")) {
        const std::optional keys = bone.find("keyframes");
        if (!keys) continue;
        TrackData track{.node = bone["boneId"].string()};
        std::size_t count = 0;
        for ([[maybe_unused]] const JsonValue key : *keys) ++count;
        for (const JsonValue key : *keys) {
            const auto time = toValue<float>(key["keytime"]) * static_cast<float>(clip.duration);
            readKey(key, "translation", time, count, track.translation);
            readKey(key, "rotation", time, count, track.rotation);
            readKey(key, "scale", time, count, track.scale);
        }
        clip.tracks.push_back(std::move(track));
    }
    builder.addClip(std::move(clip), json.offset());
}

void readMorphs(JsonValue json, C3Builder& builder) {
    const auto wholeNumber = [](JsonValue value) { return toWholeNumber(toValue<float>(value), value); };
    if (!builder.beginMorphs(wholeNumber(json["version"]), json.offset())) return;
    for (const JsonValue target : json.listOf("targets")) {
        builder.addMorphTarget(
            {target["name"].string(), memberOr<std::string>(target, "mesh", ""), memberOr(target, "weight", 0.0f)},
            target.offset());
    }
    for (const JsonValue shape : json.listOf("shapes")) {
        const std::optional normals = shape.find("normals");
        builder.addMorphShape(wholeNumber(shape["mesh"]),
                              {wholeNumber(shape["target"]), readIndices(shape["vertices"]),
                               readFloats(shape["positions"]), normals ? readFloats(*normals) : std::vector<float>()},
                              shape.offset());
    }
    for (const JsonValue track : json.listOf("tracks")) {
        builder.addMorphTrack(track["clip"].string(),
                              {track["name"].string(),
                               memberOr<std::string>(track, "mesh", ""),
                               {readFloats(track["keytimes"]), readFloats(track["weights"])}},
                              track.offset());
    }
}

void readCurrentLayout(JsonValue root, C3Builder& builder) {
    if (!root.find("meshes") && !root.find("nodes") && !root.find("animations")) {
        root.fail("not a c3t model: it has no 'meshes', 'nodes' or 'animations'");
    }
    for (const JsonValue mesh : root.listOf("meshes")) readMesh(mesh, builder);
    for (const JsonValue material : root.listOf("materials")) readMaterial(material, builder);
    for (const JsonValue node : root.listOf("nodes")) readNode(node, noIndex, builder);
    for (const JsonValue clip : root.listOf("animations")) readClip(clip, builder);
    if (const std::optional morphs = root.find("morphs")) readMorphs(*morphs, builder);
}

void readLegacyMesh(JsonValue json, C3Builder& builder) {
    const std::optional body = json.find("body");
    if (!body) builder.warn(WarningCode::Cocos, json.offset(), "cocos2d-x crashes: it reads a 0.2 mesh as one of 1.2");
    StoredMesh mesh = readVertices(json, body ? body->front() : json["vertex"].front());
    for (const JsonValue list : body ? std::vector{body->front()} : json.listOf("submesh")) {
        mesh.parts.push_back({.indices = readIndices(list["indices"])});
    }
    builder.addMesh(std::move(mesh));
}

void readLegacyLayout(JsonValue root, C3Builder& builder) {
    const JsonValue mesh = root["mesh"].front();
    readLegacyMesh(mesh, builder);
    for (const JsonValue material : root.listOf("material")) {
        const std::vector<JsonValue> base = material.listOf("base");
        const std::string file =
            base.empty() ? memberOr<std::string>(material, "textures", "") : base[0]["filename"].string();
        builder.addMaterial({.textures = {{.file = file}}}, material.offset());
    }
    const std::vector<JsonValue> skin = root.listOf("skin");
    const std::vector<StoredBone> bones = skin.empty() ? std::vector<StoredBone>() : readBones(skin[0], "bindshape");
    if (!bones.empty() && skin.size() > 1) readNode(skin[1], noIndex, builder);
    builder.addOnlyNode(skin.empty() ? "" : memberOr<std::string>(skin[0], "id", ""), bones, mesh.offset());
    for (const JsonValue clip : root.listOf("animation")) readClip(clip, builder);
}

std::string readVersion(const JsonDocument& document) {
    const JsonValue root = document.root();
    const auto unsupported = [&](std::string cause) {
        return Error(ErrorCode::Unsupported, document.locate(root.offset()), std::move(cause));
    };
    const std::optional version = root.find("version");
    if (!version) throw unsupported("JSON, but not a c3t model: it has no 'version'");
    if (root.find("mesh_data")) {
        throw unsupported("a draft of c3t from before its release ('mesh_data'), which cocos2d-x cannot read either");
    }
    return version->isArray() ? "1.2" : version->string();
}

}  // namespace

ModelData readC3t(std::string bytes, std::string_view name, const ReadOptions& options) {
    const TextEncoding encoding = detectEncoding(std::as_bytes(std::span(bytes)));
    const JsonDocument document(decodeText(std::move(bytes)), name, options.limits);
    C3Builder builder(name, ModelFormat::C3t, readVersion(document), options,
                      [&document](std::size_t offset) { return document.locate(offset); });
    if (builder.version() >= C3Version::NodeTree) {
        readCurrentLayout(document.root(), builder);
    } else {
        readLegacyLayout(document.root(), builder);
    }
    if (options.cocosWarnings && (encoding != TextEncoding::Bytes || !document.isStrict())) {
        builder.warn(WarningCode::Cocos, 0,
                     "cocos2d-x will not load it: it needs strict JSON, with no byte order mark, comment or NaN");
    }
    return builder.finish();
}

}  // namespace s3d::detail
