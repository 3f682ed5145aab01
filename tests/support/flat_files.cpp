#include "support/flat_files.h"

#include <sstream>

namespace s3d::test {

std::string tinyFontBinary() {
    const auto stored = [](std::size_t size, std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values) {
            for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
        }
        return bytes;
    };
    const auto block = [&](int type, const std::string& content) {
        return stored(1, {type}) + stored(4, {static_cast<int>(content.size())}) + content;
    };
    return "BMF\3" + block(1, stored(2, {-16, 0, 0, 0, 0, 0, 0}) + "Tiny Sans" + '\0') +
           block(2, stored(2, {20, 15, 64, 32, 2}) + stored(1, {1, 0, 0, 0, 0})) +
           block(3, std::string("a.png") + '\0' + "b.png" + '\0') +
           block(5, stored(4, {128512, 97}) + stored(2, {-2})) +
           block(4, stored(4, {128512}) + stored(2, {1, 2, 3, 4, -5, 6, 7}) + stored(1, {1, 4}) + stored(4, {-1}) +
                        stored(2, {9, 0, 2, 2, 0, 0, 3}) + stored(1, {0, 15}));
}

std::string leafSheet(const std::string& frame, const std::string& metadata) {
    return "<?xml version=\"1.0\"?>\n<!DOCTYPE "
           "plist>\n<plist><dict><key>frames</key><dict><key>leaf.png</key><dict>\n" +
           frame + "</dict></dict>\n<key>metadata</key><dict>" + metadata + "</dict></dict></plist>";
}

std::string particleFile(const std::string& numbers, const std::string& more) {
    std::string text = "<plist version=\"1.0\"><dict>\n";
    std::istringstream pairs(numbers);
    for (std::string pair; pairs >> pair;) {
        const std::size_t equals = pair.find('=');
        text += "<key>" + pair.substr(0, equals) + "</key><real>" + pair.substr(equals + 1) + "</real>\n";
    }
    return text + more + "</dict></plist>";
}

std::string plistString(const std::string& key, const std::string& value) {
    return "<key>" + key + "</key><string>" + value + "</string>\n";
}

}  // namespace s3d::test
