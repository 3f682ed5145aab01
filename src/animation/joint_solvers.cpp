#include "animation/joint_solvers.h"

#include <cmath>

#include "animation/pose_kernels.h"
#include "core/diagnostics.h"

namespace s3d::detail {
namespace {

using Subtree = std::span<const std::uint32_t>;

glm::vec3 placeOf(const Pose& pose, Subtree joints) {
    return pose.joints[joints.front()].affine.translation();
}

void rotateSubtree(Pose& pose, Subtree joints, glm::quat rotation) {
    const glm::vec3 pivot = placeOf(pose, joints);
    transformJoints(Affine::compose(pivot - rotation * pivot, rotation, glm::vec3(1)), joints, pose);
}

float angleBetween(glm::vec3 a, glm::vec3 b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

/// The unit vector at right angles to `a` and `b`; nothing if they are parallel.
std::optional<glm::vec3> normalOf(glm::vec3 a, glm::vec3 b) {
    const glm::vec3 normal = glm::cross(a, b);
    if (!(glm::length(normal) > 1e-4f * glm::length(a) * glm::length(b))) return std::nullopt;
    return glm::normalize(normal);
}

/// A rotation by `angle` along the shortest arc from `from` towards `to`. For opposite directions the axis is the most
/// nearly vertical one.
glm::quat rotationTowards(glm::vec3 from, glm::vec3 to, float angle) {
    std::optional axis = normalOf(from, to);
    if (!axis) axis = normalOf(from, glm::cross({0, 1, 0}, from));
    return glm::angleAxis(angle, axis.value_or(glm::vec3(1, 0, 0)));
}

void solve(const LookAt& look, Subtree joints, const Pose& rest, Pose& pose) {
    const Affine sinceRest = pose.joints[joints.front()].affine * rest.joints[joints.front()].affine.inverse();
    const glm::vec3 facing = sinceRest.transformVector(look.forward);
    const glm::vec3 wanted = look.target - placeOf(pose, joints);
    rotateSubtree(pose, joints,
                  rotationTowards(facing, wanted, std::min(angleBetween(facing, wanted), look.maxAngle) * look.weight));
}

/// The hinge axis of a limb, about which the lower bone folds towards the upper one.
glm::vec3 hingeOf(Subtree top, Subtree middle, Subtree end, const Pose& rest, const Pose& pose) {
    const auto hingeIn = [&](const Pose& of) {
        return normalOf(placeOf(of, middle) - placeOf(of, top), placeOf(of, end) - placeOf(of, middle));
    };
    if (const std::optional hinge = hingeIn(pose)) return *hinge;
    // The limb is straight. Bend it as in the rest pose, or forwards if it is straight there too.
    const glm::vec3 bone = placeOf(pose, middle) - placeOf(pose, top);
    const Affine sinceRest = pose.joints[top.front()].affine * rest.joints[top.front()].affine.inverse();
    const glm::vec3 restBone = placeOf(rest, middle) - placeOf(rest, top);
    const glm::vec3 restHinge = hingeIn(rest).value_or(normalOf({0, 0, 1}, restBone).value_or(glm::vec3(1, 0, 0)));
    return normalOf(bone, glm::cross(sinceRest.transformVector(restHinge), bone)).value_or(restHinge);
}

void solve(const Reach& goal, Subtree top, Subtree middle, Subtree end, const Pose& rest, Pose& pose) {
    const glm::vec3 root = placeOf(pose, top);
    const glm::vec3 upper = placeOf(pose, middle) - root;
    const glm::vec3 lower = placeOf(pose, end) - placeOf(pose, middle);
    const glm::vec3 wanted = glm::mix(placeOf(pose, end), goal.target, goal.weight) - root;
    const float lengths = glm::length(upper) * glm::length(lower);
    if (!(lengths > 0)) return;

    // The bend follows from the law of cosines. An angle of 0 is a straight limb.
    const float cosine = (glm::dot(wanted, wanted) - glm::dot(upper, upper) - glm::dot(lower, lower)) / (2 * lengths);
    const float bend = std::acos(std::clamp(cosine, -1.0f, 1.0f)) - angleBetween(upper, lower);
    const glm::quat elbow = glm::angleAxis(bend, hingeOf(top, middle, end, rest, pose));
    const glm::vec3 span = upper + elbow * lower;
    glm::quat shoulder = rotationTowards(span, wanted, angleBetween(span, wanted));

    const std::optional side = normalOf(wanted, shoulder * upper);
    const std::optional poleSide = goal.pole ? normalOf(wanted, *goal.pole - root) : std::nullopt;
    if (side && poleSide) {
        const glm::vec3 axis = glm::normalize(wanted);
        const float twist = std::atan2(glm::dot(axis, glm::cross(*side, *poleSide)), glm::dot(*side, *poleSide));
        shoulder = glm::angleAxis(twist * goal.weight, axis) * shoulder;
    }
    rotateSubtree(pose, middle, elbow);
    rotateSubtree(pose, top, shoulder);
    if (goal.keepsEndDirection) rotateSubtree(pose, end, glm::conjugate(shoulder * elbow));
}

}  // namespace

void JointSolvers::set(std::uint32_t joint, const LookAt& look) {
    set(joint, look, std::array{joint});
}

void JointSolvers::set(std::uint32_t end, const Reach& goal) {
    const std::span joints = rig_->skeleton().joints();
    const auto above = [&](std::uint32_t joint, std::string_view name) {
        const std::uint32_t wanted = name.empty() ? joints[joint].parent : rig_->joint(name);
        for (std::uint32_t at = joints[joint].parent; at != noIndex; at = joints[at].parent) {
            if (at == wanted) return wanted;
        }
        throw Error(ErrorCode::NotFound, {.file = rig_->model().file},
                    fmt::format("{} cannot reach: there is no joint {}above {}", quote(joints[end].name),
                                name.empty() ? "" : quote(name) + ' ', quote(joints[joint].name)));
    };
    const std::uint32_t middle = above(end, goal.middle);
    Reach kept = goal;
    kept.middle = kept.top = {};
    set(end, kept, std::array{above(middle, goal.top), middle, end});
}

void JointSolvers::set(std::uint32_t joint, const std::variant<LookAt, Reach>& goal,
                       std::span<const std::uint32_t> turned) {
    const auto topOf = [](const std::vector<std::uint32_t>& subtree) { return subtree.front(); };
    const auto earlier = std::ranges::find_if(
        solvers_, [&](const Solver& solver) { return solver.joint == joint && solver.goal.index() == goal.index(); });
    if (earlier != solvers_.end()) {
        earlier->goal = goal;
        if (std::ranges::equal(earlier->subtrees, turned, {}, topOf)) return;
        solvers_.erase(earlier);
    }
    Solver solver{joint, goal, {}};
    for (const std::uint32_t top : turned) solver.subtrees.push_back(rig_->subtree(top));
    const auto place = std::ranges::upper_bound(solvers_, turned.front(), {},
                                                [&](const Solver& other) { return topOf(other.subtrees.front()); });
    solvers_.insert(place, std::move(solver));
}

void JointSolvers::release(std::uint32_t joint) {
    std::erase_if(solvers_, [joint](const Solver& solver) { return solver.joint == joint; });
}

void JointSolvers::apply(Pose& pose) const {
    for (const auto& [joint, goal, subtrees] : solvers_) {
        if (const LookAt* look = std::get_if<LookAt>(&goal)) {
            solve(*look, subtrees[0], rig_->restPose(), pose);
        } else {
            solve(std::get<Reach>(goal), subtrees[0], subtrees[1], subtrees[2], rig_->restPose(), pose);
        }
    }
}

}  // namespace s3d::detail
