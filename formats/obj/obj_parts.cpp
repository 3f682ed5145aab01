#include "formats/obj/obj_parts.h"

#include "core/diagnostics.h"

namespace s3d::detail {
namespace {

/// Numbers keys in the order of their first appearance. Returns the key's number, and whether the key is new.
template <typename Key>
std::pair<std::uint32_t, bool> numberOf(std::map<Key, std::uint32_t>& ids, const std::type_identity_t<Key>& key) {
    const auto [entry, isNew] = ids.try_emplace(key, static_cast<std::uint32_t>(ids.size()));
    return {entry->second, isNew};
}

}  // namespace

void ObjParts::setObject(std::string name) {
    object_ = numberOf(objectIds_, name).first;
    objectName_ = std::move(name);
    setGroup("");
}

void ObjParts::setGroup(std::string name) {
    groupName_ = std::move(name);
    node_ = current_ = noIndex;
}

void ObjParts::setMaterial(std::string name, std::size_t line) {
    current_ = material_ = noIndex;
    choosesMaterials_ = true;
    // Blender writes these names for faces that have no material.
    if (name.empty() || name == "(null)") return;
    const auto [id, isNew] = numberOf(materialIds_, name);
    if (isNew) usedMaterials_.push_back({std::move(name), line});
    material_ = id;
}

std::uint32_t ObjParts::findNode() {
    const auto [id, isNew] = numberOf(nodeIds_, {object_, groupName_});
    if (isNew) nodes_.push_back({.name = groupName_.empty() ? objectName_ : groupName_});
    return id;
}

std::uint32_t ObjParts::findCurrent() {
    if (node_ == noIndex) node_ = findNode();
    const auto [id, isNew] = numberOf(partIds_, {node_, material_});
    if (isNew) parts_.push_back({node_, material_, {}});
    current_ = id;
    return id;
}

std::vector<std::uint32_t> ObjParts::resolveMaterials(bool warnOfUnknown, ModelData& model) const {
    std::map<std::string, std::uint32_t> defined;
    for (std::uint32_t i = 0; i < model.materials.size(); ++i) defined.try_emplace(model.materials[i].id, i);

    std::vector<std::uint32_t> resolved;
    for (const UsedMaterial& used : usedMaterials_) {
        const auto [entry, unknown] =
            defined.try_emplace(used.name, static_cast<std::uint32_t>(model.materials.size()));
        resolved.push_back(entry->second);
        if (!unknown) continue;
        model.materials.push_back({.id = used.name});
        if (warnOfUnknown) {
            addWarning(model.warnings, WarningCode::Repaired, {.file = model.file, .line = used.line},
                       fmt::format("no library defines the material {}; plain white is used", quote(used.name)));
        }
    }
    return resolved;
}

/// The material for a file without any `usemtl`. 3D scanners write such files, with a library of one material.
std::uint32_t ObjParts::defaultMaterial(ModelData& model) const {
    if (choosesMaterials_ || model.materials.empty() || parts_.empty()) return noIndex;
    if (model.materials.size() == 1) return 0;
    addWarning(model.warnings, WarningCode::Repaired, {.file = model.file},
               fmt::format("it has no usemtl, so none of its {} materials is used", model.materials.size()));
    return noIndex;
}

void ObjParts::finish(MeshData mesh, bool warnOfUnknownMaterials, ModelData& model) {
    const std::vector<std::uint32_t> materials = resolveMaterials(warnOfUnknownMaterials, model);
    const std::uint32_t byDefault = defaultMaterial(model);
    for (std::uint32_t i = 0; i < parts_.size(); ++i) {
        Part& part = parts_[i];
        if (part.indices.capacity() > 2 * part.indices.size()) part.indices.shrink_to_fit();
        mesh.parts.push_back({.id = fmt::format("part{}", i + 1), .indices = std::move(part.indices)});
        nodes_[part.node].parts.push_back(
            {.mesh = 0, .part = i, .material = part.material == noIndex ? byDefault : materials[part.material]});
    }
    if (!mesh.parts.empty()) model.meshes.push_back(std::move(mesh));
    model.nodes = std::move(nodes_);
}

}  // namespace s3d::detail
