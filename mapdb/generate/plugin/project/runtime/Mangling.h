// The Itanium mangling that clang gives overloadable functions.
#pragma once

#include "Types.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace mapdb {

std::string mangle(llvm::StringRef Name, llvm::ArrayRef<const CType *> Parameters);

/// The function's name, without any mangling, and without the `.1` that LLVM gives the second of two.
llvm::StringRef plainName(llvm::StringRef Symbol);

struct Signature {
  std::vector<const CType *> Parameters;
  /// Only the name of a function template holds it.
  const CType *Result = nullptr;
};

/// Nothing for a symbol that is not mangled, or whose types are not those of OpenCL C.
std::optional<Signature> demangle(llvm::StringRef Symbol, Types &Owner);

} // namespace mapdb
