#pragma once

#include <array>

#include <sprite3d/core/math.h>

namespace s3d::viewer::palette {

inline constexpr glm::vec4 panel{0.11f, 0.12f, 0.145f, 1};
inline constexpr glm::vec4 field{0.19f, 0.21f, 0.255f, 1};
inline constexpr glm::vec4 chosen{0.22f, 0.36f, 0.55f, 1};
inline constexpr glm::vec4 text{0.9f, 0.91f, 0.94f, 1};
inline constexpr glm::vec4 muted{0.58f, 0.62f, 0.69f, 1};
inline constexpr glm::vec4 accent{1, 0.66f, 0.24f, 1};
inline constexpr glm::vec4 warning{1, 0.82f, 0.4f, 1};
inline constexpr glm::vec4 failure{0.5f, 0.14f, 0.14f, 1};

// The colours of the overlay.
inline constexpr glm::vec4 bone{0.55f, 0.85f, 1, 1};
inline constexpr glm::vec4 faint{1, 1, 1, 0.4f};
inline constexpr glm::vec4 outline{0, 0, 0, 0.6f};
inline constexpr std::array<glm::vec4, 3> axes{{{1, 0.3f, 0.3f, 1}, {0.4f, 0.9f, 0.3f, 1}, {0.35f, 0.55f, 1, 1}}};

}  // namespace s3d::viewer::palette
