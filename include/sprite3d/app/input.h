#pragma once

// `Input` needs no window, and is a part of sprite3d::sprite3d.
#include <sprite3d/input/input.h>
