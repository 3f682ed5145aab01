#include <sprite3d/assets/texture.h>

#include <algorithm>
#include <atomic>
#include <limits>
#include <mutex>
#include <stdexcept>
#include <tuple>

#include "assets/asset_access.h"
#include "core/diagnostics.h"
#include "formats/image/packed_image.h"
#include "formats/image/texture_container.h"

namespace s3d {
namespace {

std::shared_ptr<Texture> fromFaces(std::vector<detail::TextureFace> stored, const std::string& name) {
    const auto create = [&name](detail::TextureFace& face) {
        return std::visit([&name](auto& image) { return Texture::create(std::move(image), name); }, face);
    };
    if (stored.size() == 1) return create(stored.front());
    std::array<std::shared_ptr<const Texture>, 6> faces;
    std::ranges::transform(stored, faces.begin(), create);
    return Texture::createCube(faces);
}

std::string describeFace(const Texture& face) {
    if (!face.faces().empty() || face.isTarget()) return "not a plain picture";
    const CompressedImage* blocks = face.compressed();
    return fmt::format(
        "{} by {} pixels{}", face.size().x, face.size().y,
        blocks == nullptr ? "" : fmt::format(" of {} in {} levels", toString(blocks->format), blocks->levels.size()));
}

bool fitsBeside(const Texture& face, const Texture& first) {
    const auto formatOf = [](const Texture& texture) {
        const CompressedImage* blocks = texture.compressed();
        return blocks == nullptr ? std::tuple(BlockFormat{}, glm::ivec2(0), std::size_t{0})
                                 : std::tuple(blocks->format, blocks->blockSize, blocks->levels.size());
    };
    return face.faces().empty() && !face.isTarget() && face.size() == glm::ivec2(first.size().x) &&
           formatOf(face) == formatOf(first);
}

}  // namespace

struct Texture::State {
    std::string name;
    glm::ivec2 size{0};
    bool hasAlpha = false;
    bool isTarget = false;
    std::optional<Warning> warning;
    std::atomic<std::uint64_t> revision = 0;
    std::optional<CompressedImage> compressed;
    std::vector<std::shared_ptr<const Texture>> faces;

    std::mutex mutex;  // Guards the members below.
    std::shared_ptr<const Image> image;
    std::vector<std::byte> encoded;
    // Set only for a font's page, whose pixels are kept as patches alone.
    std::optional<std::vector<detail::CoveragePatch>> patches;
};

std::shared_ptr<Texture> Texture::create(Image image, std::string name) {
    auto texture = std::shared_ptr<Texture>(new Texture(std::make_unique<State>()));
    texture->state_->name = std::move(name);
    texture->setImage(std::move(image));
    return texture;
}

std::shared_ptr<Texture> Texture::create(CompressedImage image, std::string name) {
    if (!image.valid()) throw std::invalid_argument("Texture: the blocks do not match the image's size and format");
    auto state = std::make_unique<State>();
    state->name = std::move(name);
    state->size = image.size;
    state->hasAlpha = image.hasAlpha();
    state->revision = 1;
    state->compressed = std::move(image);
    return std::shared_ptr<Texture>(new Texture(std::move(state)));
}

std::shared_ptr<Texture> Texture::createCube(const std::array<std::shared_ptr<const Texture>, 6>& faces) {
    if (std::ranges::count(faces, nullptr) > 0) throw std::invalid_argument("createCube: a face is null");
    auto state = std::make_unique<State>();
    state->faces.assign(faces.begin(), faces.end());
    for (const std::shared_ptr<const Texture>& face : faces) {
        if (state->warning || !face->warning()) continue;
        state->warning = face->warning();
        state->faces.assign(faces.size(), face);
    }
    const Texture& first = *state->faces.front();
    for (const std::shared_ptr<const Texture>& face : state->faces) {
        state->hasAlpha = state->hasAlpha || face->hasAlpha();
        if (fitsBeside(*face, first)) continue;
        throw Error(ErrorCode::Malformed, {.file = face->name()},
                    fmt::format("a cube map needs squares of one size and format; this is {}, and its first face is {}",
                                describeFace(*face), describeFace(first)));
    }
    state->name = first.name();
    state->size = first.size();
    return std::shared_ptr<Texture>(new Texture(std::move(state)));
}

std::shared_ptr<Texture> Texture::decode(std::vector<std::byte> bytes, std::string name, const Limits& limits) {
    if (detail::isPackedImage(bytes)) bytes = detail::unpackImageFile(bytes, name, limits);
    if (std::vector stored = detail::readTextureContainer(bytes, name, limits); !stored.empty())
        return fromFaces(std::move(stored), name);
    Image image = decodeImage(bytes, name, limits);
    std::shared_ptr<Texture> texture = create(std::move(image), std::move(name));
    texture->state_->encoded = std::move(bytes);
    return texture;
}

std::shared_ptr<Texture> Texture::createTarget(glm::ivec2 size) {
    if (size.x < 1 || size.y < 1) throw std::invalid_argument("Texture: a target needs at least one pixel");
    std::shared_ptr<Texture> texture = create(Image::filled({1, 1}, Pixel(0)));
    texture->state_->size = size;
    texture->state_->isTarget = true;
    return texture;
}

std::shared_ptr<Texture> Texture::placeholder(Warning reason) {
    constexpr int side = 64;
    constexpr int square = 8;
    Image image = Image::filled({side, side}, {64, 64, 64, 255});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if ((x / square + y / square) % 2 == 0) image.at(x, y) = {255, 0, 255, 255};
        }
    }
    std::shared_ptr<Texture> texture = create(std::move(image), reason.location.file);
    texture->state_->warning = std::move(reason);
    return texture;
}

Texture::Texture(std::unique_ptr<State> state) : state_(std::move(state)) {}

Texture::~Texture() = default;

const std::string& Texture::name() const {
    return state_->name;
}

glm::ivec2 Texture::size() const {
    return state_->size;
}

bool Texture::hasAlpha() const {
    return state_->hasAlpha;
}

bool Texture::isTarget() const {
    return state_->isTarget;
}

const std::optional<Warning>& Texture::warning() const {
    return state_->warning;
}

std::size_t Texture::cpuBytes() const {
    const std::scoped_lock lock(state_->mutex);
    std::size_t bytes = state_->encoded.size() + (state_->image ? state_->image->pixels.size() * sizeof(Pixel) : 0);
    for (const std::shared_ptr<const Texture>& face : state_->faces) bytes += face->cpuBytes();
    if (const CompressedImage* blocks = compressed()) {
        for (const std::vector<std::byte>& level : blocks->levels) bytes += level.size();
    }
    return bytes;
}

const CompressedImage* Texture::compressed() const {
    const std::optional<CompressedImage>& blocks = state_->compressed;
    return blocks ? &*blocks : nullptr;
}

std::span<const std::shared_ptr<const Texture>> Texture::faces() const {
    return state_->faces;
}

std::shared_ptr<const Image> Texture::image() const {
    if (state_->compressed || !state_->faces.empty()) return nullptr;
    const std::scoped_lock lock(state_->mutex);
    if (state_->isTarget) return std::make_shared<const Image>(Image::filled(state_->size, Pixel(0)));
    if (const auto& patches = state_->patches) {
        Image page = Image::filled(state_->size, Pixel(0));
        for (const detail::CoveragePatch& patch : *patches) patch.paint(page, patch.corner);
        return std::make_shared<const Image>(std::move(page));
    }
    if (!state_->image) {
        const Limits alreadyChecked{.textureSize = std::numeric_limits<int>::max()};
        state_->image = std::make_shared<const Image>(decodeImage(state_->encoded, state_->name, alreadyChecked));
    }
    return state_->image;
}

void Texture::releaseImage() const {
    const std::scoped_lock lock(state_->mutex);
    if (!state_->encoded.empty()) state_->image.reset();
}

void Texture::setImage(Image image) {
    if (!image.valid()) throw std::invalid_argument("Texture: the image is empty, or its pixels do not match its size");
    const std::scoped_lock lock(state_->mutex);
    state_->size = image.size;
    state_->hasAlpha = std::ranges::any_of(image.pixels, [](Pixel pixel) { return pixel.a != 255; });
    state_->image = std::make_shared<const Image>(std::move(image));
    state_->encoded = std::vector<std::byte>();
    state_->warning.reset();
    state_->isTarget = false;
    state_->revision = revision() + 1;
    state_->compressed.reset();
    state_->faces.clear();
}

std::uint64_t Texture::revision() const {
    std::uint64_t sum = state_->revision;
    for (const std::shared_ptr<const Texture>& face : state_->faces) sum += face->revision();
    return sum;
}

std::shared_ptr<Texture> detail::AssetAccess::makeCoverageTexture(glm::ivec2 size, std::string name) {
    auto state = std::make_unique<Texture::State>();
    state->name = std::move(name);
    state->size = size;
    state->hasAlpha = true;
    state->revision = 1;
    state->patches.emplace();
    return std::shared_ptr<Texture>(new Texture(std::move(state)));
}

void detail::AssetAccess::addCoverage(Texture& texture, CoveragePatch patch) {
    const std::scoped_lock lock(texture.state_->mutex);
    if (auto& patches = texture.state_->patches) patches->push_back(std::move(patch));
    ++texture.state_->revision;
}

std::vector<detail::CoveragePatch> detail::AssetAccess::patchesSince(const Texture& texture, std::uint64_t revision) {
    const std::scoped_lock lock(texture.state_->mutex);
    const auto& patches = texture.state_->patches;
    if (!patches || revision == 0) return {};
    // The empty page has revision 1, and each patch adds one.
    return {patches->begin() + static_cast<std::ptrdiff_t>(revision - 1), patches->end()};
}

}  // namespace s3d
