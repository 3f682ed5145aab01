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

}  // namespace s3d::test
