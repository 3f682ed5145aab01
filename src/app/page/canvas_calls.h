#pragma once

#include <cstdint>
#include <functional>

namespace s3d::detail {
class PageEvents;
}

// The functions of canvas_calls.js. A canvas is known by the address of the object that gets its events.
extern "C" {

/// Makes a context on `Module.canvas`, or on a canvas of its own if `hidden`. Returns false without WebGL 2.
bool s3dOpenCanvas(s3d::detail::PageEvents* canvas, bool hidden, bool antialias, int width, int height);
void s3dCloseCanvas(s3d::detail::PageEvents* canvas);
void s3dMakeCanvasCurrent(s3d::detail::PageEvents* canvas);

/// Gives the canvas as many pixels as it covers on the screen. Returns the pixel ratio.
float s3dFitCanvas(s3d::detail::PageEvents* canvas, std::int32_t* width, std::int32_t* height);
/// Sets the canvas's size in CSS pixels.
void s3dResizeCanvas(s3d::detail::PageEvents* canvas, int width, int height);
void s3dSetPageTitle(const char* title);

bool s3dIsContextLost(const s3d::detail::PageEvents* canvas);
/// True from the loss of the context until `s3dTakeRestoredContext` has said that it is back.
bool s3dNeedsRecovery(const s3d::detail::PageEvents* canvas);
/// Returns true once after a lost context has come back. That call also enables the context's extensions again.
bool s3dTakeRestoredContext(s3d::detail::PageEvents* canvas);

/// Calls `frame` for each of the browser's frames, until `frame` returns false. The caller must trap right after this
/// call, as `PageCanvas::loop` explains.
void s3dStartFrames(const std::function<bool()>* frame);
/// Reports the error that stopped the frames to the page.
void s3dReportFailure(const char* message);
}
