#pragma once

#include "import/fbx/fbx_objects.h"

namespace s3d::detail {

/// An FBX 6 or 7 file, binary or ASCII, as objects.
class FbxDocument {
public:
    /// `bytes` must outlive the document.
    ///
    /// @throws Error if the file is damaged, or older than 6.0.
    FbxDocument(std::span<const std::byte> bytes, std::string file, const Limits& limits);
    FbxDocument(const FbxDocument&) = delete;
    FbxDocument& operator=(const FbxDocument&) = delete;
    ~FbxDocument() = default;

    /// 7400 for 7.4.
    [[nodiscard]] int version() const { return version_; }
    [[nodiscard]] std::string versionText() const;
    [[nodiscard]] bool isVersion6() const { return version_ < 7000; }
    [[nodiscard]] bool isBinary() const { return binary_; }
    [[nodiscard]] bool hasDecimalCommas() const { return hasDecimalCommas_; }
    [[nodiscard]] bool isFromBlender() const;
    [[nodiscard]] const FbxRecord& records() const { return records_; }
    /// The root object, to which the top-level nodes are linked.
    [[nodiscard]] const FbxObject& scene() const { return graph_.objects.front(); }
    [[nodiscard]] const std::deque<FbxObject>& objects() const { return graph_.objects; }
    [[nodiscard]] FbxObject settings() const;

    [[nodiscard]] double secondsOf(double ticks) const { return ticks / ticksPerSecond_; }
    [[nodiscard]] double framesPerSecond() const;

    [[nodiscard]] Location locate(const FbxRecord& record) const;
    /// The array in a record or, as FBX 6 has it, the record's values. Empty if there are none.
    [[nodiscard]] std::vector<double> numbers(const FbxRecord& record, bool holdsFloatBits = false) const;

private:
    void readVersion(std::string_view content);

    std::string file_;
    bool binary_;
    bool hasDecimalCommas_ = false;
    int version_ = 0;
    double ticksPerSecond_ = 46'186'158'000;
    FbxRecord records_;
    FbxGraph graph_;
};

[[nodiscard]] bool startsLikeFbx(std::string_view head);

}  // namespace s3d::detail
