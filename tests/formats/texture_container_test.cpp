#include "formats/image/texture_container.h"

#include "support/sprite_checks.h"
#include "support/texture_files.h"

namespace s3d::test {
namespace {

std::shared_ptr<Texture> textureFrom(std::string_view file, const Limits& limits = {}) {
    // An exact-size copy lets AddressSanitizer see any overrun.
    return Texture::decode({bytesOf(file).begin(), bytesOf(file).end()}, "a.tex", limits);
}

std::vector<std::string> twoLevelFiles() {
    const std::vector levels{repeated(bc1Block({1, 0, 0}), 6), repeated(bc1Block({0, 1, 0}), 2)};
    return {ktx1File(0x83F0, {10, 7}, levels), ktx2File(131, {10, 7}, levels),
            ddsFile("DXT1", {10, 7}, 2, levels[0] + levels[1])};
}

}  // namespace

TEST_CASE("KTX 1, KTX 2 and DDS give the same blocks, with their mipmaps") {
    const std::shared_ptr texture = textureFrom(GENERATE(from_range(twoLevelFiles())));
    const CompressedImage* image = texture->compressed();

    REQUIRE(image != nullptr);
    CHECK(image->format == BlockFormat::Bc1);
    CHECK(texture->size() == glm::ivec2(10, 7));
    REQUIRE(image->levels.size() == 2);
    CHECK(std::ranges::equal(image->levels[1], bytesOf(repeated(bc1Block({0, 1, 0}), 2))));
    CHECK(texture->cpuBytes() == 64);
    CHECK_FALSE(texture->hasAlpha());
}

TEST_CASE("a KTX or DDS file cut short is refused, with a location") {
    const std::string whole = GENERATE(from_range(twoLevelFiles()));
    for (std::size_t size = 4; size < whole.size(); ++size) {
        CAPTURE(size);
        const Error error = errorFrom([&] { (void)textureFrom(whole.substr(0, size)); });
        CHECK(error.code() == ErrorCode::Truncated);
        CHECK(error.location().offset <= size);
    }
}

TEST_CASE("no header of a KTX or DDS file gives blocks that do not fit their size") {
    const std::string whole = GENERATE(from_range(twoLevelFiles()));
    std::size_t refused = 0;
    for (std::size_t at = 4; at < 128; ++at) {
        for (const char value : {'\0', '\6', '\x7F', '\xFF'}) {
            std::string damaged = whole;
            damaged[at] = value;
            try {
                const std::shared_ptr texture = textureFrom(damaged);
                CHECK((texture->compressed() == nullptr ? texture->image()->valid() : texture->compressed()->valid()));
            } catch (const Error&) {
                ++refused;
            }
        }
    }
    CHECK(refused > 40);
}

TEST_CASE("pixels that are not compressed are read with their padding and masks") {
    using namespace std::string_literals;
    const std::string file =
        GENERATE(ktx1File(0x1907, {1, 2}, {"\xFF\0\0?\0\0\xFF?"s}), ktx2File(44, {1, 2}, {"\0\0\xFF\xFF\xFF\0\0\xFF"s}),
                 ddsFile("", {1, 2}, 0, "\0\xF8\x1F\0"s));

    CHECK(textureFrom(file)->image()->pixels == std::vector<Pixel>{{255, 0, 0, 255}, {0, 0, 255, 255}});
}

TEST_CASE("DXT1 has alpha only if a block has a hole") {
    using namespace std::string_literals;

    CHECK(textureFrom(ddsFile("DXT1", {4, 4}, 1, "\0\0\1\0\x0C\0\0\0"s))->hasAlpha());
    CHECK_FALSE(textureFrom(ddsFile("DXT1", {4, 4}, 1, "\1\0\0\0\x0C\0\0\0"s))->hasAlpha());
}

TEST_CASE("what is not read in a texture file is named") {
    const std::string block = bc1Block({});
    const auto refusalOf = [](const std::string& file, const Limits& limits = {}) {
        return std::string(errorFrom([&] { (void)textureFrom(file, limits); }).what());
    };

    CHECK(refusalOf(ktx2File(0, {4, 4}, {block})) == containing("a.tex: byte 12: Basis Universal is not read"));
    CHECK(refusalOf(ktx1File(0x8C00, {4, 4}, {block})) == containing("the GL format 0x8c00"));
    CHECK(refusalOf(ktx1File(0x9274, {4, 4}, {block}, 1, "S=r,T=u")) == containing("rows start at the bottom"));
    CHECK(refusalOf(ddsFile("ATI1", {4, 4}, 1, block)) == containing("the format 'ATI1'"));
    CHECK(refusalOf(ddsFile("DXT1", {4, 4}, 9, block)) == containing("cannot have 9 mipmap levels"));
    CHECK(refusalOf(ddsFile("DXT1", {4, 4}, 1, block), {.textureSize = 3}) == containing("Limits::textureSize"));
}

TEST_CASE("premultiplied alpha that DDS or KTX declares is marked on blocks, and undone in pixels") {
    const std::string block(16, '\0');
    CHECK(textureFrom(ddsFile("DXT2", {4, 4}, 1, block))->compressed()->premultiplied);
    CHECK(textureFrom(ddsFile("DXT4", {4, 4}, 1, block))->compressed()->format == BlockFormat::Bc3);
    CHECK_FALSE(textureFrom(ddsFile("DXT5", {4, 4}, 1, block))->compressed()->premultiplied);

    std::string ktx = ktx2File(37, {1, 1}, {"\x33\x11\x11\x33"});
    // The offset and the length of a descriptor that ends with its flags.
    ktx[48] = static_cast<char>(ktx.size());
    ktx[52] = 16;
    CHECK(textureFrom(ktx + std::string(15, '\0') + '\1')->image()->at(0, 0) == Pixel(255, 85, 85, 51));
}

}  // namespace s3d::test
