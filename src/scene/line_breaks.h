#pragma once

// The part of Unicode's line breaking that game text in Latin and CJK scripts needs.
namespace s3d::detail {

/// True for a space at which a line may end, and which takes no room at the end of a line.
[[nodiscard]] bool isBreakingSpace(char32_t letter);
/// True for a character that takes no room and is never drawn.
[[nodiscard]] bool isInvisible(char32_t letter);

/// False if a break would start a line with closing punctuation, or end one with opening punctuation.
[[nodiscard]] bool canBreakBetween(char32_t before, char32_t after);
/// True between words and beside CJK characters, where `canBreakBetween` allows a break.
[[nodiscard]] bool isBreakOpportunity(char32_t before, char32_t after);

}  // namespace s3d::detail
