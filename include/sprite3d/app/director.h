#pragma once

#include <sprite3d/app/input.h>
#include <sprite3d/render/renderer.h>

namespace s3d {

enum class GraphicsApi { OpenGL33, OpenGLES30 };

struct DirectorOptions {
    std::string title = "sprite3d";
    glm::ivec2 size{1280, 720};  ///< Of the window, in the desktop's units.
    int samples = 4;             ///< For the window's MSAA; 1 turns it off.
    GraphicsApi api = GraphicsApi::OpenGL33;
    /// Makes a context with no window, which needs no display. Pictures come from `Renderer::capture`.
    bool headless = false;
};

/// A window or a headless context, its renderer, and the main loop. Use it on the main thread.
class Director {
public:
    /// @throws Error if there is no display for a window, or no driver with the API.
    explicit Director(const DirectorOptions& options = {});
    ~Director();
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    /// Makes this director's context current, and returns the renderer for it.
    [[nodiscard]] Renderer& renderer();
    /// For making another `Renderer` on this director's context, or for calling GL directly.
    [[nodiscard]] void* getProcAddress(const char* name) const;

    /// Runs frames until the window is closed or `quit` is called. Each takes the input, calls `onFrame` and then
    /// `Scene::update` with the seconds since the last (a quarter at most, so that a stall is no jump), and draws.
    /// Headless, each step is 1/60 s and nothing is drawn.
    void run(const std::shared_ptr<Scene>& scene, const std::function<void(double seconds)>& onFrame = {});
    /// Ends `run` after the current frame.
    void quit();

    [[nodiscard]] const Input& input() const;
    /// In pixels, of which a high-DPI window has more than it has units.
    [[nodiscard]] glm::ivec2 framebufferSize() const;
    /// For hit tests with `Input::mousePosition`, and for `Scene::layout`.
    [[nodiscard]] Screen screen() const;
    void setTitle(const std::string& title);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
