#pragma once

#include <sprite3d/scene/scene.h>

// Edits of the tree, with the rosters and the hooks that follow from them. A hook may make any other edit.
namespace s3d::detail {

void adoptNode(Node& parent, std::shared_ptr<Node> child);
/// Does nothing unless it is that parent's child.
void removeNode(Node& parent, Node& child);
void removeAllNodes(Node& parent);
/// For the destructor of `parent`. It needs no stack however deep the tree is.
void releaseChildren(Node& parent);

// For the constructor and the destructor of a scene.
void becomeRoot(Scene& scene);
void emptyScene(Scene& scene);

/// Brings one of a scene's cameras into it without making it a child, and out of any other scene that hosts it. Does
/// nothing for a camera with a parent.
void hostCamera(Scene& scene, Camera& camera);
/// Undoes `hostCamera`, unless the camera is still one of the scene's. The caller must hold the camera.
void dismissUnusedCamera(Scene& scene, Camera& camera);

/// Calls the scene's own `onEnter`, and that of all its nodes if it was closed. Does nothing if it has entered.
void enterScene(Scene& scene);
/// Calls the scene's own `onExit`, if it has entered.
void exitScene(Scene& scene);
/// The same after the `onExit` of all its nodes.
void closeScene(Scene& scene);

}  // namespace s3d::detail
