// The switch helpers, which apply a map to a value that is known only at run time.
#pragma once

#include "Context.h"

namespace mapdb {

/// The helpers of one module.
class Switches {
public:
  explicit Switches(Context &C) : C(C) {}

  /// Folds a constant key, or else calls the helper. Null for a key that the map does not have.
  llvm::Value *convert(const Switch &Way, const Switch &Inverse, llvm::Value *Key);

private:
  llvm::Function *helper(const Switch &Way);
  llvm::Value *unwrap(const Switch &Inverse, llvm::Value *Mapped, std::uint32_t Mask);

  Context &C;
  llvm::DenseMap<const Switch *, llvm::Function *> Made;
};

/// The bits that may be set in an i32.
std::uint32_t possibleBits(const llvm::Value *Word, unsigned Depth = 0);

} // namespace mapdb
