#pragma once

#include <sprite3d/assets/font.h>
#include <sprite3d/scene/flat_node.h>

namespace s3d {

namespace detail {
class TextLayout;
}

enum class TextAlign { Left, Center, Right };

/// Where the layout has put one code point of a label's text. Line breaks and spaces are letters too.
struct LetterPlace {
    char32_t codePoint = 0;
    std::size_t line = 0;
    Rect cell{};  ///< In the label's space: as wide as its advance, and as high as the line.
};

/// What is done to one letter after layout. It scales and turns about the middle of its cell.
struct LetterEffect {
    glm::vec2 offset{0};
    glm::vec2 scale{1};
    float rotation = 0;
    glm::vec4 color{1};  ///< An alpha of 0 hides it.
};

/// A copy of a label's letters, with their outline, that lies behind them.
struct TextShadow {
    glm::vec2 offset{2, -2};
    glm::vec4 color{0, 0, 0, 0.6f};
};

/// Text, with one unit for each pixel of a bitmap font, or at the size of a TrueType font; scale the node for another
/// size. Its content size is that of the text, without outline and shadow, and its anchor point starts at its middle.
///
/// Once it has held its longest text, changing the text allocates nothing, except for glyphs that are new to the font.
class Label : public FlatNode {
public:
    /// The font must not be null.
    [[nodiscard]] static std::shared_ptr<Label> create(std::shared_ptr<const Font> font, std::string_view text = "");

    explicit Label(std::shared_ptr<const Font> font, std::string_view text = "");
    ~Label() override;

    /// UTF-8, in which `\n` starts a line. Another text than the current one resets the letters' effects.
    ///
    /// An invalid byte, or a character that the font lacks, shows the font's glyph of id -1, or else its U+FFFD, or
    /// else its question mark, or else an empty box. A TrueType font shows its own glyph for missing characters.
    void setText(std::string_view text);
    [[nodiscard]] const std::string& text() const { return text_; }

    void setFont(std::shared_ptr<const Font> font);
    [[nodiscard]] const std::shared_ptr<const Font>& font() const { return font_; }

    /// Of the lines, within the widest.
    void setAlignment(TextAlign alignment);
    [[nodiscard]] TextAlign alignment() const { return alignment_; }

    /// Longer lines break between words and between CJK characters, but not before closing or after opening
    /// punctuation. A word that is too long by itself breaks anywhere. 0, the default, breaks none.
    void setWrapWidth(float width);
    [[nodiscard]] float wrapWidth() const { return wrapWidth_; }

    /// Added between lines.
    void setLineSpacing(float spacing);
    [[nodiscard]] float lineSpacing() const { return lineSpacing_; }

    /// Of the letters without their outline and shadow. The node's colour multiplies all three.
    void setTextColor(const glm::vec4& color);
    [[nodiscard]] const glm::vec4& textColor() const { return textColor_; }

    /// For a font that has `TrueTypeOptions::outline`. It starts black.
    void setOutlineColor(const glm::vec4& color);
    [[nodiscard]] const glm::vec4& outlineColor() const { return outlineColor_; }

    /// With any font. There is none at first.
    void setShadow(const std::optional<TextShadow>& shadow);
    [[nodiscard]] const std::optional<TextShadow>& shadow() const { return shadow_; }

    [[nodiscard]] std::size_t lineCount() const;
    /// Valid until the label is next changed.
    [[nodiscard]] std::span<const LetterPlace> letters() const;
    /// For a place in `letters()`. @throws std::out_of_range if there is none.
    [[nodiscard]] LetterEffect& effect(std::size_t letter);

    /// One for each character that has ever needed the fallback, up to 16.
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
