#include "formats/gltf/read_cameras_and_lights.h"

#include "core/diagnostics.h"
#include "core/srgb.h"

namespace s3d::detail {

CameraData readGltfCamera(JsonValue record, GltfFile& file) {
    const std::string_view type = record["type"].stringView();
    if (type != "perspective" && type != "orthographic")
        record.fail(fmt::format("{} is no type of camera", quote(type)));
    const JsonValue lens = record[type];
    const CameraData defaults;
    return {.name = file.nameOf(record),
            .orthographic = type == "orthographic",
            .fieldOfView = valueOr(lens, "yfov", defaults.fieldOfView),
            .aspectRatio = valueOr(lens, "aspectRatio", defaults.aspectRatio),
            .halfSize = {valueOr(lens, "xmag", defaults.halfSize.x), valueOr(lens, "ymag", defaults.halfSize.y)},
            .nearPlane = valueOr(lens, "znear", defaults.nearPlane),
            .farPlane = valueOr(lens, "zfar", defaults.farPlane),
            .extras = file.extrasOf(record)};
}

LightData readGltfLight(JsonValue record, GltfFile& file) {
    LightData light{.name = file.nameOf(record),
                    .color = linearToSrgb(valueOr(record, "color", glm::vec3(1))),
                    .intensity = valueOr(record, "intensity", 1.0f),
                    .range = valueOr(record, "range", 0.0f),
                    .extras = file.extrasOf(record)};
    const std::string_view type = record["type"].stringView();
    if (type == "directional") {
        light.type = LightData::Type::Directional;
    } else if (type == "spot") {
        light.type = LightData::Type::Spot;
    } else if (type != "point") {
        record.fail(fmt::format("{} is no type of light", quote(type)));
    }
    if (const std::optional cone = record.find("spot")) {
        light.innerAngle = valueOr(*cone, "innerConeAngle", light.innerAngle);
        light.outerAngle = valueOr(*cone, "outerConeAngle", light.outerAngle);
    }
    return light;
}

}  // namespace s3d::detail
