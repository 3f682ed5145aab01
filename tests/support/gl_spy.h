#pragma once

#include <sprite3d/app/director.h>

namespace s3d::test {

/// Stands between a renderer and the driver, and keeps its own account of what passes. One at a time.
class GlSpy {
public:
    /// The driver seems to lack the extensions whose names hold `hidden`, and to have `shown` in their place.
    explicit GlSpy(const Director& director, std::string hidden = {}, std::string shown = "GL_hidden");

    [[nodiscard]] std::function<void*(const char*)> loader() const;

    /// Shaders that were compiled, and static buffers and pictures that were sent.
    [[nodiscard]] static std::size_t slowCalls();
    /// Made and not deleted, of every kind.
    [[nodiscard]] static std::ptrdiff_t liveObjects();

    /// Buffers that were mapped without being orphaned, for which a driver waits until the GPU is done with them.
    [[nodiscard]] static std::size_t waitingMaps();
    /// The texture of each call of `glTexSubImage2D`.
    [[nodiscard]] static std::span<const unsigned> rewrittenTextures();

    /// From now on, that is the log of a shader that does not compile.
    static void pretendShaderLog(std::string log);
    /// From now on the driver seems to have that value for one of its limits.
    static void pretend(unsigned limit, int value);
    /// After that many more checks for errors, one finds that memory ran out.
    static void runOutOfMemoryAfter(int checks);

private:
    const Director* director_;
};

}  // namespace s3d::test
