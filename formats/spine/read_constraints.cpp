#include "core/text.h"
#include "formats/spine/skeleton_builder.h"

namespace s3d::detail::spine {
namespace {

std::uint32_t maskBoneOf(const Constraint& constraint) {
    return constraint.bones.empty() ? constraint.targetBone : constraint.bones[0];
}

void readIkConstraint(const JsonValue& json, SkeletonBuilder& builder, Constraint& constraint) {
    const std::vector<std::uint32_t>& bones = constraint.bones;
    if (bones.size() > 2 || (bones.size() == 2 && builder.data.bones[bones[1]].parent != bones[0]))
        json["bones"].fail("IK takes one bone, or a parent and its child");
    constraint.settings =
        IkConstraint{.scalesBothAxes = flagIn(json, "uniform"), .stretchStraightens = builder.version >= 40};
    constraint.channels = builder.addChannels(ChannelKind::Number, maskBoneOf(constraint),
                                              {numberIn(json, "mix", 1), numberIn(json, "softness")});
    builder.addChannels(ChannelKind::Switch, maskBoneOf(constraint),
                        {static_cast<float>(flagIn(json, "bendPositive", true)),
                         static_cast<float>(flagIn(json, "stretch")), static_cast<float>(flagIn(json, "compress"))});
}

void readTransformConstraint(const JsonValue& json, SkeletonBuilder& builder, Constraint& constraint) {
    constraint.settings = TransformConstraint{
        .offsets = {glm::radians(numberIn(json, "rotation")), numberIn(json, "x"), numberIn(json, "y"),
                    numberIn(json, "scaleX"), numberIn(json, "scaleY"), glm::radians(numberIn(json, "shearY"))},
        .local = flagIn(json, "local"),
        .relative = flagIn(json, "relative")};
    const std::array mixes = mixesIn(json, builder.version);
    constraint.channels = builder.addChannels(ChannelKind::Number, maskBoneOf(constraint),
                                              {mixes[0], mixes[1], mixes[2], mixes[3], mixes[4], mixes[5]});
}

void readPathConstraint(const JsonValue& json, SkeletonBuilder& builder, Constraint& constraint) {
    PathConstraint settings{.positionIsPercent = choiceIn(json, "positionMode", {"percent", "fixed"}) == 0,
                            .spacing = static_cast<PathConstraint::Spacing>(
                                choiceIn(json, "spacingMode", {"length", "fixed", "percent", "proportional"})),
                            .rotateMode = static_cast<PathConstraint::RotateMode>(
                                choiceIn(json, "rotateMode", {"tangent", "chain", "chainScale"})),
                            .rotation = glm::radians(numberIn(json, "rotation"))};
    if (builder.version <= 36 && settings.spacing == PathConstraint::Spacing::Percent &&
        settings.rotateMode == PathConstraint::RotateMode::ChainScale)
        settings.spacing = PathConstraint::Spacing::ScaledPercent;
    constraint.settings = settings;
    const std::array mixes = mixesIn(json, builder.version);
    constraint.channels =
        builder.addChannels(ChannelKind::Number, maskBoneOf(constraint),
                            {mixes[0], mixes[1], mixes[2], numberIn(json, "position"), numberIn(json, "spacing")});
}

Constraint readConstraint(const JsonValue& json, std::size_t kind, SkeletonBuilder& builder) {
    const bool onPath = constraintMembers[kind] == "path";
    const std::uint32_t slot = onPath ? builder.slots.find(json["target"]) : noIndex;
    Constraint constraint{.name = json["name"].string(),
                          .settings = {},
                          .bones = {},
                          .targetBone = onPath ? builder.data.slots[slot].bone : builder.bones.find(json["target"]),
                          .targetSlot = slot,
                          .channels = 0,
                          .needsSkin = flagIn(json, "skin")};
    for (const JsonValue& bone : json.listOf("bones")) constraint.bones.push_back(builder.bones.find(bone));
    std::array{readIkConstraint, readTransformConstraint, readPathConstraint}[kind](json, builder, constraint);
    return constraint;
}

}  // namespace

std::array<float, 6> mixesIn(const JsonValue& object, int version) {
    const auto mix = [&object](std::string_view key, float otherwise = 1) { return numberIn(object, key, otherwise); };
    if (version < 40) {
        const float translation = mix("translateMix");
        const float scale = mix("scaleMix");
        return {mix("rotateMix"), translation, translation, scale, scale, mix("shearMix")};
    }
    const float x = mix("mixX");
    const float scaleX = mix("mixScaleX");
    return {mix("mixRotate"), x, mix("mixY", x), scaleX, mix("mixScaleY", scaleX), mix("mixShearY")};
}

void readConstraints(const JsonValue& root, SkeletonBuilder& builder) {
    struct Listed {
        float order;
        std::size_t kind;
        JsonValue json;
    };
    std::vector<Listed> listed;
    for (std::size_t kind = 0; kind < constraintMembers.size(); ++kind) {
        for (const JsonValue& json : root.listOf(constraintMembers[kind]))
            listed.push_back({numberIn(json, "order"), kind, json});
    }
    std::ranges::sort(listed, {},
                      [](const Listed& entry) { return std::tuple(entry.order, entry.kind, entry.json.offset()); });

    std::vector<Constraint>& constraints = builder.data.constraints;
    for (const auto& [order, kind, json] : listed) {
        // Each constraint may move every bone, so the work of a pose grows with the product.
        builder.checkLimit<std::uint64_t>(json, "bones times constraints",
                                          std::uint64_t{builder.data.bones.size()} * (constraints.size() + 1),
                                          "vertices", builder.limits.vertices);
        constraints.push_back(readConstraint(json, kind, builder));
        builder.constraints[kind].add(constraints.back().name, json, constraints.size() - 1);
    }

    if (const std::vector physics = root.listOf("physics"); !physics.empty()) {
        builder.warn(WarningCode::Unsupported, physics.front(),
                     fmt::format("physics is not simulated; the bones of {} keep their animated pose",
                                 counted(physics.size(), "constraint", "constraints")));
    }
}

}  // namespace s3d::detail::spine
