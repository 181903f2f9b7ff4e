#include "SpvIrReader.h"

#include "Mangling.h"
#include "SpvIrWriter.h"

#include "llvm/ADT/StringExtras.h"

namespace mapdb {
namespace {

std::optional<std::uint32_t> numberOf(Span<Postfix> Table, llvm::StringRef Text) {
  for (const Postfix &Each : Table)
    if (Text == llvm::StringRef(Each.Text))
      return Each.Number;
  return std::nullopt;
}

/// The constant in a variable that serves only to pass it to this call.
llvm::Constant *constantPassed(const llvm::CallInst &Call, llvm::Value &Pointer) {
  auto *Variable = llvm::dyn_cast<llvm::AllocaInst>(Pointer.stripPointerCasts());
  if (!Variable || !Variable->hasNUses(2) || (Variable != &Pointer && !Pointer.hasOneUse()))
    return nullptr;
  for (llvm::User *Each : Variable->users())
    if (auto *Store = llvm::dyn_cast<llvm::StoreInst>(Each); Store && Store->getParent() == Call.getParent())
      return Store->comesBefore(&Call) ? llvm::dyn_cast<llvm::Constant>(Store->getValueOperand()) : nullptr;
  return nullptr;
}

/// The type of an image instruction's texel, by a parameter, a postfix such as `Ruint4`, or a template.
const CType *texelOf(const SpirvInstruction &Kind, llvm::StringRef Postfix, const Signature &Mangled) {
  if (&Kind == &instructions::ImageWrite)
    return Mangled.Parameters.size() > WrittenTexel ? Mangled.Parameters[WrittenTexel] : nullptr;
  if (Kind.Postfix != SpirvInstruction::Texel)
    return nullptr;
  if (Postfix.consume_front("R"))
    for (const CType &Known : CTypes)
      if (Known.Kind == CType::Scalar && Postfix.rtrim("0123456789") == llvm::StringRef(Known.Spelling))
        return &Known;
  return Mangled.Result;
}

std::uint32_t extensionOf(const CType *Texel) {
  if (!Texel)
    return 0;
  CType::Forms Form = Texel->Kind == CType::Vector ? Texel->Element->Form : Texel->Form;
  if (Form == CType::Unsigned)
    return spv::ImageOperands::ZeroExtend;
  return Form == CType::Signed ? spv::ImageOperands::SignExtend : 0;
}

/// Adds the bit to the image operands, unless they have one of their own.
void extendTexels(Node &Access, std::uint32_t Bit, Context &C) {
  std::size_t Position = imageOperandsPosition(*Access.Kind);
  if (Access.Operands.size() < Position)
    return;
  llvm::Type *Texel = Access.Type->isVoidTy() ? Access.Operands[Position - 1].Full : Access.Type;
  if (!Texel->isIntOrIntVectorTy())
    return;
  if (Access.Operands.size() == Position)
    Access.Operands.push_back(plain(C.Builder.getInt32(0)));
  auto Mask = constantOf(Access.Operands[Position].IR);
  if (Mask && !(*Mask & (spv::ImageOperands::SignExtend | spv::ImageOperands::ZeroExtend)))
    Access.Operands[Position] = plain(C.Builder.getInt32(*Mask | Bit));
}

Node readOperator(llvm::Instruction &Source, const SpirvInstruction &Kind) {
  Node Found{&Kind, &Source, Source.getType()};
  for (llvm::Value *Operand : Source.operands())
    Found.Operands.push_back(plain(Operand));
  return Found;
}

/// A decoration that cannot be read becomes one that no rule expects.
void readDecorations(const llvm::Instruction &Source, std::vector<DecorationWords> &Decorated) {
  const llvm::MDNode *List = Source.getMetadata("spirv.Decorations");
  for (unsigned Index = 0; List && Index < List->getNumOperands(); ++Index) {
    DecorationWords &Decoration = Decorated.emplace_back();
    if (auto *Numbers = llvm::dyn_cast_or_null<llvm::MDNode>(List->getOperand(Index)))
      for (const llvm::MDOperand &Each : Numbers->operands()) {
        auto *Word = llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(Each);
        Decoration.push_back(Word ? Word->getLimitedValue(UINT32_MAX) : UINT32_MAX);
      }
    if (Decoration.empty())
      Decoration.push_back(UINT32_MAX);
  }
}

} // namespace

SpvIrReader::SpvIrReader(Context &C) : C(C) {
  for (const llvm::GlobalValue &Declared : C.Module.global_values())
    if (Declared.isDeclaration())
      if (Meaning Found = meaningOf(Declared); Found.Kind)
        Meanings[&Declared] = std::move(Found);
  for (unsigned Code = llvm::Instruction::BinaryOpsBegin; Code < llvm::Instruction::CastOpsEnd; ++Code)
    for (const NamedInstruction &Each :
         rowsNamed(InstructionsByKeyword, llvm::Instruction::getOpcodeName(Code)))
      Operators[Code] = Each.Named;
  for (const llvm::Function &Each : C.Module)
    HasKernels |= Each.getCallingConv() == llvm::CallingConv::SPIR_KERNEL;
}

SpvIrReader::Meaning SpvIrReader::meaningOf(const llvm::GlobalValue &Declared) {
  llvm::StringRef Name = plainName(Declared.getName()), Stem = Name;
  if (!Name.starts_with(syntax::CppPrefix))
    return {};
  // The names of OpenCL.std hold underscores of their own, so the longest that is known counts.
  while (!rowsNamed(InstructionsByName, Stem).size() && Stem.contains('_'))
    Stem = Stem.rsplit('_').first;
  Span<NamedInstruction> Found = rowsNamed(InstructionsByName, Stem);
  if (!Found.size())
    return {};
  Meaning Named{Found.begin()->Named};
  if (!llvm::isa<llvm::Function>(Declared) && Named.Kind->Form != SpirvInstruction::Variable)
    return {};
  llvm::StringRef ResultType;
  for (llvm::StringRef Text : llvm::split(Name.drop_front(Stem.size()), '_')) {
    if (Text == llvm::StringRef(SaturatedPostfix))
      Named.Decorated.push_back({spv::Decoration::SaturatedConversion});
    else if (auto Mode = numberOf(RoundingPostfixes, Text))
      Named.Decorated.push_back({spv::Decoration::FPRoundingMode, *Mode});
    else if (auto Dimensions = numberOf(DimensionPostfixes, Text))
      Named.Dimensions = *Dimensions;
    else if (Text.starts_with("R")) // Its name may hold underscores of its own.
      ResultType = Text;
    else if (!Text.empty() && ResultType.empty() && !numberOf(StoragePostfixes, Text) &&
             !numberOf(AccessPostfixes, Text))
      return {};
  }
  Signature Mangled = demangle(Declared.getName().split('.').first, C.TypeOwner).value_or(Signature());
  Named.TexelExtension = extensionOf(texelOf(*Named.Kind, ResultType, Mangled));
  Named.Parameters = std::move(Mangled.Parameters);
  return Named;
}

const SpvIrReader::Meaning *SpvIrReader::meaningAt(llvm::Instruction &Source) {
  const llvm::Value *Declared = nullptr;
  if (auto *Call = llvm::dyn_cast<llvm::CallInst>(&Source))
    Declared = Call->getCalledFunction();
  else if (auto *Load = llvm::dyn_cast<llvm::LoadInst>(&Source))
    Declared =
        llvm::dyn_cast<llvm::GlobalVariable>(Load->getPointerOperand()->stripInBoundsConstantOffsets());
  auto Found = Meanings.find(Declared);
  return Found == Meanings.end() ? nullptr : &Found->second;
}

const SpirvInstruction *SpvIrReader::kindOf(llvm::Instruction &Source) {
  // OpenCL C converts vectors only by calling a builtin. A library may be where those are defined.
  if (Source.isBinaryOp() || (Source.isCast() && Source.getType()->isVectorTy() && HasKernels)) {
    // On bools these are other instructions in SPIR-V.
    bool OnBools =
        Source.getType()->isIntOrIntVectorTy(1) || Source.getOperand(0)->getType()->isIntOrIntVectorTy(1);
    return OnBools ? nullptr : Operators.lookup(Source.getOpcode());
  }
  const Meaning *Named = meaningAt(Source);
  return Named ? Named->Kind : nullptr;
}

std::optional<Node> SpvIrReader::read(llvm::Instruction &Source) {
  const SpirvInstruction *Kind = kindOf(Source);
  if (!Kind)
    return std::nullopt;
  std::optional<Node> Found;
  if (auto *Call = llvm::dyn_cast<llvm::CallInst>(&Source))
    Found = readCall(*Call, *meaningAt(Source));
  else if (auto *Load = llvm::dyn_cast<llvm::LoadInst>(&Source))
    Found = readVariable(*Load, *meaningAt(Source));
  else
    Found = readOperator(Source, *Kind);
  if (Found)
    readDecorations(Source, Found->Decorated);
  return Found;
}

std::optional<Node> SpvIrReader::readOperand(llvm::Value &Operand) {
  auto *Source = llvm::dyn_cast<llvm::Instruction>(&Operand);
  if (llvm::isa_and_nonnull<llvm::TruncInst>(Source) && Source->getType()->isIntOrIntVectorTy(1))
    Source = llvm::dyn_cast<llvm::Instruction>(Source->getOperand(0));
  auto Found = Source ? read(*Source) : std::nullopt;
  return Found && !Found->Lane && Found->Type == Operand.getType() ? Found : std::nullopt;
}

std::optional<Node> SpvIrReader::readCall(llvm::CallInst &Call, const Meaning &Named) {
  Node Found{Named.Kind, &Call, Call.getType(), {}, Named.Decorated};
  if (Named.Kind->Form == SpirvInstruction::Variable) {
    if (Call.arg_empty())
      return Found;
    Found.Lane = Call.getArgOperand(0);
    if (Call.arg_size() > 1 || !Found.Lane->getType()->isIntegerTy() || !Found.Type->isIntegerTy())
      return std::nullopt;
    Found.Type = llvm::FixedVectorType::get(Found.Type, 3);
    return Found;
  }
  unsigned First = !Call.arg_empty() && Call.paramHasAttr(0, llvm::Attribute::StructRet);
  if (First)
    Found.Type = Call.getParamStructRetType(0);
  if (Named.Kind->GivesBool && Found.Type->isIntOrIntVectorTy())
    Found.Type = Found.Type->getWithNewBitWidth(1);
  for (unsigned Index = First; Index < Call.arg_size(); ++Index)
    Found.Operands.push_back(operand(Call, Index, Index - First, Named));
  if (Named.TexelExtension)
    extendTexels(Found, Named.TexelExtension, C);
  return Found;
}

Value SpvIrReader::operand(llvm::CallInst &Call, unsigned Index, unsigned Position, const Meaning &Named) {
  llvm::Value *Given = Call.getArgOperand(Index);
  llvm::Type *Type = Given->getType();
  if ((formOf(*Named.Kind, Position) & IsBool) && Type->isIntOrIntVectorTy() &&
      !Type->isIntOrIntVectorTy(1)) {
    auto *Extension = llvm::dyn_cast<llvm::CastInst>(Given);
    if (!llvm::isa<llvm::SExtInst, llvm::ZExtInst>(Given) || !Extension->getSrcTy()->isIntOrIntVectorTy(1))
      return plain(C.isNonZero(Given));
    return plain(Extension->getOperand(0));
  }
  // Only the mangled name says what a pointer points to, or which handle it is.
  llvm::Type *Full =
      Position < Named.Parameters.size() ? C.TypeOwner.full(Named.Parameters[Position]) : nullptr;
  if (!Type->isPointerTy() || !Full)
    return plain(Given);
  if (Full->isTargetExtTy())
    return {Given, Full};
  llvm::Type *Pointee = pointeeOf(Full);
  if (Pointee && Pointee->isIntegerTy() && Named.Dimensions > 1) {
    llvm::Type *Sizes = llvm::ArrayType::get(Pointee, Named.Dimensions);
    llvm::Constant *Known = constantPassed(Call, *Given);
    return plain(Known && Known->getType() == Sizes ? Known : C.load(Sizes, Given));
  }
  return Pointee ? Value{Given, pointerTo(Pointee, Type->getPointerAddressSpace())} : plain(Given);
}

/// A load of the whole variable, or of one lane at a constant place.
std::optional<Node> SpvIrReader::readVariable(llvm::LoadInst &Load, const Meaning &Named) {
  const llvm::DataLayout &Layout = C.Module.getDataLayout();
  llvm::APInt Offset(Layout.getIndexTypeSizeInBits(Load.getPointerOperandType()), 0);
  auto *Variable = llvm::dyn_cast<llvm::GlobalVariable>(
      Load.getPointerOperand()->stripAndAccumulateInBoundsConstantOffsets(Layout, Offset));
  if (!Variable)
    return std::nullopt;
  Node Found{Named.Kind, &Load, Variable->getValueType()};
  C.MaybeUnusedGlobals.insert(Variable);
  if (Load.getType() == Found.Type)
    return Offset.isZero() ? std::optional(Found) : std::nullopt;
  std::uint64_t Size = Found.Type->getScalarSizeInBits() / 8, Place = Offset.getLimitedValue();
  if (Load.getType() != Found.Type->getScalarType() || !Size || Place % Size ||
      Place / Size >= lanesOf(Found.Type))
    return std::nullopt;
  Found.Lane = C.Builder.getInt32(Place / Size);
  return Found;
}

} // namespace mapdb
