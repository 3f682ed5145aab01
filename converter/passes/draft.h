#pragma once

#include <algorithm>
#include <functional>

#include "core/diagnostics.h"
#include "formats/model/unique_names.h"

namespace s3d::detail {

/// A model on its way to an output format. It is placed, its node names are unique, and each mesh has one part and
/// one material. Only rigid parts share meshes.
struct Draft {
    ModelData model;
    UniqueNames nodeNames{};
    std::vector<std::string> changes{};  ///< For the summary: what was done that the user did not ask for.
    std::vector<std::string> losses{};   ///< The subset of `changes` that leave something out.

    void warn(std::string message, WarningCode code = WarningCode::Unsupported) {
        addWarning(model.warnings, code, {.file = model.file}, std::move(message));
    }

    /// Adds `change` to the summary, followed by the first few names. Does nothing if there are no names.
    void note(std::string_view change, const std::set<std::string>& names) {
        if (!names.empty()) changes.push_back(fmt::format("{}: {}", change, listNames(names)));
    }

    /// Like `note`, for a change that leaves something out.
    void noteLoss(std::string_view change, const std::set<std::string>& names) {
        note(change, names);
        if (!names.empty()) losses.push_back(changes.back());
    }

    [[nodiscard]] Error error(ErrorCode code, std::string cause) const {
        return {code, {.file = model.file}, std::move(cause)};
    }

    /// Calls `visit(node, part)` for every part. `visit` may add meshes, but not nodes or parts.
    template <typename Visitor>
    void forEachPart(Visitor visit) {
        for (NodeData& node : model.nodes) {
            for (NodePartData& part : node.parts) visit(node, part);
        }
    }

    /// Calls `visit(mesh, material)` once for each mesh that is drawn.
    template <typename Visitor>
    void forEachMesh(Visitor visit) {
        std::set<std::uint32_t> seen;
        forEachPart([&](const NodeData& /*node*/, const NodePartData& part) {
            if (seen.insert(part.mesh).second) visit(model.meshes[part.mesh], model.materials[part.material]);
        });
    }

    std::uint32_t addMesh(MeshData mesh) {
        model.meshes.push_back(std::move(mesh));
        return static_cast<std::uint32_t>(model.meshes.size() - 1);
    }
};

}  // namespace s3d::detail
