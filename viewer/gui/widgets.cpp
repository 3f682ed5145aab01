#include <imgui_stdlib.h>

#include "cli/reporting.h"
#include "gui/gui.h"

namespace s3d::viewer {
namespace {

/// Shortens a text to `width` by leaving out its middle, since similar names often differ only at their ends.
std::string elided(const std::string& text, float width) {
    const auto isInside = [&text](std::size_t at) { return (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80; };
    std::string result = text;
    for (std::size_t kept = std::min<std::size_t>(text.size(), 200);
         kept > 1 && ImGui::CalcTextSize(result.c_str()).x > width; --kept) {
        std::size_t head = (kept - 1) / 3;
        std::size_t tail = text.size() - (kept - 1 - head);
        while (head > 0 && isInside(head)) --head;
        while (tail < text.size() && isInside(tail)) ++tail;
        result = text.substr(0, head) + ".." + text.substr(tail);
    }
    return result;
}

/// An invisible button with a line along its middle, which lights up under the mouse. Returns true while it is held.
bool grip(const char* id, glm::vec2 size, ImGuiCol idle) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton(id, {std::max(size.x, 1.0f), std::max(size.y, 1.0f)});
    const bool isLit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const glm::vec2 middle = glm::vec2(corner.x, corner.y) + size / 2.0f;
    const glm::vec2 half = size.x > size.y ? glm::vec2(size.x / 2, 1) : glm::vec2(1, size.y / 2);
    ImGui::GetWindowDrawList()->AddRectFilled({middle.x - half.x, middle.y - half.y},
                                              {middle.x + half.x, middle.y + half.y},
                                              ImGui::GetColorU32(isLit ? ImGuiCol_CheckMark : idle));
    return ImGui::IsItemActive();
}

}  // namespace

std::string Gui::shown(const std::string& text) {
    constexpr std::size_t longest = 2000;
    std::string harmless = cli::printable(std::string_view(text).substr(0, longest));
    typeface_.need(harmless);
    return harmless;
}

void Gui::centerNextWindow() {
    const ImVec2 whole = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({whole.x / 2, whole.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
}

void Gui::beginPanel(const char* id, const Rect& place) {
    ImGui::SetNextWindowPos({place.origin.x, place.origin.y});
    ImGui::SetNextWindowSize({place.size.x, place.size.y});
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
}

std::optional<float> Gui::panelEdge(const char* id, float x, float top, float height) {
    constexpr float width = 8;
    ImGui::SetNextWindowPos({x - width / 2, top});
    ImGui::SetNextWindowSize({width, height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    const bool held = grip("edge", {width, height}, ImGuiCol_WindowBg);
    ImGui::End();
    ImGui::PopStyleVar(2);
    return held ? std::optional(ImGui::GetIO().MousePos.x) : std::nullopt;
}

float Gui::divider(const char* id) {
    const bool held = grip(id, {ImGui::GetContentRegionAvail().x, 6}, ImGuiCol_Separator);
    return held ? ImGui::GetIO().MousePos.y - (ImGui::GetItemRectMin().y + 3) : 0;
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

void Gui::table(std::span<const Fact> facts) {
    float column = 0;
    for (const Fact& fact : facts) column = std::max(column, ImGui::CalcTextSize(fact.name.c_str()).x);
    column += ImGui::GetStyle().ItemSpacing.x;
    const float left = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    for (const Fact& fact : facts) {
        const std::string value = shown(fact.value);
        const float needed = ImGui::CalcTextSize(value.c_str()).x;
        ImGui::TextDisabled("%s", fact.name.c_str());
        if (column + needed <= width) ImGui::SameLine();
        ImGui::SetCursorPosX(left + std::clamp(width - needed, 0.0f, column));
        ImGui::TextUnformatted(elided(value, width).c_str());
        if (needed > width) tip(fact.value);
    }
}

void Gui::list(const char* id, float height, std::size_t count, std::optional<std::size_t> selected,
               const std::function<void(std::size_t)>& showRow) {
    ImGui::BeginChild(id, {0, height});
    const float rowHeight = ImGui::GetTextLineHeightWithSpacing();
    // Stores a value in the list's ImGui state, and returns whether it differs from the last frame's.
    const auto update = [](const char* name, int now) {
        int& stored = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID(name), -1);
        const bool changed = stored != now;
        stored = now;
        return changed;
    };
    // In its first frame, a list does not know yet how far it can scroll.
    bool resized = false;
    if (!ImGui::IsWindowAppearing()) resized = update("height", static_cast<int>(ImGui::GetWindowHeight()));
    const bool reselected = update("selected", selected ? static_cast<int>(*selected) : -1);
    if ((reselected || resized) && selected) {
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
    if (start.x + 2 * margin + ImGui::CalcTextSize(name.c_str()).x > noteStart) tip(text);

    ImDrawList& drawing = *ImGui::GetWindowDrawList();
    const ImVec4 room(start.x, start.y, noteStart - (note.empty() ? 0 : margin), ImGui::GetItemRectMax().y);
    drawing.AddText(nullptr, 0, {start.x + margin, start.y}, ImGui::GetColorU32(toImGui(color)),
                    elided(name, room.z - start.x - margin).c_str(), nullptr, 0, &room);
    drawing.AddText({noteStart, start.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled), note.c_str());
    return clicked;
}

bool Gui::edit(const char* id, std::string& text, const char* hint) {
    typeface_.need(text);
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint(id, hint, &text);
    return ImGui::IsItemDeactivated() && enterIsDown_;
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

void Gui::preview(const std::shared_ptr<const Texture>& texture, const std::string& name) {
    const auto show = [&](float side) {
        const glm::vec2 size = side * glm::vec2(texture->size()) /
                               glm::vec2(static_cast<float>(std::max(texture->size().x, texture->size().y)));
        ImGui::Image(idOf(texture), {size.x, size.y}, {0, 0}, {1, 1}, {1, 1, 1, 1}, toImGui(palette::field));
    };
    show(56);
    if (!ImGui::IsItemHovered()) return;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) enlarged_ = Enlarged{texture, name};
    ImGui::BeginTooltip();
    show(256);
    ImGui::TextDisabled("A click enlarges it");
    ImGui::EndTooltip();
}

}  // namespace s3d::viewer
