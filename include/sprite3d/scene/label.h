#pragma once

#include <sprite3d/assets/font.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

namespace detail {
class TextLayout;
}

/// How the lines of a `Label` are aligned with each other.
enum class TextAlign {
    Left,    ///< Lines start at the left edge.
    Center,  ///< Lines are centred.
    Right,   ///< Lines end at the right edge.
};

/// Where the layout has put one code point of a label's text. Line breaks and spaces count as letters too.
struct LetterPlace {
    char32_t codePoint = 0;  ///< The letter's Unicode code point.
    std::size_t line = 0;    ///< The letter's line, counted from 0.
    Rect cell{};  ///< The letter's rectangle in the label's space, as wide as its advance and as high as the line.
};

/// A change to one letter of a label after layout; see `Label::effect`.
struct LetterEffect {
    glm::vec2 offset{0};  ///< The letter's displacement, in the label's units.
    glm::vec2 scale{1};   ///< The letter's scale about the middle of its cell.
    float rotation = 0;   ///< The letter's rotation about the middle of its cell, in radians counter-clockwise.
    glm::vec4 color{1};   ///< An sRGB colour with alpha that multiplies the letter's. An alpha of 0 hides the letter.
};

/// A drop shadow: a copy of a label's letters, with their outline, that is drawn behind them.
struct TextShadow {
    glm::vec2 offset{2, -2};         ///< The shadow's displacement in the label's units, with Y up.
    glm::vec4 color{0, 0, 0, 0.6f};  ///< The shadow's colour, in sRGB with straight alpha.
};

/// A node that draws text.
///
/// One unit of a label is one pixel of a bitmap font, or one unit of `TrueTypeOptions::size`; scale the node for
/// another size. The content size is that of the text without outline and shadow, and the anchor point starts at the
/// middle. After a label has held its longest text, changing the text allocates nothing, except for glyphs that are new
/// to the font.
class Label : public FlatNode {
public:
    /// Makes a label with UTF-8 text. The font must not be null.
    [[nodiscard]] static std::shared_ptr<Label> create(std::shared_ptr<const Font> font, std::string_view text = "");

    /// Constructs a label as `create` does, for derived classes.
    explicit Label(std::shared_ptr<const Font> font, std::string_view text = "");
    ~Label() override;

    /// Sets the text, in UTF-8, where a line feed starts a new line. A different text resets the letters' effects.
    ///
    /// For an invalid byte or a missing character, a bitmap font shows its glyph with the id −1, or else U+FFFD, or
    /// else a question mark, or else an empty box. A TrueType font shows its own glyph for missing characters.
    void setText(std::string_view text);
    /// The label's text, in UTF-8.
    [[nodiscard]] const std::string& text() const { return text_; }

    /// Sets the font, which must not be null, and lays the text out again.
    void setFont(std::shared_ptr<const Font> font);
    /// The label's font.
    [[nodiscard]] const std::shared_ptr<const Font>& font() const { return font_; }

    /// Sets how lines are aligned within the widest line. The default is `TextAlign::Left`.
    void setAlignment(TextAlign alignment);
    /// How lines are aligned within the widest line.
    [[nodiscard]] TextAlign alignment() const { return alignment_; }

    /// Sets the width, in the label's units, at which lines wrap. The default, 0, turns wrapping off.
    ///
    /// Lines break between words and between CJK characters, but not before closing or after opening punctuation. A
    /// word that is wider than a line breaks anywhere.
    void setWrapWidth(float width);
    /// The width at which lines wrap, or 0 if they do not.
    [[nodiscard]] float wrapWidth() const { return wrapWidth_; }

    /// Sets extra space between lines, in the label's units. The default is 0.
    void setLineSpacing(float spacing);
    /// The extra space between lines.
    [[nodiscard]] float lineSpacing() const { return lineSpacing_; }

    /// Sets the colour of the letters alone, in sRGB with straight alpha. The default is white. `Node::setColor`
    /// multiplies the letters, the outline and the shadow.
    void setTextColor(const glm::vec4& color);
    /// The colour of the letters, without their outline and shadow.
    [[nodiscard]] const glm::vec4& textColor() const { return textColor_; }

    /// Sets the colour of the outline that a font with `TrueTypeOptions::outline` has. The default is black.
    void setOutlineColor(const glm::vec4& color);
    /// The colour of the letters' outline, in sRGB with straight alpha.
    [[nodiscard]] const glm::vec4& outlineColor() const { return outlineColor_; }

    /// Sets a drop shadow, which works with any font. `std::nullopt`, the default, removes the shadow.
    void setShadow(const std::optional<TextShadow>& shadow);
    /// The label's drop shadow, or empty if there is none.
    [[nodiscard]] const std::optional<TextShadow>& shadow() const { return shadow_; }

    /// The number of lines after wrapping.
    [[nodiscard]] std::size_t lineCount() const;
    /// The place of each code point of the text. The span is valid until the label is next changed.
    [[nodiscard]] std::span<const LetterPlace> letters() const;
    /// The effect of one of `letters()`, for editing. Ask for the reference again for each change.
    /// @throws std::out_of_range if there is no such letter.
    [[nodiscard]] LetterEffect& effect(std::size_t letter);

    /// One warning for each character that the label has ever had to replace, up to 16.
    [[nodiscard]] std::span<const Warning> warnings() const { return warnings_; }

private:
    struct Layer;

    void layOut();
    [[nodiscard]] float overhang() const;
    void addLayer(const detail::DrawContext& context, const Layer& layer) const;
    void warnOnce(char32_t missing);
    [[nodiscard]] detail::Extent contentExtent() const override;
    void addToFrame(const detail::DrawContext& context) override;
    void prefetchContent() const override;

    std::unique_ptr<detail::TextLayout> layout_;
    std::shared_ptr<const Font> font_;
    std::string text_;
    TextAlign alignment_ = TextAlign::Left;
    float wrapWidth_ = 0;
    float lineSpacing_ = 0;
    glm::vec4 textColor_{1};
    glm::vec4 outlineColor_{0, 0, 0, 1};
    std::optional<TextShadow> shadow_;
    std::vector<LetterEffect> effects_;  // Empty, or one for each letter.
    std::u32string reported_;
    std::vector<Warning> warnings_;
};

}  // namespace s3d
