#include "render/batcher.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <sprite3d/core/error.h>

namespace s3d::detail {
namespace {

std::size_t texelsFor(std::span<const std::byte> bytes) {
    return (bytes.size() + sizeof(glm::vec4) - 1) / sizeof(glm::vec4);
}

}  // namespace

const FramePlan& Batcher::plan(const DrawList& list) {
    list_ = &list;
    plan_.batches.clear();
    plan_.pages.clear();
    plan_.flatRuns.clear();
    plan_.instancedRuns.clear();
    lastMaterial_ = nullptr;
    plan_.quadCount = plan_.instancedQuadCount = pageStart_ = pageUsed_ = 0;
    instances_.clear();
    palettes_.assign(list.palettes.size(), {});
    morphWeights_.assign(list.morphWeights.size(), {});

    for (pass_ = 0; pass_ < list.passes.size(); ++pass_) {
        const Section& section = list.passes[pass_].section;
        for (const MeshDraw* draw :
             grouper_.group(std::span(list.solidMeshes).subspan(section.firstSolidMesh, section.solidMeshCount))) {
            addMesh(*draw);
        }
        if (section.sky) {
            endInstances();
            plan_.batches.push_back({pass_, 0, SkyBatch{&*section.sky}});
        }
        addCommands(section);
        endInstances();
    }
    endPage();
    return plan_;
}

void Batcher::addCommands(const Section& section) {
    const std::span commands = std::span(list_->commands).subspan(section.firstCommand, section.commandCount);
    if (!section.hasDepth) {
        for (const Command& command : commands) addCommand(command);
        return;
    }
    // The index keeps tree order among equal depths.
    byDepth_.clear();
    for (std::uint32_t i = 0; i < commands.size(); ++i) {
        byDepth_.emplace_back(std::isnan(commands[i].depth) ? 0 : -commands[i].depth, i);
    }
    std::ranges::sort(byDepth_);
    for (const auto& [nearness, index] : byDepth_) addCommand(commands[index]);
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
    } else if (options_.instancing && command.kind == Command::Kind::Quads && command.count >= fewestInstancedQuads) {
        const auto first = static_cast<std::uint32_t>(plan_.instancedQuadCount);
        plan_.batches.push_back({pass_, command.clip, InstancedQuadBatch{command.quadState, first, command.count}});
        plan_.instancedRuns.push_back(list_->quads.items().subspan(command.first, command.count));
        plan_.instancedQuadCount += command.count;
    } else {
        addToStream(command);
    }
}

void Batcher::addToStream(const Command& command) {
    Batch* last = plan_.batches.empty() ? nullptr : &plan_.batches.back();
    StreamBatch* open = last != nullptr && last->pass == pass_ && last->clip == command.clip
                            ? std::get_if<StreamBatch>(&last->content)
                            : nullptr;
    if (open != nullptr && open->state == command.quadState) {
        open->count += command.count;
    } else {
        const auto first = static_cast<std::uint32_t>(plan_.quadCount);
        plan_.batches.push_back({pass_, command.clip, StreamBatch{command.quadState, first, command.count}});
    }
    plan_.quadCount += command.count;

    if (command.kind == Command::Kind::Quads) {
        plan_.flatRuns.emplace_back(list_->quads.items().subspan(command.first, command.count));
    } else {
        plan_.flatRuns.emplace_back(list_->corners.items().subspan(command.first, std::size_t{3} * command.count));
    }
}

void Batcher::addMesh(const MeshDraw& draw) {
    if (!instances_.empty() && !(options_.instancing && canInstance(*instances_.front().draw, draw))) endInstances();

    const auto palette = [&] { return lacking(list_->palettes, palettes_, draw.palette); };
    const auto weights = [&] { return lacking(list_->morphWeights, morphWeights_, draw.morphWeights); };
    const auto numbers = [&] {
        const bool isThere = draw.material == lastMaterial_ && lastNumbers_.page == currentPage();
        return std::as_bytes(std::span(&draw.material->numbers(), isThere ? 0 : 1));
    };
    const auto fits = [&] {
        const std::size_t needed = (instances_.size() + 1) * texelsPerInstance + texelsFor(palette()) +
                                   texelsFor(weights()) + texelsFor(numbers());
        return pageUsed_ + needed <= options_.pageRows * instanceTextureSide;
    };
    if (!fits()) {
        endInstances();
        endPage();
        if (!fits()) {
            throw Error(ErrorCode::Graphics, {.file = draw.model->data().file},
                        "it has too many bones or morph targets to draw");
        }
    }
    if (const std::span bytes = palette(); !bytes.empty()) palettes_[draw.palette] = upload(bytes);
    if (const std::span bytes = weights(); !bytes.empty()) morphWeights_[draw.morphWeights] = upload(bytes);
    if (const std::span bytes = numbers(); !bytes.empty()) lastNumbers_ = upload(bytes);
    lastMaterial_ = draw.material;
    instances_.push_back({&draw, lastNumbers_.texel});
}

Batcher::Upload Batcher::upload(std::span<const std::byte> bytes) {
    const std::uint32_t texel = allocate(texelsFor(bytes));
    std::memcpy(static_cast<void*>(texelAt(texel)), bytes.data(), bytes.size());
    return {currentPage(), texel};
}

void Batcher::endInstances() {
    if (instances_.empty()) return;
    const std::uint32_t first = allocate(instances_.size() * texelsPerInstance);
    glm::vec4* out = texelAt(first);
    for (const auto& [draw, numbersTexel] : instances_) {
        out = std::ranges::copy(draw->world.rows, out).out;
        *out++ = draw->tint;
        *out++ = {draw->palette == noIndex ? 0 : palettes_[draw->palette].texel, draw->lightMask,
                  draw->morphWeights == noIndex ? 0 : morphWeights_[draw->morphWeights].texel, numbersTexel};
    }
    const MeshDraw* lead = instances_.front().draw;
    plan_.batches.push_back(
        {pass_, lead->clip, MeshBatch{lead, currentPage(), first, static_cast<std::uint32_t>(instances_.size())}});
    instances_.clear();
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
