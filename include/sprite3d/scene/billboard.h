#pragma once

#include <sprite3d/scene/sprite.h>

namespace s3d {

/// How a `BillBoard` turns to the camera.
enum class Facing {
    ViewPlane,  ///< Parallel to the screen, so that text stays level and undistorted.
    ViewPoint,  ///< Towards the camera's position, so the billboard stays still when the camera only turns.
};

/// A sprite in the 3D world that turns, with its children, to face each camera that draws it. With a `Label` as its
/// child, a billboard is a name tag.
///
/// A billboard takes its position and scale from its ancestors, but not their rotation. Its own rotation applies after
/// it has turned to the camera. In a 2D layer, a billboard is a plain sprite.
class BillBoard : public Sprite {
public:
    /// Makes a billboard. Without a texture or a content size, only its children show.
    [[nodiscard]] static std::shared_ptr<BillBoard> create(std::shared_ptr<const Texture> texture = nullptr,
                                                           Facing facing = Facing::ViewPlane);

    /// Constructs a billboard as `create` does, for derived classes.
    explicit BillBoard(std::shared_ptr<const Texture> texture = nullptr, Facing facing = Facing::ViewPlane);

    /// Sets how the billboard turns to the camera.
    void setFacing(Facing facing);
    /// How the billboard turns to the camera.
    [[nodiscard]] Facing facing() const { return facing_; }

private:
    [[nodiscard]] detail::NodeTraits nodeTraits() const override;
    [[nodiscard]] std::uint64_t mountRevision() const override;
    [[nodiscard]] Affine mountSpace(const Affine& parentWorld) const override;
    void widenByMount(detail::Extent& extent) const override;

    Facing facing_;
};

}  // namespace s3d
