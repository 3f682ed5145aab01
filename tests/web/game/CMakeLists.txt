# A user's project, as docs/web.md describes it.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

find_package(sprite3d 1.0 REQUIRED COMPONENTS app)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE sprite3d::app)
sprite3d_add_page(game TITLE "Input & Co" BASE_DIR ../../.. FILES models/hero.c3b models/hero.png)
