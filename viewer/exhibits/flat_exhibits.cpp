#include "exhibits/flat_exhibits.h"

#include <cmath>

#include <fmt/format.h>

#include "gui/gui.h"

namespace s3d::viewer {
namespace {

std::string sizeText(glm::vec2 size) {
    return fmt::format("{} × {}", size.x, size.y);
}

std::string allGlyphs(const FontData& font) {
    constexpr std::size_t most = 2000;
    std::u32string glyphs;
    for (const GlyphData& glyph : font.glyphs) {
        if (glyph.id > ' ' && glyphs.size() < most) glyphs += static_cast<char32_t>(glyph.id);
    }
    std::ranges::sort(glyphs);
    const auto perLine = static_cast<std::size_t>(1.7 * std::sqrt(glyphs.size())) + 1;
    std::string text;
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        text += i > 0 && i % perLine == 0 ? "\n" : "";
        text += encodeUtf8(glyphs[i]);
    }
    return text;
}

class FontExhibit final : public Exhibit {
public:
    explicit FontExhibit(std::shared_ptr<const Font> font) : sample_(root->addChild(Label::create(std::move(font)))) {
        const Font& shown = *sample_->font();
        warnings.assign(shown.warnings().begin(), shown.warnings().end());
        root->addChild(Label::create(sample_->font(), allGlyphs(shown.data())))->setAnchorPoint({0, 1});
        sample_->setAnchorPoint({0, 0});
        sample_->setPosition(0, shown.lineHeight() / 2);
        if (shown.hasGlyph('q')) sample_->setText("The quick brown fox");
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        const FontData& font = sample_->font()->data();
        return {{"Face", font.face},
                {"Size", fmt::format("{}", font.size)},
                {"Line height", fmt::format("{}", font.lineHeight)},
                {"Glyphs", std::to_string(font.glyphs.size())},
                {"Kerning pairs", std::to_string(font.kernings.size())},
                {"Pages", std::to_string(font.pages.size())},
                {"Distance field", font.distanceField == DistanceField::Off ? "no" : "yes"}};
    }

    void restoreState(const Exhibit& earlier) override {
        if (const auto* font = dynamic_cast<const FontExhibit*>(&earlier)) sample_->setText(font->sample_->text());
    }

    void showContents(Gui& gui) override {
        Gui::heading("Sample text");
        std::string text = sample_->text();
        gui.edit("##sample", text);
        if (text != sample_->text()) sample_->setText(text);
        Gui::hint(sizeText(sample_->contentSize()) + " pixels");
    }

private:
    std::shared_ptr<Label> sample_;
};

class SheetExhibit final : public Exhibit {
public:
    explicit SheetExhibit(std::shared_ptr<const SpriteSheet> sheet) : sheet_(std::move(sheet)) {
        warnings.assign(sheet_->warnings().begin(), sheet_->warnings().end());
        const std::vector<SheetFrameData>& frames = sheet_->data().frames;
        float area = 0;
        for (const SheetFrameData& frame : frames) area += frame.layout.sourceSize.x * frame.layout.sourceSize.y;
        const float width = 1.4f * std::sqrt(area);
        const float gap = width / 100;

        glm::vec2 pen(0);
        float rowHeight = 0;
        for (const SheetFrameData& frame : frames) {
            if (pen.x > width) {
                pen = {0, pen.y - rowHeight - gap};
                rowHeight = 0;
            }
            const auto sprite = root->addChild(Sprite::create(sheet_->frame(frame.name)));
            sprite->setAnchorPoint({0, 1});
            sprite->setPosition(pen.x, pen.y);
            pen.x += sprite->contentSize().x + gap;
            rowHeight = std::max(rowHeight, sprite->contentSize().y);
        }
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        const SheetData& sheet = sheet_->data();
        std::vector<Fact> facts{{"Format", std::to_string(sheet.format)},
                                {"Texture", sheet.texture},
                                {"Frames", std::to_string(sheet.frames.size())}};
        if (!selected_) return facts;
        const SheetFrameData& frame = sheet.frames[*selected_];
        facts.insert(facts.end(), {{"Frame", frame.name},
                                   {"Size", sizeText(frame.layout.sourceSize)},
                                   {"Trimmed to", sizeText(frame.layout.size)},
                                   {"Rotated", frame.layout.rotated ? "yes" : "no"}});
        return facts;
    }

    void apply(const Display& display) override {
        for (std::size_t i = 0; i < root->children().size(); ++i)
            root->children()[i]->setOutlined(display.boxes || selected_ == i);
    }

    void click(glm::vec2 pixel, const OverlayView& overlayView) override {
        selected_.reset();
        for (std::size_t i = 0; i < root->children().size(); ++i) {
            if (root->children()[i]->hitTest(pixel, overlayView.screen)) selected_ = i;
        }
    }

    void showSwitches(Display& display) override { ImGui::Checkbox("Outlines", &display.boxes); }

    void showContents(Gui& gui) override {
        Gui::heading("Frames");
        const std::vector<SheetFrameData>& frames = sheet_->data().frames;
        Gui::list("frames", 0, frames.size(), selected_, [&](std::size_t i) {
            if (gui.row(frames[i].name, selected_ == i)) selected_ = i;
        });
    }

private:
    std::shared_ptr<const SpriteSheet> sheet_;
    std::optional<std::size_t> selected_;
};

class PictureExhibit final : public Exhibit {
public:
    explicit PictureExhibit(std::shared_ptr<const Texture> texture) : texture_(std::move(texture)) {
        root->addChild(Sprite::create(texture_->faces().empty() ? texture_ : texture_->faces()[0]));
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        return {{"Size", sizeText(texture_->size())}, {"Alpha", texture_->hasAlpha() ? "yes" : "no"}};
    }

private:
    std::shared_ptr<const Texture> texture_;
};

}  // namespace

std::unique_ptr<Exhibit> exhibitFont(std::shared_ptr<const Font> font) {
    return std::make_unique<FontExhibit>(std::move(font));
}

std::unique_ptr<Exhibit> exhibitSheet(std::shared_ptr<const SpriteSheet> sheet) {
    return std::make_unique<SheetExhibit>(std::move(sheet));
}

std::unique_ptr<Exhibit> exhibitPicture(std::shared_ptr<const Texture> texture) {
    return std::make_unique<PictureExhibit>(std::move(texture));
}

}  // namespace s3d::viewer
