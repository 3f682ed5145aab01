#pragma once

#include <future>
#include <set>

#include "files/file_list.h"
#include "files/loader.h"
#include "stage/stage.h"

namespace s3d::viewer {

/// Which file is on the stage, which is on its way, and what there is to tell the user. It knows nothing of panels.
class Desk {
public:
    /// Starts on the first file of the options, if there is one. Both must outlive it.
    Desk(const ViewOptions& options, ModelSource& models);

    void open(const std::string& path);
    /// A texture or a file of clips goes onto the model, and a .hdr panorama lights it; anything else is opened.
    void drop(const std::string& path);
    void addClipsOf(const std::string& path);
    /// Loads the file again, without what was dropped on it.
    void revert();
    /// Loads what was asked for last again, with what was dropped on it.
    void reload() { request(wanted_); }
    void setPlacement(Placement placement);
    /// See `Order::mixesLayouts`.
    void mixLayouts(bool mixed);
    /// In the background. See `ConvertOptions::stock`.
    void exportTo(const std::string& output, bool stock = false);

    /// Takes what has finished. Returns true if the stage has a new file, which needs framing.
    bool poll();
    /// Reloads if a file has changed, and then returns true.
    bool watch();

    [[nodiscard]] bool busy() const { return loader_.loading() || exported_.valid(); }
    /// Of a load; nothing if there is none.
    [[nodiscard]] std::optional<float> progress() const;
    /// What was asked for last, which may be on its way, or have failed.
    [[nodiscard]] const Order& wanted() const { return wanted_; }
    /// What is on the stage.
    [[nodiscard]] const Order& shown() const { return shown_; }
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
    void request(Order order);
    /// Returns true for a new file.
    bool receive(std::unique_ptr<Exhibit> exhibit);
    void checkTextures(const Exhibit& reloaded) const;
    void startFirstClip();

    const ViewOptions* options_;
    Loader loader_;
    Order wanted_;
    Order shown_;
    bool dropped_ = false;
    bool reloading_ = false;
    bool lacksFile_ = false;
    bool first_ = true;
    std::set<std::string> failedFiles_;
    std::future<std::string> exported_;
};

}  // namespace s3d::viewer
