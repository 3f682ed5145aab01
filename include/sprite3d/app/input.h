#pragma once

// Programs written for release 1.0 include this header for `Input`, which needs no window.
#include <sprite3d/input/input.h>
