#include "core/diagnostics.h"

#include "core/text.h"

namespace s3d::detail {

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 160;
    const bool cut = text.size() > longest;
    if (cut) {
        std::size_t size = longest;
        while (size > longest - 3 && isUtf8Continuation(text[size])) --size;
        text = text.substr(0, size);
    }
    return fmt::format("'{}{}'", printable(text), cut ? "..." : "");
}

void addWarning(std::vector<Warning>& warnings, WarningCode code, Location location, std::string message) {
    constexpr std::size_t most = 200;
    if (warnings.size() < most) {
        warnings.push_back({code, std::move(location), std::move(message)});
    } else if (warnings.size() == most) {
        warnings.push_back({code, {.file = std::move(location.file)}, "further warnings are left out"});
    }
}

void checkIndex(const std::string& file, std::string_view kind, std::size_t index, std::size_t count) {
    if (index < count) return;
    throw Error(ErrorCode::NotFound, {.file = file},
                fmt::format("there is no {} {}; the model has {}, counted from 0", kind, index, count));
}

}  // namespace s3d::detail
