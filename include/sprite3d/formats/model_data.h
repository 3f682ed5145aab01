#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sprite3d/core/error.h>
#include <sprite3d/core/math.h>
#include <sprite3d/formats/material_data.h>

namespace s3d {

/// In place of an index: no parent, no material.
inline constexpr std::uint32_t noIndex = 0xFFFFFFFF;

enum class Attribute {
    Position,
    Normal,  ///< Where it is absent or zero, triangles are shaded flat.
    Color,   ///< sRGB and alpha; multiplies the material.
    Tangent,
    Binormal,
    TexCoord0,  ///< (0, 0) is the top left of the image.
    TexCoord1,
    TexCoord2,
    TexCoord3,
    BlendWeight,
    BlendIndex,  ///< Whole numbers: places in `NodePartData::bones`.
};

/// Floats a vertex: 2 for texture coordinates, 4 for colours and blending, else 3.
[[nodiscard]] std::size_t componentCount(Attribute attribute);

struct MeshPartData {
    std::string id{};
    std::vector<std::uint32_t> indices{};  ///< Triangles, counter-clockwise from the front.
};

/// What one morph target adds to one vertex at a weight of 1, before skinning.
struct MorphOffset {
    std::uint32_t vertex = 0;
    std::uint32_t target = 0;  ///< In `ModelData::morphTargets`.
    glm::vec3 position{0};
    glm::vec3 normal{0};
};

/// Vertices, and the lists of triangles that share them.
struct MeshData {
    std::vector<Attribute> attributes{};
    std::vector<float> vertices{};  ///< Interleaved, in the order of `attributes`.
    std::vector<MeshPartData> parts{};
    std::vector<MorphOffset> morphOffsets{};  ///< Validation sorts them by vertex, and then by target.

    /// In floats, as is `offsetOf`.
    [[nodiscard]] std::size_t stride() const;
    [[nodiscard]] std::optional<std::size_t> offsetOf(Attribute attribute) const;
    [[nodiscard]] std::size_t vertexCount() const;
    /// True if it has both blend attributes.
    [[nodiscard]] bool skinned() const;
};

/// A blend shape, with one weight for all meshes that have offsets for it.
struct MorphTargetData {
    std::string name{};
    std::string mesh{};  ///< Tells namesakes apart, such as the "jawOpen" of "face" and that of "teeth".
    float weight = 0;    ///< At rest.
};

struct SkinBone {
    std::uint32_t node = 0;  ///< `noIndex`, before placement only, for a bone that the file names but lacks.
    glm::mat4 inverseBind{1};
};

/// The material that a part has in one of `ModelData::materialVariants`.
struct VariantMaterial {
    std::uint32_t variant = 0;
    std::uint32_t material = 0;
};

/// A mesh part as a node draws it.
///
/// Without bones it follows the node. With bones, a vertex lies at Σ weight × world(bone) × inverseBind × position,
/// and the node plays no part.
struct NodePartData {
    std::uint32_t mesh = 0;
    std::uint32_t part = 0;
    std::uint32_t material = noIndex;
    std::vector<SkinBone> bones{};
    std::string name{};  ///< What `Sprite3D::mesh` finds it by; if empty, the node's name.
    /// If set, a skinned result is taken relative to this node and then follows the part's own node.
    std::uint32_t skinSpace = noIndex;
    /// If set, a mirror among the model's nodes turns the part inside out, as in cocos2d-x. Bones always do that.
    bool keepsWinding = false;
    std::vector<VariantMaterial> variantMaterials{};  ///< In a variant that is not listed, it keeps `material`.
    std::string extras{};                             ///< The `extras` of a glTF primitive, as JSON.
};

/// A camera of the file. It looks along its node's −Z, with +Y up.
struct CameraData {
    std::string name{};
    bool orthographic = false;
    float fieldOfView = 1;  ///< Of a perspective camera: vertical, in radians.
    float aspectRatio = 0;  ///< Of a perspective camera: width over height, or 0 for that of the viewport.
    glm::vec2 halfSize{1};  ///< Of what an orthographic camera sees.
    float nearPlane = 0.1f;
    float farPlane = 0;    ///< 0 for none.
    std::string extras{};  ///< glTF's `extras`, as JSON.
};

/// A light of the file, in glTF's units. It shines along its node's −Z.
struct LightData {
    enum class Type : std::uint8_t { Directional, Point, Spot };

    std::string name{};
    Type type = Type::Point;
    glm::vec3 color{1};
    float intensity = 1;            ///< Lux for a directional light, and else candela.
    float range = 0;                ///< Where its light ends; 0 for nowhere.
    float innerAngle = 0;           ///< From a spot light's axis to where it starts to fade, in radians.
    float outerAngle = 0.7853982f;  ///< From a spot light's axis to its edge, in radians.
    std::string extras{};           ///< glTF's `extras`, as JSON.
};

struct NodeData {
    std::string name{};
    std::uint32_t parent = noIndex;  ///< Comes before its children.
    glm::mat4 transform{1};          ///< At rest, relative to the parent.
    bool bone = false;               ///< Part of the skeleton.
    std::vector<NodePartData> parts{};
    bool visible = true;             ///< If not, its parts and those of all nodes below it start out hidden.
    std::uint32_t camera = noIndex;  ///< In `ModelData::cameras`.
    std::uint32_t light = noIndex;   ///< In `ModelData::lights`.
    std::string extras{};            ///< The `extras` of a glTF node, as JSON.
    std::string meshExtras{};        ///< The `extras` of its glTF mesh, as JSON.
};

enum class Interpolation {
    Linear,  ///< Along the shorter arc for rotations.
    Step,    ///< A value holds until the next key.
};

/// At least one key. Outside its keys a channel holds the nearest one.
template <typename Value>
struct Channel {
    std::vector<float> times{};  ///< Seconds, never descending.
    std::vector<Value> values{};
    Interpolation interpolation = Interpolation::Linear;
};

/// Replaces a node's transform by translation × rotation × scale. Validation fills an empty channel with identity.
struct TrackData {
    std::string node{};  ///< Means the first bone of this name, or else the first node.
    Channel<glm::vec3> translation{};
    Channel<glm::quat> rotation{};
    Channel<glm::vec3> scale{};
};

/// Replaces the weight of the target of that name and mesh or, if there is none, of all targets of that name.
struct MorphTrackData {
    std::string name{};
    std::string mesh{};
    Channel<float> weight{};
};

struct ClipData {
    std::string name{};
    double duration = 0;  ///< Seconds.
    std::vector<TrackData> tracks{};
    std::vector<MorphTrackData> morphTracks{};
    std::string extras{};  ///< glTF's `extras`, as JSON.
    double start = 0;      ///< The second of the artist's timeline that its time 0 stands for. Only FBX says.
};

/// `Fbx` and `Other` come from `importModel`.
enum class ModelFormat { Unknown, C3b, C3t, Obj, Fbx, Gltf, Other };

/// A model as plain data. As the readers return it, every index is in range and every number finite.
struct ModelData {
    std::string file{};  ///< Labels messages.
    ModelFormat format = ModelFormat::Unknown;
    std::string version{};
    /// False while the nodes are as a c3b or c3t file stores them, which is not yet what they mean. See `place`.
    bool placed = true;
    double metersPerUnit = 0;     ///< 0 where the file does not say, as in c3b, c3t and OBJ.
    double framesPerSecond = 30;  ///< What the artist's frame numbers count in. Only FBX says.

    std::vector<MeshData> meshes{};
    std::vector<MaterialData> materials{};
    std::vector<NodeData> nodes{};
    std::vector<ClipData> clips{};
    std::vector<MorphTargetData> morphTargets{};
    std::vector<Warning> warnings{};

    std::vector<CameraData> cameras{};  ///< Each stands where a node names it.
    std::vector<LightData> lights{};    ///< Each stands where a node names it.
    /// The names of alternative sets of materials, such as the colours that a shoe is sold in.
    std::vector<std::string> materialVariants{};
    std::string copyright{};
    std::string extras{};       ///< The `extras` of a glTF file as a whole, as JSON.
    std::string assetExtras{};  ///< The `extras` of its `asset`, where some shops name author and licence.
    std::string sceneExtras{};  ///< The `extras` of the scene that was read.
};

}  // namespace s3d
