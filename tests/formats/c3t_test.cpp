#include <sprite3d/formats/read_model.h>

#include "formats/text/json.h"
#include "support/arm_files.h"
#include "support/checks.h"

namespace s3d::test {
namespace {

ModelData readC3t(const std::string& text) {
    return readModel(bytesOf(text), "arm.c3t");
}

std::string refusalOf(const std::string& text) {
    return errorFrom([&] { readC3t(text); }).what();
}

}  // namespace

TEST_CASE("every version of c3t gives the same model as c3b") {
    const std::string version = GENERATE("1.2", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7");
    CAPTURE(version);
    const ModelData model = readC3t(armC3t(version));

    CHECK(model.version == version);
    CHECK(textOf(model.warnings).empty());
    CHECK(model.meshes.at(0).vertices == readModel(armC3b(), "arm.c3b").meshes.at(0).vertices);
    CHECK(model.materials.at(0).textures.at(0).file == "skin.png");
}

TEST_CASE("a c3t version that is an array means the oldest") {
    CHECK(readC3t(replaced(armC3t("1.2"), "\"1.2\"", "[0, 1]")).version == "1.2");
}

TEST_CASE("a c3t file may hold only clips, and a lone key any time") {
    const ModelData model = readC3t(R"({"version": "0.5", "animations": [{"id": "hold", "length": 1, "bones": [
        {"boneId": "hip", "keyframes": [{"keytime": -1.3e38, "translation": [1, 2, 3]}]}]}]})");

    const TrackData& track = model.clips.at(0).tracks.at(0);
    CHECK(track.translation.times == std::vector<float>{0});
    CHECK(track.scale.values == std::vector{glm::vec3(1)});
}

TEST_CASE("a fault in c3t is reported with its line and cause") {
    CHECK(refusalOf(replaced(armC3t(), "\"length\": 2", "\"length\": \"long\"")) == containing("arm.c3t: line 15"));
    CHECK(refusalOf(replaced(armC3t(), "\"vertices\"", "\"verts\"")) == containing("'vertices'"));
    CHECK(refusalOf(replaced(armC3t(), "0, 2, 3]", "0, 2, 4]")) == containing("the index 4, but there are 4"));
    CHECK(refusalOf(replaced(armC3t(), "0, 2, 3]", "0, 2, -1]")) == containing("-1 is not a whole number"));
    CHECK(refusalOf(replaced(armC3t(), "\"size\": 3", "\"size\": 9")) == containing("9 components"));
    CHECK(refusalOf(R"({"name": "other"})") == containing("not a c3t model"));
    CHECK(refusalOf(armC3t() + '\0' + "{}") == containing("goes on after its end"));
}

TEST_CASE("a c3t file cut short is refused") {
    const std::string whole = armC3t();

    for (std::size_t size = 0; size < whole.size(); ++size) {
        CAPTURE(size);
        CHECK(refusalOf(whole.substr(0, size)) == containing("arm.c3t: "));
    }
}

TEST_CASE("JSON strings and keys are read with their escapes, and the text stays whole") {
    const std::string text = R"({"a\"b": "\"", "": "", "path": "c:\\", "list": ["x\"\"y", "\u00e9\n", "plain"]})";
    const detail::JsonDocument document(text, "a.json", {});
    const detail::JsonValue root = document.root();

    CHECK(root["a\"b"].string() == "\"");
    CHECK(root[""].string().empty());
    CHECK(root["path"].string() == "c:\\");
    std::vector<std::string> list;
    for (const detail::JsonValue element : root["list"]) list.push_back(element.string());
    CHECK(list == std::vector<std::string>{"x\"\"y", "é\n", "plain"});
    CHECK(root.json() == text);
}

TEST_CASE("deeply nested JSON is refused before the stack runs out") {
    CHECK(refusalOf("{\"version\": " + std::string(1'000'000, '[')) == containing("Limits::depth"));
}

TEST_CASE("a name that a c3t file lacks is survived with a warning") {
    const auto warningFor = [](std::string_view from, std::string_view to) {
        return textOf(place(readC3t(replaced(armC3t(), from, to))).warnings);
    };

    CHECK(warningFor(R"("node": "lower")", R"("node": "gone")") == containing("the bone 'gone' does not exist"));
    CHECK(warningFor(R"("materialid": "skin")", R"("materialid": "x")") == containing("the material 'x' does not"));
    CHECK(warningFor(R"("meshpartid": "part")", R"("meshpartid": "x")") == containing("the mesh part 'x' does not"));
}

TEST_CASE("c3t with a byte order mark is read, and cocos2d-x's refusal is foretold") {
    const ModelData model = readModel(bytesOf("\xEF\xBB\xBF" + armC3t()), "arm.c3t", {.cocosWarnings = true});

    CHECK(model.meshes.size() == 1);
    CHECK(textOf(model.warnings) == containing("cocos2d-x will not load it"));
}

TEST_CASE("what would crash or mislead cocos2d-x in a c3t file is named with its line, and the file is read") {
    const auto warningsOf = [](const std::string& text, const char* name = "arm.c3t") {
        return textOf(readModel(bytesOf(text), name, {.cocosWarnings = true}).warnings);
    };
    for (const char* member : {R"("type": "DIFFUSE")", R"("wrapModeU": "CLAMP")", R"("wrapModeV": "REPEAT")"}) {
        CHECK(warningsOf(replaced(armC3t(), member, R"("other": 0)")) ==
              containing("arm.c3t: line 10: cocos2d-x crashes: a texture lacks type or wrap modes"));
    }
    CHECK(warningsOf(replaced(armC3t(), R"("skeleton": false,)", "")) ==
          containing("arm.c3t: line 12: cocos2d-x crashes: a root node lacks 'skeleton'"));
    CHECK(warningsOf(R"({"version": "0.7", "nodes": []})") == containing("it holds no mesh and no clip"));
    CHECK(warningsOf(armC3t(), "arm.json") == containing("it goes by the extension, which should be .c3t"));

    std::string bones = R"("bones": [)";
    for (int i = 0; i < 59; ++i) bones += R"({"node": "upper", "transform": [1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]},)";
    CHECK(warningsOf(replaced(armC3t(), R"("bones": [)", bones)) ==
          containing("line 12: cocos2d-x will draw it wrongly: a part of 'arm' has 61 bones"));
}

TEST_CASE("a c3t from before the format's release, or an old one without a mesh, is refused as such") {
    CHECK(refusalOf(R"({"version": "0.1", "mesh_data": []})") == containing("arm.c3t: line 1: a draft of c3t"));
    CHECK(refusalOf(R"({"version": "0.2", "mesh": []})") == "arm.c3t: line 1: 'mesh': the array is empty");
}

TEST_CASE("a c3t file may start with a comment, and have a track without keys") {
    const std::string comment = GENERATE("// An arm.\n", "/* An arm. */");
    const std::string text = replaced(armC3t(), R"({"boneId")", R"({"boneId": "upper"}, {"boneId")");

    const ModelData model = readModel(bytesOf(comment + text), "arm");

    REQUIRE(model.clips.at(0).tracks.size() == 1);
    CHECK(model.clips[0].tracks[0].node == "lower");
}

TEST_CASE("an old c3t without a skin is one rigid node, and its bones count for each index list") {
    const ModelData rigid = readC3t(replaced(armC3t("0.2"), R"("skin": [)", R"("other": [)"));
    REQUIRE(rigid.nodes.size() == 1);
    CHECK(rigid.nodes[0].parts.at(0).bones.empty());

    const std::string twoLists = replaced(armC3t("0.2"), R"("submesh": [)", R"("submesh": [{"indices": [0, 1, 2]},)");
    CHECK(errorFrom([&] { (void)readModel(bytesOf(twoLists), "arm.c3t", {.limits = {.nodes = 3}}); }).what() ==
          containing("arm.c3t: line 2: bones of all index lists: 4 is over the limit of 3"));
}

TEST_CASE("c3t colours of three numbers are opaque, and a fourth bone weight counts") {
    const ModelData model = readC3t(R"({"version": "0.7", "meshes": [{"attributes": [
        {"size": 3, "type": "GL_FLOAT", "attribute": "VERTEX_ATTRIB_POSITION"},
        {"size": 3, "type": "GL_FLOAT", "attribute": "VERTEX_ATTRIB_COLOR"},
        {"size": 4, "type": "GL_FLOAT", "attribute": "VERTEX_ATTRIB_BLEND_WEIGHT"},
        {"size": 4, "type": "GL_FLOAT", "attribute": "VERTEX_ATTRIB_BLEND_INDEX"}],
        "vertices": [1, 2, 3, 0.5, 0, 0, 0.25, 0.25, 0.25, 0.25, 0, 0, 0, 0],
        "parts": [{"id": "part", "type": "TRIANGLES", "indices": [0, 0, 0]}]}]})");

    CHECK(model.meshes.at(0).vertices ==
          std::vector<float>{1, 2, 3, 0.5f, 0, 0, 1, 0.25f, 0.25f, 0.25f, 0.25f, 0, 0, 0, 0});
}

TEST_CASE("a c3t material that repeats its diffuse colour as its glow does not glow, unless it has a map for that") {
    const std::string text = replaced(armC3t(), R"("opacity")", R"("emissive": [1, 0.5, 0.25], "opacity")");

    CHECK(readC3t(text).materials.at(0).emissiveStrength == 0);
    CHECK(readC3t(replaced(text, "DIFFUSE", "EMISSIVE")).materials.at(0).emissiveStrength == 1);
}

TEST_CASE("morph weights of a missing clip are left out with a warning, and too few normals are refused") {
    const auto withMorphSection = [](const std::string& members) {
        return replaced(armC3t(), R"("animations")",
                        R"("morphs": {"version": 1, "targets": [{"name": "fat", "mesh": "arm", "weight": 0}], )" +
                            members + R"(}, "animations")");
    };
    const ModelData model = readC3t(withMorphSection(
        R"("tracks": [{"clip": "wave", "name": "fat", "mesh": "arm", "keytimes": [0], "weights": [1]}])"));

    CHECK(model.clips.at(0).morphTracks.empty());
    CHECK(textOf(model.warnings) == containing("line 15: the weights of 'fat' are left out: their clip 'wave' does"));
    CHECK(refusalOf(withMorphSection(
              R"("shapes": [{"mesh": 0, "target": 0, "vertices": [0], "positions": [1, 0, 0], "normals": [1]}])")) ==
          "arm.c3t: line 15: a morph shape of 1 vertices has 3 floats of positions and 1 of normals");
}

}  // namespace s3d::test
