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

/// The index that stands for none, as for the parent of a root node or the material of a part without one.
inline constexpr std::uint32_t noIndex = 0xFFFFFFFF;

/// A vertex attribute of a mesh. `componentCount` gives the size of each.
enum class Attribute {
    Position,     ///< The position, in the mesh's own space.
    Normal,       ///< The normal. Where normals are absent or zero, triangles are shaded flat.
    Color,        ///< A colour in sRGB with alpha, which multiplies the material's.
    Tangent,      ///< The tangent, for normal mapping.
    Binormal,     ///< The binormal (bitangent), for normal mapping.
    TexCoord0,    ///< The first UV set. In every set, (0, 0) is the top left of the image.
    TexCoord1,    ///< The second UV set.
    TexCoord2,    ///< The third UV set.
    TexCoord3,    ///< The fourth UV set.
    BlendWeight,  ///< The skinning weights of four bones.
    BlendIndex,   ///< The indices of four bones in `NodePartData::bones`, as whole numbers.
};

/// The number of floats that an attribute takes in each vertex: 2 for UVs, 4 for colours, weights and bone indices, and
/// otherwise 3.
[[nodiscard]] std::size_t componentCount(Attribute attribute);

/// A list of triangles over the vertices of a `MeshData`, which other engines call a submesh or a primitive.
struct MeshPartData {
    std::string id{};  ///< The part's name.
    /// Three vertex indices for each triangle, counter-clockwise from the front.
    std::vector<std::uint32_t> indices{};
};

/// What one morph target adds to one vertex at a weight of 1, before skinning.
struct MorphOffset {
    std::uint32_t vertex = 0;  ///< The index of the vertex in its mesh.
    std::uint32_t target = 0;  ///< The index of the target in `ModelData::morphTargets`.
    glm::vec3 position{0};     ///< The offset of the vertex's position.
    glm::vec3 normal{0};       ///< The offset of the vertex's normal.
};

/// A vertex buffer, and the lists of triangles that share it.
struct MeshData {
    std::vector<Attribute> attributes{};  ///< The attributes that each vertex has.
    std::vector<float> vertices{};        ///< The vertices' floats, interleaved in the order of `attributes`.
    std::vector<MeshPartData> parts{};    ///< The lists of triangles.
    /// The offsets of all morph targets. Validation sorts them by vertex, and then by target.
    std::vector<MorphOffset> morphOffsets{};

    /// The number of floats in one vertex.
    [[nodiscard]] std::size_t stride() const;
    /// The number of floats before `attribute` in a vertex, or empty if the mesh lacks the attribute.
    [[nodiscard]] std::optional<std::size_t> offsetOf(Attribute attribute) const;
    /// The number of vertices.
    [[nodiscard]] std::size_t vertexCount() const;
    /// True if the mesh has both `Attribute::BlendWeight` and `Attribute::BlendIndex`.
    [[nodiscard]] bool skinned() const;
};

/// A morph target (blend shape). One weight drives all meshes that have offsets for the target.
struct MorphTargetData {
    std::string name{};  ///< The target's name, which need not be unique.
    std::string mesh{};  ///< The name of the target's mesh, which tells the "jawOpen" of "face" from that of "teeth".
    float weight = 0;    ///< The target's weight in the rest pose.
};

/// One bone of a skinned mesh part.
struct SkinBone {
    /// The bone's index in `ModelData::nodes`. Before placement, `noIndex` stands for a bone that the file names but
    /// lacks.
    std::uint32_t node = 0;
    glm::mat4 inverseBind{1};  ///< The inverse bind matrix, from the mesh's space to the bone's.
};

/// The material that a mesh part has in one material variant.
struct VariantMaterial {
    std::uint32_t variant = 0;   ///< The index of the variant in `ModelData::materialVariants`.
    std::uint32_t material = 0;  ///< The index of the material in `ModelData::materials`.
};

/// A mesh part as one node draws it, with its material and its skin.
///
/// A part without bones follows its node. In a part with bones, a vertex lies at Σ weight × world(bone) × inverseBind ×
/// position, and the node's transform has no effect.
struct NodePartData {
    std::uint32_t mesh = 0;            ///< The index of the mesh in `ModelData::meshes`.
    std::uint32_t part = 0;            ///< The index of the part in that mesh's `MeshData::parts`.
    std::uint32_t material = noIndex;  ///< The index in `ModelData::materials`, or `noIndex` for the default material.
    std::vector<SkinBone> bones{};     ///< The bones that `Attribute::BlendIndex` refers to; empty for a rigid part.
    std::string name{};  ///< The name by which `Sprite3D::mesh` finds the part. If empty, the node's name is used.
    /// The index of a node, or `noIndex`. If set, the skinned vertices are taken relative to that node, and then follow
    /// the part's own node.
    std::uint32_t skinSpace = noIndex;
    /// If true, a mirroring node does not reverse the triangles' winding, so the part turns inside out, as in
    /// cocos2d-x. Mirroring bones always have that effect.
    bool keepsWinding = false;
    /// The part's materials in material variants. In a variant that is not listed, the part keeps `material`.
    std::vector<VariantMaterial> variantMaterials{};
    std::string extras{};  ///< The `extras` of a glTF primitive, as JSON.
};

/// A camera in a model file. The camera looks along its node's −Z, with +Y up.
struct CameraData {
    std::string name{};         ///< The camera's name in the file.
    bool orthographic = false;  ///< True for an orthographic camera, and false for a perspective one.
    float fieldOfView = 1;      ///< A perspective camera's vertical field of view, in radians.
    float aspectRatio = 0;      ///< A perspective camera's width over its height, or 0 to use the viewport's.
    glm::vec2 halfSize{1};      ///< Half the width and height of what an orthographic camera sees.
    float nearPlane = 0.1f;     ///< The distance of the near clipping plane.
    float farPlane = 0;         ///< The distance of the far clipping plane, or 0 for none.
    std::string extras{};       ///< The `extras` of a glTF camera, as JSON.
};

/// A light in a model file, in glTF's units. The light shines along its node's −Z. `Light::create` makes a node of this
/// data.
struct LightData {
    /// The kinds of light that a file can hold.
    enum class Type : std::uint8_t {
        Directional,  ///< Parallel rays, as from the sun.
        Point,        ///< Light from a point, in all directions.
        Spot,         ///< Light from a point, within a cone.
    };

    std::string name{};             ///< The light's name in the file.
    Type type = Type::Point;        ///< The kind of light.
    glm::vec3 color{1};             ///< The light's colour, in sRGB.
    float intensity = 1;            ///< The brightness: in lux for a directional light, and otherwise in candela.
    float range = 0;                ///< The distance at which the light ends, or 0 for no limit.
    float innerAngle = 0;           ///< The angle from a spot light's axis at which it starts to fade, in radians.
    float outerAngle = 0.7853982f;  ///< The angle from a spot light's axis to its edge, in radians.
    std::string extras{};           ///< The `extras` of a glTF light, as JSON.
};

/// A node in a model's hierarchy.
struct NodeData {
    std::string name{};  ///< The name by which tracks and `Sprite3D::attachNode` find the node.
    /// The parent's index in `ModelData::nodes`, which is below the node's own; `noIndex` for a root.
    std::uint32_t parent = noIndex;
    glm::mat4 transform{1};             ///< The node's transform in the rest pose, relative to its parent.
    bool bone = false;                  ///< True if the file counts the node as a bone of its skeleton.
    std::vector<NodePartData> parts{};  ///< The mesh parts that the node draws.
    bool visible = true;                ///< If false, the parts of the node and of its descendants start hidden.
    std::uint32_t camera = noIndex;     ///< The index of the node's camera in `ModelData::cameras`, or `noIndex`.
    std::uint32_t light = noIndex;      ///< The index of the node's light in `ModelData::lights`, or `noIndex`.
    std::string extras{};               ///< The `extras` of a glTF node, as JSON.
    std::string meshExtras{};           ///< The `extras` of the node's glTF mesh, as JSON.
};

/// How a `Channel` gets from one key to the next.
enum class Interpolation {
    Linear,  ///< The value changes evenly, and a rotation takes the shorter arc.
    Step,    ///< The value holds until the next key.
};

/// The keyframes of one animated value. A valid channel has at least one key. Before its first key and after its last,
/// a channel holds the nearest key's value.
template <typename Value>
struct Channel {
    std::vector<float> times{};                           ///< The keys' times in seconds, never descending.
    std::vector<Value> values{};                          ///< One value for each of `times`.
    Interpolation interpolation = Interpolation::Linear;  ///< How values between the keys are found.
};

/// The animation of one node, whose transform it replaces by translation × rotation × scale. Validation fills an empty
/// channel with the identity.
struct TrackData {
    std::string node{};  ///< The name of the animated node: the first bone with this name, or else the first node.
    Channel<glm::vec3> translation{};  ///< The keys of the translation, relative to the node's parent.
    Channel<glm::quat> rotation{};     ///< The keys of the rotation, relative to the node's parent.
    Channel<glm::vec3> scale{};        ///< The keys of the scale.
};

/// The animation of a morph target's weight. The track drives the target with this name and mesh or, if there is no
/// such target, all targets with this name.
struct MorphTrackData {
    std::string name{};       ///< The target's `MorphTargetData::name`.
    std::string mesh{};       ///< The target's `MorphTargetData::mesh`.
    Channel<float> weight{};  ///< The keys of the weight.
};

/// An animation clip as plain data, with the file's own keys. `Model::clip` gives the playable form.
struct ClipData {
    std::string name{};                         ///< The clip's name in the file.
    double duration = 0;                        ///< The clip's length in seconds.
    std::vector<TrackData> tracks{};            ///< The animation of nodes.
    std::vector<MorphTrackData> morphTracks{};  ///< The animation of morph target weights.
    std::string extras{};                       ///< The `extras` of a glTF animation, as JSON.
    double start = 0;  ///< The time on the artist's timeline, in seconds, at which the clip begins. Only FBX states it.
};

/// The file format from which a `ModelData` was read.
enum class ModelFormat {
    Unknown,  ///< No file: the data was made by a program.
    C3b,      ///< cocos2d-x's binary format.
    C3t,      ///< cocos2d-x's JSON format.
    Obj,      ///< Wavefront OBJ.
    Fbx,      ///< FBX, which `importModel` reads.
    Gltf,     ///< glTF 2.0 or GLB.
    Other,    ///< Any other format that `importModel` reads through Assimp, such as COLLADA.
};

/// A model as plain data, which the readers return and `Model::create` takes. In a reader's result, every index is in
/// range and every number is finite.
struct ModelData {
    std::string file{};                         ///< The path or label that messages give for the model.
    ModelFormat format = ModelFormat::Unknown;  ///< The format of the file.
    std::string version{};                      ///< The format's version, as the file states it.
    /// False while the nodes are as a c3b or c3t file stores them, and not yet a plain tree; see `place`.
    bool placed = true;
    /// The length of one unit in metres; 0 if the file does not say, as in c3b, c3t and OBJ.
    double metersPerUnit = 0;
    double framesPerSecond = 30;  ///< The rate at which the artist's frame numbers count. Only FBX states it.

    std::vector<MeshData> meshes{};               ///< The geometry, which `NodePartData::mesh` refers to.
    std::vector<MaterialData> materials{};        ///< The materials, which `NodePartData::material` refers to.
    std::vector<NodeData> nodes{};                ///< The hierarchy, with each parent before its children.
    std::vector<ClipData> clips{};                ///< The animation clips, in the order of the file.
    std::vector<MorphTargetData> morphTargets{};  ///< The morph targets of all meshes.
    std::vector<Warning> warnings{};              ///< The faults that were worked around while reading.

    std::vector<CameraData> cameras{};  ///< The cameras. Each stands at the node whose `NodeData::camera` names it.
    std::vector<LightData> lights{};    ///< The lights. Each stands at the node whose `NodeData::light` names it.
    /// The names of alternative sets of materials, such as the colours in which a shoe is sold; see
    /// `Sprite3D::setVariant`.
    std::vector<std::string> materialVariants{};
    std::string copyright{};  ///< The copyright notice of a glTF file.
    std::string extras{};     ///< The `extras` of a glTF file as a whole, as JSON.
    /// The `extras` of a glTF file's `asset`, as JSON. Some shops name the author and the licence there.
    std::string assetExtras{};
    std::string sceneExtras{};  ///< The `extras` of the glTF scene that was read, as JSON.
};

}  // namespace s3d
