#include <algorithm>
#include <limits>
#include <utility>

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include "core/diagnostics.h"
#include "formats/text/json.h"

namespace s3d::detail {

/// An in-situ stream for rapidjson that writes nothing. So the parser tells where each string lies and how long it
/// would be without escapes, and the text stays whole for messages and `textAt`.
struct ReadOnlyInsituStream : rapidjson::StringStream {
    using rapidjson::StringStream::StringStream;

    // NOLINTBEGIN(readability-identifier-naming, *-const-cast): rapidjson's concept of a stream asks for both.
    char* PutBegin() {
        length = 0;
        return const_cast<char*>(src_);
    }
    void Put(char /*letter*/) { ++length; }
    [[nodiscard]] std::size_t PutEnd(char* /*begin*/) const { return length; }
    // NOLINTEND(readability-identifier-naming, *-const-cast)

    std::size_t length = 0;
};

}  // namespace s3d::detail

template <>
struct rapidjson::StreamTraits<s3d::detail::ReadOnlyInsituStream> : StreamTraits<StringStream> {};

namespace s3d::detail {
namespace {

constexpr unsigned lenientFlags =
    rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag | rapidjson::kParseNanAndInfFlag;

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// The first position outside strings and comments for which `holds` is true, or `npos`.
template <typename Holds>
std::size_t findInCode(std::string_view text, Holds holds) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (holds(at)) return at;
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
        } else if (text.substr(at, 2) == "//") {
            at = std::min(text.find('\n', at), text.size());
        } else if (text.substr(at, 2) == "/*") {
            at = std::min(text.find("*/", at + 2), text.size()) + 1;
        }
    }
    return std::string_view::npos;
}

/// Finds a negative exponent of nine digits, for which rapidjson 1.1 overflows an int and reads outside its table of
/// powers.
std::size_t findHugeExponent(std::string_view text) {
    const auto isHuge = [text](std::size_t at) {
        constexpr std::size_t digits = 9;
        const std::string_view rest = text.substr(at, 2 + digits);
        return (rest.starts_with("e-") || rest.starts_with("E-")) &&
               std::ranges::count_if(rest, [](char letter) { return letter >= '0' && letter <= '9'; }) == digits;
    };
    for (const char start : {'e', 'E'}) {
        for (std::size_t at = text.find(start); at != std::string_view::npos; at = text.find(start, at + 1)) {
            if (at + 1 < text.size() && text[at + 1] == '-' && isHuge(at)) return findInCode(text, isHuge);
        }
    }
    return std::string_view::npos;
}

/// Rewrites `+1`, `nan` and `inf`, which `printf` and some exporters write, into spellings that rapidjson accepts.
void respellNumbers(std::string& text) {
    findInCode(text, [&](std::size_t at) {
        if (at == 0 || std::string_view(":,[- \t\n").find(text[at - 1]) == std::string_view::npos) return false;
        const auto respell = [&](std::string_view from, std::string_view to) {
            if (std::string_view(text).substr(at, from.size()) != from) return;
            to.copy(&text[at], to.size());
        };
        if (isDigitAt(text, at + 1)) respell("+", " ");
        respell("nan", "NaN");
        respell("inf", "Inf");
        return false;
    });
}

/// A rapidjson handler that appends the string that it receives to `out`.
struct StringAppender : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, StringAppender> {
    explicit StringAppender(std::string& to) : out(&to) {}

    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) const {
        out->append(text, size);
        return true;
    }

    std::string* out;
};

}  // namespace

/// The handler of rapidjson's events.
class JsonDocument::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    Builder(JsonDocument& document, const rapidjson::StringStream& stream, std::size_t mostDepth)
        : document_(document), stream_(stream), mostDepth_(mostDepth) {}

    bool Null() { return add(Kind::Null); }
    bool Bool(bool value) { return add(Kind::Boolean, std::bit_cast<Range>(value ? 1.0 : 0.0)); }
    bool Int(int value) { return Double(value); }
    bool Uint(unsigned value) { return Double(value); }
    bool Int64(std::int64_t value) { return Double(static_cast<double>(value)); }
    bool Uint64(std::uint64_t value) { return Double(static_cast<double>(value)); }

    bool Double(double value) {
        if (!packing_) return add(Kind::Number, std::bit_cast<Range>(value));
        document_.numbers_.push_back(static_cast<float>(value));
        return true;
    }

    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        return add(Kind::String, keep(text, size));
    }

    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        key_ = keep(text, size);
        return true;
    }

    bool StartObject() { return open(Kind::Object); }
    bool EndObject(rapidjson::SizeType /*members*/) { return close(); }

    bool StartArray() {
        packing_ = open(Kind::Array);
        firstNumber_ = document_.numbers_.size();
        return packing_;
    }

    bool EndArray(rapidjson::SizeType elements) {
        const bool holdsNumbers = packing_ && elements > 0;
        packing_ = false;
        close();
        if (holdsNumbers) {
            document_.entries_.back().kindBits = static_cast<std::uint32_t>(Kind::Numbers);
            document_.entries_.back().content = {narrow(firstNumber_), elements};
        }
        return true;
    }

private:
    static std::uint32_t narrow(std::size_t value) { return static_cast<std::uint32_t>(value); }

    /// `text` points behind a string's opening quote. Escapes make a string longer in the text than its `size`.
    Range keep(const char* text, std::uint32_t size) {
        const char* const end = text + size;
        if (end[0] == '"' && end[-1] != '\\') return {narrow(static_cast<std::size_t>(text - stream_.head_)), size};
        return unescape(text - 1, size);
    }

    Range unescape(const char* quoted, std::uint32_t size) {
        const std::uint64_t place = std::uint64_t{document_.text_.size()} + document_.unescaped_.size();
        if (place > std::numeric_limits<std::uint32_t>::max())
            throw Error(ErrorCode::Unsupported, document_.locate(stream_.Tell()), "JSON with strings beyond 4 GiB");
        rapidjson::StringStream stream(quoted);
        StringAppender appender(document_.unescaped_);
        escapeReader_.Parse<rapidjson::kParseStopWhenDoneFlag>(stream, appender);
        return {static_cast<std::uint32_t>(place), size};
    }

    SPRITE3D_ALWAYS_INLINE bool add(Kind kind, Range content = {}) {
        if (packing_) [[unlikely]]
            unpack();
        append(kind, content);
        return true;
    }

    SPRITE3D_ALWAYS_INLINE void append(Kind kind, Range content) {
        document_.entries_.push_back({.offset = narrow(stream_.Tell()),
                                      .keyBegin = key_.begin,
                                      .keySize = std::min(key_.size, Entry::longestKey) & Entry::longestKey,
                                      .kindBits = static_cast<std::uint32_t>(kind) & 7U,
                                      .content = content});
        key_ = {};
    }

    /// The open array turns out to hold more than numbers, so the numbers packed so far become entries.
    void unpack() {
        packing_ = false;
        for (const float number : std::span(document_.numbers_).subspan(firstNumber_))
            append(Kind::Number, std::bit_cast<Range>(static_cast<double>(number)));
        document_.numbers_.resize(firstNumber_);
    }

    /// Starts a container. Returning false at the depth limit is what bounds the parser's recursion.
    bool open(Kind kind) {
        add(kind);
        --document_.entries_.back().offset;  // The parser has taken the bracket.
        open_.push_back(document_.entries_.size() - 1);
        return open_.size() <= mostDepth_;
    }

    bool close() {
        document_.entries_[open_.back()].content.size = narrow(document_.entries_.size() - open_.back() - 1);
        open_.pop_back();
        return true;
    }

    JsonDocument& document_;
    const rapidjson::StringStream& stream_;
    rapidjson::Reader escapeReader_;
    std::size_t mostDepth_;
    std::vector<std::size_t> open_;
    Range key_;
    // True while the open array has held only numbers, which are in `numbers_` from `firstNumber_` on.
    bool packing_ = false;
    std::size_t firstNumber_ = 0;
};

JsonDocument::JsonDocument(std::string text, std::string_view file, const Limits& limits,
                           std::optional<std::size_t> firstByte)
    : text_(std::move(text)), file_(file), firstByte_(firstByte) {
    if (text_.size() >= std::numeric_limits<std::uint32_t>::max()) {
        throw Error(ErrorCode::Unsupported, {.file = file_}, "JSON of 4 GiB or more");
    }
    if (const std::size_t exponent = findHugeExponent(text_); exponent != std::string::npos)
        throw Error(ErrorCode::Malformed, locate(exponent), "bad JSON: the exponent of a number is out of range");
    // Reserve more than most files need: untouched pages cost nothing, and growing would copy everything.
    numbers_.reserve(text_.size() / 6);
    entries_.reserve(text_.size() / 10);
    // Leniency slows the parser, and few files need it.
    isStrict_ = !parse<rapidjson::kParseNoFlags>(limits);
    if (isStrict_) return;
    respellNumbers(text_);
    if (const std::optional<Error> fault = parse<lenientFlags>(limits)) throw Error(*fault);
}

template <unsigned Flags>
std::optional<Error> JsonDocument::parse(const Limits& limits) {
    entries_.clear();
    unescaped_.clear();
    numbers_.clear();
    ReadOnlyInsituStream stream(text_.c_str());
    Builder builder(*this, stream, limits.depth);
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse < Flags | rapidjson::kParseInsituFlag > (stream, builder);
    if (!result.IsError()) {
        // rapidjson stops at a NUL, so check that nothing but padding follows.
        const std::size_t more = text_.find_first_not_of(std::string_view("\0 \t\r\n", 5), stream.Tell());
        if (more == std::string::npos) return std::nullopt;
        return Error(ErrorCode::Malformed, locate(more), "bad JSON: it goes on after its end");
    }

    const std::size_t at = std::min(result.Offset(), text_.size());
    if (result.Code() == rapidjson::kParseErrorTermination)
        return limitError(locate(at), "depth of JSON", limits.depth + 1, "depth", limits.depth);
    if (stream.Tell() >= text_.size()) return Error(ErrorCode::Truncated, locate(at), "the JSON ends early");
    if (isDigitAt(text_, at) && isDigitAt(text_, at - 2) && text_[at - 1] == ',')
        return Error(ErrorCode::Malformed, locate(at), "bad JSON: decimals need a point, not a comma");
    return Error(ErrorCode::Malformed, locate(at),
                 fmt::format("bad JSON: {}", rapidjson::GetParseError_En(result.Code())));
}

std::string_view JsonDocument::textAt(std::size_t offset) const {
    rapidjson::StringStream stream(&text_[offset]);
    rapidjson::BaseReaderHandler<> ignore;
    rapidjson::Reader().Parse<lenientFlags | rapidjson::kParseStopWhenDoneFlag>(stream, ignore);
    return std::string_view(text_).substr(offset, stream.Tell());
}

JsonValue JsonDocument::root() const {
    return {*this, 0};
}

Location JsonDocument::locate(std::size_t offset) const {
    if (firstByte_) return {.file = file_, .offset = *firstByte_ + offset};
    if (lineStarts_.empty()) {
        lineStarts_.push_back(0);
        for (std::size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
            lineStarts_.push_back(static_cast<std::uint32_t>(at + 1));
        }
    }
    const auto line = std::ranges::upper_bound(lineStarts_, offset, std::less<>()) - lineStarts_.begin();
    return {.file = file_, .line = static_cast<std::size_t>(line)};
}

}  // namespace s3d::detail
