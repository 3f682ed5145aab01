#include "support/workshop.h"

#include "formats/c3/c3_writing.h"
#include "formats/model/validator.h"

namespace s3d::test {
namespace {

std::shared_ptr<Sprite3D> posed(const ModelData& model, std::optional<double> time, Placement placement,
                                std::size_t clip = 0) {
    std::shared_ptr sprite = Sprite3D::create(Model::create(model, {.placement = placement}));
    if (time) sprite->animator().play(clip, {.repeat = Repeat::Once, .start = time});
    return sprite;
}

std::vector<glm::vec3> distinctCorners(Sprite3D& sprite) {
    std::set<std::array<float, 3>> seen;
    std::vector<glm::vec3> corners;
    for (std::size_t mesh = 0; mesh < sprite.meshCount(); ++mesh) {
        for (const glm::vec3 corner : sprite.mesh(mesh).triangles()) {
            if (seen.insert({corner.x, corner.y, corner.z}).second) corners.push_back(corner);
        }
    }
    return corners;
}

float furthestFrom(const std::vector<glm::vec3>& points, const std::vector<glm::vec3>& others) {
    float furthest = 0;
    for (const glm::vec3 point : points) {
        float nearest = std::numeric_limits<float>::infinity();
        for (const glm::vec3 other : others) {
            if (std::abs(point.y - other.y) < nearest) nearest = std::min(nearest, glm::distance(point, other));
        }
        furthest = std::max(furthest, nearest);
    }
    return furthest;
}

}  // namespace

std::string Workshop::store(std::string_view name, ModelData model) {
    detail::validateModel(model, {});
    return scratch.write(name, detail::writeC3t(model));
}

ModelData Workshop::convert(const std::string& input, std::string_view output) {
    const detail::Job job{input, {scratch.path(output)}};
    detail::Conversion conversion(job, options);
    conversion.convert();
    conversion.write();
    messages = textOf(conversion.draft().model.warnings);
    for (const std::string& change : conversion.draft().changes) messages += change + '\n';
    return importModel(job.outputs[0], {.cocosWarnings = true});
}

float poseDistance(const ModelData& reference, const ModelData& other, std::optional<double> time,
                   Placement placementOfOther) {
    const std::vector first = distinctCorners(*posed(reference, time, Placement::Modelled));
    const std::vector second = distinctCorners(*posed(other, time, placementOfOther));
    REQUIRE_FALSE(first.empty());
    return std::max(furthestFrom(first, second), furthestFrom(second, first));
}

glm::vec3 positionOf(const ModelData& model, std::string_view node, std::optional<double> time, std::size_t clip) {
    return posed(model, time, Placement::Modelled, clip)->jointTransform(node)[3];
}

std::vector<std::string> clipNames(const ModelData& model) {
    std::vector<std::string> names;
    names.reserve(model.clips.size());
    for (const ClipData& clip : model.clips) names.push_back(clip.name);
    return names;
}

}  // namespace s3d::test
