// Reads SPV-IR as the SPIR-V instructions that rules look for.
#pragma once

#include "Context.h"

namespace mapdb {

/// An instruction as SPIR-V has it: bools are bools, and nothing is passed through memory.
struct Node {
  const SpirvInstruction *Kind = nullptr;
  /// What stands for it in the module. Null for one that a primitive asks for.
  llvm::Instruction *Source = nullptr;
  llvm::Type *Type = nullptr;
  std::vector<Value> Operands = {};
  std::vector<DecorationWords> Decorated = {};
  /// The one lane of a builtin variable that the source reads, if it does.
  llvm::Value *Lane = nullptr;
};

class SpvIrReader {
public:
  explicit SpvIrReader(Context &C);

  /// Null for what is no instruction of any rule. It builds nothing.
  const SpirvInstruction *kindOf(llvm::Instruction &Source);
  /// Any conversions that the operands need are built.
  std::optional<Node> read(llvm::Instruction &Source);
  /// The same for an operand, looking through the narrowing of a vector of bools.
  std::optional<Node> readOperand(llvm::Value &Operand);

private:
  /// What the name of a function or of a variable says.
  struct Meaning {
    const SpirvInstruction *Kind = nullptr;
    std::vector<DecorationWords> Decorated = {};
    unsigned Dimensions = 0;
    std::vector<const CType *> Parameters = {};
    /// SignExtend or ZeroExtend, where the name says that an image's texels are signed or unsigned.
    std::uint32_t TexelExtension = 0;
  };

  Meaning meaningOf(const llvm::GlobalValue &Declared);
  const Meaning *meaningAt(llvm::Instruction &Source);
  std::optional<Node> readCall(llvm::CallInst &Call, const Meaning &Named);
  std::optional<Node> readVariable(llvm::LoadInst &Load, const Meaning &Named);
  Value operand(llvm::CallInst &Call, unsigned Index, unsigned Position, const Meaning &Named);

  Context &C;
  llvm::DenseMap<const llvm::Value *, Meaning> Meanings;
  /// What LLVM's own operators and casts are, by opcode.
  llvm::DenseMap<unsigned, const SpirvInstruction *> Operators;
  bool HasKernels = false;
};

} // namespace mapdb
