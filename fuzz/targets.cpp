#include "fuzz/targets.h"

#include <algorithm>
#include <random>
#include <stdexcept>

#include <sprite3d/sprite3d.h>

#include "assets/instance_uniforms.h"
#include "convert/build_record.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/image/alpha_twin.h"
#include "formats/image/image_format.h"
#include "formats/image/packed_image.h"
#include "formats/image/texture_container.h"
#include "formats/model/validator.h"
#include "fuzz/samples.h"
#include "fuzz/uses.h"
#include "import/collada_file.h"
#include "import/fbx/fbx_import.h"
#include "import/scan_files.h"

namespace s3d::fuzz {
namespace {

using Bytes = std::span<const std::byte>;

void runC3b(Bytes bytes) {
    useModel(readModel(bytes, "input.c3b", {.cocosWarnings = true}), bytes.size());
}

void runC3t(Bytes bytes) {
    useModel(readModel(bytes, "input.c3t", {.cocosWarnings = true}), bytes.size());
}

/// The input is its own material library too. The OBJ and MTL readers each skip the other's statements.
void runObj(Bytes bytes) {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("input.mtl", bytes);
    useModel(readModel(bytes, "input.obj", {.files = files, .cocosWarnings = true}), bytes.size());
}

void runFont(Bytes bytes) {
    const auto loadPage = [](const std::string& file) {
        return Texture::create(Image::filled({4, 4}, Pixel(200, 90, 0, file.size() % 2 == 0 ? 255 : 9)));
    };
    const std::shared_ptr font = Font::create(readFont(bytes, "input.fnt"), {.loadTexture = loadPage});
    const std::shared_ptr label = Label::create(font, "\U0001F600a fox\n\u72D0\u72F8, running");
    label->setWrapWidth(20);
    useNode(label);
}

void runSheet(Bytes bytes) {
    const std::shared_ptr sheet = SpriteSheet::create(readSheet(bytes, "input.plist"), Texture::placeholder({}));
    for (const SpriteFrame& frame : sheet->frames()) useNode(Sprite::create(frame));
}

/// The embedded image is inflated but not decoded, because stb is not this project's code to fuzz.
void runParticles(Bytes bytes) {
    const std::shared_ptr emitter =
        ParticleEmitter::create(ParticleEffect::create(readParticles(bytes, "input.plist"), Texture::placeholder({})));
    emitter->simulate(0.1);
    useNode(emitter);
}

void runTrueType(Bytes bytes) {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("input.ttf", bytes);
    const TrueTypeOptions options{.size = 12, .outline = 1, .distanceField = bytes.size() % 2 == 1};
    useNode(Label::create(Assets({.files = files}).font("input.ttf", options), "ab\n\u72D0"));
}

/// Only texture containers are fuzzed, because other images go to stb. A PKM file serves as its own alpha twin.
void runTexture(Bytes bytes) {
    std::vector<std::byte> file(bytes.begin(), bytes.end());
    if (detail::isPackedImage(file)) file = detail::unpackImageFile(file, "input", {});
    if (detail::readTextureContainer(file, "input", {}).empty())
        throw Error(ErrorCode::Unsupported, {.file = "input"}, "not a texture container");
    useNode(Sprite::create(Texture::decode(file, "input")));
    MemoryFileSource files;
    files.add("input@alpha", file);
    (void)detail::decodeWithAlphaTwin(file, "input", files, {});
}

/// WebP is decoded. Of the formats that go to stb, only the library's own reading of their headers is fuzzed.
void runImage(Bytes bytes) {
    const std::string_view format = detail::imageFormatOf(bytes);
    if (format == "WebP")
        return useNode(Sprite::create(Texture::create(decodeImage(bytes, "input", {.textureSize = 256}))));
    if (!detail::describeUnreadVariant(bytes).empty() || (format.empty() && detail::lacksPixels(bytes, {3, 1})))
        throw Error(ErrorCode::Unsupported, {.file = "input"}, "not for stb");
}

void runShader(Bytes bytes) {
    const detail::InstanceUniforms uniforms(Shader::create(std::string(detail::asText(bytes)), "input.glsl")->source());
    std::vector<glm::vec4> texels;
    uniforms.pack({{"time", 1}, {"tint", glm::vec3(1)}, {"count", 2}, {"turn", glm::mat4(1)}}, texels);
    (void)uniforms.loader();
}

void runHdr(Bytes bytes) {
    (void)decodeHdrImage(bytes, "input.hdr");
}

void playSkeleton(Bytes skeleton, Bytes atlas) {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("input.json", skeleton);
    files->add("input.atlas", atlas);
    const std::shared_ptr model = Assets({.files = files}).spine("input.json");
    const std::shared_ptr sprite = SpineSprite::create(model);
    (void)sprite->boundingBox();
    sprite->setSkins(model->skinNames());
    for (std::size_t clip = 0; clip < std::min<std::size_t>(model->clips().size(), 3); ++clip) {
        sprite->animator().play(clip,
                                {.start = model->clips()[clip].duration / 3, .fade = 0.5 * static_cast<double>(clip)});
        (void)sprite->boxAt({1, 1});
    }
    sprite->setDebug({.bones = true, .attachments = true, .shapes = true});
    useNode(sprite);
}

void runSpine(Bytes bytes) {
    playSkeleton(bytes, std::as_bytes(std::span<const char>(atlasSamples().front())));
}

void runAtlas(Bytes bytes) {
    playSkeleton(std::as_bytes(std::span<const char>(spineSamples().front())), bytes);
}

void runFbx(Bytes bytes) {
    // A take is baked at every frame, so an hour-long take would be slow without being a bug.
    const Limits limits{.clipDuration = 20};
    ModelData model{.file = "input.fbx"};
    detail::importFbx(bytes, {.read = {.limits = limits, .files = std::make_shared<MemoryFileSource>()}}, model);
    detail::validateModel(model, limits);
    useModel(model, bytes.size());
}

void runGltf(Bytes bytes) {
    useModel(readModel(bytes, "input.gltf", {.files = std::make_shared<MemoryFileSource>()}), bytes.size());
}

/// The rewritten file is not given to Assimp, which is not this project's code to fuzz.
void runCollada(Bytes bytes) {
    ModelData model{.file = "input.dae"};
    (void)detail::readColladaFile(bytes, model);
}

/// The input serves as both PLY and STL. Neither is given to Assimp.
void runScan(Bytes bytes) {
    ModelData model{.file = "input"};
    (void)detail::fixPlyHeader(bytes, model);
    detail::warnOfStlColors(bytes, model);
}

/// A record is read only from disk. The paths in it are never opened.
void runRecord(Bytes bytes) {
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("s3d-fuzz-" + std::to_string(std::random_device()()));
    const std::string path = detail::fromNativePath(file);
    detail::writeFileAtomically(path, bytes);
    const std::optional record = detail::readRecord(path);
    std::filesystem::remove(file);
    if (!record) throw Error(ErrorCode::Malformed, {.file = "input.record"}, "not a build record");
    (void)detail::formatRecord(*record, path);
}

}  // namespace

std::span<const Target> targets() {
    static constexpr std::array all{
        Target{"c3b", runC3b, c3bSamples},
        Target{"c3t", runC3t, c3tSamples},
        Target{"obj", runObj, objSamples},
        Target{"font", runFont, fontSamples},
        Target{"sheet", runSheet, sheetSamples},
        Target{"texture", runTexture, textureSamples},
        Target{"spine", runSpine, spineSamples},
        Target{"atlas", runAtlas, atlasSamples},
        Target{"fbx", runFbx, fbxSamples},
        Target{"fbx6", runFbx, fbx6Samples},
        Target{"gltf", runGltf, gltfSamples},
        Target{"hdr", runHdr, hdrSamples},
        Target{"particles", runParticles, particleSamples},
        Target{"image", runImage, imageSamples},
        Target{"shader", runShader, shaderSamples, false},
        Target{"collada", runCollada, colladaSamples},
        Target{"scan", runScan, scanSamples, false},
        Target{"record", runRecord, recordSamples},
#if SPRITE3D_HAS_TRUETYPE
        Target{"truetype", runTrueType, trueTypeSamples},
#endif
    };
    return all;
}

const Target& target(std::string_view name) {
    const auto found = std::ranges::find(targets(), name, &Target::name);
    if (found == targets().end()) throw std::invalid_argument("there is no fuzz target named " + std::string(name));
    return *found;
}

}  // namespace s3d::fuzz
