// Finds the SPIR-V instructions in SPV-IR, and replaces each by the first rule that fits it.

#include "Raising.h"

#include "OtherTypes.h"
#include "SpvIrWriter.h"
#include "mapdb/Passes.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/CFG.h"

namespace mapdb {
namespace {

class ModuleRaiser {
public:
  ModuleRaiser(llvm::Module &Module, std::string_view Target)
      : C(Module), Helpers(C), Reader(C), Target(Target) {}

  bool run() {
    std::vector<llvm::WeakVH> Sources;
    for (llvm::Function &Function : C.Module)
      collect(Function, Sources);
    for (llvm::Value *Source : Sources)
      if (Source)
        raise(*llvm::cast<llvm::Instruction>(Source));
    return C.finish();
  }

private:
  /// A value's users come before it, so that the root of a tree is tried before what is inside it.
  void collect(llvm::Function &Function, std::vector<llvm::WeakVH> &Sources) {
    if (Function.isDeclaration())
      return;
    llvm::SetVector<llvm::BasicBlock *> Blocks(llvm::po_begin(&Function), llvm::po_end(&Function));
    for (llvm::BasicBlock &Unreachable : Function)
      Blocks.insert(&Unreachable);
    for (llvm::BasicBlock *Block : Blocks)
      for (llvm::Instruction &Each : llvm::reverse(*Block))
        if (const SpirvInstruction *Kind = Reader.kindOf(Each); Kind && Kind->Rules.size())
          Sources.emplace_back(&Each);
  }

  void raise(llvm::Instruction &Source) {
    C.enter(Source);
    auto Root = Reader.read(Source);
    llvm::Value *Result = Root ? byFirstRule(*Root) : nullptr;
    if (Root && !Result)
      Result = raiseInOtherTypes(C, *Root, [&](const Node &Retyped) { return byFirstRule(Retyped); });
    if (!Result)
      return C.rollBack(0);
    // Casts that only served to pass an operand.
    for (llvm::Value *Operand : Source.operands())
      if (llvm::isa<llvm::CastInst>(Operand))
        C.maybeUnused(Operand);
    if (Source.getType()->isVoidTy()) {
      if (!Root->Type->isVoidTy())
        C.storeResult(Result, Source.getOperand(0));
      return C.replace(Source, nullptr);
    }
    if (Root->Lane)
      return C.replace(Source, laneOf(Result, Root->Lane));
    shortenUsers(Source, *Root, Result);
    if (Result->getType() != Source.getType())
      Result = Source.use_empty() ? nullptr : C.asInteger(Result, Source.getType());
    C.replace(Source, Result);
  }

  llvm::Value *laneOf(llvm::Value *Vector, llvm::Value *Index) {
    auto Constant = constantOf(Index);
    llvm::Value *Known = Constant ? llvm::findScalarElement(Vector, *Constant) : nullptr;
    return Known ? Known : C.Builder.CreateExtractElement(Vector, Index);
  }

  /// Whatever only narrows a bool again, or takes one lane of a builtin variable, gets its value directly.
  void shortenUsers(llvm::Instruction &Source, const Node &Root, llvm::Value *Result) {
    for (llvm::User *Each : llvm::make_early_inc_range(Source.users())) {
      llvm::Value *Direct = nullptr;
      if (llvm::isa<llvm::TruncInst>(Each) && Each->getType() == Root.Type)
        Direct = Result;
      else if (llvm::isa<llvm::ExtractElementInst>(Each) && Root.Kind->Form == SpirvInstruction::Variable)
        Direct = constantOf(Each->getOperand(1)) ? laneOf(Result, Each->getOperand(1)) : nullptr;
      if (Direct) {
        Each->replaceAllUsesWith(Direct);
        llvm::cast<llvm::Instruction>(Each)->eraseFromParent();
      }
    }
    if (Source.use_empty() && Root.Kind->Form == SpirvInstruction::Variable)
      C.maybeUnused(Result);
  }

  /// Gives the instruction's value, or for one that has none the call.
  llvm::Value *byFirstRule(const Node &Root) {
    for (const Rule *Tried : Root.Kind->Rules) {
      if (!Tried->BackIn.empty() && Tried->BackIn != Target)
        continue;
      std::size_t Start = C.mark();
      Raising Primitives(C, Helpers, Reader, *Tried, Root);
      Matching Steps(Primitives);
      llvm::Value *Result = Tried->Reverse(Steps, Primitives.root()).IR;
      if (Primitives.Failed || !(Root.Type->isVoidTy() || Result->getType() == Root.Type)) {
        C.rollBack(Start);
        continue;
      }
      if (!Primitives.Warning.empty() && Root.Source && Warned.insert(Primitives.Warning).second)
        C.report(*Root.Source, Primitives.Warning, llvm::DS_Warning);
      if (Primitives.FenceBefore) {
        llvm::IRBuilderBase::InsertPointGuard Guard(C.Builder);
        C.moveBefore(Start);
        addFence(*Primitives.FenceBefore);
      }
      if (Primitives.FenceAfter)
        addFence(*Primitives.FenceAfter);
      return Result;
    }
    return nullptr;
  }

  void addFence(const Node &Fence) {
    if (byFirstRule(Fence))
      return;
    if (!SpvIrWriter(C).instruction(*Fence.Kind, Fence.Type, {Fence.Operands.data(), Fence.Operands.size()}))
      C.report(*C.Builder.GetInsertPoint(), "the fence around an atomic cannot be declared", llvm::DS_Error);
  }

  Context C;
  Switches Helpers;
  SpvIrReader Reader;
  std::string_view Target;
  llvm::StringSet<> Warned;
};

} // namespace

bool RaisePass::runOnModule(llvm::Module &M) const {
  return ModuleRaiser(M, Target == OpenCLVersion::CL12 ? "CL1.2" : "CL2.0").run();
}

} // namespace mapdb
