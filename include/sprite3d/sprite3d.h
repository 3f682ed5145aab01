#pragma once

// Includes the API of the target sprite3d::sprite3d, except <sprite3d/input/input_collector.h>, since a host may have
// input of its own. The window and the main loop are in <sprite3d/app/director.h>.
// The namespace s3d::detail is private to the library.

#include <sprite3d/assets/assets.h>
#include <sprite3d/assets/primitives.h>
#include <sprite3d/core/frustum.h>
#include <sprite3d/formats/bundle3d.h>
#include <sprite3d/render/renderer.h>
#include <sprite3d/scene/action.h>
#include <sprite3d/scene/billboard.h>
#include <sprite3d/scene/canvas.h>
#include <sprite3d/scene/label.h>
#include <sprite3d/scene/particle_emitter.h>
#include <sprite3d/scene/ribbon_trail.h>
#include <sprite3d/scene/skybox.h>
#include <sprite3d/scene/spine_sprite.h>
#include <sprite3d/scene/sprite3d.h>
#include <sprite3d/scene/sprite_batch_node.h>
#include <sprite3d/version.h>
