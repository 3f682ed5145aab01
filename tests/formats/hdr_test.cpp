#include <sprite3d/formats/hdr_image.h>

#include "support/checks.h"

namespace s3d::test {

TEST_CASE("a Radiance picture is read with and without runs, and is refused when cut short") {
    using namespace std::string_literals;
    // The first row has a run for each channel but red, and the second is flat.
    std::string file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n\2\2\0\x08"s + "\x01\x80\x87\x40" +
                       "\x88\x20" + "\x88\0"s + "\x88\x83";
    for (int i = 0; i < 8; ++i) file += "\x80\x80\x80\x80";

    const HdrImage image = decodeHdrImage(bytesOf(file), "sky.hdr");

    REQUIRE(image.size == glm::ivec2(8, 2));
    CHECK(image.pixels[0] == glm::vec3(4, 1, 0));
    CHECK(image.pixels[7] == glm::vec3(2, 1, 0));
    CHECK(image.pixels[8] == glm::vec3(0.5f));
    for (std::size_t size = 0; size < file.size(); ++size) {
        const Error error = errorFrom([&] { (void)decodeHdrImage(bytesOf(file).first(size), "sky.hdr"); });
        CHECK(error.location().offset <= size);
    }
}

}  // namespace s3d::test
