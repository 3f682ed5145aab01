#include <imgui_stdlib.h>

#include "cli/command_line.h"
#include "gui/gui.h"

namespace s3d::viewer {

std::string Gui::shown(const std::string& text) {
    constexpr std::size_t longest = 2000;
    std::string harmless = cli::printable(std::string_view(text).substr(0, longest));
    typeface_.need(harmless);
    return harmless;
}

void Gui::beginPanel(const char* id, const Rect& place) {
    ImGui::SetNextWindowPos({place.origin.x, place.origin.y});
    ImGui::SetNextWindowSize({place.size.x, place.size.y});
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
}

bool Gui::section(const char* title) {
    ImGui::PushStyleColor(ImGuiCol_Header, toImGui(palette::field));
    const bool open = ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
    ImGui::PopStyleColor();
    return open;
}

void Gui::heading(const char* title) {
    ImGui::TextDisabled("%s", title);
    ImGui::Separator();
}

void Gui::hint(const std::string& text) {
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", text.c_str());
    ImGui::PopTextWrapPos();
}

void Gui::tip(const std::string& text) {
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", shown(text).c_str());
}

void Gui::text(const std::string& text, glm::vec4 color) {
    ImGui::PushTextWrapPos();
    ImGui::TextColored(toImGui(color), "%s", shown(text).c_str());
    ImGui::PopTextWrapPos();
}

void Gui::table(const char* id, std::span<const Fact> facts) {
    if (!ImGui::BeginTable(id, 2)) return;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed);
    for (const Fact& fact : facts) {
        ImGui::TableNextColumn();
        ImGui::TextDisabled("%s", fact.name.c_str());
        ImGui::TableNextColumn();
        text(fact.value);
    }
    ImGui::EndTable();
}

void Gui::list(const char* id, float height, std::size_t count, std::optional<std::size_t> selected,
               const std::function<void(std::size_t)>& showRow) {
    ImGui::BeginChild(id, {0, height});
    const float rowHeight = ImGui::GetTextLineHeightWithSpacing();
    const auto changes = [](const char* name, int now) {
        return std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID(name), -1), now) != now;
    };
    // In its first frame, a list does not know yet how far it can scroll.
    const bool resized = !ImGui::IsWindowAppearing() && changes("height", static_cast<int>(ImGui::GetWindowHeight()));
    if ((changes("selected", selected ? static_cast<int>(*selected) : -1) || resized) && selected) {
        const float top = static_cast<float>(*selected) * rowHeight;
        if (top < ImGui::GetScrollY() || top + rowHeight > ImGui::GetScrollY() + ImGui::GetWindowHeight())
            ImGui::SetScrollY(top - (ImGui::GetWindowHeight() - rowHeight) / 2);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), rowHeight);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            showRow(static_cast<std::size_t>(i));
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

bool Gui::row(const std::string& text, bool selected, glm::vec4 color, const std::string& note) {
    constexpr float margin = 4;
    const std::string name = shown(text);
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float noteStart = start.x + ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(note.c_str()).x - margin;
    const bool clicked = ImGui::Selectable("##row", selected);
    if (start.x + ImGui::CalcTextSize(name.c_str()).x > noteStart) tip(text);

    ImDrawList& drawing = *ImGui::GetWindowDrawList();
    const ImVec4 room(start.x, start.y, noteStart - (note.empty() ? 0 : margin), ImGui::GetItemRectMax().y);
    drawing.AddText(nullptr, 0, {start.x + margin, start.y}, ImGui::GetColorU32(toImGui(color)), name.c_str(), nullptr,
                    0, &room);
    drawing.AddText({noteStart, start.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled), note.c_str());
    return clicked;
}

bool Gui::edit(const char* id, std::string& text) {
    typeface_.need(text);
    ImGui::SetNextItemWidth(-1);
    return ImGui::InputText(id, &text);
}

bool Gui::smallCheckbox(const char* id, bool& value) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    const bool changed = ImGui::Checkbox(id, &value);
    ImGui::PopStyleVar();
    return changed;
}

bool Gui::smallSlider(const char* id, float& value) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    ImGui::SetNextItemWidth(96);
    const bool changed = ImGui::SliderFloat(id, &value, 0, 1, "%.2f", ImGuiSliderFlags_NoInput);
    ImGui::PopStyleVar();
    return changed;
}

void Gui::foldArrow(bool shown, bool& folded) {
    const float side = ImGui::GetTextLineHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton("##fold", {0.8f * side, side})) folded = !folded;
    ImGui::SameLine(0, 2);
    if (!shown) return;
    const auto at = [&](float along, float across) {
        const glm::vec2 offset = 0.22f * side * (folded ? glm::vec2(along, -across) : glm::vec2(across, along));
        return ImVec2(corner.x + 0.4f * side + offset.x, corner.y + side / 2 + offset.y);
    };
    ImGui::GetWindowDrawList()->AddTriangleFilled(at(-0.8f, -1), at(-0.8f, 1), at(0.9f, 0),
                                                  ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

void Gui::swatch(glm::vec4 color) {
    const float side = ImGui::GetTextLineHeight();
    ImGui::ColorButton("##swatch", toImGui(color), ImGuiColorEditFlags_NoDragDrop, {side, side});
    ImGui::SameLine();
}

void Gui::preview(const std::shared_ptr<const Texture>& texture) {
    const auto show = [&](float side) {
        const glm::vec2 size = side * glm::vec2(texture->size()) /
                               glm::vec2(static_cast<float>(std::max(texture->size().x, texture->size().y)));
        ImGui::Image(idOf(texture), {size.x, size.y}, {0, 0}, {1, 1}, {1, 1, 1, 1}, toImGui(palette::field));
    };
    show(56);
    if (!ImGui::IsItemHovered()) return;
    ImGui::BeginTooltip();
    show(384);
    ImGui::EndTooltip();
}

}  // namespace s3d::viewer
