#pragma once

#include <algorithm>

#include <sprite3d/assets/material.h>

namespace s3d::detail {

/// Drawing options that few nodes set. They are allocated apart from the node, so that other nodes pay nothing for
/// them.
struct NodeStyle {
    glm::vec4 flash{0};
    int order = 0;
    float depthBias = 0;
    bool testsDepth = true;
    std::array<Wrap, 2> wrap{Wrap::Clamp, Wrap::Clamp};
    std::shared_ptr<const Shader> shader{};
    Uniforms uniforms{};
};

/// A node's style combined with the style that the node inherits.
struct DrawStyle {
    Pixel flash{0};  ///< Has straight alpha.
    int order = 0;
    float depthBias = 0;
    bool testsDepth = true;
    /// The node's own style, for its wrap, shader and uniforms, which are not inherited. Null if wrap and shader are
    /// the defaults.
    const NodeStyle* shading = nullptr;

    /// The style of a node that inherits this style and has `own` itself.
    [[nodiscard]] DrawStyle with(const NodeStyle& own) const {
        return {own.flash.a > 0 ? Pixel(glm::clamp(own.flash, 0.0f, 1.0f) * 255.0f + 0.5f) : flash,
                own.order != 0 ? own.order : order, depthBias + own.depthBias, testsDepth && own.testsDepth,
                own.shader || own.wrap != std::array{Wrap::Clamp, Wrap::Clamp} ? &own : nullptr};
    }

    /// What the children of a node with this style inherit.
    [[nodiscard]] DrawStyle passedOn(bool cascadesColor) const {
        return {cascadesColor ? flash : Pixel(0), order, depthBias, testsDepth};
    }

    /// The primary sort key of commands in a section with depth. A lower rank is drawn first.
    [[nodiscard]] std::uint32_t rank() const {
        constexpr int middle = 1 << 30;
        return 2 * static_cast<std::uint32_t>(std::clamp(order, -middle, middle - 1) + middle) + (testsDepth ? 0 : 1);
    }

    [[nodiscard]] const Shader* shader() const { return shading == nullptr ? nullptr : shading->shader.get(); }

    /// True if both styles need the same GL state. Their draw orders may differ.
    [[nodiscard]] bool drawsLike(const DrawStyle& other) const {
        if (flash != other.flash || depthBias != other.depthBias || testsDepth != other.testsDepth) return false;
        if (shading == other.shading) return true;
        return shading != nullptr && other.shading != nullptr && shading->wrap == other.shading->wrap &&
               shading->shader == other.shading->shader && shading->uniforms == other.shading->uniforms;
    }
};

}  // namespace s3d::detail
