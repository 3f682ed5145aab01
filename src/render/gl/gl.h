#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <glad/gl.h>

namespace s3d::detail {

/// A GL parameter that the library depends on, and the value that it is given at the start of each frame.
struct Setting {
    GLenum name;
    GLint value;
};

/// The functions of one GL context.
class Gl : public GladGLContext {
public:
    /// @throws Error if no context is current, or it is neither OpenGL 3.3 nor OpenGL ES 3.0 or later.
    explicit Gl(const std::function<void*(const char*)>& getProcAddress);

    [[nodiscard]] bool isEs() const { return es_; }
    /// WebGL 2 is OpenGL ES 3.0 without mapped buffers and ETC2, and with stricter rules.
    [[nodiscard]] bool isWebGl() const { return webGl_; }
    [[nodiscard]] std::string description() const;
    [[nodiscard]] GLint integer(GLenum name) const;
    /// The longest side that a framebuffer may have.
    [[nodiscard]] int longestDrawnSide() const;
    [[nodiscard]] int mostSamples(GLenum format) const;
    /// OpenGL ES 3.0 promises only 24-bit indices, and larger ones are undefined.
    /// @throws Error if the driver cannot index that many vertices.
    void checkIndexRange(std::size_t vertices, std::string_view whoHas, const std::string& file) const;
    [[nodiscard]] bool hasExtension(std::string_view name) const { return extensions_.contains(name); }

    // The capabilities and the pixel storage parameters that the library resets, as far as this context has them.
    [[nodiscard]] std::span<const Setting> switches() const { return switches_; }
    [[nodiscard]] std::span<const Setting> pixelStores() const { return pixelStores_; }

    /// Sets the depth range and the clear depth, whose functions have different names in OpenGL and OpenGL ES.
    void setDepthRange(float from, float to, float cleared) const;

    /// Clears all pending GL errors.
    /// @throws Error, naming `file`, if one of them says that memory ran out.
    void checkMemory(const std::string& file) const;

    /// Marks the context as gone, so that the owners of GL objects no longer delete them.
    void abandon() { abandoned_ = true; }
    [[nodiscard]] bool abandoned() const { return abandoned_; }

    /// `glClipControl`, which hosts with reversed depth use. Null if the driver lacks it.
    void(GLAD_API_PTR* ClipControl)(GLenum origin, GLenum depthMode) = nullptr;
    static constexpr GLenum clipOrigin = 0x935C;
    static constexpr GLenum clipDepthMode = 0x935D;

private:
    void listSettings();

    bool es_ = false;
    bool webGl_ = false;
    std::uint64_t indexCount_ = std::uint64_t{1} << 32U;
    bool abandoned_ = false;
    std::set<std::string, std::less<>> extensions_;
    std::vector<Setting> switches_;
    std::vector<Setting> pixelStores_;
};

/// GL takes an offset into a bound buffer as a pointer.
[[nodiscard]] inline const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// Owns a GL object of a kind that is made and deleted by the two given functions.
template <auto Generate, auto Delete>
class GlObject {
public:
    explicit GlObject(const Gl& gl) : gl_(&gl) { (gl.*Generate)(1, &name_); }
    ~GlObject() {
        if (name_ != 0 && !gl_->abandoned()) (gl_->*Delete)(1, &name_);
    }
    GlObject(GlObject&& other) noexcept : gl_(other.gl_), name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(name_, other.name_);
        return *this;
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    const Gl* gl_;
    GLuint name_ = 0;
};

using GlBuffer = GlObject<&Gl::GenBuffers, &Gl::DeleteBuffers>;
using GlFramebuffer = GlObject<&Gl::GenFramebuffers, &Gl::DeleteFramebuffers>;
using GlRenderbuffer = GlObject<&Gl::GenRenderbuffers, &Gl::DeleteRenderbuffers>;
using GlSampler = GlObject<&Gl::GenSamplers, &Gl::DeleteSamplers>;
using GlTexture = GlObject<&Gl::GenTextures, &Gl::DeleteTextures>;
using GlVertexArray = GlObject<&Gl::GenVertexArrays, &Gl::DeleteVertexArrays>;

}  // namespace s3d::detail
