#pragma once

#include <string>

namespace s3d::page {

/// Calls `Module.onMessage` of page/viewer_page.js, which lists the topics. The handler must not call into the module
/// before it has returned.
void tellPage(const char* topic, const std::string& text = {});

}  // namespace s3d::page
