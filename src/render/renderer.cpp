#include <sprite3d/render/renderer.h>

#include <deque>
#include <stdexcept>

#include <sprite3d/scene/sprite3d.h>

#include "formats/image/pixel_conversion.h"
#include "render/batcher.h"
#include "render/frame_counter.h"
#include "render/gl/block_formats.h"
#include "render/gl/device.h"
#include "scene/frame_planner.h"

namespace s3d {

struct Renderer::State {
    explicit State(const RendererOptions& options)
        : device(options),
          planner(std::min(device.gl().integer(GL_MAX_TEXTURE_SIZE), device.gl().longestDrawnSide())),
          batcher({.instancing = options.instancing}),
          restoresState(options.restoresState),
          uploadBytesPerFrame(options.uploadBytesPerFrame) {}

    /// Saves the host's GL state, if the options ask for that. Keep the result alive until the end of the public call.
    [[nodiscard]] std::optional<detail::SavedState> saveState() const {
        if (device.gl().abandoned()) throw std::logic_error("Renderer: it was used after abandon");
        if (!restoresState) return std::nullopt;
        return std::optional<detail::SavedState>(std::in_place, device.gl());
    }

    void draw(Scene& scene, Viewport viewport, bool clear, float pixelRatio, const Texture* target = nullptr) {
        stats = {};
        device.freeUnused();
        // A minimised window has no pixels.
        if (viewport.size.x <= 0 || viewport.size.y <= 0) return;
        if (frames.beginsFrame({&scene, target, viewport.origin})) device.nextFrame();

        const detail::DrawList& list = planner.plan(scene, {viewport.size, pixelRatio}, clear);
        const detail::FramePlan& plan = batcher.plan(list);
        stats = {.drawCalls = plan.batches.size(), .culled = list.culled, .posed = list.posed};
        device.draw(list, plan, viewport.origin, stats);
    }

    void prepareSome() {
        if (toPrepare.empty()) return;
        const detail::Device::Budget budget = device.budgetFromNow(uploadBytesPerFrame);
        while (!toPrepare.empty()) {
            std::shared_ptr<Node> node = std::move(toPrepare.front());
            toPrepare.pop_front();
            device.freeUnused();
            if (device.prepare(planner.planPrewarm(*node), budget)) continue;
            return toPrepare.push_front(std::move(node));
        }
    }

    detail::Device device;
    detail::FramePlanner planner;
    detail::Batcher batcher;
    detail::FrameCounter frames;
    FrameStats stats;
    bool restoresState;
    std::size_t uploadBytesPerFrame;
    std::deque<std::shared_ptr<Node>> toPrepare;
};

Renderer::Renderer(const RendererOptions& options) : state_(std::make_unique<State>(options)) {}

Renderer::~Renderer() = default;

void Renderer::render(Scene& scene, const RenderOptions& options) {
    const std::optional saved = state_->saveState();
    state_->draw(scene, options.viewport ? *options.viewport : state_->device.currentViewport(), options.clear,
                 options.pixelRatio);
    state_->prepareSome();
}

void Renderer::renderToTexture(Scene& scene, const Texture& target, const TargetOptions& options) {
    if (!target.isTarget())
        throw std::invalid_argument("renderToTexture: the texture is not from Texture::createTarget");
    const std::optional saved = state_->saveState();
    const detail::SavedBindings bindings(state_->device.gl());
    const detail::Offscreen& offscreen = state_->device.offscreenFor(target, options.samples);
    offscreen.bind();
    state_->draw(scene, {.size = target.size()}, true, options.pixelRatio, &target);
    state_->device.copyToTarget(offscreen, target);
}

Image Renderer::capture(Scene& scene, const CaptureOptions& options) {
    const std::optional saved = state_->saveState();
    const detail::SavedBindings bindings(state_->device.gl());
    const detail::Offscreen target(state_->device.gl(), options.size, options.samples);
    target.bind();
    state_->draw(scene, {.size = options.size}, true, options.pixelRatio);
    Image image = target.readPixels();
    detail::flipVertically(image);
    detail::unpremultiplyAlpha(image);
    return image;
}

void Renderer::prepare(const Model& model) {
    Sprite3D sprite(model.shared_from_this());
    prepare(sprite);
}

void Renderer::prepare(Node& node) {
    const std::optional saved = state_->saveState();
    state_->device.freeUnused();
    state_->device.prepare(state_->planner.planPrewarm(node));
}

void Renderer::prepareAsync(std::shared_ptr<const Model> model) {
    prepareAsync(Sprite3D::create(std::move(model)));
}

void Renderer::prepareAsync(std::shared_ptr<Node> node) {
    if (!node) throw std::invalid_argument("prepareAsync: the node is null");
    state_->toPrepare.push_back(std::move(node));
}

std::size_t Renderer::preparing() const {
    return state_->toPrepare.size();
}

void Renderer::abandon() {
    state_->device.abandon();
}

bool Renderer::supports(BlockFormat format) const {
    return detail::driverSupports(state_->device.gl(), format);
}

std::vector<Warning> Renderer::takeWarnings() {
    return state_->device.warnings().take();
}

const FrameStats& Renderer::stats() const {
    return state_->stats;
}

ResourceStats Renderer::resources() const {
    return state_->device.resources();
}

std::string Renderer::description() const {
    return state_->device.gl().description();
}

}  // namespace s3d
