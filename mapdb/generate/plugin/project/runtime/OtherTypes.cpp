#include "OtherTypes.h"

#include "SpvIrWriter.h"

namespace mapdb {
namespace {

bool isPosition(const Node &Root, std::size_t Index) { return formOf(*Root.Kind, Index) & IsPosition; }

/// A builtin gives a count as an int, or in the type of what it counts.
llvm::Value *asCount(Context &C, const Node &Root, Raise ByRule) {
  if (!Root.Type->isIntOrIntVectorTy() || Root.Operands.empty())
    return nullptr;
  Node Retyped = Root;
  for (llvm::Type *Type : {Root.Type->getWithNewBitWidth(32), Root.Operands[0].Full}) {
    Retyped.Type = Type;
    if (!Type->isIntOrIntVectorTy() || Type->getWithNewType(Root.Type->getScalarType()) != Root.Type)
      continue;
    if (llvm::Value *Count = ByRule(Retyped))
      return C.resize(Count, Root.Type);
  }
  return nullptr;
}

/// A builtin takes a position as a uint or a size_t.
llvm::Value *withPositions(Context &C, const Node &Root, Raise ByRule) {
  for (unsigned Width : {32, 64}) {
    std::size_t Start = C.mark();
    Node Retyped = Root;
    for (auto [Index, Operand] : llvm::enumerate(Retyped.Operands))
      if (isPosition(Root, Index) && Operand.Full->isIntOrIntVectorTy())
        Operand = plain(C.resize(Operand.IR, Operand.Full->getWithNewBitWidth(Width)));
    if (llvm::Value *Found = ByRule(Retyped))
      return Found;
    C.rollBack(Start);
  }
  return nullptr;
}

llvm::Value *byLane(Context &C, const Node &Root, Raise ByRule) {
  std::size_t Start = C.mark();
  llvm::Value *Whole = llvm::PoisonValue::get(Root.Type);
  for (unsigned Lane = 0; Lane < lanesOf(Root.Type); ++Lane) {
    Node Scalar = Root;
    Scalar.Type = Root.Type->getScalarType();
    for (auto [Index, Operand] : llvm::enumerate(Scalar.Operands))
      if (Operand.Full == Root.Type && !isPosition(Root, Index))
        Operand = plain(C.Builder.CreateExtractElement(Operand.IR, C.Builder.getInt32(Lane)));
    llvm::Value *Found = ByRule(Scalar);
    if (!Found)
      Found = raiseInOtherTypes(C, Scalar, ByRule);
    if (!Found) {
      C.rollBack(Start);
      return nullptr;
    }
    Whole = C.Builder.CreateInsertElement(Whole, Found, C.Builder.getInt32(Lane));
  }
  return Whole;
}

} // namespace

llvm::Value *raiseInOtherTypes(Context &C, const Node &Root, Raise ByRule) {
  if (Root.Kind->GivesCount)
    return asCount(C, Root, ByRule);
  if (llvm::any_of(Root.Kind->Operands, [](OperandForm Form) { return Form & IsPosition; }))
    if (llvm::Value *Found = withPositions(C, Root, ByRule))
      return Found;
  return Root.Kind->LaneWise && llvm::isa<llvm::FixedVectorType>(Root.Type) ? byLane(C, Root, ByRule)
                                                                            : nullptr;
}

} // namespace mapdb
