#pragma once

#include <map>

#include <glad/gl.h>

#include <sprite3d/app/director.h>

namespace s3d::test {

/// Another engine in the same context, with a glad and a framebuffer of its own.
class GlHost {
public:
    static constexpr int side = 64;

    GlHost(const Director& director, GraphicsApi api);

    /// Sets all that it can think of to something that would spoil a picture.
    void dirty();
    /// Read from the driver, by name.
    [[nodiscard]] std::map<std::string, std::vector<float>> state() const;
    /// What its framebuffer holds.
    [[nodiscard]] Image picture() const;

    GladGLContext gl{};

private:
    void dirtyBindings();

    bool es_;
    std::vector<GLenum> switches_;
    std::vector<GLenum> pixelStores_;
};

}  // namespace s3d::test
