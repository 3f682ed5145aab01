#include "support/fonts.h"

namespace s3d::test {

FontData blockFont(std::u32string_view characters) {
    FontData font{.file = "block.fnt", .lineHeight = 10, .base = 8, .pageSize = {8, 8}, .pages = {"page.png"}};
    for (const char32_t character : characters) {
        font.glyphs.push_back(
            {.id = static_cast<std::int32_t>(character), .size = glm::vec2(character == ' ' ? 0 : 8), .advance = 10});
    }
    font.kernings = {{'A', 'V', -3}};
    return font;
}

std::shared_ptr<const Font> fontWith(FontData data, const std::shared_ptr<const Texture>& page) {
    return Font::create(std::move(data), {.loadTexture = [&page](const std::string& /*file*/) { return page; }});
}

}  // namespace s3d::test
