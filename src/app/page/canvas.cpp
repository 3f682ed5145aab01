// The surface of a director in a web page.

#include <emscripten/em_macros.h>
#include <emscripten/html5_webgl.h>

#include <sprite3d/core/error.h>

#include "app/page/canvas_calls.h"
#include "app/page/page_events.h"
#include "app/surface.h"

namespace s3d::detail {
namespace {

class PageCanvas final : public Surface {
public:
    PageCanvas(const DirectorOptions& options, InputCollector& input)
        : events_(input), hidden_(options.headless), size_(options.size) {
        if (!s3dOpenCanvas(&events_, hidden_, options.samples > 1, size_.x, size_.y))
            throw Error(ErrorCode::Graphics, {}, "this browser has no WebGL 2, or it is turned off");
        fit();
    }

    ~PageCanvas() override { s3dCloseCanvas(&events_); }
    PageCanvas(const PageCanvas&) = delete;
    PageCanvas& operator=(const PageCanvas&) = delete;

    void makeCurrent() override { s3dMakeCanvasCurrent(&events_); }
    [[nodiscard]] void* getProcAddress(const char* name) const override {
        return emscripten_webgl_get_proc_address(name);
    }
    [[nodiscard]] glm::ivec2 framebufferSize() const override { return size_; }
    [[nodiscard]] float pixelRatio() const override { return pixelRatio_; }

    void setSize(glm::ivec2 size) override {
        size_ = size;
        if (!hidden_) s3dResizeCanvas(&events_, size.x, size.y);
        fit();
    }

    void pollEvents() override {
        pollCanvas();
        events_.clearEvents();
    }

    /// A page cannot sleep, so this only polls.
    bool waitForEvents(double /*seconds*/) override {
        pollCanvas();
        return events_.hasEvents() || s3dNeedsRecovery(&events_);
    }

    void setTitle(const std::string& title) override {
        if (!hidden_) s3dSetPageTitle(title.c_str());
    }

    void loop(const std::function<bool()>& frame) override {
        if (hidden_) return Surface::loop(frame);
        s3dStartFrames(&frame);
        // The browser draws nothing until `main` has left, yet the frames need the local variables of all callers,
        // which a return or an exception would destroy. A trap skips every handler and destructor and leaves the stack
        // pointer where it is, so the variables stay valid.
        __builtin_trap();
    }

    [[nodiscard]] bool contextLost() const override { return s3dIsContextLost(&events_); }
    bool takeRestoredContext() override { return s3dTakeRestoredContext(&events_); }

private:
    void pollCanvas() {
        if (hidden_) return;
        fit();
        events_.pollGamepads();
    }

    void fit() {
        if (hidden_) return;
        const std::pair before(size_, pixelRatio_);
        pixelRatio_ = s3dFitCanvas(&events_, &size_.x, &size_.y);
        if (before != std::pair(size_, pixelRatio_)) (void)events_.noteEvent();
    }

    PageEvents events_;
    bool hidden_;
    glm::ivec2 size_;
    float pixelRatio_ = 1;
};

}  // namespace

/// Runs one frame, for canvas_calls.js. Returns false if no more frames should follow.
extern "C" EMSCRIPTEN_KEEPALIVE bool s3dTakeFrame(const std::function<bool()>* frame) {
    try {
        return (*frame)();
    } catch (const std::exception& error) {
        s3dReportFailure(error.what());
        return false;
    }
}

std::unique_ptr<Surface> openWindow(const DirectorOptions& options, InputCollector& input) {
    return std::make_unique<PageCanvas>(options, input);
}

}  // namespace s3d::detail
