#include "render/gl/device.h"

#include <glm/gtc/type_ptr.hpp>

namespace s3d::detail {
namespace {

RasterState rasterFor(const MeshDraw& draw) {
    const Material& material = draw.material->values;
    if (draw.state.phase == MeshPhase::Shadow || draw.state.phase == MeshPhase::DitheredShadow)
        return {.writesColor = false, .culling = Culling::Off};
    const bool blends = draw.state.phase == MeshPhase::Blended;
    const bool writesDepth = !blends || material.writesDepth.value_or(draw.material->transmits());
    return {.depth = !material.testsDepth ? DepthMode::Off
                     : writesDepth        ? DepthMode::TestAndWrite
                                          : DepthMode::Test,
            .blends = blends,
            .writesColor = draw.state.phase != MeshPhase::DepthOnly,
            .culling = draw.state.isOutline ? Culling::Front : material.culling,
            .clockwise = draw.state.mirrored};
}

/// Sets the GL state that the library depends on. At the end of the scope, it unbinds the objects that a host's later
/// calls could otherwise modify.
class StateScope {
public:
    explicit StateScope(StateCache& state) : state_(&state) { state.reset(); }
    ~StateScope() { state_->release(); }
    StateScope(const StateScope&) = delete;
    StateScope& operator=(const StateScope&) = delete;

private:
    StateCache* state_;
};

}  // namespace

Viewport Device::currentViewport() const {
    glm::ivec4 box(0);
    gl_.GetIntegerv(GL_VIEWPORT, glm::value_ptr(box));
    return {.origin = {box.x, box.y}, .size = {box.z, box.w}};
}

ResourceStats Device::resources() const {
    std::size_t otherBytes = shadowMaps_.bytes() + effects_.bytes() + instances_.bytes() + quads_.bytes() +
                             quadInstances_.bytes() + retained_.bytes();
    for (const auto& [key, buffers] : targets_) otherBytes += buffers.offscreen.bytes();
    return {.meshes = meshes_.size(),
            .textures = textures_.size(),
            .programs = shaders_.size(),
            .spriteBatches = retained_.size(),
            .meshBytes = meshes_.bytes(),
            .textureBytes = textures_.bytes() + lightTextures_.bytes(),
            .otherBytes = otherBytes};
}

void Device::freeUnused() {
    shaders_.freeUnused();
    textures_.freeUnused();
    lightTextures_.freeUnused();
    meshes_.freeUnused();
    retained_.freeUnused();
    std::erase_if(targets_, [](const auto& entry) { return entry.second.target.expired(); });
}

const Offscreen& Device::offscreenFor(const Texture& target, int samples) {
    freeUnused();
    const std::pair key(&target, samples);
    if (!targets_.contains(key))
        targets_.emplace(key, TargetBuffers{target.weak_from_this(), Offscreen(gl_, target.size(), samples)});
    return targets_.at(key).offscreen;
}

Device::Budget Device::budgetFromNow(std::size_t bytes) const {
    return {heldBytes() + std::clamp<std::size_t>(bytes, 1, std::numeric_limits<std::size_t>::max() / 2),
            shaders_.compilations() + 1};
}

bool Device::prepare(const DrawList& list, std::optional<Budget> budget) {
    const StateScope scope(state_);
    std::size_t uploads = 0;
    std::size_t bytes = 0;
    const auto mustStop = [&] {
        if (!budget) return false;
        // `heldBytes` visits every mesh and texture, so it is called only after an upload.
        const std::size_t now = textures_.uploads() + meshes_.uploads();
        if (uploads != now) bytes = heldBytes();
        uploads = now;
        return bytes >= budget->bytes || shaders_.compilations() >= budget->compilations;
    };
    // A node outside any scene will most likely join the one that is being drawn.
    const LightingKind lighting = list.views.front().lighting.lit ? list.views.front().lighting : lastLighting_;
    if (list.settings.environment != nullptr) lightTextures_.prepare(*list.settings.environment->map);
    if (list.settings.bloom != nullptr || list.settings.effect != nullptr) effects_.useProgram(list.settings);
    if (list.settings.bloom != nullptr) shaders_.use({ShaderKind::Blur});
    for (const std::span draws : {list.solidMeshes.items(), std::span(list.orderedMeshes)}) {
        for (const MeshDraw& draw : draws) {
            if (!prepareMesh(draw, lighting, std::cref(mustStop))) return false;
        }
    }
    for (const Command& command : list.commands) {
        if (command.kind == Command::Kind::Meshes) continue;
        for (const bool fog : {false, true}) {
            if (mustStop()) return false;
            setUpQuads(list, command.quadState, fog);
            if (list.quads.size() < fewestInstancedQuads) continue;
            if (mustStop()) return false;
            setUpQuads(list, command.quadState, fog, true);
        }
    }
    for (const Pass& pass : list.passes) {
        if (!pass.section.sky) continue;
        if (mustStop()) return false;
        setUpSky(*pass.section.sky);
    }
    return true;
}

bool Device::prepareMesh(MeshDraw draw, LightingKind lighting, const std::function<bool()>& mustStop) {
    if (mustStop()) return false;
    meshes_.prepare(draw);
    for (const MeshPhase phase :
         {MeshPhase::Solid, MeshPhase::Blended, MeshPhase::DepthOnly, MeshPhase::DitheredShadow}) {
        draw.state.phase = phase;
        for (const LightingKind kind : {LightingKind(), lighting}) {
            if (mustStop()) return false;
            setUpMesh(draw, materials_.keyFor(draw, kind));
        }
    }
    return true;
}

void Device::draw(const DrawList& list, const FramePlan& plan, glm::ivec2 origin, FrameStats& stats) {
    const std::size_t uploadsBefore = textures_.uploads() + meshes_.uploads();
    const std::size_t compilationsBefore = shaders_.compilations();
    shadowMaps_.freeUnused();
    effects_.freeUnused();
    const SavedBindings screen(gl_);
    const StateScope scope(state_);
    quads_.upload(list, plan);
    quadInstances_.upload(plan);
    stats.uploadedQuads += list.quads.size() + list.triangleCount;
    stats.triangles += 2 * list.quads.size() + list.triangleCount;

    Frame frame{&list, &plan, &screen, origin, &stats};
    auto batch = plan.batches.begin();
    for (std::size_t index = 0; index < list.passes.size(); ++index) {
        beginPass(frame, list.passes[index]);
        for (; batch != plan.batches.end() && batch->pass == index; ++batch) {
            state_.setScissor(batch->clip == 0 ? std::nullopt : std::optional(frame.boxOf(list.clips[batch->clip])));
            std::visit([&](const auto& content) { drawBatch(frame, content); }, batch->content);
        }
    }
    stats.uploads += textures_.uploads() + meshes_.uploads() - uploadsBefore;
    stats.compilations += shaders_.compilations() - compilationsBefore;
}

void Device::beginPass(Frame& frame, const Pass& pass) {
    ++passSerial_;
    const auto* overlay = std::get_if<OverlayTarget>(&pass.target);
    if (frame.overlay != nullptr && (overlay == nullptr || overlay->texture != frame.overlayTexture)) {
        state_.setScissor(std::nullopt);
        copyToTarget(*frame.overlay, *frame.overlayTexture);
        frame.overlay = nullptr;
        frame.overlayTexture = nullptr;
    }
    const FrameSettings& settings = frame.list->settings;
    if (pass.showsEffects) effects_.resolveAndBlur(settings);
    frame.isHdr = std::holds_alternative<EffectTarget>(pass.target) && effects_.isHdr(settings);
    std::visit([&](const auto& target) { bindTarget(frame, target); }, pass.target);
    frame.pass = &pass;
    const glm::ivec4 box = frame.boxOf(pass.area);
    gl_.Viewport(box.x, box.y, box.z, box.w);
    if (pass.clearColor || pass.clearsDepth) clear(pass, box);
    if (pass.showsEffects) effects_.show(settings);

    const ViewData& view = frame.view();
    if (!pass.section.hasDepth || !view.lighting.lit) return;
    lastLighting_ = view.lighting;
    shadowMaps_.bind(view.shadows);
    if (view.lighting.clustered) lightTextures_.uploadLamps(*frame.list, view);
}

void Device::bindTarget(Frame& frame, const ScreenTarget& /*target*/) {
    if (!frame.onScreen) frame.screen->restore();
    frame.onScreen = true;
}

void Device::bindTarget(Frame& frame, const OverlayTarget& target) {
    if (frame.overlay != nullptr) return;
    bindTarget(frame, ScreenTarget{});
    frame.overlay = &offscreenFor(*target.texture, gl_.integer(GL_SAMPLES));
    frame.overlay->bind();
    frame.overlayTexture = target.texture;
    frame.onScreen = false;
}

void Device::bindTarget(Frame& frame, const EffectTarget& /*target*/) {
    bindTarget(frame, ScreenTarget{});
    effects_.drawInto(frame.list->settings);
    frame.onScreen = false;
}

void Device::bindTarget(Frame& frame, const ShadowLayer& target) {
    frame.onScreen = false;
    shadowMaps_.drawInto(target);
}

void Device::clear(const Pass& pass, glm::ivec4 box) {
    const glm::vec4 color = glm::vec4(premultiplied(pass.clearColor.value_or(glm::vec4(0)))) / 255.0f;
    gl_.ClearColor(color.r, color.g, color.b, color.a);
    // Clearing obeys the write masks and the scissor, but not the viewport.
    state_.setRaster({});
    state_.setScissor(std::holds_alternative<ShadowLayer>(pass.target) ? std::nullopt : std::optional(box));
    gl_.Clear((pass.clearColor ? GL_COLOR_BUFFER_BIT : 0U) | (pass.clearsDepth ? GL_DEPTH_BUFFER_BIT : 0U));
}

void Device::setBlendFunc(const Frame& frame, BlendFunc blendFunc) {
    // An overlay's alpha says how much of the screen it hides. Additive blending hides nothing, so it must leave alpha
    // alone.
    const bool isOverlay = frame.overlay != nullptr || std::holds_alternative<EffectTarget>(frame.pass->target);
    state_.setBlendFunc(blendFunc, isOverlay && blendFunc.destination == BlendFactor::One);
}

Program& Device::setUpQuads(const DrawList& list, const QuadState& state, bool fog, bool instanced) {
    const DrawStyle& style = list.styles[state.style];
    const ShaderKey key = ShaderKey::of(state, style, fog, instanced);
    Program& program = shaders_.use(key);
    const auto [wrapU, wrapV] = style.shading != nullptr ? style.shading->wrap : std::array{Wrap::Clamp, Wrap::Clamp};
    const Sampler sampler{wrapU, wrapV, state.filter};
    textures_.bind(TextureUnit::FirstFree, state.texture, {sampler, state.texels == Texels::Straight});
    if (style.shader() == nullptr) return program;
    const bool isStraight = key.has(Feature::StraightAlpha) || key.has(Feature::DistanceField);
    gl_.Uniform1i(program[Slot::Premultiplied], isStraight ? 0 : 1);
    materials_.bindUniforms(*style.shader(), style.shading->uniforms, {}, sampler, program);
    return program;
}

void Device::beginQuads(const Frame& frame, const QuadState& state, bool instanced, const RetainedDraw* retained) {
    const ViewData& view = frame.view();
    const DrawStyle& style = frame.list->styles[state.style];
    const bool testsDepth = frame.pass->section.hasDepth && style.testsDepth;
    state_.setRaster({.depth = testsDepth ? DepthMode::Test : DepthMode::Off, .blends = true, .culling = Culling::Off});
    setBlendFunc(frame, state.blendFunc);
    Program& program = setUpQuads(*frame.list, state, view.fog.has_value(), instanced);
    program.setView(*frame.list, view, passSerial_);
    program.setFog(view, state.receivesFog, state.blendFunc);
    gl_.Uniform4fv(program[Slot::Flash], 1, glm::value_ptr(glm::vec4(style.flash) / 255.0f));
    if (style.depthBias != 0) gl_.Uniform1f(program[Slot::DepthBias], testsDepth ? style.depthBias : 0);
    gl_.Uniform2f(program[Slot::Distance], state.distanceRange, state.texels == Texels::DistanceInAlpha ? 1 : 0);

    const glm::mat4 world = retained == nullptr ? glm::mat4(1) : retained->world.toMatrix();
    gl_.UniformMatrix4fv(program[Slot::World], 1, GL_FALSE, glm::value_ptr(world));
    gl_.Uniform4fv(program[Slot::Tint], 1,
                   glm::value_ptr(retained == nullptr ? glm::vec4(1) : glm::vec4(retained->tint) / 255.0f));
}

void Device::drawBatch(const Frame& frame, const StreamBatch& batch) {
    beginQuads(frame, batch.state, false);
    quads_.draw(batch.first, batch.count);
}

void Device::drawBatch(const Frame& frame, const InstancedQuadBatch& batch) {
    beginQuads(frame, batch.state, true);
    quadInstances_.draw(batch.first, batch.count);
}

void Device::drawBatch(const Frame& frame, const RetainedBatch& batch) {
    beginQuads(frame, batch.state, false, batch.draw);
    frame.stats->uploadedQuads += retained_.draw(*batch.draw->quads);
    frame.stats->triangles += 2 * batch.draw->quads->quads.size();
}

Program& Device::setUpMesh(const MeshDraw& draw, const ShaderKey& key) {
    Program& program = shaders_.use(key);
    materials_.bind(*draw.material, key, program);
    return program;
}

void Device::drawBatch(Frame& frame, const MeshBatch& batch) {
    if (frame.page != batch.page) instances_.upload(*frame.plan, batch.page);
    frame.page = batch.page;
    const ViewData& view = frame.view();
    const MeshDraw& draw = *batch.draw;
    const Material& material = draw.material->values;
    state_.setRaster(rasterFor(draw));
    setBlendFunc(frame, draw.state.blendFunc);
    const ShaderKey key = materials_.keyFor(draw, view.lighting);
    Program& program = setUpMesh(draw, key);
    lightTextures_.bind(program, key, frame.list->settings, view);
    program.setView(*frame.list, view, passSerial_, frame.isHdr);
    program.setFog(view, material.receivesFog, draw.state.blendFunc);
    gl_.Uniform1i(program[Slot::FirstTexel], static_cast<GLint>(batch.firstTexel));
    if (const BoneTable* table = draw.submesh->boneTable)
        gl_.Uniform4iv(program[Slot::BoneTableEntries], static_cast<GLsizei>((draw.submesh->boneCount + 3) / 4),
                       table->data());
    gl_.Uniform1i(program[Slot::CascadeCount],
                  view.shadows && material.receivesShadows ? static_cast<GLint>(view.shadows->cascades) : -1);
    frame.stats->triangles += meshes_.draw(draw, key, batch.instances);
}

Program& Device::setUpSky(const SkyDraw& sky) {
    if (sky.cube != nullptr) textures_.bindCube(TextureUnit::FirstFree, sky.cube, Filter::Mipmap);
    return shaders_.use(ShaderKey::of(sky));
}

void Device::drawBatch(const Frame& frame, const SkyBatch& batch) {
    state_.setRaster({.depth = DepthMode::Test, .blends = true, .culling = Culling::Off});
    setBlendFunc(frame, blend::normal);
    Program& program = setUpSky(*batch.draw);
    lightTextures_.bind(program, ShaderKey::of(*batch.draw), frame.list->settings, frame.view());
    program.setView(*frame.list, frame.view(), passSerial_, frame.isHdr);
    gl_.UniformMatrix3fv(program[Slot::ToDirection], 1, GL_FALSE, glm::value_ptr(batch.draw->toDirection));
    gl_.Uniform4fv(program[Slot::Tint], 1, glm::value_ptr(batch.draw->color));
    state_.bindVertexArray(noVertices_.name());
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace s3d::detail
