cmake_minimum_required(VERSION 4.4)
project(Shaderscope VERSION 0.1.0 DESCRIPTION "A shader inspector" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Shaderscope needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(SHADERSCOPE_BUILD_APPS "Build the programs, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(SHADERSCOPE_BUILD_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(SHADERSCOPE_BUILD_FUZZERS "Link the fuzzers, as the preset 'fuzz' does" OFF)

# Where the system's libraries are too old, packaging/setup.sh builds newer ones here.
list(APPEND CMAKE_PREFIX_PATH "$ENV{HOME}/.cache/shaderscope/prefix")

# Gives one of our targets the project's language level, include root and warnings.
function(shaderscope_configure target)
    target_compile_features(${target} PUBLIC cxx_std_23)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${Shaderscope_SOURCE_DIR}>)
    if(MSVC)
        # C5030 is for each [[gnu::...]] attribute, all of which are only hints.
        target_compile_options(${target} PRIVATE /W4 /wd5030 /utf-8 /bigobj)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
        # Position-independent code would otherwise keep GCC from inlining any function that has external linkage.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    endif()
endfunction()

# For a program that we ship. Debian's C++ library is older than the compiler's, so the program brings its own.
function(shaderscope_configure_program target)
    shaderscope_configure(${target})
    if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_BUILD_TYPE STREQUAL Debug)
        target_link_options(${target} PRIVATE -static-libstdc++ LINKER:--as-needed,--gc-sections)
    endif()
endfunction()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# There are no modules, and a source that is scanned for them is left out of its unity batch.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_subdirectory(core)

if(SHADERSCOPE_BUILD_APPS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Svg Widgets)
    add_subdirectory(app/spirv_tools)
    add_subdirectory(app/host)
    add_subdirectory(app/cli)
    add_subdirectory(widgets)
    add_subdirectory(app/gui)
endif()

if(SHADERSCOPE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(GNUInstallDirs)
    include(packaging/library.cmake)
    if(SHADERSCOPE_BUILD_APPS)
        include(packaging/programs.cmake)
        include(packaging/packages.cmake)
    endif()
endif()
