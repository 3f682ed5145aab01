// Catch2 2 only: version 3 brings its main function in a library.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
