#include "support/puppet.h"

namespace s3d::test {

TrackData turning(std::string joint, glm::vec3 place, glm::quat from, glm::quat to, float seconds) {
    return {.node = std::move(joint), .translation = {{0}, {place}}, .rotation = {{0, seconds}, {from, to}}};
}

ModelData puppetData(std::vector<ClipData> clips) {
    ModelData data = square();
    data.file = "puppet";
    data.nodes = {{.name = "root", .bone = true}};
    for (const char* name : {"hips", "upper", "lower", "hand"}) {
        const auto parent = static_cast<std::uint32_t>(data.nodes.size() - 1);
        data.nodes.push_back({.name = name, .parent = parent, .transform = translation({0, 1, 0}), .bone = true});
    }
    data.nodes[1].parts = data.nodes.back().parts = {{.material = 0}};
    data.clips = std::move(clips);
    return data;
}

ClipData hipsAlongX(std::string name, float from, float to, float seconds) {
    return {.name = std::move(name),
            .duration = static_cast<double>(seconds),
            .tracks = {{.node = "hips", .translation = {{0, seconds}, {{from, 1, 0}, {to, 1, 0}}}}}};
}

void Puppet::run(double seconds, int steps) const {
    for (int step = 0; step < steps; ++step) scene->update(seconds / steps);
}

}  // namespace s3d::test
