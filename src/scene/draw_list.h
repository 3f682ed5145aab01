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

// A frame as plain commands, which a scene hands to a renderer. The pointers in a `DrawList` are valid until user code
// runs again.
namespace s3d::detail {

/// A textured parallelogram. Long runs of quads go to GL unchanged, as instances; shorter runs are expanded to
/// vertices.
struct Quad {
    glm::vec3 origin;
    glm::vec3 across;
    glm::vec3 up;
    Pixel color;   ///< Premultiplied.
    glm::vec4 uv;  ///< U and V at the origin, and at the opposite corner.
};

[[nodiscard]] inline Pixel premultiplied(const glm::vec4& color) {
    // With the arguments in this order, a NaN becomes 0.
    const glm::vec4 clamped = (glm::min)((glm::max)(glm::vec4(0), color), glm::vec4(1));
    return {glm::vec4(glm::vec3(clamped), 1) * (clamped.a * 255) + 0.5f};
}

/// The vertex format of all 2D drawing. A fragment is texture × `color` + (texture's alpha − texture) × `dark`, so a
/// `dark` other than black gives a two-colour tint. Both colours are premultiplied.
struct Vertex2D {
    glm::vec3 position;
    glm::vec2 uv;
    Pixel color;
    Pixel dark;
};

/// A run of triangles over `DrawList::vertices`. The indices stay in the node's own memory until they are uploaded.
struct IndexRun {
    const std::uint32_t* indices;  ///< Null if the vertices are consecutive, three for each triangle.
    std::uint32_t count;           ///< The number of indices.
    std::uint32_t baseVertex;      ///< Added to each index.
};

/// How the texels of a quad's texture are to be read.
enum class Texels : std::uint8_t { Straight, Premultiplied, DistanceInAlpha, DistanceInColor };

/// The draw state of quads and 2D triangles. Consecutive ones with equal states share a draw call.
struct QuadState {
    const Texture* texture = nullptr;  ///< Null stands for plain white.
    BlendFunc blendFunc{};
    Filter filter = Filter::Linear;
    Texels texels = Texels::Straight;
    bool receivesFog = true;
    float distanceRange = 0;  ///< The range of a distance field, in texels.
    std::uint32_t style = 0;  ///< An index into `DrawList::styles`, which the `FrameWriter` fills in.

    friend bool operator==(const QuadState&, const QuadState&) = default;
};

/// Quads that renderers keep on the GPU from frame to frame. A renderer uploads the blocks whose revision is newer than
/// that of its copy.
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
    Solid,      ///< Writes colour and depth. For a blended material, only the opaque fragments are drawn.
    DepthOnly,  ///< Like `Solid` without colour, so that a fading model hides its own inside.
    Blended,    ///< Drawn from back to front. Writes no depth unless the material asks for that.
    Shadow,
    /// A translucent caster, which leaves out texels of the shadow map in proportion to its transparency.
    DitheredShadow,
};

/// How a mesh is drawn. The members fill one 64-bit word without padding, so that the batcher can compare them in one
/// step.
struct MeshState {
    MeshPhase phase = MeshPhase::Solid;
    AlphaMode alphaMode = AlphaMode::Opaque;  ///< The material's mode, unless a Spine slot imposes its blend function.
    BlendFunc blendFunc{};                    ///< Normal, unless `alphaMode` is `Blend`.
    bool mirrored = false;                    ///< True if the front faces wind clockwise on the screen.
    bool isOutline = false;  ///< True for an outline: the back faces of an inflated hull, drawn in the tint.
    bool isSkinned = false;
    bool isMorphed = false;
};

struct MeshDraw {
    Affine world;
    glm::vec4 tint;  ///< Includes the material's colour and opacity, so that those do not split a batch of instances.
    const Model* model;
    const Submesh* submesh;
    const DrawMaterial* material;
    MeshState state;
    std::uint32_t palette;       ///< An index into `DrawList::palettes`; `noIndex` for a rigid submesh.
    std::uint32_t morphWeights;  ///< An index into `DrawList::morphWeights`; `noIndex` without morph targets.
    std::uint32_t clip;          ///< An index into `DrawList::clips`.
    LightMask lightMask;
    Pixel flash{0};

    [[nodiscard]] const MeshData& mesh() const { return model->data().meshes[submesh->source->mesh]; }
};

/// A range of quads, index runs, retained draws or ordered meshes that is depth-sorted as one unit.
struct Command {
    enum class Kind : std::uint8_t { Quads, Triangles, Retained, Meshes };

    Kind kind = Kind::Quads;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    float depth = 0;         ///< The sort depth, which grows away from the camera.
    std::uint32_t clip = 0;  ///< An index into `DrawList::clips`. Unused by mesh commands.
    QuadState quadState{};   ///< Mesh commands use only the `style`, which gives their rank.
};

/// A light in the layout that lighting.frag.glsl reads.
struct LightRecord {
    static constexpr unsigned inverseSquareBit = 1U << 16U;
    /// The bits from this one up hold the light's shadow: 0 for none, 1 for the cascades, or 2 + the index of a spot
    /// light's map.
    static constexpr unsigned shadowShift = 17;

    /// For a point or spot light, its position and 1 / its range. For a directional light, the direction towards it and
    /// 0. For an ambient light, w is −1.
    glm::vec4 place;
    glm::vec4 radianceAndBits;  ///< The radiance, and in w the light's mask with the two bit fields above.
    /// For a spot light, a vector whose dot product with (direction to the light, 1) is 0 at the outer cone and 1 at
    /// the inner cone. For an ambient light, the radiance from below.
    glm::vec4 shape;
};

/// Up to this many lights are passed as uniforms, which every fragment loops over. With more, point and spot lights go
/// into `LightClusters`, where they are called lamps.
inline constexpr std::size_t mostDirectLights = Light::maxUnbounded;

inline constexpr std::size_t mostCascades = 4;
/// The fraction of its depth over which a cascade fades into the following cascade, or into no shadow.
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

/// The shadow maps of a view. The cascades are the first layers of the texture, and the maps of spot lights follow.
struct ShadowData {
    ShadowShape shape;
    std::size_t cascades;
    int softness;
    float nearest;        ///< The view depth at which the first cascade starts.
    glm::vec4 ends{0};    ///< The view depth at which each cascade ends.
    glm::vec4 texels{0};  ///< The size of a texel of each cascade, in world units.
    std::array<glm::mat4, mostCascades> toClip{};
    std::array<glm::mat4, Light::maxSpotShadows> spotToClip{};
    glm::vec4 spotTexels{0};  ///< The size of a texel of each spot light's map, at a distance of 1 from the light.
    glm::vec4 spotSoftness{0};
};

/// The properties of a view's lighting that select shader variants. They depend on the scene and not on where the
/// camera looks, so that turning the camera compiles nothing.
struct LightingKind {
    bool lit = false;  ///< True if the scene has a light or an environment, even if no light reaches the view.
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
    std::size_t lightCount = 0;  ///< The number of lights that are passed as uniforms, from `firstLight` on.
    /// The number of clustered lights, which follow the uniform ones in `DrawList::lights`.
    std::size_t lampCount = 0;
    std::optional<Fog> fog{};
    std::optional<ShadowData> shadows{};
    /// The screen-sized picture that transmissive materials refract; null if no pass draws one.
    const Texture* backdrop = nullptr;
};

struct SkyDraw {
    const Texture* cube;    ///< Null to draw the scene's environment.
    glm::mat3 toDirection;  ///< Maps (x, y, 1) in clip space to a direction in the cube map.
    glm::vec4 color;
};

/// A range of draws that either share one depth buffer or use no depth test.
struct Section {
    /// With depth, the solid meshes are drawn in any order, then the sky, and then the commands by rank and from back
    /// to front. Without depth there are only commands, which keep their order.
    bool hasDepth = false;
    std::size_t firstSolidMesh = 0;
    std::size_t solidMeshCount = 0;
    std::size_t firstCommand = 0;
    std::size_t commandCount = 0;
    std::optional<SkyDraw> sky{};
    /// The depth of the furthest command with a mesh that transmits light, if there is one.
    std::optional<float> glassDepth{};
    bool isBackdrop = false;  ///< True if only the commands behind `glassDepth` are to be drawn.
};

/// The framebuffer that was bound when the frame began.
struct ScreenTarget {};

/// A screen-sized framebuffer, whose picture is copied to `texture` when a later pass draws elsewhere.
struct OverlayTarget {
    const Texture* texture;
};

/// A framebuffer of the screen's size, from which a later pass makes the bloom and the screen effect.
struct EffectTarget {};

using PassTarget = std::variant<ScreenTarget, OverlayTarget, EffectTarget, ShadowLayer>;

struct Pass {
    PassTarget target;
    Rect area{};                            ///< The viewport and the area to clear, in pixels of the target.
    std::optional<glm::vec4> clearColor{};  ///< Has straight alpha.
    bool clearsDepth = false;
    std::size_t view = 0;  ///< An index into `DrawList::views`.
    Section section{};
    /// True if the pass draws the picture of the `EffectTarget`. Such a pass has no section.
    bool showsEffects = false;
};

/// The settings that apply to all views of a frame.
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
    std::vector<Rect> clips;  ///< Scissor rectangles in pixels of the screen. The first is the whole drawn area.
    std::vector<DrawStyle> styles{DrawStyle()};  ///< The first style is the default.
    AppendBuffer<Quad> quads;
    AppendBuffer<Vertex2D> vertices;
    AppendBuffer<IndexRun> indexRuns;
    std::size_t triangleCount = 0;  ///< The total over all `indexRuns`.
    std::vector<RetainedDraw> retained;
    AppendBuffer<MeshDraw> solidMeshes;
    std::vector<MeshDraw> orderedMeshes;
    std::vector<std::span<const Affine>> palettes;
    std::vector<std::span<const float>> morphWeights;
    std::vector<LightRecord> lights;
    GlyphHolds glyphPages;  ///< Keeps glyph pages alive, since a font may release one while the frame is being written.
    std::size_t culled = 0;
    std::size_t posed = 0;

    /// Empties the list but keeps its memory, so that a steady frame allocates nothing.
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
