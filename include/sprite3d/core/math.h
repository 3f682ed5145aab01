#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

// glm's types cross the library's boundary, and a host's GLM_FORCE_* settings can change their layout.
static_assert(sizeof(glm::vec2) == 8 && sizeof(glm::vec3) == 12 && sizeof(glm::quat) == 16 && sizeof(glm::mat4) == 64 &&
                  alignof(glm::vec4) == alignof(float),
              "sprite3d needs glm's packed float types: do not define GLM_FORCE_DEFAULT_ALIGNED_GENTYPES");

#if defined(GLM_FORCE_QUAT_DATA_WXYZ) || defined(GLM_FORCE_QUAT_DATA_XYZW)
#error "sprite3d needs glm's default order of quaternion members: do not define GLM_FORCE_QUAT_DATA_*"
#endif
