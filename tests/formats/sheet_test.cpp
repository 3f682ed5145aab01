#include <sprite3d/formats/sheet_data.h>

#include "support/arm_files.h"
#include "support/checks.h"
#include "support/flat_files.h"

namespace s3d::test {
namespace {

SheetData readLeafSheet(const std::string& text, const ReadOptions& options = {}) {
    return readSheet(bytesOf(text), "art/trees.plist", options);
}

std::string leafSheetRefusal(const std::string& text) {
    return errorFrom([&] { readLeafSheet(text); }).what();
}

}  // namespace

TEST_CASE("every format of sheet gives the same frame, stated or not") {
    const int format = GENERATE(0, 1, 2, 3);
    const bool stated = GENERATE(true, false);
    CAPTURE(format, stated);
    const std::vector<std::string> frames{leafInFormat0, leafInFormat1,
                                          std::string(leafInFormat1) + "<key>rotated</key><true/>", leafInFormat3};
    const std::string metadata = "<key>format</key><integer>" + std::to_string(format) + "</integer>";

    const SheetData sheet =
        readLeafSheet(leafSheet(frames.at(static_cast<std::size_t>(format)), stated ? metadata : ""));

    CHECK(sheet.format == format);
    CHECK(textOf(sheet.warnings).empty());
    REQUIRE(sheet.frames.size() == 1);
    CHECK(sheet.frames[0].name == "leaf.png");
    CHECK(sheet.frames[0].layout == FrameLayout{{4, 6}, {10, 20}, format >= 2, {40, 40}, {17, 7}});
    CHECK_FALSE(sheet.frames[0].anchor);
}

TEST_CASE("a rotated frame's size is upright even where its rectangle is turned") {
    const SheetData sheet = readLeafSheet(leafSheet(replaced(leafInFormat3, "{10, 20}}", "{20, 10}}")));
    CHECK(sheet.frames.at(0).layout.size == glm::vec2(10, 20));
}

TEST_CASE("a frame with only a rectangle is untrimmed") {
    const SheetData sheet = readLeafSheet(leafSheet("<key>frame</key><string>{{1,2},{3,4}}</string>"));
    CHECK(sheet.frames.at(0).layout == FrameLayout{{1, 2}, {3, 4}, false, {3, 4}, {0, 0}});
}

TEST_CASE("a frame keeps its aliases and its anchor, and warns of its polygon") {
    const SheetData sheet = readLeafSheet(leafSheet(std::string(leafInFormat3) + R"(
        <key>aliases</key><array><string>a &amp; b</string><string>leaf.png</string></array>
        <key>anchor</key><string>{0.25,1}</string><key>triangles</key><string>0 1 2</string>)"));

    CHECK(sheet.frames.at(0).aliases == std::vector<std::string>{"a & b", "leaf.png"});
    CHECK(sheet.frames.at(0).anchor == glm::vec2(0.25f, 1));
    CHECK(textOf(sheet.warnings) == containing("line 3: the name 'leaf.png' is used more than once"));
    CHECK(textOf(sheet.warnings) == containing("its polygon is not used"));
}

TEST_CASE("a sheet's texture is the one it names, or else the PNG of its own name") {
    const auto sheetWith = [](const std::string& metadata) {
        return readLeafSheet(leafSheet(leafInFormat1, metadata));
    };
    const std::string named = "<key>textureFileName</key><string>a.png</string>";

    CHECK(sheetWith("").texture == "trees.png");
    CHECK(sheetWith(named).texture == "a.png");
    CHECK(sheetWith(named + "<key>realTextureFileName</key><string>a-hd.png</string>").texture == "a-hd.png");
    CHECK_FALSE(sheetWith(named).premultiplied);
    CHECK(sheetWith("<key>premultiplyAlpha</key><true/>").premultiplied);
}

TEST_CASE("a sheet may be UTF-16") {
    std::string wide = "\xFE\xFF";
    for (const char letter : leafSheet(leafInFormat3)) wide.append({'\0', letter});
    CHECK(readLeafSheet(wide).frames.at(0).layout.trimOffset == glm::vec2(17, 7));
}

TEST_CASE("a faulty sheet is refused with the place and the cause") {
    const auto refusalWith = [](const char* from, const char* to) {
        return leafSheetRefusal(leafSheet(replaced(leafInFormat1, from, to)));
    };
    CHECK(refusalWith("{2,3}", "{2}") == "art/trees.plist: line 5: 'offset': expected 2 numbers, found '{2}'");
    CHECK(refusalWith("{2,3}", "{2,5,3,5}") == containing("expected 2 numbers"));
    CHECK(refusalWith("{2,3}", "{2,inf}") == containing("out of range"));
    CHECK(refusalWith("{10,20}", "{-10,20}") == containing("line 3: 'leaf.png': a size is negative"));
    CHECK(refusalWith("<string>{2,3}</string>", "") == containing("line 5: 'offset': the key has no value"));
    CHECK(leafSheetRefusal(leafSheet("", "<key>format</key><integer>2</integer>")) == containing("'frame' is missing"));
    CHECK(leafSheetRefusal(leafSheet("", "<key>format</key><integer>4</integer>")) == containing("format 4"));

    ReadOptions options;
    options.limits.glyphs = 0;
    CHECK(errorFrom([&] { readLeafSheet(leafSheet(leafInFormat1), options); }).code() == ErrorCode::LimitExceeded);
}

TEST_CASE("a file that is no sheet is told apart from a damaged one") {
    CHECK(leafSheetRefusal("bplist00") == containing("a binary property list"));
    CHECK(leafSheetRefusal(R"({"frames": {}})") == containing("not an XML property list"));
    CHECK(leafSheetRefusal("<TextureAtlas/>") == containing("root is 'TextureAtlas'"));
    CHECK(leafSheetRefusal("<plist><dict><key>angle</key><real>9</real></dict></plist>") == containing("no 'frames'"));
    CHECK(leafSheetRefusal("<plist/>") == containing("not a sprite sheet"));
    CHECK(errorFrom([] { return readSheet("absent.plist"); }).code() == ErrorCode::NotFound);
}

TEST_CASE("a sheet cut short is refused, with a location") {
    const std::string whole = leafSheet(leafInFormat3);

    for (std::size_t size = 1; size < whole.size(); ++size) {
        CAPTURE(size);
        CHECK(leafSheetRefusal(whole.substr(0, size)) == containing("art/trees.plist: line "));
    }
}

TEST_CASE("a flag of a sheet may be an element, a word or a number") {
    const auto isRotated = [](const std::string& value) {
        return readLeafSheet(leafSheet(replaced(leafInFormat3, "<true/>", value))).frames.at(0).layout.rotated;
    };

    for (const char* yes : {"<string>true</string>", "<string>YES</string>", "<integer>1</integer>"})
        CHECK(isRotated(yes));
    for (const char* no : {"<false/>", "<string>False</string>", "<string>no</string>", "<integer>0</integer>"})
        CHECK_FALSE(isRotated(no));
}

TEST_CASE("a value of the wrong kind in a sheet is refused with its line and key") {
    const std::string frame = leafInFormat3;

    CHECK(leafSheetRefusal("<plist><dict>\n<key>frames</key><array/></dict></plist>") ==
          "art/trees.plist: line 2: 'frames': expected a <dict>");
    CHECK(leafSheetRefusal(leafSheet(frame + "<key>aliases</key><string>a</string>")) ==
          "art/trees.plist: line 6: 'aliases': expected an <array>");
    CHECK(leafSheetRefusal(leafSheet(frame + "<key>aliases</key><array><true/></array>")) ==
          "art/trees.plist: line 6: 'aliases': expected a <string>");
    CHECK(leafSheetRefusal(leafSheet(replaced(frame, "{40, 40}", "{40, -40}"))) ==
          "art/trees.plist: line 3: 'leaf.png': a size is negative");
}

TEST_CASE("a sheet without frames is read from a file source, with a texture of its own name") {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("art/trees.plist", "<plist><dict><key>frames</key><dict/></dict></plist>");

    const SheetData sheet = readSheet("art/trees.plist", {.files = files});

    CHECK(sheet.frames.empty());
    CHECK(sheet.texture == "trees.png");
}

}  // namespace s3d::test
