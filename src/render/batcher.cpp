#include "render/batcher.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include <sprite3d/core/error.h>

#include "scene/radix_sort.h"

namespace s3d::detail {
namespace {

std::size_t texelsFor(std::span<const std::byte> bytes) {
    return (bytes.size() + sizeof(glm::vec4) - 1) / sizeof(glm::vec4);
}

/// Maps a depth to bits that ascend as the depth falls. A NaN counts as 0.
std::uint32_t nearnessOf(float depth) {
    const auto bits = std::bit_cast<std::uint32_t>(std::isnan(depth) || depth == 0 ? 0.0f : depth);
    return bits >> 31U != 0 ? bits : bits ^ 0x7FFFFFFFU;
}

}  // namespace

const FramePlan& Batcher::plan(const DrawList& list) {
    list_ = &list;
    plan_.batches.clear();
    plan_.pages.clear();
    plan_.flatRuns.clear();
    plan_.instancedRuns.clear();
    groups_.clear();
    grouper_.clear();
    plan_.indexCount = plan_.quadCount = plan_.instancedQuadCount = pageStart_ = pageUsed_ = 0;
    instances_.clear();
    palettes_.assign(list.palettes.size(), {});
    morphWeights_.assign(list.morphWeights.size(), {});

    for (pass_ = 0; pass_ < list.passes.size(); ++pass_) {
        const Section& section = list.passes[pass_].section;
        keepsOrder_ = false;
        for (const MeshDraw& draw : list.solidMeshes.items().subspan(section.firstSolidMesh, section.solidMeshCount))
            addMesh(draw);
        endInstances();
        if (section.sky) plan_.batches.push_back({pass_, 0, SkyBatch{&*section.sky}});
        keepsOrder_ = true;
        addCommands(section);
        endInstances();
    }
    endPage();
    return plan_;
}

template <typename CommandAt>
void Batcher::addInOrder(std::size_t count, CommandAt commandAt) {
    for (std::size_t i = 0; i < count;) {
        const Command& first = commandAt(i);
        if (first.kind != Command::Kind::Quads) {
            addCommand(commandAt(i++));
            continue;
        }
        // In the world each sprite is a command of its own, so consecutive commands are summed to decide whether to
        // instance them.
        const std::size_t firstRun = plan_.instancedRuns.size();
        std::uint32_t quads = 0;
        for (; i < count; ++i) {
            const Command& next = commandAt(i);
            if (next.kind != first.kind || next.clip != first.clip || !drawAlike(next.quadState, first.quadState))
                break;
            plan_.instancedRuns.emplace_back(list_->quads.items().data() + next.first, next.count);
            quads += next.count;
        }
        addQuads(first, firstRun, quads);
    }
}

void Batcher::addCommands(const Section& section) {
    const std::span commands = std::span(list_->commands).subspan(section.firstCommand, section.commandCount);
    if (!section.hasDepth) {
        return addInOrder(commands.size(), [&](std::size_t i) -> const Command& { return commands[i]; });
    }
    // The command's index is the low half of the sort key, which keeps tree order among equal depths.
    byDepth_.clear();
    const auto styleAt = [&](std::uint32_t index) -> const DrawStyle& {
        return list_->styles[commands[index].quadState.style];
    };
    bool hasRanks = false;
    for (std::uint32_t i = 0; i < commands.size(); ++i) {
        const DrawStyle& style = styleAt(i);
        if (section.isBackdrop && !(style.testsDepth && commands[i].depth > section.glassDepth)) continue;
        byDepth_.push_back({nearnessOf(commands[i].depth - style.depthBias), i});
        hasRanks = hasRanks || style.order != 0 || !style.testsDepth;
    }
    const auto keyOf = [](SortedCommand entry) { return std::uint64_t{entry.depth} << 32U | entry.index; };
    radixSort(byDepth_, sortScratch_, keyOf, 0xFFFFFFFF);
    if (hasRanks) {
        // Sort again by rank. Each command's position in the depth order becomes the low half of the key, which keeps
        // that order among equal ranks.
        for (std::uint32_t place = 0; place < byDepth_.size(); ++place) byDepth_[place].depth = place;
        const auto rankedKeyOf = [&](SortedCommand entry) {
            return std::uint64_t{styleAt(entry.index).rank()} << 32U | entry.depth;
        };
        radixSort(byDepth_, sortScratch_, rankedKeyOf, 0xFFFFFFFF);
    }
    addInOrder(byDepth_.size(), [&](std::size_t i) -> const Command& { return commands[byDepth_[i].index]; });
}

bool Batcher::drawAlike(const QuadState& first, const QuadState& second) const {
    if (first.style == second.style) return first == second;
    QuadState restyled = first;
    restyled.style = second.style;
    return restyled == second && list_->styles[first.style].drawsLike(list_->styles[second.style]);
}

void Batcher::addCommand(const Command& command) {
    if (command.kind == Command::Kind::Meshes) {
        for (const MeshDraw& draw : std::span(list_->orderedMeshes).subspan(command.first, command.count))
            addMesh(draw);
        return;
    }
    endInstances();
    if (command.kind == Command::Kind::Retained) {
        plan_.batches.push_back(
            {pass_, command.clip, RetainedBatch{command.quadState, &list_->retained[command.first]}});
        return;
    }
    const std::span runs = list_->indexRuns.items().subspan(command.first, command.count);
    std::uint32_t indices = 0;
    for (const IndexRun& run : runs) indices += run.count;
    extendStream(command, indices);
    plan_.flatRuns.emplace_back(runs);
}

void Batcher::addQuads(const Command& first, std::size_t firstRun, std::uint32_t count) {
    endInstances();
    if (options_.instancing && count >= fewestInstancedQuads) {
        const auto start = static_cast<std::uint32_t>(plan_.instancedQuadCount);
        plan_.batches.push_back({pass_, first.clip, InstancedQuadBatch{first.quadState, start, count}});
        plan_.instancedQuadCount += count;
        return;
    }
    extendStream(first, 6 * count);
    plan_.quadCount += count;
    for (const std::span<const Quad> run : std::span(plan_.instancedRuns).subspan(firstRun))
        plan_.flatRuns.emplace_back(run);
    plan_.instancedRuns.resize(firstRun);
}

void Batcher::extendStream(const Command& command, std::uint32_t indices) {
    Batch* last = plan_.batches.empty() ? nullptr : &plan_.batches.back();
    StreamBatch* open = last != nullptr && last->pass == pass_ && last->clip == command.clip
                            ? std::get_if<StreamBatch>(&last->content)
                            : nullptr;
    if (open != nullptr && drawAlike(open->state, command.quadState)) {
        open->count += indices;
    } else {
        const auto first = static_cast<std::uint32_t>(plan_.indexCount);
        plan_.batches.push_back({pass_, command.clip, StreamBatch{command.quadState, first, indices}});
    }
    plan_.indexCount += indices;
}

template <typename Value>
std::size_t Batcher::lacking(const std::vector<std::span<const Value>>& sources, const std::vector<Upload>& uploads,
                             std::uint32_t index) const {
    return index == noIndex || uploads[index].page == currentPage() ? 0 : texelsFor(std::as_bytes(sources[index]));
}

template <typename Value>
std::uint32_t Batcher::provide(const std::vector<std::span<const Value>>& sources, std::vector<Upload>& uploads,
                               std::uint32_t index) {
    if (index == noIndex) return 0;
    if (uploads[index].page != currentPage()) {
        // Sources are mostly asked for in order, and the palettes of a crowd have left the cache since it was posed.
        if (index + 2 < sources.size()) prefetchItems(sources[index + 2]);
        uploads[index] = {currentPage(), upload(std::as_bytes(sources[index]))};
    }
    return uploads[index].texel;
}

void Batcher::addMesh(const MeshDraw& draw) {
    const auto fits = [&] {
        const std::size_t needed =
            (instances_.size() + 1) * texelsPerInstance + sizeof(MaterialNumbers) / sizeof(glm::vec4) + 1 +
            draw.material->uniformTexels().size() + lacking(list_->palettes, palettes_, draw.palette) +
            lacking(list_->morphWeights, morphWeights_, draw.morphWeights);
        return pageUsed_ + needed <= options_.pageRows * instanceTextureSide;
    };
    while (!fits()) {
        if (pageUsed_ == 0) {
            throw Error(ErrorCode::Graphics, {.file = draw.model->data().file},
                        "it has too many bones or morph targets to draw");
        }
        endInstances();
        endPage();
    }
    const std::uint32_t number = keepsOrder_ ? grouper_.newestGroupFor(draw) : grouper_.anyGroupFor(draw);
    Group& group = number < groups_.size() ? groups_[number] : groups_.emplace_back(Group{&draw});
    ++group.size;
    const auto flash = std::bit_cast<std::uint32_t>(draw.flash);
    if (group.lastMaterial != draw.material || group.lastFlash != flash) {
        group.lastMaterial = draw.material;
        group.lastFlash = flash;
        group.numbersTexel = upload(std::as_bytes(std::span(&draw.material->numbers(), 1)));
        *texelAt(allocate(1)) = glm::vec4(draw.flash) / 255.0f;
        if (const std::span uniforms = draw.material->uniformTexels(); !uniforms.empty())
            upload(std::as_bytes(uniforms));
    }
    const std::uint32_t palette = provide(list_->palettes, palettes_, draw.palette) + 3 * draw.submesh->firstBone;
    const std::uint32_t weights = provide(list_->morphWeights, morphWeights_, draw.morphWeights);
    instances_.push_back({&draw, number, palette, weights, group.numbersTexel});
}

std::uint32_t Batcher::upload(std::span<const std::byte> bytes) {
    const std::uint32_t texel = allocate(texelsFor(bytes));
    std::memcpy(static_cast<void*>(texelAt(texel)), bytes.data(), bytes.size());
    return texel;
}

void Batcher::addBatches(Group& group) {
    group.nextTexel = allocate(group.size * texelsPerInstance);
    const std::uint32_t perCall = options_.instancing ? group.size : 1;
    for (std::uint32_t done = 0; done < group.size; done += perCall) {
        const auto first = static_cast<std::uint32_t>(group.nextTexel + done * texelsPerInstance);
        plan_.batches.push_back({pass_, group.first->clip, MeshBatch{group.first, currentPage(), first, perCall}});
    }
}

void Batcher::endInstances() {
    if (instances_.empty()) return;
    if (keepsOrder_) {
        for (Group& group : groups_) addBatches(group);
    } else {
        sorter_.clear();
        for (const Group& group : groups_) sorter_.add(*group.first);
        for (const std::uint32_t number : sorter_.sort()) addBatches(groups_[number]);
    }
    for (const auto& [draw, group, palette, weights, numbers] : instances_) {
        glm::vec4* out = texelAt(groups_[group].nextTexel);
        groups_[group].nextTexel += texelsPerInstance;
        for (const glm::vec4& row : draw->world.rows) *out++ = row;
        *out++ = draw->tint;
        *out = {palette, draw->lightMask, weights, numbers};
    }
    instances_.clear();
    groups_.clear();
    grouper_.clear();
}

void Batcher::endPage() {
    if (pageUsed_ == 0) return;
    const std::size_t rows = (pageUsed_ + instanceTextureSide - 1) / instanceTextureSide;
    allocate(rows * instanceTextureSide - pageUsed_);
    plan_.pages.push_back({pageStart_, rows});
    pageStart_ += pageUsed_;
    pageUsed_ = 0;
}

std::uint32_t Batcher::allocate(std::size_t texels) {
    const std::size_t first = pageUsed_;
    pageUsed_ += texels;
    if (plan_.texels.size() < pageStart_ + pageUsed_) plan_.texels.resize(pageStart_ + pageUsed_);
    return static_cast<std::uint32_t>(first);
}

}  // namespace s3d::detail
