#include "files/loader.h"

#include "cli/cocos_look.h"
#include "exhibits/flat_exhibits.h"
#include "exhibits/model_exhibit.h"
#include "exhibits/particle_exhibit.h"
#include "exhibits/spine_exhibit.h"

namespace s3d::viewer {
namespace {

using cli::FileKind;

/// Throws instead of returning a placeholder, which is no use for a file that the user has named.
std::shared_ptr<const Texture> requireTexture(Assets& assets, const std::string& path) {
    std::shared_ptr<const Texture> texture = assets.texture(path);
    if (const std::optional<Warning>& fault = texture->warning())
        throw Error(ErrorCode::Malformed, fault->location, fault->message);
    return texture;
}

}  // namespace

Loader::Loader(std::size_t workers, ModelSource& models)
    : models_(&models), workers_(std::make_shared<WorkerPool>(workers)) {
    searchIn({});
}

Loader::~Loader() {
    // Stop any import first, since destroying the assets waits for their workers.
    models_->stop();
}

void Loader::cancel() {
    for (const LoadId request : requests_) assets_->cancel(request);
    requests_.clear();
    requestedModels_.clear();
}

void Loader::searchIn(std::vector<std::string> folders) {
    if (assets_ && folders == searchPaths_) return;
    searchPaths_ = std::move(folders);
    const auto read = [models = models_](std::string_view path, const ReadOptions& options) {
        return models->read(std::string(path), options);
    };
    assets_ = std::make_unique<Assets>(
        AssetsOptions{.searchPaths = searchPaths_, .files = watch_, .reader = read, .workers = workers_});
}

void Loader::request(const LoadSpec& spec) {
    cancel();
    searchIn(models_->texturePaths(spec.path));
    assets_->clear();
    watch_->forget();
    spec_ = spec;
    kind_ = cli::kindOf(spec.path);
    switch (kind_) {
        case FileKind::Skeleton: return requests_.push_back(assets_->spineAsync(spec.path, {}, spec.skeleton.load));
        case FileKind::Font: return requests_.push_back(assets_->fontAsync(spec.path));
        case FileKind::Sheet: return requests_.push_back(assets_->sheetAsync(spec.path));
        case FileKind::Particles: return requests_.push_back(assets_->particlesAsync(spec.path));
        case FileKind::Picture: return requests_.push_back(assets_->textureAsync(spec.path));
        default: requests_.push_back(assets_->modelAsync(spec.path, {}, {.placement = spec.placement}));
    }
    requestedModels_ = spec.clipFiles;
    requestedModels_.push_back(spec.path);
    for (const std::string& file : spec.clipFiles) requests_.push_back(assets_->modelAsync(file));
    for (const TextureOverride& dropped : spec.textureOverrides)
        requests_.push_back(assets_->textureAsync(dropped.path));
}

std::unique_ptr<Exhibit> Loader::poll() {
    const auto isReady = [this](const std::string& path) { return models_->ready(path); };
    if (!loading() || !std::ranges::all_of(requestedModels_, isReady)) return nullptr;
    try {
        assets_->poll();
    } catch (...) {
        cancel();
        throw;
    }
    if (!assets_->progress().done()) return nullptr;
    requests_.clear();
    return assemble();
}

std::unique_ptr<Exhibit> Loader::load(const LoadSpec& spec) {
    request(spec);
    while (true) {
        if (std::unique_ptr<Exhibit> exhibit = poll()) return exhibit;
    }
}

std::unique_ptr<Exhibit> Loader::assemble() {
    switch (kind_) {
        case FileKind::Skeleton:
            return exhibitSkeleton(assets_->spine(spec_.path, spec_.skeleton.load), spec_.skeleton.skins);
        case FileKind::Font: return exhibitFont(assets_->font(spec_.path));
        case FileKind::Sheet: return exhibitSheet(assets_->sheet(spec_.path));
        case FileKind::Particles: return exhibitParticles(assets_->particles(spec_.path));
        case FileKind::Picture: return exhibitPicture(requireTexture(*assets_, spec_.path));
        default: break;
    }
    const auto shown = [this](const std::shared_ptr<const Model>& model) {
        return spec_.placement == Placement::Cocos ? cli::asCocosDraws(model, spec_.mixesLayouts) : model;
    };
    auto exhibit = std::make_unique<ModelExhibit>(shown(assets_->model(spec_.path, {.placement = spec_.placement})));
    for (const std::string& file : spec_.clipFiles) exhibit->addClips(shown(assets_->model(file)));
    for (const TextureOverride& dropped : spec_.textureOverrides)
        exhibit->overrideTexture(requireTexture(*assets_, dropped.path), dropped.node);
    return exhibit;
}

}  // namespace s3d::viewer
