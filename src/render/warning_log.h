#pragma once

#include <set>
#include <utility>
#include <vector>

#include <sprite3d/core/error.h>

namespace s3d::detail {

/// Collects a renderer's warnings. The same fault recurs in every frame, so each distinct warning is kept only once.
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
