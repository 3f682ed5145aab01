#include "files/loader.h"

#include "cli/cocos_look.h"
#include "exhibits/flat_exhibits.h"
#include "exhibits/model_exhibit.h"
#include "exhibits/particle_exhibit.h"
#include "exhibits/spine_exhibit.h"

namespace s3d::viewer {
namespace {

using cli::FileKind;

/// A file that the user has named is no use as a placeholder.
std::shared_ptr<const Texture> wholeTexture(Assets& assets, const std::string& path) {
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
    // The assets are about to wait for their workers.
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

void Loader::request(const Order& order) {
    cancel();
    searchIn(models_->texturePaths(order.path));
    assets_->clear();
    watch_->forget();
    order_ = order;
    kind_ = cli::kindOf(order.path);
    switch (kind_) {
        case FileKind::Skeleton: return requests_.push_back(assets_->spineAsync(order.path, {}, order.skeleton.load));
        case FileKind::Font: return requests_.push_back(assets_->fontAsync(order.path));
        case FileKind::Sheet: return requests_.push_back(assets_->sheetAsync(order.path));
        case FileKind::Particles: return requests_.push_back(assets_->particlesAsync(order.path));
        case FileKind::Picture: return requests_.push_back(assets_->textureAsync(order.path));
        default: requests_.push_back(assets_->modelAsync(order.path, {}, {.placement = order.placement}));
    }
    requestedModels_ = order.clipFiles;
    requestedModels_.push_back(order.path);
    for (const std::string& file : order.clipFiles) requests_.push_back(assets_->modelAsync(file));
    for (const Paint& paint : order.paints) requests_.push_back(assets_->textureAsync(paint.path));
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

std::unique_ptr<Exhibit> Loader::load(const Order& order) {
    request(order);
    while (true) {
        if (std::unique_ptr<Exhibit> exhibit = poll()) return exhibit;
    }
}

std::unique_ptr<Exhibit> Loader::assemble() {
    switch (kind_) {
        case FileKind::Skeleton:
            return exhibitSkeleton(assets_->spine(order_.path, order_.skeleton.load), order_.skeleton.skins);
        case FileKind::Font: return exhibitFont(assets_->font(order_.path));
        case FileKind::Sheet: return exhibitSheet(assets_->sheet(order_.path));
        case FileKind::Particles: return exhibitParticles(assets_->particles(order_.path));
        case FileKind::Picture: return exhibitPicture(wholeTexture(*assets_, order_.path));
        default: break;
    }
    const auto shown = [this](const std::shared_ptr<const Model>& model) {
        return order_.placement == Placement::Cocos ? cli::asCocosDraws(model, order_.mixesLayouts) : model;
    };
    auto exhibit = std::make_unique<ModelExhibit>(shown(assets_->model(order_.path, {.placement = order_.placement})));
    for (const std::string& file : order_.clipFiles) exhibit->addClips(shown(assets_->model(file)));
    for (const Paint& paint : order_.paints) exhibit->paint(wholeTexture(*assets_, paint.path), paint.node);
    return exhibit;
}

}  // namespace s3d::viewer
