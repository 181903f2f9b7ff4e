// The primitives, coming back. Generated reverse functions call these through `Matching`.
//
// Each undoes its namesake in `Lowering`, and its type is that of what the namesake was given. To fail
// is to say that the rule does not fit, so that the next is tried.
#pragma once

#include "SpvIrReader.h"
#include "Switches.h"

namespace mapdb {

/// Tries one rule on one instruction.
class Raising final : public MatchingPrimitives {
public:
  Raising(Context &C, Switches &Helpers, SpvIrReader &Reader, const Rule &Tried, const Node &Root);

  /// What the rule's function is given.
  Value root() const { return {Nodes.front().Source, Nodes.front().Type}; }

  /// The barriers to put before and after the call.
  std::optional<Node> FenceBefore, FenceAfter;
  /// What to show if the rule fits.
  std::string_view Warning;

  std::uint32_t number(NumberSlot Slot) override;
  void decorated(Value Subject, Decorations Wanted, Words Ignored) override;
  Values operands(Value Subject, std::uint32_t Count) override;
  Values operandsWithMask(Value Subject, std::uint32_t Count) override;
  Values operandsFrom(Value Subject, std::uint32_t Least) override;
  Value nested(Value Operand, const SpirvInstruction &Wanted) override;
  void mask(Value Operand, Words Allowed) override;
  void equals(Value Operand, Number Wanted) override;
  void same(Value One, Value Other) override;
  void choose(Demands All) override;

  Value constant(TypeSlot Type, Number Given) override;
  Value mapped(const ValueMap &Map, Value Key) override;
  Value combined(Pieces Parts) override;
  Value ordered(TypeSlot Type, Value Semantics, std::uint32_t Order) override;
  void orderUpTo(Value Semantics, std::uint32_t Order) override;
  void scopeUpTo(Value Scope, std::uint32_t Written, std::uint32_t Widest) override;
  void storage(Value Semantics) override;
  void fenced(Value Semantics) override;
  Value truth(TypeSlot Type, Value Truth) override;
  Value signBits(TypeSlot Type, Value Truth) override;
  Value bitcast(TypeSlot Type, Value Given) override;
  Value anySpace(TypeSlot Type, Value Pointer) override;
  Value load(TypeSlot Type, Value Loaded) override;
  Value inMemory(TypeSlot Type, Value Given) override;
  Value lanes(TypeSlot Type, Value Vector) override;
  Values pack(TypeSlot Type, Value Vector) override;
  Value blockKernel(TypeSlot Type, Value Kernel) override;
  Values localSizes(TypeSlot Type, Pieces Sizes) override;

  Value call(Pieces Arguments) override;
  Value callNamed(std::string_view Name, Pieces Arguments) override;
  void beginJoin() override;
  void join(Value Part) override;
  Value endJoin() override;
  Value asInt(TypeSlot Type, Value Result) override;
  Value resize(TypeSlot Type, Value Result) override;
  Value plus(TypeSlot Type, Value Result, std::uint32_t Added) override;
  Value shiftedRight(TypeSlot Type, Value Result, std::uint32_t Bits) override;
  Value first(TypeSlot Type, Value Result) override;
  Value exchanged(TypeSlot Type, Value Succeeded, Value Expected) override;

private:
  /// The lanes of the root's value that calls have given so far.
  struct Join {
    llvm::Value *Whole;
    unsigned Filled;
  };

  bool require(bool Condition) { return !(Failed |= !Condition); }
  const Node &nodeOf(Value Subject) const;
  std::optional<std::uint64_t> maskBits(Value Operand) const;
  bool fits(const CType *Type, llvm::Type *Actual, bool WithPointees);
  bool meets(const Overload &Candidate, Demands All, bool WithPointees);
  llvm::Type *type(TypeSlot Slot);
  void surround(Value Semantics, Value Scope, Value Ordering);
  Value integerResize(Value Integer, llvm::Type *Type, bool Signed = false);
  Value callOverload(const Rule &Called, const Overload &Candidate, Values Arguments);

  Context &C;
  Switches &Helpers;
  SpvIrReader &Reader;
  const Rule &Tried;
  /// The root, and then the instructions inside it that the call stands for too.
  std::deque<Node> Nodes;
  const Overload *Chosen = nullptr;
  std::vector<Join> Joins;
};

} // namespace mapdb
