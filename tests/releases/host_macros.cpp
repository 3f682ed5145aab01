// The public headers must compile after the macros of Qt, Xlib and windows.h.

// clang-format off
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <variant>

#define emit
#define forever for (;;)
#define signals public
#define slots

// NOLINTBEGIN(modernize-macro-to-enum): these are Xlib's macros.
#define Always 2
#define Bool int
#define None 0L
#define Status int
#define Success 0
// NOLINTEND(modernize-macro-to-enum)

#define far
#define near
#define small char
#define interface struct
// clang-format on

#include <sprite3d/app/director.h>
#include <sprite3d/import/convert_model.h>
#include <sprite3d/import/import_model.h>
#include <sprite3d/sprite3d.h>
