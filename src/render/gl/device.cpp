#include "render/gl/device.h"

#include <glm/gtc/type_ptr.hpp>

namespace s3d::detail {
namespace {

/// From this alpha on, a blended material is opaque enough to hide what lies behind it.
constexpr float solidAlpha = 0.99f;

ShaderKey shaderFor(const MeshDraw& draw, bool sceneHasLights) {
    const Material& material = *draw.material;
    const bool usesAlpha = material.alphaMode != AlphaMode::Opaque;
    return {.skinned = draw.palette != noIndex,
            .lit = sceneHasLights && !material.unlit && draw.phase != MeshPhase::DepthOnly,
            .usesAlpha = usesAlpha,
            .blendsAlpha = material.alphaMode == AlphaMode::Blend && draw.phase == MeshPhase::Blended,
            .opacityMap = usesAlpha && material.opacityMap};
}

}  // namespace

Viewport Device::currentViewport() const {
    glm::ivec4 box(0);
    gl_.GetIntegerv(GL_VIEWPORT, glm::value_ptr(box));
    return {.origin = {box.x, box.y}, .size = {box.z, box.w}};
}

void Device::freeUnused() {
    textures_.freeUnused();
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

void Device::beginFrame(Viewport viewport, std::optional<glm::vec4> background) {
    viewport_ = viewport;
    depthIsUsed_ = false;
    state_.reset();
    if (!background) return;
    const glm::vec4 color = glm::vec4(premultiplied(*background)) / 255.0f;
    gl_.ClearColor(color.r, color.g, color.b, color.a);
    clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Device::clear(GLbitfield buffers) {
    // Clearing obeys the write masks and the scissor, but not the viewport.
    state_.setRaster({.depth = DepthMode::TestAndWrite,
                      .blends = false,
                      .writesColor = true,
                      .culling = Culling::Back,
                      .clockwise = false});
    state_.setScissor(glm::ivec4(viewport_.origin, viewport_.size));
    gl_.Clear(buffers);
}

void Device::draw(const DrawList& list, const FramePlan& plan, FrameStats& stats) {
    const auto boxOf = [&](std::uint32_t clip) {
        return glm::ivec4(viewport_.origin + glm::ivec2(list.clips[clip].origin), glm::ivec2(list.clips[clip].size));
    };
    gl_.Viewport(boxOf(0).x, boxOf(0).y, boxOf(0).z, boxOf(0).w);
    uploadQuads(plan, quads_);
    stats.uploadedQuads += plan.quadCount;
    stats.triangles += 2 * list.quads.size() + list.corners.size() / 3;
    std::uint32_t pass = noIndex;
    std::uint32_t page = noIndex;
    for (const Batch& batch : plan.batches) {
        if (std::exchange(pass, batch.pass) != batch.pass) beginPass(list.passes[pass]);
        state_.setScissor(batch.clip == 0 ? std::nullopt : std::optional(boxOf(batch.clip)));
        state_.setBlendFunc(batch.quadState.blendFunc);
        if (batch.mesh == nullptr) {
            drawQuads(batch, list, stats);
            continue;
        }
        if (std::exchange(page, batch.page) != batch.page) instances_.upload(plan, page);
        stats.triangles += drawMeshes(batch, list);
    }
    // The next frame may take its viewport from GL.
    gl_.Viewport(viewport_.origin.x, viewport_.origin.y, viewport_.size.x, viewport_.size.y);
    state_.setScissor(std::nullopt);
    // Left bound, these would catch a host's next buffer and override its textures' filters.
    state_.bindVertexArray(0);
    state_.bindSampler(TextureUnit::Surface, 0);
    state_.bindSampler(TextureUnit::OpacityMap, 0);
}

void Device::beginPass(const Pass& pass) {
    ++passSerial_;
    if (pass.hasDepth && std::exchange(depthIsUsed_, true)) clear(GL_DEPTH_BUFFER_BIT);
}

Program& Device::useProgram(ShaderKey key, const DrawList& list, const Pass& pass) {
    Program& program = shaders_.use(key);
    if (std::exchange(program.passSerial, passSerial_) == passSerial_) return program;
    gl_.UniformMatrix4fv(program.viewProjection, 1, GL_FALSE, glm::value_ptr(pass.viewProjection));
    gl_.Uniform4f(program.tint, 1, 1, 1, 1);
    if (key.lit) {
        const auto count = static_cast<GLsizei>(list.lights.size());
        gl_.Uniform4fv(program.lights, 2 * count, reinterpret_cast<const float*>(list.lights.data()));
        gl_.Uniform1i(program.lightCount, count);
    }
    return program;
}

void Device::drawQuads(const Batch& batch, const DrawList& list, FrameStats& stats) {
    const Pass& pass = list.passes[batch.pass];
    state_.setRaster({.depth = pass.hasDepth ? DepthMode::Test : DepthMode::Off,
                      .blends = true,
                      .writesColor = true,
                      .culling = Culling::None,
                      .clockwise = false});
    const QuadState& state = batch.quadState;
    const bool distanceField = state.texels == Texels::DistanceInAlpha || state.texels == Texels::DistanceInColor;
    Program& program = useProgram({.quads = true, .distanceField = distanceField}, list, pass);
    if (distanceField)
        gl_.Uniform2f(program.distance, state.distanceRange, state.texels == Texels::DistanceInAlpha ? 1 : 0);
    textures_.bind(TextureUnit::Surface, state.texture,
                   {state.filter, Wrap::Clamp, Wrap::Clamp, state.texels == Texels::Straight});
    if (batch.retained == nullptr) {
        quads_.draw(batch.first, batch.count);
        return;
    }
    const auto& [quads, world, tint] = *batch.retained;
    gl_.UniformMatrix4fv(program.viewProjection, 1, GL_FALSE, glm::value_ptr(pass.viewProjection * world.toMatrix()));
    gl_.Uniform4fv(program.tint, 1, glm::value_ptr(glm::vec4(tint) / 255.0f));
    program.passSerial = 0;
    stats.uploadedQuads += retained_.draw(*quads);
    stats.triangles += 2 * quads->quads.size();
}

std::size_t Device::drawMeshes(const Batch& batch, const DrawList& list) {
    const MeshDraw& draw = *batch.mesh;
    const Material& material = *draw.material;
    state_.setRaster({.depth = draw.phase == MeshPhase::Blended ? DepthMode::Test : DepthMode::TestAndWrite,
                      .blends = draw.phase == MeshPhase::Blended,
                      .writesColor = draw.phase != MeshPhase::DepthOnly,
                      .culling = material.culling,
                      .clockwise = draw.mirrored});

    const ShaderKey key = shaderFor(draw, !list.lights.empty());
    const Program& program = useProgram(key, list, list.passes[batch.pass]);
    gl_.Uniform1i(program.firstTexel, static_cast<GLint>(batch.first));
    gl_.Uniform4f(program.uvTransform, material.uvScale.x, material.uvScale.y, material.uvOffset.x,
                  material.uvOffset.y);
    gl_.Uniform1f(program.alphaCutoff, material.alphaMode == AlphaMode::Test ? material.alphaCutoff : solidAlpha);

    const Sampling sampling{material.filter, material.wrapU, material.wrapV, key.usesAlpha};
    textures_.bind(TextureUnit::Surface, material.texture.get(), sampling);
    if (key.opacityMap) {
        const glm::vec4 channels =
            material.opacityMap->hasAlpha() ? glm::vec4(0, 0, 0, 1) : glm::vec4(0.25f, 0.5f, 0.25f, 0);
        gl_.Uniform4fv(program.opacityChannels, 1, glm::value_ptr(channels));
        textures_.bind(TextureUnit::OpacityMap, material.opacityMap.get(), sampling);
    }
    return meshes_.draw(*draw.model, draw.mesh, draw.part, batch.count);
}

}  // namespace s3d::detail
