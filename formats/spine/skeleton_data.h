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
    std::uint32_t bone;  ///< Whose weight in a layer's mask counts.
};

// Each record has a run of channels, in these orders.
// clang-format off
struct BoneChannel { enum : std::uint32_t { X, Y, Rotation, ScaleX, ScaleY, ShearX, ShearY, Inheritance }; };
struct SlotChannel { enum : std::uint32_t { Red, Green, Blue, Alpha, DarkRed, DarkGreen, DarkBlue, Key }; };
struct IkChannel { enum : std::uint32_t { Mix, Softness, BendsLeft, Stretches, Compresses }; };
struct CopyChannel { enum : std::uint32_t { Rotation, X, Y, ScaleX, ScaleY, ShearY }; };
struct PathChannel { enum : std::uint32_t { RotationMix, XMix, YMix, Position, Spacing }; };
// clang-format on

/// Holds a place in `SkeletonData::drawOrders`.
inline constexpr std::uint32_t drawOrderChannel = 0;
/// The value of a switch that picks nothing.
inline constexpr float switchedOff = -1;

[[nodiscard]] inline std::uint32_t pickedBy(float switchValue) {
    return switchValue < 0 ? noIndex : static_cast<std::uint32_t>(switchValue);
}

enum class Inheritance : std::uint8_t { All, OnlyTranslation, NoRotationOrReflection, NoScale, NoScaleOrReflection };

struct Bone {
    std::string name;
    std::uint32_t parent;  ///< Comes before it.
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
    std::vector<std::uint32_t> keys{};  ///< One with no name, if the file has none for it.
};

/// A name by which clips ask for an attachment of one slot, and under which each skin may have its own.
struct Key {
    std::string name;
    std::uint32_t slot;
};

/// Vertices in the slot's bone, or weighted between several bones.
struct Geometry {
    struct Influence {
        std::uint32_t bone;
        float weight;
    };

    std::vector<glm::vec2> points;          ///< One for each vertex, or for each influence.
    std::vector<Influence> influences;      ///< Empty unless it is weighted.
    std::vector<std::uint32_t> vertexEnds;  ///< In `influences`.
    std::vector<glm::vec2> uvs;             ///< Of a mesh, in its untrimmed picture.
    std::vector<std::uint32_t> triangles;   ///< Of a mesh.
    std::vector<float> curveEnds;           ///< Of a path: its running length at rest.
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
    /// The attachment whose deform and sequence tracks move it: itself, or the mesh that it is linked to.
    std::uint32_t follows = noIndex;
    glm::vec4 color{1};
    Frames frames{};
    /// In the slot's bone: a point, or the middle of a region, which is `size` large there.
    Transform2 place{};
    glm::vec2 size{0};
    std::shared_ptr<const Geometry> geometry{};  ///< Null for those two.
    std::uint32_t lastClippedSlot = noIndex;
    bool closed = false;    ///< Of a path.
    bool evenSpeed = true;  ///< Of a path.

    [[nodiscard]] bool isDrawn() const { return kind == AttachmentKind::Region || kind == AttachmentKind::Mesh; }
};

struct Skin {
    struct Entry {
        std::uint32_t key;
        std::uint32_t attachment;
    };

    std::string name;
    std::vector<Entry> entries{};
    std::vector<std::uint32_t> bones{};        ///< Those that it wakes, in rising order.
    std::vector<std::uint32_t> constraints{};  ///< Those that the skin wakes, in rising order.
};

struct IkRule {
    bool scalesBothAxes;
    bool stretchStraightens;  ///< With stretching on, the second bone lies on the first one's X axis.
};

/// A transform constraint. Its offsets are in the order of its channels.
struct CopyRule {
    std::array<float, 6> offsets;
    bool local;
    bool relative;
};

struct PathRule {
    enum class Spacing : std::uint8_t { BoneLength, Fixed, Share, Proportional, ScaledShare };
    enum class Turning : std::uint8_t { Tangent, Chain, ChainScale };

    bool positionIsShare;
    Spacing spacing;
    Turning turning;
    float rotation;
};

struct Constraint {
    std::string name;
    std::variant<IkRule, CopyRule, PathRule> rule;
    std::vector<std::uint32_t> bones;  ///< With IK, at most a parent and its child.
    std::uint32_t targetBone;          ///< With a path, that of the slot.
    std::uint32_t targetSlot;
    std::uint32_t channels;
    bool needsSkin;
};

/// Straight lines through (time, value), in rising time. Two points of one time make a step.
using Curve = std::vector<glm::vec2>;

struct ChannelTrack {
    std::uint32_t channel;
    Curve curve;
};

struct DeformTrack {
    struct Key {
        float time;
        std::uint32_t first;         ///< The number that the first offset moves; two for each point.
        std::vector<float> offsets;  ///< All others are 0.
    };

    std::uint32_t slot;
    std::uint32_t attachment;
    std::vector<Key> keys;
    Curve progress;  ///< From 0 at each key to 1 at the next.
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

/// No slot or place comes twice in one draw order. The other slots fill the free places in their own order.
struct MovedSlot {
    std::uint32_t slot;
    std::uint32_t place;
};

struct SkeletonData {
    std::string file;
    std::string version;
    std::vector<ChannelInfo> channels;
    std::vector<float> restValues;  ///< By channel.
    std::vector<Bone> bones;
    std::vector<Slot> slots;
    std::vector<Key> keys;
    std::vector<Attachment> attachments;
    std::vector<Skin> skins;
    std::uint32_t defaultSkin = noIndex;
    std::vector<Constraint> constraints;  ///< In the order in which they act.
    std::vector<ClipKeys> clips;
    std::vector<std::vector<MovedSlot>> drawOrders;
    std::vector<Warning> warnings;
};

}  // namespace s3d::detail::spine
