#include "info/font_report.h"

#include <sprite3d/assets/assets.h>
#include <sprite3d/scene/label.h>

namespace s3d::info {

FontReport inspectFont(const std::string& path, const std::optional<std::string>& text) {
    FontReport report{.font = Assets().font(path)};
    report.warnings = report.font->data().warnings;
    if (!text) return report;
    const Label label(report.font, *text);
    report.textSize = label.contentSize();
    report.warnings.insert(report.warnings.end(), label.warnings().begin(), label.warnings().end());
    return report;
}

}  // namespace s3d::info
