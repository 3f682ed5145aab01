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

/// A set of eight bits that selects cameras. A camera sees a node if `Camera::seenMask` and `Node::cameraMask` share a
/// bit.
using CameraMask = std::uint8_t;
/// The `CameraMask` with all bits set.
inline constexpr CameraMask allCameras = 0xFF;

/// Identifies one run of an action on one node; see `Node::runAction`. No run has the id 0.
enum class ActionId : std::uint64_t {};
/// Identifies one timer of one node; see `Node::schedule`. No timer has the id 0.
enum class TimerId : std::uint64_t {};

namespace detail {
struct DrawContext;
struct Extent;
struct NodeAccess;
struct NodeExtras;
struct NodeTraits;
struct SceneState;
}  // namespace detail

/// An element of the scene tree, with a transform and children.
///
/// A parent owns its children through shared pointers. A scene and its nodes belong to one thread. To give a node
/// behaviour, derive from this class, override `onEnter`, `onUpdate` or `onExit`, and make the object with
/// `std::make_shared`. These hooks may add and remove any node, their own included.
///
/// A node's transform is relative to its parent. The skew, the scale and the rotation apply in that order about the
/// anchor point, which is then moved to the position.
///
/// A setter that is given a NaN or an infinity throws `std::invalid_argument`, and changes nothing.
class Node : public std::enable_shared_from_this<Node> {
public:
    /// Makes a node that draws nothing, as a group for other nodes.
    [[nodiscard]] static std::shared_ptr<Node> create();

    /// Constructs a node as `create` does, for derived classes.
    Node();
    virtual ~Node();
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    /// @name The tree
    /// @{

    /// Adds a child, which first leaves any parent that it had, and returns the child.
    /// @throws std::invalid_argument if the child is null, a scene, this node or one of its ancestors.
    template <std::derived_from<Node> Child>
    std::shared_ptr<Child> addChild(std::shared_ptr<Child> child) {
        adopt(child);
        return child;
    }
    /// Removes a child, which is destroyed if it has no other owner. Does nothing if `child` is not a child of this
    /// node.
    void removeChild(Node& child);
    /// Removes all children, and destroys those that have no other owner.
    void removeAllChildren();
    /// Removes the node from its parent, if it has one. The node is destroyed if the parent was its only owner.
    void removeFromParent();

    /// The node's parent, or null.
    [[nodiscard]] Node* parent() const { return parent_; }
    /// The scene that the node is a part of, or null.
    [[nodiscard]] Scene* scene() const { return scene_; }
    /// The children in drawing order. The span is valid until a child is added, removed or reordered.
    [[nodiscard]] std::span<const std::shared_ptr<Node>> children() const;

    /// Sets the node's drawing order among its siblings; the default is 0. Children with a negative z-order are drawn
    /// before their parent, and the others after it. Equal z-orders keep the order in which the children were added. In
    /// the 3D world, depth decides first.
    void setZOrder(int zOrder);
    /// The node's drawing order among its siblings.
    [[nodiscard]] int zOrder() const { return zOrder_; }

    /// Sets a name for `findByName`. Names need not be unique.
    void setName(std::string name);
    /// The node's name; empty by default.
    [[nodiscard]] std::string_view name() const;
    /// Sets a number for `findByTag`. Tags need not be unique.
    void setTag(int tag);
    /// The node's tag; −1 by default.
    [[nodiscard]] int tag() const;
    /// The descendant with that name that is the fewest levels below this node, or null if there is none.
    [[nodiscard]] std::shared_ptr<Node> findByName(std::string_view name) const;
    /// The descendant with that tag that is the fewest levels below this node, or null if there is none.
    [[nodiscard]] std::shared_ptr<Node> findByTag(int tag) const;

    /// @}
    /// @name Transform, bounds and picking
    /// @{

    /// Sets the position of the anchor point, in the parent's space.
    void setPosition(glm::vec3 position) { setTransformPart("setPosition", position_, position); }
    /// Sets the position's x and y, and keeps its z.
    void setPosition(float x, float y) {
        position_ = {checked("setPosition", glm::vec2(x, y)), position_.z};
        noteMoveIfWatched();
    }
    /// Sets the position's x, and keeps its y and z.
    void setPositionX(float x) { setPosition({x, position_.y, position_.z}); }
    /// Sets the position's y, and keeps its x and z.
    void setPositionY(float y) { setPosition({position_.x, y, position_.z}); }
    /// Sets the position's z, and keeps its x and y.
    void setPositionZ(float z) { setPosition({position_.x, position_.y, z}); }
    /// The position of the anchor point, in the parent's space.
    [[nodiscard]] glm::vec3 position() const { return position_; }

    /// Sets the rotation to an angle about Z, in radians counter-clockwise. Any rotation about X and Y is dropped;
    /// `setRotationZ` keeps it.
    void setRotation(float angle) {
        setTransformPart("setRotation", angleOrW_, angle);
        flags_.rotatesAboutZ = true;
    }
    /// The angle that `setRotation` was given. After any other rotation setter, the orientation's twist about Z, in
    /// radians.
    [[nodiscard]] float rotation() const;
    /// Sets the rotation from Euler angles in radians, which apply about X, then about Y, and then about Z.
    void setRotation3D(glm::vec3 angles);
    /// The rotation as Euler angles in radians, exactly as they were last set.
    ///
    /// After `setOrientation`, `lookAt` or an action, the angles are computed. They then lie from −π to π, with the
    /// least rotation about X and Z, so a turn about Y alone reads as just that.
    [[nodiscard]] glm::vec3 rotation3D() const;
    /// Sets the Euler angle about X in radians, and keeps the other two angles of `rotation3D`.
    void setRotationX(float angle);
    /// Sets the Euler angle about Y in radians, and keeps the other two angles of `rotation3D`.
    void setRotationY(float angle);
    /// Sets the Euler angle about Z in radians, and keeps the other two angles of `rotation3D`.
    void setRotationZ(float angle);
    /// Sets the rotation from a quaternion, which is normalised. A quaternion of length 0 counts as no rotation.
    void setOrientation(glm::quat orientation);
    /// The rotation as a unit quaternion.
    [[nodiscard]] glm::quat orientation() const;
    /// Turns the node's −Z towards a point, with its Y as near to `up` as possible. Both are in the parent's space.
    void lookAt(glm::vec3 target, glm::vec3 up = {0, 1, 0});

    /// Sets the scale along each axis. A negative scale mirrors the node.
    void setScale(glm::vec3 scale) { setTransformPart("setScale", scale_, scale); }
    /// Sets the same scale along all three axes.
    void setScale(float scale) { setScale(glm::vec3(scale)); }
    /// The scale along each axis; (1, 1, 1) by default.
    [[nodiscard]] glm::vec3 scale() const { return scale_; }

    /// Sets the skew in radians: x leans the node's Y axis to the right, and y tilts its X axis upwards.
    void setSkew(glm::vec2 angles);
    /// The skew angles in radians; (0, 0) by default.
    [[nodiscard]] glm::vec2 skew() const;

    /// Sets the point of the content that lies at the node's position, and about which the node turns and scales. (0,
    /// 0) is the content's bottom left, and (1, 1) its top right. The node's own space, in which its children lie,
    /// always starts at the bottom left.
    void setAnchorPoint(glm::vec2 anchor) { setTransformPart("setAnchorPoint", anchor_, anchor); }
    /// The anchor point, in fractions of the content size.
    [[nodiscard]] glm::vec2 anchorPoint() const { return anchor_; }
    /// Sets the size of the node's rectangle in its own units, which the anchor point, hit tests and clipping refer to.
    void setContentSize(glm::vec2 size);
    /// The size of the node's rectangle in its own units; (0, 0) for a plain node.
    [[nodiscard]] glm::vec2 contentSize() const { return contentSize_; }

    /// The matrix from the node's own space to its parent's.
    [[nodiscard]] glm::mat4 localTransform() const;
    /// The matrix from the node's own space to world space, which is always up to date and is cached. In a 2D layer,
    /// world space is the scene's design space.
    [[nodiscard]] glm::mat4 worldTransform() const;
    /// The position of the anchor point, in world space.
    [[nodiscard]] glm::vec3 worldPosition() const;
    /// Converts a point from the node's own space to world space.
    [[nodiscard]] glm::vec3 toWorld(glm::vec3 localPoint) const;
    /// Converts a point from world space to the node's own space.
    [[nodiscard]] glm::vec3 toLocal(glm::vec3 worldPoint) const;

    /// The box in world space around what the node itself draws. Empty for a plain node.
    [[nodiscard]] virtual AABB boundingBox() const;
    /// The box in world space around the node and all its visible descendants. 2D layers below the node are left out.
    [[nodiscard]] AABB boundingBoxRecursive() const;

    /// Tests whether a pixel of the screen shows the node's content, and returns that point in the node's own space.
    ///
    /// The result is empty if the pixel misses, or if the node is hidden, clipped there or in no scene. Nodes that are
    /// drawn over this one are ignored; see `Scene::nodeAt`. A model in a 2D layer is tested by its triangles.
    [[nodiscard]] std::optional<glm::vec2> hitTest(glm::vec2 pixel, const Screen& screen) const;

    /// Finds the nearest triangle that a ray in world space hits, among the visible models at or below this node. 2D
    /// layers below the node are left out. Transparent parts of a texture count as solid.
    [[nodiscard]] std::optional<RayHit> raycast(const Ray& ray, const RayOptions& options = {});

    /// @}
    /// @name Appearance
    /// @{

    /// Shows or hides the node with all its descendants. A hidden node is still updated.
    void setVisible(bool visible);
    /// The node's own visibility, whatever its ancestors have; true by default.
    [[nodiscard]] bool visible() const { return flags_.visible; }

    /// Selects the cameras that see the node; all bits are set by default. A camera that does not see a node sees none
    /// of its descendants. The mask has no effect within a 2D layer.
    void setCameraMask(CameraMask mask) { setAppearance(cameraMask_, mask); }
    /// The mask that selects the cameras which see the node.
    [[nodiscard]] CameraMask cameraMask() const { return cameraMask_; }

    /// Sets an sRGB colour that multiplies what the node draws. The default is white.
    void setColor(glm::vec3 color) { setAppearance(color_, {checked("setColor", color), color_.a}); }
    /// The node's own colour, without that of its ancestors.
    [[nodiscard]] glm::vec3 color() const { return color_; }
    /// Sets the opacity, from 0 (invisible) to 1, the default.
    void setOpacity(float opacity) { setAppearance(color_.a, checked("setOpacity", opacity)); }
    /// The node's own opacity, without that of its ancestors.
    [[nodiscard]] float opacity() const { return color_.a; }
    /// Sets whether the node's displayed colour multiplies the colours of its children. On by default.
    void setCascadeColor(bool cascade) { flags_.cascadesColor = cascade; }
    /// Sets whether the node's displayed opacity multiplies the opacities of its children. On by default.
    void setCascadeOpacity(bool cascade) { flags_.cascadesOpacity = cascade; }
    /// The node's colour and opacity, multiplied by what cascades from its ancestors.
    [[nodiscard]] glm::vec4 displayedColor() const;

    /// Mixes an sRGB colour, by its alpha, into what the node draws, after lighting and shaders. Use this for a hurt
    /// flash, since `setColor` can only darken. The flash cascades to the children as the colour does. The default is
    /// (0, 0, 0, 0).
    void setFlashColor(glm::vec4 color);
    /// The node's own flash colour, without that of its ancestors.
    [[nodiscard]] glm::vec4 flashColor() const;

    /// Makes all descendants of a 2D layer, or of a node in one, share a depth buffer, so that models hide each other
    /// as in the 3D world. By default each model in a layer has its own depth, and models cover each other in tree
    /// order.
    void setSharesDepth(bool shares) { flags_.sharesDepth = shares; }
    /// Whether `setSharesDepth` is on for this node itself.
    [[nodiscard]] bool sharesDepth() const { return flags_.sharesDepth; }

    /// Sets whether descendants are clipped to the node's content size; off by default. A rotated node clips to the
    /// screen-aligned rectangle around its content.
    void setClipsChildren(bool clips) { flags_.clipsChildren = clips; }
    /// Whether descendants are clipped to the node's content size.
    [[nodiscard]] bool clipsChildren() const { return flags_.clipsChildren; }

    /// Turns on a debugging outline, which is drawn over everything, around the node's content size or else its
    /// bounding box.
    void setOutlined(bool outlined);
    /// Whether the debugging outline is drawn.
    [[nodiscard]] bool outlined() const { return flags_.outlined; }

    /// @}
    /// @name Updates, actions and timers
    /// @{

    /// Sets whether `onUpdate` is called in each `Scene::update`. Off by default.
    void setUpdating(bool updating);
    /// Whether `onUpdate` is called in each `Scene::update`.
    [[nodiscard]] bool updating() const;
    /// Starts an action, which runs alongside the node's other actions from the next `Scene::update` on. The action
    /// waits while the node is in no scene. Returns an id for `stopAction`.
    ActionId runAction(const Action& action);
    /// Stops an action, and leaves the node as it is now, except that a blink or a flash is undone. Does nothing if the
    /// action has ended.
    void stopAction(ActionId id);
    /// Stops all of the node's actions, as `stopAction` does. Timers keep running.
    void stopAllActions();
    /// True until the action has ended or been stopped.
    [[nodiscard]] bool isRunning(ActionId id) const;
    /// True if the node has an action that has not ended. Timers do not count.
    [[nodiscard]] bool hasActions() const;
    /// Starts a timer that calls `callback` every `interval` seconds, and returns an id for `unschedule`.
    ///
    /// A long update makes several calls, and an interval of 0 makes one call in each update. Timers run in the same
    /// stage as actions, and obey the node's pause and time scale. The callback must not be empty, and may change or
    /// remove any node.
    TimerId schedule(double interval, std::function<void()> callback);
    /// Starts a timer that calls `callback` one time, after `delay` seconds; see `schedule`.
    TimerId scheduleOnce(double delay, std::function<void()> callback);
    /// Stops a timer. Does nothing if the timer has ended.
    void unschedule(TimerId id);
    /// Stops all of the node's timers.
    void unscheduleAll();
    /// True until the timer has been stopped, or has made the one call of `scheduleOnce`.
    [[nodiscard]] bool isScheduled(TimerId id) const;
    /// Pauses or resumes the updates, actions, timers and animations of the node and all its descendants.
    void setPaused(bool paused);
    /// The node's own pause setting, whatever its ancestors have.
    [[nodiscard]] bool paused() const;
    /// Sets a factor for the time step of the node and all its descendants. The default is 1.
    void setTimeScale(double timeScale);
    /// The node's own factor for the time step, without that of its ancestors.
    [[nodiscard]] double timeScale() const;

    /// @}

protected:
    /// Called when the node has become a part of a scene. Parents enter before their children.
    virtual void onEnter() {}
    /// Called when the node is about to leave its scene. Children exit before their parents. Must not throw while the
    /// scene is being destroyed.
    virtual void onExit() {}
    /// Called in each `Scene::update` after `setUpdating(true)`, with the time step in seconds times the time scales of
    /// the node and its ancestors.
    virtual void onUpdate(double /*seconds*/) {}

private:
    friend struct detail::NodeAccess;

    struct Flags {
        bool worldIsCached : 1 = false;
        bool isWatched : 1 = false;      // The parent's cached bounds depend on this node's bounds.
        bool isInDrawCache : 1 = false;  // The parent's `DrawCache` must be told of any change.
        bool rotatesAboutZ : 1 = true;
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
        bool hasEulerAngles : 1 = false;  // The orientation was made from `NodeExtras::eulerAngles`.
    };

    /// Returns `value`, or throws if it is not finite: zero times an infinity or a NaN is a NaN. The test is inline
    /// because games move 100,000 nodes a frame.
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

    // The library's own node types override the virtual functions from here on.
    [[nodiscard]] virtual detail::NodeTraits nodeTraits() const;
    /// Bounds on what the node itself draws, in its own space. The node calls `noteContentChange` when they change.
    [[nodiscard]] virtual detail::Extent contentExtent() const;
    /// Writes what the node itself draws into the frame, and must run no user code. Called even at opacity 0.
    virtual void addToFrame(const detail::DrawContext& context);
    /// Prefetches what `addToFrame` will read outside the node's own allocation.
    virtual void prefetchContent() const;
    /// Adds the node to the scene's registries, such as `SceneState::timed`.
    virtual void joinScene(detail::SceneState& scene);
    /// Removes the node from every registry that `joinScene` has added it to.
    virtual void leaveScene(detail::SceneState& scene);

    /// A mounted node follows a joint or a camera. Its mount revision changes whenever `mountSpace` would return
    /// another result for the same parent transform.
    [[nodiscard]] virtual std::uint64_t mountRevision() const;
    /// For a mounted node, the world transform of the space in which the node's own transform applies.
    [[nodiscard]] virtual Affine mountSpace(const Affine& parentWorld) const;
    /// For a mounted node, converts bounds from the mount's space to the parent's, so that they hold wherever the mount
    /// may move.
    virtual void widenByMount(detail::Extent& extent) const;

    // Drawing many sprites is limited by memory access, so a node holds only what a plain sprite needs, and `extras_`
    // holds the rest.
    mutable std::unique_ptr<detail::NodeExtras> extras_;
    Scene* scene_ = nullptr;
    Node* parent_ = nullptr;
    std::uint32_t childSlot_ = 0;  // The node's slot in its parent's `ChildList`.
    int zOrder_ = 0;
    glm::vec2 anchor_{0};
    mutable Flags flags_;
    CameraMask cameraMask_ = allCameras;
    float angleOrW_ = 0;  // The angle about Z, or else the real part of the orientation's quaternion.
    glm::vec3 position_{0};
    glm::vec3 scale_{1};
    glm::vec2 contentSize_{0};
    glm::vec4 color_{1};
};

}  // namespace s3d
