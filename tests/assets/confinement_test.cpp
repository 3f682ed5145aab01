#include <filesystem>

#include <sprite3d/sprite3d.h>

#include "support/arm_files.h"
#include "support/scratch.h"
#include "support/sprite_checks.h"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace s3d::test {
namespace {

struct Mod {
    Mod() {
        for (const char* name : {"mod/own.png", "mod2/secret.png", "secret.png"})
            scratch.write(name, encodePng(Image::filled({3, 3}, Pixel(255))));
#ifndef _WIN32
        std::filesystem::create_symlink(scratch.path("secret.png"), scratch.path("mod/link.png"));
        std::filesystem::create_directory_symlink(scratch.path("mod2"), scratch.path("mod/door"));
#endif
    }

    /// The warnings of a model that names that texture.
    std::string warningsWith(const std::string& texture, bool confined) {
        scratch.write("mod/models/arm.c3t", replaced(armC3t(), "skin.png", texture));
        return textOf(
            Assets({.searchPaths = {scratch.path("mod")}, .confined = confined}).model("models/arm.c3t")->warnings());
    }

    Scratch scratch;
};

}  // namespace

TEST_CASE_METHOD(Mod, "confined assets reach no texture outside their search paths", "[harm]") {
    std::vector<std::string> ways{"../../secret.png", "../../SECRET.PNG", "../../mod2/secret.png",
                                  scratch.path("secret.png")};
#ifndef _WIN32
    // Making a link needs a privilege on Windows.
    ways.insert(ways.end(), {"../link.png", "../door/secret.png"});
#endif
    for (const std::string& way : ways) {
        CAPTURE(way);
        CHECK(warningsWith(way, false).empty());
        CHECK(warningsWith(way, true) == containing("was not found"));
    }
    CHECK(warningsWith("../OWN.png", true).empty());
    CHECK(warningsWith("/home/artist/own.png", true).empty());
}

TEST_CASE_METHOD(Mod, "confined assets reach no model or material library outside their search paths", "[harm]") {
    const std::string outside = scratch.write("arm.c3t", armC3t());
    scratch.write("secret.mtl", "newmtl secret");
    scratch.write("mod/a.obj", "mtllib ../secret.mtl\nv 0 0 0\nf 1 1 1");
    Assets assets({.searchPaths = {scratch.path("mod")}, .confined = true});

    CHECK(errorFrom([&] { (void)assets.model(outside); }).cause() == containing("within the search paths"));
    CHECK(errorFrom([&] { (void)assets.model("../arm.c3t"); }).code() == ErrorCode::NotFound);
    CHECK(assets.model("a.obj")->data().materials.empty());
}

TEST_CASE("assets can be confined to the top of a host's own files", "[harm]") {
    const auto files = std::make_shared<MemoryFileSource>();
    for (const char* path : {"arm.c3t", "../arm.c3t", "/arm.c3t"}) files->add(path, armC3t());
    Assets assets({.searchPaths = {"."}, .files = files, .confined = true});

    CHECK_NOTHROW(assets.model("arm.c3t"));
    CHECK_THROWS_AS(assets.model("../arm.c3t"), Error);
    CHECK_THROWS_AS(assets.model("/arm.c3t"), Error);
}

#ifndef _WIN32
TEST_CASE_METHOD(Mod, "a pipe or a folder that is named as a texture is refused without being opened", "[harm]") {
    REQUIRE(mkfifo(scratch.path("mod/pipe.png").c_str(), 0600) == 0);

    CHECK(warningsWith("../pipe.png", false) == containing("is a device or a pipe"));
    CHECK(warningsWith("../models", false) == containing("is a folder"));
}
#endif

}  // namespace s3d::test
