#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <sprite3d/scene/ray_hit.h>
#include <sprite3d/scene/screen.h>

namespace s3d {

class Action;
class Scene;

/// A camera sees a node if their masks have one of these eight bits in common.
using CameraMask = std::uint8_t;
inline constexpr CameraMask allCameras = 0xFF;

/// One run of an action on one node. None is 0.
enum class ActionId : std::uint64_t {};
/// One timer of one node. None is 0.
enum class TimerId : std::uint64_t {};

namespace detail {
struct DrawContext;
struct Extent;
struct NodeAccess;
struct NodeExtras;
struct NodeTraits;
struct SceneState;
}  // namespace detail

/// An element of the scene tree, with a transform and children. A scene and its nodes belong to one thread.
///
/// Derive from it for behaviour, and make the object with `std::make_shared`. Hooks may add and remove any node,
/// their own included.
///
/// A setter that is given a NaN or an infinity throws `std::invalid_argument`, and changes nothing.
class Node : public std::enable_shared_from_this<Node> {
public:
    [[nodiscard]] static std::shared_ptr<Node> create();

    Node();
    virtual ~Node();
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    // The tree

    /// Takes the child from any parent that it had, and returns it. It must not be null, a scene or an ancestor.
    template <std::derived_from<Node> Child>
    std::shared_ptr<Child> addChild(std::shared_ptr<Child> child) {
        adopt(child);
        return child;
    }
    /// Does nothing if it is not a child of this node.
    void removeChild(Node& child);
    void removeAllChildren();
    /// Destroys the node if its parent was its only owner.
    void removeFromParent();

    [[nodiscard]] Node* parent() const { return parent_; }
    /// The scene at the root of its tree, or null.
    [[nodiscard]] Scene* scene() const { return scene_; }
    /// In drawing order. Valid until a child is added, removed or reordered.
    [[nodiscard]] std::span<const std::shared_ptr<Node>> children() const;

    /// Children below 0 draw before their parent and the others after it; equal ones in the order they were added.
    /// In the 3D world, depth decides first.
    void setZOrder(int zOrder);
    [[nodiscard]] int zOrder() const { return zOrder_; }

    void setName(std::string name);
    [[nodiscard]] std::string_view name() const;
    void setTag(int tag);
    /// -1 by default.
    [[nodiscard]] int tag() const;
    /// Among all descendants, the nearest to this node; null if there is none.
    [[nodiscard]] std::shared_ptr<Node> findByName(std::string_view name) const;
    [[nodiscard]] std::shared_ptr<Node> findByTag(int tag) const;

    // The transform, in the parent's space: scale, then rotation, both about the anchor point, then position

    void setPosition(glm::vec3 position) { setTransformPart("setPosition", position_, position); }
    /// Keeps z.
    void setPosition(float x, float y) {
        position_ = {checked("setPosition", glm::vec2(x, y)), position_.z};
        noteMoveIfWatched();
    }
    /// Keeps y and z.
    void setPositionX(float x) { setPosition({x, position_.y, position_.z}); }
    /// Keeps x and z.
    void setPositionY(float y) { setPosition({position_.x, y, position_.z}); }
    /// Keeps x and y.
    void setPositionZ(float z) { setPosition({position_.x, position_.y, z}); }
    [[nodiscard]] glm::vec3 position() const { return position_; }

    /// Radians, counter-clockwise about Z. It replaces any other rotation, which `setRotationZ` keeps.
    void setRotation(float angle) {
        setTransformPart("setRotation", turn_, angle);
        flags_.turnsAboutZ = true;
    }
    /// What `setRotation` was given; after one of the other setters, the twist about Z.
    [[nodiscard]] float rotation() const;
    /// Radians about X, then about Y, then about Z.
    void setRotation3D(glm::vec3 angles);
    /// The angles that were last set, exactly. After `setOrientation`, `lookAt` or an action, angles from −π to π for
    /// the same rotation, with the least about X and Z: a turn about Y alone reads as that.
    [[nodiscard]] glm::vec3 rotation3D() const;
    /// Keeps the Y and Z of `rotation3D`.
    void setRotationX(float angle);
    /// Keeps the X and Z of `rotation3D`.
    void setRotationY(float angle);
    /// Keeps the X and Y of `rotation3D`.
    void setRotationZ(float angle);
    /// Any length but 0 will do; 0 counts as no rotation.
    void setOrientation(glm::quat orientation);
    [[nodiscard]] glm::quat orientation() const;
    /// Turns the node's −Z towards a point in its parent's space.
    void lookAt(glm::vec3 target, glm::vec3 up = {0, 1, 0});

    void setScale(glm::vec3 scale) { setTransformPart("setScale", scale_, scale); }
    void setScale(float scale) { setScale(glm::vec3(scale)); }
    [[nodiscard]] glm::vec3 scale() const { return scale_; }

    /// Radians by which its Y axis leans to the right, and its X axis upwards. It applies before the scale.
    void setSkew(glm::vec2 angles);
    [[nodiscard]] glm::vec2 skew() const;

    /// The point of the content that lies at the position: (0, 0) is its bottom left and (1, 1) its top right.
    /// Whatever it is, the node's own space, in which its children lie, starts at the bottom left.
    void setAnchorPoint(glm::vec2 anchor) { setTransformPart("setAnchorPoint", anchor_, anchor); }
    [[nodiscard]] glm::vec2 anchorPoint() const { return anchor_; }
    void setContentSize(glm::vec2 size);
    [[nodiscard]] glm::vec2 contentSize() const { return contentSize_; }

    [[nodiscard]] glm::mat4 localTransform() const;
    /// Always up to date, and cached. In a 2D layer, the world is the scene's design space.
    [[nodiscard]] glm::mat4 worldTransform() const;
    [[nodiscard]] glm::vec3 worldPosition() const;
    [[nodiscard]] glm::vec3 toWorld(glm::vec3 localPoint) const;
    [[nodiscard]] glm::vec3 toLocal(glm::vec3 worldPoint) const;

    /// In world space, around what this node itself draws; empty for a plain node.
    [[nodiscard]] virtual AABB boundingBox() const;
    /// The same with all visible descendants. 2D layers below it are left out.
    [[nodiscard]] AABB boundingBoxRecursive() const;

    /// The point of its content, in its own space, that a pixel of the screen shows. Nothing if the pixel misses, or
    /// the node is hidden, clipped there or in no scene. What is drawn over it does not count; see `Scene::nodeAt`.
    /// A model in a 2D layer is tested by its triangles.
    [[nodiscard]] std::optional<glm::vec2> hitTest(glm::vec2 pixel, const Screen& screen) const;

    /// The nearest triangle of a visible model, this node or one below it, that a ray in world space meets. 2D layers
    /// below it are left out, and holes in a texture are not.
    [[nodiscard]] std::optional<RayHit> raycast(const Ray& ray, const RayOptions& options = {});

    // Appearance

    /// An invisible node hides its children too, and is still updated.
    void setVisible(bool visible);
    [[nodiscard]] bool visible() const { return flags_.visible; }

    /// A camera that does not see the node sees nothing below it. All bits are set by default. It means nothing within
    /// a 2D layer.
    void setCameraMask(CameraMask mask) { setAppearance(cameraMask_, mask); }
    [[nodiscard]] CameraMask cameraMask() const { return cameraMask_; }

    /// sRGB. It multiplies what the node draws.
    void setColor(glm::vec3 color) { setAppearance(color_, {checked("setColor", color), color_.a}); }
    [[nodiscard]] glm::vec3 color() const { return color_; }
    void setOpacity(float opacity) { setAppearance(color_.a, checked("setOpacity", opacity)); }
    [[nodiscard]] float opacity() const { return color_.a; }
    /// Whether the children's are multiplied by this node's displayed ones. Both are on by default.
    void setCascadeColor(bool cascade) { flags_.cascadesColor = cascade; }
    void setCascadeOpacity(bool cascade) { flags_.cascadesOpacity = cascade; }
    /// Colour and opacity with what cascades from above.
    [[nodiscard]] glm::vec4 displayedColor() const;

    /// Mixes an sRGB colour, by its alpha, into what the node draws, after light and shaders: for a hurt flash, which
    /// `setColor` cannot give since it only darkens. It reaches the children as the colour does. (0, 0, 0, 0) by
    /// default.
    void setFlashColor(glm::vec4 color);
    /// What `setFlashColor` gave this node.
    [[nodiscard]] glm::vec4 flashColor() const;

    /// For a 2D layer or a node in one: all below it share one depth buffer, and are drawn as in the 3D world, so that
    /// models hide each other. By default each model has its own, and they cover each other in tree order.
    void setSharesDepth(bool shares) { flags_.sharesDepth = shares; }
    /// What `setSharesDepth` gave this node.
    [[nodiscard]] bool sharesDepth() const { return flags_.sharesDepth; }

    /// Cuts all below it off outside its content size. If that is turned, at the level rectangle around it.
    void setClipsChildren(bool clips) { flags_.clipsChildren = clips; }
    [[nodiscard]] bool clipsChildren() const { return flags_.clipsChildren; }

    /// For debugging: draws a line over everything, around its content size or else its bounding box.
    void setOutlined(bool outlined);
    [[nodiscard]] bool outlined() const { return flags_.outlined; }

    // Time

    /// Asks for `onUpdate` in each `Scene::update`. Off by default.
    void setUpdating(bool updating);
    [[nodiscard]] bool updating() const;
    /// Runs beside any others, from the next `Scene::update` on. It waits while the node is in no scene.
    ActionId runAction(const Action& action);
    /// Leaves the node as the action has it now, but ends a blink or a flash. Does nothing if that has ended.
    void stopAction(ActionId id);
    void stopAllActions();
    [[nodiscard]] bool isRunning(ActionId id) const;
    [[nodiscard]] bool hasActions() const;
    /// Calls back at each interval, also several times in a long update; at 0, once in each update. Timers run with
    /// the actions, on the node's own time, but are none: `stopAllActions` leaves them. The callback must not be
    /// empty, and may do anything to any node.
    TimerId schedule(double interval, std::function<void()> callback);
    /// As `schedule`, for one call.
    TimerId scheduleOnce(double delay, std::function<void()> callback);
    /// Stops a timer. Does nothing if that has ended.
    void unschedule(TimerId id);
    /// Stops all timers of this node.
    void unscheduleAll();
    /// False once the timer has been stopped, or has made its one call.
    [[nodiscard]] bool isScheduled(TimerId id) const;
    /// Stops updates, actions, timers and animation for this node and all below it.
    void setPaused(bool paused);
    [[nodiscard]] bool paused() const;
    /// Multiplies the time step for this node and all below it.
    void setTimeScale(double timeScale);
    [[nodiscard]] double timeScale() const;

protected:
    /// The node has become part of a scene. Parents enter before their children.
    virtual void onEnter() {}
    /// The node is about to leave its scene, after its children. It must not throw while the scene is being destroyed.
    virtual void onExit() {}
    virtual void onUpdate(double /*seconds*/) {}

private:
    friend struct detail::NodeAccess;

    struct Flags {
        bool worldIsCached : 1 = false;
        bool isWatched : 1 = false;      // Its parent's cached bounds rely on its own.
        bool isInDrawCache : 1 = false;  // Its parent's `DrawCache` must hear of any change.
        bool turnsAboutZ : 1 = true;
        bool skewed : 1 = false;
        bool hasChildren : 1 = false;
        bool entered : 1 = false;
        bool dueToExit : 1 = false;
        bool visible : 1 = true;
        bool cascadesColor : 1 = true;
        bool cascadesOpacity : 1 = true;
        bool clipsChildren : 1 = false;
        bool outlined : 1 = false;
        bool sharesDepth : 1 = false;
        bool hasStyle : 1 = false;
        bool hasEulerAngles : 1 = false;  // Its orientation was made of the angles in its extras.
    };

    /// Zero times a finite number is zero. The test is inline because games move 100,000 nodes a frame.
    template <typename Value>
    static Value checked(const char* setter, Value value) {
        if (std::isnan(glm::dot(value, Value(0)))) [[unlikely]]
            refuseNumber(setter);
        return value;
    }
    [[noreturn]] static void refuseNumber(const char* setter);

    template <typename Value>
    void setTransformPart(const char* setter, Value& part, Value value) {
        part = checked(setter, value);
        noteMoveIfWatched();
    }

    void noteMoveIfWatched() {
        if ((unsigned{flags_.worldIsCached} | unsigned{flags_.isWatched} | unsigned{flags_.isInDrawCache}) != 0)
            [[unlikely]]
            noteMove();
    }

    template <typename Value>
    void setAppearance(Value& part, Value value) {
        part = value;
        if (flags_.isInDrawCache) [[unlikely]]
            noteAppearanceChange();
    }

    void noteMove();
    void noteAppearanceChange();
    void adopt(std::shared_ptr<Node> child);

    // For the library's own kinds of node.
    [[nodiscard]] virtual detail::NodeTraits nodeTraits() const;
    /// Bounds on what the node itself draws, in its own space. The node calls `noteContentChange` when they change.
    [[nodiscard]] virtual detail::Extent contentExtent() const;
    virtual void addToFrame(const detail::DrawContext& context);
    /// Starts to load what `addToFrame` will read outside the node's own allocation.
    virtual void prefetchContent() const;
    virtual void joinScene(detail::SceneState& scene);
    virtual void leaveScene(detail::SceneState& scene);

    // For a mounted node, which follows a joint or a camera.
    /// Changes whenever `mountSpace` would, for the same parent.
    [[nodiscard]] virtual std::uint64_t mountRevision() const;
    /// The world transform of the space in which the node's own transform applies.
    [[nodiscard]] virtual Affine mountSpace(const Affine& parentWorld) const;
    /// Takes bounds from that space to the parent's, so that they hold wherever the mount may move.
    virtual void widenByMount(detail::Extent& extent) const;

    // A frame of many sprites waits for memory, so this is only what a plain one needs.
    mutable std::unique_ptr<detail::NodeExtras> extras_;
    Scene* scene_ = nullptr;
    Node* parent_ = nullptr;
    std::uint32_t place_ = 0;  // In its parent's list of children.
    int zOrder_ = 0;
    glm::vec2 anchor_{0};
    mutable Flags flags_;
    CameraMask cameraMask_ = allCameras;
    float turn_ = 0;  // The angle about Z, or else the real part of its quaternion.
    glm::vec3 position_{0};
    glm::vec3 scale_{1};
    glm::vec2 contentSize_{0};
    glm::vec4 color_{1};
};

}  // namespace s3d
