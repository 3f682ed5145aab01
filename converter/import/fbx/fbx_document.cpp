#include "import/fbx/fbx_document.h"

#include <algorithm>
#include <array>
#include <charconv>

#include <fast_float/fast_float.h>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/model/byte_reader.h"
#include "import/fbx/fbx_decimal_commas.h"

namespace s3d::detail {

FbxDocument::FbxDocument(std::span<const std::byte> bytes, std::string file, const Limits& limits)
    : file_(std::move(file)), binary_(asText(bytes).starts_with(binaryFbxSignature)) {
    readVersion(asText(bytes));
    records_ = binary_ ? parseBinaryFbx(bytes, file_, limits) : parseTextFbx(asText(bytes), file_, limits);
    hasDecimalCommas_ = !binary_ && isVersion6() && joinDecimalCommas(records_, file_);

    // Files from 2019 on may count time in a different tick, and then say so in their header.
    constexpr std::int64_t oldTickCode = 127;
    constexpr std::int64_t firstHeaderWithTickCode = 1004;
    const FbxRecord& header = records_["FBXHeaderExtension"];
    const FbxRecord& tickCode = header["OtherFlags"]["TCDefinition"];
    if (header["FBXHeaderVersion"].value().integer >= firstHeaderWithTickCode && tickCode.exists() &&
        tickCode.value().integer != oldTickCode) {
        ticksPerSecond_ = 141'120'000;
    }
    (isVersion6() ? collectFbx6Objects : collectFbx7Objects)(records_, binary_, graph_);
    addImpliedBlendShapes(graph_);
}

/// Runs before parsing, because files that are too old have another syntax.
void FbxDocument::readVersion(std::string_view content) {
    constexpr int oldestRead = 6000;
    constexpr std::size_t byteOrderAt = 22;
    const Location start{.file = file_, .offset = 0};
    if (binary_) {
        ByteReader reader(std::as_bytes(std::span(content)), file_);
        reader.take(byteOrderAt, "signature");
        if (reader.read<std::uint8_t>("byte order") != 0) {
            throw Error(ErrorCode::Unsupported, start, "big-endian FBX is not read; export it again, or as ASCII");
        }
        version_ = reader.read<std::int32_t>("version");
    } else {
        constexpr std::string_view key = "FBXVersion:";
        const std::size_t at = content.find(key);
        if (at == std::string_view::npos)
            throw Error(ErrorCode::Unsupported, start, "not an FBX file: it states no version");
        const std::size_t digits = std::min(content.find_first_not_of(" \t", at + key.size()), content.size());
        std::from_chars(content.data() + digits, content.data() + content.size(), version_);
    }
    if (version_ >= oldestRead) return;
    throw Error(ErrorCode::Unsupported, {.file = file_},
                fmt::format("FBX {} is too old to be read; export it again as FBX 2006 (6.1) or later, or as glTF",
                            versionText()));
}

bool FbxDocument::isFromBlender() const {
    return records_["FBXHeaderExtension"]["Creator"].value().text.starts_with("Blender") ||
           records_["Creator"].value().text.starts_with("Blender");
}

FbxObject FbxDocument::settings() const {
    const FbxRecord& settings = records_["GlobalSettings"];
    return {.record = settings.exists() ? &settings : &records_["Objects"]["GlobalSettings"]};
}

std::vector<double> FbxDocument::numbers(const FbxRecord& record, bool holdsFloatBits) const {
    if (record.value().arrayType != 0) return readFbxArray(record.value(), locate(record), holdsFloatBits);
    std::vector<double> list(record.values.size());
    std::ranges::transform(record.values, list.begin(), &FbxValue::number);
    return list;
}

std::string FbxDocument::versionText() const {
    return fmt::format("{}.{}", version_ / 1000, version_ / 100 % 10);
}

double FbxDocument::framesPerSecond() const {
    constexpr double ntsc = 1000.0 / 1001;
    // Indexed by "TimeMode". The zero stands for "CustomFrameRate".
    constexpr std::array<double, 19> rates{30, 120, 100,  60,        50, 48, 30, 30,        30 * ntsc, 30 * ntsc,
                                           25, 24,  1000, 24 * ntsc, 0,  96, 72, 60 * ntsc, 120 * ntsc};
    const double mode = settings().number("TimeMode");
    double rate = mode >= 0 && mode < rates.size() ? rates[static_cast<std::size_t>(mode)] : 0;
    if (rate == 0) rate = settings().number("CustomFrameRate");
    if (settings().property("TimeMode").empty()) {
        const std::string_view stated = records_["Version5"]["Settings"]["FrameRate"].value().text;
        (void)fast_float::from_chars(stated.data(), stated.data() + stated.size(), rate);
    }
    return rate >= 1 && rate <= 1000 ? rate : 30;
}

Location FbxDocument::locate(const FbxRecord& record) const {
    return binary_ ? Location{.file = file_, .offset = record.place} : Location{.file = file_, .line = record.place};
}

bool startsLikeFbx(std::string_view head) {
    return head.starts_with(binaryFbxSignature) || head.starts_with("; FBX ") ||
           head.starts_with("FBXHeaderExtension:");
}

}  // namespace s3d::detail
