// SPIR-V lets some instructions have more types than their builtins have.
#pragma once

#include "SpvIrReader.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace mapdb {

/// Builds the call that an instruction comes back as. It builds nothing, and gives null, if no rule fits.
using Raise = llvm::function_ref<llvm::Value *(const Node &)>;

/// Tries an instruction that no rule fits again, in its builtin's types. Null if that fails too.
llvm::Value *raiseInOtherTypes(Context &C, const Node &Root, Raise ByRule);

} // namespace mapdb
