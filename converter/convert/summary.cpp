#include "convert/summary.h"

#include "core/path.h"
#include "core/text.h"

namespace s3d::convert {

using detail::counted;
using detail::trianglesOf;

std::vector<std::string> summarize(const detail::Job& job, const detail::Conversion& conversion,
                                   std::vector<std::string> written, bool verbose) {
    const detail::Draft& draft = conversion.draft();
    const detail::BuildRecord& record = conversion.record();
    const ModelData& model = draft.model;
    std::vector<std::string> lines{fmt::format("{}, {}, {}", counted(record.triangles, "triangle", "triangles"),
                                               counted(record.bones, "bone", "bones"),
                                               counted(record.clips, "clip", "clips"))};
    const auto addFiles = [&](std::string_view verb, std::vector<std::string> files) {
        for (std::string& file : files) file = std::string(detail::fileNameOf(file));
        if (!files.empty())
            lines.push_back(fmt::format("{} {}", verb, detail::listNames(files, verbose ? files.size() : 3)));
    };
    for (const std::string& output : job.outputs) std::erase(written, output);
    addFiles("Also wrote", std::move(written));
    addFiles("Removed the last run's", conversion.removedFiles());
    lines.insert(lines.end(), draft.changes.begin(), draft.changes.end());
    if (!verbose) return lines;

    for (const NodeData& node : model.nodes) {
        if (node.parts.empty()) continue;
        lines.push_back(fmt::format("Mesh {}: {} in {}", detail::quote(node.name),
                                    counted(trianglesOf(node, model), "triangle", "triangles"),
                                    counted(node.parts.size(), "part", "parts")));
    }
    for (const ClipData& clip : model.clips) {
        lines.push_back(fmt::format("Clip {}: {:.3f} s, {}", detail::quote(clip.name), clip.duration,
                                    counted(clip.tracks.size() + clip.morphTracks.size(), "track", "tracks")));
    }
    return lines;
}

}  // namespace s3d::convert
