#include "import/fbx/fbx_decimal_commas.h"

#include <algorithm>
#include <array>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

namespace s3d::detail {
namespace {

constexpr std::size_t wordsOfProperty = 3;

/// How many values a record of one number or one vector should have; 0 for any other record.
std::size_t fixedSizeOf(const FbxRecord& record) {
    if (record.name == "Default") return 1;
    if (record.name == "ModelUVTranslation" || record.name == "ModelUVScaling") return 2;
    // A user-defined property may add its range.
    if (record.name != "Property" || record.value(2).text.find('U') != std::string_view::npos) return 0;
    const std::string_view type = record.value(1).text;
    if (type == "double" || type == "Number" || type == "Visibility") return wordsOfProperty + 1;
    return type.starts_with("Lcl ") || type == "Vector3D" || type == "Vector" || type == "ColorRGB" || type == "Color"
               ? wordsOfProperty + 3
               : 0;
}

/// A colour may have a fourth number.
bool isTooLong(const FbxRecord& record, std::size_t size) {
    return size > 0 && record.values.size() > size && !record.value(1).text.starts_with("Color");
}

bool hasLongRecord(const FbxRecord& record) {
    return isTooLong(record, fixedSizeOf(record)) || std::ranges::any_of(record.children, hasLongRecord);
}

bool hasDecimalPoint(const FbxRecord& record) {
    const auto hasPoint = [](const FbxValue& value) {
        return value.number != 0 && value.text.find('.') != std::string_view::npos;
    };
    return std::ranges::any_of(record.values, hasPoint) || std::ranges::any_of(record.children, hasDecimalPoint);
}

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Most fractions have some 15 digits, a leading zero or an exponent.
bool isSurelyFraction(std::string_view digits) {
    constexpr std::size_t longestWhole = 5;
    return digits.size() > longestWhole || (digits.size() > 1 && digits.starts_with('0'));
}

/// A fraction is short if a float holds it exactly, as it does a half or a quarter.
bool isLikelyFraction(std::string_view digits) {
    return digits.ends_with('5');
}

bool mayBeFraction(std::string_view digits) {
    return !digits.ends_with('0');
}

std::vector<FbxValue> joinFractions(std::vector<FbxValue> values, std::size_t first,
                                    bool (*isFraction)(std::string_view)) {
    std::size_t kept = first;
    for (std::size_t i = first; i < values.size(); ++i) {
        values[kept] = values[i];
        FbxValue& value = values[kept];
        ++kept;
        const std::string_view next = i + 1 < values.size() ? values[i + 1].text : "";
        if (!isDigits(value.text.substr(value.text.starts_with('-') ? 1 : 0)) ||
            !isDigits(next.substr(0, next.find('e'))))
            continue;
        if (!isFraction(next)) continue;
        const std::string text = fmt::format("{}.{}", value.text, next);
        (void)fast_float::from_chars(text.data(), text.data() + text.size(), value.number);
        value.text = {};
        ++i;
    }
    values.resize(std::min(kept, values.size()));
    return values;
}

/// One more than the largest index, where a negative one has its bits flipped.
std::size_t countIndexed(const FbxRecord& indices) {
    std::size_t count = 0;
    for (const FbxValue& value : indices.values)
        count = std::max(count, static_cast<std::size_t>(value.integer < 0 ? ~value.integer : value.integer) + 1);
    return count;
}

/// How many values a list in `parent` should have, going by the index lists around it; 0 for any other record.
std::size_t listSizeOf(const FbxRecord& list, const FbxRecord& parent, const FbxRecord& grandparent) {
    if (list.name == "Transform") return 16;
    if (list.name == "Weights") return parent["Indexes"].values.size();
    const std::size_t width = list.name == "UV" ? 2 : list.name == "Colors" ? 4 : 3;
    constexpr std::array<std::string_view, 6> lists{"Vertices", "Normals", "Tangents", "Binormals", "UV", "Colors"};
    if (std::ranges::count(lists, list.name) == 0) return 0;
    if (parent.name == "Shape") return width * parent["Indexes"].values.size();
    if (list.name == "Vertices") return width * countIndexed(parent["PolygonVertexIndex"]);
    if (const FbxRecord& indices = parent[width == 2 ? "UVIndex" : "ColorIndex"]; indices.exists())
        return width * countIndexed(indices);
    const FbxRecord& corners = grandparent["PolygonVertexIndex"];
    const bool byCorner = parent["MappingInformationType"].value().text == "ByPolygonVertex";
    return width * (byCorner ? corners.values.size() : countIndexed(corners));
}

void joinBelow(FbxRecord& parent, const FbxRecord& grandparent, std::string_view file) {
    for (FbxRecord& record : parent.children) {
        // The editor's own cameras are not in the scene.
        if (record.name == "Model" && record.value().text.starts_with("Model::Producer ")) continue;
        const std::size_t first = record.name == "Property" ? std::min(wordsOfProperty, record.values.size()) : 0;
        const std::size_t size = std::max(fixedSizeOf(record), listSizeOf(record, parent, grandparent));
        // A curve's keys have no known count, but the letters between them expose a leftover number when they are read.
        if (record.name == "Key" || (size > 0 && record.values.size() > size))
            record.values = joinFractions(std::move(record.values), first, isSurelyFraction);
        // A guess counts only if it leaves just as many numbers as there should be.
        for (const auto guess : {isLikelyFraction, mayBeFraction}) {
            if (size == 0 || record.values.size() <= size) break;
            std::vector<FbxValue> joined = joinFractions(record.values, first, guess);
            if (joined.size() == size) record.values = std::move(joined);
        }
        if (isTooLong(record, size)) {
            throw Error(ErrorCode::Malformed, {.file = std::string(file), .line = record.place},
                        "its numbers have decimal commas, which here cannot be told from those between numbers; export "
                        "it as binary");
        }
        joinBelow(record, parent, file);
    }
}

}  // namespace

bool joinDecimalCommas(FbxRecord& root, std::string_view file) {
    if (hasDecimalPoint(root) || !hasLongRecord(root)) return false;
    joinBelow(root, root, file);
    return true;
}

}  // namespace s3d::detail
