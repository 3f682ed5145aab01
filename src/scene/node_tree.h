#pragma once

#include <sprite3d/scene/scene.h>

// Edits of the tree, with the registrations and the calls of hooks that follow from them. A hook may make any other
// edit.
namespace s3d::detail {

void adoptNode(Node& parent, std::shared_ptr<Node> child);
/// Does nothing unless `child` is a child of `parent`.
void removeNode(Node& parent, Node& child);
void removeAllNodes(Node& parent);
/// Releases the children in the destructor of `parent`, without recursion however deep the tree is.
void releaseChildren(Node& parent);

/// Makes a scene the root of its own tree. Called by the constructor of `Scene`.
void becomeRoot(Scene& scene);
/// Removes all of a scene's nodes and hosted cameras. Called by the destructor of `Scene`.
void emptyScene(Scene& scene);

/// Brings one of a scene's cameras into the scene without making it a child, and out of any other scene that hosts it.
/// Does nothing for a camera with a parent.
void hostCamera(Scene& scene, Camera& camera);
/// Undoes `hostCamera`, unless the camera is still one of the scene's cameras. The caller must hold a reference to the
/// camera.
void dismissUnusedCamera(Scene& scene, Camera& camera);

/// Calls the scene's own `onEnter` and, after `closeScene`, that of all its nodes. Does nothing if the scene has
/// entered already.
void enterScene(Scene& scene);
/// Calls the scene's own `onExit`, if the scene has entered.
void exitScene(Scene& scene);
/// Calls the `onExit` of all the scene's nodes, and then the scene's own. The nodes stay in the tree.
void closeScene(Scene& scene);

}  // namespace s3d::detail
