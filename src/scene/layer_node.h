#pragma once

#include "scene/node_tree.h"

namespace s3d::detail {

/// What `Scene::addLayer` makes. No other node has the flag `isLayer`.
class LayerNode final : public Node {
public:
    explicit LayerNode(Layer side) : side_(side) { NodeTree::flags(*this).isLayer = true; }

    [[nodiscard]] Layer side() const { return side_; }

private:
    Layer side_;
};

}  // namespace s3d::detail
