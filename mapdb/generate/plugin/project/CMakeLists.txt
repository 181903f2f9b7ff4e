# Written by `mapdb generate --target pass`.
#   cmake -S . -B build -DLLVM_DIR=$(llvm-config --cmakedir) && cmake --build build
cmake_minimum_required(VERSION 3.20)
# LLVM's package looks for C libraries.
project(mapdb_builtins LANGUAGES C CXX)

find_package(LLVM REQUIRED CONFIG)
if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR "mapdb's passes need LLVM 19 or later, and ${LLVM_DIR} has ${LLVM_PACKAGE_VERSION}")
endif()
separate_arguments(MAPDB_LLVM_DEFINITIONS NATIVE_COMMAND "${LLVM_DEFINITIONS}")

function(mapdb_configure target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_EXTENSIONS OFF)
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_compile_options(${target} PRIVATE ${MAPDB_LLVM_DEFINITIONS})
  target_include_directories(${target} PUBLIC include PRIVATE runtime generated)
  target_include_directories(${target} SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
  endif()
endfunction()

# The rules include none of LLVM's headers.
include(generated/Sources.cmake)
add_library(mapdb_rules OBJECT ${MAPDB_GENERATED_SOURCES})
mapdb_configure(mapdb_rules)

# Reading LLVM's headers takes longer than compiling the runtime, so it is one translation unit.
add_library(mapdb_runtime OBJECT
  runtime/Blocks.cpp
  runtime/Context.cpp
  runtime/Lowering.cpp
  runtime/LoweringPrimitives.cpp
  runtime/Mangling.cpp
  runtime/OtherTypes.cpp
  runtime/Raising.cpp
  runtime/RaisingPrimitives.cpp
  runtime/SpvIrReader.cpp
  runtime/SpvIrWriter.cpp
  runtime/Switches.cpp
  runtime/Types.cpp)
mapdb_configure(mapdb_runtime)
set_target_properties(mapdb_runtime PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# libmapdb_builtins.a, for a compiler that adds the passes itself.
add_library(mapdb_builtins_static STATIC $<TARGET_OBJECTS:mapdb_runtime> $<TARGET_OBJECTS:mapdb_rules>)
mapdb_configure(mapdb_builtins_static)
set_target_properties(mapdb_builtins_static PROPERTIES OUTPUT_NAME mapdb_builtins)
if(LLVM_LINK_LLVM_DYLIB)
  target_link_libraries(mapdb_builtins_static INTERFACE LLVM)
else()
  target_link_libraries(mapdb_builtins_static INTERFACE LLVMCore LLVMAnalysis LLVMTransformUtils)
endif()

# libmapdb_builtins.so, which takes LLVM from the opt or clang that loads it.
add_library(mapdb_builtins MODULE
  runtime/Plugin.cpp $<TARGET_OBJECTS:mapdb_runtime> $<TARGET_OBJECTS:mapdb_rules>)
mapdb_configure(mapdb_builtins)
if(APPLE)
  target_link_options(mapdb_builtins PRIVATE -undefined dynamic_lookup)
endif()
