#include "formats/gltf/gltf_file.h"

#include <cmath>

#include "core/diagnostics.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/gltf/gltf_detection.h"
#include "formats/model/byte_reader.h"
#include "formats/text/base64.h"
#include "formats/text/decode_text.h"

namespace s3d::detail {

std::uint32_t GltfList::check(double number, JsonValue place) const {
    if (!(number >= 0 && number < static_cast<double>(size())) || number != static_cast<std::uint32_t>(number))
        place.fail(fmt::format("there is no element {} among the {} {}", number, size(), key_));
    return static_cast<std::uint32_t>(number);
}

GltfFile::GltfFile(std::span<const std::byte> bytes, const ReadOptions& options, ModelData& model)
    : options_(options), model_(model), document_(parse(bytes)), input_(bytes.size()) {
    const JsonValue asset = root()["asset"];
    model.version = asset["version"].string();
    const std::string_view needed = textOr(asset, "minVersion", "2.0");
    if (!model.version.starts_with('2') || needed != "2.0") {
        throw Error(ErrorCode::Unsupported, asset.location(),
                    fmt::format("glTF {} is not read; 2.0 is", quote(needed != "2.0" ? needed : model.version)));
    }
}

JsonDocument GltfFile::parse(std::span<const std::byte> bytes) {
    if (!hasGlbSignature(bytes)) {
        std::string text = decodeText(bytes);
        // Most exporters write one long line, so messages then give byte offsets instead of line numbers.
        const bool isOneLine = text.find('\n') >= text.size() - 1 && text.size() == bytes.size();
        return {std::move(text), model_.file, options_.limits,
                isOneLine ? std::optional<std::size_t>(0) : std::nullopt};
    }
    ByteReader reader(bytes, model_.file, 4);
    if (const auto version = reader.read<std::uint32_t>("version"); version != 2) {
        throw Error(ErrorCode::Unsupported, {.file = model_.file, .offset = 4},
                    fmt::format("GLB {} is not read; 2 is", version));
    }
    const auto length = reader.read<std::uint32_t>("length");
    const auto takeChunk = [&reader] {
        const auto size = reader.read<std::uint32_t>("chunk length");
        const std::string_view type = asText(reader.take(4, "chunk type"));
        return std::pair(type, reader.take(size, "chunk"));
    };
    const auto [firstType, json] = takeChunk();
    const std::size_t jsonAt = reader.offset() - json.size();
    if (firstType != "JSON")
        throw Error(ErrorCode::Malformed, {.file = model_.file, .offset = jsonAt - 4}, "the first chunk is not JSON");
    // Chunks of other types belong to extensions, of which `checkExtensions` warns.
    while (!binaryChunk_ && reader.offset() < length) {
        const auto [type, content] = takeChunk();
        if (type == std::string_view("BIN\0", 4)) binaryChunk_ = content;
    }
    return {std::string(asText(json)), model_.file, options_.limits, jsonAt};
}

void GltfFile::charge(std::uint64_t count, std::uint64_t bytesEach, JsonValue place) {
    constexpr double allowance = 64 << 20;
    charged_ += static_cast<double>(count) * static_cast<double>(bytesEach);
    const double expansion = (charged_ - allowance) / static_cast<double>(input_);
    const std::uint64_t most = options_.limits.expansion;
    // More than PTRDIFF_MAX bytes cannot be addressed, whatever the limit.
    if (expansion > static_cast<double>(most) || charged_ > static_cast<double>(PTRDIFF_MAX))
        throw limitError(place.location(), "bytes unpacked for each of the file", std::ceil(expansion), "expansion",
                         most);
}

void GltfFile::warn(JsonValue place, std::string message, WarningCode code) {
    if (warned_.insert(message).second) addWarning(model_.warnings, code, place.location(), std::move(message));
}

std::string GltfFile::nameOf(JsonValue record) {
    const std::string_view name = textOr(record, "name", "");
    charge(name.size(), 1, record);
    return toUtf8(name);
}

std::string GltfFile::extrasOf(JsonValue record) {
    const std::optional extras = record.find("extras");
    std::string json = extras ? extras->json() : "";
    charge(json.size(), 1, record);
    return json;
}

std::optional<JsonValue> extensionIn(JsonValue record, std::string_view name) {
    const std::optional extensions = record.find("extensions");
    return extensions ? extensions->find(name) : std::nullopt;
}

std::size_t sizeIn(JsonValue number) {
    const double value = number.number();
    if (!(value >= 0 && value <= 0xFFFFFFFF) || value != static_cast<std::uint32_t>(value))
        number.fail(fmt::format("{} is not a size or an index", value));
    return static_cast<std::size_t>(value);
}

std::size_t sizeOr(JsonValue record, std::string_view key, std::size_t otherwise) {
    const std::optional member = record.find(key);
    return member ? sizeIn(*member) : otherwise;
}

bool flagOr(JsonValue record, std::string_view key, bool otherwise) {
    const std::optional member = record.find(key);
    return member ? member->boolean() : otherwise;
}

std::string_view textOr(JsonValue record, std::string_view key, std::string_view otherwise) {
    const std::optional member = record.find(key);
    return member ? member->stringView() : otherwise;
}

std::span<const float> numbersIn(JsonValue record, std::string_view key) {
    const std::optional member = record.find(key);
    return member ? member->numbers() : std::span<const float>();
}

std::optional<std::vector<std::byte>> decodeDataUri(JsonValue uri) {
    const std::string_view text = uri.stringView();
    if (toLower(text.substr(0, 5)) != "data:") return std::nullopt;
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos || !text.substr(0, comma).ends_with(";base64"))
        uri.fail("a data URI must be in base 64");
    const std::string_view digits = text.substr(comma + 1);
    return digits.find('%') == std::string_view::npos ? decodeBase64(digits) : decodeBase64(percentDecode(digits));
}

}  // namespace s3d::detail
