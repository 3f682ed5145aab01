#include <algorithm>
#include <thread>

#include <fmt/ranges.h>

#include "cli/isolation.h"
#include "convert/job_plan.h"
#include "core/path.h"
#include "core/text.h"

namespace s3d::convert {
namespace {

using cli::Ending;
using cli::Isolation;
using detail::counted;
using detail::trianglesOf;

std::vector<std::string> summarize(const detail::Draft& draft, std::vector<std::string> sideFiles, bool verbose) {
    const ModelData& model = draft.model;
    const auto bones = static_cast<std::size_t>(std::ranges::count(model.nodes, true, &NodeData::bone));
    std::vector<std::string> lines{fmt::format("{}, {}, {}", counted(trianglesOf(model), "triangle", "triangles"),
                                               counted(bones, "bone", "bones"),
                                               counted(model.clips.size(), "clip", "clips"))};
    for (std::string& file : sideFiles) file = std::string(detail::fileNameOf(file));
    if (!sideFiles.empty())
        lines.push_back("Also wrote " + detail::listNames(sideFiles, verbose ? sideFiles.size() : 3));
    lines.insert(lines.end(), draft.changes.begin(), draft.changes.end());
    if (!verbose) return lines;

    for (const NodeData& node : model.nodes) {
        if (node.parts.empty()) continue;
        lines.push_back(fmt::format("Mesh {}: {} in {}", detail::quote(node.name),
                                    counted(trianglesOf(node, model), "triangle", "triangles"),
                                    counted(node.parts.size(), "part", "parts")));
    }
    for (const ClipData& clip : model.clips) {
        lines.push_back(fmt::format("Clip {}: {:.3f} s, {}", detail::quote(clip.name), clip.duration,
                                    counted(clip.tracks.size() + clip.morphTracks.size(), "track", "tracks")));
    }
    return lines;
}

void refuseWarnings(const detail::Draft& draft) {
    const std::vector<Warning>& warnings = draft.model.warnings;
    if (warnings.empty()) return;
    std::ranges::for_each(warnings, cli::printWarning);
    throw draft.error(ErrorCode::Unsupported, fmt::format("it has {}, and --strict allows none",
                                                          counted(warnings.size(), "warning", "warnings")));
}

void writeDepfile(const std::string& path, const detail::Job& job, const detail::Conversion& conversion) {
    const auto isReplaced = [&path](const std::string& file) { return detail::isSameFile(file, path); };
    if (std::ranges::any_of(conversion.filesRead(), isReplaced) || std::ranges::any_of(job.outputs, isReplaced))
        throw Error(ErrorCode::Io, {.file = path}, "the dependency file would replace an input or the output");
    detail::writeAll(std::array{detail::OutputFile{path, detail::dependencyRule(job.outputs, conversion.filesRead())}});
}

/// Returns false if it failed.
bool runJob(const PlannedJob& planned, const Arguments& arguments, std::string_view progress, Isolation& isolation) {
    const detail::Job& job = planned.job;
    const auto work = [&] {
        if (!planned.refusal.empty()) throw Error(ErrorCode::Io, {.file = job.input}, planned.refusal);
        detail::Conversion conversion(job, arguments.conversion, std::nullopt, [&](const std::string& file) {
            isolation.setSubject(file);
            Isolation::setDeadline(arguments.timeout);
        });
        isolation.setSubject("");
        Isolation::setDeadline(0);
        conversion.convert();
        isolation.awaitTurn();
        if (arguments.strict) refuseWarnings(conversion.draft());
        std::vector<std::string> sideFiles = conversion.write();
        if (!arguments.depfile.empty()) writeDepfile(arguments.depfile, job, conversion);
        for (const std::string& output : job.outputs) std::erase(sideFiles, output);

        fmt::print("{}{}\n", progress,
                   cli::printable(fmt::format("{} -> {}", job.input, fmt::join(job.outputs, ", "))));
        for (const std::string& line : summarize(conversion.draft(), sideFiles, arguments.verbose))
            fmt::print("  {}\n", cli::printable(line));
        for (const Warning& warning : conversion.draft().model.warnings) cli::printWarning(warning);
    };
    return !cli::reportFailure(job.input, [&] {
        try {
            work();
        } catch (...) {
            Isolation::setDeadline(0);
            isolation.awaitTurn();
            throw;
        }
    });
}

void reportLostJob(const std::string& input, const cli::JobEnd& end, unsigned timeout) {
    cli::reportFailure(input, [&] {
        throw end.error(input,
                        fmt::format("it was still not read after {} s; if it is very large, raise --timeout", timeout));
    });
}

int runAll(const Arguments& arguments) {
    const Plan whole = planJobs(arguments);
    const std::vector<PlannedJob>& plan = whole.jobs;
    if (!whole.earlierOutputs.empty()) {
        fmt::print("Taken for earlier outputs, and not converted: {}\n", detail::listNames(whole.earlierOutputs));
    }
    const std::size_t parallel =
        arguments.parallelJobs > 0 ? arguments.parallelJobs : std::max(std::thread::hardware_concurrency(), 1U);
    std::size_t failures = 0;
    cli::runIsolated(
        plan.size(), parallel,
        [&](std::size_t index, Isolation& isolation) {
            return runJob(plan[index], arguments,
                          plan.size() > 1 ? fmt::format("[{}/{}] ", index + 1, plan.size()) : "", isolation);
        },
        [&](std::size_t index, const cli::JobEnd& end) {
            if (end.ending != Ending::Done) ++failures;
            if (end.isAbrupt()) reportLostJob(plan[index].job.input, end, arguments.timeout);
        });
    if (plan.size() > 1) fmt::print("{} converted, {} failed\n", plan.size() - failures, failures);
    return failures == 0 ? cli::exitDone : cli::exitFileFailed;
}

}  // namespace
}  // namespace s3d::convert

int main(int argc, char** argv) {
    s3d::convert::Arguments arguments;
    return s3d::cli::runProgram(
        argc, argv, [&](CLI::App& app) { arguments.addTo(app); }, [&] { return s3d::convert::runAll(arguments); });
}
