#include "import/collada_file.h"

#include "core/text.h"
#include "formats/text/decode_text.h"
#include "formats/text/xml.h"

namespace s3d::detail {

ColladaFacts readColladaFacts(std::span<const std::byte> bytes, std::string_view file) {
    const XmlDocument document(decodeText(bytes), file);
    const std::string_view tool =
        document.root().first_element_by_path("asset/contributor/authoring_tool").child_value();
    ColladaFacts facts{.linearColors = tool.starts_with("Blender")};
    // It finds nothing, and so visits every element, without recursion.
    document.root().find_node([&facts](pugi::xml_node node) {
        const std::string id = toUtf8(node.attribute("id").value());
        if (std::string_view(node.name()) != "node" || id.empty()) return false;
        if (const std::string_view name = node.attribute("name").value(); !name.empty())
            facts.namesById[id] = toUtf8(name);
        const auto bindsMaterial = [](pugi::xml_node instance) { return !instance.child("bind_material").empty(); };
        if (node.find_child(bindsMaterial).empty() && node.child("instance_node").empty())
            facts.idsWithoutMaterial.insert(id);
        return false;
    });
    return facts;
}

}  // namespace s3d::detail
