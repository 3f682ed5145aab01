#include "core/text.h"
#include "support/allocations.h"
#include "support/font_files.h"
#include "support/gl_spy.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

constexpr char32_t firstHanzi = 0x4E00;

Assets squareFonts() {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("latin.ttf", squareFontFile('a', 'z'));
    files->add("kern.ttf", squareFontFile('a', 'z', KerningTable::Kern));
    files->add("hanzi.ttf", squareFontFile(firstHanzi, 0x9FFF));
    files->add("cut.ttf", squareFontFile('a', 'z').substr(0, 150));
    files->add("picture.ttf", encodePng(quarters()));
    return Assets({.files = files});
}

/// The first square of a font of size 16 covers the pixels from (12, 14) up to (20, 22), counted from the top left.
std::shared_ptr<Label> addCornerLabel(Studio& studio, const std::shared_ptr<const Font>& font, std::string_view text) {
    std::shared_ptr label = studio.addFlat(Label::create(font, text));
    label->setAnchorPoint({0, 1});
    label->setPosition(10, 54);
    return label;
}

std::string hanzi(std::size_t first, std::size_t count) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) detail::appendUtf8(text, firstHanzi + static_cast<char32_t>(first + i));
    return text;
}

}  // namespace

TEST_CASE("a TrueType font is measured at its size, and kerned by either table") {
    const std::shared_ptr font = squareFonts().font(GENERATE("latin.ttf", "kern.ttf"), {.size = 32});
    const Label label(font, "ab");

    CHECK(font->lineHeight() == 32);
    CHECK(font->data().base == 24);
    CHECK(label.letters()[1].cell.origin.x == 20);
    CHECK(label.contentSize() == glm::vec2(44, 32));
}

TEST_CASE("TrueType glyphs stand on the baseline, in front of their outline and shadow, in one draw call") {
    Studio studio;
    const TrueTypeOptions options{
        .size = 16, .outline = 3, .distanceField = GENERATE(false, true), .resolution = GENERATE(1.0f, 2.0f)};
    const std::shared_ptr label = addCornerLabel(studio, squareFonts().font("latin.ttf", options), "ab");
    label->setTextColor({1, 0, 0, 1});
    label->setOutlineColor({0, 1, 0, 1});
    label->setShadow(TextShadow{{0, -20}, {0, 0, 1, 1}});

    const Image picture = studio.picture();

    CHECK(studio.stats().drawCalls == 1);
    const auto colorAt = [&picture](int x, int y) { return glm::vec3(picture.at(x, y)); };
    // The second letter's outline reaches over the first letter's last column.
    for (const int x : {13, 19, 23, 28}) CHECK(colorAt(x, 18) == near(glm::vec3(red), 30));
    for (const int y : {15, 20}) CHECK(colorAt(15, y) == near(glm::vec3(red), 30));
    for (const int y : {12, 23}) CHECK(colorAt(15, y) == near(glm::vec3(green), 30));
    for (const int y : {9, 26}) CHECK(colorAt(15, y) == nearColor({0, 0, 0}));
    CHECK(colorAt(10, 38) == near(glm::vec3(blue), 30));
}

TEST_CASE("a distance field keeps its edge sharp when it is enlarged") {
    Studio studio;
    const bool distanceField = GENERATE(false, true);
    const std::shared_ptr font = squareFonts().font("latin.ttf", {.size = 17, .distanceField = distanceField});
    addCornerLabel(studio, font, "a")->setScale(5);

    const Image picture = studio.picture();

    int greyPixels = 0;
    for (int x = 0; x < 64; ++x) greyPixels += picture.at(x, 50).r > 8 && picture.at(x, 50).r < 247 ? 1 : 0;
    CHECK(picture.at(40, 50) == white);
    CHECK((greyPixels <= 2) == distanceField);
}

TEST_CASE("a character comes from the first font that has it, and a missing one gets a warning") {
    Assets assets = squareFonts();
    const std::shared_ptr font = assets.font("latin.ttf", {.size = 16, .fallbacks = {"hanzi.ttf"}});
    const Label label(font, "a狐!");

    CHECK(font->hasGlyph(U'狐'));
    CHECK_FALSE(assets.font("latin.ttf")->hasGlyph(U'狐'));
    CHECK(label.contentSize().x == 12 + 12 + 8);
    REQUIRE(label.warnings().size() == 1);
    CHECK(textOf(label.warnings()) == containing("U+0021"));
}

TEST_CASE("only new glyphs are uploaded, and known ones allocate nothing") {
    Studio studio;
    const GlSpy spy(studio.director);
    Renderer renderer({.getProcAddress = spy.loader()});
    const std::shared_ptr label = addCornerLabel(studio, squareFonts().font("latin.ttf", {.size = 16}), "aaa");
    (void)studio.picture(renderer);
    const std::size_t slowCalls = GlSpy::slowCalls();
    const std::size_t patches = GlSpy::rewrittenTextures().size();

    label->setText("bac");
    const Image picture = studio.picture(renderer);

    CHECK(GlSpy::rewrittenTextures().size() == patches + 2);
    CHECK(GlSpy::slowCalls() == slowCalls);
    CHECK(picture.at(12, 14) == white);
    CHECK(picture.at(11, 14) == black);
    CHECK(countAllocations([&] { label->setText("cab"); }) == 0);
}

TEST_CASE("endless Chinese text takes bounded memory, and an old label still shows") {
    Studio studio;
    const std::shared_ptr font = squareFonts().font("hanzi.ttf", {.size = 16});
    addCornerLabel(studio, font, hanzi(0, 1));
    const std::shared_ptr chat = addCornerLabel(studio, font, "");
    chat->setPosition(10, 24);
    std::vector<std::shared_ptr<Label>> history;
    std::size_t mostTextures = 0;

    for (std::size_t line = 1; line <= 100; ++line) {
        chat->setText(hanzi(line * 100, 100));
        history.push_back(Label::create(font, chat->text()));
        const Image picture = studio.picture();
        REQUIRE(picture.at(15, 18) == white);
        REQUIRE(picture.at(15, 48) == white);
        mostTextures = std::max(mostTextures, studio.director.renderer().resources().textures);
    }

    CHECK(mostTextures >= 2);
    CHECK(mostTextures <= 5);
}

TEST_CASE("TrueType fonts are held once for each set of options, and share their file") {
    Assets assets = squareFonts();
    CHECK(assets.font("latin.ttf", {.size = 20}) == assets.font("./latin.ttf", {.size = 20}));
    const std::size_t bytes = assets.cpuBytes();
    CHECK(assets.font("latin.ttf", {.size = 21}) != assets.font("latin.ttf", {.size = 20}));
    CHECK(assets.cpuBytes() == bytes);
    CHECK(assets.purgeUnused() == 3);
}

TEST_CASE("a bad TrueType file or option is refused by name") {
    Assets assets = squareFonts();
    const auto refusal = [&](std::string_view path, const TrueTypeOptions& options = {}) {
        return std::string(errorFrom([&] { (void)assets.font(path, options); }).what());
    };

    CHECK(refusal("cut.ttf") == containing("cut short"));
    CHECK(refusal("picture.ttf") == containing("it is a PNG image, not a TrueType or OpenType font"));
    CHECK(refusal("latin.ttf", {.face = 1}) == containing("has no face 1"));
    CHECK(refusal("latin.ttf", {.fallbacks = {"gone.ttf"}}) == containing("gone.ttf"));
    CHECK_THROWS_AS(assets.font("latin.ttf", {.size = std::nanf("")}), std::invalid_argument);
    CHECK_THROWS_AS(assets.font("latin.ttf", {.size = 10, .outline = 6}), std::invalid_argument);
}

}  // namespace s3d::test
