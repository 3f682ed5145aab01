#include "animation/spine/clip_mixer.h"

#include <algorithm>

namespace s3d::detail::spine {
namespace {

/// The curve's value at `time`; nothing before the first key.
std::optional<float> sample(const Curve& curve, float time) {
    if (curve.empty() || time < curve.front().x) return std::nullopt;
    // A binary search without branches: a skeleton samples hundreds of curves, and none would be predicted.
    auto after = curve.begin();
    for (std::ptrdiff_t left = std::ssize(curve); left > 1; left -= left / 2)
        after += after[left / 2].x <= time ? left / 2 : 0;
    ++after;
    const glm::vec2 before = after[-1];
    if (after == curve.end()) return before.y;
    return before.y + (after->y - before.y) * ((time - before.x) / (after->x - before.x));
}

/// The last key at or before `time`; null if there is none.
template <typename Key>
const Key* keyAt(const std::vector<Key>& keys, float time) {
    const auto after = std::ranges::upper_bound(keys, time, {}, &Key::time);
    return after == keys.begin() ? nullptr : &after[-1];
}

float differenceOf(float from, float to, ChannelKind kind) {
    return kind == ChannelKind::Angle ? shortest(to - from) : to - from;
}

template <typename Track>
bool moves(const Track& track, std::span<const SlotState> slots) {
    const Attachment* shown = slots[track.slot].attachment;
    return shown != nullptr && shown->follows == track.attachment;
}

void addDeform(const DeformTrack& track, float time, float weight, std::span<glm::vec2> offsets) {
    const auto add = [&offsets](const DeformTrack::Key& key, float factor) {
        std::size_t at = key.first;
        for (const float offset : key.offsets) {
            offsets[at / 2][static_cast<glm::length_t>(at % 2)] += offset * factor;
            ++at;
        }
    };
    const DeformTrack::Key* key = keyAt(track.keys, time);
    if (key == nullptr) return;
    const float progress = sample(track.progress, time).value_or(0);
    add(*key, weight * (1 - progress));
    if (key != &track.keys.back()) add(key[1], weight * progress);
}

std::uint32_t frameAt(const SequenceTrack::Key& key, float time, std::uint32_t count) {
    using Mode = SequenceTrack::Mode;
    const double last = count - 1;
    // The epsilon lets a time that is meant to be a whole number of delays reach its frame despite rounding.
    const bool runs = key.mode != Mode::Hold && key.delay > 0;
    double frame =
        key.frame +
        (runs ? std::floor(static_cast<double>(time - key.time) / static_cast<double>(key.delay) + 1e-5) : 0);
    if (key.mode == Mode::Loop || key.mode == Mode::LoopReverse) frame = std::fmod(frame, count);
    if ((key.mode == Mode::PingPong || key.mode == Mode::PingPongReverse) && count > 1)
        frame = last - std::abs(std::fmod(frame, 2 * last) - last);
    frame = std::min(frame, last);
    return static_cast<std::uint32_t>(key.mode >= Mode::OnceReverse ? last - frame : frame);
}

}  // namespace

void ClipMixer::mixChannels(const Clocks& clocks, std::vector<float>& values) {
    values = data_->restValues;
    inputs_.clear();
    layers_.clear();
    for (std::size_t i = 0; i < clocks.layerCount(); ++i) collect(clocks.layer(i));
    for (const Layer& layer : layers_) mixLayer(layer, values);
}

void ClipMixer::collect(const LayerState& state) {
    if (state.weight() == 0 || data_->bones.empty()) return;
    const std::size_t first = inputs_.size();
    const auto add = [this](const Motion& motion, const Clip& clip, float weight) {
        inputs_.push_back({&data_->clips[ClipAccess::info(clip).index],
                           static_cast<float>(ClipAccess::keyTime(clip, motion.timeIn(clip))),
                           static_cast<float>(ClipAccess::keyTime(clip, 0)), weight, false});
    };
    const Motion* current = state.current();
    std::optional<std::size_t> leader;
    state.forEachClip([&](const Motion& motion, const Clip& clip, float weight) {
        if (&motion == current && &clip == &motion.heaviest()) leader = inputs_.size();
        add(motion, clip, weight);
    });
    if (current != nullptr && !leader) {
        // The current motion's fade has just begun, so its weight is 0 and `forEachClip` has skipped it.
        leader = inputs_.size();
        add(*current, current->heaviest(), 0);
    }
    const std::span own = std::span(inputs_).subspan(first);
    if (own.empty()) return;
    (leader ? inputs_[*leader] : *std::ranges::max_element(own, {}, &Input::weight)).leads = true;
    layers_.push_back({&state, first, own.size()});
}

void ClipMixer::mixLayer(const Layer& layer, std::span<float> values) {
    const LayerState& state = *layer.state;
    const bool averages = state.mode() == LayerMode::Override && !state.isPlain();
    if (averages) sums_.assign(values.size(), {});
    for (const Input& input : inputsOf(layer)) {
        for (const auto& [channel, curve] : input.keys->tracks) {
            const auto [kind, bone] = data_->channels[channel];
            const float layerWeight = state.weightOf(bone);
            const std::optional value = layerWeight > 0 ? sample(curve, input.time) : std::nullopt;
            if (!value) continue;
            float& mixed = values[channel];
            if (kind == ChannelKind::Switch) {
                if (input.leads) mixed = *value;
            } else if (state.mode() != LayerMode::Override) {
                const std::optional first = state.mode() == LayerMode::Add ? sample(curve, input.start) : std::nullopt;
                mixed +=
                    differenceOf(first.value_or(data_->restValues[channel]), *value, kind) * input.weight * layerWeight;
            } else if (!averages) {
                mixed = layerWeight == 1 ? *value : mixed + differenceOf(mixed, *value, kind) * layerWeight;
            } else if (input.weight > 0) {
                Sum& sum = sums_[channel];
                sum.weight += input.weight;
                sum.value += differenceOf(sum.value, *value, kind) * (input.weight / sum.weight);
            }
        }
    }
    if (!averages) return;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (sums_[i].weight == 0) continue;
        const auto [kind, bone] = data_->channels[i];
        values[i] += differenceOf(values[i], sums_[i].value, kind) * sums_[i].weight * state.weightOf(bone);
    }
}

void ClipMixer::mixAttachments(std::span<SlotState> slots) {
    for (const Layer& layer : layers_) {
        mixDeforms(layer, slots);
        for (const Input& input : inputsOf(layer)) {
            for (const SequenceTrack& track : input.keys->sequences) {
                const SequenceTrack::Key* key = keyAt(track.keys, input.time);
                if (!input.leads || key == nullptr || !moves(track, slots)) continue;
                if (layer.state->weightOf(data_->slots[track.slot].bone) == 0) continue;
                slots[track.slot].frame = frameAt(*key, input.time, slots[track.slot].attachment->frames.count);
            }
        }
    }
}

void ClipMixer::mixDeforms(const Layer& layer, std::span<SlotState> slots) {
    const auto forEachTrack = [&](auto visit) {
        for (const Input& input : inputsOf(layer)) {
            for (const DeformTrack& track : input.keys->deforms) {
                if (moves(track, slots) && input.time >= track.keys.front().time)
                    visit(input, track, input.weight * layer.state->weightOf(data_->slots[track.slot].bone));
            }
        }
    };
    if (layer.state->mode() == LayerMode::Override && &layer != &layers_.front()) {
        slotWeights_.assign(slots.size(), 0);
        forEachTrack([this](const Input& /*input*/, const DeformTrack& track, float weight) {
            slotWeights_[track.slot] += weight;
        });
        for (std::size_t i = 0; i < slots.size(); ++i) {
            for (glm::vec2& offset : slots[i].offsets) offset *= 1 - slotWeights_[i];
        }
    }
    forEachTrack([&](const Input& input, const DeformTrack& track, float weight) {
        SlotState& slot = slots[track.slot];
        slot.offsets.resize(slot.attachment->geometry->points.size(), glm::vec2(0));
        addDeform(track, input.time, weight, slot.offsets);
        if (layer.state->mode() == LayerMode::Add) addDeform(track, input.start, -weight, slot.offsets);
    });
}

}  // namespace s3d::detail::spine
