#include "window/workspace.h"

#include "cli/reporting.h"
#include "exhibits/model_exhibit.h"
#include "files/saving.h"
#include "paths.h"

namespace s3d::viewer {

Workspace::Workspace(const ViewOptions& options, ModelSource& models)
    : stage(options, true), files(options.files), options_(&options), loader_(2, models) {
    shown_.placement = options.pose.placement;
    if (!files.current().empty())
        request({.path = files.current(), .placement = shown_.placement, .skeleton = options.skeleton});
}

void Workspace::request(LoadSpec spec) {
    wanted_ = std::move(spec);
    dropped_ = reloading_ = lacksFile_ = false;
    loader_.request(wanted_);
}

void Workspace::open(const std::string& path) {
    if (isFolder(path)) return files.browse(path);
    files.select(path);
    request({.path = files.current(), .placement = shown_.placement});
}

void Workspace::drop(const std::string& path) {
    if (path.ends_with(".hdr") || path.ends_with(".HDR")) {
        error = cli::reportFailure(path, [&] { stage.display.environment = Assets().environment(path); }).value_or("");
        return;
    }
    if (!showsModel() || isFolder(path)) return open(path);
    if (cli::kindOf(path) != cli::FileKind::Picture) {
        // Only the file's content can tell whether it holds clips for this model; `receive` decides.
        request({.path = path, .placement = shown_.placement});
        dropped_ = true;
        return;
    }
    LoadSpec spec = shown_;
    spec.textureOverrides.push_back({path, static_cast<const ModelExhibit&>(*stage.exhibit()).selectedMesh()});
    request(spec);
}

void Workspace::addClipsOf(const std::string& path) {
    LoadSpec spec = shown_;
    std::erase(spec.clipFiles, path);
    spec.clipFiles.push_back(path);
    request(spec);
}

void Workspace::revert() {
    if (!files.current().empty()) open(files.current());
}

void Workspace::setPlacement(Placement placement) {
    LoadSpec spec = shown_;
    spec.placement = placement;
    request(spec);
}

void Workspace::mixLayouts(bool mixed) {
    LoadSpec spec = shown_;
    spec.mixesLayouts = mixed;
    request(spec);
}

void Workspace::exportTo(const std::string& output, bool stock) {
    notice = "Exporting " + output;
    exported_ = std::async(std::launch::async, exportModel, shown_.path, output,
                           ConvertOptions{.clipFiles = shown_.clipFiles, .stock = stock});
}

bool Workspace::showsModel() const {
    return dynamic_cast<const ModelExhibit*>(stage.exhibit()) != nullptr;
}

std::optional<float> Workspace::progress() const {
    return loader_.loading() ? std::optional(loader_.progress()) : std::nullopt;
}

bool Workspace::watch() {
    if (!loader_.takeChange()) return false;
    request(wanted_);
    reloading_ = true;
    return true;
}

bool Workspace::poll() {
    if (exported_.valid() && exported_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        notice.clear();
        error = cli::reportFailure(shown_.path, [this] { notice = exported_.get(); }).value_or("");
    }
    bool isNew = false;
    const std::optional failure = cli::reportFailure(wanted_.path, [&] {
        try {
            if (std::unique_ptr<Exhibit> exhibit = loader_.poll()) isNew = receive(std::move(exhibit));
        } catch (const Error& fault) {
            lacksFile_ = fault.code() == ErrorCode::NotFound;
            throw;
        }
    });
    if (!failure) return isNew;
    error = *failure;
    const auto isWanted = [this](const std::string& named) {
        return native(named).lexically_normal() == native(wanted_.path);
    };
    if (std::ranges::any_of(options_->files, isWanted)) failedFiles_.insert(wanted_.path);
    return false;
}

void Workspace::checkTextures(const Exhibit& reloaded) const {
    // Refuse a reload with a new texture error: a texture that is half written would otherwise flash as a placeholder.
    for (const Warning& warning : reloaded.warnings) {
        const bool isOfAnotherFile =
            warning.code == WarningCode::MissingFile && cli::kindOf(warning.location.file) == cli::FileKind::Picture;
        if (isOfAnotherFile && std::ranges::count(stage.exhibit()->warnings, warning.text(), &Warning::text) == 0)
            throw Error(ErrorCode::Malformed, warning.location, warning.message);
    }
}

bool Workspace::receive(std::unique_ptr<Exhibit> exhibit) {
    const auto* model = dynamic_cast<const ModelExhibit*>(exhibit.get());
    if (dropped_ && model != nullptr && !model->hasMeshes() && !model->clips.empty()) {
        addClipsOf(wanted_.path);
        return false;
    }
    const bool isNew = wanted_.path != shown_.path;
    if (!isNew && reloading_) checkTextures(*exhibit);
    const bool hasNewClips = !wanted_.clipFiles.empty() && (wanted_.clipFiles != shown_.clipFiles);
    for (const Warning& warning : exhibit->warnings) cli::printWarning(warning);

    error.clear();
    failedFiles_.erase(wanted_.path);
    shown_ = wanted_;
    files.select(shown_.path);
    if (isNew) {
        stage.show(std::move(exhibit));
        startFirstClip();
        return true;
    }
    stage.showReloaded(std::move(exhibit));
    if (hasNewClips) {
        const std::vector<ClipInfo>& clips = stage.exhibit()->clips;
        const std::string prefix = nameOf(shown_.clipFiles.back()) + ": ";
        const auto added =
            std::ranges::find_if(clips, [&](const ClipInfo& clip) { return clip.name.starts_with(prefix); });
        if (added != clips.end()) stage.timeline.choose(static_cast<std::size_t>(added - clips.begin()), true);
        stage.timeline.playing = true;
    }
    return false;
}

void Workspace::startFirstClip() {
    if (!stage.exhibit()->clips.empty()) stage.timeline.choose(0, false);
    // --clip and --time apply only to the first file that is shown.
    if (!first_) return;
    first_ = false;
    const cli::PoseOptions& pose = options_->pose;
    if (pose.clip)
        error = cli::reportFailure(shown_.path, [&] { stage.timeline.choose(*pose.clip, shown_.path); }).value_or("");
    stage.timeline.seek(pose.time);
    if (pose.time > 0) stage.timeline.playing = false;
}

}  // namespace s3d::viewer
