#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <sprite3d/formats/model_data.h>

// How the programs tell the user of failures, warnings and unknown clips. None of this needs CLI11, so the web page
// links it too.
namespace s3d::cli {

/// Calls `work`. If that throws, prints why, naming `file`, and returns the message.
std::optional<std::string> reportFailure(const std::string& file, const std::function<void()>& work);

/// Prints a warning to standard error.
void printWarning(const Warning& warning);

/// Text from a file, made harmless for a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// The clip that --clip means: by name, or else by index.
///
/// @throws Error if there is no such clip.
[[nodiscard]] std::size_t findClip(const std::string& file, std::span<const ClipData> clips, const std::string& word);

}  // namespace s3d::cli
