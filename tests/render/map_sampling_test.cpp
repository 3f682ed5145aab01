#include "support/studio.h"

namespace s3d::test {
namespace {

/// Red on the left and blue on the right.
std::shared_ptr<Texture> twoHalves() {
    Image image = Image::filled({2, 1}, {255, 0, 0, 255});
    image.at(1, 0) = {0, 0, 255, 255};
    return Texture::create(image);
}

/// A square whose second UV set is (0.75, 0.25) all over.
std::shared_ptr<Sprite3D> addTwoSetSquare(Scene& scene, const Material& material) {
    ModelData data = square();
    MeshData& mesh = data.meshes[0];
    for (std::size_t vertex = mesh.vertexCount(); vertex > 0; --vertex)
        mesh.vertices.insert(mesh.vertices.begin() + static_cast<std::ptrdiff_t>(vertex * mesh.stride()),
                             {0.75f, 0.25f});
    mesh.attributes.push_back(Attribute::TexCoord1);
    auto sprite = scene.addChild(Sprite3D::create(Model::create(data)));
    sprite->mesh(0).setMaterial(material);
    return sprite;
}

}  // namespace

TEST_CASE_METHOD(Studio, "a texture can be turned, mirrored, and laid on another UV set") {
    const auto sprite = addTwoSetSquare(*scene, {.texture = twoHalves(), .filter = Filter::NearestMipmap});
    const auto colorAfter = [&](const std::function<void(Material&)>& edit, float x, float y) {
        const Material before = sprite->mesh(0).material();
        sprite->editMaterials(edit);
        const Pixel color = colorAt(x, y);
        sprite->mesh(0).setMaterial(before);
        return color;
    };

    CHECK(colorAt(-0.1f, -0.5f) == red);
    CHECK(colorAfter([](Material& own) { own.uvSet = 1; }, -0.5f, 0) == blue);
    CHECK(colorAfter([](Material& own) { own.uvRotation = glm::radians(90.0f); }, -0.5f, -0.5f) == blue);
    CHECK(colorAfter([](Material& own) { std::tie(own.wrapU, own.uvOffset.x) = std::pair(Wrap::Mirror, 1.0f); }, -0.5f,
                     0) == blue);
}

TEST_CASE_METHOD(Studio, "a map with sampling of its own leaves the others where they are") {
    scene->addChild(Light::createAmbient());
    Material material{
        .texture = twoHalves(), .emissive = glm::vec3(1), .emissiveMap = twoHalves(), .filter = Filter::Nearest};
    material.mapSampling[TextureUsage::Emissive] = GENERATE(
        MapSampling{.uvSet = 1}, MapSampling{.uvOffset = {5, 0}, .sampler = {Wrap::Clamp}},
        MapSampling{.uvScale = {0, 1.5f}, .uvRotation = glm::radians(90.0f), .sampler = {.filter = Filter::Nearest}});
    addTwoSetSquare(*scene, material);

    CHECK(colorAt(-0.5f, 0) == nearColor({255, 0, 255}));
}

TEST_CASE_METHOD(Studio, "a light map lies on the second UV set, alone or beside the scene's lights") {
    addTwoSetSquare(*scene, {.lightMap = twoHalves(), .lightMapStrength = 0.5f});
    CHECK(colorAt(-0.5f, 0) == nearLinear({0, 0, 0.5f}));

    scene->addChild(Light::createAmbient({0, 1, 0}, 0.25f));
    CHECK(colorAt(-0.5f, 0) == nearLinear({0, 0.25f, 0.5f}));
}

TEST_CASE_METHOD(Studio, "a floor at a slant keeps its pattern, unless anisotropy is turned off") {
    Renderer plain(
        {.getProcAddress = [this](const char* name) { return director.getProcAddress(name); }, .anisotropy = 1});
    Image stripes = Image::filled({64, 64}, Pixel(255));
    for (std::size_t i = 0; i < stripes.pixels.size(); ++i) {
        if (i / 8 % 2 == 0) stripes.pixels[i] = {0, 0, 0, 255};
    }
    const auto floor = addSquare();
    floor->setTexture(Texture::create(stripes));
    floor->setScale({2, 0.125f, 1});
    const auto contrastIn = [](const Image& image) { return image.at(28, 32).r - image.at(20, 32).r; };

    CHECK(contrastIn(picture()) > 200);
    CHECK(contrastIn(picture(plain)) < 50);
}

TEST_CASE_METHOD(Studio, "one texel of a palette keeps its colour under anisotropic filtering") {
    addSquare()->mesh(0).setMaterial({.texture = twoHalves(), .uvOffset = {0.25f, 0.5f}, .uvScale = {0, 0}});

    CHECK(colorAt(0, 0) == red);
}

TEST_CASE_METHOD(Studio, "a custom shader sees the second UV set, and each of its textures has its own wrap") {
    const auto shader = Shader::create(R"(
        uniform sampler2D first;
        uniform sampler2D second;
        vec4 surfaceColor(Surface surface) {
            vec2 beyond = surface.uv2 + vec2(0.5, 0.0);
            return texture(first, beyond) + texture(second, beyond);
        })");
    addTwoSetSquare(*scene, {.shader = shader,
                             .uniforms = {{"first", twoHalves()}, {"second", twoHalves()}},
                             .uniformSamplers = {{"second", {Wrap::Clamp}}}});

    CHECK(colorAt(0, 0) == nearColor({255, 0, 255}));
}

TEST_CASE_METHOD(Studio, "a custom shader moves vertices, and their shadow with them") {
    addSquare(glm::vec3(1), {0, 0, -1})->setScale(2);
    scene->addChild(Light::createDirectional({0, -1, -1}))
        ->setShadows(Shadows{.distance = 14, .cascades = 1, .resolution = 1024, .softness = 1});
    const auto flag = addSquare({1, 0, 0});
    flag->setScale(0.3f);
    flag->editMaterials([](Material& material) {
        material.shader =
            Shader::create("uniform float wind; void moveVertex(inout Vertex v) { v.position.x += wind; }");
        material.uniforms["wind"] = 1.0f;
    });

    CHECK(colorAt(1, 0).g == 0);
    CHECK(colorAt(0, 0).g > 200);
    CHECK(colorAt(1, -1).r == 0);
    CHECK(colorAt(0, -1).r > 200);
}

}  // namespace s3d::test
