#include <fmt/format.h>

#include "formats/model/vertex_view.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

/// Rows of 256 vertices, of which the last may be short.
std::string gridObj(int vertices) {
    constexpr int width = 256;
    std::string text = "vn 0 0 1\n";
    for (int i = 0; i < vertices; ++i) text += fmt::format("v {} {} 0\n", i % width, i / width);
    for (int i = width; i < vertices; ++i) {
        const int here = i + 1;
        if (i % width + 1 < width) text += fmt::format("f {}//1 {}//1 {}//1\n", here - width, here - width + 1, here);
        if (i % width > 0) text += fmt::format("f {}//1 {}//1 {}//1\n", here - width, here, here - 1);
    }
    return text;
}

/// Equal for equal triangles in any order, as long as their corners are whole numbers.
glm::dvec3 fingerprint(const ModelData& model) {
    Sprite3D sprite(Model::create(model));
    glm::dvec3 sum(0);
    for (std::size_t mesh = 0; mesh < sprite.meshCount(); ++mesh) {
        const std::vector corners = sprite.mesh(mesh).triangles();
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const glm::dvec3 middle(corners[i] + corners[i + 1] + corners[i + 2]);
            sum += glm::dvec3(1, middle.x * middle.y,
                              glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]).z);
        }
    }
    return sum;
}

template <typename Vector = glm::vec3>
Vector attributeAtOrigin(const ModelData& model, Attribute attribute) {
    const MeshData& mesh = model.meshes.at(0);
    REQUIRE(mesh.offsetOf(attribute));
    std::size_t vertex = 0;
    while (detail::VertexView<glm::vec3>(mesh, Attribute::Position)[vertex] != glm::vec3(0))
        REQUIRE(++vertex < mesh.vertexCount());
    return detail::VertexView<Vector>(mesh, attribute)[vertex];
}

constexpr std::string_view foldedObj =
    "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0.25\nvt 1 0.25\nvt 0 1\no wall\nf 1/1 2/2 3/3\n";

}  // namespace

TEST_CASE_METHOD(Workshop, "grids of 65,535 to 65,537 vertices keep every triangle") {
    const std::string input = scratch.write("grid.obj", gridObj(GENERATE(65'535, 65'536, 65'537)));
    const glm::dvec3 expected = fingerprint(readModel(input));

    for (const std::size_t most : {32'767U, 65'536U}) {
        options.cocos.mostVertices = most;
        const ModelData model = convert(input);
        CHECK(fingerprint(model) == expected);
        for (const MeshData& mesh : model.meshes) CHECK(mesh.vertexCount() <= most);
    }
    CHECK(fingerprint(convert(input, "out.glb")) == expected);
}

TEST_CASE_METHOD(Workshop, "a skin of 200 bones is split into parts that cocos2d-x can draw") {
    const ModelData original = creature({.bones = 200, .verticesPerBone = 6, .keysPerSecond = 5});
    options.cocos.mostBones = GENERATE(4U, 40U, 60U);

    const ModelData model = convert(store("in.c3t", original));

    for (const NodeData& node : model.nodes) {
        for (const NodePartData& part : node.parts) CHECK(part.bones.size() <= options.cocos.mostBones);
    }
    CHECK(poseDistance(original, model, 0.7, Placement::Cocos) < 2e-3f);
    CHECK(messages == containing("bones: 'body'"));
}

TEST_CASE_METHOD(Workshop, "a triangle with more bones than a part may have loses its lightest weights") {
    ModelData model = creature();
    model.meshes[0].parts[0].indices = {16, 16 * 6, 16 * 10};
    options.cocos.mostBones = 4;

    CHECK(convert(store("in.c3t", model)).meshes.at(0).vertexCount() == 3);
    CHECK(messages == containing("keep 1 of their weights"));
}

TEST_CASE_METHOD(Workshop, "meshes with equal attributes are merged, unless that is turned off") {
    const std::string input = scratch.write("in.obj", std::string(foldedObj) + "o floor\nf 1/1 4/2 2/3\n");
    CHECK(convert(input).meshes.size() == 1);

    options.cocos.mergeMeshes = false;
    CHECK(convert(input).meshes.size() == 2);
    options.droppedMeshes = {"floor", "roof"};
    CHECK(drawnBox(convert(input)).max == near({1, 1, 0}));
    CHECK(messages == containing("no mesh named 'roof'"));
}

TEST_CASE_METHOD(Workshop, "V is flipped, tangents are made and normals are averaged when asked for") {
    const std::string wall = scratch.write("wall.obj", foldedObj);
    CHECK(attributeAtOrigin<glm::vec2>(convert(wall), Attribute::TexCoord0) == glm::vec2(0, 0.75f));
    CHECK_FALSE(convert(wall).meshes.at(0).offsetOf(Attribute::Tangent));

    options.tangents = true;
    CHECK(attributeAtOrigin(convert(wall), Attribute::Tangent) == near({1, 0, 0}));
    CHECK(attributeAtOrigin(convert(wall), Attribute::Binormal) == near({0, 1, 0}));
    options.flipV = true;
    CHECK(attributeAtOrigin<glm::vec2>(convert(wall), Attribute::TexCoord0) == glm::vec2(0, 0.25f));
    CHECK(attributeAtOrigin(convert(wall), Attribute::Binormal) == near({0, -1, 0}));

    options = {.averageNormals = true};
    const ModelData corner = convert(scratch.write("corner.obj", std::string(foldedObj) + "f 1/1 4/2 2/3\n"));
    CHECK(attributeAtOrigin(corner, Attribute::Normal) == near(glm::normalize(glm::vec3(0, 1, 1))));
}

TEST_CASE_METHOD(Workshop, "scaling reaches vertices, bind poses and keys alike") {
    const std::string input = store("in.c3t", creature());
    options.scale = 10;

    const AABB scaled = drawnBox(convert(input), 0.7);

    CHECK(scaled.max == near(drawnBox(creature(), 0.7).max * 10.0f, 0.01f));
    options.metersPerUnit = 1;
    CHECK(errorFrom([&] { convert(input); }).cause() == containing("does not state its unit"));
}

TEST_CASE_METHOD(Workshop, "OBJ holds the rest pose, or that of a clip") {
    const std::string input = store("in.c3t", creature());
    CHECK(poseDistance(creature(), convert(input, "rest pose.obj")) < 1e-4f);

    options.poseClip = "sway";
    options.poseTime = 0.7;
    const ModelData posed = convert(input, "posed.obj");
    CHECK(drawnBox(posed).max == near(drawnBox(creature(), 0.7).max));
    CHECK(posed.materials.at(0).diffuse == creature().materials[0].diffuse);
}

TEST_CASE_METHOD(Workshop, "COLLADA is read through Assimp, upright and in its own unit") {
    const ModelData model = convert(scratch.write("in.dae", R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
  <source id="p"><float_array id="pa" count="9">0 0 0 100 0 0 0 0 200</float_array><technique_common>
    <accessor source="#pa" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
    <param name="Z" type="float"/></accessor></technique_common></source>
  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
  <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_animations><animation>
  <source id="t"><float_array id="ta" count="2">1 3</float_array><technique_common>
    <accessor source="#ta" count="2"><param name="TIME" type="float"/></accessor></technique_common></source>
  <source id="x"><float_array id="xa" count="2">0 50</float_array><technique_common>
    <accessor source="#xa" count="2"><param name="X" type="float"/></accessor></technique_common></source>
  <sampler id="s"><input semantic="INPUT" source="#t"/><input semantic="OUTPUT" source="#x"/></sampler>
  <channel source="#s" target="sail/move.X"/>
</animation></library_animations>
<library_visual_scenes><visual_scene id="scene"><node id="sail" name="main sail"><translate sid="move">0 0 0</translate>
  <instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene></COLLADA>)"));

    CHECK(drawnBox(model).max == near({100, 200, 0}));
    CHECK(model.clips.at(0).duration == 2);
    CHECK(positionOf(model, "main sail", 1) == near({25, 0, 0}, 0.01f));
}

}  // namespace s3d::test
