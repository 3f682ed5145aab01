#include <algorithm>

#include "formats/c3/c3_readers.h"
#include "formats/c3/c3b_file.h"

namespace s3d::detail {
namespace {

/// Reads the tracks of one clip.
class TrackReader {
public:
    TrackReader(ByteReader& reader, bool masked, float duration)
        : reader_(&reader), masked_(masked), duration_(duration) {}

    void read(TrackData& track) {
        track.node = reader_->readString("bytes of a track's node id");
        const std::uint32_t count = reader_->readCount(masked_ ? 5 : 44, "keys");
        if (readFullKeys(count, track)) return;
        for (std::uint32_t left = count; left > 0; --left) {
            const float time = reader_->read<float>("key time") * duration_;
            const unsigned mask = masked_ ? reader_->read<std::uint8_t>("key mask") : hasAll;
            if ((mask & hasRotation) != 0) addKey(track.rotation, time, reader_->readQuaternion("rotation key"), count);
            if ((mask & hasScale) != 0) addKey(track.scale, time, reader_->read<glm::vec3>("scale key"), count);
            if ((mask & hasTranslation) != 0)
                addKey(track.translation, time, reader_->read<glm::vec3>("translation key"), count);
        }
    }

private:
    static constexpr unsigned hasRotation = 1;
    static constexpr unsigned hasScale = 2;
    static constexpr unsigned hasTranslation = 4;
    static constexpr unsigned hasAll = hasRotation | hasScale | hasTranslation;

    /// A fast path for the usual track, in which every key has all three channels. For any other track it returns false
    /// and consumes nothing.
    bool readFullKeys(std::size_t count, TrackData& track) {
        const bool masked = masked_;
        const float duration = duration_;
        const std::size_t values = masked ? 5 : 4;
        const std::size_t keySize = values + 10 * sizeof(float);
        if (count > reader_->remaining() / keySize) return false;
        const std::byte* key = ByteReader(*reader_).take(count * keySize, "keys").data();

        // A vec3 is copied as 16 bytes, which is faster, so each list needs one spare element. The last key's
        // translation is copied as 12 bytes, since the file may end there.
        const auto roomIn = [count](auto& list) {
            if (list.size() <= count) list.resize(count + 1);
            return list.data();
        };
        float* const times = roomIn(times_);
        glm::quat* const rotations = roomIn(rotations_);
        glm::vec3* const scales = roomIn(scales_);
        glm::vec3* const translations = roomIn(translations_);
        const auto unpack = [&](std::size_t i, std::size_t translationSize) {
            if (masked && key[sizeof(float)] != std::byte{hasAll}) return false;
            float time = 0;
            glm::vec4 rotation;
            std::memcpy(&time, key, sizeof time);
            std::memcpy(&rotation, key + values, sizeof rotation);
            times[i] = time * duration;
            rotations[i] = {rotation.w, rotation.x, rotation.y, rotation.z};
            std::memcpy(static_cast<void*>(scales + i), key + values + sizeof rotation, sizeof(glm::vec4));
            std::memcpy(static_cast<void*>(translations + i), key + keySize - sizeof(glm::vec3), translationSize);
            key += keySize;
            return true;
        };
        for (std::size_t i = 0; i + 1 < count; ++i) {
            if (!unpack(i, sizeof(glm::vec4))) return false;
        }
        if (count == 0 || !unpack(count - 1, sizeof(glm::vec3))) return false;

        reader_->take(count * keySize, "keys");
        const auto fill = [&](auto& channel, const auto* first) {
            channel.times.assign(times, times + count);
            channel.values.assign(first, first + count);
        };
        fill(track.translation, translations);
        fill(track.rotation, rotations);
        fill(track.scale, scales);
        return true;
    }

    ByteReader* reader_;
    bool masked_;
    float duration_;
    // Scratch lists for `readFullKeys`. They stay in the cache, and spare zeroing each track's own vectors.
    std::vector<float> times_;
    std::vector<glm::quat> rotations_;
    std::vector<glm::vec3> scales_;
    std::vector<glm::vec3> translations_;
};

}  // namespace

void readC3bClip(ByteReader& reader, C3Builder& builder) {
    const std::size_t start = reader.offset();
    ClipData clip{.name = reader.readString("bytes of a clip id"),
                  .duration = static_cast<double>(reader.read<float>("clip length"))};
    TrackReader tracks(reader, builder.version() >= C3Version::KeyMasks, static_cast<float>(clip.duration));
    const std::uint32_t count = reader.readCount(8, "tracks");
    constexpr std::uint32_t usualMost = 256;
    clip.tracks.reserve(std::min(count, usualMost));
    for (std::uint32_t left = count; left > 0; --left) tracks.read(clip.tracks.emplace_back());
    builder.addClip(std::move(clip), start);
}

}  // namespace s3d::detail
