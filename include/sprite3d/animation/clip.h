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

/// An animation clip that is ready to play on the sprites of one model.
///
/// `Model::clip`, `Model::bindClip` and `SpineModel::clip` make clips. A clip is a small value: its copies, and the
/// clips cut from it, share the keys and keep the model alive.
class Clip {
public:
    /// The clip's name, from its file or from `withName`.
    [[nodiscard]] const std::string& name() const;
    /// The clip's length in seconds.
    [[nodiscard]] double duration() const { return duration_; }
    /// The index in `Model::clips()` of the clip whose keys this clip plays. Empty if the keys are another model's.
    [[nodiscard]] std::optional<std::size_t> index() const;
    /// The clip's markers, sorted by time.
    [[nodiscard]] std::span<const Marker> markers() const;
    /// The names of the tracks for which `Model::bindClip` found no joint.
    [[nodiscard]] std::span<const std::string> unmatchedTracks() const;

    /// Returns the piece between two times in seconds, with the markers that lie in that piece.
    /// @throws Error if a time is outside the clip.
    [[nodiscard]] Clip cut(double from, double to) const;
    /// Returns the piece between two frames, which count from 0 and are both included. The default rate is the file's,
    /// which is 30 for c3b.
    /// @throws Error if a frame is outside the clip.
    [[nodiscard]] Clip cutFrames(double first, double last, std::optional<double> framesPerSecond = {}) const;
    /// Returns a copy with one more marker, `time` seconds from the start.
    /// @throws Error if the time is outside the clip.
    [[nodiscard]] Clip withMarker(double time, std::string name) const;
    /// Returns a copy with another name.
    [[nodiscard]] Clip withName(std::string name) const;

    /// True if both clips play the same piece of the same keys, whatever their names and markers.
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
    std::shared_ptr<const detail::ClipLabels> labels_;  // Null while the clip has the file's name and no markers.
};

/// A parameter type that accepts a `Clip`, a clip's name, or a clip's index in `Model::clips()`.
class ClipRef {
public:
    /// Refers to a clip that is already made.
    ClipRef(Clip clip) : clip_(std::move(clip)) {}
    /// Refers to a model's clip by its name, which is copied.
    template <std::convertible_to<std::string_view> Name>
    ClipRef(const Name& name) : name_(std::string_view(name)), isName_(true) {}
    /// Refers to a model's clip by its index, counted from 0.
    template <std::integral Index>
    ClipRef(Index index) : index_(static_cast<std::size_t>(index)) {}

private:
    friend struct detail::ClipAccess;

    // A std::variant here would cause a false warning from GCC in the caller's code.
    Clip clip_;
    std::string name_;
    std::size_t index_ = 0;
    bool isName_ = false;
};

/// How `Model::bindClip` fits a clip of another file to a model.
struct BindOptions {
    /// Retargets the clip to a different rig. Joints turn as the clip's joints do, whatever their axes and rest pose,
    /// and keep their own lengths. The hips and the joints above them also take the clip's translations, times
    /// `rootScale`. The bones of a humanoid are paired across Mixamo's, Unity's and Biped's names.
    bool retarget = false;
    /// The factor for the translations that retargeting keeps. The default is the ratio of the two rigs' hip heights,
    /// or else of their leg lengths, or else of all their bone lengths.
    std::optional<float> rootScale{};
    /// Pairs of a name in the clip's file and the name of the model's joint for it. An empty second name leaves that
    /// track out. Namespaces such as "mixamorig:" may be omitted.
    std::vector<std::pair<std::string, std::string>> jointNames{};
};

}  // namespace s3d
