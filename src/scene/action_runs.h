#pragma once

#include <sprite3d/formats/model_data.h>

#include "core/fast_math.h"
#include "scene/action_step.h"

namespace s3d::detail {

enum class RunKind : std::uint8_t { Action, Timer };

/// The actions and timers that one node is running. Their callbacks may start and stop any of these runs.
class ActionRuns {
public:
    explicit ActionRuns(Node& node) : node_(&node) {}

    [[nodiscard]] Node& node() const { return *node_; }

    /// Starts a copy of the action, and returns the id of the new run.
    std::uint64_t start(const Action& action, RunKind kind);
    // Without an id, `stop` and `isRunning` apply to all runs of the given kind.
    void stop(RunKind kind, std::optional<std::uint64_t> id);
    [[nodiscard]] bool isRunning(RunKind kind, std::optional<std::uint64_t> id) const;
    [[nodiscard]] bool isIdle() const { return runs_.empty(); }

    /// Advances all runs. A run that starts during the call waits for the next call, and a run that throws is stopped.
    void advance(double seconds);

    // Prefetches for `advance`, which follows a chain of pointers through separate allocations. Each of these four
    // functions reads the memory that the preceding one has prefetched.
    SPRITE3D_ALWAYS_INLINE void prefetchList() const { prefetch(runs_.data()); }
    SPRITE3D_ALWAYS_INLINE void prefetchRun() const {
        if (!runs_.empty()) prefetch(runs_.front().get());
    }
    SPRITE3D_ALWAYS_INLINE void prefetchStep() const {
        if (!runs_.empty()) prefetch<2>(runs_.front()->step.get());
    }
    SPRITE3D_ALWAYS_INLINE void prefetchParts(bool listHasArrived) const {
        if (!runs_.empty()) runs_.front()->step->prefetchParts(listHasArrived);
    }

    std::uint32_t slot = noIndex;  ///< The slot in `SceneState::acting`.

private:
    struct Run {
        std::uint64_t id;
        std::unique_ptr<ActionStep> step;
        RunKind kind;
        bool stopped = false;

        [[nodiscard]] bool matches(RunKind wantedKind, std::optional<std::uint64_t> wantedId) const {
            return !stopped && kind == wantedKind && (!wantedId || id == wantedId);
        }
    };

    void dropStopped();

    bool advancing_ = false;
    Node* node_;
    std::vector<std::unique_ptr<Run>> runs_;
    std::uint64_t lastId_ = 0;
    ExactTransform exact_;
};

}  // namespace s3d::detail
