#include <sprite3d/assets/texture.h>

#include <algorithm>
#include <limits>
#include <mutex>
#include <stdexcept>

namespace s3d {

struct Texture::State {
    std::string name;
    glm::ivec2 size{0};
    bool hasAlpha = false;
    bool isTarget = false;
    std::optional<Warning> warning;
    std::uint64_t revision = 0;

    std::mutex mutex;  // Guards the two below.
    std::shared_ptr<const Image> image;
    std::vector<std::byte> encoded;
};

std::shared_ptr<Texture> Texture::create(Image image, std::string name) {
    auto texture = std::make_shared<Texture>(std::make_unique<State>());
    texture->state_->name = std::move(name);
    texture->setImage(std::move(image));
    return texture;
}

std::shared_ptr<Texture> Texture::decode(std::vector<std::byte> bytes, std::string name, const Limits& limits) {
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

std::shared_ptr<const Image> Texture::image() const {
    const std::scoped_lock lock(state_->mutex);
    if (state_->isTarget) return std::make_shared<const Image>(Image::filled(state_->size, Pixel(0)));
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
    ++state_->revision;
}

std::uint64_t Texture::revision() const {
    return state_->revision;
}

}  // namespace s3d
