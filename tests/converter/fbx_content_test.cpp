#include <fmt/format.h>

#include "formats/model/vertex_view.h"
#include "fuzz/samples.h"
#include "support/arm_files.h"
#include "support/fbx_files.h"
#include "support/workshop.h"

// What an FBX file holds beside nodes and curves, and the files of version 6.1.
namespace s3d::test {
namespace {

struct FbxContent : Workshop {
    std::string save() { return scratch.write("scene.fbx", fbx.text()); }
    ModelData read() { return importModel(save()); }

    int addMesh(std::string_view name, const std::string& properties = "", int parent = 0) {
        const int node = fbx.addNode(name, parent, properties, "Mesh");
        geometry = fbx.addTriangle(node);
        return node;
    }

    int addPaint(int node, const std::string& properties) {
        const int material = fbx.addObject("Material", "paint", "", "Properties70: {\n" + properties + "}\n");
        fbx.connect(material, node);
        return material;
    }

    int addTexture(int material, std::string_view slot, std::string_view path, const std::string& properties = "") {
        const int texture = fbx.addObject("Texture", "map", "",
                                          fmt::format("FileName: \"{}\"\nProperties70: {{\n{}}}\n", path, properties));
        fbx.connect(texture, material, slot);
        return texture;
    }

    FbxFile fbx;
    int geometry = 0;
};

std::size_t countParts(const ModelData& model) {
    std::size_t parts = 0;
    for (const NodeData& node : model.nodes) parts += node.parts.size();
    return parts;
}

}  // namespace

TEST_CASE_METHOD(FbxContent, "FBX 6.1 is read with its skin, take, shape and materials, as text and as binary") {
    const std::string path = scratch.write("old.fbx", GENERATE(fbx6Scene(), fuzz::toBinaryFbx(fbx6Scene())));

    const ModelData model = importModel(path);

    CHECK(model.version == "6.1");
    CHECK(textOf(model.warnings).empty());
    REQUIRE(model.materials.size() == 2);
    CHECK(model.materials[0].textures.at(0).file == "cloth.png");
    CHECK(model.materials[0].textures.at(0).uvScale == glm::vec2(2, 1));
    CHECK(model.materials[1].diffuse == glm::vec3(0, 0, 1));
    CHECK(model.materials[1].textures.empty());
    CHECK(drawnBox(model).max == near({1, 1, 0}));
    // A third of the way, an ease in and out is at 7/27.
    CHECK(drawnBox(model, 1.0 / 3).max == near({1, 1 + 14.0f / 27, 0}, 0.005f));
    CHECK(drawnBox(model, 1).min == near({-1, 0, 0}));
}

TEST_CASE_METHOD(FbxContent, "FBX 6.1 may give two nodes one name") {
    const std::string twin =
        R"(Model: "Model::pole", "Null" { Properties60: { Property: "Lcl Translation", "", "",5,0,0 } }
        GlobalSettings:)";
    const std::string text =
        replaced(replaced(fbx6Scene(), "GlobalSettings:", twin), R"(Connect: "OO", "Material::red)",
                 "Connect: \"OO\", \"Model::pole\", \"Model::Scene\"\nConnect: \"OO\", \"Material::red");
    CHECK(positionOf(importModel(scratch.write("a.fbx", text)), "pole_2") == near({5, 0, 0}));
}

TEST_CASE_METHOD(FbxContent,
                 "decimal commas in FBX 6.1 are read where the digits tell, and refused where they do not") {
    const std::string text = replaced(fbx6Scene(), "0,1,0 }", "0,1,2500001,0 }");
    const ModelData model =
        importModel(scratch.write("a.fbx", replaced(text, "Vertices: 0,0,0", "Vertices: -0,05,0,0")));
    CHECK(positionOf(model, "pole") == near({0, 1.25f, 0}));
    CHECK(drawnBox(model).min == near({-0.05f, 0, 0}));
    CHECK(textOf(model.warnings) == containing("decimal commas"));

    const std::string path = scratch.write("b.fbx", replaced(fbx6Scene(), "0,1,0 }", "1,2,3,4 }"));
    CHECK(errorFrom([&] { (void)importModel(path); }).what() == containing("line 5: its numbers have decimal commas"));
}

TEST_CASE_METHOD(FbxContent, "a take that starts late is moved to 0 with a word, or stays where it is") {
    const std::string path = scratch.write("old.fbx", fbx6Scene());
    CHECK(convert(path).clips.at(0).duration == 1);
    CHECK(messages == containing("Moved 'wave' from frame 30 to 0"));

    options.keepStart = true;
    const ModelData kept = convert(path);

    CHECK(kept.clips.at(0).duration == 2);
    CHECK(positionOf(kept, "pole", 0.5) == near({0, 1, 0}));
    CHECK(positionOf(kept, "pole", 1.5) == near({0, 2, 0}));
    CHECK(messages.find("Moved 'wave'") == std::string::npos);
}

TEST_CASE_METHOD(FbxContent, "a hidden FBX mesh starts hidden, and in c3b stays with a warning unless it is dropped") {
    addMesh("wall");
    addMesh("collider", FbxFile::number("Visibility", 0));
    CHECK(read().nodes.at(0).visible);
    CHECK_FALSE(read().nodes.at(1).visible);

    CHECK(countParts(convert(save())) == 2);
    CHECK(messages == containing("always shows 'collider'; give --drop-hidden"));
    options.dropHidden = true;
    CHECK(countParts(convert(save())) == 1);
}

TEST_CASE_METHOD(FbxContent, "keyed FBX visibility hides a mesh for its time") {
    const int lamp = addMesh("lamp");
    fbx.addCurve(fbx.addTake("blink", 0, 30), lamp, "Visibility", 0, {{0, 1, FbxKey::Hold}, {15, 0, FbxKey::Hold}});
    for (const ModelData& model : {read(), convert(save(), "out.glb")}) {
        CHECK(drawnBox(model, 0.4).size() == near({1, 1, 0}));
        CHECK(drawnBox(model, 0.6).size() == near({0, 0, 0}));
    }

    CHECK(drawnBox(convert(save()), 0.6).size() == near({1, 1, 0}));
    CHECK(messages == containing("always shows 'lamp'"));
    options.dropHidden = true;
    CHECK(drawnBox(convert(save()), 0.6).size() == near({0, 0, 0}));
}

TEST_CASE_METHOD(FbxContent, "keyed FBX visibility hides a skinned mesh, and not another on the same bones") {
    const int hip = fbx.addNode("hip", 0, "", "LimbNode");
    const int knee = fbx.addNode("knee", hip, FbxFile::vector("Lcl Translation", {0, 1, 0}), "LimbNode");
    const int cape = addMesh("cape");
    fbx.addSkin(geometry, {{{hip, {}}, {hip, {}}, {knee, {0, 1, 0}}}});
    addMesh("body");
    fbx.addSkin(geometry, {{{hip, {}}, {hip, {}}, {hip, {}}}});
    const int take = fbx.addTake("vanish", 0, 30);
    fbx.addCurve(take, knee, "Lcl Translation", 'Y', {{0, 1}, {30, 6}});
    fbx.addCurve(take, cape, "Visibility", 0, {{0, 1, FbxKey::Hold}, {15, 0, FbxKey::Hold}});

    CHECK(drawnBox(convert(save()), 0.6).max == near({1, 4, 0}));
    CHECK(messages == containing("always shows 'cape'"));

    options.dropHidden = true;
    options.keyError = GENERATE(0.0f, 0.001f);
    const auto check = [](const ModelData& model, Placement placement) {
        CHECK(drawnBox(model, 0.4, placement).max == near({1, 3, 0}));
        CHECK(drawnBox(model, 0.6, placement).max == near({1, 1, 0}));
    };
    check(read(), Placement::Modelled);
    check(convert(save(), "out.glb"), Placement::Modelled);
    check(convert(save()), Placement::Modelled);
    check(convert(save()), Placement::Cocos);
}

TEST_CASE_METHOD(FbxContent, "of FBX levels of detail the finest is kept, and vertex caches get a warning") {
    const int group = fbx.addNode("tree", 0, "", "LodGroup");
    addMesh("fine", "", group);
    fbx.connect(fbx.addObject("Deformer", "", "VertexCacheDeformer", ""), geometry);
    addMesh("coarse", "", group);

    const ModelData model = read();

    CHECK(model.nodes.at(1).parts.size() == 1);
    CHECK(countParts(model) == 1);
    CHECK(textOf(model.warnings) == containing("'tree' has 2 levels of detail"));
    CHECK(textOf(model.warnings) == containing("the vertex cache of 'fine' is left out"));
}

TEST_CASE_METHOD(FbxContent, "an FBX material keeps its transparency factor, its clamp and its physical inputs") {
    const int glass = addPaint(addMesh("pane"), "P: \"TransparencyFactor\", \"Number\", \"\", \"A\",0.75\n");
    addTexture(glass, "DiffuseColor", "a.png", FbxFile::number("WrapModeV", 1));
    const int metal =
        addPaint(addMesh("frame"), FbxFile::vector("Maya|baseColor", {1, 0, 0}) + FbxFile::number("Maya|metalness", 1));
    addTexture(metal, "Maya|specularRoughness", "rough.png");
    addTexture(metal, "Maya|subsurface", "skin.png");

    const ModelData model = read();

    CHECK(model.materials.at(0).opacity == 0.25f);
    CHECK(model.materials[0].textures.at(0).wrapU == Wrap::Repeat);
    CHECK(model.materials[0].textures.at(0).wrapV == Wrap::Clamp);
    CHECK(model.materials.at(1).diffuse == near({1, 0, 0}));
    CHECK(model.materials[1].physical.value_or(PhysicalProperties{.metallic = 0}).metallic == 1);
    CHECK(model.materials[1].textures.at(0).usage == TextureUsage::Roughness);
    CHECK(textOf(model.warnings) == containing("textures that are left out, on 'subsurface'"));
}

TEST_CASE_METHOD(FbxContent, "the physical materials of Maya and 3ds Max fill one description") {
    // The prefix, and what the material calls its colour, its metalness and its roughness map.
    const auto [prefix, color, metal, map] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"Maya|", "base_color", "metallic", "TEX_roughness_map"},
        {"Maya|", "baseColor", "baseMetalness", "specularRoughness"},
        {"3dsMax|Parameters|", "base_color", "metalness", "roughness_map"},
        {"3dsMax|Parameters|", "base_color", "base_metalness", "specular_roughness_map"},
        {"3dsMax|main|", "basecolor", "metalness", "roughness_map"},
    }));
    CAPTURE(prefix, metal);
    const std::string properties = FbxFile::vector(prefix + color, {0.2f, 0, 1}) + FbxFile::number(prefix + metal, 1);
    addTexture(addPaint(addMesh("frame"), properties), prefix + map, "rough.png");

    const MaterialData material = read().materials.at(0);

    CHECK(material.diffuse == near({0.4845f, 0, 1}));
    CHECK(material.physical.value_or(PhysicalProperties{.metallic = 0}).metallic == 1);
    CHECK(material.texture(TextureUsage::Roughness) != nullptr);
}

TEST_CASE_METHOD(FbxContent, "two embedded FBX textures of one name stay apart") {
    for (const auto& [path, content] : {std::pair("wall/base.png", "QQ=="), std::pair("roof/base.png", "Qg==")}) {
        const int texture = addTexture(addPaint(addMesh("part"), ""), "DiffuseColor", path);
        fbx.connect(
            fbx.addObject("Video", "", "Clip", fmt::format("Filename: \"{}\"\nContent: , \"{}\"\n", path, content)),
            texture);
    }

    const ModelData model = read();

    CHECK(*model.materials.at(0).textures.at(0).embedded == std::vector{std::byte{'A'}});
    CHECK(*model.materials.at(1).textures.at(0).embedded == std::vector{std::byte{'B'}});
}

TEST_CASE_METHOD(FbxContent, "an FBX layer may be indexed by vertex, and a mesh of 7.1 holds its own shapes") {
    addMesh("face");
    const std::string text = replaced(fbx.text(), "LayerElementMaterial: 0", R"(
        LayerElementUV: 0 { MappingInformationType: "ByVertice" ReferenceInformationType: "IndexToDirect"
            UV: *4 { a: 0,0, ; a comment
 1,0 } UVIndex: *3 { a: 1,1,0 } }
        Shape: "smile" { Indexes: *1 { a: 2 } Vertices: *3 { a: 0,0,4 } }
        LayerElementMaterial: 0)");

    const ModelData model = importModel(scratch.write("a.fbx", replaced(text, "7400", "7100")));

    const detail::VertexView<glm::vec2> uvs(model.meshes.at(0), Attribute::TexCoord0);
    CHECK(std::vector{uvs[0].x, uvs[1].x, uvs[2].x} == std::vector<float>{1, 1, 0});
    CHECK(model.morphTargets.at(0).name == "smile");
    CHECK(model.meshes[0].morphOffsets.at(0).position == glm::vec3(0, 0, 4));
}

TEST_CASE_METHOD(FbxContent, "beyond its last shape, an FBX channel goes on as it arrived there") {
    addMesh("face");
    fbx.addBlendShape(geometry, "grin", 150, 1, {{50, {0, 0, 3}}, {100, {0, 0, 4}}});

    CHECK(drawnBox(read()).max == near({1, 1, 5}));
}

TEST_CASE_METHOD(FbxContent, "a curve without keys, sound and an odd end of file do not stop an FBX import") {
    const int box = addMesh("box");
    const int layer = fbx.addTake("take", 0, 30);
    fbx.addCurve(layer, box, "Lcl Translation", 'X', {{0, 0}, {30, 4}});
    fbx.addCurve(layer, box, "Lcl Scaling", 'Y', {});
    fbx.connect(fbx.addObject("Audio", "steps", "Clip", "Content: , \"AAAA\"\n"), layer);
    const std::string file = GENERATE(false, true) ? fuzz::toBinaryFbx(fbx.text()) : fbx.text() + "; no line end";

    CHECK(drawnBox(importModel(scratch.write("a.fbx", file)), 0.5).max == near({3, 1, 0}));
}

}  // namespace s3d::test
