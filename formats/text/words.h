#pragma once

#include <optional>
#include <string_view>

#include "formats/text/parse_number.h"

namespace s3d::detail {

/// Takes the words of a line one after another. Every control character counts as a space.
class Words {
public:
    explicit Words(std::string_view line) : at_(line.data()), end_(line.data() + line.size()) { skipSpace(); }

    [[nodiscard]] static bool isSpace(char character) { return static_cast<unsigned char>(character) <= ' '; }

    /// True at the end of the line and at a comment.
    [[nodiscard]] bool done() const { return at_ == end_ || *at_ == '#'; }

    /// Takes the next word. Empty at the end of the line.
    std::string_view next() {
        const char* start = at_;
        while (at_ != end_ && !isSpace(*at_)) ++at_;
        const std::string_view word(start, static_cast<std::size_t>(at_ - start));
        skipSpace();
        return word;
    }

    [[nodiscard]] std::string_view peek() const { return Words(*this).next(); }

    /// Takes the next word if it is a number.
    std::optional<float> number() {
        const char* after = at_;
        float value = 0;
        if (!parseFloat(after, end_, value) || (after != end_ && !isSpace(*after) && !startsComment(after))) {
            return std::nullopt;
        }
        at_ = after;
        skipSpace();
        return value;
    }

    /// The rest of the line, without the spaces around it. A `#` counts as text, since names may hold one.
    [[nodiscard]] std::string_view rest() const {
        const char* last = end_;
        while (last != at_ && isSpace(last[-1])) --last;
        return {at_, static_cast<std::size_t>(last - at_)};
    }

    /// Like `rest`, but stops at a comment, which here is a `#` that stands alone: 3ds Max names a material "Material
    /// #25".
    [[nodiscard]] std::string_view name() const {
        Words words = *this;
        while (words.at_ != end_ && words.peek() != "#") words.next();
        return Words({at_, static_cast<std::size_t>(words.at_ - at_)}).rest();
    }

private:
    void skipSpace() {
        while (at_ != end_ && isSpace(*at_)) ++at_;
    }

    /// Older Visual C++ prints NaN as "1.#QNAN", which is not 1 and a comment.
    static bool startsComment(const char* after) { return *after == '#' && after[-1] != '.'; }

    const char* at_;
    const char* end_;
};

}  // namespace s3d::detail
