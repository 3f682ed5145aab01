#include "assets/material_maps.h"
#include "render/batcher.h"
#include "scene/frame_planner.h"
#include "support/fonts.h"
#include "support/studio.h"

// Culling, sorting and merging, with no GL context.
namespace s3d::test {
namespace {

struct CountOfQuads {
    template <typename Content>
    std::uint32_t operator()(const Content& content) const {
        if constexpr (std::is_same_v<Content, detail::StreamBatch>) {
            return content.count / 6;
        } else if constexpr (std::is_same_v<Content, detail::InstancedQuadBatch>) {
            return content.count;
        } else {
            return 0;
        }
    }
};

struct Planner {
    const detail::FramePlan& plan() {
        list = &planner.plan(*scene, {.size = {640, 480}});
        return batcher.plan(*list);
    }

    [[nodiscard]] std::shared_ptr<Sprite3D> add(const std::shared_ptr<const Model>& model, float z = 0) const {
        std::shared_ptr sprite = scene->addChild(Sprite3D::create(model));
        sprite->setPosition({0, 0, z});
        return sprite;
    }

    std::vector<std::uint32_t> batchSizes() {
        std::vector<std::uint32_t> sizes;
        for (const detail::Batch& batch : plan().batches) {
            const auto* meshes = std::get_if<detail::MeshBatch>(&batch.content);
            sizes.push_back(meshes != nullptr ? meshes->instances : std::visit(CountOfQuads(), batch.content));
        }
        return sizes;
    }

    std::shared_ptr<Scene> scene = Scene::create();
    detail::FramePlanner planner;
    detail::Batcher batcher;
    const detail::DrawList* list = nullptr;
};

using Sizes = std::vector<std::uint32_t>;

}  // namespace

TEST_CASE_METHOD(Planner, "copies of a mesh merge whatever lies between them, and whatever their tint") {
    const std::shared_ptr first = Model::create(square());
    const std::shared_ptr second = Model::create(creature());
    for (int i = 0; i < 5; ++i) {
        add(first)->setColor(glm::vec3(0.2f * static_cast<float>(i)));
        add(second)->setLightMask(static_cast<LightMask>(i));
    }

    CHECK(batchSizes() == Sizes{5, 5});
}

TEST_CASE_METHOD(Planner, "copies with another texture, or mirrored ones, are drawn apart") {
    const std::shared_ptr model = Model::create(square());
    const std::shared_ptr texture = plainTexture(red);
    add(model)->setTexture(texture);
    add(model)->setScale({-1, 1, 1});
    add(model)->setTexture(texture);
    add(model)->setScale(2);

    CHECK(batchSizes() == Sizes{2, 1, 1});
}

TEST_CASE_METHOD(Planner, "opaque draw calls are sorted by shader and then by material, and cut-outs come last") {
    const auto newTexture = [] { return Texture::create(Image::filled({1, 1}, Pixel(255))); };
    const Material stone{.texture = newTexture()};
    const Material wood{.texture = newTexture()};
    const Material lamp{.texture = stone.texture, .unlit = true};
    const Material leaves{.texture = wood.texture, .alphaMode = AlphaMode::Test};
    // Each model has one copy more than the last, so a batch's size tells which it is.
    int copies = 0;
    for (const Material* material : {&leaves, &stone, &lamp, &wood, &stone, &lamp}) {
        const std::shared_ptr model = primitives::box(glm::vec3(1), *material);
        ++copies;
        for (int i = 0; i < copies; ++i) (void)add(model);
    }

    CHECK(batchSizes() == Sizes{2, 5, 4, 3, 6, 1});
}

TEST_CASE_METHOD(Planner, "neighbouring sprites with one texture merge, with no 16-bit ceiling") {
    const std::shared_ptr layer = scene->addLayer(Layer::Front);
    const std::shared_ptr many = plainTexture(red);
    for (int i = 0; i < 20'000; ++i) layer->addChild(Sprite::create(many));
    layer->addChild(Sprite::create(plainTexture(blue)));
    layer->addChild(Sprite::create(many));
    layer->addChild(Sprite::create(many))->setPosition(-100, 0);

    CHECK(batchSizes() == Sizes{20'000, 1, 1});
    CHECK(list->culled == 1);
}

TEST_CASE_METHOD(Planner, "an unseen character is not posed, and is right when it is asked") {
    const std::shared_ptr model = Model::create(creature());
    const std::shared_ptr seen = add(model);
    const std::shared_ptr behind = add(model, 100);
    seen->animator().play(0);
    behind->animator().play(0);
    scene->update(0.7);

    CHECK(batchSizes() == Sizes{1});
    CHECK(list->culled == 1);
    CHECK(list->posed == 1);
    CHECK(behind->jointTransform("bone9") == seen->jointTransform("bone9"));
}

TEST_CASE_METHOD(Planner, "a clip that carries a model into view gets it drawn") {
    ModelData data = square();
    data.nodes[0].transform = translation({100, 0, 0});
    data.clips = {slide("square", {100, 0, 0}, {0, 0, 0})};
    add(Model::create(data))->animator().play(0, {.repeat = Repeat::Once});

    CHECK(batchSizes().empty());
    scene->update(1);
    CHECK(batchSizes() == Sizes{1});
}

TEST_CASE_METHOD(Planner, "a crowd that overflows one instance texture goes on in the next") {
    batcher = detail::Batcher({.pageRows = 1});
    const std::shared_ptr model = Model::create(creature({.bones = 100}));
    for (int i = 0; i < 13; ++i) add(model)->animator().play(0);

    CHECK(batchSizes() == Sizes{6, 6, 1});
    CHECK(plan().pages.size() == 3);
}

TEST_CASE_METHOD(Planner, "workers give the same frame as one thread") {
    const std::shared_ptr model = Model::create(creature({.bones = 40}));
    std::vector<std::shared_ptr<Sprite3D>> crowd(600);
    for (std::shared_ptr<Sprite3D>& sprite : crowd) sprite = add(model);
    const auto texelsAt = [&](double start) {
        for (const std::shared_ptr<Sprite3D>& sprite : crowd) sprite->animator().play(0, {.start = start += 0.003});
        return plan().texels;
    };
    const std::vector alone = texelsAt(0);
    const bool otherTimesDiffer = texelsAt(1) != alone;
    scene->setWorkers(std::make_shared<WorkerPool>(3));
    const bool workersAgree = texelsAt(0) == alone;

    CHECK(otherTimesDiffer);
    CHECK(workersAgree);
    CHECK(list->posed == 600);
}

TEST_CASE_METHOD(Planner, "a thousand name tags are one draw call") {
    const std::shared_ptr font = fontWith(blockFont());
    for (int i = 0; i < 1000; ++i) {
        const std::shared_ptr tag = scene->addChild(BillBoard::create());
        tag->setPosition({0, 0, static_cast<float>(-i) / 10});
        tag->setScale(0.004f);
        tag->addChild(Label::create(font, "abc"));
    }

    CHECK(batchSizes() == Sizes{3000});
}

TEST_CASE_METHOD(Planner, "each map and each piece of GL state splits copies, and no plain number does") {
    const std::shared_ptr model = Model::create(square());
    (void)add(model);
    add(model)->mesh(0).setMaterial({.color = {1, 0, 0},
                                     .specular = {0, 1, 0},
                                     .shininess = 5,
                                     .emissive = {0, 0, 1},
                                     .normalScale = {2, 2},
                                     .alphaCutoff = 0.1f,
                                     .uvOffset = {1, 2},
                                     .uvScale = {3, 4}});
    const std::shared_ptr texture = plainTexture(red);
    for (const detail::MaterialMap& map : detail::materialMaps)
        add(model)->editMaterials([&](Material& material) {
            material.*map.member = texture;
            material.physical.emplace();
        });
    const std::vector<Material> others{{.alphaMode = AlphaMode::Test},
                                       {.wrapU = Wrap::Clamp},
                                       {.wrapV = Wrap::Clamp},
                                       {.filter = Filter::Nearest},
                                       {.culling = Culling::Off},
                                       {.wireframe = true},
                                       {.unlit = true},
                                       {.receivesShadows = false},
                                       {.receivesFog = false},
                                       {.shader = Shader::create("")},
                                       {.uniforms = {{"a", 1}}},
                                       {.uniforms = {{"a", 2}}},
                                       {.uniforms = {{"b", 1}}},
                                       {.uniformSamplers = {{"a", {}}}},
                                       {.uvSet = 1},
                                       {.mapSampling = {{TextureUsage::Diffuse, {}}}},
                                       {.physical = PhysicalProperties()},
                                       {.physical = PhysicalProperties{.ior = 2}}};
    for (const Material& material : others) add(model)->mesh(0).setMaterial(material);

    Sizes expected(1 + detail::materialMaps.size() + others.size(), 1);
    expected[0] = 2;
    CHECK(batchSizes() == expected);
}

}  // namespace s3d::test
