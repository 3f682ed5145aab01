#pragma once

#include <sprite3d/scene/sprite.h>

namespace s3d {

enum class Facing {
    ViewPlane,  ///< Parallel to the screen, so that text stays level and undistorted.
    ViewPoint,  ///< Towards the camera's position, so that it does not turn when the camera only looks around.
};

/// A sprite in the 3D world that turns to each camera that draws it, with its children: hang a label on it for a name
/// tag.
///
/// It keeps the position and the size that its parents give it, and not their rotation. Its own rotation comes on top.
/// In a 2D layer it is a plain sprite.
class BillBoard : public Sprite {
public:
    [[nodiscard]] static std::shared_ptr<BillBoard> create(std::shared_ptr<const Texture> texture = nullptr,
                                                           Facing facing = Facing::ViewPlane);

    explicit BillBoard(std::shared_ptr<const Texture> texture = nullptr, Facing facing = Facing::ViewPlane);

    void setFacing(Facing facing);
    [[nodiscard]] Facing facing() const { return facing_; }

private:
    [[nodiscard]] detail::NodeTraits nodeTraits() const override;
    [[nodiscard]] std::uint64_t mountRevision() const override;
    [[nodiscard]] Affine mountSpace(const Affine& parentWorld) const override;
    void widenByMount(detail::Extent& extent) const override;

    Facing facing_;
};

}  // namespace s3d
