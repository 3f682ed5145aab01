#include <fmt/format.h>

#include "formats/image/alpha_twin.h"
#include "formats/image/texture_container.h"
#include "formats/model/byte_writer.h"
#include "support/checks.h"
#include "support/texture_files.h"

// Each container's numbers for texel formats, as its specification lists them.
namespace s3d::test {
namespace {

/// Enough for every texture here. The readers ignore what is left over.
std::string spareTexels() {
    return repeated("\1\2\3\4", 96);
}

template <typename... Words>
std::string littleEndian(Words... words) {
    detail::ByteWriter out;
    out.write(static_cast<std::uint32_t>(words)...);
    return out.bytes;
}

std::string withWordAt(std::string file, std::size_t offset, std::uint32_t word) {
    return file.replace(offset, 4, littleEndian(word));
}

struct Dx10 {
    std::uint32_t format = 28;
    std::uint32_t dimension = 3;
    std::uint32_t flags = 0;
    std::uint32_t layers = 1;
    std::uint32_t alphaMode = 0;
};

std::string dx10File(const Dx10& header) {
    return ddsFile(
        "DX10", {4, 4}, 1,
        littleEndian(header.format, header.dimension, header.flags, header.layers, header.alphaMode) + spareTexels());
}

std::string numberedPvr3(std::uint32_t format, glm::uvec2 size = {8, 8}) {
    return pvr3File(littleEndian(format, 0), size, spareTexels());
}

/// A KTX 1 file of one pixel, with the bytes 1 to 4.
std::string plainKtx1(std::uint32_t layout) {
    return withWordAt(ktx1File(0x1907, {1, 1}, {"\1\2\3\4"}), 24, layout);
}

std::vector<detail::TextureFace> facesIn(const std::string& file) {
    return detail::readTextureContainer(bytesOf(file), "a.tex", {});
}

CompressedImage blocksIn(const std::string& file) {
    return std::get<CompressedImage>(facesIn(file).at(0));
}

Pixel firstPixelIn(const std::string& file) {
    return decodeImage(bytesOf(file), "a.tex").at(0, 0);
}

std::string containerRefusal(const std::string& file) {
    return errorFrom([&] { (void)facesIn(file); }).what();
}

}  // namespace

TEST_CASE("DDS names its block formats by a code or by a DXGI number") {
    using enum BlockFormat;
    // Read as BC1, the spare texels have transparent ones among them.
    const std::vector<std::pair<std::uint32_t, BlockFormat>> numbers{
        {71, Bc1Alpha}, {72, Bc1Alpha}, {74, Bc2}, {75, Bc2}, {77, Bc3}, {78, Bc3}, {83, Bc5}, {98, Bc7}, {99, Bc7}};
    for (const auto& [number, format] : numbers) {
        CAPTURE(number);
        CHECK(blocksIn(dx10File({.format = number})).format == format);
    }
    CHECK(blocksIn(ddsFile("DXT3", {4, 4}, 1, spareTexels())).format == Bc2);
    CHECK(blocksIn(ddsFile("ATI2", {4, 4}, 1, spareTexels())).format == Bc5);
    CHECK(blocksIn(ddsFile("BC5U", {4, 4}, 1, spareTexels())).format == Bc5);
    CHECK(containerRefusal(dx10File({.format = 95})) == containing("a.tex: byte 84: the DXGI format 95 is not read"));
}

TEST_CASE("a DX10 header declares cube maps and premultiplied alpha, and volumes and arrays are refused") {
    CHECK(facesIn(dx10File({.flags = 4})).size() == 6);
    CHECK(blocksIn(dx10File({.format = 77, .alphaMode = 2})).premultiplied);
    CHECK_FALSE(blocksIn(dx10File({.format = 77, .alphaMode = 1})).premultiplied);
    for (const Dx10 header : {Dx10{.dimension = 4}, Dx10{.layers = 2}})
        CHECK(containerRefusal(dx10File(header)) == "a.tex: byte 12: volumes and arrays of textures are not read");
}

TEST_CASE("DDS pixels that are no colours are refused, and not read as colours") {
    const auto refusal = [](std::uint32_t flags) {
        return containerRefusal(withWordAt(ddsFile("", {2, 2}, 1, spareTexels()), 80, flags));
    };

    CHECK(refusal(0x20) == containing("a.tex: byte 84: a pixel with a palette is not read"));
    CHECK(refusal(0x200) == containing("a.tex: byte 84: a pixel in YUV is not read"));
    CHECK(refusal(0x80000) == containing("a.tex: byte 84: a pixel with signed channels is not read"));
}

TEST_CASE("PVR 3 names its block formats by number, of which DXT2 and DXT4 are premultiplied") {
    using enum BlockFormat;
    const std::vector<std::pair<std::uint32_t, BlockFormat>> numbers{
        {6, Etc2}, {7, Bc1Alpha}, {8, Bc2},   {9, Bc2},        {10, Bc3},        {11, Bc3},
        {13, Bc5}, {15, Bc7},     {22, Etc2}, {23, Etc2Alpha}, {24, Etc2Cutout}, {40, Astc}};
    for (const auto& [number, format] : numbers) {
        CAPTURE(number);
        const CompressedImage blocks = blocksIn(numberedPvr3(number));
        CHECK((blocks.format == format && blocks.valid()));
        CHECK(blocks.premultiplied == (number == 8 || number == 10));
    }
    for (const std::uint32_t number : {4U, 41U}) {
        CHECK(containerRefusal(numberedPvr3(number)) ==
              fmt::format("a.tex: byte 8: the PVR pixel format {} is not read", number));
    }
}

TEST_CASE("PVR 2 and PKM name their block formats by type") {
    using enum BlockFormat;
    const std::vector<std::tuple<std::uint32_t, BlockFormat, int>> types{
        {0x0C, Pvrtc, 8},      {0x8018, PvrtcAlpha, 8}, {0x0D, Pvrtc, 4}, {0x20, Bc1, 4},
        {0x8020, Bc1Alpha, 4}, {0x22, Bc2, 4},          {0x24, Bc3, 4}};
    for (const auto& [type, format, blockWidth] : types) {
        CAPTURE(type);
        const CompressedImage blocks = blocksIn(pvr2File(type, {16, 8}, spareTexels()));
        CHECK((blocks.format == format && blocks.blockSize.x == blockWidth && blocks.valid()));
    }
    CHECK(blocksIn(pkmFile(1, {4, 4}, spareTexels())).format == Etc2);
    CHECK(blocksIn(pkmFile(9, {4, 4}, spareTexels())).format == Etc2);
    CHECK(blocksIn(pkmFile(10, {4, 4}, spareTexels())).format == Etc2Alpha);
    CHECK(blocksIn(pkmFile(11, {4, 4}, spareTexels())).format == Etc2Cutout);
}

TEST_CASE("plain pixels come out as RGBA, in whichever order a container stores their channels") {
    for (const std::string& file :
         {dx10File({.format = 28}), dx10File({.format = 29}), plainKtx1(0x1908), ktx2File(43, {1, 1}, {"\1\2\3\4"})})
        CHECK(firstPixelIn(file) == Pixel(1, 2, 3, 4));
    for (const std::string& file :
         {dx10File({.format = 87}), dx10File({.format = 91}), plainKtx1(0x80E1), ktx2File(50, {1, 1}, {"\1\2\3\4"})})
        CHECK(firstPixelIn(file) == Pixel(3, 2, 1, 4));
    for (const std::string& file : {ktx2File(23, {1, 1}, {"\1\2\3"}), ktx2File(29, {2, 1}, {"\1\2\3\1\2\3", "mip"}),
                                    pvr3File("rgbx\x08\x08\x08\x08", {1, 1}, "\1\2\3\4")})
        CHECK(firstPixelIn(file) == Pixel(1, 2, 3, 255));
    CHECK(firstPixelIn(pvr3File({"i\0\0\0\x08\0\0\0", 8}, {1, 1}, "\7")) == Pixel(7, 7, 7, 255));
}

TEST_CASE("plain pixels that cannot be read right are refused with the reason") {
    const std::string isSigned = withWordAt(pvr3File("rgba\x08\x08\x08\x08", {1, 1}, spareTexels()), 20, 1);

    CHECK(containerRefusal(isSigned) == containing("a.tex: byte 8: its pixels are not read; unsigned channels"));
    CHECK(containerRefusal(pvr2File(0x212, {2, 2}, spareTexels())) == containing("a.tex: byte 16: twiddled pixels"));
    CHECK(containerRefusal(plainKtx1(0x1909)) == containing("a.tex: byte 28: the GL format"));
    CHECK(errorFrom([] { (void)firstPixelIn(dx10File({.flags = 4})); }).what() ==
          containing("a.tex: DDS images that are compressed, or cube maps, are read only as textures"));
}

TEST_CASE("a texture that would show mirrored or upside down is refused") {
    const auto ktx = [](const char* orientation) { return ktx1File(0x83F0, {4, 4}, {bc1Block({})}, 1, orientation); };
    const std::string pvr =
        pvr3File(littleEndian(7, 0), {4, 4}, spareTexels(), false, {"PVR\3\3\0\0\0\3\0\0\0\1\0\0", 15});

    CHECK(containerRefusal(ktx("S=l,T=d")) == containing("a.tex: byte 68: its rows run from the right"));
    CHECK(containerRefusal(ktx("ld")) == containing("a.tex: byte 68: its rows run from the right"));
    CHECK(containerRefusal(ktx("ru")) == containing("a.tex: byte 68: its rows start at the bottom"));
    CHECK(containerRefusal(pvr) == containing("a.tex: byte 48: its rows run from the right"));
}

TEST_CASE("both sides of a PVRTC texture must be powers of two") {
    const glm::uvec2 size = GENERATE(glm::uvec2(12, 8), glm::uvec2(8, 12));

    CHECK(containerRefusal(numberedPvr3(2, size)) ==
          fmt::format("a.tex: byte 24: the sides of a PVRTC texture must be powers of two, not {} by {}", size.x,
                      size.y));
    CHECK_FALSE(CompressedImage{BlockFormat::Pvrtc, {4, 4}, size, {std::vector<std::byte>(48)}}.valid());
}

TEST_CASE("blocks are valid only if their shape, their levels and their bytes agree") {
    const std::vector<std::byte> block(8);

    CHECK(CompressedImage{.size = {2, 2}, .levels = {block, block}}.valid());
    CHECK_FALSE(CompressedImage{.size = {2, 2}, .levels = {block, block, block}}.valid());
    CHECK_FALSE(CompressedImage{.size = {2, 2}}.valid());
    CHECK_FALSE(CompressedImage{.size = {0, 2}, .levels = {block}}.valid());
    CHECK_FALSE(CompressedImage{.size = {2, 0}, .levels = {block}}.valid());
    CHECK_FALSE(CompressedImage{.size = {5, 2}, .levels = {block}}.valid());
    CHECK_FALSE(CompressedImage{BlockFormat::Pvrtc, {8, 8}, {8, 8}, {std::vector<std::byte>(32)}}.valid());
}

TEST_CASE("an alpha twin that is not ETC1 is refused by its own name") {
    MemoryFileSource files;
    files.add("a.pkm@alpha", GENERATE(pkmFile(3, {4, 4}, spareTexels()), dx10File({})));
    const std::string picture = pkmFile(0, {4, 4}, etc2Block({}));

    CHECK(errorFrom([&] { (void)detail::decodeWithAlphaTwin(bytesOf(picture), "a.pkm", files, {}); }).what() ==
          containing("a.pkm@alpha: byte 0: a picture and its @alpha twin must both be PKM files of ETC1"));
}

}  // namespace s3d::test
