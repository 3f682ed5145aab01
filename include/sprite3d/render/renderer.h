#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <sprite3d/assets/model.h>
#include <sprite3d/scene/scene.h>

namespace s3d {

struct RendererOptions {
    /// Finds a GL function by name, as `SDL_GL_GetProcAddress` does. Called only while the renderer is made.
    std::function<void*(const char*)> getProcAddress{};
    /// Off, each mesh gets a draw call of its own, and each sprite four vertices. The picture is the same.
    bool instancing = true;
    /// Each call puts back all GL state that it has changed. That takes some 150 queries, which can stall a driver.
    bool restoresState = false;
    /// For `prepareAsync`: a frame stops once it has sent this much, or has compiled a shader.
    std::size_t uploadBytesPerFrame = std::size_t{4} << 20U;
    /// Keeps the mipmapped textures of meshes sharp at a slant, as far as the driver can. 1 turns that off.
    float anisotropy = 8;
};

/// A rectangle of a framebuffer, in pixels from its bottom left.
struct Viewport {
    glm::ivec2 origin{0};
    glm::ivec2 size{0};
};

struct RenderOptions {
    std::optional<Viewport> viewport{};  ///< By default GL's current one.
    /// Fills the viewport with the scene's background, and clears depth. Without, the world hides behind the host's
    /// depth, which is never cleared: other cameras and models in 2D layers then draw into a buffer of their own.
    bool clear = true;
    float pixelRatio = 1;  ///< See `Screen`.
};

struct CaptureOptions {
    glm::ivec2 size{1024, 768};
    int samples = 4;       ///< For MSAA: 1 turns it off, and more than the driver has gives its most.
    float pixelRatio = 1;  ///< See `Screen`.
};

struct TargetOptions {
    int samples = 4;  ///< As for a capture.
    float pixelRatio = 1;
};

/// What the last frame took.
struct FrameStats {
    std::size_t drawCalls = 0;  ///< Those for shadows count, as do their triangles.
    std::size_t triangles = 0;
    std::size_t culled = 0;         ///< Models, sprites and labels that were out of view.
    std::size_t posed = 0;          ///< Characters whose pose the frame computed.
    std::size_t uploadedQuads = 0;  ///< 2D quads and triangles that were sent to the driver.
    std::size_t uploads = 0;        ///< Meshes and textures that were.
    std::size_t compilations = 0;   ///< Shader programs.
};

/// The GL copies that a renderer holds.
struct ResourceStats {
    std::size_t meshes = 0;
    std::size_t textures = 0;
    std::size_t programs = 0;
    std::size_t spriteBatches = 0;

    // What it has asked the driver for, which may take more.
    std::size_t meshBytes = 0;
    std::size_t textureBytes = 0;
    std::size_t otherBytes = 0;  ///< Shadow maps, the buffers behind targets, and what frames are streamed through.
};

/// Draws scenes with OpenGL 3.3 core or OpenGL ES 3.0. The context that was current when it was made must be current
/// for every call and for its destructor.
///
/// It copies models and textures to GL when it first draws them, and frees the copies in the first frame after the
/// last owner has let go. It assumes nothing of GL's state. It keeps the framebuffer bindings and the viewport, leaves
/// no vertex array or sampler bound, and changes the rest unless `restoresState` is set.
class Renderer {
public:
    /// @throws Error if there is no current context, or it is too old.
    explicit Renderer(const RendererOptions& options);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Draws into the bound framebuffer, which needs a depth buffer. Colours are sRGB with premultiplied alpha.
    /// @throws Error if the driver refuses a shader, or runs out of memory for a model or a texture.
    void render(Scene& scene, const RenderOptions& options = {});

    /// Draws off screen and returns the picture.
    /// @throws Error as `render` does, and for a size that the driver cannot draw.
    [[nodiscard]] Image capture(Scene& scene, const CaptureOptions& options = {});

    /// Replaces the content of a texture from `Texture::createTarget` by the picture that the scene would have on a
    /// screen of that size. A scene that shows the target itself sees its last content.
    void renderToTexture(Scene& scene, const Texture& target, const TargetOptions& options = {});

    /// Uploads its meshes and textures and compiles its shaders now, so that the frame which first shows it need not:
    /// with or without light, shadows, fog and fading. @throws Error as `render` does.
    void prepare(const Model& model);
    /// The same for a node and all that is visible below it, with the materials that they have now. Opacity does
    /// not count, so a node may be prepared before it fades in.
    void prepare(Node& node);

    /// The same, spread over the next calls of `render`, so that a loading screen keeps moving. A mesh or the textures
    /// of a material go up in one piece. It must not be null, and is held until it is done or has thrown.
    void prepareAsync(std::shared_ptr<const Model> model);
    void prepareAsync(std::shared_ptr<Node> node);
    /// How many of those are not done yet.
    [[nodiscard]] std::size_t preparing() const;

    /// Call it when the context is lost. The renderer can then only be destroyed, and that calls no GL function, so
    /// that the objects of a new context are safe. A new renderer draws all as before, but for the content of targets.
    void abandon();

    /// To choose between a game's files. One that is drawn all the same shows as a placeholder.
    [[nodiscard]] bool supports(BlockFormat format) const;
    /// What drawing has survived since the last call. Each fault is told once.
    [[nodiscard]] std::vector<Warning> takeWarnings();

    [[nodiscard]] const FrameStats& stats() const;
    [[nodiscard]] ResourceStats resources() const;
    /// The driver's version and name.
    [[nodiscard]] std::string description() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d
