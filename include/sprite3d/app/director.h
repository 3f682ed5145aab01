#pragma once

#include <sprite3d/app/input_script.h>
#include <sprite3d/input/input_collector.h>
#include <sprite3d/render/renderer.h>

namespace s3d {

enum class GraphicsApi { OpenGL33, OpenGLES30 };

struct DirectorOptions {
    std::string title = "sprite3d";
    glm::ivec2 size{1280, 720};               ///< Of the window, in the desktop's units.
    int samples = 4;                          ///< For MSAA; 1 turns it off.
    GraphicsApi api = GraphicsApi::OpenGL33;  ///< A web page always has WebGL 2, which counts as OpenGL ES 3.0.
    /// Makes a context with no window, which needs no display. Its frames draw nothing: see `Director::capture`.
    bool headless = false;
    /// The seconds that each frame counts for, whatever the clock says. By default 1/60 if headless; else the time
    /// since the last frame, but a quarter at most, so that a stall is no jump.
    std::optional<double> fixedStep{};
    InputOptions input{};  ///< How fingers and sticks are read.
};

/// How one scene gives way to another: the old one fades into a colour, and the new one out of it. Meanwhile they move
/// on, but keys, buttons, fingers and sticks are withheld.
struct Transition {
    double fade = 0;  ///< Seconds for both halves.
    glm::vec3 color{0};
};

/// A window, a page's canvas or a headless context, its renderer, a stack of scenes, and the main loop. Use it on the
/// main thread.
class Director {
public:
    /// Gets the seconds that the frame counts for.
    using FrameCallback = std::function<void(double seconds)>;

    /// @throws Error if there is no display for a window, or no driver with the API.
    explicit Director(const DirectorOptions& options = {});
    ~Director();
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    // The loop

    /// Shows a scene, steps until that returns false, and then lets go of all scenes.
    /// In a web page it never returns: the browser calls for each step, and the caller's variables stay alive.
    void run(std::shared_ptr<Scene> scene, const FrameCallback& onFrame = {});
    /// One frame: takes the input, changes scenes, calls `onFrame`, updates the top scene and draws it. Returns false
    /// if the window was closed, `quit` was called or no scene is left. It must not be called from within a frame.
    bool step(const FrameCallback& onFrame = {});
    /// Has the current step return false, or else the next.
    void quit();

    /// A paused director updates no scene. It still takes input, calls `onFrame`, changes scenes and draws.
    void setPaused(bool paused);
    [[nodiscard]] bool paused() const;
    /// For a tool in which nothing moves: call it between steps. It sleeps until there is reason for another frame,
    /// such as input, and then returns true; or for that long. The time does not count for the next frame.
    bool waitForInput(double seconds);

    // Scenes. Changes happen in order from the next step on, so a scene may ask for its own removal; only the first
    // scene shows at once. Those below the top one stand still. None may be null.

    void replaceScene(std::shared_ptr<Scene> scene, const Transition& transition = {});
    void pushScene(std::shared_ptr<Scene> scene, const Transition& transition = {});
    void popScene(const Transition& transition = {});
    /// The top one, or null.
    [[nodiscard]] std::shared_ptr<Scene> scene() const;
    /// True while a change waits or fades. Ask it before you request a change in an `onUpdate`, which goes on being
    /// called meanwhile.
    [[nodiscard]] bool changingScene() const;

    // Input

    [[nodiscard]] const Input& input() const;
    /// For events that the window does not know of, such as fingers from the platform. They show in the next step,
    /// which calls `nextFrame` itself.
    [[nodiscard]] InputCollector& inputCollector();
    /// Feeds it in from the next step on, after the scripts before it and beside any real input.
    void play(const InputScript& script);
    [[nodiscard]] bool playing() const;

    // The screen

    /// Its size is in pixels, of which a high-DPI window has more than it has units.
    [[nodiscard]] Screen screen() const;
    /// In the desktop's units, and above 0. A window manager may take its time, or refuse.
    void setSize(glm::ivec2 size);
    void setTitle(const std::string& title);
    /// True in the first frame after a browser has given back a lost context, for which steps have waited. The
    /// renderer is then a new one at the same address, and render targets are empty.
    [[nodiscard]] bool contextRestored() const;
    /// What a window shows now, fade included. There must be a scene.
    [[nodiscard]] Image capture();

    /// Makes this director's context current, and returns the renderer for it.
    [[nodiscard]] Renderer& renderer();
    /// For making another `Renderer` on this director's context, or for calling GL directly.
    [[nodiscard]] void* getProcAddress(const char* name) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
