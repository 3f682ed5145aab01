#include "scene/frame_planner.h"

#include <glm/ext/matrix_clip_space.hpp>

#include "scene/layer_node.h"

namespace s3d::detail {
namespace {

/// Tells billboards which camera to face, for the length of a scope.
class DrawingWith {
public:
    DrawingWith(Viewer& viewer, const Camera& camera) : viewer_(&viewer) { viewer.drawing = &camera; }
    ~DrawingWith() {
        viewer_->drawing = nullptr;
        viewer_->isCurrent = false;
    }
    DrawingWith(const DrawingWith&) = delete;
    DrawingWith& operator=(const DrawingWith&) = delete;

private:
    Viewer* viewer_;
};

FrameSettings frameSettingsOf(const SceneState& scene, const Screen& screen) {
    const auto pointerTo = [](const auto& optional) { return optional ? &*optional : nullptr; };
    return {screen,
            pointerTo(scene.environment),
            scene.exposure,
            scene.toneMapping,
            pointerTo(scene.bloom),
            pointerTo(scene.screenEffect)};
}

}  // namespace

const DrawList& FramePlanner::plan(Scene& scene, const Screen& screen, bool clears) {
    const ScreenLayout layout = scene.layout(screen);
    SceneState& state = SceneState::of(scene);
    const std::size_t posesBefore = state.posesComputed;
    reset(layout.pixels);
    list_.settings = frameSettingsOf(state, screen);
    passes_.begin(screen.size, clears ? std::optional(scene.background()) : std::nullopt,
                  state.bloom || state.screenEffect);

    const View layerView = View::ofLayers(scene, layout);
    const std::size_t layerViewIndex = addView(layerView);
    lights_.select(state, layerView, DrawSpace::InLayer, list_.lights, list_.views.back());
    CullVolumeSet layerVolumes;
    layerVolumes.add(layerView.volume);
    list_.posed += poses_.run(state, layerView, layerVolumes);

    const CameraPlan main = beginCamera(state, scene.camera(), layout);
    addLayers(scene, Layer::Back, layerView, layerViewIndex);
    addWorld(scene, main, true);
    for (const std::shared_ptr<Camera>& camera : std::span(state.cameras).subspan(1))
        addWorld(scene, beginCamera(state, *camera, layout), false);
    passes_.showEffects();
    addLayers(scene, Layer::Front, layerView, layerViewIndex);
    addOutlines(layout.pixels);
    passes_.end();
    list_.posed += state.posesComputed - posesBefore;
    return list_;
}

const DrawList& FramePlanner::planPrewarm(Node& top) {
    reset({});
    glm::mat4 seesAll(0);
    seesAll[3][3] = 1;
    const View view(glm::mat4(1), seesAll, {});
    const std::size_t viewIndex = addView(view);
    if (const Scene* scene = top.scene()) {
        list_.settings = frameSettingsOf(SceneState::of(*scene), {});
        lights_.select(SceneState::of(*scene), view, DrawSpace::World, list_.lights, list_.views.back());
    }
    writer_.beginView(view, true);
    if (list_.settings.environment != nullptr && list_.settings.environment->isSky) writer_.setSky(nullptr, {}, {});
    walk_.walkForPrewarm(top);
    if (const Scene* scene = top.scene(); scene == &top)
        SceneState::of(*scene).forEachFreeCamera(*scene, [this](const auto& camera) { walk_.walkForPrewarm(*camera); });
    for (const Section& section : writer_.endView())
        list_.passes.push_back({.target = ScreenTarget{}, .view = viewIndex, .section = section});
    return list_;
}

void FramePlanner::reset(const Rect& pixels) {
    list_.clear();
    list_.clips.push_back(pixels);
    writer_.outlines().clear();
}

std::size_t FramePlanner::addView(const View& view) {
    list_.views.push_back({.viewProjection = view.viewProjection,
                           .pixels = view.pixels,
                           .eye = view.eyePosition(),
                           .depthAxis = view.depthAxis,
                           .orthographic = view.isOrthographic()});
    return list_.views.size() - 1;
}

FramePlanner::CameraPlan FramePlanner::beginCamera(SceneState& scene, const Camera& camera,
                                                   const ScreenLayout& layout) {
    const DrawingWith drawing(scene.viewer, camera);
    const View view = View::ofCamera(camera, layout);
    CameraPlan plan{&camera, view, addView(view), 0};
    list_.views.back().fog = scene.fog;
    const ShadowLights casting = lights_.select(scene, view, DrawSpace::World, list_.lights, list_.views.back());
    const glm::vec2 size = glm::max(view.pixels.size, 1.0f);
    shadows_.begin(casting, camera, size.x / size.y, largestShadowMap_);

    // The shadow passes are only reserved here, since their casters and depth ranges are known only after the walk.
    const ShadowShape shape = shadows_.shape();
    for (std::size_t i = 0; i < shape.layers; ++i) {
        const std::size_t pass = passes_.addOffscreen(
            {.target = ShadowLayer{shape, i}, .area = {.size = glm::ivec2(shape.resolution)}, .clearsDepth = true});
        if (i == 0) plan.firstShadowPass = pass;
    }
    return plan;
}

void FramePlanner::addWorld(Scene& scene, const CameraPlan& camera, bool isMain) {
    SceneState& state = SceneState::of(scene);
    const DrawingWith drawing(state.viewer, *camera.camera);
    CullVolumeSet volumes;
    volumes.add(camera.view.volume);
    shadows_.addVolumesTo(volumes);
    list_.posed += poses_.run(state, camera.view, volumes);

    const bool hasShadows = shadows_.shape().layers > 0;
    writer_.beginView(camera.view, true, hasShadows ? &shadows_ : nullptr);
    if (state.environment && state.environment->isSky)
        writer_.setSky(nullptr, {}, glm::vec4(std::clamp(state.environment->skyBlur, 0.0f, 1.0f)));
    walk_.walkWorld(scene, volumes);
    state.forEachFreeCamera(scene, [&](const std::shared_ptr<Camera>& root) {
        if (drawSpaceOf(*root, camera.view.cameraMask) == DrawSpace::World) walk_.walkWorld(*root, volumes);
    });
    // The whole world is drawn with depth, so there is at most one section.
    const std::span sections = writer_.endView();
    const std::optional fill = camera.camera->background();
    if (!sections.empty() || fill)
        passes_.add(camera.viewIndex, sections.empty() ? Section() : sections[0], isMain, fill);

    if (!hasShadows) return;
    const ShadowData shadows = shadows_.finish(list_, camera.firstShadowPass);
    list_.views[camera.viewIndex].shadows = shadows;
}

void FramePlanner::addLayers(Scene& scene, Layer side, const View& view, std::size_t viewIndex) {
    findLayers(scene, side, layers_);
    writer_.beginView(view, false);
    for (Node* layer : layers_) walk_.walkLayer(*layer);
    for (const Section& section : writer_.endView()) passes_.add(viewIndex, section, false);
}

void FramePlanner::addOutlines(const Rect& pixels) {
    if (writer_.outlines().empty()) return;
    const glm::vec2 end = pixels.origin + pixels.size;
    const View view(glm::mat4(1), glm::orthoRH_NO(pixels.origin.x, end.x, pixels.origin.y, end.y, -1.0f, 1.0f), pixels);
    const std::size_t viewIndex = addView(view);
    writer_.beginView(view, false);
    for (const auto& [patch, color] : writer_.outlines()) writer_.addPatch(Basis::of({}), patch, {color, 1}, {});
    for (const Section& section : writer_.endView()) passes_.add(viewIndex, section, false);
}

}  // namespace s3d::detail
