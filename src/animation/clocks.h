#pragma once

#include "animation/layer_state.h"

namespace s3d::detail {

/// The layers, fades, queues and events of one sprite. This class knows nothing of poses: a 3D model or a Spine
/// skeleton reads the clips' times and weights from it when a pose is needed.
class Clocks {
public:
    using Listener = std::function<void(const AnimationEvent&)>;

    class Observer {
    public:
        virtual ~Observer() = default;
        /// Called when something other than the time has changed, or is about to change. The observer must not read the
        /// clocks during the call.
        virtual void motionChanged() = 0;
    };

    /// The `library` pointer must keep its model alive. `observer` may be null.
    explicit Clocks(std::shared_ptr<const ClipLibrary> library, Observer* observer = nullptr)
        : library_(std::move(library)), observer_(observer) {}

    [[nodiscard]] Clip resolve(const ClipRef& clip) const { return ClipAccess::resolve(clip, library_); }

    [[nodiscard]] std::size_t layerCount() const { return 1 + upperLayers_.size(); }
    [[nodiscard]] const LayerState& layer(std::size_t index) const {
        return index == 0 ? base_ : upperLayers_[index - 1];
    }
    [[nodiscard]] LayerState& editLayer(std::size_t index);
    /// The index of the layer with this id.
    /// @throws std::logic_error if that layer was removed.
    [[nodiscard]] std::size_t indexOf(std::uint64_t id) const;
    /// @throws Error if the mask names a joint that the library lacks.
    void addLayer(const LayerOptions& options);
    /// `index` must be above 0, since the base layer cannot be removed.
    void removeLayer(std::size_t index);
    [[nodiscard]] bool upperLayersAreIdle() const { return std::ranges::all_of(upperLayers_, &LayerState::isIdle); }

    void setListener(Listener listener);

    /// Advances all layers. Returns the base layer's root motion if `root` is not null.
    RootStep advance(double seconds, const RootTracker* root = nullptr);
    [[nodiscard]] bool hasEvents() const { return !events_.empty(); }
    /// Calls the listener and the finish callbacks. That user code may change anything, but must not destroy these
    /// clocks.
    void deliverEvents();

    /// A counter that grows whenever the pose may have changed. It is never 0.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Raises the revision and tells the observer. Call it when the pose changes by other means than clips.
    void noteChange();

    bool paused = false;

private:
    std::uint64_t revision_ = 1;
    std::vector<LayerState> upperLayers_;
    std::vector<PendingEvent> events_;
    std::shared_ptr<const Listener> listener_;  // Shared, so that a listener can replace itself while it runs.
    LayerState base_;
    std::shared_ptr<const ClipLibrary> library_;
    Observer* observer_;
    std::size_t delivered_ = 0;
    std::uint64_t lastLayerId_ = 0;
};

}  // namespace s3d::detail
