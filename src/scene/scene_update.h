#pragma once

#include "scene/scene_state.h"

namespace s3d::detail {

/// The stages of `Scene::update`: actions, clocks, events and hooks.
void advanceScene(SceneState& scene, double seconds);

}  // namespace s3d::detail
