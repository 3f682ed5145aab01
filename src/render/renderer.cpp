#include <sprite3d/render/renderer.h>

#include <stdexcept>

#include "render/batcher.h"
#include "render/gl/device.h"
#include "render/gl/offscreen.h"
#include "render/pixel_conversion.h"
#include "scene/frame_builder.h"

namespace s3d {

struct Renderer::State {
    explicit State(const RendererOptions& options)
        : device(options.getProcAddress), batcher({.instancing = options.instancing}) {}

    detail::Device device;
    detail::FrameBuilder builder;
    detail::Batcher batcher;
    FrameStats stats;
};

Renderer::Renderer(const RendererOptions& options) : state_(std::make_unique<State>(options)) {}

Renderer::~Renderer() = default;

void Renderer::render(Scene& scene, const RenderOptions& options) {
    detail::Device& device = state_->device;
    const Viewport viewport = options.viewport ? *options.viewport : device.currentViewport();
    state_->stats = {};
    device.freeUnused();
    // A minimised window has no pixels.
    if (viewport.size.x <= 0 || viewport.size.y <= 0) return;

    const detail::DrawList& list = state_->builder.build(scene, {viewport.size, options.pixelRatio});
    const detail::FramePlan& plan = state_->batcher.plan(list);
    device.beginFrame(viewport, options.clear ? std::optional(scene.background()) : std::nullopt);
    state_->stats = {.drawCalls = plan.batches.size(), .culled = list.culled, .posed = list.posed};
    device.draw(list, plan, state_->stats);
}

void Renderer::renderToTexture(Scene& scene, const Texture& target, const TargetOptions& options) {
    if (!target.isTarget())
        throw std::invalid_argument("renderToTexture: the texture is not from Texture::createTarget");
    const detail::SavedBindings saved(state_->device.gl());
    const detail::Offscreen& offscreen = state_->device.offscreenFor(target, options.samples);
    offscreen.bind();
    render(scene, {.viewport = Viewport{.size = target.size()}, .pixelRatio = options.pixelRatio});
    state_->device.copyToTarget(offscreen, target);
}

Image Renderer::capture(Scene& scene, const CaptureOptions& options) {
    const detail::SavedBindings saved(state_->device.gl());
    const detail::Offscreen target(state_->device.gl(), options.size, options.samples);
    target.bind();
    render(scene, {.viewport = Viewport{.size = options.size}, .pixelRatio = options.pixelRatio});
    Image image = target.readPixels();
    detail::flipVertically(image);
    detail::unpremultiplyAlpha(image);
    return image;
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
