#include "import/fbx/fbx_take.h"

#include <algorithm>
#include <cmath>

#include "core/text.h"

namespace s3d::detail {
namespace {

constexpr std::array<std::string_view, 3> axisNames{"d|X", "d|Y", "d|Z"};

bool hasCurve(const FbxObject& curveNode) {
    return std::ranges::any_of(curveNode.links,
                               [](const FbxObject::Link& link) { return link.source->kind == "AnimationCurve"; });
}

std::shared_ptr<const FbxCurve> weightCurveOf(const FbxDocument& document, const FbxObject& layer) {
    const auto link = std::ranges::find(layer.links, "Weight", &FbxObject::Link::property);
    if (link == layer.links.end() || link->source->links.empty()) return nullptr;
    auto curve = std::make_shared<const FbxCurve>(document, *link->source->links.front().source->record);
    return curve->keys().empty() ? nullptr : curve;
}

/// The curve on a property of a curve node. Empty if there is none, or if it has no key.
std::optional<FbxCurve> curveOf(const FbxDocument& document, const FbxObject& curveNode, std::string_view property) {
    const auto link = std::ranges::find(curveNode.links, property, &FbxObject::Link::property);
    if (link == curveNode.links.end()) return std::nullopt;
    FbxCurve curve(document, *link->source->record);
    return curve.keys().empty() ? std::nullopt : std::optional(std::move(curve));
}

std::string_view scalarPropertyOf(const FbxObject& object) {
    return object.kind == "Model" ? "Visibility" : "DeformPercent";
}

double restScalarOf(const FbxObject& object) {
    if (object.kind == "Model") return object.number("Visibility", 1);
    // Blender writes the percentage as a child record, and not as a property.
    const std::span stated = object.ownProperty("DeformPercent");
    return stated.empty() ? (*object.record)["DeformPercent"].value().number : stated.front().number;
}

}  // namespace

double FbxTake::Layer::weightAt(double time) const {
    return std::clamp((fade ? fade->at(time) : weight) / 100, 0.0, 1.0);
}

FbxTake::FbxTake(const FbxDocument& document, const FbxObject& stack, std::span<const FbxNode* const> nodes)
    : name_(stack.name) {
    const Layers layers = readLayers(document, stack);
    for (const FbxNode* node : nodes) addDrivers(document, *node, layers);
    for (const FbxObject& object : document.objects()) {
        if (object.kind == "Model" || object.subkind == "BlendShapeChannel") addScalarDrivers(document, object, layers);
    }
    findRange(document, stack);
}

FbxTake::Layers FbxTake::readLayers(const FbxDocument& document, const FbxObject& stack) {
    Layers layers;
    std::size_t order = 0;
    for (const FbxObject* stored : stack.linked("AnimationLayer")) {
        // The first layer is the base layer, whatever its own properties say.
        const bool isBase = order == 0;
        const double blendMode = stored->number("BlendMode");
        const bool replaces = isBase || blendMode == 1;
        const Layer layer{.order = order++,
                          .weight = replaces ? 100 : stored->number("Weight", 100),
                          .fade = replaces ? nullptr : weightCurveOf(document, *stored),
                          .additive = !isBase && blendMode == 0,
                          .composesRotations = stored->number("RotationAccumulationMode") == 0,
                          .multipliesScales = stored->number("ScaleAccumulationMode") == 0};
        for (const FbxObject* curveNode : stored->linked("AnimationCurveNode")) {
            hasCurves_ = hasCurves_ || hasCurve(*curveNode);
            if (isBase || stored->number("Mute") == 0) layers.try_emplace(curveNode, layer);
        }
    }
    return layers;
}

void FbxTake::addDrivers(const FbxDocument& document, const FbxNode& node, const Layers& layers) {
    std::vector<Driver> drivers;
    for (const auto& [curveNode, propertyName] : node.object->links) {
        const auto layer = layers.find(curveNode);
        const auto property =
            static_cast<std::size_t>(std::ranges::find(fbxPropertyNames, propertyName) - fbxPropertyNames.begin());
        if (layer == layers.end() || property == fbxPropertyNames.size()) continue;
        Driver driver{layer->second, static_cast<FbxProperty>(property), node.rest.values[property], {}};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            double& constant = driver.constant[static_cast<int>(axis)];
            constant = curveNode->number(axisNames[axis], constant);
            driver.curves[axis] = curveOf(document, *curveNode, axisNames[axis]);
        }
        drivers.push_back(std::move(driver));
    }
    std::ranges::stable_sort(drivers, {}, [](const Driver& driver) { return driver.layer.order; });
    if (!drivers.empty()) drivers_[&node] = std::move(drivers);
}

void FbxTake::addScalarDrivers(const FbxDocument& document, const FbxObject& object, const Layers& layers) {
    std::vector<ScalarDriver> drivers;
    for (const auto& [curveNode, property] : object.links) {
        const auto layer = layers.find(curveNode);
        if (layer == layers.end() || property != scalarPropertyOf(object)) continue;
        // FBX versions differ in what they call the curve of a scalar.
        const std::string name = !curveNode->links.empty() ? std::string(curveNode->links.front().property)
                                 : document.isVersion6()   ? "d|X"
                                                           : "d|" + std::string(property);
        drivers.push_back(
            {layer->second, curveNode->number(name, restScalarOf(object)), curveOf(document, *curveNode, name)});
    }
    std::ranges::stable_sort(drivers, {}, [](const ScalarDriver& driver) { return driver.layer.order; });
    if (!drivers.empty()) scalarDrivers_[&object] = std::move(drivers);
}

/// Finds the take's start and stop. Exporters state them in one of three places, or not at all.
void FbxTake::findRange(const FbxDocument& document, const FbxObject& stack) {
    const auto accept = [&](double startTicks, double stopTicks) {
        start_ = document.secondsOf(startTicks);
        stop_ = document.secondsOf(stopTicks);
        return stop_ > start_;
    };
    if (accept(stack.number("LocalStart"), stack.number("LocalStop"))) return;
    if (accept(stack.number("ReferenceStart"), stack.number("ReferenceStop"))) return;
    for (const FbxRecord& take : document.records()["Takes"].children) {
        const FbxRecord& range = take["LocalTime"];
        if (toUtf8(take.value().text) == name_ && accept(range.value(0).number, range.value(1).number)) return;
    }
    std::vector<UsedCurve> curves;
    for (const auto& [node, drivers] : drivers_) collectCurves(*node, std::nullopt, curves);
    for (const auto& [object, drivers] : scalarDrivers_)
        std::ranges::copy(curvesOf(*object), std::back_inserter(curves));
    start_ = stop_ = curves.empty() ? 0 : curves.front().curve->keys().front().time;
    for (const UsedCurve& used : curves) {
        start_ = std::min(start_, used.curve->keys().front().time);
        stop_ = std::max(stop_, used.curve->keys().back().time);
    }
}

FbxNodeState FbxTake::stateOf(const FbxNode& node, double time) const {
    FbxNodeState state = node.rest;
    const auto found = drivers_.find(&node);
    if (found == drivers_.end()) return state;
    for (const auto& [layer, property, constant, curves] : found->second) {
        glm::dvec3 value = constant;
        for (int axis = 0; axis < 3; ++axis) {
            if (const std::optional<FbxCurve>& curve = curves[static_cast<std::size_t>(axis)])
                value[axis] = curve->at(time);
        }
        const double weight = layer.weightAt(time);
        const glm::dquat identity(1, 0, 0, 0);
        glm::dvec3& result = state.values[property];
        if (property == FbxRotation && layer.composesRotations && (layer.additive || weight < 1)) {
            const glm::dquat below = node.rotationOf(result) * state.layerRotation;
            const glm::dquat target =
                layer.additive ? node.rotationOf(value) : glm::conjugate(below) * node.rotationOf(value);
            state.layerRotation *= glm::slerp(identity, target, weight);
        } else if (!layer.additive) {
            result = glm::mix(result, value, weight);
            if (property == FbxRotation) state.layerRotation = identity;
        } else if (property == FbxScaling && layer.multipliesScales) {
            result *= glm::sign(value) * glm::pow(glm::abs(value), glm::dvec3(weight));
        } else {
            result += value * weight;
        }
    }
    return state;
}

double FbxTake::scalarOf(const FbxObject& object, double time) const {
    double value = restScalarOf(object);
    if (!drives(object)) return value;
    for (const auto& [layer, constant, curve] : scalarDrivers_.at(&object))
        value += ((curve ? curve->at(time) : constant) - (layer.additive ? 0 : value)) * layer.weightAt(time);
    return value;
}

std::vector<FbxTake::UsedCurve> FbxTake::curvesOf(const FbxObject& object) const {
    std::vector<UsedCurve> curves;
    if (!drives(object)) return curves;
    for (const ScalarDriver& driver : scalarDrivers_.at(&object)) {
        if (driver.layer.fade) curves.push_back({driver.layer.fade.get(), false});
        if (driver.curve) curves.push_back({&*driver.curve, false});
    }
    return curves;
}

void FbxTake::collectCurves(const FbxNode& node, std::optional<FbxProperty> property,
                            std::vector<UsedCurve>& curves) const {
    const auto found = drivers_.find(&node);
    if (found == drivers_.end()) return;
    for (const Driver& driver : found->second) {
        if (property.value_or(driver.property) != driver.property) continue;
        if (driver.layer.fade) curves.push_back({driver.layer.fade.get(), false});
        for (const std::optional<FbxCurve>& curve : driver.curves) {
            if (curve) curves.push_back({&*curve, driver.property == FbxRotation});
        }
    }
}

}  // namespace s3d::detail
