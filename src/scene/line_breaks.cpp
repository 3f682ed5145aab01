#include "scene/line_breaks.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace s3d::detail {
namespace {

constexpr char32_t zeroWidthSpace = 0x200B;

bool isAmong(char32_t letter, std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
}

/// True for scripts that are written without spaces. Korean is left out, since it has spaces and breaks at them.
bool isIdeographic(char32_t letter) {
    constexpr std::array<std::pair<char32_t, char32_t>, 7> ranges{{
        {0x2E80, 0x312F},    // Radicals, punctuation, kana, Bopomofo
        {0x3190, 0x9FFF},    // Ideographs
        {0xF900, 0xFAFF},    // Compatibility ideographs
        {0xFE30, 0xFE4F},    // Vertical forms
        {0xFF00, 0xFF9F},    // Full-width and half-width forms
        {0x1F300, 0x1FAFF},  // Emoji
        {0x20000, 0x3FFFF},  // More ideographs
    }};
    return std::ranges::any_of(ranges,
                               [letter](const auto& range) { return letter >= range.first && letter <= range.second; });
}

}  // namespace

bool isBreakingSpace(char32_t letter) {
    return letter == ' ' || letter == '\t' || letter == U'\u3000';
}

bool isInvisible(char32_t letter) {
    const bool isVariationSelector = letter >= 0xFE00 && letter <= 0xFE0F;
    return letter == '\n' || letter == '\r' || (letter >= zeroWidthSpace && letter <= 0x200F) || letter == 0xFEFF ||
           isVariationSelector;
}

bool canBreakBetween(char32_t before, char32_t after) {
    constexpr std::u32string_view closing =
        U"!%),.:;?]}"
        U"»’”‰℃…‥、。々〉》」』】〕〗〙〞〟ゝゞ・ーヽヾ！％），．：；？］｝～｡｣､ぁぃぅぇぉっゃゅょゎァィゥェォッャュョ"
        U"ヮ";
    constexpr std::u32string_view opening = U"([{«‘“〈《「『【〔〖〘〝（［｛｢";
    return !isAmong(after, closing) && !isAmong(before, opening);
}

bool isBreakOpportunity(char32_t before, char32_t after) {
    if (isBreakingSpace(after) || !canBreakBetween(before, after)) return false;
    const bool afterHyphen = isAmong(before, U"-–—") && !(after >= '0' && after <= '9');
    return isBreakingSpace(before) || before == zeroWidthSpace || afterHyphen || isIdeographic(before) ||
           isIdeographic(after);
}

}  // namespace s3d::detail
