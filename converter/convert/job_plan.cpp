#include "convert/job_plan.h"

#include <algorithm>

#include <CLI/Error.hpp>

#include "convert/options_file.h"
#include "core/path.h"
#include "core/text.h"
#include "import/importer.h"

namespace s3d::convert {
namespace {

namespace fs = std::filesystem;
using namespace detail;

bool isFolder(const std::string& path) {
    std::error_code ignored;
    return path.ends_with('/') || fs::is_directory(toNativePath(path), ignored);
}

/// A key that is equal for all paths to one file, whether or not it exists yet. Letter case is ignored, as on most
/// users' disks.
std::string identityOf(const std::string& path) {
    std::error_code problem;
    const fs::path full = fs::weakly_canonical(fs::absolute(toNativePath(path), problem), problem);
    return toLower(problem ? path : fromNativePath(full));
}

/// The output extensions that the flags ask for; empty if they ask for none.
std::vector<std::string> chosenExtensions(const Settings& settings) {
    std::vector<std::string> extensions;
    if (settings.binary) extensions.emplace_back(".c3b");
    if (settings.text) extensions.emplace_back(".c3t");
    if (settings.format.empty()) return extensions;
    if (!extensions.empty()) throw CLI::ValidationError("--format", "cannot be given with -a, -b or -t");
    return {'.' + settings.format};
}

std::vector<std::string> outputsFor(const std::string& pathWithoutExtension,
                                    const std::vector<std::string>& extensions) {
    if (extensions.empty()) return {pathWithoutExtension + ".c3b"};
    std::vector<std::string> outputs = extensions;
    for (std::string& output : outputs) output.insert(0, pathWithoutExtension);
    return outputs;
}

std::vector<std::string> namedOutputs(const std::string& path, const std::vector<std::string>& chosen) {
    const std::string extension = extensionOf(path);
    const auto isC3 = [](const std::string& each) { return each == ".c3b" || each == ".c3t"; };
    if (extension.empty()) return outputsFor(path, chosen);
    if (!isOutputExtension(extension)) {
        throw CLI::ValidationError(
            path, "an output must end in .c3b, .c3t, .glb, .gltf or .obj; for several inputs, give --output-dir");
    }
    if (chosen.empty() || chosen == std::vector{extension}) return {path};
    if (!isC3(extension) || !isC3(chosen.front()))
        throw CLI::ValidationError(path, "its extension and the flags ask for different formats");
    return outputsFor(joinPath(folderOf(path), stemOf(path)), chosen);
}

/// The model files below a folder, as paths relative to it. Hidden folders and the output folder are left out.
std::vector<std::string> modelsBelow(const std::string& folder, const std::string& outputFolder) {
    std::vector<std::string> models;
    std::error_code problem;
    fs::recursive_directory_iterator entry(toNativePath(folder), fs::directory_options::skip_permission_denied,
                                           problem);
    for (; !problem && entry != fs::recursive_directory_iterator(); entry.increment(problem)) {
        const std::string path = fromNativePath(entry->path());
        std::error_code ignored;
        if (fileNameOf(path).starts_with('.') || isSameFile(path, outputFolder)) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored) && isModelFile(path)) {
            models.push_back(fromNativePath(entry->path().lexically_relative(toNativePath(folder))));
        }
    }
    if (problem) throw Error(ErrorCode::Io, {.file = folder}, "cannot be listed: " + problem.message());
    std::ranges::sort(models);
    return models;
}

void addJobs(const std::string& input, const std::optional<std::string>& outputFolder, SettingsFinder& finder,
             Plan& plan) {
    const auto add = [&](const std::string& file, std::string_view folder) {
        const std::shared_ptr settings = finder.settingsFor(file);
        plan.jobs.push_back(
            {{file, outputsFor(joinPath(folder, stemOf(file)), chosenExtensions(*settings))}, settings});
    };
    if (!isFolder(input)) {
        add(input, outputFolder.value_or(std::string(folderOf(input))));
        return;
    }
    const std::vector<std::string> models = modelsBelow(input, outputFolder.value_or(""));
    if (models.empty()) {
        plan.jobs.emplace_back().job.input = input;
        plan.jobs.back().refusal = "the folder holds no model";
    }
    std::set<std::string> outputsInPlace;
    for (const std::string& model : models) {
        const std::vector<std::string> outputs = outputsFor(
            joinPath(folderOf(model), stemOf(model)), chosenExtensions(*finder.settingsFor(joinPath(input, model))));
        if (std::ranges::count(outputs, model) == 0) outputsInPlace.insert(outputs.begin(), outputs.end());
    }
    for (const std::string& model : models) {
        if (outputsInPlace.contains(model)) {
            plan.earlierOutputs.push_back(joinPath(input, model));
        } else {
            add(joinPath(input, model), joinPath(outputFolder.value_or(input), folderOf(model)));
        }
    }
}

void refuseClashes(std::vector<PlannedJob>& plan) {
    std::map<std::string, std::string> inputs;
    for (const PlannedJob& planned : plan) inputs.try_emplace(identityOf(planned.job.input), planned.job.input);
    std::map<std::string, std::string> writers;
    for (auto& [job, settings, refusal] : plan) {
        for (const std::string& output : job.outputs) {
            const std::string identity = identityOf(output);
            if (inputs.contains(identity) && identity != identityOf(job.input)) {
                refusal = fmt::format("writing {} would replace another input; give an --output-dir", output);
            } else if (const auto [writer, isFirst] = writers.try_emplace(identity, job.input); !isFirst) {
                refusal = fmt::format("{} is already the output of {}; convert this one by itself, to another name",
                                      output, writer->second);
            }
        }
    }
}

/// Checks that the options suit the output's format. Also repeats the parser's checks between options, since the parser
/// sees only one line of an options file at a time.
void checkOptionsSuit(const PlannedJob& planned) {
    const ConversionOptions& options = planned.settings->conversion;
    const std::string extension = extensionOf(planned.job.outputs[0]);
    const auto refuseIf = [&planned](bool wrong, const std::string& option, std::string_view cause) {
        const std::string& file = planned.settings->optionsFile;
        if (!wrong) return;
        throw CLI::ValidationError(option, file.empty()
                                               ? std::string(cause)
                                               : fmt::format("{} (for {}, with {})", cause, planned.job.input, file));
    };
    refuseIf(extension != ".obj" && options.poseClip, "--clip", "poses an OBJ; to choose clips, give --keep-clip");
    refuseIf(extension == ".obj" && options.animationOnly, "-j", "OBJ holds no animation");
    refuseIf(options.modelOnly && options.animationOnly, "-j", "excludes -l");
    refuseIf(options.cocos.stock && options.tangents, "--stock", "excludes -p");
}

}  // namespace

Plan planJobs(const Arguments& arguments) {
    const std::vector<std::string> extensions = chosenExtensions(arguments.settings);
    SettingsFinder finder(arguments);
    std::vector<std::string> inputs = arguments.paths;
    std::optional<std::string> outputFolder = arguments.outputFolder;
    Plan plan;
    if (!outputFolder && inputs.size() > 1) {
        const std::string last = inputs.back();
        inputs.pop_back();
        if (isFolder(last) || (inputs.size() == 1 && isFolder(inputs[0]))) {
            outputFolder = last;
        } else if (inputs.size() == 1) {
            const std::shared_ptr settings = finder.settingsFor(inputs[0]);
            // An output's extension overrules the format of an options file.
            const std::vector chosen = extensionOf(last).empty() ? chosenExtensions(*settings) : extensions;
            plan.jobs.push_back({{inputs[0], namedOutputs(last, chosen)}, settings});
            inputs.clear();
        } else {
            throw CLI::ValidationError("PATH", "several inputs need an --output-dir");
        }
    }
    for (const std::string& input : inputs) addJobs(input, outputFolder, finder, plan);
    for (PlannedJob& planned : plan.jobs) {
        if (planned.job.outputs.empty()) continue;
        checkOptionsSuit(planned);
        if (!arguments.noRecord) planned.job.recordedSettings = planned.settings->fingerprint();
    }
    if (!arguments.depfile.empty() && plan.jobs.size() != 1)
        throw CLI::ValidationError("--depfile", "is for one model");
    refuseClashes(plan.jobs);
    return plan;
}

}  // namespace s3d::convert
