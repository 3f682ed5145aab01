// A model's tree of nodes, and its search.

#include "exhibits/model_exhibit.h"
#include "gui/gui.h"

namespace s3d::viewer {
namespace {

/// In line heights: the room for a check box and a fold arrow, and the range of one indent step.
constexpr float treeGutter = 2.9f;
constexpr float widestIndent = 0.65f;
constexpr float narrowestIndent = 0.2f;

}  // namespace

std::string ModelExhibit::labelOf(std::size_t joint) const {
    const NodeData& node = nodeAt(joint);
    if (!node.name.empty()) return node.name;
    if (node.parts.empty()) return "(no name)";
    return node.parts[0].name.empty() ? "(mesh)" : node.parts[0].name;
}

std::string ModelExhibit::shortLabelOf(std::size_t joint) const {
    const std::string label = labelOf(joint);
    return label.starts_with(soleNamespace_) && label != soleNamespace_ ? label.substr(soleNamespace_.size()) : label;
}

bool ModelExhibit::matchesSearch(std::size_t joint) const {
    const auto folded = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    const std::string label = labelOf(joint);
    return search_.empty() || !std::ranges::search(label, search_, {}, folded, folded).empty();
}

std::vector<std::size_t> ModelExhibit::listedJoints() const {
    // Parents come before their children, but not always right before.
    std::vector<std::vector<std::size_t>> children(joints_.size() + 1);
    for (std::size_t joint = joints_.size(); joint-- > 0;) {
        if (children[joint].empty() && !matchesSearch(joint)) continue;
        children[std::min<std::size_t>(nodeAt(joint).parent, joints_.size())].push_back(joint);
    }
    std::vector<std::size_t> rows;
    for (std::vector<std::size_t> waiting = children.back(); !waiting.empty();) {
        const std::size_t joint = rows.emplace_back(waiting.back());
        waiting.pop_back();
        if (!joints_[joint].folded || !search_.empty())
            waiting.insert(waiting.end(), children[joint].begin(), children[joint].end());
    }
    return rows;
}

/// The widest indent step at which all names still fit, so that deep chains such as fingers stay in the panel.
float ModelExhibit::indentFor(std::span<const std::size_t> rows) {
    const float unit = ImGui::GetTextLineHeight();
    const float room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize - treeGutter * unit;
    float indent = widestIndent * unit;
    for (const std::size_t joint : rows) {
        JointState& state = joints_[joint];
        if (state.labelWidth == 0) state.labelWidth = ImGui::CalcTextSize(shortLabelOf(joint).c_str()).x;
        if (state.depth > 0) indent = std::min(indent, (room - state.labelWidth) / static_cast<float>(state.depth));
    }
    return std::max(indent, narrowestIndent * unit);
}

void ModelExhibit::showJoint(Gui& gui, std::size_t joint, float indent) {
    JointState& state = joints_[joint];
    const NodeData& node = nodeAt(joint);
    const float left = ImGui::GetCursorPosX();
    const float deepest = ImGui::GetContentRegionAvail().x * 0.6f;
    if (state.leadsToMesh) {
        bool visible = !state.hidden;
        if (Gui::smallCheckbox("##visible", visible)) stale_ = true;
        state.hidden = !visible;
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(left + 1.2f * ImGui::GetTextLineHeight() +
                         std::min(indent * static_cast<float>(state.depth), deepest));
    Gui::foldArrow(state.hasChildren && search_.empty(), state.folded);

    glm::vec4 color = node.bone ? palette::bone : palette::muted;
    if (!node.parts.empty()) color = isHidden(joint) ? palette::muted : palette::text;
    if (!search_.empty()) color = matchesSearch(joint) ? palette::text : palette::muted;
    if (gui.row(shortLabelOf(joint), selected_ == joint, color))
        select(selected_ == joint ? std::nullopt : std::optional(joint));
}

void ModelExhibit::showContents(Gui& gui) {
    if (joints_.empty()) return;
    const bool entered = gui.edit("##search", search_, "Search the nodes");
    const std::vector<std::size_t> rows = listedJoints();
    auto selectedRow = std::ranges::find(rows, selected_.value_or(noIndex));
    if (entered && !rows.empty()) {
        const auto matches = [this](std::size_t joint) { return matchesSearch(joint); };
        const auto next = std::find_if(selectedRow == rows.end() ? rows.begin() : selectedRow + 1, rows.end(), matches);
        selectedRow = next == rows.end() ? std::ranges::find_if(rows, matches) : next;
        select(*selectedRow);
    }
    if (rows.empty()) Gui::hint("No name has that in it.");
    const float indent = indentFor(rows);
    Gui::list(
        "nodes", 0, rows.size(),
        selectedRow == rows.end() ? std::nullopt : std::optional(static_cast<std::size_t>(selectedRow - rows.begin())),
        [&](std::size_t row) { showJoint(gui, rows[row], indent); });
}

}  // namespace s3d::viewer
