// Finds the calls of OpenCL builtins, and replaces each by what its rule builds.

#include "Lowering.h"

#include "Mangling.h"

namespace mapdb {
namespace {

struct Builtin {
  const Rule *Translation;
  const Overload *Chosen;
};

bool canBe(const CType *Type, llvm::Type *Declared, Types &Owner) {
  llvm::Type *Expected = Owner.full(Type);
  if (!Expected)
    return false;
  if (Expected->isTargetExtTy())
    return Declared->isPointerTy() ||
           (Declared->isTargetExtTy() && Declared->getTargetExtName() == Expected->getTargetExtName());
  return Owner.erased(Expected, false) == Declared;
}

bool isDeclaredAs(const llvm::Function &Declared, const Builtin &Candidate, Types &Owner) {
  const Overload &Chosen = *Candidate.Chosen;
  llvm::ArrayRef<llvm::Type *> Parameters = Declared.getFunctionType()->params();
  if (returnsInMemory(Chosen)) {
    if (!Declared.getReturnType()->isVoidTy() || !Declared.hasParamAttribute(0, llvm::Attribute::StructRet))
      return false;
    Parameters = Parameters.drop_front();
  } else if (!canBe(typeIn(Chosen, 0), Declared.getReturnType(), Owner)) {
    return false;
  }
  if (Declared.isVarArg() != Candidate.Translation->Variadic ||
      Parameters.size() != Candidate.Translation->ParameterCount)
    return false;
  for (unsigned Index = 0; Index < Parameters.size(); ++Index)
    if (!canBe(parameterOf(Chosen, Index), Parameters[Index], Owner))
      return false;
  return true;
}

bool isMangledAs(llvm::ArrayRef<const CType *> Given, const Builtin &Candidate) {
  unsigned Count = Candidate.Translation->ParameterCount;
  if (Given.size() != Count + Candidate.Translation->Variadic)
    return false;
  for (unsigned Index = 0; Index < Count; ++Index) {
    CType One = *Given[Index];
    const CType &Other = *parameterOf(*Candidate.Chosen, Index);
    // A pass that changes a pointer's address space leaves the name as it was, so the declaration decides.
    if (One.Kind == CType::Pointer)
      One.Size = Other.Size;
    if (!sameParameter(One, Other))
      return false;
  }
  return true;
}

/// A declared function is a builtin when its name, its mangled parameters and its LLVM type all fit.
std::optional<Builtin> recognise(const llvm::Function &Declared, Context &C) {
  bool IsMangled = Declared.getName().starts_with(syntax::Symbol);
  std::string_view Name = IsMangled ? plainName(Declared.getName()) : Declared.getName();
  Span<NamedRule> Rules = rowsNamed(RulesByName, Name);
  auto Given = Rules.size() ? demangle(Declared.getName(), C.TypeOwner) : std::nullopt;
  // No builtin is a template.
  if (IsMangled && (!Given || Given->Result))
    return std::nullopt;
  // Hand-written IR sometimes has the size_t of the other width.
  for (unsigned Width : {C.PointerWidth, C.PointerWidth == 64 ? 32u : 64u})
    for (const NamedRule &Each : Rules)
      for (const Overload &Chosen : Each.Named->Overloads) {
        Builtin Candidate{Each.Named, &Chosen};
        if (suits(Chosen, Width) && Chosen.Name == Name &&
            (Given ? isMangledAs(Given->Parameters, Candidate) : !Each.Named->Mangled) &&
            isDeclaredAs(Declared, Candidate, C.TypeOwner))
          return Candidate;
      }
  return std::nullopt;
}

bool isKept(llvm::StringRef Name, const LowerOptions &Options) {
  return llvm::any_of(Options.Keep, [&](llvm::StringRef Pattern) {
    return Pattern.consume_back("*") ? Name.starts_with(Pattern) : Name == Pattern;
  });
}

/// Each pointer and handle gets the full type that the signature has for it.
Values argumentsOf(llvm::CallInst &Call, const Builtin &Called, Context &C) {
  std::vector<Value> Arguments;
  for (llvm::Value *Given : llvm::drop_begin(Call.args(), returnsInMemory(*Called.Chosen))) {
    bool IsFixed = Arguments.size() < Called.Translation->ParameterCount;
    Arguments.push_back(IsFixed
                            ? Value{Given, C.TypeOwner.full(parameterOf(*Called.Chosen, Arguments.size()))}
                            : plain(Given));
  }
  return C.keep(std::move(Arguments));
}

void lowerCall(llvm::CallInst &Call, const Builtin &Called, Context &C, Switches &Helpers,
               const LowerOptions &Options) {
  auto Refuse = [&](const llvm::Twine &Cause) {
    C.rollBack(0);
    C.report(Call, "call @" + Call.getCalledOperand()->getName() + ": " + Cause, llvm::DS_Error);
  };
  C.enter(Call);
  if (!Call.getCalledFunction())
    return Refuse("the call's type differs from that of the builtin's declaration");
  Lowering Primitives(C, Helpers, Options, *Called.Chosen, Call);
  Building Steps(Primitives);
  llvm::Value *Result = Called.Translation->Forward(Steps, argumentsOf(Call, Called, C)).IR;
  if (Primitives.Failed)
    return Primitives.Error.empty() ? C.rollBack(0) : Refuse(Primitives.Error);
  if (returnsInMemory(*Called.Chosen))
    C.storeResult(Result, Call.getArgOperand(0));
  else if (!Call.getType()->isVoidTy() && Result->getType() != Call.getType())
    return Refuse("its row gives a value of another type than the builtin's");
  C.replace(Call, Call.getType()->isVoidTy() ? nullptr : Result);
}

} // namespace

bool LowerPass::runOnModule(llvm::Module &M) const {
  Context C(M);
  Switches Helpers(C);
  std::vector<std::pair<llvm::CallInst *, Builtin>> Calls;
  for (llvm::Function &Declared : M) {
    // A function with a body is the program's own, whatever its name.
    auto Found = Declared.isDeclaration() ? recognise(Declared, C) : std::nullopt;
    if (!Found || isKept(Found->Chosen->Name, Options))
      continue;
    C.MaybeUnusedGlobals.insert(&Declared);
    for (llvm::Use &Each : Declared.uses())
      if (auto *Call = llvm::dyn_cast<llvm::CallInst>(Each.getUser()); Call && Call->isCallee(&Each))
        Calls.emplace_back(Call, *Found);
  }
  for (auto &[Call, Called] : Calls)
    lowerCall(*Call, Called, C, Helpers, Options);
  return C.finish();
}

} // namespace mapdb
