#include "support/allocations.h"
#include "support/arm_files.h"
#include "support/font_files.h"
#include "support/studio.h"
#include "support/texture_files.h"

namespace s3d::test {
namespace {

using namespace std::string_literals;

std::shared_ptr<Texture> decodeFile(std::string_view file, const Limits& limits = {}) {
    return Texture::decode({bytesOf(file).begin(), bytesOf(file).end()}, "a.tex", limits);
}

std::string refusalOfFile(std::string_view file) {
    return errorFrom([&] { (void)decodeFile(file); }).what();
}

}  // namespace

TEST_CASE("each plain format of PVR 2 and 3 gives its pixel") {
    const auto [file, expected] = GENERATE(table<std::string, Pixel>({
        {pvr2File(0x10, {1, 1}, "\x34\x12"), {0x11, 0x22, 0x33, 0x44}},
        {pvr2File(0x11, {1, 1}, "\x3E\xF8"), {255, 0, 255, 0}},
        {pvr2File(0x12, {1, 1}, "\1\2\3\4"), {1, 2, 3, 4}},
        {pvr2File(0x13, {1, 1}, "\xE0\x07"), {0, 255, 0, 255}},
        {pvr2File(0x15, {1, 1}, "\1\2\3"), {1, 2, 3, 255}},
        {pvr2File(0x16, {1, 1}, "\7"), {7, 7, 7, 255}},
        {pvr2File(0x17, {1, 1}, "\7\5"), {7, 7, 7, 5}},
        {pvr2File(0x1A, {1, 1}, "\1\2\3\4"), {3, 2, 1, 4}},
        {pvr2File(0x1B, {1, 1}, "\5"), {0, 0, 0, 5}},
        {pvr3File("rgba\4\4\4\4", {1, 1}, "\x34\x12"), {0x11, 0x22, 0x33, 0x44}},
        {pvr3File("rgb\0\5\6\5\0"s, {1, 1}, "\x1F\0"s), {0, 0, 255, 255}},
        {pvr3File("bgra\10\10\10\10", {1, 1}, "\1\2\3\4"), {3, 2, 1, 4}},
        {pvr3File("la\0\0\10\10\0\0"s, {1, 1}, "\7\5"), {7, 7, 7, 5}},
        {pvr3File("rgba\10\10\10\10", {1, 1}, "\x33\0\0\x33"s, true), {255, 0, 0, 0x33}},
    }));

    CHECK(decodeImage(bytesOf(file), "a.pvr").at(0, 0) == expected);
    CHECK(decodeFile(cczFile(file))->image()->at(0, 0) == expected);
}

TEST_CASE("a PVR that starts at the bottom is turned over, or refused if it has blocks") {
    const std::string orientation = "PVR\3\3\0\0\0\3\0\0\0\0\1\0"s;
    const std::string file = GENERATE_COPY(pvr2File(0x10016, {1, 2}, "\1\2"),
                                           pvr3File("l\0\0\0\10\0\0\0"s, {1, 2}, "\1\2", false, orientation));

    CHECK(decodeFile(file)->image()->at(0, 0).r == 2);
    CHECK(refusalOfFile(pvr2File(0x10036, {4, 4}, etc2Block({1, 0, 0}))) == containing("start at the bottom"));
}

TEST_CASE("PVR, PKM and ASTC files give their blocks") {
    const auto [file, format, blockWidth] = GENERATE(table<std::string, BlockFormat, int>({
        {pvr2File(0x8219, {4, 4}, std::string(32, 'x')), BlockFormat::PvrtcAlpha, 4},
        {pvr3File(std::string(8, '\0'), {4, 4}, std::string(32, 'x')), BlockFormat::Pvrtc, 8},
        {pvr3File("\x1D\0\0\0\0\0\0\0"s, {4, 4}, astcBlock(glm::vec4(1))), BlockFormat::Astc, 5},
        {pkmFile(0, {4, 4}, etc2Block({1, 0, 0})), BlockFormat::Etc2, 4},
        {pkmFile(3, {4, 4}, std::string(16, 'x')), BlockFormat::Etc2Alpha, 4},
        {astcFile({8, 6}, {4, 4}, astcBlock(glm::vec4(1))), BlockFormat::Astc, 8},
    }));
    const std::shared_ptr texture = decodeFile(file);

    REQUIRE(texture->compressed() != nullptr);
    CHECK(texture->compressed()->format == format);
    CHECK(texture->compressed()->blockSize.x == blockWidth);
    CHECK(texture->size() == glm::ivec2(4));
}

TEST_CASE("a PKM file takes its alpha from its twin, and its colours are those that the driver decodes") {
    Studio studio;
    // One block in each mode and each orientation, with every step.
    const std::string blocks = "\x1F\x84\xC2\x34\x5A\xC3\x96\x0F\x93\x2C\xA7\xEB\x33\xCC\x0F\xF0"s;
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("a.pkm", pkmFile(0, {8, 4}, blocks));
    files->add("a.pkm@alpha", pkmFile(0, {8, 4}, etc2Block({1, 0, 0}) + etc2Block({0, 1, 1})));
    files->add("b.pkm", pkmFile(0, {8, 4}, blocks));
    files->add("c.pkm", pkmFile(0, {8, 4}, blocks));
    files->add("c.pkm@alpha", pkmFile(0, {4, 4}, etc2Block({1, 0, 0})));
    Assets assets({.files = files});
    studio.addFlat(Sprite::create(assets.texture("b.pkm")))->setPosition(4, 62);

    const std::shared_ptr joined = assets.texture("a.pkm")->image();
    const Image drawn = studio.picture();

    for (int i = 0; i < 32; ++i)
        CHECK(joined->at(i % 8, i / 8) == Pixel(glm::u8vec3(drawn.at(i % 8, i / 8)), i % 8 < 4 ? 255 : 2));
    CHECK(assets.texture("c.pkm")->warning().value_or(Warning()).text() == containing("c.pkm@alpha"));
}

TEST_CASE("a packed picture that is encrypted, packed twice or too large is refused as such") {
    const std::string packed = cczFile(pvr2File(0x16, {64, 64}, std::string(4096, 'x')));

    CHECK(refusalOfFile("CCZp" + packed.substr(4)) == containing("it is an encrypted .ccz"));
    CHECK(refusalOfFile(cczFile(packed)) == containing("packed twice"));
    CHECK(errorFrom([&] { (void)decodeFile(packed, {.fileSize = 4000}); }).code() == ErrorCode::LimitExceeded);
    // The header claims 4 GB.
    const AllocationCap cap(1'000'000);
    CHECK(decodeFile(packed.substr(0, 12) + "\xFF\xFF\xFF\xFF" + packed.substr(16))->size() == glm::ivec2(64));
}

TEST_CASE("a reader that is given another kind of file says what it is") {
    const std::string font = squareFontFile('a', 'z');
    const std::string picture = pvr2File(0x16, {1, 1}, "\7");

    CHECK(refusalOfFile(font) == containing("it is a TrueType or OpenType font"));
    CHECK(errorFrom([&] { (void)readFont(bytesOf(font), "a"); }).cause() ==
          "it is a TrueType or OpenType font, not a BMFont");
    CHECK(errorFrom([&] { (void)readSheet(bytesOf(picture), "a"); }).cause() == containing("it is a PVR image"));
    CHECK(errorFrom([&] { (void)readModel(bytesOf(picture), "a.obj"); }).cause() == containing("it is a PVR image"));
}

TEST_CASE("a model's texture filter can be set when it is loaded") {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("arm.c3b", armC3b());
    Assets assets({.files = files});

    CHECK(assets.model("arm.c3b", {.filter = Filter::Nearest})->material(0).filter == Filter::Nearest);
    CHECK(assets.model("arm.c3b")->material(0).filter == Filter::Mipmap);
    CHECK(assets.modelCount() == 2);
}

}  // namespace s3d::test
