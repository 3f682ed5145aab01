#include <algorithm>

#include <fmt/ranges.h>

#include "cli/isolation.h"
#include "cli/reporting.h"
#include "convert/job_plan.h"
#include "convert/options_file.h"
#include "convert/report.h"
#include "convert/summary.h"
#include "core/path.h"
#include "core/text.h"

namespace s3d::convert {
namespace {

using cli::Ending;
using cli::Isolation;
using detail::counted;

void refuseWarnings(const detail::Draft& draft) {
    const std::vector<Warning>& warnings = draft.model.warnings;
    if (warnings.empty()) return;
    std::ranges::for_each(warnings, cli::printWarning);
    throw draft.error(ErrorCode::Unsupported, fmt::format("it has {}, and --strict allows none",
                                                          counted(warnings.size(), "warning", "warnings")));
}

void writeDepfile(const std::string& path, const PlannedJob& planned, const detail::BuildRecord& record) {
    std::set<std::string> inputs = planned.settings->sources;
    if (!planned.settings->optionsFile.empty()) inputs.insert(planned.settings->optionsFile);
    for (const std::string& file : detail::existingFilesOf(record.read)) inputs.insert(file);
    inputs.merge(detail::foldersOfMissingFiles(record.read));
    const auto isReplaced = [&path](const std::string& file) { return detail::isSameFile(file, path); };
    if (std::ranges::any_of(inputs, isReplaced) || std::ranges::any_of(planned.job.outputs, isReplaced))
        throw Error(ErrorCode::Io, {.file = path}, "the dependency file would replace an input or the output");
    detail::writeAll(std::array{detail::OutputFile{path, detail::dependencyRule(planned.job.outputs, inputs)}});
}

/// The record of the job's last run, if running it again would change nothing.
std::optional<detail::BuildRecord> findCurrentRecord(const PlannedJob& planned, detail::DigestCache& disk) {
    const detail::Job& job = planned.job;
    if (!planned.refusal.empty() || !job.recordedSettings) return std::nullopt;
    std::optional record = detail::readRecord(detail::recordPathOf(job.outputs[0]));
    if (!record || record->input != detail::absolutePath(job.input) || record->settings != *job.recordedSettings)
        return std::nullopt;
    const auto wasWritten = [&](const std::string& path) {
        return record->outputs.contains(detail::absolutePath(path));
    };
    // From another working folder, the same options name other files.
    const auto wasRead = [&](const auto& added) { return record->read.contains(detail::absolutePath(added.file)); };
    const bool isCurrent = std::ranges::all_of(job.outputs, wasWritten) &&
                           std::ranges::all_of(planned.settings->conversion.addedClips, wasRead) &&
                           disk.matches(record->read) && disk.matches(record->outputs) &&
                           disk.matches(record->textures);
    return isCurrent ? record : std::nullopt;
}

/// Returns the job's entry in the report.
std::string skipJob(const PlannedJob& planned, const detail::BuildRecord& record, const Arguments& arguments) {
    for (const std::string& warning : record.warnings) cli::printWarning({.message = warning});
    if (!arguments.depfile.empty()) {
        writeDepfile(arguments.depfile, planned, record);
        // Touch the outputs, or make, which goes by dates, would run the command again and again.
        for (const std::string& output : planned.job.outputs)
            std::filesystem::last_write_time(detail::toNativePath(output),
                                             std::filesystem::file_time_type::clock::now());
    }
    return reportUpToDate(planned.job, record);
}

/// Returns false if the job failed. The job's entry in the report is sent to the parent as the result.
bool runJob(PlannedJob planned, const Arguments& arguments, std::string_view progress, Isolation& isolation) {
    const detail::Job& job = planned.job;
    std::optional<detail::Conversion> conversion;
    const auto work = [&] {
        if (!planned.refusal.empty()) throw Error(ErrorCode::Io, {.file = job.input}, planned.refusal);
        SettingsFinder finder(arguments);
        planned.settings = finder.settingsFor(job.input);
        const Settings& settings = *planned.settings;
        if (!arguments.noRecord) planned.job.recordedSettings = settings.fingerprint();
        conversion.emplace(job, settings.conversion, std::nullopt,
                           [&](const std::string& file) { isolation.watch(file, arguments.timeout); });
        isolation.watch("", 0);
        conversion->convert();
        isolation.awaitTurn();
        if (settings.strict) refuseWarnings(conversion->draft());
        const std::vector<std::string> written = conversion->write();
        if (!arguments.depfile.empty()) writeDepfile(arguments.depfile, planned, conversion->record());

        fmt::print("{}{}\n", progress,
                   cli::printable(fmt::format("{} -> {}", job.input, fmt::join(job.outputs, ", "))));
        for (const std::string& line : summarize(job, *conversion, written, arguments.verbose))
            fmt::print("  {}\n", cli::printable(line));
        for (const Warning& warning : conversion->draft().model.warnings) cli::printWarning(warning);
        isolation.setResult(reportConverted(job, conversion->record(), written, conversion->removedFiles()));
    };
    const std::optional failure = cli::reportFailureInTurn(job.input, isolation, work);
    if (failure)
        isolation.setResult(
            reportFailed(job, *failure, conversion ? conversion->draft().model.warnings : std::vector<Warning>()));
    return !failure;
}

/// The indices of the values in `cli::Job::parameters`.
enum JobParameter : std::uint8_t { Progress, Refusal, Input, FirstOutput };

cli::Job describeJob(const PlannedJob& planned, const Arguments& arguments, std::string progress) {
    cli::Job job{arguments.commandLine, {std::move(progress), planned.refusal, planned.job.input}};
    job.parameters.insert(job.parameters.end(), planned.job.outputs.begin(), planned.job.outputs.end());
    return job;
}

bool serveJob(Isolation& isolation) {
    const auto& [commandLine, parameters] = isolation.job();
    Arguments arguments{.commandLine = commandLine};
    PlannedJob planned{
        {parameters[Input], {parameters.begin() + FirstOutput, parameters.end()}}, nullptr, parameters[Refusal]};
    cli::parseAgain(commandLine, [&](CLI::App& app) { arguments.addTo(app); });
    return runJob(std::move(planned), arguments, parameters[Progress], isolation);
}

/// Prints why a job ended abruptly, and returns its entry in the report.
std::string reportAbruptEnd(const detail::Job& job, const cli::JobEnd& end, unsigned timeout) {
    const Error error = end.error(
        job.input, fmt::format("it was still not read after {} s; if it is very large, raise --timeout", timeout));
    cli::reportFailure(job.input, [&error] { throw Error(error); });
    return reportFailed(job, error.what(), {});
}

void printPreface(const Plan& plan) {
    std::set<std::string> optionsFiles;
    for (const PlannedJob& planned : plan.jobs) {
        if (planned.settings && !planned.settings->optionsFile.empty())
            optionsFiles.insert(planned.settings->optionsFile);
    }
    for (const std::string& file : optionsFiles) fmt::print("Options from {}\n", cli::printable(file));
    if (!plan.earlierOutputs.empty())
        fmt::print("Taken for earlier outputs, and not converted: {}\n", detail::listNames(plan.earlierOutputs));
}

int runAll(const Arguments& arguments) {
    const Plan plan = planJobs(arguments);
    const std::vector<PlannedJob>& jobs = plan.jobs;
    if (!arguments.report.empty()) checkReportPath(arguments.report);
    printPreface(plan);

    Tally tally;
    std::vector<std::string> entries(jobs.size());
    std::vector<std::size_t> due;
    detail::DigestCache disk;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        const std::optional record = arguments.force ? std::nullopt : findCurrentRecord(jobs[i], disk);
        if (!record) {
            due.push_back(i);
            continue;
        }
        if (jobs.size() == 1 || arguments.verbose)
            fmt::print("{} is up to date\n", cli::printable(jobs[i].job.outputs[0]));
        entries[i] = skipJob(jobs[i], *record, arguments);
        ++tally.upToDate;
    }
    cli::runIsolated(
        due.size(), arguments.parallelJobs,
        [&](std::size_t index) {
            return describeJob(jobs[due[index]], arguments,
                               jobs.size() > 1 ? fmt::format("[{}/{}] ", index + 1, due.size()) : "");
        },
        [&](std::size_t index, const cli::JobEnd& end) {
            ++(end.ending == Ending::Done ? tally.converted : tally.failed);
            entries[due[index]] =
                end.isAbrupt() ? reportAbruptEnd(jobs[due[index]].job, end, arguments.timeout) : end.result;
        });
    if (jobs.size() > 1) {
        fmt::print("{} converted, {} failed{}\n", tally.converted, tally.failed,
                   tally.upToDate > 0 ? fmt::format(", {} up to date", tally.upToDate) : "");
    }
    if (!arguments.report.empty()) writeReport(arguments.report, tally, entries);
    return tally.failed == 0 ? cli::exitDone : cli::exitFileFailed;
}

}  // namespace
}  // namespace s3d::convert

int main(int argc, char** argv) {
    s3d::cli::serveIfChild(argc, argv, s3d::convert::serveJob);
    s3d::convert::Arguments arguments{.commandLine = {argv, static_cast<std::size_t>(argc)}};
    return s3d::cli::runProgram(
        argc, argv, [&](CLI::App& app) { arguments.addTo(app); }, [&] { return s3d::convert::runAll(arguments); });
}
