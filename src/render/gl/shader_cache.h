#pragma once

#include <map>

#include "render/gl/program.h"

namespace s3d::detail {

/// The programs for 2D and 3D, each compiled when it is first needed.
class ShaderCache {
public:
    ShaderCache(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state) {}

    /// Makes the program for `key` current.
    /// @throws Error as the constructor of `Program` does.
    Program& use(const ShaderKey& key) {
        const auto [entry, isNew] = programs_.try_emplace(key, *gl_, *state_, key);
        if (isNew) ++compilations_;
        state_->useProgram(entry->second.name());
        return entry->second;
    }

    /// Frees the programs of destroyed custom shaders. Call this before each frame, since a new shader may reuse an
    /// address.
    void freeUnused() {
        std::erase_if(programs_, [](const auto& entry) { return entry.second.isOrphan(); });
    }

    [[nodiscard]] std::size_t size() const { return programs_.size(); }
    /// The total number of programs compiled so far.
    [[nodiscard]] std::size_t compilations() const { return compilations_; }

private:
    const Gl* gl_;
    StateCache* state_;
    std::map<ShaderKey, Program> programs_;
    std::size_t compilations_ = 0;
};

}  // namespace s3d::detail
