#pragma once

#include <future>
#include <set>

#include "files/file_list.h"
#include "files/loader.h"
#include "stage/stage.h"

namespace s3d::viewer {

/// The viewer's state: the file on the stage, the file that is loading, and the messages for the user. It knows nothing
/// of panels.
class Workspace {
public:
    /// Starts to load the first file of the options, if there is one. Both arguments must outlive this object.
    Workspace(const ViewOptions& options, ModelSource& models);

    void open(const std::string& path);
    /// A texture or a file of clips goes onto the model, and a .hdr panorama lights it; anything else is opened.
    void drop(const std::string& path);
    void addClipsOf(const std::string& path);
    /// Loads the file again, without what was dropped on it.
    void revert();
    /// Repeats the last load, with what was dropped on the file.
    void reload() { request(wanted_); }
    void setPlacement(Placement placement);
    /// See `LoadSpec::mixesLayouts`.
    void mixLayouts(bool mixed);
    /// Exports in the background. See `ConvertOptions::stock`.
    void exportTo(const std::string& output, bool stock = false);

    /// Takes the results of finished loads and exports. Returns true if the stage has a new file, which needs framing.
    bool poll();
    /// Reloads if a file has changed, and then returns true.
    bool watch();

    [[nodiscard]] bool busy() const { return loader_.loading() || exported_.valid(); }
    /// The progress of the current load; empty if nothing is loading.
    [[nodiscard]] std::optional<float> progress() const;
    /// What was asked for last, which may still be loading, or have failed.
    [[nodiscard]] const LoadSpec& wanted() const { return wanted_; }
    /// What is on the stage.
    [[nodiscard]] const LoadSpec& shown() const { return shown_; }
    [[nodiscard]] bool showsModel() const;
    /// Whether the last load has failed for want of a file, such as the buffer of a glTF.
    [[nodiscard]] bool lacksFile() const { return lacksFile_; }
    /// Whether the last attempt at a file that the command line named has failed.
    [[nodiscard]] bool namedFileFailed() const { return !failedFiles_.empty(); }

    Stage stage;
    FileList files;
    std::string error;
    std::string notice;

private:
    void request(LoadSpec spec);
    /// Puts a loaded exhibit on the stage. Returns true if it is of a new file.
    bool receive(std::unique_ptr<Exhibit> exhibit);
    void checkTextures(const Exhibit& reloaded) const;
    void startFirstClip();

    const ViewOptions* options_;
    Loader loader_;
    LoadSpec wanted_;
    LoadSpec shown_;
    bool dropped_ = false;
    bool reloading_ = false;
    bool lacksFile_ = false;
    bool first_ = true;
    std::set<std::string> failedFiles_;
    std::future<std::string> exported_;
};

}  // namespace s3d::viewer
