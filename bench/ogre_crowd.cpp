#include "ogre_crowd.h"

#include "ogre_window.h"

namespace s3d::bench {
namespace {

constexpr const char* vertexShader = R"(#version 330
in vec4 vertex;
in vec3 normal;
in vec4 blendWeights;
in vec4 uv1;  // For each of the two bones: where its three rows are in the texture.
in vec4 uv2;
in vec2 uv3;  // Where the instance's bones start.
uniform mat4 viewProjection;
uniform sampler2D matrices;
out vec3 direction;

mat3x4 bone(vec4 rows) {
    return mat3x4(texture(matrices, rows.xw + uv3), texture(matrices, rows.yw + uv3), texture(matrices, rows.zw + uv3));
}

void main() {
    mat3x4 skin = bone(uv1) * blendWeights.x + bone(uv2) * blendWeights.y;
    direction = vec4(normal, 0.0) * skin;
    gl_Position = viewProjection * vec4(vertex * skin, 1.0);
})";

constexpr const char* fragmentShader = R"(#version 330
in vec3 direction;
out vec4 color;

void main() {
    color = vec4(vec3(0.9, 0.6, 0.3) * max(dot(normalize(direction), vec3(0.0, 0.7, 0.7)), 0.0), 1.0);
})";

Ogre::SkeletonPtr makeSkeleton(const ModelData& creature) {
    Ogre::SkeletonPtr skeleton = Ogre::SkeletonManager::getSingleton().create("creature", ogreGroup, true);
    const ClipData& clip = creature.clips[0];
    Ogre::Animation* animation = skeleton->createAnimation(clip.name, static_cast<float>(clip.duration));
    for (const TrackData& track : clip.tracks) {
        Ogre::Bone* bone = skeleton->createBone(track.node);
        const NodeData& node = creature.nodes[bone->getHandle()];
        if (node.parent != noIndex) skeleton->getBone(static_cast<unsigned short>(node.parent))->addChild(bone);
        const glm::vec3 position = node.transform[3];
        const glm::quat rotation = glm::quat_cast(node.transform);
        bone->setPosition(toOgre(position));
        bone->setOrientation(toOgre(rotation));

        // Ogre's keys are relative to the binding pose.
        Ogre::NodeAnimationTrack* keys = animation->createNodeTrack(bone->getHandle(), bone);
        for (std::size_t i = 0; i < track.rotation.times.size(); ++i) {
            Ogre::TransformKeyFrame* key = keys->createNodeKeyFrame(track.rotation.times[i]);
            key->setTranslate(toOgre(track.translation.values[i] - position));
            key->setRotation(toOgre(glm::conjugate(rotation) * track.rotation.values[i]));
            key->setScale(toOgre(track.scale.values[i]));
        }
    }
    skeleton->setBindingPose();
    return skeleton;
}

void makeMesh(const ModelData& creature, Ogre::SceneManager& scene) {
    const MeshData& data = creature.meshes[0];
    const auto vertexAt = [&data](std::size_t i) { return std::span(data.vertices).subspan(i * data.stride()); };
    Ogre::ManualObject* shape = scene.createManualObject();
    shape->begin("hide", Ogre::RenderOperation::OT_TRIANGLE_LIST, ogreGroup);
    for (std::size_t i = 0; i < data.vertexCount(); ++i) {
        const std::span vertex = vertexAt(i);
        shape->position(vertex[0], vertex[1], vertex[2]);
        shape->normal(vertex[3], vertex[4], vertex[5]);
        shape->textureCoord(vertex[6], vertex[7]);
    }
    for (const std::uint32_t index : data.parts[0].indices) shape->index(index);
    shape->end();

    const Ogre::MeshPtr mesh = shape->convertToMesh("creature", ogreGroup);
    Ogre::SkeletonPtr skeleton = makeSkeleton(creature);
    mesh->_notifySkeleton(skeleton);
    for (unsigned i = 0; i < data.vertexCount(); ++i) {
        const std::span vertex = vertexAt(i);
        for (std::size_t k = 0; k < 2 && vertex[8 + k] > 0; ++k)
            mesh->getSubMesh(0)->addBoneAssignment({i, static_cast<unsigned short>(vertex[12 + k]), vertex[8 + k]});
    }
    mesh->_compileBoneAssignments();
    mesh->getSubMesh(0)->_compileBoneAssignments();
}

void makeMaterial() {
    makeOgreProgram("skin", Ogre::GPT_VERTEX_PROGRAM, vertexShader);
    makeOgreProgram("light", Ogre::GPT_FRAGMENT_PROGRAM, fragmentShader);
    Ogre::Pass* pass = Ogre::MaterialManager::getSingleton().create("hide", ogreGroup)->getTechnique(0)->getPass(0);
    pass->setVertexProgram("skin");
    pass->setFragmentProgram("light");
    pass->getVertexProgramParameters()->setNamedAutoConstant("viewProjection",
                                                             Ogre::GpuProgramParameters::ACT_VIEWPROJ_MATRIX);
    pass->createTextureUnitState()->setName("InstancingVTF");
}

}  // namespace

struct OgreCrowd::State {
    State(const Camera& camera, glm::ivec2 size) : window(camera, size) {}

    OgreWindow window;
    std::vector<Ogre::InstancedEntity*> members;
    std::vector<Ogre::AnimationState*> clocks;
};

OgreCrowd::OgreCrowd(const ModelData& creature, std::span<const CrowdMember> members, const Camera& camera,
                     glm::ivec2 size)
    : state_(std::make_unique<State>(camera, size)) {
    Ogre::SceneManager& scene = state_->window.scene();
    makeMaterial();
    makeMesh(creature, scene);
    scene.createInstanceManager("crowd", "creature", ogreGroup, Ogre::InstanceManager::HWInstancingVTF, members.size(),
                                Ogre::IM_VTFBESTFIT);
    for (const CrowdMember& member : members) {
        // With no scene node, which Ogre's manual says is faster.
        Ogre::InstancedEntity* entity = state_->members.emplace_back(scene.createInstancedEntity("hide", "crowd"));
        entity->setPosition(toOgre(member.position));
        Ogre::AnimationState* clock = state_->clocks.emplace_back(entity->getAnimationState(creature.clips[0].name));
        clock->setEnabled(true);
        clock->setTimePosition(static_cast<float>(member.time));
    }
}

OgreCrowd::~OgreCrowd() = default;

void OgreCrowd::drawFrame(double seconds) {
    for (Ogre::AnimationState* clock : state_->clocks) clock->addTime(static_cast<float>(seconds));
    state_->window.drawFrame();
}

std::size_t OgreCrowd::triangles() const {
    return state_->window.triangles();
}

glm::vec3 OgreCrowd::bonePosition(std::size_t member, std::size_t bone) const {
    const Ogre::Vector3 position =
        state_->members[member]->getSkeleton()->getBone(static_cast<unsigned short>(bone))->_getDerivedPosition();
    return {position.x, position.y, position.z};
}

}  // namespace s3d::bench
