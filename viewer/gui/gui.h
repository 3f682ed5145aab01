#pragma once

#include <sprite3d/app/input.h>

#include "exhibits/exhibit.h"
#include "gui/palette.h"
#include "gui/typeface.h"

namespace s3d::viewer {

/// Dear ImGui, drawn through a 2D layer, and the widgets that the panels share. Names from files go through these
/// widgets, and never into an ImGui label, where "##" and "%" mean something.
class Gui {
public:
    /// Adds a front layer to the scene, over all that the scene has so far.
    explicit Gui(Scene& scene);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    void beginFrame(const Input& input, const Screen& screen, double seconds);
    void endFrame();
    /// Takes the GUI off the screen, until the next `endFrame`.
    void clear();
    /// True if the last frame had characters that are not yet in the font atlas, so that another frame is needed.
    [[nodiscard]] bool lacksGlyphs() const { return typeface_.stale(pixelRatio_); }

    /// Makes rows and buttons high enough for a finger, or their usual height again. Call it between frames.
    void setTouchSized(bool touchSized);
    [[nodiscard]] Typeface& typeface() { return typeface_; }

    // In widgets.cpp.

    static void centerNextWindow();
    /// Starts a fixed panel, in the desktop's units from the top left. End it with `ImGui::End`.
    static void beginPanel(const char* id, const Rect& place);
    /// A draggable strip over the edge of a panel. While it is held, returns the mouse's X.
    static std::optional<float> panelEdge(const char* id, float x, float top, float height);
    /// A draggable line between two lists of a panel. While it is held, returns how far below it the mouse is;
    /// otherwise 0.
    static float divider(const char* id);
    /// A collapsible header. Returns true if the section is open.
    static bool section(const char* title);
    static void heading(const char* title);
    static void hint(const std::string& text);
    /// Gives the last item a tooltip.
    void tip(const std::string& text);
    /// Text that wraps.
    void text(const std::string& text, glm::vec4 color = palette::text);
    /// A value that does not fit beside its name gets a line of its own.
    void table(std::span<const Fact> facts);

    /// Shows the rows that are in view, and scrolls to the selected row when the selection changes. A height of 0 fills
    /// the rest of the panel.
    static void list(const char* id, float height, std::size_t count, std::optional<std::size_t> selected,
                     const std::function<void(std::size_t)>& showRow);
    // The next three widgets return true when they are clicked or changed.
    bool row(const std::string& text, bool selected, glm::vec4 color = palette::text, const std::string& note = "");
    static bool smallCheckbox(const char* id, bool& value);
    /// A slider from 0 to 1.
    static bool smallSlider(const char* id, float& value);

    /// A text field. Returns true when Enter is pressed in it.
    bool edit(const char* id, std::string& text, const char* hint = "");

    // After these two widgets, the next item goes on the same line.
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

    /// Makes a text printable, and asks the typeface for its glyphs.
    [[nodiscard]] std::string shown(const std::string& text);
    [[nodiscard]] ImTextureID idOf(const std::shared_ptr<const Texture>& texture);
    [[nodiscard]] Canvas& nextCanvas(const ImVec4& clip);

    ImGuiContext* context_;
    Typeface typeface_;
    float pixelRatio_ = 1;
    bool enterIsDown_ = false;
    std::shared_ptr<Node> layer_;
    std::size_t canvasesUsed_ = 0;
    std::vector<std::shared_ptr<const Texture>> textures_;  // The textures of this frame. The first is the font atlas.
    std::optional<Enlarged> enlarged_;
    std::vector<CanvasVertex> vertices_;
};

[[nodiscard]] inline ImVec4 toImGui(glm::vec4 color) {
    return {color.r, color.g, color.b, color.a};
}

}  // namespace s3d::viewer
