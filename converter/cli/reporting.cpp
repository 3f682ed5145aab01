#include "cli/reporting.h"

#include <cstdio>

#include <fmt/format.h>

#include "core/text.h"
#include "passes/clip_edit.h"

namespace s3d::cli {

std::size_t findClip(const std::string& file, std::span<const ClipData> clips, const std::string& word) {
    return detail::findClip(file, clips, word);
}

std::optional<std::string> reportFailure(const std::string& file, const std::function<void()>& work) {
    std::string message;
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        message = error.location().file.empty() ? fmt::format("{}: {}", file, error.what()) : error.what();
    } catch (const std::bad_alloc&) {
        message = file + ": there is not enough memory for it";
    } catch (const std::exception& error) {
        // A closed or full standard output is no fault of the file. It is reported by the final flush.
        if (std::ferror(stdout) != 0) return "standard output cannot be written";
        message = fmt::format("{}: {}", file, error.what());
    }
    std::fflush(stdout);  // Keeps the two streams in order on a terminal.
    fmt::print(stderr, "error: {}\n", printable(message));
    return message;
}

void printWarning(const Warning& warning) {
    std::fflush(stdout);
    fmt::print(stderr, "warning: {}\n", printable(warning.text()));
}

std::string printable(std::string_view text) {
    return detail::printable(text);
}

}  // namespace s3d::cli
