#pragma once

#include "render/frame_plan.h"
#include "render/mesh_grouper.h"
#include "render/state_sorter.h"

namespace s3d::detail {

struct BatcherOptions {
    bool instancing = true;
    std::size_t pageRows = instanceTextureSide;
};

/// Sorts a `DrawList` and merges it into draw calls. The batcher needs no GL, and keeps its memory between frames.
class Batcher {
public:
    explicit Batcher(const BatcherOptions& options = {}) : options_(options) {}

    /// The plan is valid until the next call, and for as long as `list` is unchanged.
    const FramePlan& plan(const DrawList& list);

private:
    /// Where a palette or a set of morph weights lies in the instance texture.
    struct Upload {
        std::uint32_t page = noIndex;
        std::uint32_t texel = 0;
    };

    struct Group {
        const MeshDraw* first;
        std::uint32_t size = 0;
        std::uint32_t nextTexel = 0;
        // The previous member's material. Most members use the model's own, and share one upload of its numbers.
        const DrawMaterial* lastMaterial = nullptr;
        std::uint32_t lastFlash = 0;
        std::uint32_t numbersTexel = 0;
    };

    struct Instance {
        const MeshDraw* draw;
        std::uint32_t group;
        std::uint32_t paletteTexel;
        std::uint32_t weightsTexel;
        std::uint32_t numbersTexel;
    };

    struct SortedCommand {
        std::uint32_t depth;  // The depth as bits that ascend towards the camera.
        std::uint32_t index;
    };

    void addCommands(const Section& section);
    template <typename CommandAt>
    void addInOrder(std::size_t count, CommandAt commandAt);
    [[nodiscard]] bool drawAlike(const QuadState& first, const QuadState& second) const;
    /// Adds a command of any kind but `Quads`.
    void addCommand(const Command& command);
    /// Batches the quads in `FramePlan::instancedRuns` from `firstRun` on. If they are too few to instance, they move
    /// to the vertex stream.
    void addQuads(const Command& first, std::size_t firstRun, std::uint32_t count);
    void extendStream(const Command& command, std::uint32_t indices);
    void addMesh(const MeshDraw& draw);
    /// The number of texels that `sources[index]` would add to the current page; 0 if the page has it already.
    template <typename Value>
    [[nodiscard]] std::size_t lacking(const std::vector<std::span<const Value>>& sources,
                                      const std::vector<Upload>& uploads, std::uint32_t index) const;
    /// Copies `sources[index]` to the current page unless it is there already, and returns its first texel. `index` may
    /// be `noIndex`.
    template <typename Value>
    std::uint32_t provide(const std::vector<std::span<const Value>>& sources, std::vector<Upload>& uploads,
                          std::uint32_t index);
    std::uint32_t upload(std::span<const std::byte> bytes);
    /// Makes the batches for `instances_`, and writes their records.
    void endInstances();
    void addBatches(Group& group);
    void endPage();
    /// Appends texels to the current page, and returns the index of the first within the page.
    std::uint32_t allocate(std::size_t texels);
    [[nodiscard]] glm::vec4* texelAt(std::uint32_t texel) { return plan_.texels.data() + pageStart_ + texel; }
    [[nodiscard]] std::uint32_t currentPage() const { return static_cast<std::uint32_t>(plan_.pages.size()); }

    BatcherOptions options_;
    FramePlan plan_;
    MeshGrouper grouper_;
    StateSorter sorter_;
    bool keepsOrder_ = false;  // False while the solid meshes of a pass are added, which may be drawn in any order.
    const DrawList* list_ = nullptr;
    std::uint32_t pass_ = 0;
    std::size_t pageStart_ = 0;
    std::size_t pageUsed_ = 0;
    // Instances whose records are not written yet. A group's records must be contiguous, so they wait until its size is
    // known.
    std::vector<Instance> instances_;
    std::vector<Group> groups_;
    std::vector<Upload> palettes_;
    std::vector<Upload> morphWeights_;
    std::vector<SortedCommand> byDepth_;
    std::vector<SortedCommand> sortScratch_;
};

}  // namespace s3d::detail
