#include "window/open_dialog.h"

#include "paths.h"

namespace s3d::viewer {

OpenDialog::OpenDialog(const std::string& current) {
    const std::string folder = utf8(native(current).parent_path());
    take(isFolder(folder) ? folder : ".");
}

void OpenDialog::take(const std::string& path) {
    std::error_code ignored;
    // A relative path starts from the folder that is listed.
    const std::filesystem::path whole =
        std::filesystem::absolute(native(folder_) / native(path), ignored).lexically_normal();
    complaint_.clear();
    ++round_;
    if (isFolder(utf8(whole))) {
        typed_ = folder_ = utf8(whole / "");
        list_.browse(folder_);
    } else if (std::filesystem::exists(whole, ignored)) {
        chosen_ = utf8(whole);
    } else {
        complaint_ = "There is no such file or folder.";
    }
}

bool OpenDialog::show(Gui& gui) {
    std::optional<std::string> taken;
    // A field with a new id starts with its text selected, so that typing replaces the path.
    ImGui::PushID(round_);
    if (focusedRound_ != round_) ImGui::SetKeyboardFocusHere();
    focusedRound_ = round_;
    if (gui.edit("##path", typed_)) taken = typed_;
    ImGui::PopID();

    const std::vector<std::string>& folders = list_.folders();
    const std::vector<std::string>& files = list_.files();
    Gui::list("entries", 0.55f * ImGui::GetIO().DisplaySize.y, folders.size() + files.size(), std::nullopt,
              [&](std::size_t row) {
                  const bool isFile = row >= folders.size();
                  const std::string& path = isFile ? files[row - folders.size()] : folders[row];
                  if (gui.row(row == 0 ? "../" : nameOf(path) + (isFile ? "" : "/"), false,
                              isFile ? palette::text : palette::muted))
                      taken = path;
              });
    if (ImGui::Button("Open")) taken = typed_;
    ImGui::SameLine();
    const bool cancelled = ImGui::Button("Cancel");
    ImGui::SameLine();
    gui.text(complaint_, palette::warning);
    if (taken) take(*taken);
    return !cancelled && chosen_.empty();
}

}  // namespace s3d::viewer
