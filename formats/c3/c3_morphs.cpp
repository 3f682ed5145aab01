#include <glm/gtc/type_ptr.hpp>

#include "core/diagnostics.h"
#include "formats/c3/c3_builder.h"

// The part of C3Builder that takes the morph section.
namespace s3d::detail {

bool C3Builder::beginMorphs(std::uint32_t version, std::size_t offset) {
    if (version != morphSectionVersion) {
        warn(WarningCode::Unsupported, offset,
             fmt::format("its morph targets are of version {}, and are left out; {} is read", version,
                         morphSectionVersion));
        return false;
    }
    for (std::size_t i = 0; i < model_.clips.size(); ++i) clipsByName_.try_emplace(model_.clips[i].name, i);
    return true;
}

void C3Builder::addMorphTarget(MorphTargetData target, std::size_t offset) {
    source_.morphTargets.push_back(offset);
    model_.morphTargets.push_back(std::move(target));
}

void C3Builder::addMorphShape(std::uint32_t mesh, const MorphShape& shape, std::size_t offset) {
    const auto malformed = [&](std::string cause) {
        return Error(ErrorCode::Malformed, source_.locate(offset), std::move(cause));
    };
    if (mesh >= model_.meshes.size())
        throw malformed(fmt::format("a morph shape is for mesh {}, but there are {}", mesh, model_.meshes.size()));
    const std::size_t floats = 3 * shape.vertices.size();
    if (shape.positions.size() != floats || (!shape.normals.empty() && shape.normals.size() != floats)) {
        throw malformed(fmt::format("a morph shape of {} vertices has {} floats of positions and {} of normals",
                                    shape.vertices.size(), shape.positions.size(), shape.normals.size()));
    }
    for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
        model_.meshes[mesh].morphOffsets.push_back(
            {shape.vertices[i], shape.target, glm::make_vec3(&shape.positions[3 * i]),
             shape.normals.empty() ? glm::vec3(0) : glm::make_vec3(&shape.normals[3 * i])});
    }
}

void C3Builder::addMorphTrack(const std::string& clip, MorphTrackData track, std::size_t offset) {
    const auto found = clipsByName_.find(clip);
    if (found == clipsByName_.end()) {
        warn(WarningCode::Repaired, offset,
             fmt::format("the weights of {} are left out: their clip {} does not exist", quote(track.name),
                         quote(clip)));
        return;
    }
    ClipData& owner = model_.clips[found->second];
    for (float& time : track.weight.times) time *= static_cast<float>(owner.duration);
    owner.morphTracks.push_back(std::move(track));
}

}  // namespace s3d::detail
