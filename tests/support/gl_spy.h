#pragma once

#include <sprite3d/app/director.h>

namespace s3d::test {

/// Stands between a renderer and the driver, and keeps its own account of what passes. One at a time.
class GlSpy {
public:
    /// The driver seems to lack the extensions whose names hold `hidden`.
    explicit GlSpy(const Director& director, std::string hidden = {});

    [[nodiscard]] std::function<void*(const char*)> loader() const;

    /// Shaders that were compiled, and static buffers and pictures that were sent.
    [[nodiscard]] static std::size_t slowCalls();
    /// Made and not deleted, of every kind.
    [[nodiscard]] static std::ptrdiff_t liveObjects();

    /// From now on the driver seems to have that value for one of its limits.
    static void pretend(unsigned limit, int value);
    /// After that many more checks for errors, one finds that memory ran out.
    static void runOutOfMemoryAfter(int checks);

private:
    const Director* director_;
};

}  // namespace s3d::test
