#include "formats/obj/obj_reader.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <set>

#include "core/text.h"
#include "formats/model/validator.h"
#include "formats/obj/mtl_reader.h"
#include "formats/obj/obj_block.h"
#include "formats/obj/obj_parts.h"
#include "formats/obj/statement_reader.h"

namespace s3d::detail {
namespace {

/// `ObjGeometry` uses the top bit of an index as a flag.
constexpr std::uint32_t largestIndex = 0x7FFFFFFE;

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

template <typename Value>
std::span<const Value> takeFront(std::span<const Value>& values, std::size_t count) {
    const std::span<const Value> front = values.first(count);
    values = values.subspan(count);
    return front;
}

/// `likely` is the list's expected final length. Growing the list step by step would touch twice the memory.
template <typename Value>
void append(std::vector<Value>& list, std::span<const Value> more, std::size_t likely = 0) {
    if (list.empty()) list.reserve(likely);
    list.insert(list.end(), more.begin(), more.end());
}

class ObjParser {
public:
    ObjParser(File& file, std::span<const std::byte> head, std::string_view name, const ReadOptions& options)
        : lines_(file, head),
          options_(options),
          model_{.file = std::string(name), .format = ModelFormat::Obj, .version = "obj"} {}

    ModelData run() {
        forEachObjBlock(lines_, options_.workers.get(), [this](const ObjBlock& block) { readBlock(block); });
        if (const std::optional last = joiner_.finish()) readStatement(Words(*last));
        if (geometry_.positions.empty() && firstUnknown_) {
            throw Error(ErrorCode::Malformed, *firstUnknown_, "not an OBJ statement, and the file has no vertices");
        }
        for (EarlyFace& face : earlyFaces_) addEarlyFace(face);
        return finish();
    }

private:
    /// A face that refers to a vertex which the file defines later.
    struct EarlyFace {
        std::vector<ObjCorner> corners;
        std::uint32_t part;
        std::uint32_t smoothingGroup;
        std::size_t line;
    };

    [[nodiscard]] Location location() const { return {.file = model_.file, .line = line_}; }

    [[noreturn]] void fail(std::string cause) const { throw Error(ErrorCode::Malformed, location(), std::move(cause)); }

    void warnOnce(WarningCode code, const std::string& message) {
        constexpr std::size_t mostKinds = 20;
        if (warned_.size() < mostKinds && warned_.insert(message).second) {
            addWarning(model_.warnings, code, location(), message);
        }
    }

    void readBlock(const ObjBlock& block) {
        using Kind = ObjBlock::Kind;
        std::span positions = block.positions;
        std::span uvs = block.uvs;
        std::span normals = block.normals;
        std::span corners = block.corners;
        std::span faceSizes = block.faceSizes;
        for (const ObjBlock::Run& run : block.runs) {
            const std::string_view text = block.lines().substr(run.start);
            // A line that continues the line before it was wrongly scanned as a statement, so parse the rest of the
            // block as text.
            if (joiner_.waiting() && run.kind != Kind::Text) return readLines(text, text.size());
            if (run.kind == Kind::Text) {
                readLines(text, run.lines);
            } else if (run.kind == Kind::Faces) {
                for (const std::uint32_t size : takeFront(faceSizes, run.lines))
                    addScannedFace(takeFront(corners, size));
            } else {
                line_ += run.lines;
                if (run.kind == Kind::Positions) append(geometry_.positions, takeFront(positions, run.lines));
                if (run.kind == Kind::Uvs) append(geometry_.uvs, takeFront(uvs, run.lines), geometry_.positions.size());
                if (run.kind == Kind::Normals)
                    append(geometry_.normals, takeFront(normals, run.lines), geometry_.positions.size());
                checkVertexCount(geometry_.positions.size());
            }
        }
    }

    void readLines(std::string_view text, std::size_t most) {
        for (; most > 0 && !text.empty(); --most) {
            const std::size_t end = text.find('\n');
            ++line_;
            if (const std::optional statement = joiner_.take(text.substr(0, end))) readStatement(Words(*statement));
            text.remove_prefix(end + 1);
        }
    }

    void addScannedFace(std::span<const ObjCorner> corners) {
        ++line_;
        // Adding 1 wraps an absent index, `noIndex`, to 0.
        const auto isEarly = [this](const ObjCorner& corner) {
            return corner.position >= geometry_.positions.size() || corner.uv + 1 > geometry_.uvs.size() ||
                   corner.normal + 1 > geometry_.normals.size();
        };
        if (std::ranges::none_of(corners, isEarly)) return addFace(corners, parts_.current(), smoothingGroup_);
        earlyFaces_.push_back({{corners.begin(), corners.end()}, parts_.current(), smoothingGroup_, line_});
    }

    void readStatement(Words words) {
        const std::string_view keyword = words.next();
        if (keyword == "f") {
            readFace(Words(words.rest().substr(0, words.rest().find('#'))));
        } else if (keyword == "v") {
            readPosition(words);
        } else if (keyword == "vt") {
            const float u = readAttribute(words);
            geometry_.uvs.emplace_back(u, 1 - (words.done() ? 0 : readAttribute(words)));
        } else if (keyword == "vn") {
            const glm::vec3 normal{readAttribute(words), readAttribute(words), readAttribute(words)};
            geometry_.normals.push_back(normal);
        } else if (keyword == "#MRGB") {
            readPolypaint(words.next());
        } else if (!keyword.empty() && !keyword.starts_with('#')) {
            readRareStatement(keyword, words);
        }
    }

    void readRareStatement(std::string_view keyword, Words words) {
        if (keyword == "s") {
            readSmoothingGroup(words.next());
        } else if (keyword == "o") {
            parts_.setObject(toUtf8(words.name()));
        } else if (keyword == "g") {
            parts_.setGroup(toUtf8(words.name()));
        } else if (keyword == "usemtl") {
            parts_.setMaterial(toUtf8(words.name()), line_);
        } else if (keyword == "mtllib") {
            std::string names = toUtf8(words.name());
            if (!names.empty() && libraryNames_.insert(names).second) {
                libraries_.push_back({std::move(names), location()});
            }
        } else if (keyword == "l" || keyword == "p") {
            warnOnce(WarningCode::Unsupported, "lines and points are left out");
        } else if (keyword != "usemap" && keyword != "maplib" && keyword != "mg") {
            if (!firstUnknown_) firstUnknown_ = location();
            warnOnce(WarningCode::Unsupported, fmt::format("{} statements are left out", quote(keyword)));
        }
    }

    float readNumber(Words& words) const {
        const std::optional number = words.number();
        if (!number) fail(describeBadNumber(words.peek()));
        return *number;
    }

    /// As `readNumber`, but Visual C++'s "-1.#IND00" is the NaN that it stands for, which the validator repairs.
    float readAttribute(Words& words) const {
        if (const std::optional number = words.number()) return *number;
        if (words.peek().find(".#") == std::string_view::npos) fail(describeBadNumber(words.peek()));
        words.next();
        return std::numeric_limits<float>::quiet_NaN();
    }

    void readPosition(Words words) {
        const glm::vec3 position{readNumber(words), readNumber(words), readNumber(words)};
        if (!std::isfinite(position.x) || !std::isfinite(position.y) || !std::isfinite(position.z)) {
            fail("the position is not finite");
        }
        checkVertexCount(geometry_.positions.size() + 1);
        geometry_.positions.push_back(position);
        if (words.done()) return;

        glm::vec4 color(1);
        int extras = 0;
        for (; extras < 4 && !words.done(); ++extras) color[extras] = readAttribute(words);
        // A single extra number is the weight of a curve's control point.
        if (extras >= 3) setColor(geometry_.positions.size() - 1, color);
    }

    void setColor(std::size_t position, glm::vec4 color) {
        if (geometry_.colors.size() <= position) geometry_.colors.resize(position + 1, glm::vec4(1));
        geometry_.colors[position] = color;
    }

    /// Reads ZBrush's vertex colours, which it writes in comments: MMRRGGBB for each vertex in turn.
    void readPolypaint(std::string_view digits) {
        for (; digits.size() >= 8; digits.remove_prefix(8)) {
            std::uint32_t packed = 0;
            if (std::from_chars(digits.data(), digits.data() + 8, packed, 16).ptr != digits.data() + 8) return;
            const glm::uvec4 bytes{(packed >> 16U) & 0xFFU, (packed >> 8U) & 0xFFU, packed & 0xFFU, 0xFFU};
            setColor(paintedPositions_++, glm::vec4(bytes) / 255.0f);
        }
    }

    void readSmoothingGroup(std::string_view word) {
        smoothingGroup_ = word == "on" ? 1 : 0;
        std::from_chars(word.data(), word.data() + word.size(), smoothingGroup_);
    }

    /// Reads an index at the start of `text`, and turns it into one counted from 0.
    std::uint32_t takeIndex(std::string_view& text, std::size_t listed, std::string_view corner) {
        const bool backwards = text.starts_with('-');
        const std::size_t firstDigit = backwards || text.starts_with('+') ? 1 : 0;
        std::size_t at = firstDigit;
        std::uint64_t value = 0;
        for (; at < text.size() && isDigit(text[at]) && value <= largestIndex; ++at) {
            value = value * 10 + static_cast<unsigned>(text[at] - '0');
        }
        if (value == 0 || value > (backwards ? listed : largestIndex))
            failIndex(corner, at > firstDigit, value, listed);
        text.remove_prefix(at);
        faceIsEarly_ = faceIsEarly_ || value > listed;
        return static_cast<std::uint32_t>(backwards ? listed - value : value - 1);
    }

    /// Exporters write 0, or -1 without a list, for a texture coordinate or a normal that a corner does not have.
    std::uint32_t takeAttributeIndex(std::string_view& text, std::size_t listed, std::string_view corner) {
        const std::string_view index = text.substr(0, text.find('/'));
        if (index != "0" && (listed > 0 || !index.starts_with('-'))) return takeIndex(text, listed, corner);
        warnOnce(WarningCode::Repaired,
                 "a corner's texture coordinate or normal has an index that names none, and is left out");
        text.remove_prefix(index.size());
        return noIndex;
    }

    [[noreturn]] void failIndex(std::string_view corner, bool isNumber, std::uint64_t value, std::size_t listed) const {
        if (!isNumber) fail(fmt::format("{} is not a corner of a face: v, v/vt, v//vn or v/vt/vn", quote(corner)));
        if (value == 0) fail(fmt::format("{} has the index 0, but indices start at 1", quote(corner)));
        fail(fmt::format("{} has an index outside its list of {}", quote(corner), listed));
    }

    ObjCorner readCorner(std::string_view word) {
        std::string_view text = word;
        const auto startsIndex = [&text] {
            if (!text.starts_with('/')) return false;
            text.remove_prefix(1);
            return !text.empty() && text[0] != '/';
        };
        ObjCorner corner{.position = takeIndex(text, geometry_.positions.size(), word)};
        if (startsIndex()) corner.uv = takeAttributeIndex(text, geometry_.uvs.size(), word);
        if (startsIndex()) corner.normal = takeAttributeIndex(text, geometry_.normals.size(), word);
        if (!text.empty()) failIndex(word, false, 0, 0);
        return corner;
    }

    void readFace(Words words) {
        corners_.clear();
        faceIsEarly_ = false;
        while (!words.done()) corners_.push_back(readCorner(words.next()));
        if (corners_.size() < 3) {
            warnOnce(WarningCode::Repaired, "faces with fewer than three corners are left out");
        } else if (faceIsEarly_) {
            earlyFaces_.push_back({corners_, parts_.current(), smoothingGroup_, line_});
        } else {
            addFace(corners_, parts_.current(), smoothingGroup_);
        }
    }

    void addEarlyFace(EarlyFace& face) {
        line_ = face.line;
        const auto dropIfAbsent = [this](std::uint32_t& index, std::size_t listed, const char* message) {
            if (listed > 0 || index == noIndex) return;
            index = noIndex;
            warnOnce(WarningCode::Repaired, message);
        };
        const auto check = [&](std::uint32_t index, std::size_t listed, std::string_view list) {
            if (index == noIndex || index < listed) return;
            fail(fmt::format("a face has the index {}, but there are {} {}", index + 1, listed, list));
        };
        for (ObjCorner& corner : face.corners) {
            dropIfAbsent(corner.uv, geometry_.uvs.size(), "faces name texture coordinates, and the file has none");
            dropIfAbsent(corner.normal, geometry_.normals.size(), "faces name normals, and the file has none");
            check(corner.position, geometry_.positions.size(), "positions");
            check(corner.uv, geometry_.uvs.size(), "texture coordinates");
            check(corner.normal, geometry_.normals.size(), "normals");
        }
        addFace(face.corners, face.part, face.smoothingGroup);
    }

    void addFace(std::span<const ObjCorner> corners, std::uint32_t part, std::uint32_t smoothingGroup) {
        geometry_.addFace(corners, smoothingGroup, parts_.indicesOf(part));
        checkVertexCount(geometry_.vertexCount());
        if (options_.cocosWarnings && corners.size() > 3 && geometry_.fanOverlaps(corners)) {
            warnOnce(WarningCode::Cocos, "cocos2d-x will draw it differently: it splits concave faces as fans");
        }
    }

    void checkVertexCount(std::size_t count) const {
        const std::size_t most = std::min<std::size_t>(options_.limits.vertices, largestIndex);
        if (count > most) throw limitError(location(), "vertices", count, "vertices", most);
    }

    /// Some 3D scanners write colours from 0 to 255.
    void scaleByteColors() {
        const auto isByte = [](const glm::vec4& color) { return std::max({color.r, color.g, color.b}) > 2; };
        if (std::ranges::none_of(geometry_.colors, isByte)) return;
        for (glm::vec4& color : geometry_.colors) color /= glm::vec4(255, 255, 255, color.a > 1 ? 255 : 1);
    }

    void warnOfLargeGroups() {
        std::vector<std::uint32_t> lastNode(model_.meshes.front().vertexCount(), noIndex);
        for (std::uint32_t node = 0; node < model_.nodes.size(); ++node) {
            std::size_t vertices = 0;
            for (const NodePartData& part : model_.nodes[node].parts) {
                for (const std::uint32_t index : model_.meshes.front().parts[part.part].indices) {
                    if (lastNode[index] != node) ++vertices;
                    lastNode[index] = node;
                }
            }
            if (vertices <= 0x10000) continue;
            addWarning(model_.warnings, WarningCode::Cocos, {.file = model_.file},
                       fmt::format("cocos2d-x may draw it wrongly: it cuts indices to 16 bits, and the group {} has {} "
                                   "vertices",
                                   quote(model_.nodes[node].name), vertices));
        }
    }

    ModelData finish() {
        if (geometry_.gaveUpOnAFace()) {
            addWarning(model_.warnings, WarningCode::Repaired, {.file = model_.file},
                       "a face has too many corners to be split exactly, and may be drawn wrongly");
        }
        scaleByteColors();
        const bool hasAllLibraries = readMaterialLibraries(libraries_, options_, model_);
        parts_.finish(geometry_.takeMesh(), hasAllLibraries, model_);
        validateModel(model_, options_.limits);
        if (model_.meshes.empty()) {
            addWarning(model_.warnings, WarningCode::Unsupported, {.file = model_.file}, "it has no faces");
        } else if (options_.cocosWarnings) {
            warnOfLargeGroups();
        }
        return std::move(model_);
    }

    LineReader lines_;
    StatementJoiner joiner_;
    std::size_t line_ = 0;
    const ReadOptions& options_;
    ModelData model_;
    ObjGeometry geometry_;
    ObjParts parts_;
    std::vector<MaterialLibraryUse> libraries_;
    std::set<std::string> libraryNames_;
    std::set<std::string> warned_;
    std::optional<Location> firstUnknown_;
    std::vector<EarlyFace> earlyFaces_;
    std::vector<ObjCorner> corners_;
    std::uint32_t smoothingGroup_ = 0;
    std::size_t paintedPositions_ = 0;
    bool faceIsEarly_ = false;
};

}  // namespace

bool startsLikeObj(std::string_view text) {
    constexpr std::array<std::string_view, 9> keywords{"v", "vt", "vn", "f", "o", "g", "s", "mtllib", "usemtl"};
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        Words words(text.substr(0, end));
        if (!words.done()) return std::ranges::count(keywords, words.next()) > 0;
        text.remove_prefix(end);
    }
    return false;
}

ModelData readObj(File& file, std::span<const std::byte> head, std::string_view name, const ReadOptions& options) {
    return ObjParser(file, head, name, options).run();
}

}  // namespace s3d::detail
