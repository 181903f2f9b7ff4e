// The hooks for device-side enqueue, which depend on how clang lays out a block.
#pragma once

#include "Context.h"

namespace mapdb {

/// A block literal starts with these two words.
enum class BlockField { Size, Alignment };

constexpr std::uint64_t MostLocalArguments = 1024;

/// A constant where the literal's own variable is in sight, or else read from the literal.
llvm::Value *blockField(Context &C, llvm::Value *Literal, BlockField Field);

/// A pointer to each of the sizes of a block's local arguments.
Values localSizePointers(Context &C, std::uint64_t Count, Value Sizes);

/// An array of those sizes. Null unless each is an integer or points to one.
llvm::Value *localSizeArray(Context &C, Values Sizes);

} // namespace mapdb
