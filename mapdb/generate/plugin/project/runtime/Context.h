// What both passes need while they rewrite one module.
#pragma once

#include "Interface.h"
#include "Types.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ValueHandle.h"

namespace mapdb {

/// A decoration's number, followed by its operands.
using DecorationWords = llvm::SmallVector<std::uint32_t, 2>;

/// What the optimiser may assume of a function.
enum class Effects { Any, Convergent, None };

class Context {
public:
  explicit Context(llvm::Module &Module);

  /// Starts to build what replaces an instruction.
  void enter(llvm::Instruction &Replaced);
  /// How many instructions have been built since then, and a way to take the later ones back.
  std::size_t mark() const { return Built.size(); }
  void rollBack(std::size_t Mark);
  /// Goes on building in front of the later ones.
  void moveBefore(std::size_t Mark);
  /// Removes the instruction, and whatever only it needed. `Result` is null if it has no value.
  void replace(llvm::Instruction &Replaced, llvm::Value *Result);
  /// Names an instruction that a rule looked through. It goes if nothing uses it, whatever LLVM knows
  /// of its effects.
  void maybeUnused(llvm::Value *Candidate) { Candidates.emplace_back(Candidate); }
  /// Removes the declarations and helpers that have lost their last use, and gives whether anything
  /// changed.
  bool finish();
  void report(const llvm::Instruction &Place, const llvm::Twine &Message, llvm::DiagnosticSeverity Severity);

  /// Null if the module has something else of that name. A function with a body counts as that, so that a
  /// library that defines one spelling of a builtin by the other is never made to call itself.
  llvm::Function *declare(llvm::StringRef Name, llvm::FunctionType *Type, Effects Assumed);
  llvm::CallInst *call(llvm::Function *Callee, llvm::ArrayRef<llvm::Value *> Arguments);
  llvm::AllocaInst *variable(llvm::Type *Type);
  /// A variable that holds the value.
  llvm::AllocaInst *spill(llvm::Value *Held);
  llvm::Value *load(llvm::Type *Type, llvm::Value *Pointer);
  /// Stores a struct. One that was just returned through memory is returned to that place instead.
  void storeResult(llvm::Value *Result, llvm::Value *Place);
  llvm::Value *resize(llvm::Value *Integer, llvm::Type *Type, bool Signed = false);
  llvm::Value *splat(llvm::Value *Scalar, llvm::Type *Type);
  /// The leading lanes, and zeros for any that the value lacks.
  llvm::Value *lanes(llvm::Value *Vector, llvm::Type *Type);
  /// As in OpenCL C: 1 for a true scalar, and -1 for a true lane.
  llvm::Value *asInteger(llvm::Value *Truth, llvm::Type *Type);
  llvm::Value *isNonZero(llvm::Value *Integer);
  llvm::Constant *constant(llvm::Type *Type, Number Given);

  /// These last until the next instruction is entered.
  Values keep(std::vector<Value> List);
  Values flatten(Pieces List);

  llvm::Module &Module;
  llvm::IRBuilder<llvm::ConstantFolder, llvm::IRBuilderCallbackInserter> Builder;
  Types TypeOwner;
  const unsigned PointerWidth;
  /// That of the call being replaced, which new functions get too.
  llvm::CallingConv::ID Convention = llvm::CallingConv::SPIR_FUNC;
  llvm::SetVector<llvm::GlobalValue *> MaybeUnusedGlobals;

private:
  void sweep();

  std::vector<llvm::Instruction *> Built;
  std::vector<llvm::WeakVH> Candidates;
  std::deque<std::vector<Value>> Lists;
  bool Changed = false;
};

inline Value plain(llvm::Value *IR) { return {IR, IR ? IR->getType() : nullptr}; }

/// The number, if the value is a constant integer.
std::optional<std::uint64_t> constantOf(const llvm::Value *Integer);
std::optional<std::uint32_t> lookUp(Span<Case> Cases, std::uint64_t Key);
llvm::Value *withoutCasts(llvm::Value *Pointer);
/// The MemorySemantics bits of the shared memory that a pointer may lead into.
std::uint32_t memoryOf(llvm::Value *Pointer);

/// The rows of a sorted table that have this name.
template <class Row> Span<Row> rowsNamed(Span<Row> Table, std::string_view Name) {
  auto *First = llvm::partition_point(Table, [&](const Row &Each) { return Each.Name < Name; });
  auto *Last = std::find_if(First, Table.end(), [&](const Row &Each) { return Each.Name != Name; });
  return {First, static_cast<std::size_t>(Last - First)};
}

} // namespace mapdb
