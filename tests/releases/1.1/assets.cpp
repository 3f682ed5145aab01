#include "common.h"

static_assert(SPRITE3D_VERSION_NUMBER >= 10100);
static_assert(SPRITE3D_VERSION_NUMBER ==
              SPRITE3D_VERSION_MAJOR * 10000 + SPRITE3D_VERSION_MINOR * 100 + SPRITE3D_VERSION_PATCH);

namespace release_1_1 {

TEST_CASE("1.1: materials") {
    const Sampler sampler{.wrapU = Wrap::Mirror, .wrapV = Wrap::Clamp, .filter = Filter::NearestMipmap};
    const MapSampling sampling{.uvSet = 1, .uvOffset = {0, 1}, .uvScale = {2, 2}, .uvRotation = 1, .sampler = sampler};
    const std::shared_ptr<const Texture> map = redTexture();
    const Material material{.uniformSamplers = {{"noise", sampler}},
                            .uvRotation = 1,
                            .uvSet = 1,
                            .mapSampling = {{TextureUsage::Light, sampling}},
                            .emissiveStrength = 2,
                            .lightMap = map,
                            .lightMapStrength = 2,
                            .occlusionMap = map,
                            .occlusionStrength = 0.5f,
                            .outline = MeshOutline{.color = {0, 0, 1}, .width = 2},
                            .physical = PhysicalProperties(),
                            .metallicMap = map,
                            .roughnessMap = map,
                            .specularWeightMap = map,
                            .clearcoatMap = map,
                            .clearcoatRoughnessMap = map,
                            .sheenColorMap = map,
                            .sheenRoughnessMap = map,
                            .transmissionMap = map,
                            .thicknessMap = map,
                            .clearcoatNormalMap = map,
                            .clearcoatNormalScale = 2};
    CHECK(Sprite3D(primitives::box(glm::vec3(1), material)).mesh(0).material() == material);
    CHECK((sampler != Sampler() && sampling != MapSampling() && material.outline != MeshOutline()));

    const TextureData texture{.uvOffset = {1, 0}, .uvScale = {2, 2}, .uvRotation = glm::radians(90.0f)};
    CHECK(isNear(texture.uvTransform() * glm::vec3(1, 0, 1), {1, -2}));
    using enum SamplerFilter;
    CHECK(allDiffer({Unspecified, Nearest, Linear, NearestMipmapNearest, LinearMipmapNearest, NearestMipmapLinear,
                     LinearMipmapLinear}));
}

TEST_CASE("1.1: options for reading a model") {
    const std::string scenes = R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]},{"nodes":[1]}],
        "nodes":[{"name":"day"},{"name":"night"}]})";
    const ReadOptions options{.limits = {.expansion = 16, .particles = 10}, .scene = 1};
    CHECK(readModel(bytesOf(scenes), "a.gltf", options).nodes.at(0).name == "night");

    const std::shared_ptr model = Assets().model(written("stall.glb"), LoadOptions{.filter = Filter::Nearest});
    CHECK(model->material(0).filter == Filter::Nearest);
    CHECK(Model::create(model->data(), ModelOptions{.filter = Filter::Linear})->material(0).filter == Filter::Linear);
    CHECK((model->findClip("hop") == model->clip("hop") && !model->findClip("skip")));
}

TEST_CASE("1.1: environments") {
    const std::string file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\x20\x83";
    const HdrImage image = decodeHdrImage(bytesOf(file), "sky.hdr", Limits());
    REQUIRE((image.valid() && image.size == glm::ivec2(1)));
    CHECK(isNear(image.pixels[0], {4, 2, 1}, 0.03f));
    CHECK(Environment::create(HdrImage{.size = image.size, .pixels = image.pixels}, "sky")->name() == "sky");
    CHECK(Environment::create(*redTexture())->cpuBytes() > 0);

    const auto files = std::make_shared<MemoryFileSource>();
    files->add("sky.hdr", file);
    Assets assets({.files = files, .workers = std::make_shared<WorkerPool>(0)});
    std::shared_ptr<const Environment> loaded;
    assets.environmentAsync("sky.hdr", [&loaded](const Loaded<Environment>& result) { loaded = result.asset; });
    while (!assets.progress().done()) assets.poll();
    CHECK(loaded == assets.environment("sky.hdr"));
}

TEST_CASE("1.1: compressed images") {
    const CompressedImage blocks{.format = BlockFormat::PvrtcAlpha,
                                 .blockSize = {4, 4},
                                 .size = {8, 8},
                                 .levels = {std::vector<std::byte>(32)},
                                 .premultiplied = true};
    CHECK((blocks.valid() && blocks.hasAlpha() && toString(BlockFormat::Pvrtc) == "PVRTC"));
}

TEST_CASE("1.1: frames and clips that are looked up by name") {
    Assets assets;
    const std::shared_ptr sheet = assets.sheet(given("leaves.plist"));
    CHECK((sheet->findFrame("leaf1.png") && !sheet->findFrame("twig.png") && sheet->data().fallbackTexture.empty()));
    CHECK((assets.frame("leaf2.png").layout.position.x == 2 && assets.frames("leaf").size() == 2));
    CHECK((assets.findFrame("leaf1.png") && !assets.findFrame("twig.png")));

    const auto files = std::make_shared<MemoryFileSource>();
    files->add("a.json", R"({"skeleton":{"spine":"4.1.00"},"bones":[{"name":"root"}],"animations":{"idle":{}}})");
    files->add("a.atlas", "a.png\nsize: 4, 4\n");
    const std::shared_ptr skeleton = Assets({.files = files}).spine("a.json");
    CHECK((skeleton->findClip("idle") == skeleton->clip(0) && !skeleton->findClip("run")));
}

}  // namespace release_1_1
