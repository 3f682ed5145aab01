#include <sprite3d/assets/spine_model.h>

#include <algorithm>
#include <set>

#include "animation/clip_access.h"
#include "assets/asset_access.h"
#include "assets/spine_state.h"

namespace s3d {
namespace {

template <typename Record>
std::vector<std::string_view> namesIn(const std::vector<Record>& records) {
    std::vector<std::string_view> names;
    names.reserve(records.size());
    for (const Record& record : records) names.emplace_back(record.name);
    return names;
}

template <typename... Values>
std::size_t bytesIn(const std::vector<Values>&... vectors) {
    return (std::span(vectors).size_bytes() + ...);
}

}  // namespace

std::shared_ptr<const SpineModel> detail::AssetAccess::makeSpineModel(std::unique_ptr<const spine::ModelState> state) {
    return std::shared_ptr<const SpineModel>(new SpineModel(std::move(state)));
}

SpineModel::SpineModel(std::unique_ptr<const detail::spine::ModelState> state) : state_(std::move(state)) {}

SpineModel::~SpineModel() = default;

const std::string& SpineModel::file() const {
    return state_->data.file;
}

const std::string& SpineModel::atlasFile() const {
    return state_->atlasFile;
}

const std::string& SpineModel::version() const {
    return state_->data.version;
}

std::vector<std::string_view> SpineModel::boneNames() const {
    return namesIn(state_->data.bones);
}

std::vector<std::string_view> SpineModel::slotNames() const {
    return namesIn(state_->data.slots);
}

std::vector<std::string_view> SpineModel::skinNames() const {
    return namesIn(state_->data.skins);
}

std::vector<std::string_view> SpineModel::attachmentNames(std::string_view slot) const {
    std::vector<std::string_view> names;
    for (const std::uint32_t key : state_->data.slots[state_->slot(slot)].keys) {
        if (const std::string& name = state_->data.keys[key].name; !name.empty()) names.emplace_back(name);
    }
    return names;
}

std::span<const ClipData> SpineModel::clips() const {
    return state_->clips.clips();
}

std::optional<Clip> SpineModel::findClip(std::string_view name) const {
    return std::ranges::count(clips(), name, &ClipData::name) > 0 ? std::optional(clip(name)) : std::nullopt;
}

Clip SpineModel::clip(const ClipRef& which) const {
    return detail::ClipAccess::resolve(which, {shared_from_this(), &state_->clips});
}

std::span<const Warning> SpineModel::warnings() const {
    return state_->data.warnings;
}

std::size_t SpineModel::cpuBytes() const {
    using namespace detail::spine;
    const SkeletonData& data = state_->data;
    std::size_t bytes = bytesIn(data.channels, data.restValues, data.bones, data.slots, data.keys, data.attachments);
    std::set<const Geometry*> counted;
    for (const Attachment& attachment : data.attachments) {
        if (const Geometry* shape = attachment.geometry.get(); shape != nullptr && counted.insert(shape).second)
            bytes += bytesIn(shape->points, shape->influences, shape->vertexEnds, shape->uvs, shape->triangles);
    }
    for (const ClipKeys& clip : data.clips) {
        for (const ChannelTrack& track : clip.tracks) bytes += sizeof track + bytesIn(track.curve);
        for (const DeformTrack& track : clip.deforms) {
            bytes += bytesIn(track.keys, track.progress);
            for (const DeformTrack::Key& key : track.keys) bytes += bytesIn(key.offsets);
        }
    }
    return bytes;
}

}  // namespace s3d
