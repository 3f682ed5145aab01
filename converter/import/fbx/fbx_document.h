#pragma once

#include <deque>
#include <map>

#include <sprite3d/core/math.h>

#include "import/fbx/fbx_records.h"

namespace s3d::detail {

/// A record with properties, and the objects that are connected to it.
struct FbxObject {
    struct Link {
        const FbxObject* source;
        std::string_view property;  ///< Of this object. Empty for a link to the object as a whole.
    };

    const FbxRecord* record = nullptr;
    const FbxRecord* defaults = nullptr;  ///< The file's template for its kind; may be null.
    std::string name{};
    std::vector<Link> links{};  ///< In the order of the file.

    /// "Model", "Geometry", ...
    [[nodiscard]] std::string_view kind() const { return record->name; }
    /// "Mesh", "LimbNode", "Cluster", ...
    [[nodiscard]] std::string_view subkind() const { return record->value(2).text; }
    /// Those of that kind which are linked to the object as a whole.
    [[nodiscard]] std::vector<const FbxObject*> linked(std::string_view sourceKind) const;

    /// Its values start at index 4. Null if neither the object nor the template has it.
    [[nodiscard]] const FbxRecord* property(std::string_view propertyName) const;
    [[nodiscard]] double number(std::string_view propertyName, double otherwise = 0) const;
    [[nodiscard]] glm::dvec3 vector(std::string_view propertyName, double otherwise = 0) const;
};

/// An FBX 7 file, binary or ASCII, as objects.
class FbxDocument {
public:
    /// `bytes` must outlive it. @throws Error if the file is damaged, or older than 7.1.
    FbxDocument(std::span<const std::byte> bytes, std::string file, const Limits& limits);
    FbxDocument(const FbxDocument&) = delete;
    FbxDocument& operator=(const FbxDocument&) = delete;
    ~FbxDocument() = default;

    /// 7400 for 7.4.
    [[nodiscard]] int version() const { return version_; }
    [[nodiscard]] std::string versionText() const;
    [[nodiscard]] bool isFromBlender() const {
        return records_["FBXHeaderExtension"]["Creator"].value().text.starts_with("Blender");
    }
    [[nodiscard]] const FbxRecord& records() const { return records_; }
    /// What the top-level nodes are linked to.
    [[nodiscard]] const FbxObject& scene() const { return objects_.front(); }
    [[nodiscard]] const std::deque<FbxObject>& objects() const { return objects_; }
    [[nodiscard]] FbxObject settings() const { return {.record = &records_["GlobalSettings"]}; }

    [[nodiscard]] double secondsOf(double ticks) const { return ticks / ticksPerSecond_; }
    [[nodiscard]] double framesPerSecond() const;

    [[nodiscard]] Location locate(const FbxRecord& record) const;
    /// The array in a record; empty if there is none.
    [[nodiscard]] std::vector<double> numbers(const FbxRecord& record, bool holdsFloatBits = false) const {
        return readFbxArray(record.value(), locate(record), holdsFloatBits);
    }

private:
    void readVersion(std::string_view content);
    void collectObjects();

    std::string file_;
    bool binary_;
    int version_ = 0;
    double ticksPerSecond_ = 46'186'158'000;
    FbxRecord records_;
    std::deque<FbxObject> objects_;
};

[[nodiscard]] bool startsLikeFbx(std::string_view head);

}  // namespace s3d::detail
