#include <limits>

#include <sprite3d/formats/font_data.h>

#include "formats/bmfont/font_detection.h"
#include "formats/bmfont/font_validator.h"
#include "support/arm_files.h"
#include "support/checks.h"
#include "support/flat_files.h"

namespace s3d::test {
namespace {

FontData readTinyFont(const std::string& content, const ReadOptions& options = {}) {
    return readFont(bytesOf(content), "tiny.fnt", options);
}

FontData tinyFontWith(const std::string& from, const std::string& to) {
    return readTinyFont(replaced(tinyFontText, from, to));
}

std::string tinyFontRefusal(const std::string& content) {
    return errorFrom([&] { readTinyFont(content); }).what();
}

void checkTinyFont(const FontData& font) {
    CHECK(textOf(font.warnings).empty());
    CHECK(font.face == "Tiny Sans");
    CHECK(glm::vec3(font.size, font.lineHeight, font.base) == glm::vec3(16, 20, 15));
    CHECK(font.pageSize == glm::vec2(64, 32));
    CHECK(font.packed);
    CHECK(font.distanceField == DistanceField::Off);
    CHECK(font.pages == std::vector<std::string>{"a.png", "b.png"});

    REQUIRE(font.glyphs.size() == 2);
    const GlyphData& glyph = font.glyphs[0];
    CHECK(glyph.id == 128512);
    CHECK(glm::vec4(glyph.position, glyph.size) == glm::vec4(1, 2, 3, 4));
    CHECK(glm::vec3(glyph.offset, glyph.advance) == glm::vec3(-5, 6, 7));
    CHECK(glyph.page == 1);
    CHECK(glyph.channels == 4);
    CHECK(font.glyphs[1].id == -1);
    CHECK(font.glyphs[1].channels == 15);

    REQUIRE(font.kernings.size() == 1);
    const KerningData& pair = font.kernings[0];
    CHECK(glm::vec3(pair.first, pair.second, pair.amount) == glm::vec3(128512, 97, -2));
}

}  // namespace

TEST_CASE("a font is the same as text, XML, JSON and binary") {
    const std::string content = GENERATE(as<std::string>(), tinyFontText, tinyFontXml, tinyFontJson, tinyFontBinary());
    CAPTURE(content);
    checkTinyFont(readTinyFont(content));
    CHECK(detail::looksLikeFont(bytesOf(content), "tiny.dat"));

    ReadOptions options;
    options.limits.glyphs = 1;
    CHECK(errorFrom([&] { readTinyFont(content, options); }).what() == containing("Limits::glyphs"));
}

TEST_CASE("a font reads the same however it was saved") {
    const std::string text = GENERATE(as<std::string>(), tinyFontText, tinyFontXml, tinyFontJson);
    checkTinyFont(readTinyFont("\xEF\xBB\xBF" + text));

    for (const std::string_view lineEnd : {"\r\n", "\r", " \t\n\n"}) {
        std::string saved;
        for (const char& letter : text) saved += letter == '\n' ? lineEnd : std::string_view(&letter, 1);
        checkTinyFont(readTinyFont(saved));
    }

    std::string wide = "\xFF\xFE";
    for (const char letter : text) wide.append({letter, '\0'});
    checkTinyFont(readTinyFont(wide));
}

TEST_CASE("a text font's values may be unquoted or empty, or hold quotes") {
    checkTinyFont(tinyFontWith("\"Tiny Sans\"", "Tiny Sans unicode=\tbold=0"));
    for (const std::string letter : {"\"", "=", " ", "\\", "a x=8"}) {
        CAPTURE(letter);
        checkTinyFont(tinyFontWith("x=1 ", "letter=\"" + letter + "\" x=1 "));
    }
    CHECK(tinyFontWith("Tiny Sans", "Caf\xE9").face == "Caf\xC3\xA9");
    CHECK(tinyFontWith("xadvance=7", "xadvance=+7.25").glyphs.at(0).advance == 7.25f);
}

TEST_CASE("a font's page ids may have gaps and any order") {
    const FontData font = readTinyFont(replaced(replaced(tinyFontText, "page id=0", "page id=9"), "page=0", "page=9"));

    CHECK(font.pages == std::vector<std::string>{"b.png", "a.png"});
    CHECK(font.glyphs.at(0).page == 0);
    CHECK(font.glyphs.at(1).page == 1);
}

TEST_CASE("a font may declare a distance field") {
    const auto withField = [](const std::string& type) {
        return readTinyFont(tinyFontText + ("distanceField distanceRange=6 fieldType=" + type));
    };
    CHECK(withField("sdf").distanceField == DistanceField::Single);
    CHECK(withField("psdf").distanceField == DistanceField::Single);
    CHECK(withField("msdf").distanceField == DistanceField::Multi);
    CHECK(withField("mtsdf").distanceField == DistanceField::Multi);
    CHECK(withField("msdf").distanceRange == 6);
    CHECK(textOf(withField("wavy").warnings) == containing("line 10: the distance field type 'wavy'"));

    const FontData json =
        readTinyFont(replaced(tinyFontJson, "\"info\"", R"("distanceField": {"fieldType": "sdf"}, "info")"));
    CHECK(json.distanceField == DistanceField::Single);
    CHECK(json.distanceRange > 0);
}

TEST_CASE("a font's lesser faults are warnings") {
    CHECK(textOf(tinyFontWith("x=1 ", "x=63 ").warnings) == containing("line 6: glyph 128512: it reaches outside"));
    CHECK(textOf(tinyFontWith("count=2", "count=2000000000").warnings) == containing("2 found"));
    CHECK(textOf(tinyFontWith("kernings", "metrics").warnings) == containing("line 8: the record 'metrics'"));
    CHECK(tinyFontWith("width=3", "width=-3").glyphs.at(0).size == glm::vec2(0));
    CHECK(tinyFontWith("lineHeight=20", "lineHeight=0").lineHeight == 10);
}

TEST_CASE("a faulty font is refused with the place and the cause") {
    const auto refusalWith = [](const char* text, const char* from, const char* to) {
        return tinyFontRefusal(replaced(text, from, to));
    };
    CHECK(refusalWith(tinyFontText, "x=1 ", "x=1,5 ") == "tiny.fnt: line 6: char: 'x' is '1,5', not a number");
    CHECK(refusalWith(tinyFontText, "x=1 ", "x=nan ") == containing("out of range"));
    CHECK(refusalWith(tinyFontText, "x=1 ", "") == containing("line 6: char: 'x' is missing"));
    CHECK(refusalWith(tinyFontText, "id=-1", "id=4294967296") == containing("line 7: char: 'id'"));
    CHECK(refusalWith(tinyFontText, "page=1", "page=2") == containing("line 6: glyph 128512: there is no page 2"));
    CHECK(refusalWith(tinyFontText, "common", "rare") == containing("no 'common' record"));
    CHECK(refusalWith(tinyFontXml, "y=\"2\"", "y=\"two\"") == containing("line 8: char: 'y'"));
    CHECK(refusalWith(tinyFontXml, "</chars>", "</char>") == containing("line 10: bad XML"));
    CHECK(refusalWith(tinyFontJson, "\"x\": 9", "\"x\": 1e38") == containing("line 3: char: 'x'"));
    CHECK(tinyFontRefusal("BMF\2") == containing("byte 3: binary BMFont of version 2"));
    CHECK(tinyFontRefusal("BMF\3\4\xFF\xFF\xFF\x7F") == containing("byte 5: bytes of a block"));
    CHECK(errorFrom([] { return readFont("absent.fnt"); }).code() == ErrorCode::NotFound);
}

TEST_CASE("a font cut short is refused, with a location") {
    const std::string whole = GENERATE(as<std::string>(), tinyFontXml, tinyFontJson, tinyFontBinary());

    for (std::size_t size = 0; size < whole.size(); ++size) {
        CAPTURE(whole.substr(0, size));
        const std::span<const std::byte> start = bytesOf(whole).first(size);
        const std::vector<std::byte> cut(start.begin(), start.end());
        const Location location = errorFrom([&] { return readFont(cut, "tiny.fnt"); }).location();
        CHECK((location.file == "tiny.fnt" && (location.line || location.offset)));
    }
}

TEST_CASE("deep nesting in a font does not exhaust the stack") {
    std::string xml = "<font>";
    for (int level = 0; level < 200'000; ++level) xml += "<a>";
    CHECK(tinyFontRefusal(xml) == containing("ends early"));
    CHECK(tinyFontRefusal("{\"chars\":" + std::string(200'000, '[')) == containing("Limits::depth"));
}

TEST_CASE("other files are not taken for fonts") {
    for (const std::string content : {R"({"version": "0.7", "info": {}})", R"({"asset": {}})",
                                      "<COLLADA><font/></COLLADA>", "# info face=x\nv 0 0 0", "C3B"}) {
        CAPTURE(content);
        CHECK_FALSE(detail::looksLikeFont(bytesOf(content), "model.dat"));
        CHECK(detail::looksLikeFont(bytesOf(content), "model.FNT"));
        CHECK(errorFrom([&] { readTinyFont(content); }).code() == ErrorCode::Unsupported);
    }
}

TEST_CASE("a font made in code is held to the same rules") {
    FontData font = readTinyFont(tinyFontText);
    const auto refusal = [&] { return errorFrom([&] { detail::validateFont(font, {}); }).cause(); };

    font.kernings.at(0).amount = std::numeric_limits<float>::infinity();
    CHECK(refusal() == "kerning of 128512 and 97: out of range");
    font.glyphs.at(1).page = 2;
    CHECK(refusal() == "glyph -1: there is no page 2");
    font.pages.clear();
    CHECK(refusal() == "the font has no page");
}

TEST_CASE("a JSON font may list its pages as objects, and name its face by a number") {
    const std::string pages = R"([{"id": 1, "file": "b.png"}, {"id": 0, "file": "a.png"}])";

    checkTinyFont(readTinyFont(replaced(tinyFontJson, R"(["a.png", "b.png"])", pages)));
    CHECK(readTinyFont(replaced(tinyFontJson, R"("Tiny Sans")", "1942")).face == "1942");
}

TEST_CASE("a blank glyph needs no page") {
    const std::string size = GENERATE("width=0 height=4", "width=3 height=0");
    const FontData font =
        tinyFontWith("width=3 height=4 xoffset=-5 yoffset=6 xadvance=7 page=1 chnl=4", size + " xadvance=7 page=9");

    const auto glyph = std::ranges::find(font.glyphs, 7.0f, &GlyphData::advance);
    REQUIRE(glyph != font.glyphs.end());
    CHECK(glyph->page == 0);
    CHECK(textOf(font.warnings).empty());
}

TEST_CASE("a font that a program made is held to the same ranges and limits as a file") {
    const auto refusal = [](FontData font, const Limits& limits = {}) {
        return std::string(errorFrom([&] { detail::validateFont(font, limits); }).what());
    };
    FontData font = readTinyFont(tinyFontText);
    CHECK(refusal(font, {.glyphs = 1}) == containing("2 is over the limit of 1 (Limits::glyphs)"));

    std::ranges::find(font.glyphs, 7.0f, &GlyphData::advance)->advance = 1e30f;
    CHECK(refusal(font) == "tiny.fnt: glyph 128512: a number is out of range");

    font.base = std::numeric_limits<float>::infinity();
    CHECK(refusal(font) == containing("tiny.fnt: the font's size, line height, base"));
}

}  // namespace s3d::test
