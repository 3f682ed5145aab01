#include "formats/gltf/write_cameras_and_lights.h"

#include <limits>

namespace s3d::detail {

void writeGltfCamera(const CameraData& camera, GltfJson& json) {
    const char* type = camera.orthographic ? "orthographic" : "perspective";
    json.member("name", camera.name);
    json.member("type", type);
    json.object(type, [&] {
        json.member("znear", camera.nearPlane);
        if (camera.orthographic) {
            json.member("xmag", camera.halfSize.x);
            json.member("ymag", camera.halfSize.y);
            json.member("zfar", camera.farPlane > 0 ? camera.farPlane : std::numeric_limits<float>::max());
            return;
        }
        json.member("yfov", camera.fieldOfView);
        if (camera.aspectRatio > 0) json.member("aspectRatio", camera.aspectRatio);
        if (camera.farPlane > 0) json.member("zfar", camera.farPlane);
    });
    json.extras(camera.extras);
}

void writeGltfLight(const LightData& light, GltfJson& json) {
    const bool isSpot = light.type == LightData::Type::Spot;
    json.member("name", light.name);
    json.member("type", isSpot ? "spot" : light.type == LightData::Type::Point ? "point" : "directional");
    json.member("color", toGltfColor(light.color));
    json.member("intensity", light.intensity);
    if (light.range > 0) json.member("range", light.range);
    if (isSpot) {
        json.object("spot", [&] {
            json.member("innerConeAngle", light.innerAngle);
            json.member("outerConeAngle", light.outerAngle);
        });
    }
    json.extras(light.extras);
}

}  // namespace s3d::detail
