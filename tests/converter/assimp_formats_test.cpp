#include <fmt/format.h>

#include "formats/model/vertex_view.h"
#include "support/arm_files.h"
#include "support/workshop.h"

// COLLADA, PLY and STL, which Assimp reads once we have mended them.
namespace s3d::test {
namespace {

std::string colladaSource(std::string_view id, int count, std::string_view numbers, std::string_view letters) {
    std::string params;
    for (const char letter : letters) params += fmt::format(R"(<param name="{}" type="float"/>)", letter);
    return fmt::format(R"(<source id="{0}"><float_array id="{0}s" count="{1}">{2}</float_array><technique_common>
        <accessor source="#{0}s" count="{3}" stride="{4}">{5}</accessor></technique_common></source>)",
                       id, count * std::ssize(letters), numbers, count, letters.size(), params);
}

/// A triangle whose texture is bound to the second of two UV sets, and which slides along X for three seconds.
std::string colladaTriangle() {
    return R"(<COLLADA version="1.4.1"><library_images><image id="skin"><init_from>skin.png</init_from></image>
        </library_images><library_effects><effect id="look"><profile_COMMON><technique sid="t"><lambert>
        <emission><color> 0 1 0 1</color></emission><diffuse><texture texture="skin" texcoord="DETAIL"/></diffuse>
        </lambert></technique></profile_COMMON></effect></library_effects>
        <library_materials><material id="paint"><instance_effect url="#look"/></material></library_materials>
        <library_geometries><geometry id="shape"><mesh>)" +
           colladaSource("point", 3, "0 0 0 1 0 0 0 1 0", "XYZ") + colladaSource("first", 3, "0 0 0 0 0 0", "ST") +
           colladaSource("second", 3, "1 1 1 1 1 1", "ST") + R"(
        <vertices id="corners"><input semantic="POSITION" source="#point"/></vertices>
        <polygons material="slot" count="1"><input semantic="VERTEX" source="#corners" offset="0"/>
        <input semantic="TEXCOORD" source="#first" offset="0" set="0"/>
        <input semantic="TEXCOORD" source="#second" offset="0" set="1"/><p>0 1 2</p></polygons>
        </mesh></geometry></library_geometries><library_animations><animation id="slide">)" +
           colladaSource("time", 2, "0 3", "T") + colladaSource("x", 2, "0 6", "X") + R"(
        <source id="kinds"><Name_array id="kind" count="2">LINEAR LINEAR</Name_array></source>
        <sampler id="keys"><input semantic="INPUT" source="#time"/><input semantic="OUTPUT" source="#x"/>
        <input semantic="INTERPOLATION" source="#kinds"/></sampler>
        <channel source="#keys" target="panel/place.X"/></animation></library_animations><library_animation_clips>
        <animation_clip id="a" name="start" start="0" end="1"><instance_animation url="#slide"/></animation_clip>
        <animation_clip id="b" name="go_on" start="1" end="3"><instance_animation url="#slide"/></animation_clip>
        </library_animation_clips><library_visual_scenes><visual_scene id="scene"><node id="panel">
        <translate sid="place">0 0 0</translate><instance_geometry url="#shape"><bind_material><technique_common>
        <instance_material symbol="slot" target="#paint">
        <bind_vertex_input semantic="DETAIL" input_semantic="TEXCOORD" input_set="1"/></instance_material>
        </technique_common></bind_material></instance_geometry></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#scene"/></scene></COLLADA>)";
}

}  // namespace

TEST_CASE_METHOD(Workshop, "COLLADA keeps its clips' ranges, its bound UV set, and a number after a blank") {
    const ModelData model = importModel(scratch.write("a.dae", colladaTriangle()));

    REQUIRE(clipNames(model) == std::vector<std::string>{"start", "go_on"});
    CHECK(model.clips[1].duration == 2);
    CHECK(positionOf(model, "panel", 0.5, 1) == near({3, 0, 0}));
    CHECK(detail::VertexView<glm::vec2>(model.meshes.at(0), Attribute::TexCoord0)[0] == glm::vec2(1, 0));
    CHECK(model.materials.at(0).emissive == glm::vec3(0, 1, 0));
    CHECK(textOf(model.warnings).empty());
}

TEST_CASE_METHOD(Workshop, "COLLADA's curves and holes are named in warnings") {
    const std::string text = replaced(replaced(colladaTriangle(), "LINEAR ", "BEZIER "), "<p>0 1 2</p>",
                                      "<ph><p>0 1 2</p><h>0 1 2</h></ph>");

    const ModelData model = importModel(scratch.write("a.dae", text));

    CHECK(drawnBox(model).size() == near({1, 1, 0}));
    CHECK(textOf(model.warnings) == containing("BEZIER"));
    CHECK(textOf(model.warnings) == containing("holes"));
}

TEST_CASE_METHOD(Workshop, "a PLY file survives a comment within an element, and what it loses is named") {
    const ModelData model = importModel(scratch.write(
        "a.ply",
        "ply\nformat ascii 1.0\nelement vertex 3\ncomment corners\nproperty float x\nproperty float y\n"
        "property float z\nelement face 1\nproperty list uchar int vertex_indices\nproperty uchar red\nend_header\n"
        "0 0 0\n2 0 0\n0 1 0\n3 0 1 2 255\n"));

    CHECK(drawnBox(model).size() == near({2, 1, 0}));
    CHECK(textOf(model.warnings) == containing("the colours of its faces are left out"));
}

TEST_CASE_METHOD(Workshop, "an STL file gets warnings for its facets' colours, and for having no area") {
    using namespace std::string_literals;
    std::string file = "COLOR=\0\0\xFF\xFF"s;
    file.resize(80);
    file += "\1\0\0\0"s + std::string(48, '\0') + "\x1F\0"s;

    const std::string warnings = textOf(importModel(scratch.write("a.stl", file)).warnings);

    CHECK(warnings == containing("the colours of its facets are left out"));
    CHECK(warnings == containing("no area"));
}

}  // namespace s3d::test
