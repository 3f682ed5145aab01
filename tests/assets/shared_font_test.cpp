#include <thread>

#include <sprite3d/sprite3d.h>

#include "core/text.h"
#include "support/checks.h"
#include "support/font_files.h"

namespace s3d::test {

TEST_CASE("a TrueType font that was loaded in the background fills its pages from two threads") {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("hanzi.ttf", squareFontFile(0x4E00, 0x9FFF));
    Assets assets({.files = files});
    std::shared_ptr<const Font> font;
    assets.fontAsync("hanzi.ttf", [&font](const Loaded<Font>& loaded) { font = loaded.asset; }, {.size = 16});
    while (!font) assets.poll();

    std::array<float, 2> widths{};
    const auto write = [&font](char32_t first, float& width) {
        std::string text;
        for (char32_t letter = first; letter < first + 2000; ++letter) detail::appendUtf8(text, letter);
        width = Label(font, text).contentSize().x;
    };
    std::thread other(write, 0x4E00, std::ref(widths[0]));
    write(0x5000, widths[1]);
    other.join();

    CHECK(widths == std::array{20'002.0f, 20'002.0f});
}

}  // namespace s3d::test
