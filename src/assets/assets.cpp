#include <sprite3d/assets/assets.h>

#include "assets/frame_run.h"
#include "assets/glyph_atlas.h"
#include "assets/load_queue.h"
#include "assets/loader.h"
#include "core/diagnostics.h"
#include "core/files.h"

namespace s3d {

struct Assets::State {
    explicit State(AssetsOptions given)
        : options(std::move(given)), queue(std::make_shared<detail::LoadQueue>(options.workers)) {
        if (!options.files) options.files = FileSource::disk();
        if (options.confined) options.files = detail::confine(options.files, options.searchPaths);
    }
    ~State() { queue->close(); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    [[nodiscard]] detail::Loader loader() { return {options, caches}; }

    /// Queues a background load, in which a worker calls `load`, a member function of `Loader`, with `path` and `rest`.
    template <typename Asset, typename Load, typename... Rest>
    LoadId request(LoadCallback<Asset> done, Load load, std::string_view path, const Rest&... rest) {
        const auto result = std::make_shared<Loaded<Asset>>();
        const auto work = [this, result, load, file = std::string(path), rest...](detail::LoadWatch& watch) {
            result->asset = std::invoke(load, detail::Loader(options, caches, &watch), file, rest...);
        };
        return queue->add(work, [result, callback = std::move(done)](const std::exception_ptr& failure) {
            try {
                if (failure) std::rethrow_exception(failure);
            } catch (const Error& error) {
                if (!callback) throw;
                result->error = error;
            }
            if (callback) callback(*result);
        });
    }

    [[nodiscard]] Error unknownFrameError(std::string_view name) const {
        return {ErrorCode::NotFound,
                {},
                fmt::format("no frame is named {} in the {} loaded sheets; Assets::sheet loads one",
                            detail::quote(name), caches.sheets.size())};
    }

    AssetsOptions options;
    detail::Caches caches;
    std::shared_ptr<detail::LoadQueue> queue;
};

Assets::Assets(AssetsOptions options) : state_(std::make_unique<State>(std::move(options))) {}

Assets::~Assets() = default;

Assets::Assets(Assets&&) noexcept = default;

Assets& Assets::operator=(Assets&&) noexcept = default;

std::shared_ptr<const Model> Assets::model(std::string_view path, const LoadOptions& options) {
    return state_->loader().model(path, options);
}

std::shared_ptr<const Model> Assets::createModel(ModelData data, const LoadOptions& options) {
    return state_->loader().createModel(std::move(data), options);
}

std::shared_ptr<const Texture> Assets::texture(std::string_view path) {
    return state_->loader().texture(path);
}

std::shared_ptr<const Font> Assets::font(std::string_view path) {
    return state_->loader().font(path);
}

std::shared_ptr<const Font> Assets::font(std::string_view path, const TrueTypeOptions& options) {
    return state_->loader().trueTypeFont(path, options);
}

std::shared_ptr<const SpriteSheet> Assets::sheet(std::string_view path) {
    return state_->loader().sheet(path);
}

SpriteFrame Assets::frame(std::string_view name) const {
    std::optional found = findFrame(name);
    if (!found) throw state_->unknownFrameError(name);
    return *std::move(found);
}

std::optional<SpriteFrame> Assets::findFrame(std::string_view name) const {
    std::optional<SpriteFrame> found;
    state_->caches.sheets.forEach([&](const std::shared_ptr<const SpriteSheet>& held) {
        if (!found) found = held->findFrame(name);
    });
    return found;
}

std::vector<SpriteFrame> Assets::frames(std::string_view prefix) const {
    std::vector<std::shared_ptr<const SpriteSheet>> sheets;
    state_->caches.sheets.forEach([&sheets](const auto& held) { sheets.push_back(held); });
    detail::FrameRun run(prefix);
    for (const std::shared_ptr<const SpriteSheet>& held : sheets) run.add(*held);
    std::vector<SpriteFrame> matches = run.frames();
    if (matches.empty()) throw state_->unknownFrameError(std::string(prefix) + "...");
    return matches;
}

std::shared_ptr<const ParticleEffect> Assets::particles(std::string_view path) {
    return state_->loader().particles(path);
}

std::shared_ptr<const SpineModel> Assets::spine(std::string_view path, const SpineOptions& options) {
    return state_->loader().spine(path, options);
}

std::shared_ptr<const Shader> Assets::shader(std::string_view path) {
    return state_->loader().shader(path);
}

std::shared_ptr<const Environment> Assets::environment(std::string_view path) {
    return state_->loader().environment(path);
}

LoadId Assets::modelAsync(std::string_view path, LoadCallback<Model> done, const LoadOptions& options) {
    return state_->request(std::move(done), &detail::Loader::model, path, options);
}

LoadId Assets::textureAsync(std::string_view path, LoadCallback<Texture> done) {
    return state_->request(std::move(done), &detail::Loader::texture, path);
}

LoadId Assets::fontAsync(std::string_view path, LoadCallback<Font> done) {
    return state_->request(std::move(done), &detail::Loader::font, path);
}

LoadId Assets::fontAsync(std::string_view path, LoadCallback<Font> done, const TrueTypeOptions& options) {
    detail::checkTrueTypeOptions(options);
    return state_->request(std::move(done), &detail::Loader::trueTypeFont, path, options);
}

LoadId Assets::sheetAsync(std::string_view path, LoadCallback<SpriteSheet> done) {
    return state_->request(std::move(done), &detail::Loader::sheet, path);
}

LoadId Assets::particlesAsync(std::string_view path, LoadCallback<ParticleEffect> done) {
    return state_->request(std::move(done), &detail::Loader::particles, path);
}

LoadId Assets::environmentAsync(std::string_view path, LoadCallback<Environment> done) {
    return state_->request(std::move(done), &detail::Loader::environment, path);
}

LoadId Assets::spineAsync(std::string_view path, LoadCallback<SpineModel> done, const SpineOptions& options) {
    return state_->request(std::move(done), &detail::Loader::spine, path, options);
}

void Assets::poll() {
    state_->queue->poll();
}

bool Assets::cancel(LoadId request) {
    return state_->queue->cancel(request);
}

LoadProgress Assets::progress() const {
    return state_->queue->progress();
}

bool Assets::remove(std::string_view path) {
    const std::string identity = state_->loader().identify(path);
    bool removed = false;
    state_->caches.forEach([&](auto& cache) { removed = cache.remove(identity, path) || removed; });
    return removed;
}

std::size_t Assets::purgeUnused() {
    std::size_t purged = 0;
    state_->caches.forEach([&purged](auto& cache) { purged += cache.purgeUnused(); });
    return purged;
}

void Assets::clear() {
    state_->caches.forEach([](auto& cache) { cache.clear(); });
}

std::size_t Assets::modelCount() const {
    std::size_t count = 0;
    state_->caches.models.forEach([&count](const auto& cache) { count += cache.size(); });
    return count;
}

std::size_t Assets::textureCount() const {
    return state_->caches.textures.size();
}

std::size_t Assets::cpuBytes() const {
    detail::Caches& caches = state_->caches;
    std::size_t bytes = caches.textures.cpuBytes() + caches.environments.cpuBytes() + caches.fontFiles.cpuBytes();
    const auto add = [&bytes](const auto& cache) { bytes += cache.cpuBytes(); };
    caches.models.forEach(add);
    caches.skeletons.forEach(add);
    return bytes;
}

}  // namespace s3d
