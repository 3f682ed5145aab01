#include <sprite3d/core/error.h>

#include <utility>

#include <fmt/format.h>

namespace s3d {
namespace {

std::string describe(const Location& location, std::string_view message) {
    std::string text = location.file.empty() ? "" : location.file + ": ";
    if (location.line) {
        text += fmt::format("line {}: ", *location.line);
    } else if (location.offset) {
        text += fmt::format("byte {}: ", *location.offset);
    }
    return text.append(message);
}

}  // namespace

struct Error::Details {
    ErrorCode code;
    Location location;
    std::string cause;
};

Error::Error(ErrorCode code, Location location, std::string cause)
    : std::runtime_error(describe(location, cause)),
      details_(std::make_shared<Details>(Details{code, std::move(location), std::move(cause)})) {}

ErrorCode Error::code() const noexcept {
    return details_->code;
}

const Location& Error::location() const noexcept {
    return details_->location;
}

const std::string& Error::cause() const noexcept {
    return details_->cause;
}

std::string Warning::text() const {
    return describe(location, message);
}

}  // namespace s3d
