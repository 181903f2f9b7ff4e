// The primitives, going to SPV-IR. Generated forward functions call these through `Building`.
#pragma once

#include "SpvIrWriter.h"
#include "Switches.h"
#include "mapdb/Passes.h"

namespace mapdb {

/// Builds what replaces one call.
class Lowering final : public BuildingPrimitives {
public:
  Lowering(Context &C, Switches &Helpers, const LowerOptions &Options, const Overload &Chosen,
           llvm::CallInst &Call);

  /// Why it failed. Empty where the builtin stays an import on purpose.
  std::string Error;

  void onlyIf(Requirement Needs) override;
  std::uint32_t number(NumberSlot Slot) override;
  Value instruction(const SpirvInstruction &Written, TypeSlot Type, Pieces Operands,
                    Decorations Decorated) override;
  Value variable(const SpirvInstruction &Variable, TypeSlot Type) override;
  Value constant(TypeSlot Type, Number Given) override;
  Value literal(std::uint32_t Word) override;
  Values mask(std::uint32_t Bits, OptionalBits Optional) override;
  Value mapped(const ValueMap &Map, Value Key) override;
  Value mappedLiteral(const ValueMap &Map, Value Key) override;
  Value combined(Pieces Parts) override;

  Value ordered(Value Memory, std::uint32_t Order) override;
  Value scopeUpTo(std::uint32_t Written, std::uint32_t Widest) override;
  Value orderUpTo(std::uint32_t Order) override;
  Value storage(Value Pointer) override;
  Value fenced(Value Pointer) override;
  Value exchanged(Value Previous, Value Expected) override;

  Value asInt(TypeSlot Type, Value Truth) override;
  Value truth(Value Integer) override;
  Value signBits(Value Integer) override;
  Value bitcast(TypeSlot Type, Value Given) override;
  Value resize(TypeSlot Type, Value Integer) override;
  Value plus(Value Integer, std::uint32_t Added) override;
  Value shiftedRight(Value Integer, std::uint32_t Bits) override;
  Value negate(Value Real) override;
  Value splat(TypeSlot Type, Value Scalar) override;
  Value pack(TypeSlot Type, Pieces Lanes) override;
  Value first(Value Vector) override;
  Value lanes(TypeSlot Type, Value Vector) override;
  Value lane(Value Vector, Value Index, std::uint32_t Otherwise) override;
  Value anySpace(Value Pointer) override;
  Value inMemory(Value Pointer) override;
  Value load(TypeSlot Type, Value Pointer) override;

  Value blockKernel(Value Pointer) override;
  Value blockSize(Value Literal) override;
  Value blockAlignment(Value Literal) override;
  Values localSizes(Value Count, Value Sizes) override;

private:
  Value fail(const llvm::Twine &Cause);
  /// Fails unless a primitive was given what it can work on, which a user's row may not do.
  bool takes(bool Fits, llvm::StringRef Primitive);
  bool allows(const Requirement &Needs) const;
  llvm::Type *fullType(TypeSlot Slot);
  llvm::Type *type(TypeSlot Slot);

  Context &C;
  Switches &Helpers;
  const LowerOptions &Options;
  const Overload &Chosen;
  llvm::CallInst &Call;
  SpvIrWriter Writer;
};

} // namespace mapdb
