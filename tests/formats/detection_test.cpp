#include <sprite3d/formats/bundle3d.h>

#include "formats/bmfont/font_detection.h"
#include "formats/plist/plist_file.h"
#include "formats/spine/read_skeleton.h"
#include "formats/text/decode_text.h"
#include "support/checks.h"
#include "support/gltf_files.h"

// How a file's kind and encoding are told from its first bytes.
namespace s3d::test {

TEST_CASE("a font is told from other text and XML by its first record") {
    for (const char* font : {"common lineHeight=2", "<font >", "<?xml?><font\n>"})
        CHECK(detail::looksLikeFont(bytesOf(font), "a"));
    for (const char* other : {"common sense", "<fonts>", "<font", "<!-- <font>"})
        CHECK_FALSE(detail::looksLikeFont(bytesOf(other), "a"));
}

TEST_CASE("a skeleton is told from other JSON by its first member, and a binary one by its name") {
    const auto isSkeleton = [](const char* head, const char* name = "a.json") {
        return detail::spine::looksLikeSkeleton(bytesOf(head), name);
    };

    for (const char* head : {R"(// A doll.
        {"bones": [)",
                             R"(/* A doll. */ {"slots": [)", R"({"animations": {)"})
        CHECK(isSkeleton(head));
    for (const char* head : {"{}", R"({"animations": [{)", R"({"animations":)"}) CHECK_FALSE(isSkeleton(head));
    CHECK(isSkeleton("", "a.SKEL"));
    CHECK(isSkeleton("", "a.skel.bytes"));
}

TEST_CASE("a particle file is told from a sheet even if its texture comes first") {
    CHECK(detail::looksLikeParticles(bytesOf("<key>textureImageData</key><string>H4sI")));
    CHECK_FALSE(detail::looksLikeParticles(bytesOf("<key>frames</key><dict><key>textureImageData</key>")));
    CHECK_FALSE(detail::looksLikeParticles(bytesOf("<key>metadata</key>")));
}

TEST_CASE("a file of another kind than its reader takes is refused as what it is") {
    const auto refusal = [](std::string_view file) {
        return std::string(errorFrom([&] { (void)Bundle3D::read(bytesOf(file), "a"); }).what());
    };

    CHECK(refusal(showroomGlb()) == "a: byte 0: a glTF file, not c3b or c3t");
    CHECK(refusal("\x13\xAB\xA1\x5C") == containing("an ASTC image"));
    CHECK(refusal("\x76\x2F\x31\x01") == containing("an OpenEXR image"));
    CHECK(refusal(" \n\t\n") == "a: byte 0: not a c3b, c3t, OBJ or glTF model");
}

TEST_CASE("a c3t file that has 'asset' as a name is not taken for glTF") {
    const std::string text = R"({"id": "asset", "version": "0.7", "animations": [{"id": "asset", "length": 1}]})";

    CHECK(readModel(bytesOf(text), "a").format == ModelFormat::C3t);
}

TEST_CASE("UTF-16 joins its surrogate pairs, and replaces a surrogate that stands alone") {
    const auto decoded = [](std::initializer_list<char16_t> units) {
        return detail::decodeText(std::as_bytes(std::span(units)));
    };

    CHECK(decoded({0xFEFF, 0xD83D, 0xDE00}) == "\xF0\x9F\x98\x80");
    CHECK(decoded({0xFEFF, 0xD83D, u'a', 0xDE00, 0xD83D}) ==
          "\xEF\xBF\xBD"
          "a\xEF\xBF\xBD\xEF\xBF\xBD");
}

}  // namespace s3d::test
