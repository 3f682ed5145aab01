#include "common.h"

namespace release_1_1 {

// At size 16, each font has a line of 16, and shows its letters as squares that advance by 12.
TEST_CASE("1.1: TrueType fonts") {
    const TrueTypeOptions options{.size = 16,
                                  .outline = 1,
                                  .fallbacks = {given("digits.ttf")},
                                  .distanceField = false,
                                  .resolution = 2,
                                  .face = 0};
    Assets assets({.workers = std::make_shared<WorkerPool>(0)});
    std::shared_ptr<const Font> font;
    assets.fontAsync(given("letters.ttf"), [&font](const Loaded<Font>& result) { font = result.asset; }, options);
    while (!assets.progress().done()) assets.poll();

    REQUIRE(font == assets.font(given("letters.ttf"), options));
    CHECK((font->hasGlyph(U'7') && !font->hasGlyph(U'?') && options < TrueTypeOptions()));
    CHECK(Label(font, "a7").contentSize() == glm::vec2(24, 16));
}

}  // namespace release_1_1
