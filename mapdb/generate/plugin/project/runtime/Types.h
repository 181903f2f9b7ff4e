// Between OpenCL C's types and LLVM's, which forget signedness and qualifiers.
#pragma once

#include "Tables.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/DerivedTypes.h"

#include <deque>
#include <string>
#include <vector>

namespace mapdb {

constexpr unsigned GenericSpace = 4;

/// Owns the C types that are made while a pass runs, and knows the LLVM type of each.
class Types {
public:
  explicit Types(llvm::LLVMContext &Context) : Context(Context) {}

  const CType *named(std::string_view Code);
  const CType *derived(CType::Kinds Kind, const CType *Element, unsigned Size = 0);
  const CType *pointer(const CType *Element, unsigned Space, bool Const = false, bool Volatile = false);
  const CType *block(const CType *Result, std::vector<const CType *> Parameters);

  /// The fully known type, as in `Value::Full`. Null for one that only the module defines.
  llvm::Type *full(const CType *Type);
  /// The type as SPV-IR mangles it. Null for one that C cannot spell.
  const CType *spelt(llvm::Type *Full, bool Unsigned);
  /// What a value of a fully known type has in a module.
  llvm::Type *erased(llvm::Type *Full, bool HandlesArePointers);

private:
  llvm::Type *makeFull(const CType &Type);
  llvm::Type *targetType(const Handle &Object);
  const Handle *handleOf(llvm::Type *Full);

  llvm::LLVMContext &Context;
  std::deque<CType> Made;
  std::deque<std::vector<const CType *>> ParameterLists;
  llvm::DenseMap<const CType *, llvm::Type *> FullTypes;
};

/// Whether two parameters are the same to a builtin. Headers disagree on `const` and `volatile`.
bool sameParameter(const CType &One, const CType &Other);

inline const CType *typeIn(const Overload &Chosen, unsigned Column) {
  return CTypes.begin() + Chosen.Slots[Column];
}
inline const CType *parameterOf(const Overload &Chosen, unsigned Index) { return typeIn(Chosen, Index + 1); }
inline bool suits(const Overload &Candidate, unsigned PointerWidth) {
  return !Candidate.PointerWidth || Candidate.PointerWidth == PointerWidth;
}
inline bool returnsInMemory(const Overload &Chosen) { return typeIn(Chosen, 0)->Form == CType::Struct; }

/// These take a TypedPointerType too. The pointee is null where it is not known.
bool isPointer(llvm::Type *Full);
llvm::Type *pointerTo(llvm::Type *Pointee, unsigned Space);
unsigned spaceOf(llvm::Type *Full);
llvm::Type *pointeeOf(llvm::Type *Full);

unsigned lanesOf(llvm::Type *Type);

} // namespace mapdb
