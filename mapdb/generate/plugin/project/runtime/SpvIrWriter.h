// Writes SPIR-V instructions and builtin variables as SPV-IR.
#pragma once

#include "Context.h"

namespace mapdb {

class SpvIrWriter {
public:
  explicit SpvIrWriter(Context &C) : C(C) {}

  /// `Result` is the type in the module, and `Original` gives its fast-math flags where they fit.
  /// Null if SPV-IR cannot spell the types.
  llvm::Value *instruction(const SpirvInstruction &Written, llvm::Type *Result, Values Operands,
                           Decorations Decorated = {}, const llvm::Instruction *Original = nullptr);
  llvm::Value *variable(const SpirvInstruction &Variable, llvm::Type *Type);
  /// A lane of any vector. That of a builtin variable is one call.
  llvm::Value *lane(llvm::Value *Vector, llvm::Value *Index);

private:
  llvm::Value *native(const SpirvInstruction &Written, llvm::Type *Result, Values Operands);
  llvm::Value *call(const SpirvInstruction &Written, llvm::Type *Result, Values Operands,
                    Decorations Decorated, llvm::CallInst *&Made);
  std::optional<std::string> name(const SpirvInstruction &Written, llvm::Type *Result, Values Operands,
                                  Decorations Decorated);
  llvm::Function *declare(const std::string &Symbol, llvm::FunctionType *Type, Effects Assumed);
  const CType *parameter(OperandForm Form, Value Argument);
  llvm::Value *read(const SpirvInstruction &Variable, llvm::Type *Result, llvm::Value *Lane);

  Context &C;
  /// The builtin variable that each vector was put together from.
  llvm::DenseMap<llvm::Value *, const SpirvInstruction *> Vectors;
};

OperandForm formOf(const SpirvInstruction &Subject, std::size_t Position);
/// The position of the texel among the operands of ImageWrite.
constexpr std::size_t WrittenTexel = 2;
/// For an instruction that reads or writes texels.
inline std::size_t imageOperandsPosition(const SpirvInstruction &Access) {
  return &Access == &instructions::ImageWrite ? 3 : 2;
}
/// Whether the function of a builtin variable takes the lane. Masks, which have four, come whole.
inline bool isReadByLane(llvm::Type *Variable) { return lanesOf(Variable) == 3; }

} // namespace mapdb
