#pragma once

#include <set>

#include "cli/command_line.h"
#include "convert/conversion.h"

namespace s3d::convert {

/// The options file that is looked for in an input's folder, and then in the folders above.
inline constexpr std::string_view optionsFileName = "s3d-convert.options";

/// The options of s3d-convert that may differ from file to file, and that an options file can give.
struct Settings {
    std::string format{};  ///< "c3b", "glb", ...; empty if it was not given.
    bool binary = false;
    bool text = false;
    bool strict = false;
    detail::ConversionOptions conversion{};

    std::string optionsFile{};        ///< Empty if there is none.
    std::set<std::string> sources{};  ///< Other files and folders that were read for the settings.
    std::string given{};              ///< The options as they were spelled, in order, for `fingerprint`.

    /// Declares the options to `app`. Relative paths in their values start from `folder`.
    void addTo(CLI::App& app, const std::string& folder);
    /// Appends to `given` the options that `app` has parsed. `addTo` must have prepared that app.
    void noteGiven(const CLI::App& app);
    /// A text that differs between settings that could give different output.
    [[nodiscard]] std::string fingerprint() const;
};

}  // namespace s3d::convert
