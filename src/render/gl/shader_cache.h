#pragma once

#include <map>

#include "render/gl/state_cache.h"

namespace s3d::detail {

/// Which shader, and which of its variants. The members after the second are for meshes.
struct ShaderKey {
    bool quads = false;
    bool distanceField = false;
    bool skinned = false;
    bool lit = false;
    bool usesAlpha = false;
    bool blendsAlpha = false;
    bool opacityMap = false;

    friend auto operator<=>(const ShaderKey&, const ShaderKey&) = default;
};

/// A linked program. A uniform that the variant lacks has the location -1, which GL ignores.
struct Program {
    GLuint name = 0;
    GLint viewProjection = -1;
    GLint tint = -1;
    GLint distance = -1;
    GLint uvTransform = -1;
    GLint firstTexel = -1;
    GLint alphaCutoff = -1;
    GLint opacityChannels = -1;
    GLint lights = -1;
    GLint lightCount = -1;
    std::uint64_t passSerial = 0;  ///< Of the pass whose camera and lights it holds.
};

/// The programs for 2D and 3D, each compiled when it is first needed.
class ShaderCache {
public:
    ShaderCache(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state) {}
    ~ShaderCache();
    ShaderCache(const ShaderCache&) = delete;
    ShaderCache& operator=(const ShaderCache&) = delete;

    /// Makes it the current program. @throws Error, with the driver's log, if it does not compile or link.
    Program& use(ShaderKey key);

    [[nodiscard]] std::size_t size() const { return programs_.size(); }

private:
    [[nodiscard]] Program build(ShaderKey key) const;

    const Gl* gl_;
    StateCache* state_;
    std::map<ShaderKey, Program> programs_;
};

}  // namespace s3d::detail
