#pragma once

#include <sprite3d/assets/blend_func.h>
#include <sprite3d/assets/shader.h>
#include <sprite3d/formats/material_data.h>
#include <sprite3d/scene/node.h>

namespace s3d {

/// The base class of the 2D nodes: sprites, labels, canvases, Spine sprites, particle emitters and trails.
///
/// Flat nodes are visible from both sides and are never lit. Nodes that follow each other in drawing order share a draw
/// call if their textures and settings agree. In the 3D world, a flat node is hidden by what stands in front of it, and
/// is sorted by depth as one unit with its children.
class FlatNode : public Node {
public:
    /// Sets the filter of the node's texture. The default is `Filter::Linear`.
    void setFilter(Filter filter) { settings_.filter = filter; }
    /// The filter of the node's texture.
    [[nodiscard]] Filter filter() const { return settings_.filter; }

    /// Sets how the node blends with what is behind it. The default is `blend::normal`.
    void setBlendFunc(BlendFunc blendFunc) { settings_.blendFunc = blendFunc; }
    /// How the node blends with what is behind it.
    [[nodiscard]] BlendFunc blendFunc() const { return settings_.blendFunc; }

    /// Sets whether the scene's fog covers the node in the 3D world. On by default; a name tag is easier to read
    /// without.
    void setReceivesFog(bool receives) { settings_.receivesFog = receives; }
    /// Whether the scene's fog covers the node in the 3D world.
    [[nodiscard]] bool receivesFog() const { return settings_.receivesFog; }

    /// Sets what shows where UVs leave the texture. The default is `Wrap::Clamp`.
    ///
    /// To tile a sprite, give it a `SpriteFrame` that is larger than its texture; to scroll the tiles, move that frame.
    /// Only a whole texture repeats, never a part of a sheet.
    void setWrap(Wrap u, Wrap v);
    /// The wrap modes along U and along V.
    [[nodiscard]] std::array<Wrap, 2> wrap() const;

    /// Sets a custom shader, which colours the node as it would an unlit `Material`. Null, the default, uses the
    /// library's shader. The source may also call `vec4 spriteTexel(vec2 uv)` and `vec2 spriteTextureSize()`. Children
    /// do not inherit the shader.
    void setShader(std::shared_ptr<const Shader> shader);
    /// The node's custom shader, or null.
    [[nodiscard]] const std::shared_ptr<const Shader>& shader() const;
    /// Sets a uniform of the node's custom shader. A texture is sampled with the node's filter and wrap modes.
    void setUniform(std::string_view name, Uniform value);
    /// All uniforms that `setUniform` has set on this node.
    [[nodiscard]] const Uniforms& uniforms() const;

    /// Sets whether the node and the flat nodes below it are depth-tested in the 3D world. On by default. Without the
    /// test, they show through all models and are drawn after the tested nodes, which suits damage numbers.
    void setTestsDepth(bool tests);
    /// The node's own depth test setting, whatever its ancestors have.
    [[nodiscard]] bool testsDepth() const;
    /// Depth-tests and sorts the node as if it were `distance` world units nearer to the camera, without moving it on
    /// the screen. Use a bias for a shadow or a marker that lies on the ground. The bias is 0 by default, and adds to
    /// that of the flat nodes below.
    void setDepthBias(float distance);
    /// The node's own depth bias in world units, without that of its ancestors.
    [[nodiscard]] float depthBias() const;
    /// Sets the node's place among everything see-through in the 3D world, across the whole tree. A lower order is
    /// drawn first, and depth sorts the nodes of one order. Opaque meshes are drawn before all of them, and blended
    /// meshes have the order 0. The default, 0, inherits the parent's order.
    void setDrawOrder(int order);
    /// The node's own draw order, which is 0 if the order is inherited.
    [[nodiscard]] int drawOrder() const;

    /// The box around the node's content size, in world space.
    [[nodiscard]] AABB boundingBox() const override;

protected:
    /// Constructs the base of a flat node, with the default settings.
    FlatNode() = default;

private:
    friend struct detail::NodeAccess;

    /// These settings fill four bytes, so that batching can compare them as one number.
    struct Settings {
        Filter filter = Filter::Linear;
        BlendFunc blendFunc;
        bool receivesFog = true;
    };

    [[nodiscard]] detail::NodeTraits nodeTraits() const override;

    Settings settings_;
};

}  // namespace s3d
