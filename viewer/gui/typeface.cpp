#include "gui/typeface.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include <imgui_internal.h>

#include "paths.h"

namespace s3d::viewer {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> fontFolders() {
    std::vector<fs::path> folders{"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts"};
    for (const auto& [variable, below] : {std::pair("WINDIR", "Fonts"), std::pair("HOME", ".local/share/fonts")}) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets a variable.
        if (const char* root = std::getenv(variable)) folders.push_back(fs::path(root) / below);
    }
    return folders;
}

/// The bytes of the first of the named fonts that is installed; empty if none is.
std::vector<std::byte> readFontFile(std::initializer_list<std::string_view> names) {
    const auto* best = names.end();
    fs::path path;
    for (const fs::path& folder : fontFolders()) {
        std::error_code error;
        for (fs::recursive_directory_iterator entry(folder, error); entry != fs::end(entry); entry.increment(error)) {
            const auto* rank = std::ranges::find(names, utf8(entry->path().filename()));
            if (rank >= best) continue;
            best = rank;
            path = entry->path();
        }
    }
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::vector<std::byte> bytes(error ? 0 : static_cast<std::size_t>(size));
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()))) bytes.clear();
    return bytes;
}

}  // namespace

std::string encodeUtf8(char32_t codePoint) {
    return utf8(
        std::u32string(1, codePoint <= 0x10FFFF && (codePoint < 0xD800 || codePoint > 0xDFFF) ? codePoint : U'?'));
}

void Typeface::need(std::string_view text) {
    while (!text.empty()) {
        unsigned codePoint = 0;
        const int length = ImTextCharFromUtf8(&codePoint, text.data(), text.data() + text.size());
        text.remove_prefix(std::clamp<std::size_t>(static_cast<std::size_t>(length), 1, text.size()));
        if (codePoint > 0xFF && extras_.insert(static_cast<ImWchar>(codePoint)).second) stale_ = true;
    }
}

bool Typeface::lacksChinese() const {
    constexpr ImWchar firstEastAsian = 0x2E80;
    return chineseFile_ && chineseFile_->empty() && extras_.lower_bound(firstEastAsian) != extras_.end();
}

void Typeface::lookForChineseAgain() {
    chineseFile_.reset();
    stale_ = true;
}

Image Typeface::bake(ImFontAtlas& atlas, float pixelRatio) {
    stale_ = false;
    pixelRatio_ = pixelRatio;
    ranges_ = {0x20, 0xFF};
    for (const ImWchar extra : extras_) ranges_.insert(ranges_.end(), 2, extra);
    ranges_.push_back(0);

    if (!latinFile_) {
        latinFile_ = readFontFile({"segoeui.ttf", "Helvetica.ttc", "NotoSans-Regular.ttf", "Roboto-Regular.ttf",
                                   "DejaVuSans.ttf", "LiberationSans-Regular.ttf"});
    }
    if (!chineseFile_ && !extras_.empty()) {
        chineseFile_ = readFontFile({"msyh.ttc", "Hiragino Sans GB.ttc", "STHeiti Light.ttc", "NotoSansCJK-Regular.ttc",
                                     "NotoSansSC-Regular.otf", "SourceHanSans-Regular.ttc", "wqy-microhei.ttc",
                                     "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf", "simsun.ttc"});
    }

    atlas.Clear();
    ImFontConfig config;
    config.SizePixels = std::round((latinFile_->empty() ? 13.0f : 15.0f) * pixelRatio);
    if (latinFile_->empty()) atlas.AddFontDefault(&config);
    config.FontDataOwnedByAtlas = false;
    for (std::optional<std::vector<std::byte>>* file : {&latinFile_, &chineseFile_}) {
        if (!*file || (*file)->empty()) continue;
        config.MergeMode = !atlas.Fonts.empty();
        atlas.AddFontFromMemoryTTF((*file)->data(), static_cast<int>((*file)->size()), config.SizePixels, &config,
                                   ranges_.data());
    }

    unsigned char* coverage = nullptr;
    glm::ivec2 size(0);
    atlas.GetTexDataAsAlpha8(&coverage, &size.x, &size.y);
    Image image = Image::filled(size, Pixel(255));
    for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i].a = coverage[i];
#if IMGUI_VERSION_NUM < 19200
    // From ImGui 1.92 on, these calls would drop the glyphs too.
    atlas.ClearInputData();
    atlas.ClearTexData();
#endif
    return image;
}

}  // namespace s3d::viewer
