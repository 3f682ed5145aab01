#include <algorithm>

#include <fmt/format.h>

#include "core/text.h"
#include "formats/bmfont/font_builder.h"
#include "formats/bmfont/font_readers.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {
namespace {

/// Reads one block of a binary BMFont, and passes its records to the builder under the field names of the text format.
class FontBlockReader {
public:
    FontBlockReader(ByteReader block, FontBuilder& builder) : block_(block), builder_(builder) {}

    void read(std::uint8_t type) {
        switch (type) {
            case 1: readInfo(); break;
            case 2: readCommon(); break;
            case 3: readPages(); break;
            case 4: readGlyphs(); break;
            case 5: readKernings(); break;
            default: finishRecord(fmt::format("block {}", type));
        }
    }

private:
    void readInfo() {
        readFields<std::int16_t>({"size"});
        block_.take(12, "info");
        fields_.emplace_back("face", readName());
        finishRecord("info");
    }

    void readCommon() {
        readFields<std::uint16_t>({"lineHeight", "base", "scaleW", "scaleH", "pages"});
        // The format calls the packed flag bit 7, and writers count bits from either end.
        fields_.emplace_back("packed", (block_.read<std::uint8_t>("packed") & 0x81U) != 0 ? 1.0 : 0.0);
        finishRecord("common");
    }

    void readPages() {
        for (std::uint32_t id = 0; block_.remaining() > 0; ++id) {
            const std::size_t start = block_.offset();
            builder_.addPage(id, readName(), start);
        }
    }

    void readGlyphs() {
        while (block_.remaining() > 0) {
            readFields<std::uint32_t>({"id"});
            readFields<std::uint16_t>({"x", "y", "width", "height"});
            readFields<std::int16_t>({"xoffset", "yoffset", "xadvance"});
            readFields<std::uint8_t>({"page", "chnl"});
            finishRecord("char");
        }
    }

    void readKernings() {
        while (block_.remaining() > 0) {
            readFields<std::uint32_t>({"first", "second"});
            readFields<std::int16_t>({"amount"});
            finishRecord("kerning");
        }
    }

    template <typename Stored>
    void readFields(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            fields_.emplace_back(name, static_cast<double>(block_.read<Stored>(name)));
        }
    }

    /// Reads a string up to a NUL or the end of the block.
    std::string readName() {
        std::string name;
        while (block_.remaining() > 0) {
            const char letter = block_.read<char>("name");
            if (letter == '\0') break;
            name += letter;
        }
        return toUtf8(name);
    }

    void finishRecord(std::string_view kind) {
        builder_.add({kind, recordStart_, [this](std::string_view name) -> std::optional<FontField> {
                          const auto found = std::ranges::find(fields_, name, &Field::first);
                          if (found == fields_.end()) return std::nullopt;
                          return found->second;
                      }});
        fields_.clear();
        recordStart_ = block_.offset();
    }

    using Field = std::pair<std::string_view, FontField>;

    ByteReader block_;
    FontBuilder& builder_;
    std::size_t recordStart_ = block_.offset();
    std::vector<Field> fields_;
};

}  // namespace

FontData readBinaryFont(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    const auto locate = [name](std::size_t offset) { return Location{.file = std::string(name), .offset = offset}; };
    ByteReader reader(bytes, name);
    reader.take(3, "signature");
    if (const auto version = reader.read<std::uint8_t>("version"); version != 3) {
        throw Error(ErrorCode::Unsupported, locate(3),
                    fmt::format("binary BMFont of version {}; only version 3 is read", version));
    }

    FontBuilder builder(name, limits, locate);
    while (reader.remaining() > 0) {
        const auto type = reader.read<std::uint8_t>("block type");
        const std::size_t size = reader.readArray(1, "bytes of a block").size();
        FontBlockReader(ByteReader(bytes.first(reader.offset()), name, reader.offset() - size), builder).read(type);
    }
    return builder.finish(bytes.size());
}

}  // namespace s3d::detail
