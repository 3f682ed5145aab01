// The viewer's module, and the functions by which page/viewer_page.js drives it.

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

#include "cli/reporting.h"
#include "paths.h"
#include "viewer/drop_handler.h"
#include "viewer/messages.h"
#include "viewer/page_shell.h"
#include "window/viewer_window.h"

// clang-format off
EM_JS(void, callOnMessage, (const char* topic, const char* text), { Module.onMessage(UTF8ToString(topic), UTF8ToString(text)); })
// clang-format on

namespace s3d::page {

void tellPage(const char* topic, const std::string& text) {
    callOnMessage(topic, text.c_str());
}

struct PageViewer {
    Director director{{.title = "s3d-view"}};
    viewer::ViewOptions options;
    WorkerModels models;
    PageShell shell;
    viewer::ViewerWindow window{director, options, models, shell};
    DropHandler dropHandler{window.workspace(), models};

    /// Does what the page asks for between two frames, and shows a failure.
    void act(const std::function<void()>& work) {
        if (const std::optional failure = cli::reportFailure(window.workspace().wanted().path, work))
            window.workspace().error = *failure;
        window.wake();
    }
};

extern "C" {

/// Returns a viewer that lives as long as the page, or null, after an "error" message, if it cannot draw.
EMSCRIPTEN_KEEPALIVE PageViewer* openViewer() {
    try {
        return new PageViewer;
    } catch (const std::exception& error) {
        tellPage("error", error.what());
        return nullptr;
    }
}

/// Called for each of the browser's frames. Draws only if something has changed.
EMSCRIPTEN_KEEPALIVE void stepViewer(PageViewer* page) try {
    if (page->window.atRest()) {
        if (!page->director.waitForInput(1)) return;
        page->window.wake();
    }
    page->window.step();
    if (!page->window.workspace().busy()) page->models.abandonImport();
} catch (const std::exception& error) {
    // The driver may refuse one model, and still draw the next.
    page->window.workspace().error = page->window.workspace().shown().path + ": " + error.what();
}

EMSCRIPTEN_KEEPALIVE void receiveDrop(PageViewer* page, const char* folder) {
    page->act([&] { page->dropHandler.receive(folder); });
}

EMSCRIPTEN_KEEPALIVE void finishImport(PageViewer* page, const char* failure) {
    page->act([&] { page->models.finishImport(failure); });
}

EMSCRIPTEN_KEEPALIVE void startExport(PageViewer* page, const char* extension, bool stock) {
    page->act([&] {
        const viewer::LoadSpec& shown = page->window.workspace().shown();
        startJob("export", {.input = shown.path,
                            .outputName = viewer::native(shown.path).filename().replace_extension(extension),
                            .options = {.clipFiles = shown.clipFiles,
                                        .stock = stock,
                                        .texturePaths = page->models.texturePaths(shown.path)}});
    });
}

EMSCRIPTEN_KEEPALIVE void dismissError(PageViewer* page) {
    page->act([&] { page->window.workspace().error.clear(); });
}

EMSCRIPTEN_KEEPALIVE void noteNewFont(PageViewer* page) {
    page->act([&] { page->window.gui().typeface().lookForChineseAgain(); });
}
}

}  // namespace s3d::page
