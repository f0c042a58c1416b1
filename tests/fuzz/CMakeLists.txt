# A project of its own, because it needs clang and other flags for every file. The script "run" builds it.
cmake_minimum_required(VERSION 3.25)
project(MaximinFuzzer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

find_package(Qt6 REQUIRED COMPONENTS Core)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET gmpxx gmp libzip gumbo md4c poppler-cpp)

get_filename_component(root ../.. ABSOLUTE)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/core/math/*.cpp ${root}/core/documents/*.cpp
     ${root}/core/project/*.cpp ${root}/core/games/*.cpp ${root}/core/grading/*.cpp ${root}/core/report/*.cpp
     ${root}/core/explain/notes/*.cpp)
list(FILTER sources EXCLUDE REGEX "/games/write/|/file/Examples|/documents/Saving|/sheet/WorkbookWriter|/report/Voice")

add_executable(fuzzer Fuzzer.cpp ${sources})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzzer PRIVATE ${sanitizers} -gline-tables-only -D_GLIBCXX_ASSERTIONS)
target_link_options(fuzzer PRIVATE ${sanitizers})
target_compile_definitions(fuzzer PRIVATE MAXIMIN_WITH_POPPLER)
target_include_directories(fuzzer PRIVATE ${root})
target_link_libraries(fuzzer PRIVATE Qt6::Core PkgConfig::LIBRARIES)
target_precompile_headers(fuzzer PRIVATE <QtCore/QtCore> <gmpxx.h> <stop_token> <tl/expected.hpp>)
