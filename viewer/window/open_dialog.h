#pragma once

#include "files/file_list.h"
#include "gui/gui.h"

namespace s3d::viewer {

/// The content of the dialog that picks a file, from a folder's list or by its path.
class OpenDialog {
public:
    /// The dialog starts in the folder of `current`, or else in the working folder.
    explicit OpenDialog(const std::string& current);

    /// Returns false when the user has chosen or cancelled.
    bool show(Gui& gui);
    /// Empty if the dialog was cancelled.
    [[nodiscard]] const std::string& chosen() const { return chosen_; }

private:
    /// Enters a folder, or chooses a file.
    void take(const std::string& path);

    FileList list_{std::vector<std::string>()};
    std::string folder_;
    std::string typed_;
    std::string chosen_;
    std::string complaint_;
    int round_ = 0;  // Counts the calls of `take`, and is the text field's id.
    int focusedRound_ = 0;
};

}  // namespace s3d::viewer
