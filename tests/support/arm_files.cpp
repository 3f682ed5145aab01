#include "support/arm_files.h"

#include <array>
#include <cstdint>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace s3d::test {
namespace {

// Position, UV, weights and bones.
constexpr std::array<float, 52> armVertices{0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0,  //
                                            1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0,  //
                                            1, 2, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 0,  //
                                            0, 2, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0};
constexpr std::array<std::uint16_t, 6> armIndices{0, 1, 2, 0, 2, 3};
constexpr float halfRoot = 0.70710678f;

std::array<float, 16> raisedBy(float y) {
    return {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1};
}

/// Strings get their length in front; an int is written as u32; all else goes in as it is.
class Bytes {
public:
    template <typename... Values>
    Bytes& add(const Values&... values) {
        (append(values), ...);
        return *this;
    }

    std::string data;

private:
    template <typename Value>
    void append(const Value& value) {
        if constexpr (std::is_convertible_v<Value, std::string_view>) {
            append(static_cast<int>(std::string_view(value).size()));
            data += value;
        } else {
            data.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
    }
};

struct Section {
    std::string id;
    int type;
    Bytes content;
};

std::vector<Section> legacyArm(bool severalLists) {
    Bytes mesh = Bytes().add(4, 0, 3, 2, 2, 4, 4, 5, 4, 52, armVertices);
    Bytes material;
    if (severalLists) {
        mesh.add(1);
        material.add(1);
    }
    const Bytes skin = Bytes()
                           .add("arm_skin", raisedBy(0), 2, "upper", raisedBy(0), "lower", raisedBy(-1))
                           .add("upper", raisedBy(0), 1, "lower", "upper", raisedBy(1));
    return {{"arm", 34, mesh.add(6, armIndices)}, {"material", 16, material.add("skin.png")}, {"arm_skin", 36, skin}};
}

std::vector<Section> currentArm(int minor) {
    Bytes mesh = Bytes()
                     .add(1, 4, 3, "GL_FLOAT", "VERTEX_ATTRIB_POSITION", 2, "GL_FLOAT", "VERTEX_ATTRIB_TEX_COORD")
                     .add(4, "GL_FLOAT", "VERTEX_ATTRIB_BLEND_WEIGHT", 4, "GL_FLOAT", "VERTEX_ATTRIB_BLEND_INDEX")
                     .add(52, armVertices, 1, "part", 6, armIndices);
    if (minor >= 6) mesh.add(std::array<float, 6>{0, 0, 0, 1, 2, 0});
    const Bytes material =
        Bytes()
            .add(1, "skin", std::array<float, 14>{1, 0.5f, 0.25f})
            .add(1, "map", "skin.png", std::array<float, 4>{0, 0, 1, 1}, "DIFFUSE", "CLAMP", "REPEAT");
    const Bytes nodes =
        Bytes()
            .add(2, "arm", false, raisedBy(0), 1, "part", "skin", 2, "upper", raisedBy(0), "lower", raisedBy(-1), 0, 0)
            .add("upper", true, raisedBy(0), 0, 1, "lower", false, raisedBy(1), 0, 0);
    return {{"mesh", 34, mesh}, {"skinmaterial", 16, material}, {"armnode", 2, nodes}};
}

Section bendClip(int minor) {
    Bytes clip;
    if (minor == 3 || minor == 4) clip.add(1);
    clip.add("bend", 2.0f, 1, "lower", 2, 0.0f);
    if (minor >= 4) clip.add(std::uint8_t{7});
    const std::array<float, 6> scaleAndTranslation{1, 1, 1, 0, 1, 0};
    clip.add(std::array<float, 4>{0, 0, 0, 1}, scaleAndTranslation, 1.0f);
    if (minor >= 4) clip.add(std::uint8_t{1});
    clip.add(std::array<float, 4>{0, 0, halfRoot, halfRoot});
    if (minor < 4) clip.add(scaleAndTranslation);
    return {"bendanimation", 3, clip};
}

constexpr std::string_view attributesText = R"("attributes": [
    {"size": 3, "type": "GL_FLOAT", "attribute": "VERTEX_ATTRIB_POSITION"},
    {"size": 2, "type": "GL_FLOAT", "attribute": "VERTEX_ATTRIB_TEX_COORD"},
    {"size": 4, "type": "GL_FLOAT", "attribute": "VERTEX_ATTRIB_BLEND_WEIGHT"},
    {"size": 4, "type": "GL_FLOAT", "attribute": "VERTEX_ATTRIB_BLEND_INDEX"}])";

constexpr std::string_view clipText = R"([{"id": "bend", "length": 2, "bones": [{"boneId": "lower", "keyframes": [
    {"keytime": 0, "rotation": [0, 0, 0, 1], "scale": [1, 1, 1], "translation": [0, 1, 0]},
    {"keytime": 1, "rotation": [0, 0, 0.70710678, 0.70710678]}]}]}])";

constexpr std::string_view currentText = R"({{"version": "{version}",
"meshes": [{{{attributes},
    "vertices": {vertices},
    "parts": [{{"id": "part", "type": "TRIANGLES", "indices": [0, 1, 2, 0, 2, 3]}}]}}],
"materials": [{{"id": "skin", "diffuse": [1, 0.5, 0.25], "opacity": 0, "textures": [
    {{"id": "map", "filename": "skin.png", "type": "DIFFUSE", "wrapModeU": "CLAMP", "wrapModeV": "REPEAT"}}]}}],
"nodes": [
    {{"id": "arm", "skeleton": false, "transform": {still}, "parts": [{{"meshpartid": "part", "materialid": "skin",
        "bones": [{{"node": "upper", "transform": {still}}}, {{"node": "lower", "transform": {down}}}]}}]}},
    {{"id": "upper", "skeleton": true, "transform": {still}, "children": [{{"id": "lower", "transform": {up}}}]}}],
"animations": {clip}}})";

constexpr std::string_view legacyText = R"({{"version": "{version}",
"mesh": [{{{attributes}, {geometry}}}],
"material": [{material}],
"skin": [{{"id": "arm", "bones": [{{"node": "upper", "bindshape": {still}}}, {{"node": "lower", "bindshape": {down}}}]}},
    {{"id": "upper", "tansform": {still}, "children": [{{"id": "lower", "tansform": {up}}}]}}],
"animation": {clip}}})";

}  // namespace

std::vector<std::byte> armC3b(const ArmOptions& options) {
    std::vector<Section> sections =
        options.minor >= 3 ? currentArm(options.minor) : legacyArm(options.minor == 2 && !options.oneIndexList);
    sections.push_back(bendClip(options.minor));

    std::size_t headerSize = 10;
    for (const Section& section : sections) headerSize += 12 + section.id.size();
    Bytes header = Bytes().add('C', '3', 'B', '\0', '\0', static_cast<char>(options.minor), 4);
    std::string body;
    for (const Section& section : sections) {
        const bool present = section.type == 3 ? options.clip : options.model;
        header.add(section.id, section.type, present ? static_cast<int>(headerSize + body.size()) : 0);
        if (present) body += section.content.data;
    }
    const std::string whole = header.data + body;
    const auto* first = reinterpret_cast<const std::byte*>(whole.data());
    return {first, first + whole.size()};
}

std::string armC3t(const std::string& version) {
    using fmt::arg;
    const auto listed = [](const auto& numbers) { return fmt::format("[{}]", fmt::join(numbers, ", ")); };
    const std::string vertices = listed(armVertices);
    const std::string stored = R"("vertexsize": 52, "vertices": )" + vertices;
    const std::string indices = R"("indexnum": 6, "indices": )" + listed(armIndices);
    const bool oldest = version == "1.2";
    return fmt::format(
        fmt::runtime(oldest || version == "0.2" ? legacyText : currentText), arg("version", version),
        arg("attributes", attributesText), arg("vertices", vertices), arg("clip", clipText),
        arg("still", listed(raisedBy(0))), arg("up", listed(raisedBy(1))), arg("down", listed(raisedBy(-1))),
        arg("geometry", oldest ? R"("body": [{)" + stored + ", " + indices + "}]"
                               : R"("vertex": [{)" + stored + R"(}], "submesh": [{)" + indices + "}]"),
        arg("material", oldest ? R"({"base": [{"filename": "skin.png"}]})" : R"({"textures": "skin.png"})"));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    if (at == std::string::npos) throw std::logic_error(fmt::format("the text lacks {}", from));
    return text.replace(at, from.size(), to);
}

}  // namespace s3d::test
