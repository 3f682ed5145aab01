#include <sprite3d/formats/read_model.h>

#include "formats/obj/obj_writer.h"
#include "support/checks.h"

namespace s3d::test {
namespace {

ModelData readWithLibrary(std::string_view library, const std::string& use = "mtllib my lib.mtl\nusemtl old oak\n") {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("art/shape.obj", use + "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    files->add("art/my lib.mtl", library);
    files->add("art/first.mtl", "newmtl one");
    files->add("art/more/second.mtl", "newmtl two\nmap_Kd two.png");
    return readModel("art/shape.obj", {.files = files});
}

MaterialData materialOf(const std::string& statements) {
    return readWithLibrary("newmtl old oak\n" + statements).materials.at(0);
}

}  // namespace

TEST_CASE("MTL colours and opacity are read") {
    const MaterialData material = materialOf("Kd 1 0.5 0\nKs 0.25\nKe 0 0 1\nNs 40\nd 0.75");

    CHECK(material.id == "old oak");
    CHECK(material.diffuse == glm::vec3(1, 0.5f, 0));
    CHECK(material.specular == glm::vec3(0.25f));
    CHECK(material.emissive == glm::vec3(0, 0, 1));
    CHECK(material.shininess == 40);
    CHECK(material.opacity == 0.75f);
    CHECK(materialOf("Tr 0.25").opacity == 0.75f);
    CHECK(materialOf("d 0.5\nTr 0.25").opacity == 0.5f);
}

TEST_CASE("an MTL map may have options, and spaces in its name") {
    const MaterialData material = materialOf("map_Kd -s 2 4 1 -o 0.5 0 -clamp on oak bark.png\nbump dents.png -bm 2");

    const TextureData& diffuse = material.textures.at(0);
    CHECK(diffuse.file == "oak bark.png");
    CHECK(diffuse.uvScale == glm::vec2(2, 4));
    CHECK(diffuse.uvOffset == glm::vec2(0.5f, -3));
    CHECK(diffuse.wrapV == Wrap::Clamp);
    CHECK(material.textures.at(1).file == "dents.png");
    CHECK(material.textures.at(1).usage == TextureUsage::Bump);
}

TEST_CASE("one mtllib statement may name several libraries, each with its own folder") {
    const ModelData model = readWithLibrary("", "mtllib first.mtl more\\second.mtl\n");

    REQUIRE(model.materials.size() == 2);
    CHECK(model.materials[1].textures.at(0).folder == "more");
}

TEST_CASE("faults in materials are survived with a warning") {
    CHECK(textOf(readWithLibrary("", "mtllib gone.mtl\n").warnings) == containing("looked for 'art/gone.mtl'"));
    CHECK(textOf(readWithLibrary("newmtl pine").warnings) == containing("line 2: no library defines the material"));
    CHECK(textOf(readWithLibrary("newmtl old oak\nKd red").warnings) == containing("my lib.mtl: line 2"));
}

TEST_CASE("without usemtl, a library's only material is used, and several get a warning") {
    CHECK(readWithLibrary("newmtl a", "mtllib my lib.mtl\n").nodes.at(0).parts.at(0).material == 0);
    CHECK(readWithLibrary("newmtl a", "mtllib my lib.mtl\nusemtl (null)\n").nodes.at(0).parts.at(0).material ==
          noIndex);
    CHECK(textOf(readWithLibrary("newmtl a\nnewmtl b", "mtllib my lib.mtl\n").warnings) == containing("no usemtl"));
}

TEST_CASE("the colours of Blender's MTL files are linear") {
    const ModelData model = readWithLibrary("# Blender 4.1.0 MTL File: 'None'\nnewmtl old oak\nKd 0.214 1 0");

    CHECK(model.materials.at(0).diffuse == near({0.5f, 1, 0}));
}

TEST_CASE("MTL's PBR statements make a physical material, whose maps replace its values") {
    const MaterialData material = materialOf("Kd 0.5\nPr 0.25\nPm 0\nPc 1\nmap_Pm metal.png\nmap_Kd wood.png");
    const PhysicalProperties physical = material.physical.value_or(PhysicalProperties());

    CHECK(physical.roughness == 0.25f);
    CHECK(physical.clearcoat == 1);
    CHECK(physical.metallic == 1);
    CHECK(material.textures.at(0).usage == TextureUsage::Metallic);
    CHECK(material.diffuse == glm::vec3(1));
    CHECK_FALSE(materialOf("Kd 0.5").physical);
}

TEST_CASE("MTL options that change nothing here are not taken for a part of the file's name") {
    const MaterialData material = materialOf("map_Kd -t 1 1 1 -mm 0 1 \"2 oaks.png\"\nd -halo 0.5");

    CHECK(material.textures.at(0).file == "2 oaks.png");
    CHECK(material.textures[0].uvTransform() == TextureData().uvTransform());
    CHECK(material.opacity == 0.5f);
}

TEST_CASE("a map of a physical MTL material replaces its own value and no other") {
    const MaterialData material = materialOf("Kd 0.5\nPm 0.25\nPr 0.25\nPs 1 0 0\nmap_Pr rough.png\nmap_Ke glow.png");
    const PhysicalProperties physical = material.physical.value_or(PhysicalProperties());

    CHECK(glm::vec2(physical.metallic, physical.roughness) == glm::vec2(0.25f, 1));
    CHECK(physical.sheenColor == glm::vec3(1, 0, 0));
    CHECK(material.diffuse == glm::vec3(0.5f));
    CHECK(material.emissive == glm::vec3(1));
    CHECK(materialOf("Pm 1\nKe 0 1 0\nmap_Ke glow.png").emissive == glm::vec3(0, 1, 0));
}

TEST_CASE("a material library that is named again is read once, even after a missing one") {
    const ModelData model =
        readWithLibrary("", "mtllib lost.mtl\nmtllib first.mtl\nmtllib first.mtl\nmtllib ./first.mtl\nusemtl one\n");

    CHECK(model.materials.size() == 1);
    REQUIRE(model.warnings.size() == 1);
    CHECK(model.warnings[0].code == WarningCode::MissingFile);
    CHECK(model.warnings[0].location.line == 1U);
}

TEST_CASE("an OBJ file from memory says that its libraries are not read") {
    const ModelData model = readModel(bytesOf("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nmtllib a.mtl"), "a.obj");

    CHECK(textOf(model.warnings) ==
          "a.obj: line 5: material libraries are not read, because no file source was given\n");
}

TEST_CASE("the maps of metal and roughness, and names with a comment sign, come back from the MTL that is written") {
    const ModelData source{.materials = {{.id = "oak#2",
                                          .textures = {{.file = "m.png", .usage = TextureUsage::Metallic},
                                                       {.file = "r.png", .usage = TextureUsage::Roughness},
                                                       {.file = "c.png", .usage = TextureUsage::Clearcoat}}}}};

    const ModelData model = readWithLibrary(detail::writeMtl(source), "mtllib my lib.mtl\nusemtl oak_2\n");

    CHECK(textOf(model.warnings).empty());
    const std::vector<TextureData>& maps = model.materials.at(0).textures;
    REQUIRE(maps.size() == 2);
    CHECK((maps[0].usage == TextureUsage::Metallic && maps[0].file == "m.png"));
    CHECK((maps[1].usage == TextureUsage::Roughness && maps[1].file == "r.png"));
}

}  // namespace s3d::test
