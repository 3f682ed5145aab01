#pragma once

#include "animation/clocks.h"
#include "formats/spine/skeleton_data.h"

namespace s3d::detail::spine {

/// What a slot shows in one pose.
struct SlotState {
    std::uint32_t key = noIndex;
    const Attachment* attachment = nullptr;  ///< Null if the slot is empty or its bone is inactive.
    std::uint32_t frame = 0;
    std::vector<glm::vec2> offsets;  ///< Deform offsets: empty, or one for each point of the attachment's geometry.
};

/// Samples and mixes the clips on all layers of a Spine sprite.
///
/// Values that cannot be mixed, such as attachments, come from the leading clip of each layer. That is the clip played
/// last, from the moment that it starts.
class ClipMixer {
public:
    explicit ClipMixer(const SkeletonData& data) : data_(&data) {}

    /// Samples every channel into `values`, and remembers the playing clips for `mixAttachments`.
    void mixChannels(const Clocks& clocks, std::vector<float>& values);
    /// Sets the deform offsets and sequence frames of the slots, whose attachments must already be assigned.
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

    /// A running weighted mean.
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
    std::vector<Sum> sums_;           // Indexed by channel.
    std::vector<float> slotWeights_;  // For each slot, the total weight of a layer's deform tracks.
};

}  // namespace s3d::detail::spine
