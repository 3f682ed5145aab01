#pragma once

#include <span>

#include <sprite3d/core/limits.h>
#include <sprite3d/formats/model_data.h>

#include "core/diagnostics.h"
#include "formats/model/source_map.h"

// What the parts of the validator share.
namespace s3d::detail {

/// Reports faults in one mesh, material, node or clip. The record's location is computed only when there is a fault.
class RecordCheck {
public:
    RecordCheck(ModelData& model, const SourceMap& source, std::span<const std::size_t> offsets, std::string_view kind,
                std::size_t index, std::string_view name = {})
        : model_(&model), source_(&source), offsets_(offsets), kind_(kind), index_(index), name_(name) {}

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(ErrorCode::Malformed, location(), label(cause));
    }

    void repaired(std::string_view message) const {
        addWarning(model_->warnings, WarningCode::Repaired, location(), label(message));
    }

    template <typename Value>
    void limit(std::string_view what, Value value, std::string_view member, Value most) const {
        if (value > most) throw limitError(location(), label(what), value, member, most);
    }

private:
    [[nodiscard]] Location location() const {
        return index_ < offsets_.size() ? source_->locate(offsets_[index_]) : Location{.file = model_->file};
    }

    [[nodiscard]] std::string label(std::string_view text) const {
        return fmt::format("{} {}: {}", kind_, name_.empty() ? std::to_string(index_) : quote(name_), text);
    }

    ModelData* model_;
    const SourceMap* source_;
    std::span<const std::size_t> offsets_;
    std::string_view kind_;
    std::size_t index_;
    std::string_view name_;
};

[[nodiscard]] bool allFinite(std::span<const float> values);

/// For floats, and for glm types made of them.
template <typename Value>
[[nodiscard]] bool allFinite(const Value* values, std::size_t count = 1) {
    return allFinite(std::span(reinterpret_cast<const float*>(values), count * sizeof(Value) / sizeof(float)));
}

void checkMesh(MeshData& mesh, const RecordCheck& check);

/// Returns, for each part, the cost of drawing it, counted in plain triangles: each morph offset of a corner costs as
/// much as the corner.
[[nodiscard]] std::vector<std::size_t> checkMorphOffsets(MeshData& mesh, std::size_t targets, const RecordCheck& check);

/// `boneCounts` has, for each part, the length of the shortest bone list that it is drawn with, or 0 for none.
void checkSkinning(MeshData& mesh, std::span<const std::size_t> boneCounts, const RecordCheck& check);

void checkMaterial(MaterialData& material, const RecordCheck& check);
void checkCamera(CameraData& camera, const RecordCheck& check);
void checkLight(LightData& light, const RecordCheck& check);

void checkClip(ClipData& clip, const Limits& limits, const RecordCheck& check);

}  // namespace s3d::detail
