#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <sprite3d/assets/model.h>
#include <sprite3d/scene/scene.h>

namespace s3d {

/// Options for making a `Renderer`.
struct RendererOptions {
    /// Finds a GL function by name, as `SDL_GL_GetProcAddress` does. Required, and called only while the renderer is
    /// being made.
    std::function<void*(const char*)> getProcAddress{};
    /// Draws copies of a mesh, and long runs of sprites, by instancing. If false, each mesh gets its own draw call and
    /// each sprite four vertices. The picture is the same.
    bool instancing = true;
    /// Makes each call restore all GL state that it has changed. That takes some 150 queries, which can stall a driver.
    bool restoresState = false;
    /// The budget of `Renderer::prepareAsync`: a frame stops preparing when it has uploaded this many bytes, or has
    /// compiled a shader.
    std::size_t uploadBytesPerFrame = std::size_t{4} << 20U;
    /// The level of anisotropic filtering, which keeps the mipmapped textures of meshes sharp at a slant. The driver
    /// may allow less, and 1 turns the filtering off.
    float anisotropy = 8;
};

/// A rectangle of a framebuffer, in pixels.
struct Viewport {
    glm::ivec2 origin{0};  ///< The rectangle's bottom left corner, measured from the framebuffer's.
    glm::ivec2 size{0};    ///< The rectangle's width and height.
};

/// Options for `Renderer::render`.
struct RenderOptions {
    std::optional<Viewport> viewport{};  ///< The rectangle to draw into; by default GL's current viewport.
    /// Fills the viewport with the scene's background, and clears depth. If false, the host's depth buffer is never
    /// cleared and hides the world; further cameras, and models in 2D layers, then draw into a buffer of their own.
    bool clear = true;
    float pixelRatio = 1;  ///< The `Screen::pixelRatio` of the framebuffer.
};

/// Options for `Renderer::capture`.
struct CaptureOptions {
    glm::ivec2 size{1024, 768};  ///< The picture's width and height in pixels.
    int samples = 4;             ///< The MSAA samples per pixel, up to the driver's maximum. 1 turns MSAA off.
    float pixelRatio = 1;        ///< The `Screen::pixelRatio` of the picture.
};

/// Options for `Renderer::renderToTexture`.
struct TargetOptions {
    int samples = 4;       ///< The MSAA samples per pixel, up to the driver's maximum. 1 turns MSAA off.
    float pixelRatio = 1;  ///< The `Screen::pixelRatio` of the target.
};

/// The work that a renderer did for its last frame; see `Renderer::stats`.
struct FrameStats {
    std::size_t drawCalls = 0;      ///< The draw calls, including those for shadow maps.
    std::size_t triangles = 0;      ///< The triangles drawn, including those for shadow maps.
    std::size_t culled = 0;         ///< The models, sprites and labels that were skipped as out of view.
    std::size_t posed = 0;          ///< The characters whose pose the frame computed.
    std::size_t uploadedQuads = 0;  ///< The 2D quads and triangles that were sent to the driver.
    std::size_t uploads = 0;        ///< The meshes and textures that were sent to the driver.
    std::size_t compilations = 0;   ///< The shader programs that were compiled.
};

/// The GL objects that a renderer holds; see `Renderer::resources`. Sizes are the bytes that the renderer asked for,
/// and the driver may use more.
struct ResourceStats {
    std::size_t meshes = 0;         ///< The number of meshes.
    std::size_t textures = 0;       ///< The number of textures.
    std::size_t programs = 0;       ///< The number of shader programs.
    std::size_t spriteBatches = 0;  ///< The number of `SpriteBatchNode` buffers.

    std::size_t meshBytes = 0;     ///< The size of the meshes.
    std::size_t textureBytes = 0;  ///< The size of the textures.
    std::size_t otherBytes = 0;    ///< The size of shadow maps, render targets' buffers and streaming buffers.
};

/// Draws scenes with OpenGL 3.3 core or OpenGL ES 3.0.
///
/// The GL context that was current when the renderer was made must be current for every call, and for the destructor.
/// The renderer uploads models and textures when it first draws them, and frees its copies in the first frame after
/// their last owner has released them.
///
/// The renderer assumes nothing about GL's state. It keeps the framebuffer bindings and the viewport, leaves no vertex
/// array or sampler bound, and changes other state unless `RendererOptions::restoresState` is set.
class Renderer {
public:
    /// Makes a renderer for the current GL context.
    /// @throws Error if there is no current context, or the context is too old.
    explicit Renderer(const RendererOptions& options);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Draws a scene into the bound framebuffer, which needs a depth buffer. The output is sRGB with premultiplied
    /// alpha.
    /// @throws Error if the driver refuses a shader, or runs out of memory for a model or a texture.
    void render(Scene& scene, const RenderOptions& options = {});

    /// Draws a scene off screen, and returns the picture with straight alpha.
    /// @throws Error as `render` does, and for a size that the driver cannot draw.
    [[nodiscard]] Image capture(Scene& scene, const CaptureOptions& options = {});

    /// Draws a scene into a texture, as onto a screen of the texture's size. A scene that shows the target itself sees
    /// the target's previous content.
    /// @throws std::invalid_argument unless the texture is from `Texture::createTarget`.
    /// @throws Error as `render` does.
    void renderToTexture(Scene& scene, const Texture& target, const TargetOptions& options = {});

    /// Uploads a model's meshes and textures and compiles its shaders, so that the first frame that shows the model
    /// does not stall. The shaders cover drawing with and without lights, shadows, fog and fading.
    /// @throws Error as `render` does.
    void prepare(const Model& model);
    /// Uploads and compiles what a node and its visible descendants need, with their current materials. Opacity is
    /// ignored, so a node can be prepared before it fades in.
    /// @throws Error as `render` does.
    void prepare(Node& node);

    /// Queues a model to be prepared during the next calls of `render`, so that a loading screen keeps moving. A mesh,
    /// or the textures of one material, are uploaded in one piece. The model must not be null, and the renderer holds
    /// it until the work is done or has thrown.
    void prepareAsync(std::shared_ptr<const Model> model);
    /// Queues a node and its visible descendants to be prepared during the next calls of `render`. The node must not be
    /// null, and the renderer holds it until the work is done or has thrown.
    void prepareAsync(std::shared_ptr<Node> node);
    /// The number of `prepareAsync` requests that are not done yet.
    [[nodiscard]] std::size_t preparing() const;

    /// Tells the renderer that its GL context is lost. The renderer can then only be destroyed, which calls no GL
    /// function and so cannot harm a new context. A new renderer draws everything as before, except for the content of
    /// render targets.
    void abandon();

    /// True if the driver can sample a compressed format. A texture in any other format is drawn as a placeholder.
    [[nodiscard]] bool supports(BlockFormat format) const;
    /// Returns and clears the faults that drawing has worked around. Each fault is reported one time only.
    [[nodiscard]] std::vector<Warning> takeWarnings();

    /// The work done for the last scene that was drawn.
    [[nodiscard]] const FrameStats& stats() const;
    /// The GL objects that the renderer holds now.
    [[nodiscard]] ResourceStats resources() const;
    /// The driver's GL version and name, for a log.
    [[nodiscard]] std::string description() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
