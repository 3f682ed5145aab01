#include "info/spine_report.h"

#include <sprite3d/assets/assets.h>

#include "scene/spine/instance.h"

namespace s3d::info {

SpineReport inspectSkeleton(const std::string& path, const cli::SkeletonOptions& skeleton,
                            const cli::PoseOptions& pose) {
    using namespace detail::spine;
    SpineSprite sprite(Assets().spine(path, skeleton.load));
    skeleton.applyTo(sprite);
    pose.applyTo(sprite);
    Instance& instance = Instance::of(sprite);
    const SkeletonData& data = instance.data();

    SpineReport report{.model = sprite.model(),
                       .time = sprite.animator().time(),
                       .box = sprite.boundingBox(),
                       .warnings = data.warnings};
    if (const std::optional clip = sprite.animator().clip()) report.clip = clip->index();
    for (const Skin& skin : data.skins) report.skins.emplace_back(skin.name, skin.entries.size());
    for (std::uint32_t i = 0; i < data.bones.size(); ++i) {
        const auto& [axes, origin] = instance.pose().bones().world(i);
        if (instance.resolvedSkin().activeBones[i])
            report.bones.push_back(
                {data.bones[i].name, {axes[0].x, axes[1].x, axes[0].y, axes[1].y, origin.x, origin.y}});
    }
    for (const std::uint32_t slot : instance.pose().drawOrder()) {
        const Shape& shape = instance.shapes()[slot];
        if (shape.picture == nullptr) continue;
        SlotSummary summary{data.slots[slot].name, shape.attachment->name, shape.color};
        for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
            summary.box.expand({shape.vertices[i], 0});
            summary.uvs.expand({shape.uv(i), 0});
        }
        report.slots.push_back(std::move(summary));
    }
    return report;
}

}  // namespace s3d::info
