#include "import/gltf/gltf_file.h"

#include <algorithm>
#include <cmath>

#include "core/diagnostics.h"
#include "core/file_search.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/gltf/gltf_component.h"
#include "formats/model/byte_reader.h"
#include "formats/text/decode_text.h"

namespace s3d::detail {
namespace {

std::vector<std::byte> decodeBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::vector<std::byte> bytes;
    std::size_t held = 0;
    unsigned bits = 0;
    for (const char letter : text) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) continue;
        held = held << 6U | digit;
        bits += 6;
        if (bits >= 8) bytes.push_back(static_cast<std::byte>(held >> (bits -= 8)));
    }
    return bytes;
}

std::uint64_t sizeMember(JsonValue object, std::string_view key) {
    const std::optional member = object.find(key);
    if (!member) return 0;
    if (!(member->number() >= 0 && member->number() <= 0xFFFFFFFF)) member->fail("not a size");
    return static_cast<std::uint64_t>(member->number());
}

struct ComponentReader {
    std::size_t size;
    float (*read)(const std::byte*);
};

template <typename Stored>
ComponentReader readerOf() {
    return {sizeof(Stored), [](const std::byte* at) {
                Stored value;
                std::memcpy(&value, at, sizeof value);
                if constexpr (std::is_integral_v<Stored>) {
                    return std::max(static_cast<float>(value) / std::numeric_limits<Stored>::max(), -1.0f);
                } else {
                    return value;
                }
            }};
}

ComponentReader componentReader(JsonValue accessor) {
    const std::uint64_t type = sizeMember(accessor, "componentType");
    const auto is = [type](GltfComponent component) { return type == static_cast<std::uint64_t>(component); };
    if (is(GltfComponent::Float)) return readerOf<float>();
    if (is(GltfComponent::Byte)) return readerOf<std::int8_t>();
    if (is(GltfComponent::UnsignedByte)) return readerOf<std::uint8_t>();
    if (is(GltfComponent::Short)) return readerOf<std::int16_t>();
    if (is(GltfComponent::UnsignedShort)) return readerOf<std::uint16_t>();
    accessor.fail(fmt::format("keys cannot have the component type {}", type));
}

}  // namespace

GltfFile::GltfFile(std::span<const std::byte> bytes, const std::string& path, const ReadOptions& options)
    : path_(path),
      options_(options),
      isBinary_(asText(bytes).starts_with("glTF")),
      document_(isBinary_ ? takeChunks(bytes) : decodeText(bytes), path, options.limits) {
    const std::string version = root()["asset"]["version"].string();
    if (!version.starts_with("2")) {
        throw Error(ErrorCode::Unsupported, {.file = path}, fmt::format("glTF {} is not read; 2.0 is", quote(version)));
    }
}

std::string GltfFile::takeChunks(std::span<const std::byte> bytes) {
    ByteReader reader(bytes, path_, 4);
    if (const auto version = reader.read<std::uint32_t>("version"); version != 2) {
        throw Error(ErrorCode::Unsupported, {.file = path_, .offset = 4},
                    fmt::format("GLB {} is not read; 2 is", version));
    }
    reader.read<std::uint32_t>("length");
    const auto takeChunk = [&reader] {
        const auto size = reader.read<std::uint32_t>("chunk length");
        reader.read<std::uint32_t>("chunk type");
        return reader.take(size, "chunk");
    };
    const std::span<const std::byte> json = takeChunk();
    if (reader.remaining() > 0) binaryChunk_ = takeChunk();
    return std::string(asText(json));
}

JsonValue GltfFile::element(const std::string& array, double number, JsonValue place) const {
    const auto [entry, isNew] = arrays_.try_emplace(array);
    if (isNew) entry->second = root().listOf(array);
    if (!(number >= 0 && number < static_cast<double>(entry->second.size()))) {
        place.fail(fmt::format("there is no element {} among the {} {}", number, entry->second.size(), array));
    }
    return entry->second[static_cast<std::size_t>(number)];
}

std::span<const std::byte> GltfFile::buffer(JsonValue number) const {
    const std::optional uri = element("buffers", number).find("uri");
    if (!uri) return binaryChunk_;
    const auto [entry, isNew] = buffers_.try_emplace(number.number());
    if (!isNew) return entry->second;
    const std::string text = uri->string();
    if (text.starts_with("data:"))
        return entry->second = decodeBase64(std::string_view(text).substr(text.find(',') + 1));

    const std::string folder(folderOf(path_));
    const FileSearch search = findReferencedFile(*options_.files, std::span(&folder, 1), withoutPercentCodes(text));
    if (!search.file) uri->fail(fmt::format("the buffer {} was not found; {}", quote(text), search.describeTried()));
    checkFileSize(*search.file, search.path, options_.limits);
    return entry->second = readRest(*search.file);
}

std::vector<float> GltfFile::readFloats(JsonValue accessorNumber, std::size_t components) const {
    const JsonValue accessor = element("accessors", accessorNumber);
    if (accessor.find("sparse")) accessor.fail("keys in sparse accessors are not read");
    const JsonValue view = element("bufferViews", accessor["bufferView"]);
    const std::span<const std::byte> bytes = buffer(view["buffer"]);
    const ComponentReader component = componentReader(accessor);
    const std::uint64_t size = components * component.size;
    const std::uint64_t stride = std::max(sizeMember(view, "byteStride"), size);
    const std::uint64_t start = sizeMember(view, "byteOffset") + sizeMember(accessor, "byteOffset");
    const std::uint64_t count = sizeMember(accessor, "count");
    if (count == 0 || start + size > bytes.size() || count - 1 > (bytes.size() - start - size) / stride) {
        accessor.fail(fmt::format("{} elements from byte {} do not lie in a buffer of {}", count, start, bytes.size()));
    }
    std::vector<float> values(static_cast<std::size_t>(count) * components);
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = component.read(bytes.data() + start + i / components * stride + i % components * component.size);
    }
    return values;
}

}  // namespace s3d::detail
