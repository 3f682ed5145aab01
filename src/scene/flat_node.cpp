#include <sprite3d/scene/flat_node.h>

#include "scene/transforms.h"

namespace s3d {

detail::NodeTraits FlatNode::nodeTraits() const {
    return {.isFlat = true};
}

AABB FlatNode::boundingBox() const {
    AABB content;
    content.expand(glm::vec3(0));
    content.expand(glm::vec3(contentSize(), 0));
    return content.transformed(detail::worldOf(*this));
}

}  // namespace s3d
