#include "formats/obj/obj_block.h"

#include "formats/text/digits.h"

namespace s3d::detail {
namespace {

// The scanning functions return the position after what they have read, or null or false if the line needs the full
// parser. They need no test for CR or for the end of the text, because `LineReader` turns CRLF into a space and LF, and
// ends the last line with LF too.

const char* skipBlanks(const char* at) {
    while (*at == ' ') ++at;
    return at;
}

template <glm::length_t Length>
SPRITE3D_ALWAYS_INLINE const char* scanNumbers(const char* at, glm::vec<Length, float>& vector) {
    for (glm::length_t i = 0; i < Length; ++i) {
        if (*at != ' ') return nullptr;
        at = parsePlainFloat(skipBlanks(at + 1), vector[i]);
        if (at == nullptr) return nullptr;
    }
    at = skipBlanks(at);
    // 3ds Max gives texture coordinates a third number.
    if (float depth = 0; Length == 2 && *at != '\n' && at[-1] == ' ') {
        at = parsePlainFloat(at, depth);
        if (at == nullptr) return nullptr;
        at = skipBlanks(at);
    }
    return *at == '\n' ? at + 1 : nullptr;
}

/// Parses straight into a new element of `list`. Copying a finished vector into the list would have to wait for the
/// division with which `parsePlainFloat` computes the last component.
template <typename Vector>
SPRITE3D_ALWAYS_INLINE const char* scanVector(const char* at, std::vector<Vector>& list) {
    at = scanNumbers(at, list.emplace_back());
    if (at == nullptr) list.pop_back();
    return at;
}

SPRITE3D_ALWAYS_INLINE bool scanIndex(const char*& at, std::uint32_t& index) {
    const Digits digits = leadingDigits(at);
    at += digits.count;
    index = digits.value - 1;
    return digits.value != 0;
}

SPRITE3D_ALWAYS_INLINE bool scanCorner(const char*& at, ObjCorner& corner) {
    if (!scanIndex(at, corner.position)) return false;
    if (*at != '/') return true;
    ++at;
    if (*at != '/' && !scanIndex(at, corner.uv)) return false;
    if (*at != '/') return true;
    ++at;
    return scanIndex(at, corner.normal);
}

const char* scanFace(const char* at, ObjBlock& block) {
    const std::size_t first = block.corners.size();
    bool plain = true;
    while (plain && *at == ' ') {
        at = skipBlanks(at + 1);
        if (*at != '\n') plain = scanCorner(at, block.corners.emplace_back());
    }
    if (plain && *at == '\n' && block.corners.size() >= first + 3) {
        block.faceSizes.push_back(static_cast<std::uint32_t>(block.corners.size() - first));
        return at + 1;
    }
    block.corners.resize(first);
    return nullptr;
}

std::pair<ObjBlock::Kind, const char*> scanLine(const char* at, ObjBlock& block) {
    using Kind = ObjBlock::Kind;
    if (at[0] == 'f') return {Kind::Faces, scanFace(at + 1, block)};
    if (at[0] != 'v') return {Kind::Text, nullptr};
    if (at[1] == 't') return {Kind::Uvs, scanVector(at + 2, block.uvs)};
    if (at[1] == 'n') return {Kind::Normals, scanVector(at + 2, block.normals)};
    return {Kind::Positions, scanVector(at + 1, block.positions)};
}

/// Reads the next lines of the file into `blocks`, and returns how many blocks it has filled.
std::size_t fill(LineReader& lines, std::span<ObjBlock> blocks) {
    std::size_t filled = 0;
    for (; filled < blocks.size(); ++filled) {
        const std::string_view text = lines.nextLines();
        if (text.empty()) break;
        blocks[filled].text.assign(text).append(ObjBlock::padding, '\0');
    }
    return filled;
}

}  // namespace

void ObjBlock::scan() {
    static_assert(padding >= plainFloatLookahead);
    runs.clear();
    positions.clear();
    uvs.clear();
    normals.clear();
    corners.clear();
    faceSizes.clear();
    const std::string_view all = lines();
    for (std::size_t start = 0; start < all.size();) {
        auto [kind, next] = scanLine(&all[start], *this);
        if (next == nullptr) kind = Kind::Text;
        if (runs.empty() || runs.back().kind != kind) runs.push_back({kind, 0, start});
        ++runs.back().lines;
        start = next == nullptr ? all.find('\n', start) + 1 : static_cast<std::size_t>(next - all.data());
    }
    for (glm::vec2& uv : uvs) uv.y = 1 - uv.y;
}

void forEachObjBlock(LineReader& lines, WorkerPool* workers, const std::function<void(const ObjBlock&)>& use) {
    if (workers == nullptr || workers->workerCount() == 0) {
        for (ObjBlock block; fill(lines, {&block, 1}) > 0;) {
            block.scan();
            use(block);
        }
        return;
    }

    // Double buffering: task 0 uses one batch and refills it, while each further task scans a block of the other batch.
    constexpr std::size_t batchSize = 24;
    std::vector<ObjBlock> toScan(batchSize);
    std::vector<ObjBlock> toUse(batchSize);
    std::size_t scanning = fill(lines, toScan);
    std::size_t scanned = 0;
    while (scanning + scanned > 0) {
        std::size_t filled = 0;
        workers->forEachRange(1 + scanning, 1, [&](std::size_t begin, std::size_t end) {
            for (std::size_t task = std::max<std::size_t>(begin, 1); task < end; ++task) toScan[task - 1].scan();
            if (begin > 0) return;
            for (const ObjBlock& block : std::span(toUse).first(scanned)) use(block);
            filled = fill(lines, toUse);
        });
        std::swap(toScan, toUse);
        scanned = std::exchange(scanning, filled);
    }
}

}  // namespace s3d::detail
