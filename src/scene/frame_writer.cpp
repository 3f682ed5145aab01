#include "scene/frame_writer.h"

#include <algorithm>

namespace s3d::detail {

void FrameWriter::beginView(const View& view, bool hasDepth, ShadowCascades* shadows) {
    view_ = &view;
    shadows_ = shadows;
    scope_ = {};
    sections_.clear();
    firstUnsortedMesh_ = list_->orderedMeshes.size();
    startSection(hasDepth);
}

std::span<const Section> FrameWriter::endView() {
    endSection();
    return sections_;
}

void FrameWriter::setHasDepth(bool hasDepth) {
    endSection();
    startSection(hasDepth);
}

void FrameWriter::startSection(bool hasDepth) {
    section_ = {
        .hasDepth = hasDepth, .firstSolidMesh = list_->solidMeshes.size(), .firstCommand = list_->commands.size()};
    commandIsOpen_ = false;
}

void FrameWriter::endSection() {
    section_.solidMeshCount = list_->solidMeshes.size() - section_.firstSolidMesh;
    section_.commandCount = list_->commands.size() - section_.firstCommand;
    if (section_.solidMeshCount > 0 || section_.commandCount > 0 || section_.sky) sections_.push_back(section_);
}

std::uint32_t FrameWriter::addClip(const Affine& world, glm::vec2 size) {
    const Rect own = view_->pixelsAround(world, size);
    const Rect outer = list_->clips[scope_.clip];
    const glm::vec2 origin = glm::max(own.origin, outer.origin);
    list_->clips.push_back(
        {origin, glm::max(glm::min(own.origin + own.size, outer.origin + outer.size) - origin, 0.0f)});
    return static_cast<std::uint32_t>(list_->clips.size() - 1);
}

std::uint32_t FrameWriter::addStyle(const DrawStyle& style) {
    std::vector<DrawStyle>& styles = list_->styles;
    for (const std::size_t known : {std::size_t{0}, styles.size() - 1}) {
        if (styles[known].order == style.order && styles[known].drawsLike(style))
            return static_cast<std::uint32_t>(known);
    }
    styles.push_back(style);
    return static_cast<std::uint32_t>(styles.size() - 1);
}

void FrameWriter::addOutline(glm::vec3 from, glm::vec3 to, glm::vec3 color) {
    const glm::mat4& toClip = view_->viewProjection;
    traceLine(toClip * glm::vec4(from, 1), toClip * glm::vec4(to, 1), color, *view_, outlines_);
}

void FrameWriter::setSky(const Texture* cube, const Affine& world, const glm::vec4& color) {
    // All rays of an orthographic camera would meet the sky in one point, so the sky gets the default lens's
    // perspective.
    glm::vec2 slopes = 1.0f / glm::vec2(view_->projectionMatrix[0][0], view_->projectionMatrix[1][1]);
    if (view_->isOrthographic()) slopes *= std::tan(Lens{}.fieldOfView / 2) / slopes.y;
    const glm::mat3 toSky((Affine::fromMatrix(view_->viewMatrix) * world).inverse().toMatrix());
    section_.sky = {cube, {toSky[0] * slopes.x, toSky[1] * slopes.y, -toSky[2]}, color};
}

std::span<Vertex2D> FrameWriter::addIndexRun(const std::uint32_t* indices, std::size_t indexCount,
                                             std::size_t vertexCount, const QuadState& state) {
    if (indexCount == 0) return {};
    extendCommand(Command::Kind::Triangles, state, 1);
    *list_->indexRuns.append(1) = {indices, static_cast<std::uint32_t>(indexCount),
                                   static_cast<std::uint32_t>(list_->vertices.size())};
    list_->triangleCount += indexCount / 3;
    return {list_->vertices.append(vertexCount), vertexCount};
}

void FrameWriter::addRetained(const RetainedDraw& draw, const QuadState& state) {
    startCommand(Command::Kind::Retained, state);
    list_->retained.push_back(draw);
}

void FrameWriter::startCommand(Command::Kind kind, const QuadState& state) {
    const std::size_t first = kind == Command::Kind::Quads       ? list_->quads.size()
                              : kind == Command::Kind::Triangles ? list_->indexRuns.size()
                                                                 : list_->retained.size();
    Command& command = list_->commands.emplace_back();
    command.kind = kind;
    command.first = static_cast<std::uint32_t>(first);
    command.depth = shapeDepth_;
    command.clip = scope_.clip;
    openState_ = state;
    command.quadState = state;
    command.quadState.style = scope_.style;
    if (state.blendFunc == blend::normal) command.quadState.blendFunc = scope_.blendFunc;
    commandIsOpen_ = true;
}

void FrameWriter::addOrderedMesh(MeshDraw draw) {
    if (scope_.blendFunc != blend::normal && draw.state.phase == MeshPhase::Blended &&
        draw.state.blendFunc == blend::normal) {
        draw.state.alphaMode = AlphaMode::Blend;
        draw.state.blendFunc = scope_.blendFunc;
    }
    hasUnsortedGlass_ = hasUnsortedGlass_ || draw.material->transmits();
    list_->orderedMeshes.push_back(draw);
}

void FrameWriter::sortMeshesAt(glm::vec3 middle) {
    const std::size_t first = firstUnsortedMesh_;
    firstUnsortedMesh_ = list_->orderedMeshes.size();
    if (first == firstUnsortedMesh_) return;
    list_->commands.push_back(
        {.kind = Command::Kind::Meshes,
         .first = static_cast<std::uint32_t>(first),
         .count = static_cast<std::uint32_t>(firstUnsortedMesh_ - first),
         .depth = scope_.keepsOrder ? scope_.groupDepth.value_or(depthOf(middle)) : depthOf(middle),
         .quadState = {.style = scope_.style}});
    const float depth = list_->commands.back().depth;
    if (hasUnsortedGlass_) section_.glassDepth = std::max(depth, section_.glassDepth.value_or(depth));
    hasUnsortedGlass_ = false;
}

}  // namespace s3d::detail
