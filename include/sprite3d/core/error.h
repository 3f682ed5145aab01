#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

namespace s3d {

/// A place in a file. Binary formats give a byte offset, and text formats give a line.
struct Location {
    std::string file{};                   ///< The file's path or label; empty if no file is involved.
    std::optional<std::size_t> offset{};  ///< Bytes from the start of the file, if known.
    std::optional<std::size_t> line{};    ///< The line, counted from 1, if known.
};

/// The kind of failure that an `Error` reports. Codes stay the same between releases, while messages may change.
enum class ErrorCode {
    NotFound,       ///< There is no such file, clip, mesh, joint or frame.
    Io,             ///< The system could not read or write a file.
    Unsupported,    ///< The library does not read this format or version.
    Truncated,      ///< The file ends before its data does.
    Malformed,      ///< The data breaks the rules of its format.
    LimitExceeded,  ///< The file asks for more than `Limits` allows.
    Graphics,       ///< There is no suitable GL context, or the driver refused a request.
};

/// The exception for a bad or missing file, an unknown name, or a failure of the graphics driver.
///
/// `what()` names the file, the place and the cause: "knight.c3b: byte 212: cause". A mistake in the calling program,
/// such as a null argument, throws `std::logic_error` or a class derived from it instead.
class Error : public std::runtime_error {
public:
    /// Makes an error whose `what()` joins `location` and `cause`. A custom `FileSource` can throw one.
    Error(ErrorCode code, Location location, std::string cause);

    /// The kind of failure.
    [[nodiscard]] ErrorCode code() const noexcept;
    /// The file, and the place in that file, where the failure was found.
    [[nodiscard]] const Location& location() const noexcept;
    /// The message without its file and place.
    [[nodiscard]] const std::string& cause() const noexcept;

private:
    struct Details;
    std::shared_ptr<const Details> details_;  // Shared, so that copying an exception cannot throw.
};

/// The kind of fault that a `Warning` reports.
enum class WarningCode {
    Repaired,     ///< Faulty data was replaced or left out.
    MissingFile,  ///< A texture or material library was not found, or could not be read.
    Unsupported,  ///< The data is valid, but the library does not use it.
    Cocos,        ///< cocos2d-x would not load the file, or would draw it differently.
};

/// A fault that the library worked around while it loaded, converted or drew something.
struct Warning {
    WarningCode code = WarningCode::Repaired;  ///< The kind of fault.
    Location location{};                       ///< The file, and the place in that file, where the fault was found.
    std::string message{};                     ///< The description of the fault, without its file and place.

    /// The file, the place and the message on one line, in the form of `Error::what()`.
    [[nodiscard]] std::string text() const;
};

}  // namespace s3d
