#include "ogre_window.h"

namespace s3d::bench {

OgreWindow::OgreWindow(const Camera& camera, glm::ivec2 size, bool usesOctree) {
    log_.createLog("Ogre.log", true, false, true);
    root_ = std::make_unique<Ogre::Root>("", "", "");
    root_->loadPlugin(SPRITE3D_OGRE_PLUGINS "/RenderSystem_GL3Plus");
    if (usesOctree) root_->loadPlugin(SPRITE3D_OGRE_PLUGINS "/Plugin_OctreeSceneManager");
    root_->setRenderSystem(root_->getAvailableRenderers().at(0));
    root_->initialise(false);
    window_ = root_->createRenderWindow("Ogre", static_cast<unsigned>(size.x), static_cast<unsigned>(size.y), false);
    scene_ = usesOctree ? root_->createSceneManager("OctreeSceneManager") : root_->createSceneManager();

    Ogre::Camera* eye = scene_->createCamera("eye");
    scene_->getRootSceneNode()
        ->createChildSceneNode(toOgre(camera.position()), toOgre(camera.orientation()))
        ->attachObject(eye);
    eye->setFOVy(Ogre::Radian(camera.lens().fieldOfView));
    eye->setNearClipDistance(camera.lens().nearPlane);
    eye->setFarClipDistance(camera.lens().farPlane);
    eye->setAutoAspectRatio(true);
    window_->addViewport(eye);
}

void OgreWindow::drawFrame() {
    root_->_fireFrameStarted();
    root_->getRenderSystem()->_updateAllRenderTargets(false);
    root_->_fireFrameEnded();
}

void makeOgreProgram(const char* name, Ogre::GpuProgramType type, const char* glsl) {
    Ogre::HighLevelGpuProgramManager::getSingleton().createProgram(name, ogreGroup, "glsl", type)->setSource(glsl);
}

}  // namespace s3d::bench
