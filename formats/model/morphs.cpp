#include "formats/model/morphs.h"

#include <algorithm>
#include <map>
#include <set>

namespace s3d::detail {

std::span<const MorphOffset> offsetsOfVertex(std::span<const MorphOffset> offsets, std::uint32_t vertex) {
    const auto found = std::ranges::equal_range(offsets, vertex, {}, &MorphOffset::vertex);
    return {found.begin(), found.end()};
}

void sortMorphOffsets(std::vector<MorphOffset>& offsets) {
    const auto place = [](const MorphOffset& offset) { return std::pair(offset.vertex, offset.target); };
    if (!std::ranges::is_sorted(offsets, {}, place)) std::ranges::sort(offsets, {}, place);
}

std::vector<MorphShape> morphShapesOf(const MeshData& mesh) {
    std::map<std::uint32_t, MorphShape> byTarget;
    for (const auto& [vertex, target, position, normal] : mesh.morphOffsets) {
        MorphShape& shape = byTarget.try_emplace(target, MorphShape{.target = target}).first->second;
        shape.vertices.push_back(vertex);
        shape.positions.insert(shape.positions.end(), {position.x, position.y, position.z});
        shape.normals.insert(shape.normals.end(), {normal.x, normal.y, normal.z});
    }
    std::vector<MorphShape> shapes;
    for (auto& [target, shape] : byTarget) {
        if (std::ranges::all_of(shape.normals, [](float value) { return value == 0; })) shape.normals.clear();
        shapes.push_back(std::move(shape));
    }
    return shapes;
}

MorphBinding bindMorphTracks(std::span<const MorphTargetData> targets, const ClipData& clip) {
    if (clip.morphTracks.empty()) return {};
    // A key is a target's name and its mesh's name. A key with no mesh stands for all targets of that name.
    using Key = std::pair<std::string_view, std::optional<std::string_view>>;
    std::set<Key> known;
    for (const MorphTargetData& target : targets) known.insert({{target.name, target.mesh}, {target.name, {}}});

    MorphBinding binding;
    std::map<Key, const Channel<float>*> driven;
    for (const MorphTrackData& track : clip.morphTracks) {
        auto key = known.find({track.name, track.mesh});
        if (key == known.end()) key = known.find({track.name, {}});
        if (key == known.end()) {
            binding.unmatched.push_back(&track);
        } else {
            driven[*key] = &track.weight;
        }
    }
    if (driven.empty()) return binding;
    for (const MorphTargetData& target : targets) {
        auto found = driven.find({target.name, target.mesh});
        if (found == driven.end()) found = driven.find({target.name, {}});
        binding.channels.push_back(found == driven.end() ? nullptr : found->second);
    }
    return binding;
}

}  // namespace s3d::detail
