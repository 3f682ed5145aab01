#include <set>

#include "support/arm_files.h"
#include "support/studio.h"

namespace s3d::test {

TEST_CASE("the tests run on the oldest GL that is supported") {
    Studio studio;
    const std::string description = studio.director.renderer().description();
    const bool es = studio.api == GraphicsApi::OpenGLES30;

    CHECK((description == containing("OpenGL ES")) == es);
    // Only Mesa can be held to a version.
    if (description == containing("Mesa")) CHECK(description == containing(es ? "ES 3.0" : "3.3 (Core"));
}

TEST_CASE("sprites share GL objects, which go when the assets are purged") {
    Studio studio;
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("arm.c3b", armC3b());
    files->add("skin.png", encodePng(quarters()));
    Assets assets({.files = files});
    const auto afterAFrame = [&studio] {
        (void)studio.picture();
        const ResourceStats held = studio.director.renderer().resources();
        return glm::uvec2(held.meshes, held.textures);
    };
    for (int i = 0; i < 3; ++i) studio.scene->addChild(Sprite3D::create(assets.model("arm.c3b")));
    CHECK(afterAFrame() == glm::uvec2(1, 1));

    studio.scene->removeAllChildren();
    CHECK(afterAFrame() == glm::uvec2(1, 1));
    assets.purgeUnused();
    CHECK(afterAFrame() == glm::uvec2(0, 0));
}

TEST_CASE("new pixels of a texture reach the screen") {
    Studio studio;
    const std::shared_ptr texture = plainTexture(red);
    studio.addSquare()->setTexture(texture);
    CHECK(studio.colorAt(0, 0) == red);

    texture->setImage(Image::filled({7, 3}, green));
    CHECK(studio.colorAt(0, 0) == green);
}

TEST_CASE("MSAA smooths edges") {
    Studio studio;
    studio.addSquare()->setRotation(0.3f);
    const auto shades = [&studio](int samples) {
        std::set<int> seen;
        const Image image = studio.director.renderer().capture(*studio.scene, {.size = {64, 64}, .samples = samples});
        for (const Pixel pixel : image.pixels) seen.insert(pixel.r);
        return seen.size();
    };

    CHECK(shades(1) == 2);
    CHECK(shades(4) > 3);
    CHECK(shades(1000) > 3);
}

TEST_CASE("a captured picture has straight alpha") {
    Studio studio;
    studio.scene->setBackground(glm::vec4(0));
    studio.addSquare({1, 0, 0})->setOpacity(0.4f);

    CHECK(studio.colorAt(0, 0) == Pixel(255, 0, 0, 102));
    CHECK(studio.colorAt(1.5f, 0).a == 0);
}

TEST_CASE("in perspective, what is twice as far is half as large") {
    Studio studio;
    studio.scene->camera().setLens({.fieldOfView = glm::radians(90.0f)});
    const Image empty = studio.picture();
    const std::shared_ptr sprite = studio.addSquare(glm::vec3(1), {0, 0, 8});
    CHECK(countDifferentPixels(studio.picture(), empty) == std::size_t{32} * 32);

    sprite->setPosition({0, 0, 6});
    CHECK(countDifferentPixels(studio.picture(), empty) == std::size_t{16} * 16);
}

TEST_CASE("indices above 16 bits are drawn") {
    Studio studio;
    ModelData data = square();
    constexpr std::uint32_t skipped = 65'533;  // So that one index is 65,535, which ES takes for a restart in 16 bits.
    MeshData& mesh = data.meshes[0];
    mesh.vertices.insert(mesh.vertices.begin(), skipped * mesh.stride(), 0);
    const std::uint32_t lowered = GENERATE(0U, 1U);
    mesh.vertices.erase(mesh.vertices.begin(), mesh.vertices.begin() + std::ptrdiff_t{5} * lowered);
    for (std::uint32_t& index : mesh.parts[0].indices) index += skipped - lowered;
    studio.scene->addChild(Sprite3D::create(Model::create(data)));

    CHECK(studio.colorAt(-0.5f, 0.5f) == white);
    CHECK(studio.colorAt(0.5f, -0.5f) == white);
}

TEST_CASE("a picture that the driver cannot draw is an error") {
    Studio studio;
    const auto capture = [&studio] { (void)studio.director.renderer().capture(*studio.scene, {.size = {1 << 20, 1}}); };

    CHECK(errorFrom(capture).code() == ErrorCode::Graphics);
    CHECK(studio.colorAt(0, 0) == black);
}

TEST_CASE("a renderer without a context is an error") {
    const auto findNothing = [](const char* /*name*/) -> void* { return nullptr; };

    CHECK(errorFrom([&] { const Renderer renderer({.getProcAddress = findNothing}); }).code() == ErrorCode::Graphics);
}

}  // namespace s3d::test
