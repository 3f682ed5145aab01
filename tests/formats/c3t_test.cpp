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

}  // namespace s3d::test
