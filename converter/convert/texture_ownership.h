#pragma once

#include <functional>

#include "convert/build_record.h"

namespace s3d::detail {

/// Tells from the `BuildRecord`s of an output folder which textures there one conversion may replace or remove, so that
/// neither a user's file nor another model's texture is lost. Hold the folder's lock while using this class. All paths
/// are absolute.
class TextureOwnership {
public:
    /// Without records, no file counts as written by the converter.
    TextureOwnership() = default;
    /// `output` is the path of the model's output file. `current` is the record of the running conversion, and must
    /// outlive this object. Its `input` and `read` must be filled in already, and its `textures` before `leftovers`.
    TextureOwnership(std::string_view output, const BuildRecord& current);

    /// True if a conversion wrote the file, nobody has changed it since, and the running conversion did not read it.
    [[nodiscard]] bool isConverterOwned(const std::string& path);
    /// True if the converter owns the file, this model's last conversion used it, and no other model needs its present
    /// content.
    [[nodiscard]] bool mayReplace(const std::string& path);
    /// The textures that the converter wrote for this model's last conversion, and that no model names any more.
    [[nodiscard]] std::vector<std::string> leftovers();

private:
    [[nodiscard]] bool wroteCurrentContent(const BuildRecord& record, const std::string& path);
    /// True if this model's last conversion used the texture, and the converter owns the file.
    [[nodiscard]] bool isPreviousTexture(const std::string& path);
    /// True if both conversions read one file, and that file has changed since `other` was recorded.
    [[nodiscard]] bool sharesChangedInput(const BuildRecord& other) const;
    /// True if `test` holds for the record of another model in the folder. Reads only as many records as the answer
    /// needs.
    [[nodiscard]] bool anyOtherRecord(const std::function<bool(const BuildRecord&)>& test);

    const BuildRecord* current_ = nullptr;
    std::string recordPath_;
    std::optional<BuildRecord> previous_;  // The record of this output's last conversion, if that had the same input.
    std::optional<std::vector<std::string>> unreadRecordFiles_;  // No value until the folder has been listed.
    std::vector<BuildRecord> others_;
    DigestCache digests_;
};

}  // namespace s3d::detail
