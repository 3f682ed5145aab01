#pragma once

#include <span>

#include <sprite3d/formats/marker.h>
#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

class ClipLibrary;

/// What `Clocks` needs to know of a clip. The keys are kept by a derived type (`BoundClip`), or are found by `index`
/// (Spine).
struct ClipInfo {
    const ClipLibrary* player = nullptr;  ///< The library of the model whose sprites can play the clip.
    /// The library of the file that the clip came from, which may differ from `player`.
    const ClipLibrary* source = nullptr;
    std::size_t index = 0;  ///< The clip's index in `source`.
    double duration = 0;
    std::vector<Marker> markers;
    std::vector<std::string> unmatchedTracks;
};

/// The clips of a 3D model or of a Spine skeleton, and the joint names that a layer's mask may use.
class ClipLibrary {
public:
    ClipLibrary() = default;
    virtual ~ClipLibrary() = default;
    ClipLibrary(const ClipLibrary&) = delete;
    ClipLibrary& operator=(const ClipLibrary&) = delete;

    /// The file name that messages give.
    [[nodiscard]] virtual const std::string& file() const = 0;
    [[nodiscard]] virtual double framesPerSecond() const = 0;
    [[nodiscard]] virtual std::span<const ClipData> clips() const = 0;
    [[nodiscard]] virtual const ClipInfo& clip(std::size_t index) const = 0;

    [[nodiscard]] virtual std::size_t jointCount() const = 0;
    /// The named joint and its descendants.
    /// @throws Error if there is no joint of that name.
    [[nodiscard]] virtual std::vector<std::uint32_t> jointsFrom(std::string_view name) const = 0;
};

}  // namespace s3d::detail
