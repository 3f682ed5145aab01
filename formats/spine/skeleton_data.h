#pragma once

#include <memory>
#include <span>
#include <variant>
#include <vector>

#include <sprite3d/formats/marker.h>
#include <sprite3d/formats/model_data.h>

#include "formats/spine/transform2.h"

// A Spine skeleton of any version as plain data. As `readSkeleton` returns it, every index is in range and every
// number finite. Angles are radians.
//
// Every number that a clip can key is a channel, and a pose starts as one array of their values. So mixing clips is
// one loop, whatever they move.
namespace s3d::detail::spine {

enum class ChannelKind : std::uint8_t {
    Number,
    Angle,   ///< Clips mix the shortest way round.
    Switch,  ///< A whole number that clips cannot mix.
};

struct ChannelInfo {
    ChannelKind kind;
    std::uint32_t bone;  ///< The bone whose weight in a layer's mask applies to the channel.
};

// Each bone, slot and constraint owns consecutive channels, from its member `channels` on, in these orders.
// clang-format off
struct BoneChannel { enum : std::uint32_t { X, Y, Rotation, ScaleX, ScaleY, ShearX, ShearY, Inheritance }; };
struct SlotChannel { enum : std::uint32_t { Red, Green, Blue, Alpha, DarkRed, DarkGreen, DarkBlue, Key }; };
struct IkChannel { enum : std::uint32_t { Mix, Softness, BendsLeft, Stretches, Compresses }; };
struct TransformChannel { enum : std::uint32_t { Rotation, X, Y, ScaleX, ScaleY, ShearY }; };
struct PathChannel { enum : std::uint32_t { RotationMix, XMix, YMix, Position, Spacing }; };
// clang-format on

/// The channel that holds an index into `SkeletonData::drawOrders`.
inline constexpr std::uint32_t drawOrderChannel = 0;
/// The value of a switch channel that selects nothing.
inline constexpr float switchedOff = -1;

[[nodiscard]] inline std::uint32_t pickedBy(float switchValue) {
    return switchValue < 0 ? noIndex : static_cast<std::uint32_t>(switchValue);
}

enum class Inheritance : std::uint8_t { All, OnlyTranslation, NoRotationOrReflection, NoScale, NoScaleOrReflection };

struct Bone {
    std::string name;
    std::uint32_t parent;  ///< Less than the bone's own index; `noIndex` for a root.
    std::uint32_t channels;
    float length;
    bool needsSkin;
};

enum class BlendMode : std::uint8_t { Normal, Additive, Multiply, Screen };

struct Slot {
    std::string name;
    std::uint32_t bone;
    std::uint32_t channels;
    BlendMode blendMode;
    bool hasDark;
    /// Indices into `SkeletonData::keys`. A slot without attachments has one key, with an empty name.
    std::vector<std::uint32_t> keys{};
};

/// A name by which clips ask for an attachment of one slot, and under which each skin may have its own.
struct Key {
    std::string name;
    std::uint32_t slot;
};

/// Vertices in the space of the slot's bone, or weighted between several bones.
struct Geometry {
    struct Influence {
        std::uint32_t bone;
        float weight;
    };

    std::vector<glm::vec2> points;          ///< One for each vertex, or for each influence.
    std::vector<Influence> influences;      ///< Empty unless the vertices are weighted.
    std::vector<std::uint32_t> vertexEnds;  ///< For each weighted vertex, the end of its range in `influences`.
    std::vector<glm::vec2> uvs;             ///< Meshes only; relative to the untrimmed picture.
    std::vector<std::uint32_t> triangles;   ///< Meshes only.
    std::vector<float> curveEnds;           ///< Paths only: the length at rest, up to the end of each curve.
};

/// The regions of the atlas that an attachment shows.
struct Frames {
    std::string name{};
    bool numbered = false;
    std::uint32_t count = 1;
    std::uint32_t firstNumber = 1;
    std::uint32_t digits = 0;
    std::uint32_t atRest = 0;
};

enum class AttachmentKind : std::uint8_t { Region, Mesh, Box, Clipping, Path, Point };

struct Attachment {
    std::string name{};
    AttachmentKind kind = AttachmentKind::Region;
    /// The attachment whose deform and sequence tracks move this one: itself, or the mesh that it is linked to.
    std::uint32_t follows = noIndex;
    glm::vec4 color{1};
    Frames frames{};
    /// For a point or a region: its transform in the slot's bone. A region is centred there, and `size` large.
    Transform2 transform{};
    glm::vec2 size{0};
    std::shared_ptr<const Geometry> geometry{};  ///< Null for a point and for a region.
    std::uint32_t lastClippedSlot = noIndex;
    bool closed = false;        ///< Paths only.
    bool constantSpeed = true;  ///< Paths only.

    [[nodiscard]] bool isDrawn() const { return kind == AttachmentKind::Region || kind == AttachmentKind::Mesh; }
};

struct Skin {
    struct Entry {
        std::uint32_t key;
        std::uint32_t attachment;
    };

    std::string name;
    std::vector<Entry> entries{};
    std::vector<std::uint32_t> bones{};        ///< The bones that this skin activates, in ascending order.
    std::vector<std::uint32_t> constraints{};  ///< The constraints that this skin activates, in ascending order.
};

struct IkConstraint {
    bool scalesBothAxes;
    bool stretchStraightens;  ///< With stretching on, the second bone lies on the first one's X axis.
};

/// The offsets are in the order of `TransformChannel`.
struct TransformConstraint {
    std::array<float, 6> offsets;
    bool local;
    bool relative;
};

struct PathConstraint {
    enum class Spacing : std::uint8_t { BoneLength, Fixed, Percent, Proportional, ScaledPercent };
    enum class RotateMode : std::uint8_t { Tangent, Chain, ChainScale };

    bool positionIsPercent;
    Spacing spacing;
    RotateMode rotateMode;
    float rotation;
};

struct Constraint {
    std::string name;
    std::variant<IkConstraint, TransformConstraint, PathConstraint> settings;
    std::vector<std::uint32_t> bones;  ///< With IK, at most a parent and its child.
    std::uint32_t targetBone;          ///< For a path constraint, the bone of `targetSlot`.
    std::uint32_t targetSlot;
    std::uint32_t channels;
    bool needsSkin;
};

/// A piecewise linear curve through (time, value) points, in ascending time. Two points at one time make a step.
using Curve = std::vector<glm::vec2>;

struct ChannelTrack {
    std::uint32_t channel;
    Curve curve;
};

struct DeformTrack {
    struct Key {
        float time;
        std::uint32_t first;         ///< The index of the coordinate that the first offset moves; each point has two.
        std::vector<float> offsets;  ///< Coordinates outside this range have no offset.
    };

    std::uint32_t slot;
    std::uint32_t attachment;
    std::vector<Key> keys;
    Curve progress;  ///< The eased blend factor: from 0 at each key to 1 at the following key.
};

struct SequenceTrack {
    enum class Mode : std::uint8_t { Hold, Once, Loop, PingPong, OnceReverse, LoopReverse, PingPongReverse };

    struct Key {
        float time;
        Mode mode;
        std::uint32_t frame;
        float delay;
    };

    std::uint32_t slot;
    std::uint32_t attachment;
    std::vector<Key> keys;
};

struct ClipKeys {
    std::string name;
    float duration = 0;
    std::vector<ChannelTrack> tracks{};
    std::vector<DeformTrack> deforms{};
    std::vector<SequenceTrack> sequences{};
    std::vector<Marker> markers{};
};

/// A slot that a draw order moves. No slot or place comes twice in one draw order. The other slots fill the free places
/// in their own order.
struct MovedSlot {
    std::uint32_t slot;
    std::uint32_t place;
};

struct SkeletonData {
    std::string file;
    std::string version;
    std::vector<ChannelInfo> channels;
    std::vector<float> restValues;  ///< Indexed by channel.
    std::vector<Bone> bones;
    std::vector<Slot> slots;
    std::vector<Key> keys;
    std::vector<Attachment> attachments;
    std::vector<Skin> skins;
    std::uint32_t defaultSkin = noIndex;
    std::vector<Constraint> constraints;  ///< In the order in which they are applied.
    std::vector<ClipKeys> clips;
    std::vector<std::vector<MovedSlot>> drawOrders;
    std::vector<Warning> warnings;
};

}  // namespace s3d::detail::spine
