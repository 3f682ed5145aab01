#pragma once

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <tuple>

namespace s3d::detail {

/// Caches assets of one kind. The key is a file's identity, from `FileSource::identify`; each spelling of a path that
/// has led to the file is remembered too. Thread-safe.
template <typename Asset>
class Cache {
public:
    using Pointer = std::shared_ptr<const Asset>;

    /// Null if no asset is cached under that spelling of its path.
    [[nodiscard]] Pointer findByPath(std::string_view spelling) const {
        const std::scoped_lock lock(mutex_);
        const auto found = identities_.find(spelling);
        return found == identities_.end() ? nullptr : assets_.at(found->second);
    }

    /// Returns the cached asset, or calls `load` and caches the result. Other threads that ask for the same asset
    /// meanwhile wait for that result. An empty `spelling` is not remembered.
    template <typename Load>
    Pointer findOrLoad(const std::string& identity, std::string_view spelling, Load load) {
        std::unique_lock lock(mutex_);
        loadEnded_.wait(lock, [&] { return !loading_.contains(identity); });
        if (!assets_.contains(identity)) {
            loading_.insert(identity);
            lock.unlock();
            Pointer asset;
            try {
                asset = load();
            } catch (...) {
                endLoad(lock, identity);
                throw;
            }
            endLoad(lock, identity);
            assets_.emplace(identity, std::move(asset));
        }
        if (!spelling.empty()) identities_.insert_or_assign(std::string(spelling), identity);
        return assets_.at(identity);
    }

    /// Removes an asset by identity or by spelling. The spelling finds an asset whose file has since been deleted, and
    /// so has no identity any more.
    bool remove(const std::string& identity, std::string_view spelling) {
        const Pointer spelled = findByPath(spelling);
        return removeIf([&](const auto& entry) { return entry.first == identity || entry.second == spelled; }) > 0;
    }

    std::size_t purgeUnused() {
        return removeIf([](const auto& entry) { return entry.second.use_count() == 1; });
    }

    void clear() {
        removeIf([](const auto& /*entry*/) { return true; });
    }

    /// Visits the assets in the order of their identities. `visit` must not call the cache.
    template <typename Visitor>
    void forEach(Visitor visit) const {
        const std::scoped_lock lock(mutex_);
        for (const auto& [identity, asset] : assets_) visit(asset);
    }

    [[nodiscard]] std::size_t size() const {
        const std::scoped_lock lock(mutex_);
        return assets_.size();
    }

    [[nodiscard]] std::size_t cpuBytes() const {
        const std::scoped_lock lock(mutex_);
        std::size_t bytes = 0;
        for (const auto& [identity, asset] : assets_) bytes += asset->cpuBytes();
        return bytes;
    }

private:
    void endLoad(std::unique_lock<std::mutex>& lock, const std::string& identity) {
        lock.lock();
        loading_.erase(identity);
        loadEnded_.notify_all();
    }

    template <typename Predicate>
    std::size_t removeIf(Predicate predicate) {
        const std::scoped_lock lock(mutex_);
        const std::size_t removed = std::erase_if(assets_, predicate);
        std::erase_if(identities_, [this](const auto& entry) { return !assets_.contains(entry.second); });
        return removed;
    }

    mutable std::mutex mutex_;
    std::condition_variable loadEnded_;
    std::map<std::string, Pointer> assets_;
    std::map<std::string, std::string, std::less<>> identities_;  // Maps each spelling to an identity.
    std::set<std::string> loading_;
};

/// One `Cache` for each set of options with which assets of one kind have been requested. Thread-safe.
template <typename Asset, typename... Options>
class CachesByOptions {
public:
    [[nodiscard]] Cache<Asset>& of(const Options&... options) {
        const std::scoped_lock lock(mutex_);
        return caches_[{options...}];
    }

    template <typename Visitor>
    void forEach(Visitor visit) {
        const std::scoped_lock lock(mutex_);
        for (auto& [options, cache] : caches_) visit(cache);
    }

private:
    std::mutex mutex_;
    std::map<std::tuple<Options...>, Cache<Asset>> caches_;
};

}  // namespace s3d::detail
