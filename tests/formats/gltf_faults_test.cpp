#include "gltf_checks.h"
#include "support/arm_files.h"

namespace s3d::test {

TEST_CASE("a glTF file of another version is refused with that version") {
    checkGlbRefusal(R"({"asset":{"version":"2.1","minVersion":"2.1"}})", R"({"version")", "glTF '2.1' is not read");
    checkGlbRefusal(GlbBuilder().file(R"("nodes":[])").replace(4, 1, "\1"), "\1", "GLB 1 is not read");
}

TEST_CASE("a glTF accessor that cannot be read is refused where it stands") {
    const auto positions = [](std::string_view accessor) {
        return GlbBuilder().view<float>({0, 0, 0}, R"(,"byteStride":12)").accessor(accessor).fileWith(plainPrimitive);
    };
    const std::string whole = positions(R"("bufferView":0,"componentType":5126,"type":"VEC3","count":1)");

    checkGlbRefusal(replaced(whole, "5126", "5124"), "5124", "5124 is not a component type");
    checkGlbRefusal(replaced(whole, "VEC3", "VEC2"), "0}", "its accessor has 2 components an element, not 3");
    checkGlbRefusal(replaced(whole, R"("byteStride":12)", R"("byteStride": 8)"), R"({"bufferView":0)",
                    "elements of 12 bytes cannot be 8 bytes apart");
    checkGlbRefusal(positions(R"("byteOffset":4,"bufferView":0,"componentType":5126,"type":"VEC3","count":1)"),
                    R"({"byteOffset":4)", "1 elements from byte 4 do not lie in a buffer view of 12 bytes");
}

TEST_CASE("glTF indices must be unsigned integers") {
    const auto check = [](const auto& indices, const std::string& type) {
        checkGlbRefusal(
            GlbBuilder::withTriangle().add(1, indices).fileWith(R"("indices":1,"attributes":{"POSITION":0})"),
            R"(1,"attributes")", "indices cannot have the component type " + type);
    };

    check(std::vector<std::int8_t>{0, 1, 2}, "5120");
    check(std::vector<std::int16_t>{0, 1, 2}, "5122");
    check(std::vector<float>{0, 1, 2}, "5126");
}

TEST_CASE("a glTF buffer or image without data is refused") {
    // The edits keep the length of the JSON chunk.
    std::string second = GlbBuilder::withTriangle().fileWith(plainPrimitive);
    second = replaced(second, R"(,"copyright":"Us"},"buffers":[{}])", R"(},"buffers":[{},{"name":"other"}])");
    second = replaced(second, R"("buffer":0)", R"("buffer":1)");

    checkGlbRefusal(second, R"({"name":"other"})", "buffer 1 has no uri and no GLB chunk");
    checkGlbRefusal(GlbBuilder::withTriangle().fileWith(R"("attributes":{"POSITION":0},"material":0)", "",
                                                        R"(,"images":[{"uri":"data:;base64"}],"textures":[{"source":0}],
        "materials":[{"emissiveTexture":{"index":0}}])"),
                    R"("data:)", "a data URI must be in base 64");
}

TEST_CASE("a glTF primitive that contradicts itself is refused") {
    const GlbBuilder glb = GlbBuilder::withTriangle().add(4, std::vector<std::uint8_t>(12));

    checkGlbRefusal(glb.fileWith(R"("mode":7,"attributes":{"POSITION":0})"), R"({"mode":7)", "7 is not a mode");
    checkGlbRefusal(glb.fileWith(R"("attributes":{"JOINTS_0":1,"POSITION":0})"), R"({"JOINTS_0")",
                    "JOINTS_0 comes without WEIGHTS_0");
}

TEST_CASE("a glTF scene that contradicts itself is refused") {
    const GlbBuilder glb = GlbBuilder::withTriangle().add(16, std::vector<float>(16)).add<float>(3, {1, 1, 1});

    checkGlbRefusal(glb.file(R"("nodes":[{"children":[2]},{"name":"b","children":[2]},{}])"), R"({"name":"b")",
                    "node 2 has two parents");
    checkGlbRefusal(
        glb.fileWith(plainPrimitive, R"(,"skin":0)", R"(,"skins":[{"inverseBindMatrices":1,"joints":[0,0]}])"),
        R"(1,"joints")", "1 matrices are too few for 2 joints");
    checkGlbRefusal(
        glb.fileWith(plainPrimitive,
                     R"(,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0,"SCALE":2}}})"),
        "2}", "it has 1 elements, and another attribute 3");
    checkGlbRefusal(glb.file(R"("extensions":{"KHR_lights_punctual":{"lights":[{"type":"area"}]}})"),
                    R"({"type":"area")", "'area' is no type of light");
}

TEST_CASE("a glTF sampler whose keys make no curve is refused") {
    const auto animated = [](std::string_view sampler) {
        return GlbBuilder::withTriangle()
            .add<float>(1, {0, 1, 2})
            .add<float>(1, {0})
            .add<float>(1, {})
            .file(fmt::format(R"("nodes":[{{}}],"animations":[{{"samplers":[{{"output":0,{}}}],
                "channels":[{{"sampler":0,"target":{{"node":0,"path":"scale"}}}}]}}])",
                              sampler));
    };

    checkGlbRefusal(animated(R"("input":3)"), R"({"output")", "a sampler has no keys");
    checkGlbRefusal(animated(R"("input":2)"), R"({"output")", "a sampler has 1 times and 3 values");
    checkGlbRefusal(animated(R"("input":1,"interpolation":"SMOOTH")"), R"({"output")",
                    "'SMOOTH' is not an interpolation");
}

TEST_CASE("a glTF file over a limit is refused at the record that exceeds it") {
    const GlbBuilder glb = GlbBuilder::withTriangle();

    checkGlbRefusal(glb.fileWith(plainPrimitive), R"({"POSITION")", "vertices: 3 is over", {.vertices = 2});
    checkGlbRefusal(glb.fileWith(R"("attributes":{"POSITION":0},"targets":[{},{},{}])"), R"({"primitives")",
                    "morph targets: 3 is over", {.nodes = 2});
    checkGlbRefusal(
        glb.fileWith(plainPrimitive, R"(,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":0}}})"), "0}}}",
        "instances: 3 is over", {.nodes = 2});
    // Two joints outside the scene, each the other's parent.
    checkGlbRefusal(glb.file(R"("scenes":[{"nodes":[0]}],"skins":[{"joints":[1]}],
                        "nodes":[{"skin":0},{"children":[2]},{"children":[1]}])"),
                    R"({"children")", "depth of the node tree: 21 is over", {.depth = 20});
}

TEST_CASE("what a glTF mesh has that cannot be drawn is named in a warning") {
    const ModelData model = readGlb(GlbBuilder::withTriangle().add<float>(3, {}).file(R"("nodes":[{"mesh":0}],
        "meshes":[{"name":"hull","primitives":[{"mode":0,"attributes":{"POSITION":0}},{"attributes":{"POSITION":1}},
        {"attributes":{"POSITION":0},"targets":[{"TANGENT":0}]}]}])"));

    CHECK(model.nodes.at(0).parts.size() == 1);
    CHECK(textOf(model.warnings) == containing("the points of 'hull' are left out"));
    CHECK(textOf(model.warnings) == containing("primitives without positions of 'hull' are left out"));
    CHECK(textOf(model.warnings) == containing("morph targets do not change the attribute 'TANGENT'"));
}

TEST_CASE("an unknown alpha mode or wrap of a glTF material gets the default, with a warning") {
    const ModelData model =
        readGlb(GlbBuilder::withTriangle().fileWith(R"("attributes":{"POSITION":0},"material":0)", "",
                                                    R"(,"images":[{"uri":"data:;base64,AAAA"}],"samplers":[{"wrapS":7}],
        "textures":[{"source":0,"sampler":0}],"materials":[{"alphaMode":"ADD","emissiveTexture":{"index":0}}])"));

    const MaterialData& material = model.materials.at(0);
    CHECK((!material.blended && material.textures.at(0).wrapU == Wrap::Repeat));
    CHECK(material.textures[0].file == "in_0");
    CHECK(textOf(model.warnings) == containing("the alpha mode 'ADD' is read as OPAQUE"));
    CHECK(textOf(model.warnings) == containing("a sampler's wrapS cannot be 7"));
}

}  // namespace s3d::test
