#include <cstring>

#include "core/text.h"
#include "render/batcher.h"
#include "scene/frame_planner.h"
#include "support/allocations.h"
#include "support/fonts.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

/// With '|' where a line was broken.
std::string wrapped(std::string_view text, float width) {
    Label label(fontWith(blockFont()), text);
    label.setWrapWidth(width);
    std::string result;
    std::size_t line = 0;
    for (const LetterPlace& letter : label.letters()) {
        if (letter.line != line) result += '|';
        line = letter.line;
        detail::appendUtf8(result, letter.codePoint);
    }
    return result;
}

}  // namespace

TEST_CASE("a label is as wide as its widest line's advances and kerning, and as high as all its lines") {
    const auto sizeOf = [](std::string_view text) { return Label(fontWith(blockFont()), text).contentSize(); };

    CHECK(sizeOf("AVa") == glm::vec2(27, 10));
    CHECK(sizeOf("A\r\nVab\n\n") == glm::vec2(30, 40));
    CHECK(sizeOf("") == glm::vec2(0, 10));
}

TEST_CASE("a label's lines are aligned within the widest, from the top down") {
    Label label(fontWith(blockFont()), "a\nabc");
    label.setLineSpacing(2);
    const auto [alignment, x] =
        GENERATE(table<TextAlign, float>({{TextAlign::Left, 0}, {TextAlign::Center, 10}, {TextAlign::Right, 20}}));
    label.setAlignment(alignment);

    CHECK(label.letters()[0].cell.origin == glm::vec2(x, 12));
    CHECK(label.letters()[2].cell.origin == glm::vec2(0, 0));
    CHECK(label.contentSize().y == 22);
}

TEST_CASE("text wraps between words, and within one only if it must") {
    CHECK(wrapped("ab cd ef", 50) == "ab cd |ef");
    CHECK(wrapped("ab   cdef", 40) == "ab   |cdef");
    CHECK(wrapped("ab-cdef", 50) == "ab-|cdef");
    CHECK(wrapped("abcdef", 40) == "abcd|ef");
    CHECK(wrapped("abcd.", 40) == "abc|d.");
    CHECK(wrapped("ab", 1) == "a|b");

    Label label(fontWith(blockFont()), "abc def");
    label.setWrapWidth(45);
    CHECK(label.contentSize() == glm::vec2(30, 20));
}

TEST_CASE("CJK text wraps between characters, but not before closing or after opening punctuation") {
    CHECK(wrapped("中国人中国", 30) == "中国人|中国");
    CHECK(wrapped("中国人。中", 30) == "中国|人。中");
    CHECK(wrapped("中国「人中", 30) == "中国|「人中");
    CHECK(wrapped("中abc", 30) == "中|abc");
}

TEST_CASE("ids 97, 65633 and 128512 are three glyphs") {
    FontData data = blockFont(U"a\U00010061\U0001F600");
    data.glyphs[1].advance = 100;
    data.glyphs[2].advance = 1000;

    const Label label(fontWith(data), "a\U00010061\U0001F600");

    CHECK(label.contentSize().x == 1110);
    CHECK(label.warnings().empty());
}

TEST_CASE("missing glyphs and invalid bytes show the fallback, and warn once") {
    FontData data = blockFont(U"a?");
    data.glyphs[1].advance = 3;
    Label label(fontWith(data), "az\xFFz");
    CHECK(label.contentSize().x == 19);

    data.glyphs.push_back({.id = -1, .advance = 7});
    label.setFont(fontWith(data));
    label.setText("z\xC3");
    CHECK(label.contentSize().x == 14);
    CHECK(textOf(label.warnings()) ==
          "block.fnt: the font has no glyph for U+007A\nblock.fnt: a label's text is not UTF-8\n");
}

TEST_CASE("changing a label's text in every frame allocates nothing once warm") {
    const std::shared_ptr scene = Scene::create();
    const std::shared_ptr label = scene->addLayer(Layer::Front)->addChild(Label::create(fontWith(blockFont())));
    label->setWrapWidth(60);
    detail::FramePlanner planner;
    detail::Batcher batcher;
    std::size_t quads = 0;
    const auto frames = [&] {
        for (const char* text : {"a long text with letters that the font lacks", "中国人。 abc def abc def", "a"}) {
            label->setText(text);
            label->effect(0).rotation = 1;
            quads += batcher.plan(planner.plan(*scene, {.size = {640, 480}})).quadCount;
        }
    };

    CHECK(countAllocations(frames) > 0);
    CHECK(countAllocations(frames) == 0);
    CHECK(quads > 50);
}

TEST_CASE("Assets loads a font and a sheet once, and shares their textures") {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("ui/page.png", encodePng(Image::filled({8, 8}, Pixel(200))));
    files->add("ui/a.fnt",
               "common lineHeight=9\npage id=0 file=PAGE.png\nchar id=97 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 "
               "xadvance=5\n");
    std::string frames;
    for (const char* name : {"run10", "run2", "jump"}) {
        frames += "<key>" + std::string(name) + "</key><dict><key>frame</key><string>{{0,0},{" +
                  std::to_string(std::strlen(name)) + ",9}}</string></dict>";
    }
    files->add("ui/page.plist", "<plist><dict><key>frames</key><dict>" + frames + "</dict></dict></plist>");
    Assets assets({.searchPaths = {"ui"}, .files = files});

    CHECK(assets.font("a.fnt") == assets.font("ui/a.fnt"));
    CHECK(assets.sheet("page.plist")->frames("run").at(1).layout.size.x == 5);
    CHECK(assets.sheet("page.plist")->frame("jump").texture == assets.texture("page.png"));
    CHECK(textOf(assets.sheet("page.plist")->warnings()) == containing("reach past the texture"));
    CHECK(errorFrom([&] { (void)assets.sheet("page.plist")->frame("walk"); }).cause() == containing("'run10', 'run2'"));
    CHECK(assets.textureCount() == 1);
    CHECK(assets.purgeUnused() == 3);
}

}  // namespace s3d::test
