// A large level of still props, of which a camera at head height sees a few hundred.

#include <random>

#include <sprite3d/app/director.h>

#include "benchmarks.h"
#include "comparison.h"
#include "crowd.h"
#include "glx_context.h"
#include "ogre_window.h"

namespace s3d::bench {
namespace {

constexpr std::size_t propCount = 100'000;
constexpr std::size_t propKinds = 200;

constexpr const char* propVertexShader = R"(#version 330
in vec4 vertex;
in vec3 normal;
in vec2 uv0;
uniform mat4 worldViewProjection;
out vec3 direction;
out vec2 uv;

void main() {
    direction = normal;
    uv = uv0;
    gl_Position = worldViewProjection * vertex;
})";

constexpr const char* propFragmentShader = R"(#version 330
in vec3 direction;
in vec2 uv;
uniform sampler2D picture;
out vec4 color;

void main() {
    color = texture(picture, uv) * max(dot(normalize(direction), vec3(0.0, 0.7, 0.7)), 0.0);
})";

struct Prop {
    std::size_t kind;
    glm::vec3 position;
    glm::quat orientation;
};

/// Boxes 4 apart, of 200 kinds with a texture each.
struct Level {
    Level() {
        for (std::size_t kind = 0; kind < propKinds; ++kind) {
            const auto texture = Texture::create(Image::filled({8, 8}, Pixel(kind, 100, 100, 255)));
            models.push_back(primitives::box({1, 1 + kind % 3, 1}, {.texture = texture}));
        }
        constexpr std::size_t columns = 317;
        std::minstd_rand chance;
        for (std::size_t i = 0; i < propCount; ++i) {
            const glm::vec3 cell(i % columns, 0, i / columns);
            const glm::quat turn = glm::angleAxis(static_cast<float>(chance() % 7), glm::vec3(0, 1, 0));
            const Prop& prop =
                props.emplace_back(Prop{chance() % propKinds, 4.0f * cell - glm::vec3(634, 0, 634), turn});
            const std::shared_ptr sprite = scene->addChild(Sprite3D::create(models[prop.kind]));
            sprite->setPosition(prop.position);
            sprite->setOrientation(prop.orientation);
        }
        scene->addChild(Light::createDirectional({0, -1, -1}));
        scene->camera().setLens({.farPlane = 100});
        scene->camera().setPosition({200, 3, -200});
    }

    std::vector<std::shared_ptr<const Model>> models;
    std::vector<Prop> props;
    std::shared_ptr<Scene> scene = Scene::create();
};

Ogre::MeshPtr makeOgreProp(const Model& model, const std::string& name) {
    Ogre::Pass* pass = Ogre::MaterialManager::getSingleton().create(name, ogreGroup)->getTechnique(0)->getPass(0);
    pass->setVertexProgram("place");
    pass->setFragmentProgram("paint");
    pass->getVertexProgramParameters()->setNamedAutoConstant("worldViewProjection",
                                                             Ogre::GpuProgramParameters::ACT_WORLDVIEWPROJ_MATRIX);
    pass->createTextureUnitState()->setTexture(Ogre::TextureManager::getSingleton().createManual(
        name, ogreGroup, Ogre::TEX_TYPE_2D, 8, 8, 0, Ogre::PF_BYTE_RGBA));

    const MeshData& data = model.data().meshes[0];
    const std::vector<std::uint32_t>& indices = data.parts[0].indices;
    Ogre::MeshPtr mesh = Ogre::MeshManager::getSingleton().createManual(name, ogreGroup);
    Ogre::SubMesh* part = mesh->createSubMesh();
    part->setMaterialName(name, ogreGroup);
    part->useSharedVertices = false;
    part->vertexData = new Ogre::VertexData();  // The submesh owns it.
    part->vertexData->vertexCount = data.vertexCount();
    part->vertexData->vertexDeclaration->addElement(0, 0, Ogre::VET_FLOAT3, Ogre::VES_POSITION);
    part->vertexData->vertexDeclaration->addElement(0, 3 * sizeof(float), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
    part->vertexData->vertexDeclaration->addElement(0, 6 * sizeof(float), Ogre::VET_FLOAT2,
                                                    Ogre::VES_TEXTURE_COORDINATES);

    // With shadow copies, since static geometry reads them back, and a driver that draws nothing keeps nothing.
    Ogre::HardwareBufferManager& buffers = Ogre::HardwareBufferManager::getSingleton();
    constexpr auto usage = Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY;
    const auto vertices = buffers.createVertexBuffer(8 * sizeof(float), data.vertexCount(), usage, true);
    for (std::size_t i = 0; i < data.vertexCount(); ++i)
        vertices->writeData(i * vertices->getVertexSize(), vertices->getVertexSize(),
                            &data.vertices[i * data.stride()]);
    part->vertexData->vertexBufferBinding->setBinding(0, vertices);
    part->indexData->indexCount = indices.size();
    part->indexData->indexBuffer =
        buffers.createIndexBuffer(Ogre::HardwareIndexBuffer::IT_32BIT, indices.size(), usage, true);
    part->indexData->indexBuffer->writeData(0, indices.size() * sizeof(std::uint32_t), indices.data());
    mesh->_setBounds({toOgre(model.boundingBox().min), toOgre(model.boundingBox().max)}, false);
    mesh->load();
    return mesh;
}

/// As static geometry in regions of that size, or with none as entities.
void fillOgreScene(const Level& level, std::optional<float> regionSize, Ogre::SceneManager& scene) {
    makeOgreProgram("place", Ogre::GPT_VERTEX_PROGRAM, propVertexShader);
    makeOgreProgram("paint", Ogre::GPT_FRAGMENT_PROGRAM, propFragmentShader);
    std::vector<Ogre::Entity*> kinds;
    kinds.reserve(level.models.size());
    for (const std::shared_ptr<const Model>& model : level.models)
        kinds.push_back(scene.createEntity(makeOgreProp(*model, std::to_string(kinds.size()))));
    if (!regionSize) {
        for (const auto& [kind, position, orientation] : level.props) {
            scene.getRootSceneNode()
                ->createChildSceneNode(toOgre(position), toOgre(orientation))
                ->attachObject(scene.createEntity(kinds[kind]->getMesh()));
        }
        return;
    }
    Ogre::StaticGeometry* geometry = scene.createStaticGeometry("level");
    // So that the ground does not lie between two layers of regions.
    geometry->setOrigin({0, -*regionSize / 2, 0});
    geometry->setRegionDimensions(Ogre::Vector3(*regionSize));
    for (const auto& [kind, position, orientation] : level.props)
        geometry->addEntity(kinds[kind], toOgre(position), toOgre(orientation));
    geometry->build();
}

}  // namespace

double measureLevel() {
    const Level level;
    Director director({.size = frameSize, .samples = 1});
    Renderer& renderer = director.renderer();
    const std::function enterOurs = rememberGlxContext();
    const auto ourFrame = [&] {
        level.scene->update(frameStep);
        renderer.render(*level.scene, {.viewport = Viewport{.size = frameSize}});
    };
    ourFrame();

    struct Way {
        std::string_view name;
        std::optional<float> regionSize;
    };
    double worst = std::numeric_limits<double>::infinity();
    for (const Way& way :
         {Way{"Ogre, octree", {}}, Way{"Ogre, regions of 128", 128}, Way{"Ogre, regions of 1,000", 1000}}) {
        enterOurs();  // Ogre takes its X display from the current context.
        OgreWindow ogre(level.scene->camera(), frameSize, !way.regionSize);
        fillOgreScene(level, way.regionSize, ogre.scene());
        const std::function enterOgre = rememberGlxContext();
        ogre.drawFrame();
        // A region is drawn whole, and the two sides cull a little differently at the edges.
        requireSame(renderer.stats().triangles > 0 && 10 * ogre.triangles() >= 9 * renderer.stats().triangles,
                    "Ogre draws less");
        worst = std::min(worst,
                         compare({"A frame of a level of 100,000 still props", "prop", propCount},
                                 {way.name, [&] { ogre.drawFrame(); }, enterOgre}, {"sprite3d", ourFrame, enterOurs}));
        enterOgre();
    }
    enterOurs();
    return worst;
}

}  // namespace s3d::bench
