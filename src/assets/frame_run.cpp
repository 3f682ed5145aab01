#include "assets/frame_run.h"

#include <algorithm>

namespace s3d::detail {
namespace {

/// A sort key in which each run of digits is padded to the same length, so that numbers compare by value.
std::string naturalKeyOf(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t width = 20;
    std::string key;
    while (!name.empty()) {
        const std::size_t run = std::min(name.find_first_not_of(digits), name.size());
        if (run > 0 && run < width) key.append(width - run, '0');
        key += name.substr(0, std::max<std::size_t>(run, 1));
        name.remove_prefix(std::max<std::size_t>(run, 1));
    }
    return key;
}

}  // namespace

void FrameRun::add(const SpriteSheet& sheet) {
    for (const auto& [name, index] : sheet.indices_) {
        if (!name.starts_with(prefix_)) continue;
        Matches& matches = name == sheet.data().frames[index].name ? byName_ : byAlias_;
        matches.try_emplace({naturalKeyOf(name), name}, &sheet.frames_[index]);
    }
}

std::vector<SpriteFrame> FrameRun::frames() const {
    std::vector<SpriteFrame> run;
    for (const auto& [key, frame] : byName_.empty() ? byAlias_ : byName_) run.push_back(*frame);
    return run;
}

}  // namespace s3d::detail
