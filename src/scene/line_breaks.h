#pragma once

// The part of Unicode's line breaking that game text in Latin and CJK scripts needs.
namespace s3d::detail {

/// A space that a line may end at, and that takes no room there.
[[nodiscard]] bool isBreakingSpace(char32_t letter);
/// Takes no room, and is never drawn.
[[nodiscard]] bool isInvisible(char32_t letter);

/// False if the second would start a line with closing punctuation, or the first end one with opening punctuation.
[[nodiscard]] bool canBreakBetween(char32_t before, char32_t after);
/// True between words, and beside CJK characters, where `canBreakBetween` allows it.
[[nodiscard]] bool isBreakOpportunity(char32_t before, char32_t after);

}  // namespace s3d::detail
