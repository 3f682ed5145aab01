#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

namespace s3d::detail {

/// Text from a file in single quotes, cut short and with control characters escaped, fit for a message.
[[nodiscard]] std::string quote(std::string_view text);

/// "'a', 'b' and 3 more"
template <typename Names>
[[nodiscard]] std::string listNames(const Names& names, std::size_t mostListed = 3) {
    std::string list;
    std::size_t count = 0;
    for (const std::string_view name : names) {
        if (count < mostListed) list += (list.empty() ? "" : ", ") + quote(name);
        ++count;
    }
    return count > mostListed ? fmt::format("{} and {} more", list, count - mostListed) : list;
}

/// Appends a warning, unless a damaged file has already filled the list.
void addWarning(std::vector<Warning>& warnings, WarningCode code, Location location, std::string message);

/// Runs a check that adds to `warnings`, and drops the new warnings whose message was already there. For data that may
/// have been checked before.
template <typename Check>
void checkAgain(std::vector<Warning>& warnings, Check check) {
    std::vector<Warning> all = std::exchange(warnings, {});
    check();
    for (Warning& warning : warnings) {
        if (std::ranges::count(all, warning.message, &Warning::message) == 0) all.push_back(std::move(warning));
    }
    warnings = std::move(all);
}

/// The error for a value that exceeds the member of `Limits` named `member`.
template <typename Value, typename Limit>
[[nodiscard]] Error limitError(Location location, std::string_view what, Value value, std::string_view member,
                               Limit limit) {
    return {ErrorCode::LimitExceeded, std::move(location),
            fmt::format("{}: {} is over the limit of {} (Limits::{})", what, value, limit, member)};
}

/// The error for a name that a model or a sheet lacks. The message lists the first few names that exist, which are the
/// member `nameOf` of each of `records`.
template <typename Records, typename Member>
[[nodiscard]] Error unknownNameError(std::string file, std::string_view kind, std::string_view name,
                                     const Records& records, Member nameOf) {
    constexpr std::size_t mostListed = 12;
    std::vector<std::string_view> names;
    for (const auto& record : records) {
        if (!(record.*nameOf).empty()) names.push_back(record.*nameOf);
    }
    return {ErrorCode::NotFound,
            {.file = std::move(file)},
            fmt::format("no {} is named {}; it has {}", kind, quote(name),
                        names.empty() ? "none with a name" : listNames(names, mostListed))};
}

/// @throws Error if `index` is not below `count`. `kind` names what is counted, such as "clip".
void checkIndex(const std::string& file, std::string_view kind, std::size_t index, std::size_t count);

}  // namespace s3d::detail
