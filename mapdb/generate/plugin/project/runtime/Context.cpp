#include "Context.h"

#include "llvm/IR/Operator.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Utils/Local.h"

namespace mapdb {

Value Values::operator[](std::size_t Index) const { return Index < size() ? begin()[Index] : Value(); }

Values Values::from(std::size_t Index) const {
  return Index < size() ? Values(begin() + Index, size() - Index) : Values();
}

Context::Context(llvm::Module &Module)
    : Module(Module),
      Builder(Module.getContext(), llvm::ConstantFolder(),
              llvm::IRBuilderCallbackInserter([this](llvm::Instruction *I) { Built.push_back(I); })),
      TypeOwner(Module.getContext()),
      PointerWidth(llvm::Triple(Module.getTargetTriple()).isArch32Bit() ? 32 : 64) {}

void Context::enter(llvm::Instruction &Replaced) {
  Builder.SetInsertPoint(&Replaced);
  auto *Call = llvm::dyn_cast<llvm::CallInst>(&Replaced);
  Convention = Call ? Call->getCallingConv() : llvm::CallingConv::ID(llvm::CallingConv::SPIR_FUNC);
  Built.clear();
  Candidates.clear();
  Lists.clear();
}

void Context::rollBack(std::size_t Mark) {
  for (; Built.size() > Mark; Built.pop_back()) {
    if (!Built.back()->use_empty())
      Built.back()->replaceAllUsesWith(llvm::PoisonValue::get(Built.back()->getType()));
    Built.back()->eraseFromParent();
  }
}

void Context::moveBefore(std::size_t Mark) {
  for (llvm::Instruction *Each : llvm::drop_begin(Built, Mark))
    if (!llvm::isa<llvm::AllocaInst>(Each))
      return Builder.SetInsertPoint(Each);
}

void Context::replace(llvm::Instruction &Replaced, llvm::Value *Result) {
  if (Result) {
    if (Replaced.hasName() && llvm::is_contained(Built, Result))
      Result->takeName(&Replaced);
    Replaced.replaceAllUsesWith(Result);
  }
  // A call that stands for the whole instruction stays even if its value is not used.
  for (llvm::Instruction *Each : Built)
    if (Each != Result && llvm::wouldInstructionBeTriviallyDead(Each))
      maybeUnused(Each);
  Built.clear();
  maybeUnused(&Replaced);
  sweep();
  Changed = true;
}

void Context::sweep() {
  for (bool Again = true; std::exchange(Again, false);)
    for (llvm::Value *Candidate : llvm::reverse(Candidates)) {
      auto *Unused = llvm::dyn_cast_or_null<llvm::Instruction>(Candidate);
      if (!Unused || !Unused->use_empty())
        continue;
      auto *Call = llvm::dyn_cast<llvm::CallInst>(Unused);
      if (Call && Call->getCalledFunction() && Call->getCalledFunction()->isDeclaration())
        MaybeUnusedGlobals.insert(Call->getCalledFunction());
      llvm::salvageDebugInfo(*Unused);
      Unused->eraseFromParent();
      Again = true;
    }
}

bool Context::finish() {
  for (llvm::GlobalValue *Global : MaybeUnusedGlobals) {
    Global->removeDeadConstantUsers();
    if (Global->use_empty()) {
      Global->eraseFromParent();
      Changed = true;
    }
  }
  return Changed;
}

void Context::report(const llvm::Instruction &Place, const llvm::Twine &Message,
                     llvm::DiagnosticSeverity Severity) {
  Module.getContext().diagnose(
      llvm::DiagnosticInfoUnsupported(*Place.getFunction(), Message, Place.getDebugLoc(), Severity));
}

llvm::Function *Context::declare(llvm::StringRef Name, llvm::FunctionType *Type, Effects Assumed) {
  if (llvm::GlobalValue *Present = Module.getNamedValue(Name)) {
    auto *Function = llvm::dyn_cast<llvm::Function>(Present);
    return Function && Function->isDeclaration() && Function->getFunctionType() == Type ? Function : nullptr;
  }
  auto *Function = llvm::Function::Create(Type, llvm::GlobalValue::ExternalLinkage, Name, Module);
  Function->setCallingConv(Convention);
  Function->setDoesNotThrow();
  if (Assumed == Effects::Convergent)
    Function->setConvergent();
  if (Assumed == Effects::None) {
    Function->setDoesNotAccessMemory();
    Function->setWillReturn();
  }
  MaybeUnusedGlobals.insert(Function);
  return Function;
}

llvm::CallInst *Context::call(llvm::Function *Callee, llvm::ArrayRef<llvm::Value *> Arguments) {
  llvm::CallInst *Call = Builder.CreateCall(Callee, Arguments);
  Call->setCallingConv(Callee->getCallingConv());
  Call->setAttributes(Callee->getAttributes());
  return Call;
}

llvm::AllocaInst *Context::variable(llvm::Type *Type) {
  llvm::IRBuilderBase::InsertPointGuard Guard(Builder);
  Builder.SetInsertPointPastAllocas(Builder.GetInsertBlock()->getParent());
  return Builder.CreateAlloca(Type);
}

llvm::AllocaInst *Context::spill(llvm::Value *Held) {
  llvm::AllocaInst *Place = variable(Held->getType());
  Builder.CreateStore(Held, Place);
  return Place;
}

llvm::Value *Context::load(llvm::Type *Type, llvm::Value *Pointer) {
  return Builder.CreateLoad(Type, Pointer);
}

void Context::storeResult(llvm::Value *Result, llvm::Value *Place) {
  auto *Load = llvm::dyn_cast<llvm::LoadInst>(Result);
  auto *Returned = Load ? llvm::dyn_cast<llvm::AllocaInst>(Load->getPointerOperand()) : nullptr;
  if (llvm::is_contained(Built, Returned) && Returned->getType() == Place->getType())
    Returned->replaceAllUsesWith(Place);
  else
    Builder.CreateStore(Result, Place);
}

llvm::Value *Context::resize(llvm::Value *Integer, llvm::Type *Type, bool Signed) {
  return Integer->getType() == Type ? Integer : Builder.CreateIntCast(Integer, Type, Signed);
}

llvm::Value *Context::splat(llvm::Value *Scalar, llvm::Type *Type) {
  if (Scalar->getType() == Type || !Type->isVectorTy())
    return Scalar;
  llvm::Value *First = Builder.CreateInsertElement(llvm::PoisonValue::get(Type), Scalar, Builder.getInt32(0));
  return Builder.CreateShuffleVector(First, llvm::SmallVector<int>(lanesOf(Type), 0));
}

llvm::Value *Context::lanes(llvm::Value *Vector, llvm::Type *Type) {
  if (Vector->getType() == Type || !Vector->getType()->isVectorTy())
    return Vector;
  if (!Type->isVectorTy())
    return Builder.CreateExtractElement(Vector, Builder.getInt32(0));
  llvm::SmallVector<int> Picks;
  for (unsigned Lane = 0; Lane < lanesOf(Type); ++Lane)
    Picks.push_back(std::min(Lane, lanesOf(Vector->getType())));
  return Builder.CreateShuffleVector(Vector, llvm::Constant::getNullValue(Vector->getType()), Picks);
}

llvm::Value *Context::asInteger(llvm::Value *Truth, llvm::Type *Type) {
  return Builder.CreateSelect(Truth, constant(Type, Type->isVectorTy() ? -1 : 1), constant(Type, 0));
}

llvm::Value *Context::isNonZero(llvm::Value *Integer) {
  return Builder.CreateICmpNE(Integer, llvm::Constant::getNullValue(Integer->getType()));
}

llvm::Constant *Context::constant(llvm::Type *Type, Number Given) {
  if (Type->isFPOrFPVectorTy())
    return llvm::ConstantFP::get(Type, Given.Real);
  if (!Type->isIntOrIntVectorTy())
    return llvm::Constant::getNullValue(Type);
  return llvm::ConstantInt::get(Type,
                                llvm::APInt(64, Given.Integer).zextOrTrunc(Type->getScalarSizeInBits()));
}

Values Context::keep(std::vector<Value> List) {
  const auto &Kept = Lists.emplace_back(std::move(List));
  return {Kept.data(), Kept.size()};
}

Values Context::flatten(Pieces List) {
  std::vector<Value> Flat;
  for (const Piece &Each : List) {
    if (Each.One.IR)
      Flat.push_back(Each.One);
    Flat.insert(Flat.end(), Each.Many.begin(), Each.Many.end());
  }
  return keep(std::move(Flat));
}

std::optional<std::uint64_t> constantOf(const llvm::Value *Integer) {
  auto *Constant = llvm::dyn_cast<llvm::ConstantInt>(Integer);
  if (!Constant || !Constant->getType()->isIntegerTy())
    return std::nullopt;
  return Constant->getLimitedValue();
}

std::optional<std::uint32_t> lookUp(Span<Case> Cases, std::uint64_t Key) {
  for (const Case &Each : Cases)
    if (Each.Key == Key)
      return Each.Result;
  return std::nullopt;
}

llvm::Value *withoutCasts(llvm::Value *Pointer) {
  while (llvm::isa<llvm::AddrSpaceCastOperator, llvm::BitCastOperator>(Pointer))
    Pointer = llvm::cast<llvm::Operator>(Pointer)->getOperand(0);
  return Pointer;
}

std::uint32_t memoryOf(llvm::Value *Pointer) {
  // A generic pointer that was just cast still says where it points.
  llvm::Type *Origin = withoutCasts(Pointer)->getType();
  return Origin->isPointerTy() ? lookUp(MemoryOfSpace, Origin->getPointerAddressSpace()).value_or(0) : 0;
}

} // namespace mapdb
