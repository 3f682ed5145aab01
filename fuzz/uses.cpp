#include "fuzz/uses.h"

#include <sprite3d/sprite3d.h>

#include "formats/c3/c3_writing.h"
#include "formats/gltf/gltf_writer.h"
#include "formats/model/validator.h"
#include "formats/obj/obj_writer.h"
#include "passes/clip_edit.h"
#include "passes/format_fits.h"
#include "passes/mesh_edit.h"
#include "passes/parts.h"
#include "passes/textures.h"
#include "render/batcher.h"
#include "scene/frame_planner.h"

namespace s3d::fuzz {
namespace {

void play(const ModelData& data, Placement placement) {
    const std::shared_ptr sprite = Sprite3D::create(Model::create(data, {.placement = placement}));
    Animator& animator = sprite->animator();
    for (std::size_t clip = 0; clip < std::min<std::size_t>(data.clips.size(), 3); ++clip) {
        animator.play(clip, {.start = data.clips[clip].duration / 3, .fade = 0.5 * static_cast<double>(clip)});
        (void)sprite->boundingBox();
    }
    if (!data.clips.empty()) animator.addLayer({.mode = LayerMode::Add, .weight = 0.5f}).play(0);
    useNode(sprite);
    for (std::size_t mesh = 0; mesh < sprite->meshCount(); ++mesh) (void)sprite->mesh(mesh).triangles();
    (void)sprite->raycast({{0.25f, 0.5f, 9}, {0, 0, -1}});
}

void convert(const ModelData& data, std::size_t output) {
    using namespace detail;
    Draft draft = makeDraft(data);
    tidyClips(draft);
    validateModel(draft.model, {});
    draft.forEachMesh([](MeshData& mesh, const MaterialData& /*material*/) {
        weldVertices(mesh);
        optimizeOrder(mesh);
    });
    loadTextures(draft, {.files = std::make_shared<MemoryFileSource>()});
    if (output != 0) makeClassic(draft, {});
    if (output == 0) {
        fitToGltf(draft, {});
        (void)writeGlb(draft.model);
    } else if (output == 1) {
        fitToObj(draft, draft.model.clips.empty() ? nullptr : draft.model.clips.data(), 0.5, {});
        (void)(writeObj(draft.model, "output.mtl") + writeMtl(draft.model));
    } else {
        fitToCocos(draft, {.mostVertices = 9, .mostBones = 4}, {});
        const std::string written = output == 2 ? writeC3b(draft.model) : writeC3t(draft.model);
        try {
            (void)readModel(std::as_bytes(std::span(written)), "output");
        } catch (const Error& error) {
            throw std::logic_error(error.what());
        }
    }
}

}  // namespace

void useNode(const std::shared_ptr<Node>& node) {
    const std::shared_ptr scene = Scene::create();
    scene->addChild(node);
    scene->addChild(Light::createDirectional({0, -1, -1}))->setShadows(Shadows{.cascades = 1});
    scene->update(0.1);
    scene->camera().frame(scene->boundingBoxRecursive(), 1);
    (void)detail::Batcher().plan(detail::FramePlanner().plan(*scene, {.size = {64, 64}}));
}

void useModel(const ModelData& data, std::size_t choice) {
    play(data, choice % 3 == 0 ? Placement::Cocos : Placement::Modelled);
    convert(data, choice % 4);
}

}  // namespace s3d::fuzz
