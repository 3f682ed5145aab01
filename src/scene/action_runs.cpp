#include "scene/action_runs.h"

#include <algorithm>

#include "scene/scoped_flag.h"

namespace s3d::detail {

std::uint64_t ActionRuns::start(const Action& action, RunKind kind) {
    return runs_.emplace_back(std::make_unique<Run>(Run{++lastId_, detail::ActionStep::runOf(action), kind}))->id;
}

void ActionRuns::stop(RunKind kind, std::optional<std::uint64_t> id) {
    for (const std::unique_ptr<Run>& run : runs_) {
        if (!run->matches(kind, id)) continue;
        run->stopped = true;
        run->step->interrupt({node_, 0, &run->stopped, &exact_});
    }
    if (!advancing_) dropStopped();
}

bool ActionRuns::isRunning(RunKind kind, std::optional<std::uint64_t> id) const {
    return std::ranges::any_of(runs_, [=](const std::unique_ptr<Run>& run) { return run->matches(kind, id); });
}

void ActionRuns::advance(double seconds) {
    {
        const ScopedFlag scope(advancing_);
        // An index loop, because a callback may start more runs and so reallocate the vector.
        for (std::size_t i = 0, count = runs_.size(); i < count; ++i) {  // NOLINT(modernize-loop-convert)
            Run& run = *runs_[i];
            try {
                if (!run.stopped && run.step->advance({node_, seconds, &run.stopped, &exact_}, seconds))
                    run.stopped = true;
            } catch (...) {
                run.stopped = true;
                throw;
            }
        }
    }
    dropStopped();
}

void ActionRuns::dropStopped() {
    // Each run is taken out of the list before it is destroyed, since its callback may own an object whose destructor
    // stops actions.
    const auto isStopped = [](const std::unique_ptr<Run>& run) { return run->stopped; };
    for (auto run = std::ranges::find_if(runs_, isStopped); run != runs_.end();
         run = std::ranges::find_if(runs_, isStopped)) {
        const std::unique_ptr<Run> last = std::move(*run);
        runs_.erase(run);
    }
}

}  // namespace s3d::detail
