#pragma once

#include <algorithm>
#include <utility>

#include <sprite3d/sprite3d.h>

namespace s3d::viewer {

class Gui;

enum class Shading { Lit, Unlit, Normals, UvChecker, Weights, BaseColor, Metal, Roughness, Occlusion };

/// How the user wants things shown. It lasts from one file to the next.
struct Display {
    Shading shading = Shading::Lit;
    bool skeleton = false;
    bool boxes = false;
    bool wireframe = false;
    bool ground = true;
    int crowd = 1;

    std::shared_ptr<const Environment> environment{};  ///< If set, it is the only light.
    float environmentRotation = 0;
    bool sky = false;
    float exposureStops = 0;
    ToneMapping toneMapping = ToneMapping::Neutral;
    bool fileLights = true;

    friend bool operator==(const Display&, const Display&) = default;
};

/// Where a camera of the file stands.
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

/// The picture that an exhibit is seen in, and a canvas over it in the desktop's units.
struct Sight {
    Scene& scene;
    Screen screen;
    Canvas& overlay;

    [[nodiscard]] std::optional<glm::vec2> place(glm::vec3 worldPoint) const {
        const std::optional pixel = scene.pixelOf(worldPoint, screen);
        return pixel ? std::optional(*pixel / screen.pixelRatio) : std::nullopt;
    }
};

/// One file on the stage. What is not overridden suits one that has no clips and nothing to select.
class Exhibit {
public:
    Exhibit() = default;
    virtual ~Exhibit() = default;
    Exhibit(const Exhibit&) = delete;
    Exhibit& operator=(const Exhibit&) = delete;

    /// It lies in the plane z = 0, and is only seen from the front.
    [[nodiscard]] virtual bool flat() const { return true; }
    /// Tight around the current pose.
    [[nodiscard]] virtual AABB box() const { return root->boundingBoxRecursive(); }
    /// Around what the user has selected; empty if nothing is.
    [[nodiscard]] virtual AABB selectionBox() const { return {}; }
    [[nodiscard]] virtual std::vector<Fact> facts() const = 0;
    /// Of its meshes; 0 for a flat one.
    [[nodiscard]] virtual std::size_t triangleCount() const { return 0; }
    [[nodiscard]] virtual bool hasPhysicalMaterials() const { return false; }
    /// Nothing unless the user has chosen one of the file's cameras.
    [[nodiscard]] virtual std::optional<Viewpoint> viewpoint() const { return std::nullopt; }

    /// Holds a clip at its start, or the rest pose, until `seek`. The one before fades out at `speed`.
    virtual void play(std::optional<std::size_t> /*clip*/, double /*fade*/, double /*speed*/) {}
    virtual void seek(double /*seconds*/) {}

    virtual void apply(const Display& /*display*/) {}
    /// Keeps what the user has chosen in an earlier load of the same file.
    virtual void takeOver(const Exhibit& /*earlier*/) {}

    // For the window.
    virtual void click(glm::vec2 /*pixel*/, const Sight& /*sight*/) {}
    virtual void drawOverlay(const Sight& /*sight*/) {}
    /// Below the clips, on the left.
    virtual void showContents(Gui& /*gui*/) {}
    // On the right.
    virtual void showSwitches(Display& /*display*/) {}
    virtual void showDetails(Gui& /*gui*/) {}

    std::shared_ptr<Node> root = Node::create();
    std::vector<ClipInfo> clips;
    double framesPerSecond = 30;
    bool hasRestPose = true;  ///< If not, a time without a clip is one of its first clip.
    std::vector<Warning> warnings;
};

}  // namespace s3d::viewer
