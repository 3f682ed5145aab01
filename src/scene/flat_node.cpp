#include <sprite3d/scene/flat_node.h>

#include "scene/node_tree.h"

namespace s3d {

FlatNode::FlatNode() {
    detail::NodeTree::flags(*this).isFlat = true;
}

AABB FlatNode::boundingBox() const {
    AABB content;
    content.expand(glm::vec3(0));
    content.expand(glm::vec3(contentSize(), 0));
    return content.transformed(detail::NodeTree::world(*this));
}

}  // namespace s3d
