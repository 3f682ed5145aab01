#include <fmt/format.h>

#include "formats/image/pixel_conversion.h"
#include "support/checks.h"
#include "support/pixels.h"
#include "support/scratch.h"

namespace s3d::test {
namespace {

using namespace std::string_literals;

/// One pixel wide and two high, red and then blue as stored.
std::string tinyTga(bool fromTop) {
    return "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18"s + (fromTop ? '\x20' : '\0') + "\0\0\xFF\xFF\0\0"s;
}

}  // namespace

TEST_CASE("a PNG comes back with the pixels that it was given") {
    Image image = quarters();
    image.at(1, 2) = {10, 20, 30, 40};

    CHECK(decodeImage(encodePng(image), "a.png") == image);
}

TEST_CASE("TGA and BMP are decoded top row first") {
    const std::string bmp = "BM\x3E\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\2\0\0\0\1\0\x18\0"s +
                            std::string(24, '\0') + "\0\0\xFF\0\xFF\0\0\0"s;

    CHECK(decodeImage(bytesOf(tinyTga(true)), "a.tga").pixels == std::vector{red, blue});
    CHECK(decodeImage(bytesOf(tinyTga(false)), "a.tga").pixels == std::vector{blue, red});
    CHECK(decodeImage(bytesOf(bmp), "a.bmp").pixels == std::vector{blue, red});
}

TEST_CASE("an image that cannot be used is refused with the reason") {
    const auto refusal = [](std::span<const std::byte> bytes, Limits limits = {}) {
        return std::string(errorFrom([&] { (void)decodeImage(bytes, "a.png", limits); }).what());
    };
    const std::vector<std::byte> png = encodePng(quarters());
    const std::string hollow = tinyTga(true).replace(12, 4, "\0\x30\0\x30"s);

    CHECK(refusal(bytesOf("GIF89a and more")) == containing("a.png: GIF images are not read"));
    CHECK(refusal(png, {.textureSize = 8}) == containing("Limits::textureSize"));
    CHECK(refusal(std::span(png).first(50)) == containing("damaged image"));
    CHECK(refusal(bytesOf(hollow)) == containing("cannot hold 12288 by 12288"));
    std::vector<std::byte> overlong = png;
    std::fill_n(overlong.begin() + 33, 4, std::byte{0x40});  // The length of the chunk after the header.
    CHECK(refusal(overlong) == containing("a.png: byte 33: damaged image: a chunk declares 1077952576 bytes"));
}

TEST_CASE("a PNG is saved whole or not at all") {
    const Scratch scratch;
    savePng(quarters(), scratch.path("a.png"));

    CHECK(decodeImage(bytesOf(scratch.read("a.png")), "a.png") == quarters());
    CHECK(errorFrom([&] { savePng(quarters(), scratch.path("no/a.png")); }).code() == ErrorCode::Io);
    CHECK(scratch.files() == std::vector<std::string>{"a.png"});
}

TEST_CASE("a TGA may run from the right, and have padding in place of alpha") {
    const std::string tga = "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20\x30\0\0\xFF\0\xFF\0\0\0"s;

    CHECK(decodeImage(bytesOf(tga), "a.tga").pixels == std::vector{blue, red});
}

TEST_CASE("a variant of an image format that is not read is named") {
    const auto [file, name] = GENERATE(table<std::string, std::string>({
        {"BM\x3E\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\2\0\0\0\1\0\x08\0\1"s + std::string(31, '\0'), "run-length"},
        {"\xFF\xD8\xFF\xE0\0\2\xFF\xC9\0\x0B\x08"s, "arithmetic coding"},
        {"\xFF\xD8\xFF\xC1\0\x0B\x0C"s, "12 bits"},
        {"\0\0\0\034ftypavif"s, "AVIF"},
        {"version https://git-lfs.github.com/spec/v1", "Git LFS pointer"},
    }));

    const std::span bytes = bytesOf(file);

    CHECK(errorFrom([bytes] { (void)decodeImage(bytes, "a.png"); }).cause() == containing(name));
}

TEST_CASE("a TGA or BMP that ends before its last pixel is refused, and one that has it is read") {
    const std::string tgaSize = "\0\0\0\0\3\0\1\0"s;
    const std::string redRedBlue = "\0\0\xFF\0\0\xFF\xFF\0\0"s;
    const std::string whole = GENERATE_COPY(
        "\2\0\2\0\0\0\0\0"s + tgaSize + "\x18\x20id" + redRedBlue,
        "\0\0\x0A\0\0\0\0\0"s + tgaSize + "\x18\x20\x81\0\0\xFF\0\xFF\0\0"s,
        "\0\1\1\0\0\2\0\x18"s + tgaSize + "\x08\x20\0\0\xFF\xFF\0\0\0\0\1"s,
        "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\3\0\0\0\1\0\0\0\1\0\x18\0"s + std::string(24, '\0') + redRedBlue,
        "BM\0\0\0\0\0\0\0\0\x1A\0\0\0\x0C\0\0\0\3\0\1\0\1\0\x18\0"s + redRedBlue);
    CAPTURE(whole.size());

    CHECK(decodeImage(bytesOf(whole), "a.img").pixels == std::vector{red, red, blue});
    for (std::size_t size = 0; size < whole.size(); ++size) {
        CAPTURE(size);
        const Error error = errorFrom([&] { (void)decodeImage(bytesOf(whole).first(size), "a.img"); });
        if (size + 9 < whole.size()) continue;  // Without its whole header, the file may not be known for an image.
        CHECK(error.code() == ErrorCode::Truncated);
        CHECK(error.what() == fmt::format("a.img: byte {0}: {0} bytes cannot hold 3 by 1 pixels", size));
    }
}

TEST_CASE("a JPEG or BMP is refused by the name of its coding, or as damaged if that coding is read") {
    const auto bmp = [](char headerSize, char compression) {
        return "BM\0\0\0\0\0\0\0\0\x36\0\0\0"s + headerSize + "\0\0\0\1\0\0\0\1\0\0\0\1\0\x18\0"s + compression +
               std::string(31, '\0');
    };
    const auto refusal = [](const std::string& file) {
        return std::string(errorFrom([&] { (void)decodeImage(bytesOf(file), "a.img"); }).what());
    };
    const std::string unreadable = "a.img: not a readable PNG, JPEG, TGA or BMP image";

    CHECK(refusal(bmp(16, 0)) == "a.img: it is a BMP of OS/2, which is not read as a picture");
    CHECK(refusal(bmp(64, 0)) == containing("a BMP of OS/2"));
    CHECK(refusal(bmp(40, 2)) == containing("a BMP with run-length encoding"));
    CHECK(refusal(bmp(40, 4)) == containing("a BMP that wraps a JPEG or a PNG"));
    CHECK(refusal(bmp(40, 5)) == containing("a BMP that wraps a JPEG or a PNG"));
    CHECK(refusal(bmp(13, 1)) == unreadable);
    CHECK(refusal("\xFF\xD8\xFF\xC4\0\2\xFF\xC8\0\2\xFF\x02\0\2\xFF\xC3\0\x0B\x08"s) == containing("a lossless"));
    CHECK(refusal("\xFF\xD8\xFF\xC0\0\x0B\x08"s) == unreadable);
    CHECK(refusal("\xFF\xD8\xFF\xE0\0\x10"s) == unreadable);
}

TEST_CASE("an image whose pixels do not match its size is not encoded") {
    CHECK_THROWS_AS(encodePng({.size = {2, 2}, .pixels = {red}}), std::invalid_argument);
}

TEST_CASE("only the side of an image that is too long is halved") {
    Image tall{.size = {1, 4}, .pixels = {red, red, blue, blue}};

    detail::shrinkToFit(tall, 2);

    CHECK(tall == Image{.size = {1, 2}, .pixels = {red, blue}});
}

#if SPRITE3D_HAS_WEBP
TEST_CASE("a WebP that is damaged, animated or too large is refused") {
    const auto refusal = [](const std::string& chunk) {
        const std::string file = "RIFF\x16\0\0\0WEBP"s + chunk;
        return std::string(errorFrom([&] { (void)decodeImage(bytesOf(file), "a.webp", {.textureSize = 8}); }).what());
    };

    CHECK(refusal("junk") == "a.webp: damaged image: not a WebP header");
    CHECK(refusal("VP8X\x0A\0\0\0\2\0\0\0\3\0\0\3\0\0"s) == "a.webp: animated WebP is not read");
    CHECK(refusal("VP8X\x0A\0\0\0\0\0\0\0\x08\0\0\3\0\0"s) == containing("a.webp: pixels a side: 9 is over the limit"));
}
#endif

}  // namespace s3d::test
