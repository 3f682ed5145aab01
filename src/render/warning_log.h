#pragma once

#include <set>
#include <utility>
#include <vector>

#include <sprite3d/core/error.h>

namespace s3d::detail {

/// What a renderer has survived. It would meet the same fault in every frame, and keeps it once.
class WarningLog {
public:
    void add(Warning warning) {
        constexpr std::size_t mostKept = 1000;
        if (seen_.size() < mostKept && seen_.insert(warning.text()).second) unread_.push_back(std::move(warning));
    }

    [[nodiscard]] std::vector<Warning> take() { return std::exchange(unread_, {}); }

private:
    std::set<std::string> seen_;
    std::vector<Warning> unread_;
};

}  // namespace s3d::detail
