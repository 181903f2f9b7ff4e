#include "Blocks.h"
#include "Lowering.h"

#include "llvm/Transforms/Utils/BasicBlockUtils.h"

namespace mapdb {
namespace {

bool isInteger(Value Subject) { return Subject.IR->getType()->isIntOrIntVectorTy(); }
bool isWord(Value Subject) { return Subject.IR->getType()->isIntegerTy(32); }
bool isAddress(Value Subject) { return Subject.IR->getType()->isPointerTy(); }

std::string inWords(std::string_view Name) {
  std::string Text(Name);
  std::replace(Text.begin(), Text.end(), '_', ' ');
  return Text;
}

} // namespace

Lowering::Lowering(Context &C, Switches &Helpers, const LowerOptions &Options, const Overload &Chosen,
                   llvm::CallInst &Call)
    : C(C), Helpers(Helpers), Options(Options), Chosen(Chosen), Call(Call), Writer(C) {}

Value Lowering::fail(const llvm::Twine &Cause) {
  if (!std::exchange(Failed, true))
    Error = Cause.str();
  return {};
}

bool Lowering::takes(bool Fits, llvm::StringRef Primitive) {
  if (!Fits)
    fail("its row gives '" + Primitive + "' a value of the wrong type");
  return !Failed;
}

bool Lowering::allows(const Requirement &Needs) const {
  return Needs.Version <= Options.MaxVersion || llvm::any_of(Needs.Extensions, [&](std::string_view Name) {
           return !llvm::is_contained(Options.Without, Name);
         });
}

llvm::Type *Lowering::fullType(TypeSlot Slot) {
  if (Slot == ResultSlot && returnsInMemory(Chosen))
    return Call.getParamStructRetType(0);
  if (llvm::Type *Full = C.TypeOwner.full(typeIn(Chosen, unsigned(Slot))))
    return Full;
  fail("a type in its row has no LLVM form");
  return C.Builder.getInt32Ty();
}

/// Handles are spelt as the call spells its own.
llvm::Type *Lowering::type(TypeSlot Slot) {
  if (Slot == ResultSlot && !returnsInMemory(Chosen))
    return Call.getType();
  auto IsTarget = [](const llvm::Type *Each) { return Each->isTargetExtTy(); };
  return C.TypeOwner.erased(fullType(Slot), llvm::none_of(Call.getFunctionType()->subtypes(), IsTarget));
}

//===--- Instructions and their operands ---===//

void Lowering::onlyIf(Requirement Needs) { Failed = !allows(Needs); }

std::uint32_t Lowering::number(NumberSlot Slot) { return Chosen.Slots[unsigned(Slot)]; }

Value Lowering::instruction(const SpirvInstruction &Written, TypeSlot Type, Pieces Operands,
                            Decorations Decorated) {
  llvm::Value *Made = Writer.instruction(Written, type(Type), C.flatten(Operands), Decorated, &Call);
  if (!Made)
    return fail(llvm::Twine(Written.Name) + " has no spelling in SPV-IR for these types");
  return {Made, fullType(Type)};
}

Value Lowering::variable(const SpirvInstruction &Variable, TypeSlot Type) {
  return plain(Writer.variable(Variable, type(Type)));
}

Value Lowering::constant(TypeSlot Type, Number Given) {
  return {C.constant(type(Type), Given), fullType(Type)};
}

Value Lowering::literal(std::uint32_t Word) { return plain(C.Builder.getInt32(Word)); }

Values Lowering::mask(std::uint32_t Bits, OptionalBits Optional) {
  for (const OptionalBit &Each : Optional)
    if (allows(Each.Needs))
      Bits |= Each.Bit;
  return Bits ? C.keep({literal(Bits)}) : Values();
}

Value Lowering::mapped(const ValueMap &Map, Value Key) {
  if (llvm::Value *Found = Helpers.convert(Map.Forward, Map.Reverse, Key.IR))
    return plain(Found);
  if (!takes(constantOf(Key.IR).has_value(), Map.Name))
    return {};
  return fail(llvm::Twine(llvm::cast<llvm::ConstantInt>(Key.IR)->getSExtValue()) + " is not a valid " +
              inWords(Map.Name));
}

Value Lowering::mappedLiteral(const ValueMap &Map, Value Key) {
  return constantOf(Key.IR) ? mapped(Map, Key)
                            : fail("SPIR-V needs the " + inWords(Map.Name) + " as a constant");
}

Value Lowering::combined(Pieces Parts) {
  Values All = C.flatten(Parts);
  llvm::Value *Whole = All[0].IR;
  for (Value Part : All.from(1)) {
    if (!takes(isInteger(Part) && Part.IR->getType() == Whole->getType(), "|"))
      return {};
    if (constantOf(Part.IR) != 0u)
      Whole = C.Builder.CreateOr(Whole, Part.IR);
  }
  return plain(Whole);
}

//===--- The memory model ---===//

Value Lowering::ordered(Value Memory, std::uint32_t Order) {
  if (!takes(isWord(Memory), "ordered"))
    return {};
  return combined(
      {Memory, plain(C.Builder.CreateSelect(C.isNonZero(Memory.IR), literal(Order).IR, literal(0).IR))});
}

Value Lowering::scopeUpTo(std::uint32_t Written, std::uint32_t) { return literal(Written); }

Value Lowering::orderUpTo(std::uint32_t Order) { return literal(Order); }

Value Lowering::storage(Value Pointer) { return literal(memoryOf(Pointer.IR)); }

Value Lowering::fenced(Value Pointer) { return storage(Pointer); }

Value Lowering::exchanged(Value Previous, Value Expected) {
  auto *Exchange = llvm::dyn_cast<llvm::CallInst>(Previous.IR);
  if (!takes(Exchange && !Exchange->arg_empty() && isInteger(Previous) && isAddress(Expected), "exchanged"))
    return {};
  llvm::Value *Comparator = Exchange->getArgOperand(Exchange->arg_size() - 1);
  if (memoryOf(Expected.IR)) {
    // After a success another work-item may own this memory, as when a node has joined a list.
    llvm::Value *Differs = C.Builder.CreateICmpNE(Exchange, Comparator);
    C.Builder.SetInsertPoint(llvm::SplitBlockAndInsertIfThen(Differs, Call.getIterator(), false));
  }
  C.Builder.CreateStore(Exchange, Expected.IR);
  C.Builder.SetInsertPoint(&Call);
  return plain(C.Builder.CreateICmpEQ(Exchange, Comparator));
}

//===--- Numbers, vectors and pointers ---===//

Value Lowering::asInt(TypeSlot Type, Value Truth) {
  bool Fits = type(Type)->isIntOrIntVectorTy() && Truth.IR->getType() == type(Type)->getWithNewBitWidth(1);
  return takes(Fits, "as_int") ? plain(C.asInteger(Truth.IR, type(Type))) : Value();
}

Value Lowering::truth(Value Integer) {
  return takes(isInteger(Integer), "truth") ? plain(C.isNonZero(Integer.IR)) : Value();
}

Value Lowering::signBits(Value Integer) {
  return takes(isInteger(Integer), "sign_bits") ? plain(C.Builder.CreateIsNeg(Integer.IR)) : Value();
}

Value Lowering::bitcast(TypeSlot Type, Value Given) {
  if (llvm::Type *Pointee = pointeeOf(fullType(Type)); Pointee && isAddress(Given))
    return {Given.IR, pointerTo(Pointee, spaceOf(Given.IR->getType()))};
  if (!takes(llvm::CastInst::isBitCastable(Given.IR->getType(), type(Type)), "bitcast"))
    return {};
  return plain(C.Builder.CreateBitCast(Given.IR, type(Type)));
}

Value Lowering::resize(TypeSlot Type, Value Integer) {
  bool Fits =
      isInteger(Integer) && type(Type)->isIntOrIntVectorTy() && lanesOf(type(Type)) == lanesOf(Integer.Full);
  return takes(Fits, "resize") ? plain(C.resize(Integer.IR, type(Type))) : Value();
}

Value Lowering::plus(Value Integer, std::uint32_t Added) {
  if (!takes(isInteger(Integer), "plus"))
    return {};
  return plain(C.Builder.CreateAdd(Integer.IR, C.constant(Integer.Full, Added)));
}

Value Lowering::shiftedRight(Value Integer, std::uint32_t Bits) {
  if (!takes(isInteger(Integer), "shifted_right"))
    return {};
  return plain(C.Builder.CreateLShr(Integer.IR, C.constant(Integer.Full, Bits)));
}

Value Lowering::negate(Value Real) {
  return takes(Real.Full->isFPOrFPVectorTy(), "negate") ? plain(C.Builder.CreateFNeg(Real.IR)) : Value();
}

Value Lowering::splat(TypeSlot Type, Value Scalar) {
  bool Fits = Scalar.Full == type(Type) || Scalar.Full == type(Type)->getScalarType();
  return takes(Fits, "splat") ? plain(C.splat(Scalar.IR, type(Type))) : Value();
}

Value Lowering::pack(TypeSlot Type, Pieces Lanes) {
  llvm::Value *Vector = llvm::UndefValue::get(type(Type));
  unsigned Index = 0;
  for (Value Lane : C.flatten(Lanes)) {
    if (!takes(type(Type)->isVectorTy() && Lane.Full == type(Type)->getScalarType(), "pack"))
      return {};
    Vector = C.Builder.CreateInsertElement(Vector, Lane.IR, C.Builder.getInt32(Index++));
  }
  return plain(Vector);
}

Value Lowering::first(Value Vector) {
  return takes(Vector.Full->isVectorTy(), "first") ? plain(Writer.lane(Vector.IR, literal(0).IR)) : Value();
}

Value Lowering::lanes(TypeSlot Type, Value Vector) { return plain(C.lanes(Vector.IR, type(Type))); }

Value Lowering::lane(Value Vector, Value Index, std::uint32_t Otherwise) {
  if (!takes(Vector.Full->isVectorTy() && Index.Full->isIntegerTy(), "lane"))
    return {};
  llvm::Value *Outside = C.constant(Vector.Full->getScalarType(), Otherwise);
  if (auto Constant = constantOf(Index.IR))
    return plain(*Constant < lanesOf(Vector.Full) ? Writer.lane(Vector.IR, Index.IR) : Outside);
  // Reading past the end is undefined in SPIR-V, even if the value is then thrown away.
  llvm::Value *Inside = C.Builder.CreateICmpULT(Index.IR, C.constant(Index.Full, lanesOf(Vector.Full)));
  llvm::Value *Lane =
      Writer.lane(Vector.IR, C.Builder.CreateSelect(Inside, Index.IR, C.constant(Index.Full, 0)));
  return plain(C.Builder.CreateSelect(Inside, Lane, Outside));
}

Value Lowering::anySpace(Value Pointer) { return Pointer; }

Value Lowering::inMemory(Value Pointer) { return Pointer; }

Value Lowering::load(TypeSlot Type, Value Pointer) {
  if (!takes(isAddress(Pointer) && type(Type)->isSized(), "load"))
    return {};
  return {C.load(type(Type), Pointer.IR), fullType(Type)};
}

//===--- Blocks ---===//

Value Lowering::blockKernel(Value Pointer) {
  if (!llvm::isa<llvm::Function>(withoutCasts(Pointer.IR)))
    return fail("SPIR-V needs to know the block's kernel, and here it is chosen at run time");
  if (llvm::isa<llvm::CastInst>(Pointer.IR))
    C.maybeUnused(Pointer.IR);
  return plain(withoutCasts(Pointer.IR));
}

Value Lowering::blockSize(Value Literal) {
  return takes(isAddress(Literal), "block_size") ? plain(blockField(C, Literal.IR, BlockField::Size))
                                                 : Value();
}

Value Lowering::blockAlignment(Value Literal) {
  if (!takes(isAddress(Literal), "block_alignment"))
    return {};
  return plain(blockField(C, Literal.IR, BlockField::Alignment));
}

Values Lowering::localSizes(Value Count, Value Sizes) {
  auto Constant = constantOf(Count.IR);
  if (!Constant || *Constant > MostLocalArguments)
    fail("the number of local arguments must be a constant up to " + llvm::Twine(MostLocalArguments));
  return takes(isAddress(Sizes), "local_sizes") ? localSizePointers(C, *Constant, Sizes) : Values();
}

} // namespace mapdb
