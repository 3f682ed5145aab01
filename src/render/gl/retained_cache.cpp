#include "render/gl/retained_cache.h"

#include <algorithm>

#include "render/quad_vertices.h"

namespace s3d::detail {

std::size_t RetainedCache::draw(const RetainedQuads& quads) {
    auto found = copies_.find(&quads);
    if (found == copies_.end()) {
        found = copies_.emplace(&quads, Copy{quads.weak_from_this(), QuadBuffer(*gl_, *state_)}).first;
    }
    Copy& copy = found->second;
    const std::size_t sent = copy.revision == quads.revision ? 0 : update(quads, copy);
    copy.buffer.draw(0, quads.quads.size());
    return sent;
}

std::size_t RetainedCache::update(const RetainedQuads& quads, Copy& copy) {
    if (copy.buffer.reserve(quads.quads.size())) copy.revision = 0;
    const auto isStale = [&copy](std::uint64_t revision) { return revision > copy.revision; };
    const std::vector<std::uint64_t>& blocks = quads.blockRevisions;
    const auto quadAt = [&](auto block) {
        return std::min(static_cast<std::size_t>(block - blocks.begin()) * RetainedQuads::blockSize,
                        quads.quads.size());
    };
    if (!gl_->isWebGl() && std::ranges::all_of(blocks, isStale)) {
        writeVertices(quads.quads, copy.buffer.map(quads.quads.size()));
        copy.revision = copy.buffer.unmap() ? quads.revision : 0;
        return quads.quads.size();
    }
    std::size_t sent = 0;
    for (auto first = std::ranges::find_if(blocks, isStale); first != blocks.end();) {
        const auto end = std::find_if_not(first, blocks.end(), isStale);
        const std::span changed = std::span(quads.quads).subspan(quadAt(first), quadAt(end) - quadAt(first));
        vertices_.resize(4 * changed.size());
        writeVertices(changed, vertices_.data());
        copy.buffer.write(quadAt(first), vertices_);
        sent += changed.size();
        first = std::find_if(end, blocks.end(), isStale);
    }
    copy.revision = quads.revision;
    return sent;
}

std::size_t RetainedCache::bytes() const {
    std::size_t sum = 0;
    for (const auto& [quads, copy] : copies_) sum += copy.buffer.bytes();
    return sum;
}

void RetainedCache::freeUnused() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.source.expired(); });
}

}  // namespace s3d::detail
