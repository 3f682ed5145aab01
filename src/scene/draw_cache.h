#pragma once

#include "scene/child_list.h"
#include "scene/cull_volume.h"
#include "scene/draw_list.h"

namespace s3d::detail {

class FrameWriter;

/// The mesh draws of the still, rigid, opaque models among one node's children, kept from frame to frame.
///
/// Drawing a model reads its node, its world transform and its instance, which lie far apart in memory. The cache holds
/// the resulting draws side by side, so a frame culls and copies them without touching the nodes. A child that changes
/// calls `forgetCachedDraws`, and is cached again once a frame has passed without a change.
///
/// `drawCached` and `offer` are defined in draw_cache_drawing.cpp.
class DrawCache {
public:
    /// A draw, and what is needed to cull it.
    struct Entry {
        CenteredBox worldBox;
        MeshDraw draw;
        CameraMask cameraMask;
        bool isLastOfModel;
    };

    DrawCache(const Affine& parentWorld, const glm::vec4& inheritedColor)
        : parentWorld_(parentWorld), inheritedColor_(inheritedColor) {}

    /// Starts a walk over the children, given what they inherit from their parent. Returns false if this walk must do
    /// without the cache, because the parent has just moved or changed colour, or is translucent. If `isAllInView`, the
    /// draws are not culled one by one.
    [[nodiscard]] bool begin(ChildList& children, const Affine& parentWorld, const glm::vec4& inheritedColor,
                             bool isAllInView);

    /// Draws the cached children from `first` on. Returns the index of the first child that is not cached, or `end`.
    [[nodiscard]] std::size_t drawCached(ChildList& children, const Siblings& siblings, std::size_t first,
                                         std::size_t end, FrameWriter& writer) const;
    /// Caches a `Sprite3D` that is not cached yet, if the model is suitable and has not changed since it was last
    /// offered.
    void offer(ChildList& children, Node& model, FrameWriter& writer);
    /// Drops a child's draws, and marks the child as changed.
    void forget(ChildList& children, Node& child);

private:
    // The values of a child's `ChildList::cacheTag`.
    static constexpr std::uint32_t unchanged = 0;
    static constexpr std::uint32_t changed = 1;
    static constexpr std::uint32_t unsuitable = 2;
    static constexpr std::uint32_t firstEntryTag = 3;  // This and higher tags stand for indices into `entries_`.

    std::vector<Entry> entries_;
    std::size_t forgottenEntries_ = 0;
    bool isAllInView_ = false;
    Affine parentWorld_;
    glm::vec4 inheritedColor_;
};

}  // namespace s3d::detail
