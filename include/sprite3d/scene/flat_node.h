#pragma once

#include <sprite3d/assets/blend_func.h>
#include <sprite3d/assets/shader.h>
#include <sprite3d/formats/material_data.h>
#include <sprite3d/scene/node.h>

namespace s3d {

/// What sprites, labels and canvases have in common. They lie in their own plane z = 0, are seen from both sides and
/// are never lit. Neighbours that agree in texture and in the settings below share a draw call.
///
/// In the 3D world they are hidden by what stands before them, and one with its children is sorted as a whole.
class FlatNode : public Node {
public:
    /// `Filter::Linear` by default.
    void setFilter(Filter filter) { settings_.filter = filter; }
    [[nodiscard]] Filter filter() const { return settings_.filter; }

    void setBlendFunc(BlendFunc blendFunc) { settings_.blendFunc = blendFunc; }
    [[nodiscard]] BlendFunc blendFunc() const { return settings_.blendFunc; }

    /// In the 3D world. On by default; a name tag reads better without.
    void setReceivesFog(bool receives) { settings_.receivesFog = receives; }
    [[nodiscard]] bool receivesFog() const { return settings_.receivesFog; }

    /// What shows where UVs leave the texture; `Clamp` by default. To tile a sprite, give it a `SpriteFrame` that is
    /// larger than its texture, and to scroll it, move that frame. A whole texture repeats, never a part of a sheet.
    void setWrap(Wrap u, Wrap v);
    /// Along U and along V.
    [[nodiscard]] std::array<Wrap, 2> wrap() const;

    /// Gives the node's pixels their colour, as in an unlit `Material`; null is the library's. Its source may also
    /// call `vec4 spriteTexel(vec2 uv)` and `vec2 spriteTextureSize()`. Children keep their own.
    void setShader(std::shared_ptr<const Shader> shader);
    /// What `setShader` gave this node.
    [[nodiscard]] const std::shared_ptr<const Shader>& shader() const;
    /// Sets a uniform of that shader. A texture is sampled with the node's filter and wrap.
    void setUniform(std::string_view name, Uniform value);
    /// All that `setUniform` gave this node.
    [[nodiscard]] const Uniforms& uniforms() const;

    // These three count in the 3D world, and wherever else there is depth. They reach the flat nodes below this one.

    /// Off, it shows through all models, and is drawn after what tests depth: for damage numbers. On by default.
    void setTestsDepth(bool tests);
    /// What `setTestsDepth` gave this node.
    [[nodiscard]] bool testsDepth() const;
    /// Tests and sorts it as if it were that many world units nearer to the camera, and leaves it where it is on the
    /// screen: for a shadow or a marker that lies on the ground. It adds to its parents', and is 0 by default.
    void setDepthBias(float distance);
    /// What `setDepthBias` gave this node.
    [[nodiscard]] float depthBias() const;
    /// Among all that is see-through, anywhere in the tree, a lower order is drawn first, and depth sorts those of one
    /// order. Opaque meshes come before all. 0, the default, is the parent's order, and that of blended meshes.
    void setDrawOrder(int order);
    /// What `setDrawOrder` gave this node.
    [[nodiscard]] int drawOrder() const;

    /// By default, around its content size.
    [[nodiscard]] AABB boundingBox() const override;

protected:
    FlatNode() = default;

private:
    friend struct detail::NodeAccess;

    /// Four bytes, which a frame compares as one number.
    struct Settings {
        Filter filter = Filter::Linear;
        BlendFunc blendFunc;
        bool receivesFog = true;
    };

    [[nodiscard]] detail::NodeTraits nodeTraits() const override;

    Settings settings_;
};

}  // namespace s3d
