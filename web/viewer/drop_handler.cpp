#include "viewer/drop_handler.h"

#include "paths.h"
#include "viewer/drops.h"

namespace s3d::page {
namespace {

namespace fs = std::filesystem;

bool isModel(const std::string& path) {
    const cli::FileKind kind = cli::kindOf(path);
    return kind == cli::FileKind::OwnModel || kind == cli::FileKind::ImportedModel;
}

std::uintmax_t bytesBelow(const std::string& folder) {
    std::uintmax_t bytes = 0;
    for (const std::string& file : filesBelow(folder)) bytes += fs::file_size(file);
    return bytes;
}

}  // namespace

void DropHandler::receive(const std::string& drop) {
    const std::vector assets = cli::listAssets(drop, true);
    const std::vector files = filesBelow(drop);
    const bool isPanorama = files.size() == 1 && viewer::native(files[0]).extension() == ".hdr";
    workspace_->error.clear();
    if (assets.empty() && !isPanorama && currentLacksFiles()) return addBesideCurrent(drop);

    evictOldDrops();
    drops_.push_back(drop);
    listed_.insert(listed_.end(), assets.begin(), assets.end());
    // The workspace may open a file of no known kind, and would list its folder unless the file is listed.
    if (assets.empty() && files.size() == 1 && !isPanorama) listed_.push_back(files[0]);
    workspace_->files.list(listed_);
    if (assets.size() > 1) {
        const auto model = std::ranges::find_if(assets, isModel);
        workspace_->open(model == assets.end() ? assets[0] : *model);
    } else if (assets.size() == 1 || files.size() == 1) {
        workspace_->drop(assets.empty() ? files[0] : assets[0]);
    } else {
        workspace_->error =
            "There is no model among these files. This page reads FBX, COLLADA, glTF, GLB, OBJ, c3b and c3t.";
    }
}

bool DropHandler::currentLacksFiles() const {
    // A glTF file without its buffer, or a skeleton without its atlas, has not opened at all.
    if (workspace_->wanted().path != workspace_->shown().path) return workspace_->lacksFile();
    const viewer::Exhibit* exhibit = workspace_->stage.exhibit();
    return exhibit != nullptr && std::ranges::count(exhibit->warnings, WarningCode::MissingFile, &Warning::code) > 0;
}

void DropHandler::addBesideCurrent(const std::string& drop) {
    const std::string current = workspace_->wanted().path;
    fs::copy(drop, fs::path(current).parent_path(), fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    fs::remove_all(drop);
    workspace_->reload();
}

void DropHandler::evictOldDrops() {
    constexpr std::uintmax_t mostBytes = std::uintmax_t{256} << 20U;
    const viewer::LoadSpec& shown = workspace_->shown();
    std::set inUse{dropOf(shown.path), dropOf(workspace_->wanted().path)};
    for (const std::string& file : shown.clipFiles) inUse.insert(dropOf(file));
    for (const viewer::TextureOverride& dropped : shown.textureOverrides) inUse.insert(dropOf(dropped.path));

    std::uintmax_t bytes = 0;
    for (const std::string& drop : drops_) bytes += bytesBelow(drop);
    std::erase_if(drops_, [&](const std::string& drop) {
        if (bytes <= mostBytes || inUse.contains(drop)) return false;
        bytes -= bytesBelow(drop);
        fs::remove_all(drop);
        models_->forget(drop);
        std::erase_if(listed_, [&drop](const std::string& file) { return dropOf(file) == drop; });
        return true;
    });
}

}  // namespace s3d::page
