#pragma once

#include "animation/clocks.h"
#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// What a slot shows in one pose.
struct SlotState {
    std::uint32_t key = noIndex;
    const Attachment* attachment = nullptr;  ///< Null if it is empty, or its bone sleeps.
    std::uint32_t frame = 0;
    std::vector<glm::vec2> offsets;  ///< Empty, or one for each point of the attachment's geometry.
};

/// Samples the clips of the layers of a sprite's clocks, and mixes them.
///
/// What cannot be mixed comes from one clip of each layer: the one that was last played, from the moment it starts.
class ClipMixer {
public:
    explicit ClipMixer(const SkeletonData& data) : data_(&data) {}

    /// Samples every channel into `values`, and notes the clips for the next call.
    void mixChannels(const Clocks& clocks, std::vector<float>& values);
    /// Sets the offsets and frames of slots whose attachments are known by now.
    void mixAttachments(std::span<SlotState> slots);

private:
    struct Input {
        const ClipKeys* keys;
        float time;
        float start;
        float weight;
        bool leads;
    };

    struct Layer {
        const LayerState* state;
        std::size_t firstInput;
        std::size_t inputCount;
    };

    /// A running mean.
    struct Sum {
        float value = 0;
        float weight = 0;
    };

    void collect(const LayerState& state);
    [[nodiscard]] std::span<const Input> inputsOf(const Layer& layer) const {
        return std::span(inputs_).subspan(layer.firstInput, layer.inputCount);
    }
    void mixLayer(const Layer& layer, std::span<float> values);
    void mixDeforms(const Layer& layer, std::span<SlotState> slots);

    const SkeletonData* data_;
    std::vector<Input> inputs_;
    std::vector<Layer> layers_;
    std::vector<Sum> sums_;           // By channel.
    std::vector<float> slotWeights_;  // By slot.
};

}  // namespace s3d::detail::spine
