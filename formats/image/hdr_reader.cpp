#include <charconv>
#include <cmath>

#include <glm/ext/vector_uint4_sized.hpp>

#include <sprite3d/formats/hdr_image.h>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/model/byte_reader.h"

namespace s3d {
namespace {

/// Three mantissas and their shared exponent.
using Rgbe = glm::u8vec4;

class RadianceReader {
public:
    RadianceReader(std::span<const std::byte> bytes, std::string_view name)
        : text_(detail::asText(bytes)), name_(name), reader_(bytes, name) {}

    HdrImage run(const Limits& limits) {
        HdrImage image{.size = readHeader()};
        if (const int side = std::max(image.size.x, image.size.y); side > limits.textureSize)
            throw detail::limitError({.file = name_}, "pixels a side", side, "textureSize", limits.textureSize);
        std::vector<Rgbe> row(static_cast<std::size_t>(image.size.x));
        // The image grows row by row, so that a header cannot make a short file allocate much memory.
        for (int y = 0; y < image.size.y; ++y) {
            readRow(row);
            for (const Rgbe pixel : row)
                image.pixels.push_back(glm::vec3(pixel) * (pixel.a == 0 ? 0 : std::ldexp(1.0f, pixel.a - 136)));
        }
        return image;
    }

private:
    [[noreturn]] void fail(ErrorCode code, std::string cause) const {
        throw Error(code, {.file = name_, .offset = reader_.offset()}, std::move(cause));
    }

    std::string_view readLine() {
        const std::size_t end = text_.find('\n', reader_.offset());
        if (end == std::string_view::npos) fail(ErrorCode::Truncated, "the header ends early");
        const std::string_view line = detail::asText(reader_.take(end + 1 - reader_.offset(), "header"));
        return line.substr(0, line.find_first_of("\r\n"));
    }

    glm::ivec2 readHeader() {
        if (!text_.starts_with("#?")) fail(ErrorCode::Unsupported, "not a Radiance .hdr image");
        for (std::string_view line = readLine(); !line.empty(); line = readLine()) {
            if (line.starts_with("FORMAT=") && line != "FORMAT=32-bit_rle_rgbe")
                fail(ErrorCode::Unsupported, fmt::format("{} is not read; RGBE is", detail::quote(line)));
        }
        const std::string_view line = readLine();
        const std::size_t across = line.find(" +X ");
        glm::ivec2 size(0);
        if (line.starts_with("-Y ") && across != std::string_view::npos && across > 2) {
            std::from_chars(&line[3], &line[across], size.y);
            std::from_chars(&line[across] + 4, &line.back() + 1, size.x);
        }
        if (size.x < 1 || size.y < 1)
            fail(ErrorCode::Unsupported, fmt::format("the size {} is not '-Y height +X width'", detail::quote(line)));
        return size;
    }

    void readRow(std::span<Rgbe> row) {
        const auto first = reader_.read<Rgbe>("pixels");
        const bool hasRuns = row.size() >= 8 && first.r == 2 && first.g == 2 && first.b < 128;
        if (!hasRuns) {
            row.front() = first;
            for (Rgbe& pixel : row.subspan(1)) pixel = reader_.read<Rgbe>("pixels");
            return;
        }
        if (first.b * 256U + first.a != row.size())
            fail(ErrorCode::Malformed, "a row has another width than the image");
        for (int channel = 0; channel < 4; ++channel) {
            for (std::span rest = row; !rest.empty();) rest = rest.subspan(readRun(rest, channel));
        }
    }

    std::size_t readRun(std::span<Rgbe> rest, int channel) {
        const auto code = reader_.read<std::uint8_t>("run");
        const bool repeats = code > 128;
        const std::size_t length = repeats ? code - 128U : code;
        if (length == 0 || length > rest.size()) fail(ErrorCode::Malformed, "a run does not fit its row");
        const std::span values = reader_.take(repeats ? 1 : length, "run");
        for (std::size_t i = 0; i < length; ++i)
            rest[i][channel] = std::to_integer<std::uint8_t>(values[repeats ? 0 : i]);
        return length;
    }

    std::string_view text_;
    std::string name_;
    detail::ByteReader reader_;
};

}  // namespace

HdrImage decodeHdrImage(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    return RadianceReader(bytes, name).run(limits);
}

}  // namespace s3d
