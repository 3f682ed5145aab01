// The members of `DrawCache` that fill it from models and draw from it. They are apart from draw_cache.cpp because the
// tree's own code invalidates the cache, and must not depend on the code that draws.

#include "scene/draw_cache.h"
#include "scene/model_drawing.h"
#include "scene/node_access.h"

namespace s3d::detail {

std::size_t DrawCache::drawCached(ChildList& children, const Siblings& siblings, std::size_t first, std::size_t end,
                                  FrameWriter& writer) const {
    const std::span tags = children.cacheTagsInOrder();
    if (tags[siblings.indexInParent(first)] < firstEntryTag) return first;
    const CullVolume& volume = writer.view().volume;
    const CameraMask seenBy = writer.view().cameraMask.value_or(allCameras);
    ShadowCascades* const shadows = writer.shadows();
    for (std::size_t i = first; i < end; ++i) {
        const std::uint32_t tag = tags[siblings.indexInParent(i)];
        if (tag < firstEntryTag) return i;
        const Entry* entry = &entries_[tag - firstEntryTag];
        if ((entry->cameraMask & seenBy) == 0) continue;
        bool isInView = false;
        for (bool isLast = false; !isLast; ++entry) {
            isLast = entry->isLastOfModel;
            if (shadows != nullptr) castShadow(entry->draw, entry->worldBox, *shadows);
            if (!isAllInView_ && volume.excludes(entry->worldBox)) continue;
            writer.addSolidMesh() = entry->draw;
            isInView = true;
        }
        if (!isInView) writer.countCulled();
    }
    return end;
}

void DrawCache::offer(ChildList& children, Node& model, FrameWriter& writer) {
    std::uint32_t& tag = children.cacheTag(model);
    NodeAccess::flags(model).isInDrawCache = true;
    if (tag == unsuitable) return;
    if (tag == changed) {
        tag = unchanged;
        return;
    }
    const auto flags = NodeAccess::flags(model);
    const std::size_t first = entries_.size();
    if (flags.visible && !flags.hasChildren && !flags.hasStyle && !flags.outlined) {
        const auto keep = [&](const MeshDraw& draw, const CenteredBox& worldBox) {
            entries_.push_back({worldBox, draw, model.cameraMask(), false});
        };
        const glm::vec4 color = inheritedColor_ * NodeAccess::color(model);
        describeStillModel(ModelInstance::of(static_cast<Sprite3D&>(model)), color, writer, std::cref(keep));
    }
    if (entries_.size() == first) {
        tag = unsuitable;
        return;
    }
    entries_.back().isLastOfModel = true;
    tag = firstEntryTag + static_cast<std::uint32_t>(first);
}

}  // namespace s3d::detail
