#include "scene/picking.h"

#include "animation/posed_submesh.h"
#include "scene/extents.h"
#include "scene/model_instance.h"
#include "scene/transforms.h"

namespace s3d {
namespace {

using detail::ModelInstance;

/// Adds a margin for rounding, so that a ray cannot slip between two clusters of a flat skin.
AABB withSlack(const AABB& box) {
    const glm::vec3 slack = (glm::abs(box.min) + glm::abs(box.max)) * 1e-6f;
    return box.empty() ? box : AABB{box.min - slack, box.max + slack};
}

/// Finds the nearest hit of a ray, and skips everything behind the nearest hit so far.
class RaySearch {
public:
    RaySearch(const Ray& ray, const RayOptions& options) : ray_(ray), options_(&options), limit_(options.maxDistance) {}

    [[nodiscard]] const std::optional<RayHit>& hit() const { return hit_; }

    /// Visits nodes in tree order, so that of two hits at one distance the later node wins.
    void visitTree(Node& top) {
        std::vector<Node*> pending;
        for (Node* node = &top; true; pending.pop_back()) {
            if (detail::traitsOf(*node).isModel) visitModel(ModelInstance::of(static_cast<Sprite3D&>(*node)));
            const detail::Siblings children = node->children().empty() ? detail::Siblings() : childrenOnRay(*node);
            for (std::size_t i = children.size(); i-- > 0;) {
                if (children[i].visible() && !detail::traitsOf(children[i]).isLayer) pending.push_back(&children[i]);
            }
            if (pending.empty()) return;
            node = pending.back();
        }
    }

    void visitModel(ModelInstance& instance) {
        const Affine& world = detail::worldOf(instance.node());
        const std::optional coarse = instance.coarseBounds();
        if (coarse && !meets(coarse->transformed(world))) return;
        if (options_->filter && !options_->filter(instance.node())) return;
        if (!meets(instance.worldBounds())) return;
        for (std::size_t index = 0; index < instance.submeshes().size(); ++index) {
            if (instance.isVisible(index)) visitSubmesh(instance, index, world);
        }
    }

private:
    [[nodiscard]] bool meets(const AABB& box) const {
        const std::optional distance = ray_.distanceTo(box);
        return distance && *distance <= limit_;
    }

    /// The children of `parent` whose subtrees the ray may hit.
    [[nodiscard]] detail::Siblings childrenOnRay(Node& parent) const {
        const Affine& world = detail::worldOf(parent);
        detail::ChildIndex* index = detail::indexOfChildren(parent);
        const detail::Extent extent = detail::extentOf(parent);
        if (detail::boundsHoldUnder(extent, world) && !meets(extent.box.transformed(world))) return {};
        if (index == nullptr) return detail::Siblings(parent.children());
        const bool isWorldSpace = world == Affine();
        const auto classify = [&](const AABB& box) {
            return meets(isWorldSpace ? box : box.transformed(world)) ? Containment::Partly : Containment::Outside;
        };
        std::size_t skipped = 0;
        return detail::childrenWithin(*index, detail::childListOf(parent), world, classify, skipped);
    }

    void visitSubmesh(ModelInstance& instance, std::size_t index, const Affine& world) {
        const detail::Submesh& submesh = instance.submeshes()[index];
        const detail::Rig& rig = instance.posing().rig();
        const detail::Pose& pose = instance.pose();
        if (instance.submeshes().size() > 1 && !meets(submesh.boundsIn(pose).transformed(world))) return;
        const detail::PosedSubmesh posed(rig.model(), submesh, pose, world);
        const bool mirrored = (submesh.source->keepsWinding ? world : posed.toWorld()).determinant() < 0;
        const Culling culling = options_->backFaces ? Culling::Off : instance.materialValues(index).culling;

        const auto visitTriangle = [&](std::size_t triangle) {
            const std::array corners{posed.corner(3 * triangle), posed.corner(3 * triangle + 1),
                                     posed.corner(3 * triangle + 2)};
            const std::optional distance = ray_.distanceToTriangle(corners[0], corners[1], corners[2]);
            if (!distance || *distance > limit_) return;
            const glm::vec3 normal(
                glm::normalize(glm::cross(glm::dvec3(corners[1] - corners[0]), glm::dvec3(corners[2] - corners[0]))));
            const bool counterClockwise = glm::dot(normal, ray_.direction) < 0;
            if (culling == (counterClockwise != mirrored ? Culling::Front : Culling::Back)) return;
            limit_ = *distance;
            hit_ = {std::static_pointer_cast<Sprite3D>(instance.node().weak_from_this().lock()),
                    index,
                    triangle,
                    limit_,
                    ray_.at(limit_),
                    counterClockwise ? normal : -normal};
        };
        if (submesh.boneCount > 0) {
            const AABB morphed = submesh.storedBoxIn(pose);
            const AABB morphing{morphed.min - submesh.shape->box.min, morphed.max - submesh.shape->box.max};
            const auto boneAt = [&](std::uint32_t blendIndex) -> const Affine& {
                return submesh.boneIn(pose, blendIndex);
            };
            rig.skinClusters(submesh).forEach(boneAt, morphing, [&](const AABB& box, auto triangles) {
                if (meets(withSlack(submesh.shape->weightSums.widen(box).transformed(posed.toWorld()))))
                    std::ranges::for_each(triangles, visitTriangle);
            });
        } else if (!submesh.isMorphed && posed.toWorld().determinant() != 0) {
            // The ray goes to the tree's space by the inverse transform. A submesh that is scaled flat has no inverse,
            // and takes the last branch.
            rig.triangleTree(submesh).forEachNear(ray_.transformed(posed.toWorld().inverse()), limit_, visitTriangle);
        } else {
            for (std::size_t triangle = 0; triangle < posed.cornerCount() / 3; ++triangle) visitTriangle(triangle);
        }
    }

    Ray ray_;
    const RayOptions* options_;
    float limit_;
    std::optional<RayHit> hit_;
};

}  // namespace

std::optional<RayHit> detail::raycastModel(const Sprite3D& sprite, const Ray& ray) {
    const RayOptions options;
    RaySearch search(ray, options);
    search.visitModel(ModelInstance::of(sprite));
    return search.hit();
}

std::optional<RayHit> Node::raycast(const Ray& ray, const RayOptions& options) {
    RaySearch search(ray, options);
    search.visitTree(*this);
    if (scene_ == this) {
        detail::SceneState::of(*scene_).forEachFreeCamera(*scene_, [&search](const std::shared_ptr<Camera>& camera) {
            if (camera->visible()) search.visitTree(*camera);
        });
    }
    return search.hit();
}

}  // namespace s3d
