#include "gltf_checks.h"

namespace s3d::test {

TEST_CASE("glTF indices may be strided, sparse, or sparse over nothing") {
    const auto indicesOf = [](std::string_view members) {
        return readGlb(GlbBuilder::withTriangle()
                           .view<std::uint8_t>({2, 9, 0, 9, 1, 9}, R"(,"byteStride":2)")
                           .view<std::uint8_t>({1, 2})
                           .accessor(fmt::format(R"("componentType":5121,"type":"SCALAR","count":3,{})", members))
                           .fileWith(R"("attributes":{"POSITION":0},"indices":1)"))
            .meshes.at(0)
            .parts.at(0)
            .indices;
    };

    CHECK(indicesOf(R"("bufferView":1)") == std::vector<std::uint32_t>{2, 0, 1});
    CHECK(indicesOf(
              R"("sparse":{"count":2,"indices":{"bufferView":2,"componentType":5121},"values":{"bufferView":2}})") ==
          std::vector<std::uint32_t>{0, 1, 2});
}

TEST_CASE("the degenerate triangles that join glTF strips are dropped") {
    const ModelData model = readGlb(GlbBuilder::withTriangle()
                                        .add<std::uint8_t>(1, {0, 1, 2, 2, 1, 1, 2, 1})
                                        .fileWith(R"("attributes":{"POSITION":0},"indices":1,"mode":5)"));

    CHECK(model.meshes.at(0).parts.at(0).indices == std::vector<std::uint32_t>{0, 1, 2});
}

TEST_CASE("glTF nodes that have one mesh and one skin share its vertices, and bring in joints from outside the scene") {
    const ModelData model = readGlb(GlbBuilder::withTriangle()
                                        .add(4, std::vector<std::uint8_t>(12))
                                        .add<float>(4, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
                                        .file(R"("scenes":[{"nodes":[0,1]}],"skins":[{"joints":[3]},{"joints":[4]}],
        "nodes":[{"mesh":0,"skin":0},
        {"mesh":0,"skin":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}},
        {"name":"hips","mesh":0,"children":[3]},{"name":"knee"},{"name":"unused"}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2}}]}])"));

    REQUIRE((model.nodes.size() == 4 && model.meshes.size() == 1 && model.meshes[0].parts.size() == 1));
    const NodeData& knee = model.nodes.at(model.nodes[1].parts.at(0).bones.at(0).node);
    CHECK((knee.name == "knee" && knee.bone));
    CHECK((model.nodes.at(knee.parent).name == "hips" && model.nodes[knee.parent].parts.empty()));
    CHECK(textOf(model.warnings) == containing("a skinned mesh is drawn once, and not at each of its instances"));
}

TEST_CASE("glTF instances are scaled, and an attribute of an application's own is named in a warning") {
    const ModelData model =
        readGlb(GlbBuilder::withTriangle()
                    .add<float>(3, {2, 3, 4})
                    .fileWith(plainPrimitive,
                              R"(,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":1,"_TINT":1}}})"));

    CHECK(model.nodes.at(1).transform * glm::vec4(1) == glm::vec4(2, 3, 4, 1));
    CHECK(textOf(model.warnings) == containing("the instance attribute '_TINT' is left out"));
}

TEST_CASE("a glTF channel that moves nothing in the scene still counts for the clip's length") {
    const ModelData model = readGlb(GlbBuilder::withTriangle()
                                        .add<float>(1, {0, 1, 5})
                                        .file(
                                            R"("scenes":[{"nodes":[0]}],"nodes":[{},{}],
        "animations":[{"samplers":[{"input":1,"output":0}],"channels":[
        {"sampler":0,"target":{"node":1,"path":"scale"}},{"sampler":0,"target":{"node":0,"path":"weights"}}]}])"));

    CHECK(model.clips.at(0).duration == 5);
    CHECK((model.clips[0].tracks.empty() && model.clips[0].morphTracks.empty()));
}

TEST_CASE("glTF morph targets are numbered if the mesh's extras hold no names for them") {
    const std::string extras = GENERATE("null", "true", R"({"targetNames":"puff"})", R"({"targetNames":[{}]})");
    const ModelData model = readGlb(GlbBuilder::withTriangle().file(
        R"("nodes":[{"mesh":0}],"meshes":[{"extras":)" + extras +
        R"(,"primitives":[{"attributes":{"POSITION":0},"targets":[{"POSITION":0}]}]}])"));

    CHECK(model.morphTargets.at(0).name == "target_0");
}

TEST_CASE("a glTF file in UTF-16 is refused with a line, since its offsets are not those of its text") {
    const std::u16string text = u"\uFEFF{\"asset\":{\"version\":\"3.0\"}}";

    CHECK(errorFrom([&] { (void)readModel(std::as_bytes(std::span(text)), "in.gltf"); }).what() ==
          containing("in.gltf: line 1: glTF '3.0' is not read"));
}

}  // namespace s3d::test
