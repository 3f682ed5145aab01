#pragma once

#include "render/gl/state_cache.h"

namespace s3d::detail {

/// Saves the bound framebuffers and the viewport, and restores them at the end of its scope.
class SavedBindings {
public:
    explicit SavedBindings(const Gl& gl);
    ~SavedBindings() { restore(); }
    SavedBindings(const SavedBindings&) = delete;
    SavedBindings& operator=(const SavedBindings&) = delete;

    void restore() const;

private:
    const Gl* gl_;
    GLuint draw_;
    GLuint read_;
    glm::ivec4 viewport_{0};
};

/// Saves all GL state that the library changes, except that of `SavedBindings`, and restores it at the end of its
/// scope.
class SavedState {
public:
    explicit SavedState(const Gl& gl);
    ~SavedState();
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;

private:
    struct Unit {
        std::array<GLint, 3> textures;
        GLint sampler;
    };

    [[nodiscard]] GLuint saved(GLenum name) const;
    void restoreRaster() const;

    const Gl* gl_;
    std::array<bool, 32> enabled_{};       // Parallel to `Gl::switches`.
    std::array<GLint, 16> pixelStores_{};  // Parallel to `Gl::pixelStores`.
    std::array<GLint, 20> integers_{};
    std::array<Unit, textureUnitCount> units_{};
    std::array<glm::vec4, 12> attributes_{};
    std::array<GLboolean, 4> colorMask_{};
    std::array<GLint, 2> polygonMode_{};
    glm::ivec4 scissor_{0};
    glm::vec4 clearColor_{0};
    glm::vec2 depthRange_{0};
    float clearDepth_ = 1;
    float lineWidth_ = 1;
};

}  // namespace s3d::detail
