#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/formats/marker.h>

namespace s3d {

namespace detail {
struct ClipAccess;
struct ClipInfo;
struct ClipLabels;
}  // namespace detail

/// An animation that is ready to play on the sprites of one model; `Model::clip` and `Model::bindClip` make it.
///
/// A small value: its copies, and the clips that are derived from it, share the keys and keep the model alive.
class Clip {
public:
    [[nodiscard]] const std::string& name() const;
    /// Seconds.
    [[nodiscard]] double duration() const { return duration_; }
    /// Where its keys are in `Model::clips()`; nothing if they came from another file.
    [[nodiscard]] std::optional<std::size_t> index() const;
    /// In the order of their times.
    [[nodiscard]] std::span<const Marker> markers() const;
    /// The tracks that `Model::bindClip` found no joint for.
    [[nodiscard]] std::span<const std::string> unmatchedTracks() const;

    // Each gives a changed copy, and throws Error for a time or a frame that is outside the clip.

    /// The piece between two times, with the markers that lie in it.
    [[nodiscard]] Clip cut(double from, double to) const;
    /// Frames count from 0, and both ends are included. The rate is by default the file's, which is 30 in c3b.
    [[nodiscard]] Clip cutFrames(double first, double last, std::optional<double> framesPerSecond = {}) const;
    [[nodiscard]] Clip withMarker(double time, std::string name) const;
    [[nodiscard]] Clip withName(std::string name) const;

    /// True if they play the same piece of the same keys, whatever their names and markers.
    friend bool operator==(const Clip& a, const Clip& b) {
        return a.info_ == b.info_ && a.start_ == b.start_ && a.duration_ == b.duration_;
    }

private:
    friend class ClipRef;
    friend struct detail::ClipAccess;

    Clip() = default;
    explicit Clip(std::shared_ptr<const detail::ClipInfo> info);

    std::shared_ptr<const detail::ClipInfo> info_;
    double start_ = 0;
    double duration_ = 0;
    std::shared_ptr<const detail::ClipLabels> labels_;  // Null while it has the file's name and no markers.
};

/// A parameter that takes a `Clip`, the name of one of a model's clips, or its place in `Model::clips()`.
class ClipRef {
public:
    ClipRef(Clip clip) : clip_(std::move(clip)) {}
    template <std::convertible_to<std::string_view> Name>
    ClipRef(const Name& name) : name_(std::string_view(name)), isName_(true) {}
    template <std::integral Index>
    ClipRef(Index index) : index_(static_cast<std::size_t>(index)) {}

private:
    friend struct detail::ClipAccess;

    // Not a variant, of which GCC warns wrongly in the caller's code.
    Clip clip_;
    std::string name_;
    std::size_t index_ = 0;
    bool isName_ = false;
};

struct BindOptions {
    /// For another rig. Joints turn as the clip's do, whatever their axes and rest pose, and keep their own lengths;
    /// the hips and the joints above them also take its translations, scaled. The bones of a humanoid are paired
    /// across Mixamo's, Unity's and Biped's names.
    bool retarget = false;
    /// That scale. By default the ratio of the hips' heights, of the legs' lengths, or else of all bones' lengths.
    std::optional<float> rootScale{};
    /// From a name in the clip's file to that of the model's joint, or to "" to leave that track out. Namespaces may be
    /// omitted.
    std::vector<std::pair<std::string, std::string>> jointNames{};
};

}  // namespace s3d
