#include "Blocks.h"

namespace mapdb {

llvm::Value *blockField(Context &C, llvm::Value *Literal, BlockField Field) {
  llvm::Value *Variable = withoutCasts(Literal);
  llvm::Type *Held = nullptr;
  llvm::MaybeAlign Alignment;
  if (auto *Global = llvm::dyn_cast<llvm::GlobalVariable>(Variable))
    std::tie(Held, Alignment) = std::pair(Global->getValueType(), Global->getAlign());
  else if (auto *Local = llvm::dyn_cast<llvm::AllocaInst>(Variable))
    std::tie(Held, Alignment) = std::pair(Local->getAllocatedType(), Local->getAlign());
  if (!Held || !Held->isStructTy() || !Held->isSized()) {
    llvm::Type *Word = C.Builder.getInt32Ty();
    return C.load(Word, C.Builder.CreateConstGEP1_32(Word, Literal, unsigned(Field)));
  }
  const llvm::DataLayout &Layout = C.Module.getDataLayout();
  if (Field == BlockField::Size)
    return C.Builder.getInt32(Layout.getTypeAllocSize(Held).getFixedValue());
  return C.Builder.getInt32(Alignment.value_or(Layout.getABITypeAlign(Held)).value());
}

Values localSizePointers(Context &C, std::uint64_t Count, Value Sizes) {
  std::vector<Value> Pointers;
  for (unsigned Index = 0; Index < Count; ++Index)
    Pointers.push_back(
        {C.Builder.CreateConstGEP1_32(C.Builder.getIntNTy(C.PointerWidth), Sizes.IR, Index), Sizes.Full});
  return C.keep(std::move(Pointers));
}

llvm::Value *localSizeArray(Context &C, Values Sizes) {
  llvm::Type *Size = C.Builder.getIntNTy(C.PointerWidth);
  llvm::Type *Whole = llvm::ArrayType::get(Size, Sizes.size());
  llvm::Value *Array = C.variable(Whole);
  for (unsigned Index = 0; Index < Sizes.size(); ++Index) {
    llvm::Value *Each = Sizes[Index].IR;
    if (!Each->getType()->isIntOrPtrTy())
      return nullptr;
    // The specification has integers here, and translators write pointers to them.
    Each = Each->getType()->isPointerTy() ? C.load(Size, Each) : C.resize(Each, Size);
    C.Builder.CreateStore(Each, C.Builder.CreateConstGEP2_32(Whole, Array, 0, Index));
  }
  return Array;
}

} // namespace mapdb
