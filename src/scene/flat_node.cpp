#include <sprite3d/scene/flat_node.h>

#include "animation/finite.h"
#include "scene/node_style.h"
#include "scene/transforms.h"

namespace s3d {

detail::NodeTraits FlatNode::nodeTraits() const {
    return {.isFlat = true};
}

void FlatNode::setWrap(Wrap u, Wrap v) {
    detail::editStyleOf(*this).wrap = {u, v};
}

std::array<Wrap, 2> FlatNode::wrap() const {
    return detail::styleOf(*this).wrap;
}

void FlatNode::setShader(std::shared_ptr<const Shader> shader) {
    detail::editStyleOf(*this).shader = std::move(shader);
}

const std::shared_ptr<const Shader>& FlatNode::shader() const {
    return detail::styleOf(*this).shader;
}

void FlatNode::setUniform(std::string_view name, Uniform value) {
    std::visit(
        []<typename Held>(const Held& held) {
            if constexpr (!std::is_same_v<Held, int> && !std::is_same_v<Held, std::shared_ptr<const Texture>>)
                detail::requireFinite("setUniform", held);
        },
        value);
    Uniforms& own = detail::editStyleOf(*this).uniforms;
    // The name is looked up first, so that setting a uniform in each frame allocates no string.
    if (const auto found = own.find(name); found != own.end()) {
        found->second = std::move(value);
    } else {
        own.emplace(name, std::move(value));
    }
}

const Uniforms& FlatNode::uniforms() const {
    return detail::styleOf(*this).uniforms;
}

void FlatNode::setTestsDepth(bool tests) {
    detail::editStyleOf(*this).testsDepth = tests;
}

bool FlatNode::testsDepth() const {
    return detail::styleOf(*this).testsDepth;
}

void FlatNode::setDepthBias(float distance) {
    detail::requireFinite("setDepthBias", distance);
    detail::editStyleOf(*this).depthBias = distance;
}

float FlatNode::depthBias() const {
    return detail::styleOf(*this).depthBias;
}

void FlatNode::setDrawOrder(int order) {
    detail::editStyleOf(*this).order = order;
}

int FlatNode::drawOrder() const {
    return detail::styleOf(*this).order;
}

AABB FlatNode::boundingBox() const {
    AABB content;
    content.expand(glm::vec3(0));
    content.expand(glm::vec3(contentSize(), 0));
    return content.transformed(detail::worldOf(*this));
}

}  // namespace s3d
