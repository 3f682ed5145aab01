#pragma once

#include "scene/scene_state.h"

namespace s3d::detail {

/// Runs the stages of `Scene::update`: actions, clocks, events, hooks, and last particles and trails.
void advanceScene(SceneState& scene, double seconds);

}  // namespace s3d::detail
