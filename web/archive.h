#pragma once

#include <algorithm>
#include <fstream>
#include <memory>
#include <ranges>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

// Serialises plain structs, such as `ModelData`, from one module of this build to the other, exactly and with whatever
// members they have. This is no file format: only the build that wrote an archive can read it.
namespace s3d::page {

class ArchiveWriter {
public:
    explicit ArchiveWriter(const std::string& path) : file_(path, std::ios::binary) {
        file_.exceptions(std::ios::failbit | std::ios::badbit);
    }

    template <typename Value>
    void write(const Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            writeBytes(std::as_bytes(std::span(&value, 1)));
        } else if constexpr (std::ranges::contiguous_range<Value>) {
            write(value.size());
            if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
                writeBytes(std::as_bytes(std::span(value)));
            } else {
                for (const auto& item : value) write(item);
            }
        } else {
            const auto& [... members] = value;
            (write(members), ...);
        }
    }

    /// An object that several pointers share is written once, since textures are told apart by their addresses.
    template <typename Value>
    void write(const std::shared_ptr<const Value>& pointer) {
        const auto place = static_cast<std::size_t>(std::ranges::find(shared_, pointer.get()) - shared_.begin());
        write(place);
        if (place < shared_.size()) return;
        shared_.push_back(pointer.get());
        write(*pointer);
    }

private:
    void writeBytes(std::span<const std::byte> bytes) {
        file_.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    }

    std::ofstream file_;
    std::vector<const void*> shared_{nullptr};
};

class ArchiveReader {
public:
    explicit ArchiveReader(const std::string& path) : file_(path, std::ios::binary) {
        file_.exceptions(std::ios::failbit | std::ios::badbit);
    }

    template <typename Value>
    void read(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            readBytes(std::as_writable_bytes(std::span(&value, 1)));
        } else if constexpr (std::ranges::contiguous_range<Value>) {
            value.resize(next<std::size_t>());
            if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
                readBytes(std::as_writable_bytes(std::span(value)));
            } else {
                for (auto& item : value) read(item);
            }
        } else {
            auto& [... members] = value;
            (read(members), ...);
        }
    }

    template <typename Value>
    void read(std::shared_ptr<const Value>& pointer) {
        const auto place = next<std::size_t>();
        if (place == shared_.size()) shared_.push_back(std::make_shared<const Value>(next<Value>()));
        pointer = std::static_pointer_cast<const Value>(shared_.at(place));
    }

    template <typename Value>
    [[nodiscard]] Value next() {
        Value value{};
        read(value);
        return value;
    }

private:
    void readBytes(std::span<std::byte> bytes) {
        file_.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    }

    std::ifstream file_;
    std::vector<std::shared_ptr<const void>> shared_{nullptr};
};

}  // namespace s3d::page
