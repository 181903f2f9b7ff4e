#include "Switches.h"

namespace mapdb {
namespace {

constexpr std::uint32_t AllBits = 0xFFFFFFFF;

llvm::Function *localCallee(const llvm::Value *Subject) {
  auto *Call = llvm::dyn_cast<llvm::CallInst>(Subject);
  llvm::Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && Callee->hasLocalLinkage() ? Callee : nullptr;
}

bool callsHelper(const llvm::Value *Subject, const Switch &Way) {
  const llvm::Function *Callee = localCallee(Subject);
  return Callee && Callee->getName().split('.').first == llvm::StringRef(Way.Helper) &&
         Callee->arg_size() == 1 && Callee->getArg(0)->getType()->isIntegerTy(32);
}

std::uint32_t returnedBits(const llvm::Function &Callee) {
  std::uint32_t Bits = 0;
  for (const llvm::BasicBlock &Block : Callee)
    if (auto *Return = llvm::dyn_cast<llvm::ReturnInst>(Block.getTerminator()))
      Bits |= constantOf(Return->getReturnValue()).value_or(AllBits);
  return Bits;
}

} // namespace

llvm::Value *Switches::convert(const Switch &Way, const Switch &Inverse, llvm::Value *Key) {
  std::uint32_t Mask = Way.Mask ? Way.Mask : AllBits;
  if (auto Constant = constantOf(Key)) {
    auto Found = lookUp(Way.Cases, *Constant & Mask);
    return Found ? C.Builder.getInt32(*Found) : nullptr;
  }
  if (!Key->getType()->isIntegerTy(32))
    return nullptr;
  if (llvm::Value *Original = unwrap(Inverse, Key, Mask))
    return Inverse.Mask ? C.Builder.CreateAnd(Original, Inverse.Mask) : Original;
  return C.call(helper(Way), Key);
}

/// A key outside the map is undefined behaviour in both languages.
llvm::Function *Switches::helper(const Switch &Way) {
  llvm::Function *&Helper = Made[&Way];
  if (Helper)
    return Helper;
  llvm::LLVMContext &Owner = C.Module.getContext();
  llvm::Type *Word = C.Builder.getInt32Ty();
  Helper = llvm::Function::Create(llvm::FunctionType::get(Word, Word, false),
                                  llvm::GlobalValue::PrivateLinkage, Way.Helper, C.Module);
  Helper->setCallingConv(C.Convention);
  C.MaybeUnusedGlobals.insert(Helper);

  llvm::IRBuilder<> Body(llvm::BasicBlock::Create(Owner, "entry", Helper));
  llvm::Value *Key = Helper->getArg(0);
  Key->setName("key");
  if (Way.Mask)
    Key = Body.CreateAnd(Body.getInt32(Way.Mask), Key, "key.masked");
  llvm::SwitchInst *Branch = Body.CreateSwitch(Key, llvm::BasicBlock::Create(Owner, "default", Helper));
  Body.SetInsertPoint(Branch->getDefaultDest());
  Body.CreateUnreachable();
  for (const Case &Each : Way.Cases) {
    Body.SetInsertPoint(llvm::BasicBlock::Create(Owner, "case." + llvm::Twine(Each.Key), Helper));
    Body.CreateRet(Body.getInt32(Each.Result));
    Branch->addCase(Body.getInt32(Each.Key), Body.GetInsertBlock());
  }
  return Helper;
}

/// The key of the call of `Inverse` that alone decides these bits of the value.
llvm::Value *Switches::unwrap(const Switch &Inverse, llvm::Value *Mapped, std::uint32_t Mask) {
  llvm::SmallPtrSet<llvm::Instruction *, 4> Unions;
  while (!callsHelper(Mapped, Inverse)) {
    auto *Union = llvm::dyn_cast<llvm::Instruction>(Mapped);
    if (!Union || Union->getOpcode() != llvm::Instruction::Or || !Unions.insert(Union).second)
      return nullptr;
    bool Left = possibleBits(Union->getOperand(0)) & Mask, Right = possibleBits(Union->getOperand(1)) & Mask;
    if (Left == Right)
      return nullptr;
    Mapped = Union->getOperand(Left ? 0 : 1);
  }
  // Each `or` may come with the select and the comparison by which it adds an order.
  for (llvm::Instruction *Union : Unions) {
    C.maybeUnused(Union);
    for (llvm::Value *Operand : Union->operands())
      if (auto *Choice = llvm::dyn_cast<llvm::SelectInst>(Operand)) {
        C.maybeUnused(Choice);
        if (llvm::isa<llvm::ICmpInst>(Choice->getCondition()))
          C.maybeUnused(Choice->getCondition());
      }
  }
  C.maybeUnused(Mapped);
  C.MaybeUnusedGlobals.insert(localCallee(Mapped));
  return llvm::cast<llvm::CallInst>(Mapped)->getArgOperand(0);
}

std::uint32_t possibleBits(const llvm::Value *Word, unsigned Depth) {
  if (auto Constant = constantOf(Word))
    return *Constant;
  auto *Made = llvm::dyn_cast<llvm::Instruction>(Word);
  if (!Made || !Made->getType()->isIntegerTy() || Depth > 4)
    return AllBits;
  if (const llvm::Function *Callee = localCallee(Made))
    return returnedBits(*Callee);
  auto Operand = [&](unsigned Index) { return possibleBits(Made->getOperand(Index), Depth + 1); };
  switch (Made->getOpcode()) {
  case llvm::Instruction::Or:
    return Operand(0) | Operand(1);
  case llvm::Instruction::And:
    return Operand(0) & Operand(1);
  case llvm::Instruction::Select:
    return Operand(1) | Operand(2);
  default:
    return AllBits;
  }
}

} // namespace mapdb
