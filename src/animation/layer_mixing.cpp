#include "animation/layer_mixing.h"

#include "formats/model/channel_sampling.h"

namespace s3d::detail {

void addLayerToRecipe(const LayerState& layer, const RootSplitter* root, PoseRecipe& recipe) {
    const std::size_t first = recipe.clips.size();
    if (layer.weight() == 0) return;
    layer.forEachClip([&](const Motion& motion, const Clip& clip, float weight) {
        const BoundClip& keys = keysOf(clip);
        const double time = motion.timeIn(clip);
        recipe.clips.push_back(
            {.moment = keys.at(ClipAccess::keyTime(clip, time)),
             .reference = layer.mode() == LayerMode::Add ? keys.at(ClipAccess::keyTime(clip, 0)) : ClipMoment{},
             .weight = weight,
             .root =
                 root != nullptr && layer.mode() == LayerMode::Override ? root->inPlace(clip, time) : RootInPlace{}});
    });
    if (recipe.clips.size() > first)
        recipe.layers.push_back({recipe.clips.size() - first, layer.mask(), layer.mode(), layer.weight()});
}

void mixLayerMorphWeights(const LayerState& layer, const Rig& rig, std::span<float> weights) {
    bool drivesAny = false;
    layer.forEachClip([&drivesAny](const Motion& /*motion*/, const Clip& clip, float /*weight*/) {
        drivesAny = drivesAny || !keysOf(clip).morphChannels.empty();
    });
    for (std::size_t target = 0; drivesAny && target < weights.size(); ++target) {
        float change = 0;
        layer.forEachClip([&](const Motion& motion, const Clip& clip, float weight) {
            const std::vector<const Channel<float>*>& channels = keysOf(clip).morphChannels;
            if (channels.empty() || channels[target] == nullptr) return;
            const auto sample = [&](double time) {
                return sampleChannel(*channels[target], static_cast<float>(ClipAccess::keyTime(clip, time)));
            };
            const float from = layer.mode() == LayerMode::Override ? weights[target]
                               : layer.mode() == LayerMode::Add    ? sample(0)
                                                                   : rig.layout().restMorphWeights[target];
            change += weight * (sample(motion.timeIn(clip)) - from);
        });
        const std::uint32_t joint = rig.morphJoints()[target];
        if (joint != noIndex || layer.mask().empty()) weights[target] += layer.weightOf(joint) * change;
    }
}

}  // namespace s3d::detail
