#include "scene/draw_cache.h"

namespace s3d::detail {

bool DrawCache::begin(ChildList& children, const Affine& parentWorld, const glm::vec4& inheritedColor,
                      bool isAllInView) {
    isAllInView_ = isAllInView;
    const bool inheritsSame = parentWorld == parentWorld_ && inheritedColor == inheritedColor_;
    parentWorld_ = parentWorld;
    inheritedColor_ = inheritedColor;
    children.enableCacheTags();
    const bool isMostlyForgotten = 2 * forgottenEntries_ > entries_.size();
    if ((!inheritsSame && !entries_.empty()) || isMostlyForgotten) {
        for (std::uint32_t& tag : children.cacheTagsInOrder()) {
            if (tag >= firstEntryTag) tag = unchanged;
        }
        entries_.clear();
        forgottenEntries_ = 0;
    }
    return inheritsSame && inheritedColor.a == 1;
}

void DrawCache::forget(ChildList& children, Node& child) {
    std::uint32_t& tag = children.cacheTag(child);
    if (tag >= firstEntryTag) {
        const Entry* entry = &entries_[tag - firstEntryTag];
        ++forgottenEntries_;
        for (; !entry->isLastOfModel; ++entry) ++forgottenEntries_;
    }
    tag = changed;
}

}  // namespace s3d::detail
