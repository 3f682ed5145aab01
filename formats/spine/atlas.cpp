#include "formats/spine/atlas.h"

#include "core/diagnostics.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/text/line_reader.h"
#include "formats/text/whole_file.h"
#include "formats/text/words.h"

namespace s3d::detail::spine {
namespace {

class AtlasReader {
public:
    AtlasReader(std::string_view name, const Limits& limits) : limits_(limits) { atlas_.file = name; }

    void take(std::string_view line, std::size_t lineNumber) {
        line = Words(line).rest();
        const std::size_t colon = line.find(':');
        if (Words(line).next() == "#") return;
        if (line.empty()) {
            afterBlank_ = true;
            return;
        }
        if (colon == std::string_view::npos) {
            endRecord();
            // A blank line ends a page, unless an editor has put one after every line.
            record_ = {.name = toUtf8(line), .line = lineNumber, .afterBlank = afterBlank_};
        } else if (record_) {
            record_->entries[std::string(Words(line.substr(0, colon)).rest())] = {
                std::string(Words(line.substr(colon + 1)).rest()), lineNumber};
        }
        afterBlank_ = false;
    }

    Atlas finish() {
        endRecord();
        if (atlas_.pages.empty()) fail(1, "it names no image");
        return std::move(atlas_);
    }

private:
    struct Entry {
        std::string value;
        std::size_t line;
    };

    /// A page or a region: a name on a line without a colon, and the "key: value" lines below it.
    struct Record {
        std::string name;
        std::size_t line;
        bool afterBlank;
        std::map<std::string, Entry, std::less<>> entries{};

        [[nodiscard]] bool has(std::string_view key) const { return entries.contains(key); }
        [[nodiscard]] std::string word(std::string_view key) const {
            const auto found = entries.find(key);
            return found == entries.end() ? "" : toLower(found->second.value);
        }
    };

    [[noreturn]] void fail(std::size_t line, std::string cause) const {
        throw Error(ErrorCode::Malformed, {.file = atlas_.file, .line = line}, std::move(cause));
    }

    /// Reads an entry of `count` numbers; zeros if the entry is absent.
    [[nodiscard]] glm::vec4 numbers(const Record& record, std::string_view key, int count) const {
        glm::vec4 values(0);
        const auto found = record.entries.find(key);
        if (found == record.entries.end()) return values;
        std::string text = found->second.value;
        std::ranges::replace(text, ',', ' ');
        Words words(text);
        for (int i = 0; i < count; ++i) {
            const std::optional number = words.number();
            // Extra numbers are refused, since they may come from decimal commas.
            if (!number || !std::isfinite(*number) || (i + 1 == count && !words.done())) {
                fail(found->second.line, fmt::format("{}: expected {}, found {}", quote(key),
                                                     counted(static_cast<std::size_t>(count), "number", "numbers"),
                                                     quote(found->second.value)));
            }
            values[i] = *number;
        }
        return values;
    }

    void endRecord() {
        if (!record_) return;
        const Record& record = *record_;
        if (atlas_.pages.size() + atlas_.regions.size() >= limits_.glyphs) {
            throw limitError({.file = atlas_.file, .line = record.line}, "pages and regions", limits_.glyphs + 1,
                             "glyphs", limits_.glyphs);
        }
        const bool placed = record.has("xy") || record.has("bounds");
        if (!placed && (atlas_.pages.empty() || record.afterBlank)) return addPage(record);
        if (atlas_.pages.empty()) fail(record.line, "a region comes before the name of its image");
        if (!record.has("bounds") && !(record.has("xy") && record.has("size")))
            fail(record.line, fmt::format("the region {} has no place or no size", quote(record.name)));
        addRegion(record);
    }

    void addPage(const Record& record) {
        const std::string filter = record.word("filter");
        atlas_.pages.push_back(
            {.file = record.name,
             .size = numbers(record, "size", 2),
             .smooth = filter.ends_with("linear"),
             .mipmaps = filter.starts_with("mipmap"),
             .premultiplied = record.has("pma") ? std::optional(record.word("pma") == "true") : std::nullopt});
    }

    void addRegion(const Record& record) {
        const auto pairOf = [&](std::string_view both, std::string_view first, std::string_view second) {
            return record.has(both)
                       ? numbers(record, both, 4)
                       : glm::vec4(glm::vec2(numbers(record, first, 2)), glm::vec2(numbers(record, second, 2)));
        };
        const glm::vec4 bounds = pairOf("bounds", "xy", "size");
        const glm::vec4 offsets = pairOf("offsets", "offset", "orig");
        AtlasRegion region{.page = atlas_.pages.size() - 1,
                           .position = bounds,
                           .size = {bounds.z, bounds.w},
                           .quarterTurns = quarterTurnsOf(record),
                           .sourceSize = {offsets.z, offsets.w}};
        if (region.sourceSize == glm::vec2(0)) region.sourceSize = region.size;
        if (std::min({bounds.z, bounds.w, offsets.z, offsets.w}) < 0)
            fail(record.line, fmt::format("the region {} has a size below 0", quote(record.name)));
        region.trimOffset = {offsets.x, region.sourceSize.y - offsets.y - region.size.y};
        atlas_.regions.emplace(record.name, region);
    }

    [[nodiscard]] int quarterTurnsOf(const Record& record) const {
        const std::string word = record.word("rotate");
        if (word == "true" || word == "false") return word == "true" ? 1 : 0;
        const float turns = numbers(record, "rotate", 1).x / 90;
        if (turns != std::floor(turns))
            fail(record.line, fmt::format("the region {} is not turned by quarters", quote(record.name)));
        return (static_cast<int>(std::fmod(turns, 4.0f)) + 4) % 4;
    }

    const Limits& limits_;
    Atlas atlas_;
    std::optional<Record> record_;
    bool afterBlank_ = false;
};

}  // namespace

Atlas readAtlas(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    checkWholeFile(bytes, name, "a Spine atlas", limits);
    const std::unique_ptr<File> file = viewAsFile(bytes);
    std::array<std::byte, 4> head{};
    LineReader lines(*file, std::span(head).first(readFully(*file, head)));
    AtlasReader reader(name, limits);
    for (std::string_view line; lines.next(line);) reader.take(line, lines.lineNumber());
    return reader.finish();
}

std::vector<std::string> atlasNamesFor(std::string_view skeletonPath) {
    std::vector<std::string> stems{stemOf(skeletonPath)};
    while (true) {
        const std::size_t end = stems.back().find_last_of("-_.");
        if (end == std::string::npos || end == 0) break;
        stems.push_back(stems.back().substr(0, end));
    }
    std::vector<std::string> names;
    for (const std::string& stem : stems) {
        for (const char* ending : {".atlas", ".atlas.txt", "-pma.atlas", "-pma.atlas.txt"})
            names.push_back(stem + ending);
    }
    return names;
}

}  // namespace s3d::detail::spine
