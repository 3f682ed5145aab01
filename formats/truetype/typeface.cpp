#include "formats/truetype/typeface.h"

#include <array>
#include <cmath>
#include <new>

#include "core/diagnostics.h"
#include "formats/text/file_signatures.h"

#if SPRITE3D_HAS_TRUETYPE
#include <freetype/freetype.h>
#include <freetype/ftmodapi.h>
#include <hb.h>
#endif

namespace s3d::detail {

void requireOutlineFont(std::span<const std::byte> bytes, const std::string& path) {
    if (isOutlineFont(bytes)) return;
    refuseOtherFormats(bytes, path, "a TrueType or OpenType font");
    throw Error(ErrorCode::Unsupported, {.file = path, .offset = 0},
                "not a TrueType or OpenType font; a BMFont has its own size, and takes no options");
}

#if SPRITE3D_HAS_TRUETYPE

namespace {

/// FreeType, and HarfBuzz as it is set up here, count in 64ths of a pixel.
constexpr float unitsPerPixel = 64;

GlyphBitmap copyBitmap(const FT_GlyphSlotRec& slot) {
    const FT_Bitmap& source = slot.bitmap;
    GlyphBitmap bitmap{.offset = {slot.bitmap_left, slot.bitmap_top}, .size = {source.width, source.rows}};
    bitmap.values.reserve(std::size_t{source.width} * source.rows);
    for (std::ptrdiff_t y = 0; y < bitmap.size.y; ++y) {
        const unsigned char* row = source.buffer + y * source.pitch;
        bitmap.values.insert(bitmap.values.end(), row, row + source.width);
    }
    return bitmap;
}

}  // namespace

struct Typeface::State {
    std::shared_ptr<const FontFile> file;
    float size = 0;
    FT_Int32 loadFlags = 0;
    // Each face has a library of its own, so that two fonts can work on two threads.
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    hb_font_t* shaper = nullptr;
    hb_buffer_t* pair = nullptr;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        hb_buffer_destroy(pair);
        hb_font_destroy(shaper);
        FT_Done_FreeType(library);
    }
};

Typeface::Typeface(std::shared_ptr<const FontFile> file, int faceIndex, float size, bool hinted)
    : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.file = std::move(file);
    state.size = size;
    state.loadFlags = FT_LOAD_NO_BITMAP | (hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
    const std::vector<std::byte>& bytes = state.file->bytes;
    const Location location{.file = state.file->path, .offset = 0};
    if (FT_Init_FreeType(&state.library) != 0) throw std::bad_alloc();
    const FT_Error error = FT_New_Memory_Face(state.library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                              static_cast<FT_Long>(bytes.size()), faceIndex, &state.face);
    if (error == FT_Err_Invalid_Argument && faceIndex > 0)
        throw Error(ErrorCode::NotFound, location, fmt::format("the font has no face {}", faceIndex));
    if (error != 0) {
        throw Error(ErrorCode::Malformed, location,
                    fmt::format("the font is damaged or cut short (FreeType's error {:#x})", error));
    }
    if (!FT_IS_SCALABLE(state.face) || FT_Set_Char_Size(state.face, 0, std::lround(size * unitsPerPixel), 0, 0) != 0) {
        throw Error(ErrorCode::Unsupported, location,
                    "the font has no outlines: it is cut short, or holds only pictures, as emoji fonts do");
    }
    if (FT_Select_Charmap(state.face, FT_ENCODING_UNICODE) != 0 &&
        FT_Select_Charmap(state.face, FT_ENCODING_MS_SYMBOL) != 0) {
        throw Error(ErrorCode::Unsupported, location, "the font has no table of Unicode characters");
    }

    hb_blob_t* blob = hb_blob_create(reinterpret_cast<const char*>(bytes.data()), static_cast<unsigned>(bytes.size()),
                                     HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* tables = hb_face_create(blob, static_cast<unsigned>(faceIndex));
    state.shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    const auto scale = static_cast<int>(std::lround(size * unitsPerPixel));
    hb_font_set_scale(state.shaper, scale, scale);
    state.pair = hb_buffer_create();
}

Typeface::Metrics Typeface::metrics() const {
    const FT_FaceRec& face = *state_->face;
    const float scale = state_->size / static_cast<float>(face.units_per_EM);
    const float inkHeight = static_cast<float>(face.ascender - face.descender) * scale;
    const float lineHeight = std::max({static_cast<float>(face.height) * scale, inkHeight, 1.0f});
    return {.family = face.family_name == nullptr ? "" : face.family_name,
            .ascent = static_cast<float>(face.ascender) * scale + (lineHeight - inkHeight) / 2,
            .lineHeight = lineHeight,
            .glyphCount = static_cast<std::size_t>(face.num_glyphs)};
}

std::uint32_t Typeface::glyphIndex(char32_t codePoint) const {
    return FT_Get_Char_Index(state_->face, codePoint);
}

float Typeface::advance(std::uint32_t glyph) const {
    return static_cast<float>(hb_font_get_glyph_h_advance(state_->shaper, glyph)) / unitsPerPixel;
}

float Typeface::kerning(char32_t first, char32_t second) const {
    // Labels show one glyph for each character, so turn off ligatures and contextual alternates.
    static constexpr std::array<hb_feature_t, 3> noLigatures{{{HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U},
                                                              {HB_TAG('c', 'l', 'i', 'g'), 0, 0, ~0U},
                                                              {HB_TAG('c', 'a', 'l', 't'), 0, 0, ~0U}}};
    const std::array<std::uint32_t, 2> text{first, second};
    hb_buffer_t* pair = state_->pair;
    hb_buffer_clear_contents(pair);
    hb_buffer_add_codepoints(pair, text.data(), 2, 0, 2);
    hb_buffer_guess_segment_properties(pair);
    if (hb_buffer_get_direction(pair) != HB_DIRECTION_LTR) return 0;
    hb_shape(state_->shaper, pair, noLigatures.data(), noLigatures.size());

    if (hb_buffer_get_length(pair) != 2) return 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(pair, nullptr);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(pair, nullptr);
    if (glyphs[0].codepoint != glyphIndex(first) || glyphs[1].codepoint != glyphIndex(second)) return 0;
    // A combining mark is moved onto its letter, which must not move the letters after it.
    if (places[1].x_advance == 0) return 0;
    return (static_cast<float>(places[0].x_advance) + static_cast<float>(places[1].x_offset)) / unitsPerPixel -
           advance(glyphs[0].codepoint);
}

std::optional<GlyphBitmap> Typeface::rasterize(std::uint32_t glyph, int spread, int longestSide) const {
    if (FT_Load_Glyph(state_->face, glyph, state_->loadFlags) != 0) return std::nullopt;
    FT_GlyphSlot slot = state_->face->glyph;
    // Loading has set the size of the bitmap, but has not yet taken memory for it.
    const unsigned side = std::max(slot->bitmap.width, slot->bitmap.rows);
    if (std::cmp_greater(side, longestSide - 2 * spread)) return std::nullopt;
    if (slot->outline.n_points == 0 || slot->bitmap.width == 0 || slot->bitmap.rows == 0) return GlyphBitmap();
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return std::nullopt;
    // Compute distances from the bitmap, since FreeType's distances from the outline are wrong where contours overlap.
    if (spread > 0 && (FT_Property_Set(state_->library, "bsdf", "spread", &spread) != 0 ||
                       FT_Render_Glyph(slot, FT_RENDER_MODE_SDF) != 0)) {
        return std::nullopt;
    }
    return copyBitmap(*slot);
}

#else

struct Typeface::State {};

Typeface::Typeface(std::shared_ptr<const FontFile> file, int /*faceIndex*/, float /*size*/, bool /*hinted*/) {
    throw Error(ErrorCode::Unsupported, {.file = file->path, .offset = 0},
                "TrueType and OpenType fonts are not read by a build without SPRITE3D_TRUETYPE");
}

// No typeface can be made in this build, so the functions below exist only for the linker.

Typeface::Metrics Typeface::metrics() const {
    return {};
}

std::uint32_t Typeface::glyphIndex(char32_t /*codePoint*/) const {
    return 0;
}

float Typeface::advance(std::uint32_t /*glyph*/) const {
    return 0;
}

float Typeface::kerning(char32_t /*first*/, char32_t /*second*/) const {
    return 0;
}

std::optional<GlyphBitmap> Typeface::rasterize(std::uint32_t /*glyph*/, int /*spread*/, int /*longestSide*/) const {
    return std::nullopt;
}

#endif

Typeface::~Typeface() = default;

}  // namespace s3d::detail
