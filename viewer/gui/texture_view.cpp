#include <fmt/format.h>

#include "gui/gui.h"

namespace s3d::viewer {
namespace {

/// Draws a checkerboard, which shows where a texture is transparent.
void drawChecks(ImDrawList& drawing, glm::vec2 from, glm::vec2 to) {
    constexpr float side = 16;
    drawing.AddRectFilled({from.x, from.y}, {to.x, to.y}, IM_COL32(70, 70, 70, 255));
    const glm::ivec2 count = glm::ceil((to - from) / side);
    for (int y = 0; y < count.y; ++y) {
        for (int x = y % 2; x < count.x; x += 2) {
            const glm::vec2 corner = from + side * glm::vec2(x, y);
            const glm::vec2 end = glm::min(corner + side, to);
            drawing.AddRectFilled({corner.x, corner.y}, {end.x, end.y}, IM_COL32(100, 100, 100, 255));
        }
    }
}

}  // namespace

void Gui::showEnlarged() {
    if (!enlarged_) return;
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetNextWindowPos({io.DisplaySize.x / 2, io.DisplaySize.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({0.9f * io.DisplaySize.x, 0.9f * io.DisplaySize.y});
    bool open = true;
    ImGui::Begin("Texture", &open,
                 ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoScrollbar |
                     ImGuiWindowFlags_NoScrollWithMouse);
    Enlarged& view = *enlarged_;
    const glm::vec2 texels(view.texture->size());
    const glm::vec2 corner(ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y);
    const glm::vec2 room = glm::max(glm::vec2(ImGui::GetContentRegionAvail().x,
                                              ImGui::GetContentRegionAvail().y - ImGui::GetTextLineHeightWithSpacing()),
                                    1.0f);
    const float fit = std::min(room.x / texels.x, room.y / texels.y);
    const glm::vec2 middle = corner + room / 2.0f;

    ImGui::InvisibleButton("picture", {room.x, room.y});
    if (ImGui::IsItemActive()) view.center -= glm::vec2(io.MouseDelta.x, io.MouseDelta.y) / (texels * fit * view.zoom);
    if (ImGui::IsItemHovered()) {
        // The texel under the mouse stays there.
        const float zoom =
            std::clamp(view.zoom * std::pow(1.25f, io.MouseWheel), std::min(1 / fit, 1.0f), std::max(64 / fit, 1.0f));
        view.center += (glm::vec2(io.MousePos.x, io.MousePos.y) - middle) / (texels * fit) * (1 / view.zoom - 1 / zoom);
        view.zoom = zoom;
    }
    view.center = glm::clamp(view.center, 0.0f, 1.0f);

    const glm::vec2 size = texels * fit * view.zoom;
    const glm::vec2 origin = middle - view.center * size;
    const glm::vec2 from = glm::max(origin, corner);
    const glm::vec2 to = glm::min(origin + size, corner + room);
    const glm::vec2 firstUv = (from - origin) / size;
    const glm::vec2 lastUv = (to - origin) / size;
    drawChecks(*ImGui::GetWindowDrawList(), from, to);
    ImGui::GetWindowDrawList()->AddImage(idOf(view.texture), {from.x, from.y}, {to.x, to.y}, {firstUv.x, firstUv.y},
                                         {lastUv.x, lastUv.y});
    row(fmt::format("{}, {} × {}, at {:.0f}%", view.name, texels.x, texels.y, 100 * fit * view.zoom * pixelRatio_),
        false, palette::text, "The wheel zooms, and a drag moves it");
    ImGui::End();
    if (!open) enlarged_.reset();
}

}  // namespace s3d::viewer
