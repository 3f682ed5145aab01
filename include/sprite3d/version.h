#pragma once

/// @file
/// The version of the library. Release 1.0 has neither this header nor its macros.

// CMakeLists.txt reads the project's version from the first three macros.
// NOLINTBEGIN(modernize-macro-to-enum): programs test them with #if.

/// The major version. A program keeps working with every later release of the same major version.
#define SPRITE3D_VERSION_MAJOR 1
/// The minor version, which grows when a release adds to the API.
#define SPRITE3D_VERSION_MINOR 1
/// The patch version, which grows when a release only corrects faults.
#define SPRITE3D_VERSION_PATCH 0

/// The version as one number for comparisons: major × 10,000 + minor × 100 + patch, so release 1.1.0 is 10100.
#define SPRITE3D_VERSION_NUMBER (SPRITE3D_VERSION_MAJOR * 10000 + SPRITE3D_VERSION_MINOR * 100 + SPRITE3D_VERSION_PATCH)

// NOLINTEND(modernize-macro-to-enum)
