#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

namespace s3d {

/// A place in a file. Binary formats give a byte offset, text formats a line counted from 1.
struct Location {
    std::string file{};
    std::optional<std::size_t> offset{};
    std::optional<std::size_t> line{};
};

enum class ErrorCode {
    NotFound,       ///< No such file, clip, mesh or joint.
    Io,             ///< The system could not read or write a file.
    Unsupported,    ///< Not a format or version that is read.
    Truncated,      ///< The file ends before its data does.
    Malformed,      ///< The data breaks the rules of its format.
    LimitExceeded,  ///< See `Limits`.
    Graphics,       ///< No suitable GL context, or the driver refused a request.
};

/// What the library throws when a file, a name or the driver lets it down. `what()` reads
/// "knight.c3b: byte 212: cause". A call that breaks its documented contract throws `std::logic_error` instead.
class Error : public std::runtime_error {
public:
    Error(ErrorCode code, Location location, std::string cause);

    [[nodiscard]] ErrorCode code() const noexcept;
    [[nodiscard]] const Location& location() const noexcept;
    [[nodiscard]] const std::string& cause() const noexcept;

private:
    struct Details;
    std::shared_ptr<const Details> details_;  // Shared, so that copying an exception cannot throw.
};

enum class WarningCode {
    Repaired,     ///< Faulty data was replaced or left out.
    MissingFile,  ///< A texture or material library was not found, or could not be read.
    Unsupported,  ///< Valid data that the library does not use.
    Cocos,        ///< cocos2d-x would not load the file, or would draw it differently.
};

/// A fault that a load survived.
struct Warning {
    WarningCode code = WarningCode::Repaired;
    Location location{};
    std::string message{};

    /// File, place and message on one line, in the form of `Error::what()`.
    [[nodiscard]] std::string text() const;
};

}  // namespace s3d
