#pragma once

#include <span>
#include <variant>
#include <vector>

#include <sprite3d/assets/model.h>
#include <sprite3d/scene/light.h>
#include <sprite3d/scene/scene.h>

#include "animation/rig.h"
#include "assets/draw_material.h"
#include "assets/glyph_source.h"
#include "scene/append_buffer.h"
#include "scene/draw_style.h"

// A frame as plain commands: what a scene hands to a renderer. Its pointers hold until user code runs again.
namespace s3d::detail {

/// A parallelogram. Long runs of them go to GL as they are, and the renderer makes the vertices of the others.
struct Quad {
    glm::vec3 origin;
    glm::vec3 across;
    glm::vec3 up;
    Pixel color;   ///< Premultiplied.
    glm::vec4 uv;  ///< U and V at the origin, and at the opposite corner.
};

[[nodiscard]] inline Pixel premultiplied(const glm::vec4& color) {
    // In this order, a NaN becomes 0.
    const glm::vec4 clamped = (glm::min)((glm::max)(glm::vec4(0), color), glm::vec4(1));
    return {glm::vec4(glm::vec3(clamped), 1) * (clamped.a * 255) + 0.5f};
}

/// The one 2D vertex. A fragment is texture × `color` + (texture's alpha − texture) × `dark`, so that a `dark` other
/// than black gives a two-colour tint. Both are premultiplied.
struct Vertex2D {
    glm::vec3 position;
    glm::vec2 uv;
    Pixel color;
    Pixel dark;
};

/// Triangles in `DrawList::vertices`. Their indices stay where the node has them until they are written for GL.
struct IndexRun {
    const std::uint32_t* indices;  ///< Null if the vertices follow each other, three for each triangle.
    std::uint32_t count;           ///< Of indices.
    std::uint32_t baseVertex;      ///< Added to each index.
};

/// What a texture holds.
enum class Texels : std::uint8_t { Straight, Premultiplied, DistanceInAlpha, DistanceInColor };

/// Neighbouring quads and triangles that agree in this are drawn together.
struct QuadState {
    const Texture* texture = nullptr;  ///< Null is plain white.
    BlendFunc blendFunc{};
    Filter filter = Filter::Linear;
    Texels texels = Texels::Straight;
    bool receivesFog = true;
    float distanceRange = 0;  ///< In texels.
    std::uint32_t style = 0;  ///< In `DrawList::styles`. The writer fills it in.

    friend bool operator==(const QuadState&, const QuadState&) = default;
};

/// Quads that renderers keep. Each compares its own copy's revision with those of the blocks.
struct RetainedQuads : std::enable_shared_from_this<RetainedQuads> {
    static constexpr std::size_t blockSize = 64;

    std::vector<Quad> quads;
    std::vector<std::uint64_t> blockRevisions;
    std::uint64_t revision = 0;
};

struct RetainedDraw {
    const RetainedQuads* quads;
    Affine world;
    Pixel tint;  ///< Premultiplied.
};

enum class MeshPhase : std::uint8_t {
    Solid,      ///< Writes colour and depth. Of a blended material, only where it is opaque.
    DepthOnly,  ///< The same without colour, so that a fading model hides its own inside.
    Blended,    ///< Comes in order of depth, and writes none unless its material asks.
    Shadow,
    DitheredShadow,  ///< Leaves out as many texels of a shadow map as it is see-through.
};

/// How a mesh is drawn. It fills one word without padding, so that the batcher compares it at once.
struct MeshState {
    MeshPhase phase = MeshPhase::Solid;
    AlphaMode alphaMode = AlphaMode::Opaque;  ///< The material's, unless a Spine slot imposes its blend function.
    BlendFunc blendFunc{};                    ///< Normal, unless `alphaMode` is `Blend`.
    bool mirrored = false;                    ///< The front faces wind clockwise on the screen.
    bool isOutline = false;                   ///< The draw is the back of a hull around the mesh, in the tint.
    bool isSkinned = false;
    bool isMorphed = false;
};

struct MeshDraw {
    Affine world;
    glm::vec4 tint;  ///< With the material's colour and opacity, so that those do not split instances.
    const Model* model;
    const Submesh* submesh;
    const DrawMaterial* material;
    MeshState state;
    std::uint32_t palette;       ///< In `DrawList::palettes`; `noIndex` if it is rigid.
    std::uint32_t morphWeights;  ///< In `DrawList::morphWeights`; `noIndex` if no target moves it.
    std::uint32_t clip;          ///< In `DrawList::clips`.
    LightMask lightMask;
    Pixel flash{0};

    [[nodiscard]] const MeshData& mesh() const { return model->data().meshes[submesh->source->mesh]; }
};

/// A run of quads, index runs, retained draws or ordered meshes that is sorted as one.
struct Command {
    enum class Kind : std::uint8_t { Quads, Triangles, Retained, Meshes };

    Kind kind = Kind::Quads;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    float depth = 0;         ///< Grows away from the camera.
    std::uint32_t clip = 0;  ///< Unused by mesh commands.
    QuadState quadState{};   ///< Mesh commands use only its style, by which they are ranked.
};

/// As lighting.frag.glsl takes it.
struct LightRecord {
    static constexpr unsigned inverseSquareBit = 1U << 16U;
    /// Above it stands 1 for the light of the cascades, or 2 and more for the spot lights that have shadows.
    static constexpr unsigned shadowShift = 17;

    /// Its position and 1 / its range; or the way towards it and 0; or, for an ambient one, −1 in the last place.
    glm::vec4 place;
    glm::vec4 radianceAndBits;  ///< Its mask, and the bits above.
    /// Its dot product with (the way towards the light, 1) is 0 at the edge of the cone, and 1 inside.
    /// For an ambient light, the radiance from below.
    glm::vec4 shape;
};

/// So many lights are uniforms, which every fragment walks through. More are sorted into clusters.
inline constexpr std::size_t mostDirectLights = Light::maxUnbounded;

inline constexpr std::size_t mostCascades = 4;
/// Over this share of its reach, a cascade gives way to the next, or to no shadow.
inline constexpr double cascadeOverlap = 0.1;

struct ShadowShape {
    int resolution;
    std::size_t layers;

    friend auto operator<=>(const ShadowShape&, const ShadowShape&) = default;
};

struct ShadowLayer {
    ShadowShape shape;
    std::size_t index;
};

/// The shadows of a view. The cascades are the first layers, and the maps of spot lights follow.
struct ShadowData {
    ShadowShape shape;
    std::size_t cascades;
    int softness;
    float nearest;        ///< The depth at which the first cascade starts,
    glm::vec4 ends{0};    ///< and those at which each ends.
    glm::vec4 texels{0};  ///< Their sizes in the world.
    std::array<glm::mat4, mostCascades> toClip{};
    std::array<glm::mat4, Light::maxSpotShadows> spotToClip{};
    glm::vec4 spotTexels{0};  ///< Their sizes at a distance of 1.
    glm::vec4 spotSoftness{0};
};

/// What of a view's light decides the variants of shaders. It follows the scene and not the camera, so that looking
/// around compiles nothing.
struct LightingKind {
    bool lit = false;  ///< Even if no light reaches into the view.
    bool clustered = false;
    bool spotShadows = false;
    bool environment = false;
};

/// What the passes of one camera, one shadow map or the 2D layers have in common.
struct ViewData {
    glm::mat4 viewProjection;
    Rect pixels{};
    glm::vec3 eye{0};
    glm::vec4 depthAxis{0};
    bool orthographic = true;
    LightingKind lighting{};
    std::size_t firstLight = 0;
    std::size_t lightCount = 0;  ///< Of direct lights,
    std::size_t lampCount = 0;   ///< and of the clustered ones that follow them.
    std::optional<Fog> fog{};
    std::optional<ShadowData> shadows{};
    const Texture* backdrop = nullptr;  ///< What glass sees, at the screen's size, once a pass has drawn it.
};

struct SkyDraw {
    const Texture* cube;    ///< Null for the environment.
    glm::mat3 toDirection;  ///< From (x, y, 1) of clip space to the cube's.
    glm::vec4 color;
};

/// Draws that share a depth test, or the lack of one.
struct Section {
    /// With depth, the solid meshes are drawn in any order, then the sky, and then the commands by rank and from
    /// back to front. Without, there are only commands, which keep their order.
    bool hasDepth = false;
    std::size_t firstSolidMesh = 0;
    std::size_t solidMeshCount = 0;
    std::size_t firstCommand = 0;
    std::size_t commandCount = 0;
    std::optional<SkyDraw> sky{};
    /// The depth of the furthest command with a mesh that transmits light, if there is one.
    std::optional<float> glassDepth{};
    bool isBackdrop = false;  ///< Of its commands, only those behind `glassDepth` are drawn.
};

/// The framebuffer that was bound when the frame began.
struct ScreenTarget {};

/// A framebuffer of the screen's size, whose picture is in the texture once a pass draws elsewhere.
struct OverlayTarget {
    const Texture* texture;
};

/// A framebuffer of the screen's size, from which a later pass makes the bloom and the screen effect.
struct EffectTarget {};

using PassTarget = std::variant<ScreenTarget, OverlayTarget, EffectTarget, ShadowLayer>;

struct Pass {
    PassTarget target;
    Rect area{};                            ///< In pixels of the target: the viewport, and what is cleared.
    std::optional<glm::vec4> clearColor{};  ///< With straight alpha.
    bool clearsDepth = false;
    std::size_t view = 0;  ///< In `DrawList::views`.
    Section section{};
    bool showsEffects = false;  ///< It draws what is in the `EffectTarget`, and has no section.
};

/// What holds for all views of a frame.
struct FrameSettings {
    Screen screen{};
    const EnvironmentLight* environment = nullptr;
    float exposure = 1;
    ToneMapping toneMapping = ToneMapping::Neutral;
    const Bloom* bloom = nullptr;
    const ScreenEffect* effect = nullptr;
};

struct DrawList {
    FrameSettings settings;
    std::vector<ViewData> views;
    std::vector<Pass> passes;
    std::vector<Command> commands;
    std::vector<Rect> clips;                     ///< In pixels of the screen. The first is all that is drawn on.
    std::vector<DrawStyle> styles{DrawStyle()};  ///< The first is the default.
    AppendBuffer<Quad> quads;
    AppendBuffer<Vertex2D> vertices;
    AppendBuffer<IndexRun> indexRuns;
    std::size_t triangleCount = 0;  ///< In all of `indexRuns`.
    std::vector<RetainedDraw> retained;
    AppendBuffer<MeshDraw> solidMeshes;
    std::vector<MeshDraw> orderedMeshes;
    std::vector<std::span<const Affine>> palettes;
    std::vector<std::span<const float>> morphWeights;
    std::vector<LightRecord> lights;
    GlyphHolds glyphPages;  ///< A font may let go of a page while the frame is written.
    std::size_t culled = 0;
    std::size_t posed = 0;

    /// Keeps the memory, so that a steady frame allocates nothing.
    void clear() {
        settings = {};
        views.clear();
        passes.clear();
        commands.clear();
        clips.clear();
        styles.resize(1);
        quads.clear();
        vertices.clear();
        indexRuns.clear();
        retained.clear();
        solidMeshes.clear();
        orderedMeshes.clear();
        palettes.clear();
        morphWeights.clear();
        lights.clear();
        glyphPages.clear();
        triangleCount = culled = posed = 0;
    }
};

}  // namespace s3d::detail
