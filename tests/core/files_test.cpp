#include "core/files.h"

#include "core/path.h"
#include "core/text.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace s3d::test {

TEST_CASE("paths are brought into one form") {
    CHECK(detail::normalizePath("a\\b/./c//../d.png") == "a/b/d.png");
    CHECK(detail::normalizePath("../../a") == "../../a");
    CHECK(detail::normalizePath("C:\\art\\..\\..\\a") == "C:/../a");
    CHECK(detail::joinPath("models", "../maps/a.png") == "maps/a.png");
    CHECK(detail::joinPath("models", "C:\\art\\a.png") == "C:/art/a.png");
    CHECK(detail::relativePath("a/b", "a/c/d") == "../c/d");
    CHECK(detail::extensionOf("a.b/Hero.C3B") == ".c3b");
    CHECK(detail::extensionOf("a.b/hero").empty());
}

TEST_CASE("the disk opens files, and tells a missing one from a folder") {
    Scratch scratch;
    const std::shared_ptr disk = FileSource::disk();
    const std::unique_ptr file = disk->open(scratch.write("模型 café/a.txt", "text"));

    REQUIRE(file);
    CHECK(detail::asText(detail::readRest(*file)) == "text");
    CHECK(disk->list(scratch.path()) == std::vector<std::string>{"模型 café"});
    CHECK_FALSE(disk->open(scratch.path("gone")));
    CHECK(errorFrom([&] { (void)disk->open(scratch.path()); }).cause() == containing("is a folder"));
}

TEST_CASE("a model in a Chinese folder finds a material library that it names in GBK") {
    Scratch scratch;
    scratch.write("模型/材质.mtl", "newmtl a\nKd 1 0 0\n");
    const std::string model =
        scratch.write("模型/兽人.obj", "mtllib \xB2\xC4\xD6\xCA.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");

    CHECK(readModel(model).materials.at(0).diffuse == glm::vec3(1, 0, 0));

    detail::writeFileAtomically(model, bytesOf("replaced"));
    CHECK(scratch.read("模型/兽人.obj") == "replaced");
    CHECK(scratch.files() == std::vector<std::string>{"模型/兽人.obj", "模型/材质.mtl"});
}

TEST_CASE("an error names file, place and cause") {
    CHECK(Error(ErrorCode::Truncated, {.file = "a.c3b", .offset = 212}, "why").what() ==
          std::string("a.c3b: byte 212: why"));
    CHECK(Warning{.location = {.file = "a.obj", .line = 3}, .message = "why"}.text() == "a.obj: line 3: why");
}

TEST_CASE("text from a file cannot steer a terminal") {
    CHECK(detail::toLower(detail::printable("a\x1B[2J")) == "a\\x1b[2j");
    CHECK(detail::toUtf8("caf\xE9") == "café");
    CHECK(detail::toUtf8("café") == "café");
}

}  // namespace s3d::test
