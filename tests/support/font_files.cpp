#include "support/font_files.h"

#include <cstdint>
#include <initializer_list>
#include <map>

namespace s3d::test {
namespace {

/// Big-endian numbers of 16 bits. One of 32 is written as two.
std::string words(std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
    return bytes;
}

std::string longWord(std::size_t value) {
    return words({static_cast<std::int64_t>(value >> 16U), static_cast<std::int64_t>(value)});
}

/// The default script has one feature, "kern", whose one lookup narrows glyph 1 before glyph 1.
std::string gposTable() {
    const std::string scripts = words({1}) + "DFLT" + words({8, 4, 0, 0, 0xFFFF, 1, 0});
    const std::string features = words({1}) + "kern" + words({8, 0, 1, 0});
    const std::string lookups = words({1, 4, 2, 0, 1, 8, 1, 18, 4, 0, 1, 12, 1, 1, -128, 1, 1, 1});
    return words({1, 0, 10, 30, 44}) + scripts + features + lookups;
}

}  // namespace

std::string squareFontFile(char32_t first, char32_t last, KerningTable kerning) {
    std::map<std::string, std::string> tables{
        {"cmap",
         words({0, 1, 3, 10, 0, 12, 13, 0, 0, 28, 0, 0, 0, 1}) + longWord(first) + longWord(last) + longWord(1)},
        {"glyf", words({1, 128, 0, 640, 512, 3, 0, 0x101, 0x101, 128, 0, 512, 0, 0, 512, 0, -512})},
        {"head",
         words({1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 640, 512, 0, 8, 2, 0, 0})},
        {"hhea", words({1, 0, 768, -256, 0, 768, 0, 0, 640, 1, 0, 0, 0, 0, 0, 0, 0, 2})},
        {"hmtx", words({512, 0, 768, 128})},
        {"loca", words({0, 0, 17})},
        {"maxp", words({1, 0, 2, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0})}};
    if (kerning == KerningTable::Gpos) tables["GPOS"] = gposTable();
    if (kerning == KerningTable::Kern) tables["kern"] = words({0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 1, -128});

    std::string directory = words({1, 0, static_cast<std::int64_t>(tables.size()), 128, 3, 0});
    std::string bodies;
    for (const auto& [tag, body] : tables) {
        directory += tag + longWord(0) + longWord(12 + 16 * tables.size() + bodies.size()) + longWord(body.size());
        bodies += body + std::string(body.size() % 4, '\0');
    }
    return directory + bodies;
}

}  // namespace s3d::test
