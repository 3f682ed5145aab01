#pragma once

namespace s3d::detail {

/// Sets a flag for the length of a scope, and restores the old value at its end, even if user code throws.
class ScopedFlag {
public:
    explicit ScopedFlag(bool& flag) : flag_(&flag), before_(flag) { flag = true; }
    ~ScopedFlag() { *flag_ = before_; }
    ScopedFlag(const ScopedFlag&) = delete;
    ScopedFlag& operator=(const ScopedFlag&) = delete;

private:
    bool* flag_;
    bool before_;
};

}  // namespace s3d::detail
