#pragma once

#include <functional>

#include "convert/build_record.h"

namespace s3d::detail {

/// Tells from the records of an output folder which of its textures one conversion may replace or remove.
/// Hold the folder's lock while using it. All paths are absolute.
class TextureOwnership {
public:
    /// Without records, no file counts as written by the converter.
    TextureOwnership() = default;
    /// `current` has the input and the files that were read, and must outlive this object.
    TextureOwnership(std::string_view output, const BuildRecord& current);

    /// True if a conversion wrote the file, and nobody has changed it since.
    [[nodiscard]] bool isConverterOwned(const std::string& path);
    /// True if the converter owns the file, this model's last conversion used it, and no other model needs its present
    /// content.
    [[nodiscard]] bool mayReplace(const std::string& path);
    /// The textures that the converter wrote for this model's last conversion, and that no model names any more.
    [[nodiscard]] std::vector<std::string> leftovers();

private:
    [[nodiscard]] bool wroteCurrentContent(const BuildRecord& record, const std::string& path);
    [[nodiscard]] bool isEarlierTexture(const std::string& path);
    [[nodiscard]] bool sharesChangedInput(const BuildRecord& other) const;
    /// True if `test` holds for the record of another model in the folder. Reads only as many records as the answer
    /// needs.
    [[nodiscard]] bool anyOtherRecord(const std::function<bool(const BuildRecord&)>& test);

    const BuildRecord* current_ = nullptr;
    std::string recordPath_;
    std::optional<BuildRecord> earlier_;
    std::optional<std::vector<std::string>> unreadNames_;
    std::vector<BuildRecord> others_;
    DigestCache disk_;
};

}  // namespace s3d::detail
