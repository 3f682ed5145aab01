#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/model/byte_reader.h"
#include "import/fbx/fbx_records.h"

namespace s3d::detail {
namespace {

class BinaryFbxParser {
public:
    BinaryFbxParser(std::span<const std::byte> bytes, std::string_view file, const Limits& limits)
        : reader_(bytes, file), file_(file), limits_(limits) {}

    FbxRecord run() {
        constexpr std::size_t signatureSize = 23;
        constexpr std::uint32_t firstWideVersion = 7500;
        reader_.take(signatureSize, "signature");
        wide_ = reader_.read<std::uint32_t>("version") >= firstWideVersion;
        FbxRecord root;
        readChildren(root, reader_.offset() + reader_.remaining(), 0);
        return root;
    }

private:
    [[nodiscard]] Location locate(std::size_t offset) const { return {.file = std::string(file_), .offset = offset}; }

    std::uint64_t readSize(std::string_view what) {
        return wide_ ? reader_.read<std::uint64_t>(what) : reader_.read<std::uint32_t>(what);
    }

    /// Reads records up to `end`, or up to the null record that ends a list.
    void readChildren(FbxRecord& parent, std::size_t end, std::size_t depth) {
        while (reader_.offset() < end) {
            FbxRecord record{.place = reader_.offset()};
            if (depth > limits_.depth)
                throw limitError(locate(record.place), "depth of records", depth, "depth", limits_.depth);
            const std::uint64_t recordEnd = readSize("end of a record");
            const std::uint64_t valueCount = readSize("count of values");
            readSize("size of values");
            record.name = asText(reader_.take(reader_.read<std::uint8_t>("name length"), "name of a record"));
            if (recordEnd == 0) return;
            if (recordEnd > end) {
                throw Error(depth == 0 ? ErrorCode::Truncated : ErrorCode::Malformed, locate(record.place),
                            fmt::format("the record {} ends at byte {}, and what holds it at {}", quote(record.name),
                                        recordEnd, end));
            }
            while (record.values.size() < valueCount && reader_.offset() < recordEnd)
                record.values.push_back(readValue());
            readChildren(record, static_cast<std::size_t>(recordEnd), depth + 1);
            if (reader_.offset() > recordEnd) {
                throw Error(ErrorCode::Malformed, locate(record.place),
                            fmt::format("the record {} runs past its end", quote(record.name)));
            }
            reader_.take(static_cast<std::size_t>(recordEnd) - reader_.offset(), "rest of a record");
            parent.children.push_back(std::move(record));
        }
    }

    template <typename Stored>
    FbxValue readNumber() {
        const auto stored = reader_.read<Stored>("number");
        if constexpr (std::is_integral_v<Stored>) {
            return {.number = static_cast<double>(stored), .integer = stored};
        } else {
            return {.number = static_cast<double>(stored)};
        }
    }

    FbxValue readLetter() {
        FbxValue value = readNumber<std::uint8_t>();
        value.letter = static_cast<char>(value.integer);
        return value;
    }

    FbxValue readValue() {
        const char type = reader_.read<char>("type of a value");
        switch (type) {
            case 'C': return readLetter();
            case 'B':
            case 'Z': return readNumber<std::uint8_t>();
            case 'Y': return readNumber<std::int16_t>();
            case 'I': return readNumber<std::int32_t>();
            case 'L': return readNumber<std::int64_t>();
            case 'F': return readNumber<float>();
            case 'D': return readNumber<double>();
            case 'S':
            case 'R': return {.text = asText(reader_.readArray(1, "bytes of a string"))};
            case 'b':
            case 'c':
            case 'd':
            case 'f':
            case 'i':
            case 'l': return readArray(type);
            default:
                throw Error(ErrorCode::Malformed, locate(reader_.offset() - 1),
                            "a value has the unknown type " + quote({&type, 1}));
        }
    }

    FbxValue readArray(char type) {
        FbxValue array{.arrayType = type, .count = reader_.read<std::uint32_t>("length of an array")};
        array.compressed = reader_.read<std::uint32_t>("encoding of an array") != 0;
        array.text = asText(reader_.readArray(1, "bytes of an array"));
        return array;
    }

    ByteReader reader_;
    std::string_view file_;
    const Limits& limits_;
    bool wide_ = false;
};

}  // namespace

FbxRecord parseBinaryFbx(std::span<const std::byte> bytes, std::string_view file, const Limits& limits) {
    return BinaryFbxParser(bytes, file, limits).run();
}

}  // namespace s3d::detail
