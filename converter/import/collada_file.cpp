#include "import/collada_file.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/text/decode_text.h"
#include "formats/text/words.h"
#include "formats/text/xml.h"
#include "import/source_tree.h"

namespace s3d::detail {
namespace {

class ColladaFixer {
public:
    ColladaFixer(pugi::xml_node root, ModelData& model) : root_(root), model_(model) {
        // A search that never matches visits every element, without recursion.
        root.find_node([this](pugi::xml_node element) {
            if (element.type() != pugi::node_element) return false;
            byTag_[element.name()].push_back(element);
            if (const pugi::xml_attribute id = element.attribute("id")) byId_.try_emplace(id.value(), element);
            return false;
        });
    }

    ColladaFile run() {
        const std::string_view tool = root_.first_element_by_path("asset/contributor/authoring_tool").child_value();
        file_.linearColors = tool.starts_with("Blender");
        for (const pugi::xml_node node : byTag_["node"]) noteNode(node);
        for (const pugi::xml_node sampler : byTag_["sampler"]) warnOfCurves(sampler);
        if (!byTag_["spline"].empty()) warnOfLoss(model_, "its splines are left out");
        for (const pugi::xml_node binding : byTag_["instance_material"]) bindUvSet(binding);
        for (const pugi::xml_node texture : boundTextures_) texture.attribute("texcoord").set_value("0");
        for (const char* tag : {"color", "float", "bool", "init_from", "source", "up_axis", "double_sided"})
            std::ranges::for_each(byTag_[tag], trimText);
        for (const pugi::xml_node holed : byTag_["ph"]) fillHoles(holed);
        turnClipsIntoAnimations();
        root_.remove_child(removed_);

        std::ostringstream text;
        root_.print(text, "", pugi::format_raw);
        file_.text = std::move(text).str();
        return std::move(file_);
    }

private:
    /// The element that an attribute such as url="#id" points to.
    [[nodiscard]] pugi::xml_node follow(pugi::xml_node element, const char* attribute) const {
        const std::string_view url = element.attribute(attribute).value();
        const auto found = byId_.find(url.substr(url.starts_with('#') ? 1 : 0));
        return found == byId_.end() ? pugi::xml_node() : found->second;
    }

    void noteNode(pugi::xml_node node) {
        const std::string id = toUtf8(node.attribute("id").value());
        if (id.empty()) return;
        if (const std::string_view name = node.attribute("name").value(); !name.empty())
            file_.namesById[id] = toUtf8(name);
        const auto bindsMaterial = [](pugi::xml_node instance) { return !instance.child("bind_material").empty(); };
        if (node.find_child(bindsMaterial).empty() && node.child("instance_node").empty())
            file_.idsWithoutMaterial.insert(id);
    }

    /// Replaces each <animation_clip> by an <animation> with copies of its channels. Assimp 5.2 ignores clips, and
    /// later versions their ranges, but all versions make one clip of such an animation.
    void turnClipsIntoAnimations() {
        std::set<pugi::xml_node> used;
        for (const pugi::xml_node clip : byTag_["animation_clip"]) {
            const std::string key = fmt::format("@clip{}", file_.clips.size());
            pugi::xml_node animation = root_.child("library_animations").append_child("animation");
            animation.append_attribute("name").set_value(key.c_str());
            for (const pugi::xml_node instance : clip.children("instance_animation")) {
                for (const pugi::xml_node channel : channelsBelow(follow(instance, "url"))) {
                    animation.prepend_copy(follow(channel, "source"));
                    animation.append_copy(channel);
                    used.insert(channel);
                }
            }
            const auto secondsIn = [clip](const char* attribute) {
                const float seconds = Words(clip.attribute(attribute).value()).number().value_or(0);
                return std::isfinite(seconds) ? static_cast<double>(seconds) : 0;
            };
            const pugi::xml_attribute name = clip.attribute(clip.attribute("name").empty() ? "id" : "name");
            file_.clips[key] = {toUtf8(name.value()), secondsIn("start"), secondsIn("end")};
        }
        std::set<pugi::xml_node> samplers;
        for (const pugi::xml_node channel : used) samplers.insert(follow(channel, "source"));
        std::erase_if(samplers, [](pugi::xml_node each) { return std::string_view(each.name()) != "sampler"; });
        for (const pugi::xml_node element : used) removed_.append_move(element);
        for (const pugi::xml_node element : samplers) removed_.append_move(element);
        for (const pugi::xml_node library : byTag_["library_animation_clips"]) removed_.append_move(library);
    }

    static std::vector<pugi::xml_node> channelsBelow(pugi::xml_node animation) {
        std::vector<pugi::xml_node> channels;
        animation.find_node([&channels](pugi::xml_node element) {
            if (std::string_view(element.name()) == "channel") channels.push_back(element);
            return false;
        });
        return channels;
    }

    void warnOfCurves(pugi::xml_node sampler) {
        const pugi::xml_node source = follow(sampler.find_child_by_attribute("semantic", "INTERPOLATION"), "source");
        const std::string_view kinds = source.child_value("Name_array");
        for (const std::string_view kind : {"BEZIER", "HERMITE", "BSPLINE", "CARDINAL", "STEP"}) {
            if (kinds.find(kind) == std::string_view::npos) continue;
            warnOfLoss(model_, fmt::format("keys with {} interpolation are joined by straight lines; export sampled "
                                           "animation",
                                           kind));
        }
    }

    /// Assimp does not follow `bind_vertex_input`, so the UV set that the diffuse texture is bound to is made the first
    /// set.
    void bindUvSet(pugi::xml_node binding) {
        const pugi::xml_node effect = follow(follow(binding, "target").child("instance_effect"), "url");
        const pugi::xml_node texture =
            effect.find_node([](pugi::xml_node each) { return std::string_view(each.name()) == "diffuse"; })
                .child("texture");
        const pugi::xml_node input =
            binding.find_child_by_attribute("bind_vertex_input", "semantic", texture.attribute("texcoord").value());
        if (texture.empty() || input.empty()) return;
        boundTextures_.push_back(texture);

        pugi::xml_node geometry = follow(binding.parent().parent().parent(), "url");
        // A skin's source may be a morph, whose source is the geometry.
        for (int step = 0; step < 2 && geometry.child("mesh").empty(); ++step)
            geometry = follow(geometry.child(geometry.child("skin").empty() ? "morph" : "skin"), "source");
        for (const pugi::xml_node faces : geometry.child("mesh").children()) {
            if (std::string_view(faces.attribute("material").value()) == binding.attribute("symbol").value() &&
                reordered_.insert(faces).second)
                makeFirstUvSet(faces, input.attribute("input_set").as_uint());
        }
    }

    static void makeFirstUvSet(pugi::xml_node faces, unsigned bound) {
        std::map<unsigned, pugi::xml_attribute> sets;
        for (const pugi::xml_node input : faces.children("input")) {
            if (std::string_view(input.attribute("semantic").value()) == "TEXCOORD")
                sets.try_emplace(input.attribute("set").as_uint(), input.attribute("set"));
        }
        if (!sets.contains(bound)) return;
        sets.begin()->second.set_value(bound);
        sets[bound].set_value(sets.begin()->first);
    }

    static void trimText(pugi::xml_node element) {
        constexpr std::string_view blanks = " \t\r\n";
        const std::string_view text = element.child_value();
        const std::size_t start = text.find_first_not_of(blanks);
        if (start == std::string_view::npos) return;
        element.text().set(std::string(text.substr(start, text.find_last_not_of(blanks) + 1 - start)).c_str());
    }

    void fillHoles(pugi::xml_node holed) {
        if (!holed.child("h").empty()) warnOfLoss(model_, "the holes in its polygons are filled; export triangles");
        holed.parent().insert_move_before(holed.child("p"), holed);
        removed_.append_move(holed);
    }

    pugi::xml_node root_;
    /// Holds removed elements until the end, since the tables below may point into them.
    pugi::xml_node removed_ = root_.append_child("extra");
    ModelData& model_;
    ColladaFile file_;
    std::map<std::string_view, std::vector<pugi::xml_node>> byTag_;
    std::map<std::string_view, pugi::xml_node> byId_;
    std::vector<pugi::xml_node> boundTextures_;
    std::set<pugi::xml_node> reordered_;
};

}  // namespace

ColladaFile readColladaFile(std::span<const std::byte> bytes, ModelData& model) {
    const XmlDocument document(decodeText(bytes), model.file);
    return ColladaFixer(document.root(), model).run();
}

}  // namespace s3d::detail
