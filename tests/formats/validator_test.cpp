#include "formats/model/validator.h"

#include "formats/model/garbled_names.h"
#include "formats/model/mirrors.h"
#include "support/checks.h"

namespace s3d::test {
namespace {

std::string refusalOfSquare(const std::function<void(ModelData&, NodePartData&)>& spoil) {
    ModelData model = square();
    spoil(model, model.nodes[0].parts[0]);
    return errorFrom([&] { detail::validateModel(model, {}); }).what();
}

}  // namespace

TEST_CASE("a node that refers to what the model lacks is refused by name") {
    const std::string node = "square: node 'square': ";

    CHECK(refusalOfSquare([](ModelData& model, auto&) { model.nodes[0].camera = 0; }) ==
          node + "it holds camera 0 of 0");
    CHECK(refusalOfSquare([](ModelData& model, auto&) { model.nodes[0].light = 2; }) == node + "it holds light 2 of 0");
    CHECK(refusalOfSquare([](auto&, NodePartData& part) { part.mesh = 1; }) ==
          node + "it draws part 0 of mesh 1, which does not exist");
    CHECK(refusalOfSquare([](auto&, NodePartData& part) { part.part = 1; }) ==
          node + "it draws part 1 of mesh 0, which does not exist");
    CHECK(refusalOfSquare([](auto&, NodePartData& part) { part.skinSpace = 1; }) ==
          node + "its skin space is node 1 of 1");
    CHECK(refusalOfSquare([](auto&, NodePartData& part) { part.bones = {{.node = 1}}; }) ==
          node + "a bone is node 1 of 1");
    for (const VariantMaterial mapping : {VariantMaterial{.variant = 1}, VariantMaterial{.material = 1}}) {
        CHECK(refusalOfSquare([mapping](ModelData& model, NodePartData& part) {
                  model.materialVariants = {"plain"};
                  part.variantMaterials = {mapping};
              }) == containing(node + "it uses material " + std::to_string(mapping.material) + " in variant"));
    }
}

TEST_CASE("a mesh with an attribute twice is refused") {
    CHECK(refusalOfSquare([](ModelData& model, auto&) { model.meshes[0].attributes.push_back(Attribute::Position); }) ==
          "square: mesh 0: it has an attribute twice");
}

TEST_CASE("a material's number or UV set that is out of range is repaired with a warning") {
    ModelData model = square();
    model.materials[0].physical = {.roughness = 3};
    model.materials[0].textures = {{.file = "a.png", .uvSet = 4}};

    detail::validateModel(model, {});

    CHECK(model.materials[0].physical == PhysicalProperties{.roughness = 1});
    CHECK(model.materials[0].textures[0].uvSet == 0);
    CHECK(textOf(model.warnings) == containing("square: material 'paint': its roughnessFactor is out of range"));
    CHECK(textOf(model.warnings) == containing("the texture 'a.png' uses UV set 4, but only 4 are kept"));
}

TEST_CASE("a name in GBK that was read as Latin-1 is found wherever the model has it") {
    const std::string garbled = "\u00D6\u00D0\u00CE\u00C4";
    for (ModelData model :
         {ModelData{.materials = {{.id = garbled}}}, ModelData{.materials = {{.textures = {{.file = garbled}}}}},
          ModelData{.clips = {{.name = garbled}}}, ModelData{.morphTargets = {{.name = garbled}}}}) {
        detail::warnOfGarbledNames(model);
        CHECK(textOf(model.warnings) == containing("names such as '" + garbled + "' seem to be in GBK"));
    }
}

TEST_CASE("a mesh that is drawn both mirrored and as it is gets a copy for the mirror") {
    ModelData model = creature({.bones = 1, .verticesPerBone = 8});
    const std::vector<float> vertices = model.meshes[0].vertices;
    model.nodes.push_back(model.nodes.back());
    model.nodes[2].parts[0].bones[0].inverseBind = detail::mirrorInX();

    detail::unmirrorSkins(model, detail::MirroredFront::Outside);

    CHECK(model.meshes.at(model.nodes[1].parts[0].mesh).vertices == vertices);
    CHECK(model.meshes.at(model.nodes[2].parts[0].mesh).vertices[0] == -vertices[0]);
    CHECK(model.nodes[2].parts[0].bones[0].inverseBind == glm::mat4(1));
}

}  // namespace s3d::test
