#pragma once

#include "convert/budgets.h"
#include "convert/output_files.h"
#include "convert/texture_ownership.h"
#include "passes/clip_edit.h"
#include "passes/clip_merging.h"
#include "passes/format_fits.h"
#include "passes/retarget.h"
#include "passes/simplification.h"
#include "passes/texture_output.h"

namespace s3d::detail {

/// Clips to take from another file.
struct AddedClips {
    std::string file;
    std::string clip;  ///< Empty for all.
    std::string name;  ///< Empty to keep the names; a lone clip is then named after the file.
};

struct ConversionOptions {
    CocosOptions cocos{};
    bool modelOnly = false;
    bool animationOnly = false;
    bool flipV = false;
    bool tangents = false;
    bool averageNormals = false;
    bool keyTimesOnly = false;
    bool optimizeOrder = true;

    double metersPerUnit = 0;  ///< The output's unit; 0 keeps the input's.
    float scale = 1;
    std::vector<std::string> droppedMeshes{};
    bool dropHidden = false;
    std::optional<std::size_t> scene{};  ///< The scene to read from a glTF input.
    SimplifyOptions simplify{};
    GltfPacking packing = GltfPacking::None;

    // The clip options below are applied in this order.
    std::vector<AddedClips> addedClips{};
    BindOptions binding{};  ///< How `addedClips` are bound to the model's rig.
    bool keepStart = false;
    std::vector<ClipCut> cuts{};
    std::vector<ClipSelection> mergedClips{};
    std::vector<ClipSelection> joinedClips{};
    std::vector<std::pair<std::string, std::string>> renamedClips{};
    std::vector<std::string> keptClips{};
    double framesPerSecond = 0;  ///< The frame rate for `cuts` and `joinedClips`; 0 takes the input's.
    float keyError = 0;

    std::optional<std::string> poseClip{};  ///< The clip that OBJ output is posed by.
    double poseTime = 0;                    ///< Seconds into `poseClip`.

    std::vector<std::string> texturePaths{};
    TextureOptions textures{};
    Budgets budgets{};
    bool overwriteInputs = false;
    Limits limits{};
};

/// One input and its outputs: one file of any format, or a c3b and a c3t in one folder. The extensions pick the
/// formats.
struct Job {
    std::string input;
    std::vector<std::string> outputs;
    /// If set, a `BuildRecord` with these settings is kept beside the output, and the textures of the previous run may
    /// be replaced.
    std::optional<std::string> recordedSettings{};
};

/// `extension` is in lower case, with its dot.
[[nodiscard]] inline bool isOutputExtension(std::string_view extension) {
    return extension == ".c3b" || extension == ".c3t" || extension == ".glb" || extension == ".gltf" ||
           extension == ".obj";
}

/// Converts one model in three steps: the constructor, `convert` and `write`. Only `write` looks at the output folder.
/// Each step throws `Error` if it fails.
class Conversion {
public:
    /// Reads the input, unless a validated `model` is given instead, and the files of added clips. The job and the
    /// options must outlive this object. `beforeReading` is called with each file, so that a crash can be blamed on the
    /// right one.
    Conversion(const Job& job, const ConversionOptions& options, std::optional<ModelData> model = std::nullopt,
               const std::function<void(const std::string&)>& beforeReading = {});

    void convert();
    /// Returns the paths that it wrote. A texture that is already there is not written again.
    std::vector<std::string> write();

    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// The record and the list of removed files are complete after `write`.
    [[nodiscard]] const BuildRecord& record() const { return record_; }
    [[nodiscard]] const std::vector<std::string>& removedFiles() const { return removed_; }

private:
    class RecordingSource;

    [[nodiscard]] ModelData read(const std::string& path, std::optional<std::size_t> scene = {}) const;
    void editClips();
    void fitToFormat();
    [[nodiscard]] TextureTarget textureTarget() const;
    void editMeshes();
    void applyUnit();
    /// The texture files to write: those that are not on disk yet, or are to be replaced. Enters every texture into the
    /// record.
    [[nodiscard]] std::vector<OutputFile> textureFiles(TextureOwnership& ownership);
    void completeRecord(std::span<const OutputFile> modelFiles);
    void checkReadable(std::span<const OutputFile> files) const;
    void addModelFiles(const std::string& path, std::vector<OutputFile>& files);

    const Job& job_;
    const ConversionOptions& options_;
    std::string extension_;
    std::shared_ptr<RecordingSource> files_;
    Draft draft_;
    std::vector<ModelData> clipFiles_;
    BuildRecord record_;
    std::vector<std::string> removed_;
};

}  // namespace s3d::detail
