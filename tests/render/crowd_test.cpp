#include "animation/rig.h"
#include "assets/asset_access.h"
#include "support/allocations.h"
#include "support/gl_host.h"
#include "support/puppet.h"
#include "support/studio.h"

namespace s3d::test {

TEST_CASE("1,000 skinned copies at different times take one draw call a part, with the pixels of one at a time") {
    Studio studio;
    ModelData data = creature({.bones = 30, .verticesPerBone = 8});
    data.meshes.push_back(square().meshes[0]);
    data.nodes.push_back({.name = "flag", .parent = 3, .transform = glm::mat3(0.2f), .parts = {{.mesh = 1}}});
    const std::shared_ptr model = Model::create(data);
    std::vector<std::shared_ptr<Sprite3D>> crowd;
    for (int i = 0; i < 1000; ++i) {
        Sprite3D& sprite = *crowd.emplace_back(studio.scene->addChild(Sprite3D::create(model)));
        sprite.setPosition(glm::vec3(i % 40, i / 40, 0) * 2.0f);
        sprite.setColor({1, static_cast<float>(i % 7) / 6, 1});
        sprite.animator().play("sway", {.start = i * 0.002});
    }
    studio.scene->addChild(Light::createDirectional({0.3f, -0.4f, -1}));
    studio.scene->camera().frame(studio.scene->boundingBoxRecursive(), 1.6f);
    studio.scene->update(0.1);
    const CaptureOptions options{.size = {1280, 800}, .samples = 1};

    const Image together = studio.director.renderer().capture(*studio.scene, options);
    Renderer oneAtATime({.getProcAddress = [&](const char* name) { return studio.director.getProcAddress(name); },
                         .instancing = false});
    const Image apart = oneAtATime.capture(*studio.scene, options);

    CHECK(studio.stats().drawCalls == 2);
    CHECK(studio.stats().triangles == std::size_t{1000} * (30 * 8 + 2));
    CHECK(studio.stats().posed == 1000);
    CHECK(oneAtATime.stats().drawCalls == 2000);
    CHECK(countDifferentPixels(together, apart) == 0);

    // So that equal pictures mean something: each copy does show its own time.
    for (const std::shared_ptr<Sprite3D>& sprite : crowd) sprite->animator().seek(0);
    CHECK(countDifferentPixels(together, oneAtATime.capture(*studio.scene, options)) > 50'000);
}

TEST_CASE("off screen a character is not posed, and its events, root motion and joints stay right") {
    Studio studio;
    const std::shared_ptr sprite = studio.scene->addChild(
        Sprite3D::create(Model::create(puppetData({hipsAlongX("walk", 0, 1), hipsAlongX("run", 0, 3)}))));
    int laps = 0;
    sprite->setPosition({100, 0, 0});
    sprite->animator().setListener([&laps](const AnimationEvent& /*event*/) { ++laps; });
    sprite->animator().setRootMotion(RootMotion{});
    sprite->animator().playBlend({{"walk", 1}, {"run", 1}});
    for (int frame = 0; frame < 5; ++frame) {
        studio.scene->update(0.5);
        (void)studio.picture();
        CHECK(studio.stats().posed == 0);
        CHECK(studio.stats().culled == 1);
    }
    CHECK(laps == 2);
    CHECK(sprite->attachNode("hand")->worldPosition() == near({105, 4, 0}));
}

TEST_CASE("skinning on the GPU gives the picture of skinning on the CPU, with 200 bones too") {
    Studio studio;
    const std::shared_ptr skinned = Sprite3D::create(Model::create(creature({.bones = GENERATE(12U, 200U)})));
    skinned->animator().play("sway", {.start = 0.77});
    skinned->setPosition({0, -1.5f, 0});
    skinned->setScale(2.5f);

    ModelData baked = square(skinned->mesh(0).material().color);
    MeshData& mesh = baked.meshes[0] = {.attributes = {Attribute::Position}, .parts = {{}}};
    for (const glm::vec3 corner : skinned->mesh(0).triangles()) {
        mesh.parts[0].indices.push_back(static_cast<std::uint32_t>(mesh.vertexCount()));
        mesh.vertices.insert(mesh.vertices.end(), {corner.x, corner.y, corner.z});
    }
    const Image empty = studio.picture();
    studio.scene->addChild(skinned);
    const Image onGpu = studio.picture();
    skinned->removeFromParent();
    studio.scene->addChild(Sprite3D::create(Model::create(baked)));

    CHECK(countDifferentPixels(onGpu, empty) > 250);
    // The hide's red and blue lie halfway between two bytes, and a driver may round either way.
    CHECK(countDifferentPixels(onGpu, studio.picture(), 1) <= 2);
}

TEST_CASE("parts of a skin share the bones that they have in common, and are drawn as the whole skin is") {
    const ModelData whole = creature();
    // Two copies of the mesh, each with half of the triangles. The second lists the bones backwards.
    ModelData cut = whole;
    std::vector<std::uint32_t>& firstHalf = cut.meshes[0].parts[0].indices;
    MeshData second = cut.meshes[0];
    const std::size_t half = firstHalf.size() / 6 * 3;
    second.parts[0].indices.assign(firstHalf.begin() + static_cast<std::ptrdiff_t>(half), firstHalf.end());
    firstHalf.resize(half);
    NodePartData part = cut.nodes.back().parts[0];
    part.mesh = 1;
    std::ranges::reverse(part.bones);
    const std::size_t indicesAt = second.offsetOf(Attribute::BlendIndex).value_or(0);
    for (std::size_t at = indicesAt; at < second.vertices.size(); at += second.stride()) {
        for (float& index : std::span(second.vertices).subspan(at, 4))
            index = static_cast<float>(part.bones.size() - 1) - index;
    }
    cut.meshes.push_back(second);
    cut.nodes.back().parts.push_back(part);
    CHECK(detail::AssetAccess::rig(*Model::create(cut)).layout().paletteJoints.size() == part.bones.size());

    Studio studio;
    const Image empty = studio.picture();
    const auto pictureOf = [&studio](const ModelData& data) {
        const std::shared_ptr sprite = studio.scene->addChild(Sprite3D::create(Model::create(data)));
        sprite->animator().play("sway", {.start = 0.77});
        sprite->setPosition({0, -1.5f, 0});
        sprite->setScale(2.5f);
        Image picture = studio.picture();
        sprite->removeFromParent();
        return picture;
    };
    const Image expected = pictureOf(whole);
    CHECK(countDifferentPixels(expected, empty) > 250);
    CHECK(countDifferentPixels(pictureOf(cut), expected, 1) <= 2);
}

TEST_CASE("a steady frame of lit characters and moving sprites allocates nothing") {
    Studio studio;
    const GlHost host(studio.director, studio.api);
    const std::shared_ptr model = Model::create(creature());
    for (int i = 0; i < 20; ++i) studio.scene->addChild(Sprite3D::create(model))->animator().play("sway");
    studio.scene->addChild(Light::createDirectional({0, -1, -1}))->setShadows(Shadows{.resolution = 64});
    studio.addFlat(Sprite::create(plainTexture(red)))->runAction(actions::repeatForever(actions::rotateBy(1, 1)));
    Renderer& renderer = studio.director.renderer();
    const auto frames = [&] {
        for (int frame = 0; frame < 10; ++frame) {
            studio.scene->update(0.3);
            renderer.render(*studio.scene);
        }
    };
    frames();

    CHECK(countAllocations(frames) == 0);
    CHECK(renderer.stats().posed == 20);
}

}  // namespace s3d::test
