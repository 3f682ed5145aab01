#include "import/assimp_file.h"

#include <algorithm>
#include <cstring>
#include <map>

#include <assimp/IOStream.hpp>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

#include "core/file_search.h"
#include "core/files.h"
#include "core/path.h"
#include "core/text.h"

namespace s3d::detail {
namespace {

class AssimpStream final : public Assimp::IOStream {
public:
    explicit AssimpStream(std::span<const std::byte> bytes) : bytes_(bytes) {}

    std::size_t Read(void* buffer, std::size_t size, std::size_t count) override {
        const std::size_t whole = size == 0 ? 0 : std::min(count, (bytes_.size() - at_) / size);
        std::copy_n(bytes_.data() + at_, whole * size, static_cast<std::byte*>(buffer));
        at_ += whole * size;
        return whole;
    }

    aiReturn Seek(std::size_t offset, aiOrigin origin) override {
        // For a seek from the end, Assimp's documentation has a negative offset and its own streams a positive one.
        const std::size_t target = origin == aiOrigin_END ? bytes_.size() - std::min(offset, 0 - offset)
                                                          : offset + (origin == aiOrigin_CUR ? at_ : 0);
        if (target > bytes_.size()) return aiReturn_FAILURE;
        at_ = target;
        return aiReturn_SUCCESS;
    }

    [[nodiscard]] std::size_t Tell() const override { return at_; }
    [[nodiscard]] std::size_t FileSize() const override { return bytes_.size(); }
    std::size_t Write(const void* /*buffer*/, std::size_t /*size*/, std::size_t /*count*/) override { return 0; }
    void Flush() override {}

private:
    std::span<const std::byte> bytes_;
    std::size_t at_ = 0;
};

/// The file system that Assimp sees: the model alone in a folder. Files that the model names are looked up from its
/// real folder.
class AssimpFiles final : public Assimp::IOSystem {
public:
    AssimpFiles(std::string name, std::span<const std::byte> bytes, std::string_view folder, ReadOptions options)
        : name_(std::move(name)), bytes_(bytes), folder_(folder), options_(std::move(options)) {}

    bool Exists(const char* path) const override { return find(path).has_value(); }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        const std::optional bytes = mode[0] == 'r' ? find(path) : std::nullopt;
        return bytes ? new AssimpStream(*bytes) : nullptr;
    }

private:
    [[nodiscard]] std::optional<std::span<const std::byte>> find(const std::string& path) const {
        if (normalizePath(path) == name_) return bytes_;
        if (const auto held = others_.find(path); held != others_.end()) return held->second;
        FileSearch search = findReferencedFile(*options_.files, std::span(&folder_, 1), path);
        if (!search.file) search = findReferencedFile(*options_.files, std::span(&folder_, 1), percentDecode(path));
        if (!search.file) return std::nullopt;
        checkFileSize(*search.file, search.path, options_.limits);
        return others_[path] = readRest(*search.file);
    }

    std::string name_;
    std::span<const std::byte> bytes_;
    std::string folder_;
    ReadOptions options_;
    mutable std::map<std::string, std::vector<std::byte>> others_;
};

}  // namespace

AssimpFile::AssimpFile(std::span<const std::byte> bytes, const std::string& path, std::string_view extension,
                       const ReadOptions& options)
    : importer_(std::make_unique<Assimp::Importer>()) {
    const std::string name = std::string(fileNameOf(path)).append(extensionOf(path) == extension ? "" : extension);
    importer_->SetIOHandler(new AssimpFiles(name, bytes, folderOf(path), options));
    importer_->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    if (importer_->ReadFile(name, 0) == nullptr || scene().mRootNode == nullptr) {
        throw Error(ErrorCode::Malformed, {.file = path},
                    "Assimp cannot read it: " + printable(importer_->GetErrorString()));
    }
}

AssimpFile::~AssimpFile() = default;

const aiScene& AssimpFile::scene() const {
    return *importer_->GetScene();
}

bool assimpReads(const std::string& extension) {
#ifdef __EMSCRIPTEN__
    // Assimp for the web has only these two importers. Asking Assimp would link all of it into a page that only lists
    // files.
    return extension == ".fbx" || extension == ".dae";
#else
    return extension.size() > 1 && Assimp::Importer().IsExtensionSupported(extension);
#endif
}

}  // namespace s3d::detail
