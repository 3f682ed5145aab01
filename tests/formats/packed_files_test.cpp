#include <sprite3d/formats/image.h>

#include "formats/image/inflate.h"
#include "formats/text/base64.h"
#include "support/checks.h"
#include "support/flat_files.h"
#include "support/texture_files.h"

namespace s3d::test {

TEST_CASE("a .ccz of another method than zlib is refused") {
    const std::string file = cczFile("pixels").replace(5, 1, "\1");

    CHECK(errorFrom([&] { (void)decodeImage(bytesOf(file), "a.ccz"); }).what() ==
          containing("a.ccz: byte 4: the .ccz method 1 is not read"));
}

TEST_CASE("a zlib stream is known by its method and by the checksum of its header") {
    CHECK(detail::looksDeflated(bytesOf("\x78\x9C")));
    CHECK_FALSE(detail::looksDeflated(bytesOf("\x78\x9D")));
    CHECK_FALSE(detail::looksDeflated(bytesOf("\x78")));
}

#if SPRITE3D_HAS_ZLIB
TEST_CASE("a picture in a .gz is decoded") {
    CHECK(decodeImage(detail::decodeBase64(gzippedRedPixel), "a.png.gz") == Image::filled({1, 1}, {255, 0, 0, 255}));
}

TEST_CASE("a small packed picture cannot unpack to much more than 64 MiB") {
    // One block of deflate's fixed codes: a zero, and then "repeat 258 bytes" in 13 bits, of which 8 fill 13 bytes.
    const std::string eightRepeats("\xA3\x60\x14\x8C\x82\x51\x30\x0A\x46\xC1\x28\x18\x05", 13);
    const std::string file = cczFile("").substr(0, 16) + "\x78\x01\x63\x18\x05" + repeated(eightRepeats, 34'000);

    const Error error = errorFrom([&] { (void)decodeImage(bytesOf(file), "a.ccz", {.expansion = 1}); });

    CHECK(error.code() == ErrorCode::LimitExceeded);
    CHECK(error.what() == containing("a.ccz: byte 16: unpacked bytes for each packed one: 2 is over the limit of 1"));
}
#endif

}  // namespace s3d::test
