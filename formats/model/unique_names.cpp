#include "formats/model/unique_names.h"

#include "formats/model/node_names.h"

namespace s3d::detail {

std::string UniqueNames::take(const std::string& wanted) {
    std::string name = wanted;
    std::size_t& number = lastNumber_.try_emplace(wanted, 1).first->second;
    while (!reserve(name)) name = wanted + '_' + std::to_string(++number);
    return name;
}

std::set<std::string> trackedNames(const ModelData& model) {
    std::set<std::string> names;
    for (const ClipData& clip : model.clips) {
        for (const TrackData& track : clip.tracks) names.insert(track.node);
    }
    return names;
}

UniqueNames makeNodeNamesUnique(ModelData& model) {
    UniqueNames names;
    for (const NodeData& node : model.nodes) names.reserve(node.name);
    for (const std::string& name : trackedNames(model)) names.reserve(name);
    const auto owners = indexNodesByName(model.nodes);
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        std::string& name = model.nodes[i].name;
        if (name.empty() || owners.at(name) != i) name = names.take(name.empty() ? "node" : name);
    }
    return names;
}

}  // namespace s3d::detail
