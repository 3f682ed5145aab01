#include "support/studio.h"

#include <glm/gtc/color_space.hpp>

#include "support/programs.h"

namespace s3d::test {
namespace {

constexpr int pictureSide = 64;

#ifndef __EMSCRIPTEN__
/// Left alone, Mesa offers later versions, and accepts shaders that the oldest supported drivers refuse. It reads these
/// once, for the first context of any test.
const struct OldestVersions {
    OldestVersions() noexcept {
        setEnvironment("MESA_GL_VERSION_OVERRIDE", "3.3");
        setEnvironment("MESA_GLSL_VERSION_OVERRIDE", "330");
        setEnvironment("MESA_GLES_VERSION_OVERRIDE", "3.0");
    }
} oldestVersions;
#endif

GraphicsApi eachApi() {
#if defined(__APPLE__) || defined(_WIN32)
    // macOS has no OpenGL ES, and neither have Wine and some drivers for Windows.
    const GraphicsApi api = GraphicsApi::OpenGL33;
#elif defined(__EMSCRIPTEN__)
    const GraphicsApi api = GraphicsApi::OpenGLES30;
#else
    const GraphicsApi api = GENERATE(GraphicsApi::OpenGL33, GraphicsApi::OpenGLES30);
#endif
    UNSCOPED_INFO((api == GraphicsApi::OpenGL33 ? "on OpenGL 3.3" : "on OpenGL ES 3.0"));
    return api;
}

}  // namespace

Studio::Studio() : api(eachApi()), director({.api = api, .headless = true}) {
    scene->setBackground({0, 0, 0, 1});
    scene->camera().setLens({.projection = Projection::Orthographic, .height = 4});
    scene->camera().setPosition({0, 0, 10});
}

std::shared_ptr<Sprite3D> Studio::addSquare(glm::vec3 color, glm::vec3 position) {
    std::shared_ptr<Sprite3D> sprite = scene->addChild(Sprite3D::create(Model::create(square(color))));
    sprite->setPosition(position);
    return sprite;
}

Image Studio::picture(Renderer& renderer) const {
    return renderer.capture(*scene, {.size = {pictureSide, pictureSide}, .samples = 1});
}

Pixel Studio::colorAt(float x, float y) {
    const glm::ivec2 pixel((glm::vec2(x, -y) + 2.0f) * (pictureSide / 4.0f));
    return picture().at(pixel.x, pixel.y);
}

std::shared_ptr<Texture> plainTexture(Pixel pixel, glm::ivec2 size) {
    return Texture::create(Image::filled(size, pixel));
}

Near nearLinear(glm::vec3 light) {
    return nearColor(glm::convertLinearToSRGB(light) * 255.0f);
}

std::size_t countDifferentPixels(const Image& a, const Image& b, int tolerance) {
    REQUIRE(a.size == b.size);
    std::size_t count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        if (glm::any(
                glm::greaterThan(glm::abs(glm::ivec4(a.pixels[i]) - glm::ivec4(b.pixels[i])), glm::ivec4(tolerance))))
            ++count;
    }
    return count;
}

}  // namespace s3d::test
