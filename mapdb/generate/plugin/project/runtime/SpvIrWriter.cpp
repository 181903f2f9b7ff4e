#include "SpvIrWriter.h"

#include "Mangling.h"

namespace mapdb {
namespace {

std::string postfixOf(Span<Postfix> Table, std::uint64_t Number) {
  for (const Postfix &Each : Table)
    if (Each.Number == Number)
      return "_" + std::string(Each.Text);
  return "";
}

/// C has no vectors of bools, so they travel as vectors of chars.
llvm::Type *widened(llvm::Type *Type) {
  return Type->isVectorTy() && Type->isIntOrIntVectorTy(1) ? Type->getWithNewBitWidth(8) : Type;
}

bool isPostfix(const SpirvInstruction &Written, Words Decoration) {
  std::uint32_t Kind = *Decoration.begin();
  return Written.Form != SpirvInstruction::Extended &&
         (Kind == spv::Decoration::SaturatedConversion || Kind == spv::Decoration::FPRoundingMode);
}

std::uint64_t wordAt(Values Operands, std::size_t Position) {
  return Position < Operands.size() ? constantOf(Operands[Position].IR).value_or(0) : 0;
}

bool extendsWithZeros(const SpirvInstruction &Access, Values Operands) {
  return wordAt(Operands, imageOperandsPosition(Access)) & spv::ImageOperands::ZeroExtend;
}

Effects effectsOf(const SpirvInstruction &Written, Values Operands) {
  if (Written.Convergent)
    return Effects::Convergent;
  bool TouchesMemory = llvm::any_of(Operands, [](Value Each) { return isPointer(Each.Full); });
  return Written.Form == SpirvInstruction::Extended && Written.Movable && !TouchesMemory ? Effects::None
                                                                                         : Effects::Any;
}

/// Decorations that no postfix spells travel as metadata.
void attachDecorations(llvm::CallInst &Call, const SpirvInstruction &Written, Decorations Decorated) {
  llvm::LLVMContext &Owner = Call.getContext();
  llvm::SmallVector<llvm::Metadata *> Nodes;
  for (Words Decoration : Decorated) {
    llvm::SmallVector<llvm::Metadata *> Numbers;
    for (std::uint32_t Word : Decoration)
      Numbers.push_back(
          llvm::ConstantAsMetadata::get(llvm::ConstantInt::get(llvm::Type::getInt32Ty(Owner), Word)));
    if (!isPostfix(Written, Decoration))
      Nodes.push_back(llvm::MDNode::get(Owner, Numbers));
  }
  if (!Nodes.empty())
    Call.setMetadata("spirv.Decorations", llvm::MDNode::get(Owner, Nodes));
}

} // namespace

OperandForm formOf(const SpirvInstruction &Subject, std::size_t Position) {
  return Position < Subject.Operands.size() ? Subject.Operands.begin()[Position] : IsPlain;
}

llvm::Value *SpvIrWriter::instruction(const SpirvInstruction &Written, llvm::Type *Result, Values Operands,
                                      Decorations Decorated, const llvm::Instruction *Original) {
  llvm::Value *Given = Decorated.size() ? nullptr : native(Written, Result, Operands);
  llvm::CallInst *Call = nullptr;
  if (!Given)
    Given = call(Written, Result, Operands, Decorated, Call);
  auto *Made = Call ? Call : llvm::dyn_cast_or_null<llvm::Instruction>(Given);
  if (Made && Original && Made->getType() == Original->getType() && llvm::isa<llvm::FPMathOperator>(Made))
    Made->copyFastMathFlags(Original);
  return Given;
}

/// LLVM's own instruction, where it has one for these operands.
llvm::Value *SpvIrWriter::native(const SpirvInstruction &Written, llvm::Type *Result, Values Operands) {
  if (Operands.size() != 2)
    return nullptr;
  llvm::Value *Left = Operands[0].IR, *Right = Operands[1].IR;
  llvm::Type *Type = Left->getType();
  if (Written.Form == SpirvInstruction::Store && Type->isPointerTy())
    return C.Builder.CreateStore(Right, Left);
  bool IsFloat = Type->isFPOrFPVectorTy();
  if (Right->getType() != Type || !(IsFloat || Type->isIntOrIntVectorTy()))
    return nullptr;
  llvm::StringRef Keyword = Written.Keyword;
  if (Written.Form == SpirvInstruction::Binary && Type == Result && IsFloat == Keyword.starts_with("f"))
    for (unsigned Code = llvm::Instruction::BinaryOpsBegin; Code < llvm::Instruction::BinaryOpsEnd; ++Code)
      if (Keyword == llvm::Instruction::getOpcodeName(Code))
        return C.Builder.CreateBinOp(llvm::Instruction::BinaryOps(Code), Left, Right);
  if (Written.Form == SpirvInstruction::Compare && IsFloat)
    for (llvm::CmpInst::Predicate Predicate : llvm::FCmpInst::predicates())
      if (Keyword == llvm::CmpInst::getPredicateName(Predicate))
        return C.Builder.CreateFCmp(Predicate, Left, Right);
  return nullptr;
}

llvm::Value *SpvIrWriter::call(const SpirvInstruction &Written, llvm::Type *Result, Values Operands,
                               Decorations Decorated, llvm::CallInst *&Made) {
  llvm::SmallVector<llvm::Value *> Arguments;
  llvm::SmallVector<const CType *> Parameters;
  bool InMemory = Result->isStructTy();
  if (InMemory)
    Arguments.push_back(C.variable(Result));
  for (Value Operand : Operands) {
    OperandForm Form = formOf(Written, Parameters.size());
    if (&Written == &instructions::ImageWrite && Parameters.size() == WrittenTexel)
      Form = extendsWithZeros(Written, Operands) ? IsUnsigned : IsPlain;
    if (Form & IsBool)
      Operand = plain(C.resize(Operand.IR, widened(Operand.IR->getType()), true));
    Arguments.push_back(Operand.Full->isArrayTy() ? C.spill(Operand.IR) : Operand.IR);
    Parameters.push_back(parameter(Form, Operand));
  }
  auto Name = name(Written, Result, Operands, Decorated);
  if (!Name || llvm::is_contained(Parameters, nullptr))
    return nullptr;

  llvm::SmallVector<llvm::Type *> ArgumentTypes;
  for (llvm::Value *Each : Arguments)
    ArgumentTypes.push_back(Each->getType());
  llvm::Type *Returned = InMemory ? C.Builder.getVoidTy() : Written.GivesBool ? widened(Result) : Result;
  llvm::Function *Callee =
      declare(mangle(*Name, Parameters), llvm::FunctionType::get(Returned, ArgumentTypes, false),
              InMemory ? Effects::Any : effectsOf(Written, Operands));
  if (InMemory)
    Callee->addParamAttr(0, llvm::Attribute::getWithStructRetType(Result->getContext(), Result));
  Made = C.call(Callee, Arguments);
  attachDecorations(*Made, Written, Decorated);
  return InMemory ? C.load(Result, Arguments[0]) : C.resize(Made, Result);
}

/// A name that a body or another type has taken gets `.1`, which readers of SPV-IR ignore.
llvm::Function *SpvIrWriter::declare(const std::string &Symbol, llvm::FunctionType *Type, Effects Assumed) {
  llvm::Function *Found = C.declare(Symbol, Type, Assumed);
  for (unsigned Copy = 1; !Found; ++Copy)
    Found = C.declare(Symbol + "." + std::to_string(Copy), Type, Assumed);
  return Found;
}

const CType *SpvIrWriter::parameter(OperandForm Form, Value Argument) {
  Types &Owner = C.TypeOwner;
  if (llvm::isa<llvm::Function>(Argument.IR))
    return Owner.block(Owner.spelt(C.Builder.getVoidTy(), false), {});
  if (Form & IsRange)
    return Owner.named("ndrange_t");
  const CType *Type = Owner.spelt(Argument.Full, Form & IsUnsigned);
  return Type && (Form & IsConst) && isPointer(Argument.Full) ? Owner.pointer(Type->Element, Type->Size, true)
                                                              : Type;
}

std::optional<std::string> SpvIrWriter::name(const SpirvInstruction &Written, llvm::Type *Result,
                                             Values Operands, Decorations Decorated) {
  std::string Name(Written.Name);
  if (Written.Postfix == SpirvInstruction::Storage) {
    Name += postfixOf(StoragePostfixes, wordAt(Operands, Operands.size() - 1));
  } else if (Written.Postfix == SpirvInstruction::Access) {
    if (auto *Pipe = llvm::dyn_cast<llvm::TargetExtType>(Result); Pipe && Pipe->getNumIntParameters())
      Name += postfixOf(AccessPostfixes, Pipe->getIntParameter(0));
  } else if (Written.Postfix == SpirvInstruction::Dimensions) {
    llvm::Type *Sizes = Operands[0].Full;
    Name += postfixOf(DimensionPostfixes, Sizes && Sizes->isArrayTy() ? Sizes->getArrayNumElements() : 1);
  } else if (Written.Postfix != SpirvInstruction::Plain) {
    bool Unsigned = Written.Postfix == SpirvInstruction::UnsignedResult ||
                    (Written.Postfix == SpirvInstruction::Texel && extendsWithZeros(Written, Operands));
    const CType *Lane = C.TypeOwner.spelt(Result->getScalarType(), Unsigned);
    if (!Lane)
      return std::nullopt;
    Name += "_R";
    if (Lane->Kind == CType::Scalar)
      Name += Lane->Form == CType::BFloat ? Lane->Code : Lane->Spelling;
    else // OpenCL C has no word for such a type, so it is mangled.
      Name += llvm::StringRef(mangle("R", Lane)).split('R').second;
    if (Result->isVectorTy())
      Name += std::to_string(lanesOf(Result));
  }
  std::string Rounding;
  for (Words Decoration : Decorated) {
    if (isPostfix(Written, Decoration) && Decoration.size() == 1)
      Name += "_" + std::string(SaturatedPostfix);
    else if (isPostfix(Written, Decoration))
      Rounding = postfixOf(RoundingPostfixes, Decoration.begin()[1]);
  }
  return Name + Rounding;
}

llvm::Value *SpvIrWriter::read(const SpirvInstruction &Variable, llvm::Type *Result, llvm::Value *Lane) {
  llvm::SmallVector<llvm::Value *, 1> Arguments;
  llvm::SmallVector<llvm::Type *, 1> ArgumentTypes;
  llvm::SmallVector<const CType *, 1> Parameters;
  if (Lane) {
    Arguments.push_back(C.resize(Lane, C.Builder.getInt32Ty()));
    ArgumentTypes.push_back(C.Builder.getInt32Ty());
    Parameters.push_back(C.TypeOwner.spelt(ArgumentTypes[0], false));
  }
  std::string Symbol = mangle(Variable.Name, Parameters);
  // One that the module already declares keeps its own width.
  llvm::Function *Present = C.Module.getFunction(Symbol);
  bool Resizes = Present && Present->getReturnType()->isIntegerTy() && Result->isIntegerTy();
  auto *Type = llvm::FunctionType::get(Resizes ? Present->getReturnType() : Result, ArgumentTypes, false);
  return C.resize(C.call(declare(Symbol, Type, Effects::None), Arguments), Result);
}

llvm::Value *SpvIrWriter::variable(const SpirvInstruction &Variable, llvm::Type *Type) {
  if (!isReadByLane(Type))
    return read(Variable, Type, nullptr);
  llvm::Value *Whole = llvm::PoisonValue::get(Type);
  for (unsigned Index = 0; Index < lanesOf(Type); ++Index) {
    llvm::Value *Lane = read(Variable, Type->getScalarType(), C.Builder.getInt32(Index));
    Whole = C.Builder.CreateInsertElement(Whole, Lane, C.Builder.getInt32(Index));
  }
  Vectors[Whole] = &Variable;
  return Whole;
}

llvm::Value *SpvIrWriter::lane(llvm::Value *Vector, llvm::Value *Index) {
  if (const SpirvInstruction *Variable = Vectors.lookup(Vector))
    return read(*Variable, Vector->getType()->getScalarType(), Index);
  return C.Builder.CreateExtractElement(Vector, Index);
}

} // namespace mapdb
