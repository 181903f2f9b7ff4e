#include "Blocks.h"
#include "Mangling.h"
#include "Raising.h"

namespace mapdb {

constexpr std::uint32_t SharedMemory =
    spv::MemorySemantics::WorkgroupMemory | spv::MemorySemantics::CrossWorkgroupMemory;
constexpr std::uint32_t AnyMemory = SharedMemory | spv::MemorySemantics::ImageMemory;

Raising::Raising(Context &C, Switches &Helpers, SpvIrReader &Reader, const Rule &Tried, const Node &Root)
    : Warning(Tried.Warning), C(C), Helpers(Helpers), Reader(Reader), Tried(Tried), Nodes{Root} {}

llvm::Type *Raising::type(TypeSlot Slot) {
  llvm::Type *Full = C.TypeOwner.full(typeIn(*Chosen, unsigned(Slot)));
  return require(Full) ? C.TypeOwner.erased(Full, false) : C.Builder.getInt32Ty();
}

std::uint32_t Raising::number(NumberSlot Slot) { return require(Chosen) ? Chosen->Slots[unsigned(Slot)] : 0; }

//===--- Taking the instruction apart ---===//

/// Rules take apart only the root, and what `nested` gave them.
const Node &Raising::nodeOf(Value Subject) const {
  return *llvm::find_if(Nodes, [&](const Node &Each) { return Each.Source == Subject.IR; });
}

void Raising::decorated(Value Subject, Decorations Wanted, Words Ignored) {
  const auto &Present = nodeOf(Subject).Decorated;
  for (const DecorationWords &Each : Present)
    require(llvm::is_contained(Ignored, Each[0]) ||
            llvm::any_of(Wanted, [&](Words Other) { return llvm::equal(Each, Other); }));
  for (Words Each : Wanted)
    require(llvm::is_contained(Present, DecorationWords(Each)));
}

Values Raising::operands(Value Subject, std::uint32_t Count) {
  const Node &Taken = nodeOf(Subject);
  // A last mask that holds only hints says nothing.
  bool OnlyHints =
      Taken.Operands.size() == Count + 1 && Taken.Kind->HintBits && maskBits(Taken.Operands.back()) == 0u;
  return require(Taken.Operands.size() == Count || OnlyHints) ? Values(Taken.Operands.data(), Count)
                                                              : Values();
}

Values Raising::operandsWithMask(Value Subject, std::uint32_t Count) {
  std::vector<Value> Present = nodeOf(Subject).Operands;
  if (Present.size() + 1 != Count)
    return operands(Subject, Count);
  Present.push_back(plain(C.Builder.getInt32(0)));
  return C.keep(std::move(Present));
}

Values Raising::operandsFrom(Value Subject, std::uint32_t Least) {
  const auto &Present = nodeOf(Subject).Operands;
  return require(Present.size() >= Least) ? Values(Present.data(), Present.size()) : Values();
}

Value Raising::nested(Value Operand, const SpirvInstruction &Wanted) {
  auto Inner = Reader.readOperand(*Operand.IR);
  if (!require(Inner && Inner->Kind == &Wanted && Wanted.Movable) ||
      !require(llvm::none_of(Inner->Operands, [](Value Each) { return isPointer(Each.Full); })))
    return {};
  C.maybeUnused(Inner->Source);
  C.maybeUnused(Operand.IR);
  return {Nodes.emplace_back(*Inner).Source, Operand.Full};
}

std::optional<std::uint64_t> Raising::maskBits(Value Operand) const {
  auto Bits = constantOf(Operand.IR);
  return Bits ? std::optional(*Bits & ~std::uint64_t(Nodes.front().Kind->HintBits)) : std::nullopt;
}

void Raising::mask(Value Operand, Words Allowed) {
  auto Bits = maskBits(Operand);
  require(Bits && llvm::is_contained(Allowed, *Bits));
}

void Raising::equals(Value Operand, Number Wanted) {
  llvm::Type *Type = Operand.IR->getType();
  if (!require(llvm::isa<llvm::Constant>(Operand.IR)))
    return;
  if (Type->isIntOrIntVectorTy()) {
    unsigned Bits = Type->getScalarSizeInBits();
    require(Wanted.IsInteger && (llvm::isUIntN(Bits, Wanted.Integer) || llvm::isIntN(Bits, Wanted.Integer)));
  } else if (!Type->isFPOrFPVectorTy()) {
    return void(require(Wanted.Real == 0 && llvm::cast<llvm::Constant>(Operand.IR)->isNullValue()));
  }
  require(Operand.IR == C.constant(Type, Wanted));
}

void Raising::same(Value One, Value Other) { require(One.IR == Other.IR); }

/// Without pointees, a pointer to bytes or to something unknown fits any.
bool Raising::fits(const CType *Type, llvm::Type *Actual, bool WithPointees) {
  llvm::Type *Expected = C.TypeOwner.full(Type);
  if (!Expected || Expected == Actual)
    return true;
  if (Expected->isTargetExtTy())
    return !WithPointees && Actual->isPointerTy();
  if (!isPointer(Expected) || !isPointer(Actual) ||
      (spaceOf(Expected) != spaceOf(Actual) && spaceOf(Expected) != AnySpace))
    return false;
  llvm::Type *Wanted = pointeeOf(Expected), *Present = pointeeOf(Actual);
  bool AnyWillDo = !Wanted || Type->Element->Form == CType::Void;
  return AnyWillDo || Wanted == Present || (!WithPointees && (!Present || Present->isIntegerTy(8)));
}

bool Raising::meets(const Overload &Candidate, Demands All, bool WithPointees) {
  return suits(Candidate, C.PointerWidth) && llvm::all_of(All, [&](const Demand &Each) {
           return Each.IsLiteral ? constantOf(Each.Subject.IR) == Candidate.Slots[Each.Column]
                                 : fits(typeIn(Candidate, Each.Column), Each.Subject.Full, WithPointees);
         });
}

void Raising::choose(Demands All) {
  for (const Overload &Candidate : Tried.Overloads)
    if (meets(Candidate, All, true))
      return void(Chosen = &Candidate);
  // Where a pointer hides what it is, the other operands may still leave only one thing.
  auto Hidden = [&](const Overload &Subject, unsigned Index) {
    const CType *Type = parameterOf(Subject, Index);
    return C.TypeOwner.full(Type->Element ? Type->Element : Type);
  };
  for (const Overload &Candidate : Tried.Overloads) {
    if (!meets(Candidate, All, false))
      continue;
    if (!Chosen)
      Chosen = &Candidate;
    for (unsigned Index = 0; Index < Tried.ParameterCount; ++Index)
      require(Hidden(*Chosen, Index) == Hidden(Candidate, Index));
  }
  require(Chosen);
}

//===--- Around operands ---===//

Value Raising::constant(TypeSlot Type, Number Given) { return plain(C.constant(type(Type), Given)); }

Value Raising::mapped(const ValueMap &Map, Value Key) {
  llvm::Value *Found =
      Key.Full->isIntegerTy(32) ? Helpers.convert(Map.Reverse, Map.Forward, Key.IR) : nullptr;
  require(Found);
  return plain(Found);
}

/// The parts are those of literals.
Value Raising::combined(Pieces Parts) {
  std::uint32_t Bits = 0;
  for (Value Part : C.flatten(Parts))
    if (auto Constant = constantOf(Part.IR); require(Constant.has_value()))
      Bits |= *Constant;
  return plain(C.Builder.getInt32(Bits));
}

Value Raising::ordered(TypeSlot, Value Semantics, std::uint32_t Order) {
  orderUpTo(Semantics, Order);
  return Semantics;
}

void Raising::orderUpTo(Value Semantics, std::uint32_t Order) {
  std::uint32_t Bits = possibleBits(Semantics.IR);
  for (const Case &Each : OrderStrengths)
    require(!(Each.Key & Bits) || Each.Result <= lookUp(OrderStrengths, Order).value_or(0));
}

void Raising::scopeUpTo(Value Scope, std::uint32_t, std::uint32_t Widest) {
  auto Constant = constantOf(Scope.IR);
  auto Width = Constant ? lookUp(ScopeWidths, *Constant) : std::nullopt;
  require(Width && Width <= lookUp(ScopeWidths, Widest));
}

/// OpenCL C's atomics order only the memory that they are in, so any other takes a fence.
void Raising::storage(Value Semantics) {
  const auto &Atomic = Nodes.front().Operands;
  if (!require(Atomic.size() > 1) || FenceBefore || FenceAfter)
    return;
  if (possibleBits(Semantics.IR) & AnyMemory & ~memoryOf(Atomic[0].IR))
    surround(Semantics, Atomic[1], Semantics);
}

void Raising::fenced(Value Semantics) {
  const auto &Atomic = Nodes.front().Operands;
  std::uint32_t Ordering =
      (possibleBits(Semantics.IR) & AnyMemory) | SharedMemory | spv::MemorySemantics::AcquireRelease;
  surround(Semantics, plain(C.Builder.getInt32(spv::Scope::Workgroup)), plain(C.Builder.getInt32(Ordering)));
  if ((FenceBefore || FenceAfter) && Atomic.size() > 1 && constantOf(Atomic[1].IR) == spv::Scope::Device)
    Warning = "OpenCL C 1.2 orders memory only within a work-group, so an atomic's order does not hold "
              "across the device; mapdb-raise<CL2.0> keeps it";
}

/// Asks for a fence before an atomic that may release, and after one that may acquire.
void Raising::surround(Value Semantics, Value Scope, Value Ordering) {
  using namespace spv::MemorySemantics;
  Node Fence{&instructions::MemoryBarrier, nullptr, C.Builder.getVoidTy(), {Scope, Ordering}};
  std::uint32_t Bits = possibleBits(Semantics.IR);
  if (Bits & (AcquireRelease | SequentiallyConsistent | Release))
    FenceBefore = Fence;
  if (Bits & (AcquireRelease | SequentiallyConsistent | Acquire))
    FenceAfter = Fence;
}

Value Raising::integerResize(Value Integer, llvm::Type *Type, bool Signed) {
  llvm::Type *Present = Integer.IR->getType();
  bool Fits =
      Present->isIntOrIntVectorTy() && Type->isIntOrIntVectorTy() && lanesOf(Present) == lanesOf(Type);
  return require(Fits || Present == Type) ? plain(C.resize(Integer.IR, Type, Signed)) : Value();
}

Value Raising::truth(TypeSlot Type, Value Truth) { return integerResize(Truth, type(Type)); }

Value Raising::signBits(TypeSlot Type, Value Truth) { return integerResize(Truth, type(Type), true); }

Value Raising::bitcast(TypeSlot Type, Value Given) {
  if (!require(llvm::CastInst::isBitCastable(Given.IR->getType(), type(Type))))
    return {};
  return plain(C.Builder.CreateBitCast(Given.IR, type(Type)));
}

Value Raising::anySpace(TypeSlot Type, Value Pointer) {
  if (!require(Pointer.IR->getType()->isPointerTy() && type(Type)->isPointerTy()))
    return {};
  return plain(C.Builder.CreatePointerCast(Pointer.IR, type(Type)));
}

Value Raising::load(TypeSlot Type, Value Loaded) { return anySpace(Type, plain(C.spill(Loaded.IR))); }

Value Raising::inMemory(TypeSlot, Value Given) {
  return Given.IR->getType()->isPointerTy() ? Given : plain(C.spill(Given.IR));
}

Value Raising::lanes(TypeSlot Type, Value Vector) { return plain(C.lanes(Vector.IR, type(Type))); }

Values Raising::pack(TypeSlot, Value Vector) {
  std::vector<Value> Lanes;
  for (unsigned Index = 0; require(Vector.Full->isVectorTy()) && Index < lanesOf(Vector.Full); ++Index)
    Lanes.push_back(plain(C.Builder.CreateExtractElement(Vector.IR, C.Builder.getInt32(Index))));
  return C.keep(std::move(Lanes));
}

Value Raising::blockKernel(TypeSlot, Value Kernel) { return Kernel; }

Values Raising::localSizes(TypeSlot, Pieces Sizes) {
  Values All = C.flatten(Sizes);
  llvm::Value *Array = localSizeArray(C, All);
  return require(Array) ? C.keep({plain(C.Builder.getInt32(All.size())), plain(Array)}) : Values();
}

//===--- The call, and around its result ---===//

Value Raising::call(Pieces Arguments) { return callOverload(Tried, *Chosen, C.flatten(Arguments)); }

Value Raising::callNamed(std::string_view Name, Pieces Arguments) {
  Values Given = C.flatten(Arguments);
  for (const NamedRule &Each : rowsNamed(RulesByName, Name))
    for (const Overload &Candidate : Each.Named->Overloads) {
      bool Fits = suits(Candidate, C.PointerWidth) && Candidate.Name == Name &&
                  Each.Named->ParameterCount == Given.size();
      for (unsigned Index = 0; Fits && Index < Given.size(); ++Index)
        Fits = fits(parameterOf(Candidate, Index), Given[Index].Full, true);
      if (Fits)
        return callOverload(*Each.Named, Candidate, Given);
    }
  require(false);
  return {};
}

Value Raising::callOverload(const Rule &Called, const Overload &Candidate, Values Arguments) {
  const Node &Root = Nodes.front();
  bool InMemory = returnsInMemory(Candidate);
  if (!require(Arguments.size() >= Called.ParameterCount && (!InMemory || Root.Type->isStructTy())))
    return {};
  llvm::SmallVector<llvm::Value *> Passed;
  llvm::SmallVector<const CType *> Parameters;
  if (InMemory)
    Passed.push_back(C.variable(Root.Type));
  for (unsigned Index = 0; Index < Called.ParameterCount; ++Index) {
    Parameters.push_back(parameterOf(Candidate, Index));
    llvm::Type *Full = C.TypeOwner.full(Parameters.back());
    llvm::Value *Given = Arguments[Index].IR;
    // A handle stays as the module spells it.
    if (Full && !Full->isTargetExtTy()) {
      llvm::Type *Wanted = C.TypeOwner.erased(Full, false);
      if (Wanted->isPointerTy() && Given->getType()->isPointerTy())
        Given = C.Builder.CreatePointerCast(Given, Wanted);
      if (!require(Given->getType() == Wanted))
        return {};
    }
    Passed.push_back(Given);
  }
  llvm::SmallVector<llvm::Type *> Fixed;
  for (llvm::Value *Each : Passed)
    Fixed.push_back(Each->getType());
  for (Value Each : Arguments.from(Called.ParameterCount))
    Passed.push_back(Each.IR);
  if (Called.Variadic)
    Parameters.push_back(parameterOf(Candidate, Called.ParameterCount));

  llvm::Type *Full = C.TypeOwner.full(typeIn(Candidate, 0));
  llvm::Type *Result = Full ? C.TypeOwner.erased(Full, Root.Type->isPointerTy()) : C.Builder.getVoidTy();
  Effects Assumed = Root.Kind->Form == SpirvInstruction::Variable ? Effects::None
                    : Root.Kind->Convergent                       ? Effects::Convergent
                                                                  : Effects::Any;
  llvm::Function *Callee = C.declare(Called.Mangled ? mangle(Candidate.Name, Parameters) : Candidate.Name,
                                     llvm::FunctionType::get(Result, Fixed, Called.Variadic), Assumed);
  if (!require(Callee))
    return {};
  if (InMemory)
    Callee->addParamAttr(0, llvm::Attribute::getWithStructRetType(Root.Type->getContext(), Root.Type));
  llvm::CallInst *Made = C.call(Callee, Passed);
  if (Root.Source && Root.Source->getType() == Result && llvm::isa<llvm::FPMathOperator>(Root.Source))
    Made->copyFastMathFlags(Root.Source);
  return plain(InMemory ? C.load(Root.Type, Passed[0]) : Made);
}

void Raising::beginJoin() { Joins.push_back({llvm::PoisonValue::get(Nodes.front().Type), 0}); }

/// Takes the part's lanes, each made as wide as those of the root.
void Raising::join(Value Part) {
  auto &[Whole, Filled] = Joins.back();
  llvm::Type *Type = Whole->getType();
  unsigned Count = lanesOf(Part.Full);
  Part = integerResize(Part, Part.Full->getWithNewType(Type->getScalarType()));
  if (Failed)
    return;
  if (Part.Full == Type) {
    require(Filled == 0);
    Whole = Part.IR;
  } else if (Count == 1 && require(Filled < lanesOf(Type))) {
    Whole = C.Builder.CreateInsertElement(Whole, Part.IR, C.Builder.getInt32(Filled));
  } else if (require(Type->isVectorTy() && Filled == 0)) {
    llvm::SmallVector<int> Picks;
    for (unsigned Lane = 0; Lane < lanesOf(Type); ++Lane)
      Picks.push_back(Lane < Count ? int(Lane) : llvm::PoisonMaskElem);
    Whole = C.Builder.CreateShuffleVector(Part.IR, Picks);
  }
  Filled += Count;
}

Value Raising::endJoin() {
  Join Done = Joins.back();
  Joins.pop_back();
  require(Done.Filled >= lanesOf(Done.Whole->getType()));
  return plain(Done.Whole);
}

Value Raising::asInt(TypeSlot, Value Result) {
  return require(Result.Full->isIntOrIntVectorTy()) ? plain(C.isNonZero(Result.IR)) : Value();
}

Value Raising::resize(TypeSlot Type, Value Result) { return integerResize(Result, type(Type)); }

Value Raising::plus(TypeSlot, Value Result, std::uint32_t Added) {
  if (!require(Result.Full->isIntOrIntVectorTy()))
    return {};
  return plain(C.Builder.CreateSub(Result.IR, C.constant(Result.Full, Added)));
}

Value Raising::shiftedRight(TypeSlot, Value Result, std::uint32_t Bits) {
  if (!require(Result.Full->isIntOrIntVectorTy()))
    return {};
  return plain(C.Builder.CreateShl(Result.IR, C.constant(Result.Full, Bits)));
}

Value Raising::first(TypeSlot Type, Value Result) {
  return require(Result.Full == type(Type)->getScalarType()) ? plain(C.splat(Result.IR, type(Type)))
                                                             : Value();
}

Value Raising::exchanged(TypeSlot Type, Value, Value Expected) {
  return require(Expected.IR->getType()->isPointerTy()) ? plain(C.load(type(Type), Expected.IR)) : Value();
}

} // namespace mapdb
