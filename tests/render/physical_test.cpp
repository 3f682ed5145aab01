#include <numbers>

#include "support/studio.h"

namespace s3d::test {
namespace {

constexpr float piRadians = std::numbers::pi_v<float>;

Material physicalMaterial(glm::vec3 color, PhysicalProperties physical) {
    return {.color = color, .physical = physical};
}

/// A studio without tone mapping, in which a square has a material.
struct PhysicalStudio : Studio {
    PhysicalStudio() { scene->setToneMapping(ToneMapping::Off); }

    Pixel shown(const Material& material, float x = 0, float y = 0) {
        square->mesh(0).setMaterial(material);
        return colorAt(x, y);
    }

    std::shared_ptr<Sprite3D> square = addSquare();
};

/// Appendix B of glTF's specification, for an eye and a normal along +Z, and a light of π lux.
glm::vec3 specifiedLight(glm::vec3 base, float metallic, float roughness, glm::vec3 toLight) {
    const glm::vec3 halfway = glm::normalize(toLight + glm::vec3(0, 0, 1));
    const float a2 = std::pow(roughness, 4.0f);
    const float distribution = a2 / (piRadians * std::pow(halfway.z * halfway.z * (a2 - 1) + 1, 2.0f));
    const float visibility = 0.5f / (toLight.z + std::sqrt(a2 + (1 - a2) * toLight.z * toLight.z));
    const float edge = std::pow(1 - halfway.z, 5.0f);
    const glm::vec3 specular(distribution * visibility);
    const glm::vec3 nonMetal = glm::mix(base / piRadians, specular, 0.04f + 0.96f * edge);
    return glm::mix(nonMetal, specular * (base + (1.0f - base) * edge), metallic) * toLight.z * piRadians;
}

/// Red on the side of +X, and else blue.
std::shared_ptr<const Environment> redAndBlue() {
    HdrImage panorama{.size = {16, 8}};
    for (int i = 0; i < 16 * 8; ++i)
        panorama.pixels.emplace_back(i % 16 >= 4 && i % 16 < 12, 0, i % 16 < 4 || i % 16 >= 12);
    return Environment::create(panorama);
}

}  // namespace

TEST_CASE_METHOD(PhysicalStudio, "under one light, a physical material follows glTF's formula") {
    const auto sun = scene->addChild(Light::createDirectional({0, 0, -1}, glm::vec3(1), 0.5f));
    // sRGB for 0.8, 0.2 and 0.05.
    const glm::vec3 color(0.9063f, 0.4845f, 0.2478f);
    for (const glm::vec3 towards : {glm::vec3(0.3f, 0, 1), glm::vec3(1, 0.5f, 1), glm::vec3(0, 4, 1)}) {
        sun->lookAt(-towards);
        for (const auto& [metallic, roughness] : {std::pair(0.0f, 0.3f), {0.0f, 1.0f}, {1.0f, 0.6f}, {0.5f, 0.5f}}) {
            CAPTURE(towards, metallic, roughness);
            CHECK(shown(physicalMaterial(color, {metallic, roughness})) ==
                  nearLinear(0.5f * specifiedLight({0.8f, 0.2f, 0.05f}, metallic, roughness, glm::normalize(towards))));
        }
    }
}

TEST_CASE_METHOD(Studio, "a white ball of any roughness vanishes in a white environment, or in ambient light") {
    constexpr float light = 0.5f;
    scene->setToneMapping(ToneMapping::Off);
    scene->setBackground(glm::vec4(glm::vec3(0.7354f), 1));
    if (GENERATE(true, false)) {
        scene->setEnvironment(EnvironmentLight{Environment::create(HdrImage{{1, 1}, {glm::vec3(light)}})});
    } else {
        scene->addChild(Light::createAmbient(glm::vec3(1), light));
    }
    const Image empty = picture();
    const auto ball = scene->addChild(Sprite3D::create(primitives::sphere(1.5f)));
    for (const float metallic : {1.0f, 0.0f}) {
        for (const float roughness : {0.0f, 0.3f, 0.7f, 1.0f}) {
            CAPTURE(metallic, roughness);
            ball->mesh(0).setMaterial(physicalMaterial(glm::vec3(1), {metallic, roughness}));
            CHECK(countDifferentPixels(picture(), empty, 2) == 0);
        }
    }
    ball->mesh(0).setMaterial(physicalMaterial(glm::vec3(0.9f), {}));
    CHECK(countDifferentPixels(picture(), empty, 2) > 1000);
}

TEST_CASE_METHOD(Studio, "an environment is mirrored, blurred by roughness, turned, and shown as the sky") {
    scene->setToneMapping(ToneMapping::Off);
    EnvironmentLight light{redAndBlue()};
    scene->setEnvironment(light);
    const auto ball =
        scene->addChild(Sprite3D::create(primitives::sphere(1.5f, physicalMaterial(glm::vec3(1), {1, 0}))));
    CHECK(colorAt(0.6f, 0) == near({255, 0, 0}, 20));
    CHECK(colorAt(-0.6f, 0) == near({0, 0, 255}, 20));
    CHECK(colorAt(1.9f, 1.9f) == nearColor({0, 0, 0}));

    ball->mesh(0).setMaterial({});
    CHECK(colorAt(0.6f, 0).r > colorAt(0.6f, 0).b);
    CHECK(colorAt(0.6f, 0).b > 100);

    // A quarter turn takes +X to −Z, where the camera looks.
    light.rotation = piRadians / 2;
    light.isSky = true;
    light.intensity = 0.5f;
    scene->setEnvironment(light);
    CHECK(colorAt(1.9f, 1.9f) == nearLinear({0.5f, 0, 0}));
}

TEST_CASE_METHOD(Studio, "a cube map lights as a skybox shows it") {
    const auto dark = plainTexture({0, 0, 0, 255});
    const auto cube = Texture::createCube({dark, dark, dark, dark, plainTexture({0, 255, 0, 255}), dark});
    scene->setToneMapping(ToneMapping::Off);
    scene->setEnvironment(EnvironmentLight{.map = Environment::create(*cube), .isSky = true});

    CHECK(colorAt(0, 0) == nearColor({0, 255, 0}));
}

TEST_CASE_METHOD(PhysicalStudio, "exposure and tone mapping reach lit physical materials only") {
    scene->addChild(Light::createAmbient(glm::vec3(1), 0));
    Material glowing{
        .color = glm::vec3(0), .emissive = {1, 0, 0}, .emissiveStrength = 0.25f, .physical = PhysicalProperties()};
    CHECK(shown(glowing) == nearLinear({0.25f, 0, 0}));
    scene->setExposure(2);
    CHECK(shown(glowing) == nearLinear({0.5f, 0, 0}));

    // Khronos' formula takes (2, 0, 0) to a peak of 0.9611, and moves it 13.5% towards white.
    scene->setExposure(8);
    scene->setToneMapping(ToneMapping::Neutral);
    CHECK(shown(glowing) == nearLinear({0.9611f, 0.1296f, 0.1296f}));
    glowing.physical.reset();
    CHECK(shown(glowing) == nearLinear({0.25f, 0, 0}));
}

TEST_CASE_METHOD(PhysicalStudio, "a physical colour multiplies its texture, which is filtered in linear light") {
    Image stripes = Image::filled({2, 1}, {255, 255, 255, 255});
    stripes.at(1, 0) = {0, 0, 0, 255};
    Material material{.texture = Texture::create(stripes),
                      .color = {1, 0.7354f, 0},
                      .uvOffset = {0.5f, 0},
                      .uvScale = {0, 0},
                      .physical = PhysicalProperties()};
    CHECK(shown(material) == nearLinear({0.5f, 0.25f, 0}));

    material.texture = plainTexture({255, 255, 255, 153});
    material.alphaMode = AlphaMode::Test;
    CHECK(shown(material).r > 250);
    material.opacity = 0.6f;
    CHECK(shown(material).r == 0);
}

TEST_CASE_METHOD(PhysicalStudio, "each map of a physical material multiplies its number by its own channel") {
    scene->addChild(Light::createDirectional({-0.5f, 0, -1}, glm::vec3(1), 0.6f));
    scene->addChild(Light::createAmbient(glm::vec3(1), 0.3f));
    addSquare({0, 1, 0}, {0, 0, -1})->editMaterials([](Material& behind) { behind.unlit = true; });
    using Map = std::shared_ptr<const Texture> Material::*;
    const auto [map, number, channel] = GENERATE(table<Map, float PhysicalProperties::*, int>(
        {{&Material::metallicMap, &PhysicalProperties::metallic, 2},
         {&Material::roughnessMap, &PhysicalProperties::roughness, 1},
         {&Material::specularWeightMap, &PhysicalProperties::specularWeight, 3},
         {&Material::clearcoatMap, &PhysicalProperties::clearcoat, 0},
         {&Material::clearcoatRoughnessMap, &PhysicalProperties::clearcoatRoughness, 1},
         {&Material::sheenRoughnessMap, &PhysicalProperties::sheenRoughness, 3},
         {&Material::transmissionMap, &PhysicalProperties::transmission, 0},
         {&Material::thicknessMap, &PhysicalProperties::thickness, 1}}));
    CAPTURE(channel);
    const auto with = [member = number](float value) {
        PhysicalProperties physical{.metallic = 0,
                                    .roughness = 0.5f,
                                    .clearcoat = 1,
                                    .clearcoatRoughness = 0.5f,
                                    .sheenColor = {0, 0, 1},
                                    .sheenRoughness = 0.5f,
                                    .transmission = 0.5f,
                                    .attenuationDistance = 1,
                                    .attenuationColor = glm::vec3(0.5f)};
        physical.*member = value;
        return physicalMaterial({0.1f, 0.9f, 0.1f}, physical);
    };
    Pixel texel(255);
    texel[channel] = 102;
    Material mapped = with(1);
    mapped.*map = plainTexture(texel);

    const glm::vec3 expected = shown(with(0.4f));
    CHECK(shown(mapped) == nearColor(expected));
    CHECK_FALSE(shown(with(1)) == nearColor(expected));
}

TEST_CASE_METHOD(PhysicalStudio, "ior, specular colour and specular-glossiness set what a non-metal mirrors") {
    scene->addChild(Light::createAmbient());
    const glm::vec3 none(0);
    const auto nearMirrored = [](glm::vec3 light) { return near(nearLinear(light).value, 6); };

    CHECK(shown(physicalMaterial(none, {0, 0})) == nearMirrored(glm::vec3(0.04f)));
    CHECK(shown(physicalMaterial(none, {.metallic = 0, .roughness = 0, .ior = 3})) == nearMirrored(glm::vec3(0.25f)));
    Material tinted = physicalMaterial(none, {.metallic = 0, .roughness = 0, .ior = 3, .specularColor = {1, 1, 0}});
    tinted.specularMap = plainTexture({255, 0, 255, 255});
    CHECK(shown(tinted) == nearMirrored({0.25f, 0, 0}));
    CHECK(shown(physicalMaterial(none, {.roughness = 0, .specularColor = {0, 1, 0}, .specularGlossiness = true})) ==
          nearMirrored({0, 1, 0}));
}

TEST_CASE_METHOD(PhysicalStudio, "a clear coat has a highlight and a normal of its own, and sheen shows at a slant") {
    const auto sun = scene->addChild(Light::createDirectional({0, 0, -1}));
    Material material = physicalMaterial(glm::vec3(0), {.metallic = 1, .clearcoatRoughness = 0.3f});
    CHECK(shown(material).r < 5);
    material.physical = {.clearcoat = 1, .clearcoatRoughness = 0.3f};
    CHECK(shown(material).r == 255);
    material.clearcoatNormalMap = plainTexture({200, 128, 230, 255});
    CHECK(shown(material).r < 40);

    sun->lookAt({-3, 0, -1});
    Material cloth = physicalMaterial(glm::vec3(0), {.sheenColor = {1, 1, 0}, .sheenRoughness = 1});
    cloth.sheenColorMap = plainTexture({0, 255, 255, 255});
    const Pixel pixel = shown(cloth);
    CHECK(pixel.g > 60);
    CHECK(pixel.r + pixel.b < 10);
}

TEST_CASE_METHOD(PhysicalStudio, "glass shows what is behind it, tinted and bent, and blends over what is not known") {
    scene->addChild(Light::createAmbient(glm::vec3(1), 0));
    addSquare({1, 1, 0}, {-1, 0, -1})->editMaterials([](Material& behind) { behind.unlit = true; });
    Material glass = physicalMaterial({1, 0, 1}, {.metallic = 0, .roughness = 0, .transmission = 1});
    CHECK(shown(glass, -0.2f, 0.5f) == near(nearLinear({0.96f, 0, 0}).value, 4));
    CHECK(shown(glass, 0.2f, 0.5f) == nearColor({0, 0, 0}));

    square->setRotation3D({0, 0.8f, 0});
    CHECK(shown(glass, 0.2f, 0.5f).r == 0);
    glass.physical = {.metallic = 0, .roughness = 0, .transmission = 1, .thickness = 2};
    CHECK(shown(glass, 0.2f, 0.5f).r > 200);

    scene->setBackground(glm::vec4(0));
    CHECK(shown(physicalMaterial(glm::vec3(1), {.metallic = 0, .roughness = 0, .transmission = 1}), 0.4f, 0).a < 40);
}

TEST_CASE_METHOD(PhysicalStudio, "an occlusion map darkens the ambient light, and not the direct") {
    const auto ambient = scene->addChild(Light::createAmbient());
    Material material{.occlusionMap = plainTexture({0, 255, 255, 255}), .occlusionStrength = 0.75f};
    if (GENERATE(true, false)) material.physical = {.metallic = 0, .specularWeight = 0};
    CHECK(shown(material) == nearLinear(0.25f));

    ambient->setIntensity(0);
    scene->addChild(Light::createDirectional({0, 0, -1}));
    CHECK(shown(material) == nearLinear(1));
}

TEST_CASE_METHOD(PhysicalStudio, "an unlit physical material shows its colour under any light") {
    scene->addChild(Light::createAmbient(glm::vec3(1), 0.1f));
    Material material = physicalMaterial({1, 0.5f, 0}, {});
    CHECK(shown(material).r < 128);
    material.unlit = true;
    CHECK(shown(material) == nearColor({255, 128, 0}));
}

TEST_CASE_METHOD(Studio, "the alpha of a physical mesh's vertices counts as its alpha mode says") {
    scene->setBackground({0, 0, 1, 1});
    ModelData data = square();
    data.meshes[0].attributes = {Attribute::Position, Attribute::Color};
    // Red, and from transparent on the left to opaque on the right.
    data.meshes[0].vertices = {-1, -1, 0, 1, 0, 0, 0, 1, -1, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, -1, 1, 0, 1, 0, 0, 0};
    const auto sprite = scene->addChild(Sprite3D::create(Model::create(data)));
    const auto leftSideIn = [&](AlphaMode mode) {
        sprite->mesh(0).setMaterial({.alphaMode = mode, .unlit = true, .physical = PhysicalProperties()});
        return colorAt(-0.5f, 0);
    };

    CHECK(leftSideIn(AlphaMode::Opaque) == red);
    CHECK(leftSideIn(AlphaMode::Test) == blue);
    CHECK(leftSideIn(AlphaMode::Blend) == near({64, 0, 191}, 8));
}

TEST_CASE_METHOD(Studio, "a physical normal map goes by the mesh's tangents where it has them") {
    scene->addChild(Light::createDirectional({0, -1, -0.01f}));
    const auto brightnessWith = [this](std::optional<glm::vec3> tangent) {
        ModelData data = square();
        MeshData& mesh = data.meshes[0];
        for (std::size_t vertex = mesh.vertexCount(); tangent && vertex > 0; --vertex) {
            mesh.vertices.insert(mesh.vertices.begin() + static_cast<std::ptrdiff_t>(vertex * mesh.stride()),
                                 {tangent->x, tangent->y, 0, -tangent->y, tangent->x, 0});
        }
        if (tangent) mesh.attributes.insert(mesh.attributes.end(), {Attribute::Tangent, Attribute::Binormal});
        const auto sprite = scene->addChild(Sprite3D::create(Model::create(data)));
        sprite->mesh(0).setMaterial({.normalMap = plainTexture({218, 128, 218, 255}), .physical = {{.metallic = 0}}});
        const int brightness = colorAt(0, 0).r;
        sprite->removeFromParent();
        return brightness;
    };

    CHECK(brightnessWith(std::nullopt) < 30);
    CHECK(brightnessWith(glm::vec3(0, 1, 0)) > 190);
}

TEST_CASE_METHOD(Studio, "a variant is chosen by name, and what is not drawn is named") {
    ModelData data = square({1, 0, 0});
    data.materials.push_back({.id = "pearl", .diffuse = {0, 0, 1}, .physical = {{.iridescence = 1}}});
    data.materialVariants = {"night"};
    data.nodes[0].parts[0].variantMaterials = {{0, 1}};
    const auto sprite = scene->addChild(Sprite3D::create(Model::create(data)));

    sprite->setVariant("night");
    CHECK(colorAt(0, 0) == nearColor({0, 0, 255}));
    sprite->setVariant("");
    CHECK(colorAt(0, 0) == nearColor({255, 0, 0}));
    CHECK(errorFrom([&] { sprite->setVariant("day"); }).cause() == containing("it has 'night'"));
    CHECK(textOf(sprite->model()->warnings()) == containing("'pearl' is drawn without its iridescence"));
}

TEST_CASE_METHOD(Studio, "physical characters are skinned, shadowed and faded, and share a draw call") {
    ModelData data = withMorphs(creature(), 1);
    const auto classic = scene->addChild(Sprite3D::create(Model::create(data)));
    data.materials[0].physical = {.metallic = 0, .specularWeight = 0};
    const auto model = Model::create(data);
    scene->setToneMapping(ToneMapping::Off);
    scene->addChild(Light::createDirectional({1, -1, -1}))->setShadows(Shadows{.cascades = 1, .resolution = 256});
    const auto pose = [](Sprite3D& sprite) {
        sprite.animator().play(0);
        sprite.animator().seek(0.7);
        sprite.setOpacity(0.5f);
    };
    pose(*classic);
    const Image expected = picture();
    classic->removeFromParent();
    const auto first = scene->addChild(Sprite3D::create(model));
    pose(*first);
    CHECK(countDifferentPixels(picture(), expected, 3) == 0);

    first->setOpacity(1);
    scene->addChild(Sprite3D::create(model))->editMaterials([](Material& own) { own.physical->roughness = 0.2f; });
    (void)picture();
    CHECK(stats().drawCalls == 2);
}

}  // namespace s3d::test
