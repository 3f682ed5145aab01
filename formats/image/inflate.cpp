#include "formats/image/inflate.h"

#include <limits>
#include <memory>
#include <new>

#include "core/diagnostics.h"

#if SPRITE3D_HAS_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif

namespace s3d::detail {

bool looksDeflated(std::span<const std::byte> bytes) {
    if (bytes.size() < 2) return false;
    const unsigned head = std::to_integer<unsigned>(bytes[0]) << 8U | std::to_integer<unsigned>(bytes[1]);
    return head == 0x1F8B || ((head & 0x8F00U) == 0x0800 && head % 31 == 0);
}

#if SPRITE3D_HAS_ZLIB

namespace {

void checkInflatedSize(std::size_t size, std::size_t packedSize, const Location& location, const Limits& limits) {
    constexpr std::size_t alwaysAllowed = std::size_t{64} << 20U;
    if (size > limits.fileSize) throw limitError(location, "unpacked bytes", size, "fileSize", limits.fileSize);
    if (size <= alwaysAllowed) return;
    if (const std::size_t ratio = (size - alwaysAllowed) / packedSize; ratio > limits.expansion)
        throw limitError(location, "unpacked bytes for each packed one", ratio, "expansion", limits.expansion);
}

}  // namespace

std::vector<std::byte> inflateStream(std::span<const std::byte> bytes, const Location& location, const Limits& limits) {
    constexpr int gzipOrZlib = MAX_WBITS + 32;
    constexpr std::size_t chunkSize = 65'536;
    z_stream stream{};
    if (inflateInit2_(&stream, gzipOrZlib, ZLIB_VERSION, sizeof stream) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, &inflateEnd);

    std::vector<std::byte> unpacked;
    std::span<const std::byte> left = bytes;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        const auto offered = static_cast<uInt>(std::min<std::size_t>(left.size(), std::numeric_limits<uInt>::max()));
        unpacked.resize(unpacked.size() + chunkSize);
        stream.next_in = reinterpret_cast<const Bytef*>(left.data());
        stream.avail_in = offered;
        stream.next_out = reinterpret_cast<Bytef*>(unpacked.data() + unpacked.size() - chunkSize);
        stream.avail_out = chunkSize;
        status = inflate(&stream, Z_NO_FLUSH);
        left = left.subspan(offered - stream.avail_in);
        unpacked.resize(unpacked.size() - stream.avail_out);

        if (status == Z_MEM_ERROR) throw std::bad_alloc();
        if (status == Z_BUF_ERROR) throw Error(ErrorCode::Truncated, location, "the packed data ends early");
        if (status != Z_OK && status != Z_STREAM_END) {
            throw Error(ErrorCode::Malformed, location,
                        fmt::format("damaged packed data: {}", stream.msg == nullptr ? "no reason given" : stream.msg));
        }
        checkInflatedSize(unpacked.size(), bytes.size(), location, limits);
    }
    return unpacked;
}

#else

std::vector<std::byte> inflateStream(std::span<const std::byte> /*bytes*/, const Location& location,
                                     const Limits& /*limits*/) {
    throw Error(ErrorCode::Unsupported, location, "gzip and zlib data is not read by a build without SPRITE3D_ZLIB");
}

#endif

}  // namespace s3d::detail
