#pragma once

#include <map>

#include <sprite3d/formats/model_data.h>

namespace s3d::detail {

/// Sorts the faces of an OBJ file into a part for each group and material, wherever in the file they stand.
class ObjParts {
public:
    void setObject(std::string name);
    void setGroup(std::string name);
    void setMaterial(std::string name, std::size_t line);

    /// The part that faces go into now. It is created when first asked for, so that no part is empty.
    std::uint32_t current() { return current_ == noIndex ? findCurrent() : current_; }
    std::vector<std::uint32_t>& indicesOf(std::uint32_t part) { return parts_[part].indices; }

    /// Adds the mesh with its parts, and the nodes that draw them. The model already holds the libraries' materials;
    /// one that is used but not there is added as plain white.
    void finish(MeshData mesh, bool warnOfUnknownMaterials, ModelData& model);

private:
    struct Part {
        std::uint32_t node;
        std::uint32_t material;  // An index into `usedMaterials_`.
        std::vector<std::uint32_t> indices;
    };

    struct UsedMaterial {
        std::string name;
        std::size_t line;
    };

    std::uint32_t findCurrent();
    std::uint32_t findNode();
    [[nodiscard]] std::vector<std::uint32_t> resolveMaterials(bool warnOfUnknown, ModelData& model) const;
    [[nodiscard]] std::uint32_t defaultMaterial(ModelData& model) const;

    std::map<std::string, std::uint32_t> objectIds_;
    std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> nodeIds_;
    std::map<std::string, std::uint32_t> materialIds_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> partIds_;
    std::vector<NodeData> nodes_;
    std::vector<UsedMaterial> usedMaterials_;
    std::vector<Part> parts_;

    std::string objectName_;
    std::string groupName_;
    std::uint32_t object_ = noIndex;
    std::uint32_t node_ = noIndex;
    std::uint32_t material_ = noIndex;
    std::uint32_t current_ = noIndex;
    bool choosesMaterials_ = false;
};

}  // namespace s3d::detail
