#pragma once

#include <deque>

#include <sprite3d/core/math.h>

#include "import/fbx/fbx_records.h"

namespace s3d::detail {

/// A record with properties, and the objects that are connected to it. Kinds are those of FBX 7, whatever the file's
/// version.
struct FbxObject {
    struct Link {
        const FbxObject* source;
        std::string_view property;  ///< The property of this object that is connected. Empty for the object as a whole.
    };

    const FbxRecord* record = nullptr;
    std::string_view kind{};     ///< "Model", "Geometry", ...
    std::string_view subkind{};  ///< "Mesh", "LimbNode", "Cluster", ...
    std::string name{};
    const FbxRecord* defaults = nullptr;  ///< The file's property template for this kind; may be null.
    std::vector<Link> links{};            ///< In the order of the file.

    /// The objects of that kind which are linked to this one as a whole.
    [[nodiscard]] std::vector<const FbxObject*> linked(std::string_view sourceKind) const;

    /// The values of a property that the object states itself; empty if it does not.
    [[nodiscard]] std::span<const FbxValue> ownProperty(std::string_view propertyName) const;
    /// Like `ownProperty`, but falls back on the template.
    [[nodiscard]] std::span<const FbxValue> property(std::string_view propertyName) const;
    [[nodiscard]] double number(std::string_view propertyName, double otherwise = 0) const;
    [[nodiscard]] glm::dvec3 vector(std::string_view propertyName, double otherwise = 0) const;
};

/// The objects of a file. Their addresses are stable.
struct FbxGraph {
    /// The first object is the scene, to which the top-level nodes are linked.
    std::deque<FbxObject> objects;
    /// Records for objects that FBX 7 has and an older file only implies.
    std::deque<FbxRecord> implied;

    /// Adds an object, linked to a property of `owner` or to `owner` as a whole.
    FbxObject& add(FbxObject object, FbxObject& owner, std::string_view property = {});
    /// Makes a record with these numeric properties. The names must outlive the graph.
    const FbxRecord* imply(std::span<const std::pair<std::string_view, double>> properties);
};

/// Binary files store "name\0\1Class", and text files "Class::name".
[[nodiscard]] std::string fbxObjectName(std::string_view stored, bool binary);

/// For FBX 7, where objects have numbers. `root` must outlive the graph.
void collectFbx7Objects(const FbxRecord& root, bool binary, FbxGraph& graph);
/// For FBX 6, where objects go by name, a node holds its mesh, and curves lie in takes.
void collectFbx6Objects(const FbxRecord& root, bool binary, FbxGraph& graph);
/// Up to FBX 7.1 a mesh holds its shapes. Adds the deformers and channels that later versions have for them.
void addImpliedBlendShapes(FbxGraph& graph);

}  // namespace s3d::detail
