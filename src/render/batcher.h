#pragma once

#include "render/frame_plan.h"
#include "render/mesh_grouper.h"

namespace s3d::detail {

struct BatcherOptions {
    bool instancing = true;
    std::size_t pageRows = instanceTextureSide;
};

/// Sorts a `DrawList` and merges it into draw calls. It needs no GL, and keeps its memory between frames.
class Batcher {
public:
    explicit Batcher(const BatcherOptions& options = {}) : options_(options) {}

    /// Valid until the next call, and for as long as the list is.
    const FramePlan& plan(const DrawList& list);

private:
    /// Where a palette, a set of morph weights or a material's numbers lie.
    struct Upload {
        std::uint32_t page = noIndex;
        std::uint32_t texel = 0;
    };

    struct Instance {
        const MeshDraw* draw;
        std::uint32_t numbersTexel;
    };

    void addCommands(const Section& section);
    void addCommand(const Command& command);
    void addToStream(const Command& command);
    void addMesh(const MeshDraw& draw);
    /// What of `sources[index]` the current page lacks: all or nothing.
    template <typename Value>
    [[nodiscard]] std::span<const std::byte> lacking(const std::vector<std::span<const Value>>& sources,
                                                     const std::vector<Upload>& uploads, std::uint32_t index) const {
        if (index == noIndex || uploads[index].page == currentPage()) return {};
        return std::as_bytes(sources[index]);
    }
    Upload upload(std::span<const std::byte> bytes);
    void endInstances();
    void endPage();
    /// Appends to the current page, and returns where in it.
    std::uint32_t allocate(std::size_t texels);
    [[nodiscard]] glm::vec4* texelAt(std::uint32_t texel) { return plan_.texels.data() + pageStart_ + texel; }
    [[nodiscard]] std::uint32_t currentPage() const { return static_cast<std::uint32_t>(plan_.pages.size()); }

    BatcherOptions options_;
    FramePlan plan_;
    MeshGrouper grouper_;
    const DrawList* list_ = nullptr;
    std::uint32_t pass_ = 0;
    std::size_t pageStart_ = 0;
    std::size_t pageUsed_ = 0;
    std::vector<Instance> instances_;             // Of the open batch. Their records must lie together, so they wait.
    const DrawMaterial* lastMaterial_ = nullptr;  // Copies of a model mostly follow each other, and share its numbers.
    Upload lastNumbers_;
    std::vector<Upload> palettes_;
    std::vector<Upload> morphWeights_;
    std::vector<std::pair<float, std::uint32_t>> byDepth_;
};

}  // namespace s3d::detail
