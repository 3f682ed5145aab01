// The quick way through JSON as programs write it. At anything else, faults included, it gives up without a word.

#include <cmath>

#include "formats/text/json.h"
#include "formats/text/parse_number.h"

namespace s3d::detail {

class JsonDocument::PlainParser {
public:
    explicit PlainParser(JsonDocument& document)
        : document_(document), begin_(document.text_.data()), end_(begin_ + document.text_.size()) {}

    bool run(std::size_t mostDepth) {
        const char* at = value(blanks(begin_), {}, mostDepth);
        return at != nullptr && blanks(at) == end_;
    }

private:
    // Each returns the place after what it has read, or null. The text ends in a NUL, at which all stop.

    static const char* blanks(const char* at) {
        while (*at == ' ' || *at == '\n' || *at == '\t') ++at;
        return at;
    }

    static bool startsNumber(const char* at) {
        const char first = at[*at == '-' ? 1 : 0];
        return first >= '0' && first <= '9';
    }

    [[nodiscard]] std::uint32_t offsetOf(const char* at) const { return static_cast<std::uint32_t>(at - begin_); }

    const char* string(const char* at, Range& range) const {
        if (*at != '"') return nullptr;
        range.begin = offsetOf(++at);
        while (*at != '"' && *at != '\\' && static_cast<unsigned char>(*at) >= ' ') ++at;
        range.size = offsetOf(at) - range.begin;
        return *at == '"' ? at + 1 : nullptr;
    }

    const char* scalar(const char* at, Entry& entry) const {
        double number = 0;
        const std::string_view rest(at, static_cast<std::size_t>(end_ - at));
        if (startsNumber(at)) {
            entry.kind = Kind::Number;
            const char* const digits = at + (*at == '-' ? 1 : 0);
            at = fast_float::from_chars(at, end_, number).ptr;
            // "00", "1." and "1e999" are the other parser's to judge.
            const bool padded = digits[0] == '0' && digits[1] >= '0' && digits[1] <= '9';
            if (padded || at[-1] == '.' || !std::isfinite(number)) return nullptr;
        } else if (rest.starts_with("true") || rest.starts_with("false")) {
            entry.kind = Kind::Boolean;
            number = *at == 't' ? 1 : 0;
            at += *at == 't' ? 4 : 5;
        } else {
            return rest.starts_with("null") ? at + 4 : nullptr;
        }
        entry.content = std::bit_cast<Range>(number);
        return at;
    }

    const char* numbers(const char* at, Entry& entry) const {
        std::vector<float>& list = document_.numbers_;
        entry.kind = Kind::Numbers;
        entry.content.begin = static_cast<std::uint32_t>(list.size());
        for (float number = 0; parseFloat(at, end_, number); at = blanks(at + 1)) {
            list.push_back(number);
            if (*at == ',') continue;
            at = blanks(at);
            entry.content.size = static_cast<std::uint32_t>(list.size()) - entry.content.begin;
            if (*at != ',') return *at == ']' ? at + 1 : nullptr;
        }
        return nullptr;
    }

    const char* children(const char* at, bool named, std::size_t depthLeft) {
        const char closer = named ? '}' : ']';
        if (*at == closer) return at + 1;
        while (true) {
            Range key;
            if (named) {
                at = string(at, key);
                at = at == nullptr ? nullptr : blanks(at);
                if (at == nullptr || *at != ':') return nullptr;
                at = blanks(at + 1);
            }
            at = value(at, key, depthLeft);
            if (at == nullptr) return nullptr;
            at = blanks(at);
            if (*at != ',') return *at == closer ? at + 1 : nullptr;
            at = blanks(at + 1);
        }
    }

    const char* value(const char* at, Range key, std::size_t depthLeft) {
        std::vector<Entry>& entries = document_.entries_;
        const std::size_t index = entries.size();
        Entry& entry =
            entries.emplace_back(Entry{Kind::Null, offsetOf(at), static_cast<std::uint32_t>(index + 1), key, {}});
        if (*at == '"') {
            entry.kind = Kind::String;
            return string(at, entry.content);
        }
        if (*at != '{' && *at != '[') return scalar(at, entry);
        if (depthLeft == 0) return nullptr;

        const bool named = *at == '{';
        at = blanks(at + 1);
        if (!named && startsNumber(at)) return numbers(at, entry);
        entry.kind = named ? Kind::Object : Kind::Array;
        at = children(at, named, depthLeft - 1);
        entries[index].after = static_cast<std::uint32_t>(entries.size());
        return at;
    }

    JsonDocument& document_;
    const char* begin_;
    const char* end_;
};

bool JsonDocument::parsePlainly(std::size_t mostDepth) {
    return PlainParser(*this).run(mostDepth);
}

}  // namespace s3d::detail
