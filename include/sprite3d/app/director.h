#pragma once

#include <sprite3d/app/input_script.h>
#include <sprite3d/input/input_collector.h>
#include <sprite3d/render/renderer.h>

namespace s3d {

/// The kind of GL context that a `Director` makes.
enum class GraphicsApi {
    OpenGL33,    ///< OpenGL 3.3 with the core profile.
    OpenGLES30,  ///< OpenGL ES 3.0.
};

/// Options for making a `Director`.
struct DirectorOptions {
    std::string title = "sprite3d";  ///< The window's title, in UTF-8.
    glm::ivec2 size{1280, 720};      ///< The window's size, in the desktop's units; see `Screen::pixelRatio`.
    int samples = 4;                 ///< The MSAA samples per pixel. 1 turns MSAA off.
    /// The kind of context. A web page always has WebGL 2, which counts as OpenGL ES 3.0.
    GraphicsApi api = GraphicsApi::OpenGL33;
    /// Makes a context without a window, which needs no display. Steps then draw nothing; `Director::capture` gives the
    /// picture.
    bool headless = false;
    /// The seconds that each frame counts for, whatever the clock says. The default is 1/60 for a headless director.
    /// For a window, the default is the real time since the last frame, capped at 0.25 so that a stall causes no jump.
    std::optional<double> fixedStep{};
    InputOptions input{};  ///< The thresholds for gestures and sticks.
};

/// A fade between two scenes: the old scene fades into a colour, and the new scene fades out of that colour. The scene
/// that shows is still updated, but keys, buttons, fingers and sticks are withheld.
struct Transition {
    double fade = 0;     ///< The length of the whole fade in seconds; 0 changes scenes without a fade.
    glm::vec3 color{0};  ///< The sRGB colour in the middle of the fade.
};

/// Owns a window, its renderer, a stack of scenes and the main loop. Link `sprite3d::app`.
///
/// In place of the window, a director can have a web page's canvas or a headless context. Use a director on the main
/// thread.
///
/// Scene changes take effect in order from the next step on, so a scene may ask for its own removal. Only the very
/// first scene shows immediately. Scenes below the top one are neither updated nor drawn.
class Director {
public:
    /// A function that is called in each frame, before the scene is updated, with the frame's time step in seconds.
    using FrameCallback = std::function<void(double seconds)>;

    /// Opens the window or the headless context, and makes a renderer for it.
    /// @throws Error if there is no display for a window, or no driver for the API.
    explicit Director(const DirectorOptions& options = {});
    ~Director();
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    /// @name The loop
    /// @{

    /// Shows a scene, calls `step` until that returns false, and then releases all scenes.
    ///
    /// In a web page `run` never returns: the browser calls for each step, and the caller's variables stay alive.
    void run(std::shared_ptr<Scene> scene, const FrameCallback& onFrame = {});
    /// Runs one frame: takes the input, changes scenes, calls `onFrame`, updates the top scene and draws it. Returns
    /// false if the window was closed, `quit` was called or no scene is left. Must not be called from within a frame.
    bool step(const FrameCallback& onFrame = {});
    /// Makes the current `step` return false, or the next one if no step is running.
    void quit();

    /// Pauses or resumes the updating of scenes. A paused director still takes input, calls `onFrame`, changes scenes
    /// and draws.
    void setPaused(bool paused);
    /// True while `setPaused` holds the director.
    [[nodiscard]] bool paused() const;
    /// Sleeps for at most `seconds`, until input or another event calls for a frame, and returns true if one does. A
    /// tool in which nothing moves calls this between steps. The time asleep does not count towards the next frame.
    bool waitForInput(double seconds);

    /// @}
    /// @name Scenes
    /// @{

    /// Replaces the top scene, or shows the first one. The scene must not be null.
    void replaceScene(std::shared_ptr<Scene> scene, const Transition& transition = {});
    /// Puts a scene on top of the current one, which waits until `popScene`. The scene must not be null.
    void pushScene(std::shared_ptr<Scene> scene, const Transition& transition = {});
    /// Removes the top scene, and returns to the scene below. Popping the last scene ends `run`.
    void popScene(const Transition& transition = {});
    /// The top scene, or null if there is none.
    [[nodiscard]] std::shared_ptr<Scene> scene() const;
    /// True while a scene change is waiting or fading. The old scene is still updated meanwhile, so code that runs in
    /// each frame should check this before it requests a change.
    [[nodiscard]] bool changingScene() const;

    /// @}
    /// @name Input
    /// @{

    /// The input of the current frame.
    [[nodiscard]] const Input& input() const;
    /// The director's collector, for events that the window does not report, such as a platform's touches. The events
    /// show in the next step, which calls `InputCollector::nextFrame` itself.
    [[nodiscard]] InputCollector& inputCollector();
    /// Plays a copy of an input script from the next step on, after any earlier scripts and alongside real input.
    void play(const InputScript& script);
    /// True until all input scripts have ended.
    [[nodiscard]] bool playing() const;

    /// @}
    /// @name The screen
    /// @{

    /// The size in pixels and the pixel ratio of the window. A high-DPI window has more pixels than desktop units.
    [[nodiscard]] Screen screen() const;
    /// Asks for a new window size in the desktop's units, which must be above 0. A window manager may delay or refuse
    /// the change.
    void setSize(glm::ivec2 size);
    /// Sets the window's title, in UTF-8.
    void setTitle(const std::string& title);
    /// True in the first frame after a browser has restored a lost GL context. The renderer is then a new one at the
    /// same address, and render targets are empty. While the context is lost, steps do nothing.
    [[nodiscard]] bool contextRestored() const;
    /// Draws the top scene, with any fade, into an image of the screen's size.
    /// @throws std::logic_error if there is no scene.
    [[nodiscard]] Image capture();

    /// Makes the director's GL context current, and returns the renderer for that context.
    [[nodiscard]] Renderer& renderer();
    /// Makes the director's GL context current, and finds a GL function by name: for a second `Renderer`, or for
    /// calling GL directly.
    [[nodiscard]] void* getProcAddress(const char* name) const;

    /// @}

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
