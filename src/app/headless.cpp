#include <algorithm>
#include <array>
#include <vector>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <sprite3d/core/error.h>

#include "app/surface.h"

namespace s3d::detail {
namespace {

/// EGL's default display needs X, so it comes last.
std::vector<EGLDisplay> candidateDisplays() {
    std::vector<EGLDisplay> displays;
    const auto getDisplay =
        reinterpret_cast<PFNEGLGETPLATFORMDISPLAYEXTPROC>(eglGetProcAddress("eglGetPlatformDisplayEXT"));
    const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    if (getDisplay != nullptr) {
        // Devices come first: Mesa's surfaceless platform would draw in software even when another vendor's GPU is
        // there.
        std::array<EGLDeviceEXT, 8> devices{};
        EGLint count = 0;
        if (queryDevices != nullptr && queryDevices(devices.size(), devices.data(), &count) == EGL_TRUE) {
            for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count))) {
                displays.push_back(getDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
            }
        }
        displays.push_back(getDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    displays.push_back(eglGetDisplay(nullptr));
    std::erase(displays, nullptr);
    return displays;
}

EGLContext createContext(EGLDisplay display, GraphicsApi api) {
    const bool es = api == GraphicsApi::OpenGLES30;
    const std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                       es ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglChooseConfig(display, wanted.data(), &config, 1, &count) == EGL_FALSE || count == 0) {
        return nullptr;
    }
    std::vector<EGLint> attributes{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, es ? 0 : 3};
    if (!es)
        attributes.insert(attributes.end(), {EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT});
    attributes.push_back(EGL_NONE);
    return eglCreateContext(display, config, nullptr, attributes.data());
}

/// The display is never terminated: all contexts of a process share it, a host's too.
class HeadlessSurface final : public Surface {
public:
    explicit HeadlessSurface(const DirectorOptions& options)
        : api_(options.api == GraphicsApi::OpenGLES30 ? EGL_OPENGL_ES_API : EGL_OPENGL_API), size_(options.size) {
        releaseWindowContext();
        eglBindAPI(api_);
        for (EGLDisplay display : candidateDisplays()) {
            display_ = display;
            context_ = createContext(display, options.api);
            if (context_ == nullptr) continue;
            if (eglMakeCurrent(display_, nullptr, nullptr, context_) == EGL_TRUE) return;
            eglDestroyContext(display_, context_);
        }
        throw Error(ErrorCode::Graphics, {},
                    fmt::format("no EGL driver offers {} without a display (on Debian, install libegl-mesa0 and "
                                "libgl1-mesa-dri)",
                                nameOf(options.api)));
    }

    ~HeadlessSurface() override {
        if (eglGetCurrentContext() == context_) eglMakeCurrent(display_, nullptr, nullptr, nullptr);
        eglDestroyContext(display_, context_);
    }

    HeadlessSurface(const HeadlessSurface&) = delete;
    HeadlessSurface& operator=(const HeadlessSurface&) = delete;

    void makeCurrent() override {
        eglBindAPI(api_);
        if (eglGetCurrentContext() == context_) return;
        releaseWindowContext();
        eglMakeCurrent(display_, nullptr, nullptr, context_);
    }

    [[nodiscard]] void* getProcAddress(const char* name) const override {
        return reinterpret_cast<void*>(eglGetProcAddress(name));
    }

    [[nodiscard]] glm::ivec2 framebufferSize() const override { return size_; }
    void setSize(glm::ivec2 size) override { size_ = size; }

private:
    EGLenum api_;
    glm::ivec2 size_;
    EGLDisplay display_ = nullptr;
    EGLContext context_ = nullptr;
};

}  // namespace

void releaseHeadlessContext() {
    if (eglGetCurrentContext() != nullptr) eglMakeCurrent(eglGetCurrentDisplay(), nullptr, nullptr, nullptr);
}

std::unique_ptr<Surface> openHeadless(const DirectorOptions& options) {
    return std::make_unique<HeadlessSurface>(options);
}

}  // namespace s3d::detail
