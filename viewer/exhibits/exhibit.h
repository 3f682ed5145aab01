#pragma once

#include <algorithm>
#include <utility>

#include <sprite3d/sprite3d.h>

namespace s3d::viewer {

class Gui;

enum class Shading { Lit, Unlit, Normals, UvChecker, Weights, BaseColor, Metal, Roughness, Occlusion };

/// The user's display settings. They last from one file to the next.
struct Display {
    Shading shading = Shading::Lit;
    bool skeleton = false;
    bool boxes = false;
    bool wireframe = false;
    bool ground = true;
    int crowd = 1;

    std::shared_ptr<const Environment> environment{};  ///< If set, the environment is the only light.
    float environmentRotation = 0;
    bool sky = false;
    float exposureStops = 0;
    ToneMapping toneMapping = ToneMapping::Neutral;
    bool fileLights = true;

    friend bool operator==(const Display&, const Display&) = default;
};

/// The pose and lens of one of the file's cameras.
struct Viewpoint {
    glm::vec3 position;
    glm::quat orientation;
    Lens lens;
};

struct ClipInfo {
    std::string name;
    double duration;
};

struct Fact {
    std::string name;
    std::string value;
};

/// The scene and screen in which an exhibit is shown, and a canvas over them in the desktop's units.
struct OverlayView {
    Scene& scene;
    Screen screen;
    Canvas& overlay;

    [[nodiscard]] std::optional<glm::vec2> project(glm::vec3 worldPoint) const {
        const std::optional pixel = scene.pixelOf(worldPoint, screen);
        return pixel ? std::optional(*pixel / screen.pixelRatio) : std::nullopt;
    }
};

/// One opened file, as the stage shows it. The default implementations suit a file that has no clips and nothing to
/// select.
class Exhibit {
public:
    Exhibit() = default;
    virtual ~Exhibit() = default;
    Exhibit(const Exhibit&) = delete;
    Exhibit& operator=(const Exhibit&) = delete;

    /// True for a 2D exhibit, which lies in the plane z = 0 and is only seen from the front.
    [[nodiscard]] virtual bool flat() const { return true; }
    /// A tight box around the current pose.
    [[nodiscard]] virtual AABB box() const { return root->boundingBoxRecursive(); }
    /// The box around what the user has selected; empty if nothing is selected.
    [[nodiscard]] virtual AABB selectionBox() const { return {}; }
    [[nodiscard]] virtual std::vector<Fact> facts() const = 0;
    /// The triangles of all meshes; 0 for a 2D exhibit.
    [[nodiscard]] virtual std::size_t triangleCount() const { return 0; }
    [[nodiscard]] virtual bool hasPhysicalMaterials() const { return false; }
    /// Empty unless the user has chosen one of the file's cameras.
    [[nodiscard]] virtual std::optional<Viewpoint> viewpoint() const { return std::nullopt; }

    /// Holds a clip at its start, or the rest pose, until `seek`. The previous clip plays on at `speed` while it fades
    /// out.
    virtual void play(std::optional<std::size_t> /*clip*/, double /*fade*/, double /*speed*/) {}
    virtual void seek(double /*seconds*/) {}

    virtual void apply(const Display& /*display*/) {}
    /// Copies the user's choices from an earlier load of the same file.
    virtual void restoreState(const Exhibit& /*earlier*/) {}

    // The functions below handle clicks, and draw the overlay and the panels.
    virtual void click(glm::vec2 /*pixel*/, const OverlayView& /*overlayView*/) {}
    virtual void drawOverlay(const OverlayView& /*overlayView*/) {}
    /// Draws into the left panel, below the clips.
    virtual void showContents(Gui& /*gui*/) {}
    /// Draws the display switches into the right panel, above the table of facts.
    virtual void showSwitches(Display& /*display*/) {}
    /// Draws into the right panel, below the table of facts.
    virtual void showDetails(Gui& /*gui*/) {}

    std::shared_ptr<Node> root = Node::create();
    std::vector<ClipInfo> clips;
    double framesPerSecond = 30;
    bool hasRestPose = true;  ///< If false, a time given without a clip refers to the first clip.
    std::vector<Warning> warnings;
};

}  // namespace s3d::viewer
