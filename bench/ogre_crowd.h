#pragma once

#include <memory>
#include <span>

#include <sprite3d/formats/model_data.h>
#include <sprite3d/scene/camera.h>

namespace s3d::bench {

struct CrowdMember {
    glm::vec3 position;
    double time;
};

/// A crowd of `test::creature` in Ogre, instanced with HWInstancingVTF, in a window and a GLX context of its own.
class OgreCrowd {
public:
    OgreCrowd(const ModelData& creature, std::span<const CrowdMember> members, const Camera& camera, glm::ivec2 size);
    ~OgreCrowd();
    OgreCrowd(const OgreCrowd&) = delete;
    OgreCrowd& operator=(const OgreCrowd&) = delete;

    void drawFrame(double seconds);
    /// Of the last frame.
    [[nodiscard]] std::size_t triangles() const;
    /// In the model's space.
    [[nodiscard]] glm::vec3 bonePosition(std::size_t member, std::size_t bone) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace s3d::bench
