#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

#include "core/text.h"
#include "import/fbx/fbx_objects.h"

namespace s3d::detail {
namespace {

class Fbx6Collector {
public:
    Fbx6Collector(bool binary, FbxGraph& graph) : binary_(binary), graph_(graph) {}

    void collect(const FbxRecord& root) {
        using namespace std::string_view_literals;
        byName_[binary_ ? "Scene\0\1Model"sv : "Model::Scene"sv] =
            &graph_.objects.emplace_back(FbxObject{.record = &root});
        for (const FbxRecord& record : root["Objects"].children) addObject(record);
        for (const FbxRecord& connection : root["Connections"].children) connect(connection);
        for (const FbxRecord& take : root["Takes"].children) {
            if (take.name == "Take") addTake(take);
        }
    }

private:
    void addObject(const FbxRecord& record) {
        FbxObject& object = graph_.objects.emplace_back(
            FbxObject{&record, record.name, record.value(1).text, fbxObjectName(record.value().text, binary_)});
        if (!byName_.try_emplace(record.value().text, &object).second && object.kind == "Model")
            namesakes_[record.value().text].push_back(&object);
        if (object.kind != "Model" || object.subkind != "Mesh") return;

        // Every instance of a mesh repeats it under one attribute name, and only the first has the deformers.
        const std::string_view attribute = record["NodeAttributeName"].value().text;
        const auto shared = byAttribute_.find(attribute);
        if (shared != byAttribute_.end()) {
            object.links.push_back({shared->second, {}});
            geometries_[&object] = shared->second;
        } else if (record["Vertices"].exists()) {
            FbxObject& geometry = graph_.add({&record, "Geometry", "Mesh", object.name}, object);
            geometries_[&object] = &geometry;
            if (!attribute.empty()) byAttribute_[attribute] = &geometry;
        }
    }

    [[nodiscard]] FbxObject* find(const FbxValue& name) const {
        const auto found = byName_.find(name.text);
        return found == byName_.end() ? nullptr : found->second;
    }

    /// The node's geometry if it has one, and otherwise the node itself.
    [[nodiscard]] FbxObject& geometryOf(FbxObject& node) const {
        const auto found = geometries_.find(&node);
        return found == geometries_.end() ? node : *found->second;
    }

    void connect(const FbxRecord& connection) {
        const std::string_view type = connection.value().text;
        const FbxObject* source = find(connection.value(1));
        FbxObject* target = find(connection.value(2));
        if (source == nullptr || target == nullptr || (type != "OO" && type != "OP")) return;
        // Nodes of one name are put into the tree in the order in which they are listed.
        const bool givesParent =
            source->kind == "Model" && (target->kind == "Model" || target == &graph_.objects.front());
        if (givesParent && !hasParent_.insert(source).second) {
            std::deque<const FbxObject*>& waiting = namesakes_[connection.value(1).text];
            if (!waiting.empty()) {
                source = waiting.front();
                waiting.pop_front();
            }
        }
        (source->kind == "Deformer" ? geometryOf(*target) : *target)
            .links.push_back({source, type == "OP" ? connection.value(3).text : ""});
    }

    void addTake(const FbxRecord& take) {
        FbxObject& stack = graph_.objects.emplace_back(
            FbxObject{.record = &take, .kind = "AnimationStack", .name = toUtf8(take.value().text)});
        FbxObject& layer = graph_.add({graph_.imply({}), "AnimationLayer"}, stack);
        for (const FbxRecord& animated : take.children) {
            FbxObject* target = animated.children.empty() ? nullptr : find(animated.value());
            if (target == nullptr) continue;
            for (const FbxRecord& channel : animated.children) {
                if (channel.name == "Channel") addChannel(channel, *target, layer);
            }
        }
    }

    void addChannel(const FbxRecord& channel, FbxObject& target, FbxObject& layer) {
        constexpr std::string_view shapeSuffix = " (Shape)";
        std::string_view property = channel.value().text;
        if (property == "Transform") {
            for (const FbxRecord& part : channel.children) {
                const std::string_view letter = part.value().text;
                if (letter == "T") target.links.push_back({&addCurveNode(part, layer), "Lcl Translation"});
                if (letter == "R") target.links.push_back({&addCurveNode(part, layer), "Lcl Rotation"});
                if (letter == "S") target.links.push_back({&addCurveNode(part, layer), "Lcl Scaling"});
            }
            return;
        }
        if (property.ends_with(shapeSuffix)) property.remove_suffix(shapeSuffix.size());
        const bool isShape = std::ranges::any_of(target.record->children, [property](const FbxRecord& child) {
            return child.name == "Shape" && child.value().text == property;
        });
        (isShape ? geometryOf(target) : target).links.push_back({&addCurveNode(channel, layer), property});
    }

    /// A channel is one curve, or holds a channel for each axis. A curve without keys still has a default.
    const FbxObject& addCurveNode(const FbxRecord& channel, FbxObject& layer) {
        constexpr std::array<std::string_view, 3> axisNames{"d|X", "d|Y", "d|Z"};
        std::vector<const FbxRecord*> curves;
        for (const FbxRecord& axis : channel.children) {
            if (axis.name == "Channel" && curves.size() < axisNames.size()) curves.push_back(&axis);
        }
        if (curves.empty()) curves.push_back(&channel);

        FbxObject& curveNode = graph_.add({.kind = "AnimationCurveNode"}, layer);
        std::vector<std::pair<std::string_view, double>> constants;
        for (std::size_t i = 0; i < curves.size(); ++i) {
            const FbxRecord& curve = *curves[i];
            const std::size_t named = std::string_view("XYZ").find(curve.value().text);
            const std::string_view axis = axisNames[curve.value().text.size() == 1 && named < 3 ? named : i];
            if (curve["Default"].exists()) constants.emplace_back(axis, curve["Default"].value().number);
            if (!curve["Key"].values.empty()) graph_.add({&curve, "AnimationCurve"}, curveNode, axis);
        }
        curveNode.record = graph_.imply(constants);
        return curveNode;
    }

    bool binary_;
    FbxGraph& graph_;
    std::unordered_map<std::string_view, FbxObject*> byName_;
    // For each name in `byName_`, the later nodes that have the same name.
    std::unordered_map<std::string_view, std::deque<const FbxObject*>> namesakes_;
    std::unordered_set<const FbxObject*> hasParent_;
    std::unordered_map<std::string_view, FbxObject*> byAttribute_;
    std::unordered_map<const FbxObject*, FbxObject*> geometries_;  // Keyed by node.
};

}  // namespace

void collectFbx6Objects(const FbxRecord& root, bool binary, FbxGraph& graph) {
    Fbx6Collector(binary, graph).collect(root);
}

}  // namespace s3d::detail
