#pragma once

#include <sprite3d/render/renderer.h>

#include "render/gl/effect_chain.h"
#include "render/gl/frame_streams.h"
#include "render/gl/light_textures.h"
#include "render/gl/material_binder.h"
#include "render/gl/mesh_cache.h"
#include "render/gl/offscreen.h"
#include "render/gl/retained_cache.h"
#include "render/gl/saved_state.h"
#include "render/gl/shader_cache.h"
#include "render/gl/shadow_maps.h"

namespace s3d::detail {

/// Carries out frame plans on one GL context, and owns all GL objects that the library has made in that context.
class Device {
public:
    explicit Device(const RendererOptions& options)
        : gl_(options.getProcAddress), textures_(gl_, state_, warnings_, options.anisotropy) {}

    [[nodiscard]] const Gl& gl() const { return gl_; }
    [[nodiscard]] Viewport currentViewport() const;
    [[nodiscard]] ResourceStats resources() const;
    [[nodiscard]] WarningLog& warnings() { return warnings_; }

    void abandon() { gl_.abandon(); }
    void freeUnused();
    /// Moves the instance stream on to the textures that were written longest ago, which the GPU has finished with.
    void nextFrame() { instances_.nextFrame(); }
    /// Draws a frame. `origin` is where the list's screen lies in the bound framebuffer. The triangles, uploads and
    /// compilations are added to `stats`.
    void draw(const DrawList& list, const FramePlan& plan, glm::ivec2 origin, FrameStats& stats);

    /// A limit on the work that one frame may do ahead of time. Work stops when the device's total of held bytes or of
    /// compilations reaches its value here.
    struct Budget {
        std::size_t bytes;
        std::size_t compilations;
    };
    /// A budget that allows `bytes` more uploads and one more compilation.
    [[nodiscard]] Budget budgetFromNow(std::size_t bytes) const;
    /// Uploads and compiles all that the list's draws can need: lit and unlit, fading or not, and with shadows and fog.
    /// Returns false if it stopped early because the budget was used up.
    bool prepare(const DrawList& list, std::optional<Budget> budget = {});

    /// The framebuffer for drawing into a target texture, which is kept for as long as the texture lives.
    [[nodiscard]] const Offscreen& offscreenFor(const Texture& target, int samples);
    void copyToTarget(const Offscreen& offscreen, const Texture& target) {
        offscreen.copyTo(textures_.nameForWriting(target));
    }

private:
    struct TargetBuffers {
        std::weak_ptr<const Texture> target;
        Offscreen offscreen;
    };

    /// The state of one call of `draw`.
    struct Frame {
        const DrawList* list;
        const FramePlan* plan;
        const SavedBindings* screen;
        glm::ivec2 screenOrigin;
        FrameStats* stats;
        const Pass* pass = nullptr;
        bool onScreen = true;
        bool isHdr = false;                       // True if the bound framebuffer can hold values brighter than white.
        const Texture* overlayTexture = nullptr;  // Null unless the overlay is bound.
        const Offscreen* overlay = nullptr;
        std::uint32_t page = noIndex;

        [[nodiscard]] const ViewData& view() const { return list->views[pass->view]; }
        [[nodiscard]] glm::ivec4 boxOf(const Rect& pixels) const {
            return {(onScreen ? screenOrigin : glm::ivec2(0)) + glm::ivec2(pixels.origin), glm::ivec2(pixels.size)};
        }
    };

    [[nodiscard]] std::size_t heldBytes() const { return meshes_.bytes() + textures_.bytes(); }
    /// Prepares one draw for `prepare`. Returns false as soon as `mustStop` returns true.
    bool prepareMesh(MeshDraw draw, LightingKind lighting, const std::function<bool()>& mustStop);
    void beginPass(Frame& frame, const Pass& pass);
    void bindTarget(Frame& frame, const ScreenTarget& target);
    void bindTarget(Frame& frame, const OverlayTarget& target);
    void bindTarget(Frame& frame, const EffectTarget& target);
    void bindTarget(Frame& frame, const ShadowLayer& target);
    void clear(const Pass& pass, glm::ivec4 box);
    void setBlendFunc(const Frame& frame, BlendFunc blendFunc);
    void drawBatch(Frame& frame, const MeshBatch& batch);
    void drawBatch(const Frame& frame, const StreamBatch& batch);
    void drawBatch(const Frame& frame, const InstancedQuadBatch& batch);
    void drawBatch(const Frame& frame, const RetainedBatch& batch);
    void drawBatch(const Frame& frame, const SkyBatch& batch);
    /// Sets all state for a batch of quads. `retained` is null for quads that are already in world space.
    void beginQuads(const Frame& frame, const QuadState& state, bool instanced, const RetainedDraw* retained = nullptr);
    // Each of these three makes the draw's program current, and binds its textures.
    Program& setUpQuads(const DrawList& list, const QuadState& state, bool fog, bool instanced = false);
    Program& setUpMesh(const MeshDraw& draw, const ShaderKey& key);
    Program& setUpSky(const SkyDraw& sky);

    Gl gl_;
    StateCache state_{gl_};
    WarningLog warnings_;
    ShaderCache shaders_{gl_, state_};
    TextureCache textures_;
    MaterialBinder materials_{gl_, textures_, warnings_};
    LightTextures lightTextures_{gl_, state_, textures_};
    EffectChain effects_{gl_, state_, shaders_, materials_, warnings_};
    MeshCache meshes_{gl_, state_};
    VertexStream quads_{gl_, state_};
    QuadInstances quadInstances_{gl_, state_};
    RetainedCache retained_{gl_, state_};
    std::map<std::pair<const Texture*, int>, TargetBuffers> targets_;  // Keyed by the target and the number of samples.
    InstanceStream instances_{gl_, state_};
    ShadowMaps shadowMaps_{gl_, state_};
    GlVertexArray noVertices_{gl_};
    std::uint64_t passSerial_ = 0;
    // The lighting of the last lit view, which `prepare` assumes for nodes outside a lit scene.
    LightingKind lastLighting_{.lit = true};
};

}  // namespace s3d::detail
