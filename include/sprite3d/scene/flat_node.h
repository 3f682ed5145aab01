#pragma once

#include <sprite3d/assets/blend_func.h>
#include <sprite3d/assets/texture.h>
#include <sprite3d/scene/node.h>

namespace s3d {

/// What sprites, labels and canvases have in common. They lie in their own plane z = 0, are seen from both sides and
/// are never lit. Neighbours that agree in texture, filter and blend function share a draw call.
///
/// In the 3D world they are hidden by what stands before them, and one with its children is sorted as a whole.
class FlatNode : public Node {
public:
    /// `Filter::Linear` by default.
    void setFilter(Filter filter) { filter_ = filter; }
    [[nodiscard]] Filter filter() const { return filter_; }

    void setBlendFunc(BlendFunc blendFunc) { blendFunc_ = blendFunc; }
    [[nodiscard]] BlendFunc blendFunc() const { return blendFunc_; }

    /// In the 3D world. On by default; a name tag reads better without.
    void setReceivesFog(bool receives) { receivesFog_ = receives; }
    [[nodiscard]] bool receivesFog() const { return receivesFog_; }

    /// By default, around its content size.
    [[nodiscard]] AABB boundingBox() const override;

protected:
    FlatNode() = default;

private:
    [[nodiscard]] detail::NodeTraits nodeTraits() const override;

    Filter filter_ = Filter::Linear;
    BlendFunc blendFunc_;
    bool receivesFog_ = true;
};

}  // namespace s3d
