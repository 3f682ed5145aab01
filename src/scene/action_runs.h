#pragma once

#include <sprite3d/formats/model_data.h>

#include "scene/action_step.h"

namespace s3d::detail {

/// The actions that one node is running. Their callbacks may start and stop any of them.
class ActionRuns {
public:
    ActionId start(const Action& action);
    /// Nothing stops all.
    void stop(std::optional<ActionId> id);
    [[nodiscard]] bool isRunning(std::optional<ActionId> id) const;

    /// Those that start meanwhile wait for the next call. One that throws is stopped.
    void advance(Node& node, double seconds);

    std::uint32_t slot = noIndex;  ///< On its scene's roster.

private:
    struct Run {
        ActionId id;
        std::unique_ptr<ActionStep> step;
        bool stopped = false;
    };

    void dropStopped();

    std::vector<std::unique_ptr<Run>> runs_;
    ExactTransform exact_;
    std::uint64_t lastId_ = 0;
    bool advancing_ = false;
};

}  // namespace s3d::detail
