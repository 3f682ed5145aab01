#include "formats/model/physical_properties.h"
#include "formats/model/record_check.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

/// Replaces values that are not finite, and remembers whether there were any.
class FiniteValues {
public:
    template <typename Value>
    void require(Value& value, const std::type_identity_t<Value>& otherwise) {
        if (allFinite(&value)) return;
        value = otherwise;
        repaired_ = true;
    }

    void report(const RecordCheck& check) const {
        if (repaired_) check.repaired("values that are not finite were replaced by defaults");
    }

private:
    bool repaired_ = false;
};

void checkPhysical(PhysicalProperties& physical, FiniteValues& finite, const RecordCheck& check) {
    const auto checkMember = [&](const auto& entry) {
        auto& value = physical.*entry.member;
        finite.require(value, PhysicalProperties().*entry.member);
        const auto clamped = glm::clamp(value, entry.least, entry.greatest);
        if (clamped != value) check.repaired(fmt::format("its {} is out of range, and was clamped", entry.key));
        value = clamped;
    };
    std::ranges::for_each(physicalNumbers, checkMember);
    std::ranges::for_each(physicalColors, checkMember);
}

}  // namespace

void checkMaterial(MaterialData& material, const RecordCheck& check) {
    FiniteValues finite;
    finite.require(material.diffuse, glm::vec3(1));
    finite.require(material.ambient, glm::vec3(0));
    finite.require(material.emissive, glm::vec3(0));
    finite.require(material.specular, glm::vec3(0));
    finite.require(material.shininess, 0);
    finite.require(material.opacity, 1);
    finite.require(material.emissiveStrength, 1);
    material.emissiveStrength = std::max(material.emissiveStrength, 0.0f);
    if (material.alphaCutoff) finite.require(*material.alphaCutoff, 0.5f);
    if (material.physical) checkPhysical(*material.physical, finite, check);
    for (TextureData& texture : material.textures) {
        finite.require(texture.uvOffset, glm::vec2(0));
        finite.require(texture.uvScale, glm::vec2(1));
        finite.require(texture.uvRotation, 0);
        finite.require(texture.strength, 1);
        if (texture.uvSet < uvAttributes.size()) continue;
        check.repaired(fmt::format("the texture {} uses UV set {}, but only {} are kept; it gets the first",
                                   quote(texture.file), texture.uvSet, uvAttributes.size()));
        texture.uvSet = 0;
    }
    finite.report(check);
}

void checkCamera(CameraData& camera, const RecordCheck& check) {
    const CameraData defaults;
    FiniteValues finite;
    for (float CameraData::* member :
         {&CameraData::fieldOfView, &CameraData::aspectRatio, &CameraData::nearPlane, &CameraData::farPlane})
        finite.require(camera.*member, defaults.*member);
    finite.require(camera.halfSize, defaults.halfSize);
    finite.report(check);
}

void checkLight(LightData& light, const RecordCheck& check) {
    const LightData defaults;
    FiniteValues finite;
    for (float LightData::* member :
         {&LightData::intensity, &LightData::range, &LightData::innerAngle, &LightData::outerAngle})
        finite.require(light.*member, defaults.*member);
    finite.require(light.color, defaults.color);
    finite.report(check);
}

}  // namespace s3d::detail
