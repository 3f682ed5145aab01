#include <sprite3d/scene/label.h>

#include <stdexcept>

#include <fmt/format.h>

#include "animation/finite.h"
#include "assets/asset_access.h"
#include "core/text.h"
#include "scene/extents.h"
#include "scene/frame_writer.h"
#include "scene/text_layout.h"

namespace s3d {
namespace {

using detail::Patch;

/// A glyph's patch, relative to the centre of its cell.
Patch patchOf(const detail::GlyphQuad& glyph, glm::vec2 cellSize) {
    return {glyph.offset + cellSize * glm::vec2(-0.5f, 0.5f), {glyph.size.x, 0}, {0, glyph.size.y}, glyph.uv};
}

/// The four sides of the box that stands for a missing glyph, relative to the centre of its cell.
std::array<Patch, 4> emptyBoxIn(glm::vec2 cellSize) {
    const glm::vec2 half = cellSize * glm::vec2(0.38f, 0.3f);
    const float stroke = std::max(cellSize.y / 24, 1.0f);
    const auto side = [](glm::vec2 origin, glm::vec2 size) {
        return Patch{origin, {size.x, 0}, {0, size.y}, glm::vec4(0)};
    };
    const glm::vec2 level(2 * half.x, stroke);
    const glm::vec2 upright(stroke, 2 * (half.y - stroke));
    return {side(-half, level), side({-half.x, half.y - stroke}, level), side({-half.x, stroke - half.y}, upright),
            side({half.x - stroke, stroke - half.y}, upright)};
}

/// Moves a patch to `middle`, the centre of its letter's cell, and applies the letter's effect. `effect` may be null.
SPRITE3D_ALWAYS_INLINE Patch placeLetter(const Patch& patch, glm::vec2 middle, const LetterEffect* effect) {
    if (effect == nullptr) return {patch.origin + middle, patch.across, patch.up, patch.uv};
    return patch.placed(effect->scale, detail::directionOf(effect->rotation), middle + effect->offset);
}

AABB contentBoxOf(const Label& label, float margin) {
    return {{glm::min(label.contentSize(), 0.0f) - margin, 0}, {glm::max(label.contentSize(), 0.0f) + margin, 0}};
}

detail::QuadState stateForGlyphs(const Label& label, const Texture& page) {
    const FontData& font = label.font()->data();
    detail::QuadState state = detail::stateOf(label, &page);
    // A font without page files is a TrueType font, whose atlas pages are premultiplied.
    if (font.pages.empty()) state.texels = detail::Texels::Premultiplied;
    if (font.distanceField == DistanceField::Off || page.warning()) return state;
    const bool inAlpha = font.distanceField == DistanceField::Single && page.hasAlpha();
    state.texels = inAlpha ? detail::Texels::DistanceInAlpha : detail::Texels::DistanceInColor;
    state.distanceRange = font.distanceRange;
    state.filter = Filter::Linear;
    return state;
}

}  // namespace

/// One pass over all letters: shadow, outline or fill. Each pass is finished before the next starts, so that no outline
/// covers a neighbour's fill.
struct Label::Layer {
    glm::vec4 color;
    glm::vec2 offset;
    bool prefersOutline;
};

std::shared_ptr<Label> Label::create(std::shared_ptr<const Font> font, std::string_view text) {
    return std::make_shared<Label>(std::move(font), text);
}

Label::Label(std::shared_ptr<const Font> font, std::string_view text)
    : layout_(std::make_unique<detail::TextLayout>()), text_(text) {
    setAnchorPoint({0.5f, 0.5f});
    setFont(std::move(font));
}

Label::~Label() = default;

void Label::setText(std::string_view text) {
    if (text == text_) return;
    text_ = text;
    effects_.clear();
    layOut();
}

void Label::setFont(std::shared_ptr<const Font> font) {
    if (!font) throw std::invalid_argument("Label: the font is null");
    font_ = std::move(font);
    layOut();
}

void Label::setAlignment(TextAlign alignment) {
    alignment_ = alignment;
    layOut();
}

void Label::setWrapWidth(float width) {
    if (std::isnan(width)) throw std::invalid_argument("setWrapWidth: the width is not a number");
    wrapWidth_ = width;
    layOut();
}

void Label::setLineSpacing(float spacing) {
    detail::requireFinite("setLineSpacing", spacing);
    lineSpacing_ = spacing;
    layOut();
}

void Label::setTextColor(const glm::vec4& color) {
    detail::requireFinite("setTextColor", color);
    textColor_ = color;
}

void Label::setOutlineColor(const glm::vec4& color) {
    detail::requireFinite("setOutlineColor", color);
    outlineColor_ = color;
}

void Label::setShadow(const std::optional<TextShadow>& shadow) {
    if (shadow) detail::requireFinite("setShadow", shadow->offset, shadow->color);
    shadow_ = shadow;
    detail::noteContentChange(*this);
}

std::size_t Label::lineCount() const {
    return layout_->lineCount();
}

std::span<const LetterPlace> Label::letters() const {
    return layout_->letters();
}

LetterEffect& Label::effect(std::size_t letter) {
    effects_.resize(letters().size());
    detail::noteContentChange(*this);
    return effects_.at(letter);
}

void Label::layOut() {
    layout_->layOut(text_, *font_, {alignment_, wrapWidth_, lineSpacing_});
    setContentSize(layout_->size());
    for (std::size_t i = 0; i < letters().size(); ++i) {
        if (layout_->shapes()[i].missing) warnOnce(letters()[i].codePoint);
    }
}

void Label::warnOnce(char32_t missing) {
    constexpr std::size_t mostWarnings = 16;
    if (warnings_.size() == mostWarnings || reported_.find(missing) != std::u32string::npos) return;
    reported_ += missing;
    warnings_.push_back({WarningCode::Repaired,
                         {.file = font_->data().file},
                         missing == detail::invalidCodePoint
                             ? "a label's text is not UTF-8"
                             : fmt::format("the font has no glyph for U+{:04X}", std::uint32_t{missing})});
}

/// How far glyphs, their outline and their shadow may reach beyond the content.
float Label::overhang() const {
    return font_->lineHeight() + (shadow_ ? glm::length(shadow_->offset) : 0);
}

detail::Extent Label::contentExtent() const {
    // A program may keep the reference to a `LetterEffect` and change it at any time, so no bound would hold.
    if (!effects_.empty()) return detail::Extent::unbounded();
    return text_.empty() ? detail::Extent() : detail::Extent::of(contentBoxOf(*this, overhang()));
}

void Label::prefetchContent() const {
    detail::prefetch<3>(&text_);
    detail::prefetchItems(layout_->letters());
    detail::prefetchItems(layout_->shapes());
}

void Label::addToFrame(const detail::DrawContext& context) {
    float margin = overhang();
    for (const LetterEffect& effect : effects_)
        margin = std::max(margin, glm::length(effect.offset) + overhang() * glm::length(effect.scale));
    if (!(context.color.a > 0) || text_.empty()) return;
    if (!context.writer.startShape(contentBoxOf(*this, margin), context.world)) return;

    layout_->holdGlyphs(*font_, context.writer.glyphPages());
    if (shadow_) addLayer(context, {shadow_->color, shadow_->offset, true});
    if (detail::AssetAccess::glyphs(*font_).hasOutline()) addLayer(context, {outlineColor_, {0, 0}, true});
    addLayer(context, {textColor_, {0, 0}, false});
}

void Label::addLayer(const detail::DrawContext& context, const Layer& layer) const {
    const glm::vec4 color = context.color * layer.color;
    const detail::Basis world = detail::Basis::of(context.world);
    const std::span<const LetterPlace> places = letters();
    const Pixel plainColor = context.writer.pack(detail::load(color));
    const Texture* openPage = nullptr;  // The page of the previous quad, whose state the next glyph may reuse.
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Rect& cell = places[i].cell;
        const LetterEffect* effect = effects_.empty() ? nullptr : &effects_[i];
        if (effect != nullptr && !(effect->color.a > 0)) continue;
        const glm::vec2 middle = cell.center() + layer.offset;
        const Pixel tint = effect == nullptr ? plainColor : detail::premultiplied(color * effect->color);
        const auto [glyph, kerning, missing] = layout_->shapes()[i];
        if (glyph != nullptr) {
            const detail::GlyphQuad& quad =
                layer.prefersOutline && !glyph->outline.empty() ? glyph->outline : glyph->fill;
            if (quad.empty()) continue;
            const Texture* page = glyph->page;
            placeLetter(patchOf(quad, cell.size), middle, effect)
                .writeQuad(world, tint,
                           page == openPage ? context.writer.addQuadLikeLast()
                                            : *context.writer.addQuads(1, stateForGlyphs(*this, *page)));
            openPage = page;
        } else if (missing) {
            for (const Patch& side : emptyBoxIn(cell.size))
                placeLetter(side, middle, effect)
                    .writeQuad(world, tint, *context.writer.addQuads(1, detail::stateOf(*this, nullptr)));
            openPage = nullptr;
        }
    }
}

}  // namespace s3d
