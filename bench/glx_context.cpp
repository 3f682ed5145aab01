#include "glx_context.h"

#include <GL/glx.h>

namespace s3d::bench {

std::function<void()> rememberGlxContext() {
    return [display = glXGetCurrentDisplay(), drawable = glXGetCurrentDrawable(), context = glXGetCurrentContext()] {
        glXMakeCurrent(display, drawable, context);
    };
}

}  // namespace s3d::bench
