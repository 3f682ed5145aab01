#include "support/gl_spy.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

Material shadedBy(const std::string& source, Uniforms uniforms = {}) {
    return {.shader = Shader::create(source, "mine.glsl"), .uniforms = std::move(uniforms)};
}

}  // namespace

TEST_CASE("a custom shader has its own uniforms, and leaves other instances alone") {
    Studio studio;
    Material material = shadedBy(R"(
        uniform vec3 uTint;
        uniform float stops[2];
        uniform bool LIT;
        vec4 surfaceColor(Surface surface) { return vec4(uTint + vec3(0.0, stops[1], LIT ? 1.0 : 0.0), 1.0); })");
    const std::shared_ptr model = Model::create(square({0, 1, 0}));
    const auto add = [&](float x, float y) {
        std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(model));
        sprite->setPosition({x, y, 0});
        return sprite;
    };
    material.uniforms = {{"uTint", glm::vec3(1, 0, 0)}, {"stops[1]", 0.5f}};
    add(-1, 1)->mesh(0).setMaterial(material);
    add(1, 1)->mesh(0).setMaterial(material);
    material.uniforms = {{"LIT", 1}};
    add(-1, -1)->mesh(0).setMaterial(material);
    add(1, -1);

    CHECK(studio.colorAt(1, 1) == nearColor({255, 128, 0}));
    CHECK(studio.colorAt(-1, -1) == blue);
    CHECK(studio.colorAt(1, -1) == green);
    CHECK(studio.stats().drawCalls == 3);
    CHECK(studio.director.renderer().takeWarnings().empty());
}

TEST_CASE("copies that differ in a shader's numbers share a draw call, in both stages") {
    Studio studio;
    const std::shared_ptr model = Model::create(square({1, 1, 1}));
    Material material = shadedBy(R"(
        #define HALF 0.5
        uniform highp float red, /* uniform float no; */ green;  // uniform vec2 nor;
        uniform int blue; uniform bool shows;
        uniform mat4 place;
        uniform vec2 lift;
        uniform vec3 base;
        uniform vec4 unset;
        uniform sampler2D first, others[2];
        const float one = 2.0 * HALF;
        void moveVertex(inout Vertex v) { v.position = (place * vec4(v.position, one)).xyz + vec3(lift, 0.0); }
        vec4 surfaceColor(Surface s) { return shows ? vec4(base + vec3(red, green, blue), 1.0) + unset : vec4(0.2); })");
    material.uniforms = {{"red", 1}, {"shows", 1}, {"place", translation({-1, 0, 0})}, {"lift", glm::vec2(0, 1)}};
    studio.scene->addChild(Sprite3D::create(model))->mesh(0).setMaterial(material);
    material.uniforms = {
        {"green", 0.5f}, {"blue", 1}, {"shows", 1}, {"base", glm::vec3(0, 0.5f, 0)}, {"place", translation({1, 1, 0})}};
    studio.scene->addChild(Sprite3D::create(model))->mesh(0).setMaterial(material);
    material.uniforms = {{"red", 1.0f}, {"place", translation({1, -1, 0})}};
    studio.scene->addChild(Sprite3D::create(model))->mesh(0).setMaterial(material);

    CHECK(studio.colorAt(-1, 1) == red);
    CHECK(studio.colorAt(1, 1) == Pixel(0, 255, 255, 255));
    CHECK(studio.colorAt(1, -1) == nearColor(glm::vec3(51)));
    CHECK(studio.stats().drawCalls == 1);
    CHECK(studio.director.renderer().takeWarnings().empty());
}

TEST_CASE("a uniform that cannot be per-instance data still gets each copy's value") {
    Studio studio;
    const std::shared_ptr model = Model::create(square({1, 1, 1}));
    const std::string declaration =
        GENERATE("#ifndef VERTEX_STAGE\nuniform int n;\n#endif\n", "#define U uniform\nU int n;",
                 "uniform int other[2], n;", "uniform int n; uniform sampler2D maps[11];", "uniform int n;");
    // The last declaration is plain, and only its value is too large for a float.
    const int odd = declaration.ends_with("uniform int n;") ? (1 << 24) + 1 : 1;
    Material material = shadedBy(declaration + "vec4 surfaceColor(Surface s) { return vec4(n % 2, 1 - n % 2, 0, 1); }");
    for (const int n : {odd, 2}) {
        material.uniforms["n"] = n;
        const std::shared_ptr copy = studio.scene->addChild(Sprite3D::create(model));
        copy->setPositionX(n == 2 ? 1 : -1);
        copy->mesh(0).setMaterial(material);
    }

    CHECK(studio.colorAt(-1, 0) == red);
    CHECK(studio.colorAt(1, 0) == green);
    CHECK(studio.stats().drawCalls == 2);
}

TEST_CASE("a custom shader has its own textures, flat and cubic") {
    Studio studio;
    const std::shared_ptr<const Texture> dark = plainTexture({0, 0, 128, 255});
    studio.addSquare()->mesh(0).setMaterial(
        shadedBy(R"(
        uniform sampler2D decal, unset;
        uniform samplerCube around;
        vec4 surfaceColor(Surface s) { return texture(decal, s.uv) * texture(unset, s.uv) + texture(around, s.normal); })",
                 {{"decal", Texture::create(quarters())},
                  {"around", Texture::createCube({dark, dark, dark, dark, dark, dark})}}));

    CHECK(studio.colorAt(0.5f, 0.5f) == Pixel(0, 255, 128, 255));
}

TEST_CASE("a shader that hands the colour on changes no pixel of a skinned, lit, shadowed and fogged model") {
    Studio studio;
    const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(Model::create(creature())));
    sprite->animator().play(0, {.start = 0.3});
    sprite->setScale(3);
    sprite->setPosition({0, -2, 0});
    sprite->setOpacity(0.8f);
    studio.scene->addChild(Light::createDirectional({1, -1, -1}))->setShadows(Shadows{.resolution = 256});
    studio.scene->setFog(Fog{.start = 5, .end = 20});
    const Image plain = studio.picture();
    const auto pictureWith = [&](const std::string& color) {
        sprite->editMaterials([&](Material& material) {
            material.shader = Shader::create("vec4 surfaceColor(Surface s) { return vec4(" + color + ", s.alpha); }");
        });
        return studio.picture();
    };

    CHECK(countDifferentPixels(pictureWith("s.color"), plain, 1) == 0);
    CHECK(countDifferentPixels(pictureWith("toSrgb(toLinear(s.base) * (s.ambient + s.direct))"), plain, 1) == 0);
    CHECK(countDifferentPixels(pictureWith("s.base"), plain, 1) > 100);
}

TEST_CASE("a fault in a shader is an error with the user's line, after which drawing goes on") {
    Studio studio;
    const std::shared_ptr sprite = studio.addSquare();
    const auto errorOf = [&](const std::string& source) {
        sprite->mesh(0).setMaterial(shadedBy(source));
        return errorFrom([&] { (void)studio.picture(); });
    };
    const Error typo =
        errorOf("// A comment.\nvec4 surfaceColor(Surface surface) {\n    return vec4(surfase.color, 1.0);\n}");
    CHECK(typo.location().file == "mine.glsl");
    CHECK(typo.location().line == 3U);
    CHECK(typo.cause() == containing("surfase"));
    CHECK(errorOf("float nothing;").cause() == containing("must define vec4 surfaceColor"));

    sprite->mesh(0).resetMaterial();
    CHECK(studio.colorAt(0, 0) == white);
}

TEST_CASE("a uniform of the wrong type or name gets a warning") {
    Studio studio;
    studio.addSquare()->mesh(0).setMaterial(
        shadedBy("uniform vec4 paint; vec4 surfaceColor(Surface s) { return paint; }",
                 {{"paint", glm::vec3(1)}, {"pain7", 1.0f}}));
    CHECK(studio.colorAt(0, 0) == black);

    const std::string warnings = textOf(studio.director.renderer().takeWarnings());
    CHECK(warnings == containing("mine.glsl: the uniform 'paint' has another type"));
    CHECK(warnings == containing("'pain7'"));
}

TEST_CASE("the programs of a shader go when it does") {
    Studio studio;
    studio.addSquare()->mesh(0).setMaterial(shadedBy("vec4 surfaceColor(Surface s) { return vec4(1.0); }"));
    (void)studio.picture();
    CHECK(studio.director.renderer().resources().programs == 1);

    studio.scene->removeAllChildren();
    (void)studio.picture();
    CHECK(studio.director.renderer().resources().programs == 0);
}

TEST_CASE("a shader with a kind of sampler that no texture fits is refused") {
    Studio studio;
    studio.addSquare()->mesh(0).setMaterial(shadedBy(R"(
        uniform highp sampler3D fog;
        uniform mat2x3 turn;
        vec4 surfaceColor(Surface surface) { return texture(fog, turn * surface.uv); })"));

    CHECK(errorFrom([&] { (void)studio.picture(); }).cause() == "fog must be a sampler2D or a samplerCube");
}

TEST_CASE("after prepare, a frame uploads and compiles nothing") {
    Studio studio;
    const GlSpy spy(studio.director);
    Renderer renderer({.getProcAddress = spy.loader()});
    ModelData data = creature();
    data.materials[0].textures = {{.file = "a", .usage = TextureUsage::Diffuse},
                                  {.file = "b", .usage = TextureUsage::Normal}};
    if (GENERATE(false, true)) data.materials[0].opacity = 0.5f;
    const std::shared_ptr model =
        Model::create(data, {.loadTexture = [](const TextureData&) { return plainTexture({128, 128, 255, 200}); }});
    const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(model));
    const bool prepares = GENERATE(true, false);
    SECTION("a model") {
        if (prepares) renderer.prepare(*model);
    }
    SECTION("a scene") {
        const std::shared_ptr<const Texture> face = plainTexture(blue);
        studio.scene->addChild(Skybox::create(Texture::createCube({face, face, face, face, face, face})));
        studio.addFlat(Sprite::create(plainTexture(red)));
        studio.addSquare({}, {0, 3, 0})
            ->mesh(0)
            .setMaterial(shadedBy("vec4 surfaceColor(Surface s) { return vec4(1.0); }"));
        if (prepares) renderer.prepare(*studio.scene);
    }
    const std::size_t before = GlSpy::slowCalls();

    (void)studio.picture(renderer);
    CHECK((renderer.stats().uploads == 0) == prepares);
    CHECK((renderer.stats().compilations == 0) == prepares);
    studio.scene->addChild(Light::createDirectional({0, -1, -1}))->setShadows(Shadows{.resolution = 64});
    studio.scene->setFog(Fog{});
    studio.scene->camera().setPosition({0, 1, 10});
    (void)studio.picture(renderer);
    sprite->setOpacity(0.5f);
    (void)studio.picture(renderer);
    CHECK((GlSpy::slowCalls() == before) == prepares);
}

TEST_CASE("a custom shader gets the texture units that its material leaves") {
    Studio studio;
    std::string source = "uniform sampler2D maps[14]; vec4 surfaceColor(Surface s) { return vec4(1.0)";
    for (int i = 0; i < 14; ++i) source += " * texture(maps[" + std::to_string(i) + "], s.uv)";
    Material material = shadedBy(source + "; }", {{"maps[13]", plainTexture(green)}});
    const std::shared_ptr sprite = studio.addSquare();
    sprite->mesh(0).setMaterial(material);
    CHECK(studio.colorAt(0, 0) == green);

    material.alphaMode = AlphaMode::Test;
    material.opacityMap = plainTexture(white);
    sprite->mesh(0).setMaterial(material);
    CHECK(errorFrom([&] { (void)studio.picture(); }).cause() == containing("14 textures, and may have 13"));
}

}  // namespace s3d::test
