#include "import/fbx/fbx_objects.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

#include "core/text.h"

namespace s3d::detail {
namespace {

/// A property record holds its name, two or three strings about its type, and then its values. Of repeated properties,
/// the last counts.
std::span<const FbxValue> findProperty(const FbxRecord& holder, std::string_view name) {
    const FbxRecord& modern = holder["Properties70"];
    const std::size_t firstValue = modern.exists() ? 4 : 3;
    const std::vector<FbxRecord>& entries = (modern.exists() ? modern : holder["Properties60"]).children;
    const auto found = std::find_if(entries.rbegin(), entries.rend(), [&](const FbxRecord& entry) {
        return entry.values.size() > firstValue && entry.values.front().text == name;
    });
    return found == entries.rend() ? std::span<const FbxValue>() : std::span(found->values).subspan(firstValue);
}

void addImpliedChannel(const FbxRecord& shape, const FbxObject& geometry, FbxObject& deformer, FbxGraph& graph) {
    const std::string_view name = shape.value().text;
    const std::array percent{std::pair(std::string_view("DeformPercent"), geometry.number(name))};
    FbxObject& channel = graph.add({graph.imply(percent), "Deformer", "BlendShapeChannel", toUtf8(name)}, deformer);
    graph.add({&shape, "Geometry", "Shape", channel.name}, channel);
    for (const FbxObject::Link& link : geometry.links) {
        if (link.property == name && link.source->kind == "AnimationCurveNode")
            channel.links.push_back({link.source, "DeformPercent"});
    }
}

}  // namespace

std::vector<const FbxObject*> FbxObject::linked(std::string_view sourceKind) const {
    std::vector<const FbxObject*> sources;
    for (const Link& link : links) {
        if (link.property.empty() && link.source->kind == sourceKind) sources.push_back(link.source);
    }
    return sources;
}

std::span<const FbxValue> FbxObject::ownProperty(std::string_view propertyName) const {
    return findProperty(*record, propertyName);
}

std::span<const FbxValue> FbxObject::property(std::string_view propertyName) const {
    const std::span own = ownProperty(propertyName);
    return own.empty() && defaults != nullptr ? findProperty(*defaults, propertyName) : own;
}

double FbxObject::number(std::string_view propertyName, double otherwise) const {
    const std::span values = property(propertyName);
    return values.empty() ? otherwise : values.front().number;
}

glm::dvec3 FbxObject::vector(std::string_view propertyName, double otherwise) const {
    const std::span values = property(propertyName);
    glm::dvec3 result(otherwise);
    for (std::size_t i = 0; i < std::min<std::size_t>(values.size(), 3); ++i)
        result[static_cast<int>(i)] = values[i].number;
    return result;
}

FbxObject& FbxGraph::add(FbxObject object, FbxObject& owner, std::string_view property) {
    FbxObject& added = objects.emplace_back(std::move(object));
    owner.links.push_back({&added, property});
    return added;
}

const FbxRecord* FbxGraph::imply(std::span<const std::pair<std::string_view, double>> properties) {
    FbxRecord block{.name = "Properties70"};
    for (const auto& [name, number] : properties)
        block.children.push_back({.name = "P", .values = {{.text = name}, {}, {}, {}, {.number = number}}});
    FbxRecord& record = implied.emplace_back();
    record.children.push_back(std::move(block));
    return &record;
}

std::string fbxObjectName(std::string_view stored, bool binary) {
    if (binary) return toUtf8(stored.substr(0, stored.find(std::string_view("\0\1", 2))));
    const std::size_t separator = stored.find("::");
    std::string name = toUtf8(separator == std::string_view::npos ? stored : stored.substr(separator + 2));
    constexpr std::string_view quotationMark = "&quot;";
    for (std::size_t at = name.find(quotationMark); at != std::string::npos; at = name.find(quotationMark, at))
        name.replace(at, quotationMark.size(), 1, '"');
    return name;
}

void collectFbx7Objects(const FbxRecord& root, bool binary, FbxGraph& graph) {
    std::map<std::string_view, const FbxRecord*> templates;
    for (const FbxRecord& type : root["Definitions"].children) templates[type.value().text] = &type["PropertyTemplate"];

    std::unordered_map<std::int64_t, FbxObject*> byId{{0, &graph.objects.emplace_back(FbxObject{.record = &root})}};
    for (const FbxRecord& record : root["Objects"].children) {
        FbxObject& object =
            graph.objects.emplace_back(FbxObject{&record, record.name, record.value(2).text,
                                                 fbxObjectName(record.value(1).text, binary), templates[record.name]});
        if (record.value().integer != 0) byId[record.value().integer] = &object;
    }
    for (const FbxRecord& connection : root["Connections"].children) {
        const std::string_view type = connection.value().text;
        const auto source = byId.find(connection.value(1).integer);
        const auto target = byId.find(connection.value(2).integer);
        if (source == byId.end() || target == byId.end() || (type != "OO" && type != "OP")) continue;
        target->second->links.push_back({source->second, type == "OP" ? connection.value(3).text : ""});
    }
}

void addImpliedBlendShapes(FbxGraph& graph) {
    // Loop by index, because the list grows.
    for (std::size_t i = 0, count = graph.objects.size(); i < count; ++i) {
        FbxObject& geometry = graph.objects[i];
        if (geometry.kind != "Geometry" || !(*geometry.record)["Shape"].exists()) continue;
        FbxObject& deformer = graph.add({graph.imply({}), "Deformer", "BlendShape"}, geometry);
        for (const FbxRecord& shape : geometry.record->children) {
            if (shape.name == "Shape") addImpliedChannel(shape, geometry, deformer, graph);
        }
    }
}

}  // namespace s3d::detail
