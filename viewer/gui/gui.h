#pragma once

#include <sprite3d/app/input.h>

#include "exhibits/exhibit.h"
#include "gui/palette.h"
#include "gui/typeface.h"

namespace s3d::viewer {

/// Dear ImGui, drawn through a 2D layer, and the widgets that the panels share. Names from files go through these,
/// never into an ImGui label, where "##" and "%" mean something.
class Gui {
public:
    /// It draws in front of all that the scene has so far.
    explicit Gui(Scene& scene);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    void beginFrame(const Input& input, const Screen& screen, double seconds);
    void endFrame();
    /// Takes what it has drawn off the screen, until the next `endFrame`.
    void clear();
    /// True if the last frame had characters that only the next can show.
    [[nodiscard]] bool lacksGlyphs() const { return typeface_.stale(pixelRatio_); }

    /// Makes rows and buttons high enough for a finger, or as usual again. Not within a frame.
    void setRoomy(bool roomy);
    [[nodiscard]] Typeface& typeface() { return typeface_; }

    // In widgets.cpp.

    static void centerNextWindow();
    /// Starts a fixed panel, in the desktop's units from the top left. End it with `ImGui::End`.
    static void beginPanel(const char* id, const Rect& place);
    /// A strip over the edge of a panel. Returns where the user is dragging it to, along X.
    static std::optional<float> panelEdge(const char* id, float x, float top, float height);
    /// A line between two lists of a panel. Returns how far below it the mouse is while it is held, and else 0.
    static float divider(const char* id);
    /// Returns true if it is open.
    static bool section(const char* title);
    static void heading(const char* title);
    static void hint(const std::string& text);
    /// For the last item.
    void tip(const std::string& text);
    /// It wraps.
    void text(const std::string& text, glm::vec4 color = palette::text);
    /// A value that does not fit beside its name gets a line of its own.
    void table(std::span<const Fact> facts);

    /// Shows the rows that are in view, and scrolls to the selected one when that changes. A height of 0 fills the
    /// rest.
    static void list(const char* id, float height, std::size_t count, std::optional<std::size_t> selected,
                     const std::function<void(std::size_t)>& showRow);
    // These return true when clicked or changed.
    bool row(const std::string& text, bool selected, glm::vec4 color = palette::text, const std::string& note = "");
    static bool smallCheckbox(const char* id, bool& value);
    /// From 0 to 1.
    static bool smallSlider(const char* id, float& value);

    /// Returns true when Enter is pressed in it.
    bool edit(const char* id, std::string& text, const char* hint = "");

    // These two leave the line open.
    static void foldArrow(bool shown, bool& folded);
    static void swatch(glm::vec4 color);
    /// A thumbnail that grows under the mouse, and that a click enlarges.
    void preview(const std::shared_ptr<const Texture>& texture, const std::string& name);

    // In texture_view.cpp.

    /// Shows the texture that was clicked, if any, in a window where it can be zoomed and moved.
    void showEnlarged();
    void closeEnlarged() { enlarged_.reset(); }

private:
    struct Enlarged {
        std::shared_ptr<const Texture> texture;
        std::string name;
        float zoom = 1;          ///< 1 fits the window.
        glm::vec2 center{0.5f};  ///< The UV in the middle of the window.
    };

    /// Made harmless, with its glyphs asked for.
    [[nodiscard]] std::string shown(const std::string& text);
    [[nodiscard]] ImTextureID idOf(const std::shared_ptr<const Texture>& texture);
    [[nodiscard]] Canvas& nextCanvas(const ImVec4& clip);

    ImGuiContext* context_;
    Typeface typeface_;
    float pixelRatio_ = 1;
    bool enterIsDown_ = false;
    std::shared_ptr<Node> layer_;
    std::size_t canvasesUsed_ = 0;
    std::vector<std::shared_ptr<const Texture>> textures_;  // Of this frame. The font's is the first.
    std::optional<Enlarged> enlarged_;
    std::vector<CanvasVertex> vertices_;
};

[[nodiscard]] inline ImVec4 toImGui(glm::vec4 color) {
    return {color.r, color.g, color.b, color.a};
}

}  // namespace s3d::viewer
