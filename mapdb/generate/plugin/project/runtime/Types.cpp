#include "Types.h"

#include "llvm/IR/TypedPointerType.h"

namespace mapdb {

const CType *Types::named(std::string_view Code) {
  for (const CType &Known : CTypes)
    if (Known.Kind == CType::Named && Known.Code == Code)
      return &Known;
  CType Type{CType::Named, CType::None, Code, Code};
  for (const Handle &Object : Handles)
    if (Object.StructName == Code)
      Type.Object = &Object;
  return &Made.emplace_back(Type);
}

const CType *Types::derived(CType::Kinds Kind, const CType *Element, unsigned Size) {
  return &Made.emplace_back(CType{Kind, CType::None, {}, {}, Size, Element});
}

const CType *Types::pointer(const CType *Element, unsigned Space, bool Const, bool Volatile) {
  return &Made.emplace_back(CType{CType::Pointer, CType::None, {}, {}, Space, Element, Const, Volatile});
}

const CType *Types::block(const CType *Result, std::vector<const CType *> Parameters) {
  const auto &Kept = ParameterLists.emplace_back(std::move(Parameters));
  CType Type{CType::Block, CType::None, {}, {}, 0, Result};
  Type.Parameters = {Kept.data(), Kept.size()};
  return &Made.emplace_back(Type);
}

llvm::Type *Types::full(const CType *Type) {
  if (auto Found = FullTypes.find(Type); Found != FullTypes.end())
    return Found->second;
  llvm::Type *Full = makeFull(*Type);
  return FullTypes[Type] = Full;
}

llvm::Type *Types::makeFull(const CType &Type) {
  llvm::Type *Byte = llvm::Type::getInt8Ty(Context);
  llvm::Type *Inner = Type.Element ? full(Type.Element) : nullptr;
  switch (Type.Kind) {
  case CType::Pointer:
    // SPV-IR mangles a handle as a pointer to its struct.
    if (Type.Element->Object && Type.Element->Form != CType::Opaque)
      return targetType(*Type.Element->Object);
    if (!Inner)
      return llvm::PointerType::get(Context, Type.Size);
    return pointerTo(Inner->isVoidTy() || Inner->isIntegerTy(1) ? Byte : Inner, Type.Size);
  case CType::Block:
    return pointerTo(Byte, GenericSpace);
  case CType::Atomic:
    return Inner;
  case CType::Vector:
    if (!Inner || !Type.Size || !(Inner->isIntegerTy() || Inner->isFloatingPointTy()))
      return nullptr;
    return llvm::FixedVectorType::get(Inner, Type.Size);
  case CType::Array:
    return Inner ? llvm::ArrayType::get(Inner, Type.Size) : nullptr;
  case CType::Scalar:
  case CType::Named:
    break;
  }
  switch (Type.Form) {
  case CType::Void:
    return llvm::Type::getVoidTy(Context);
  case CType::Signed:
  case CType::Unsigned:
    return llvm::Type::getIntNTy(Context, Type.Size);
  case CType::Half:
    return llvm::Type::getHalfTy(Context);
  case CType::BFloat:
    return llvm::Type::getBFloatTy(Context);
  case CType::Float:
    return llvm::Type::getFloatTy(Context);
  case CType::Double:
    return llvm::Type::getDoubleTy(Context);
  case CType::Opaque:
    return targetType(*Type.Object);
  case CType::None:
  case CType::Struct:
    break;
  }
  return nullptr;
}

llvm::Type *Types::targetType(const Handle &Object) {
  llvm::SmallVector<llvm::Type *, 1> Parameters;
  if (Object.HasVoid)
    Parameters.push_back(llvm::Type::getVoidTy(Context));
  return llvm::TargetExtType::get(Context, Object.TargetName, Parameters,
                                  {Object.Integers.begin(), Object.Integers.size()});
}

const Handle *Types::handleOf(llvm::Type *Full) {
  for (const Handle &Object : Handles)
    if (Full->getTargetExtName() == llvm::StringRef(Object.TargetName) && targetType(Object) == Full)
      return &Object;
  return nullptr;
}

const CType *Types::spelt(llvm::Type *Full, bool Unsigned) {
  if (Full->isTargetExtTy()) {
    const Handle *Object = handleOf(Full);
    return Object ? pointer(named(Object->StructName), Object->Space) : nullptr;
  }
  if (isPointer(Full) || Full->isArrayTy()) {
    llvm::Type *Pointee = Full->isArrayTy() ? Full->getArrayElementType() : pointeeOf(Full);
    const CType *Element = spelt(Pointee ? Pointee : llvm::Type::getInt8Ty(Context), Unsigned);
    return Element ? pointer(Element, Full->isArrayTy() ? 0 : spaceOf(Full)) : nullptr;
  }
  if (Full->isVectorTy()) {
    const CType *Element = spelt(Full->getScalarType(), Unsigned);
    return Element ? derived(CType::Vector, Element, lanesOf(Full)) : nullptr;
  }
  const CType *Found = nullptr;
  for (const CType &Known : CTypes)
    if (Known.Kind == CType::Scalar && full(&Known) == Full)
      if (!Found || (Known.Form == CType::Unsigned) == Unsigned)
        Found = &Known;
  return Found;
}

llvm::Type *Types::erased(llvm::Type *Full, bool HandlesArePointers) {
  if (isPointer(Full))
    return llvm::PointerType::get(Context, spaceOf(Full));
  const Handle *Object = HandlesArePointers && Full->isTargetExtTy() ? handleOf(Full) : nullptr;
  return Object ? llvm::PointerType::get(Context, Object->Space) : Full;
}

static bool sameType(const CType &One, const CType &Other) {
  return One.Const == Other.Const && One.Volatile == Other.Volatile && sameParameter(One, Other);
}

bool sameParameter(const CType &One, const CType &Other) {
  if (One.Kind != Other.Kind)
    return false;
  if (!One.Element)
    return One.Code == Other.Code;
  return One.Size == Other.Size && sameType(*One.Element, *Other.Element) &&
         std::equal(One.Parameters.begin(), One.Parameters.end(), Other.Parameters.begin(),
                    Other.Parameters.end(), [](auto *A, auto *B) { return sameType(*A, *B); });
}

bool isPointer(llvm::Type *Full) { return Full->isPointerTy() || llvm::isa<llvm::TypedPointerType>(Full); }

llvm::Type *pointerTo(llvm::Type *Pointee, unsigned Space) {
  return llvm::TypedPointerType::get(Pointee, Space);
}

unsigned spaceOf(llvm::Type *Full) {
  auto *Typed = llvm::dyn_cast<llvm::TypedPointerType>(Full);
  return Typed ? Typed->getAddressSpace() : Full->getPointerAddressSpace();
}

llvm::Type *pointeeOf(llvm::Type *Full) {
  auto *Typed = llvm::dyn_cast<llvm::TypedPointerType>(Full);
  return Typed ? Typed->getElementType() : nullptr;
}

unsigned lanesOf(llvm::Type *Type) {
  auto *Vector = llvm::dyn_cast<llvm::FixedVectorType>(Type);
  return Vector ? Vector->getNumElements() : 1;
}

} // namespace mapdb
