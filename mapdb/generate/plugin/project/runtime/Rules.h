// The shapes of the generated tables, and of what rules pass to their primitives.
//
// Generated code includes this and none of LLVM's headers, which is why it compiles quickly.
#pragma once

#include "Sizes.h"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <type_traits>

namespace llvm {
class Type;
class Value;
} // namespace llvm

namespace mapdb {

class Building;
class Matching;

/// A view of an array that outlives it.
template <class T> class Span {
public:
  constexpr Span() = default;
  constexpr Span(const T *First, std::size_t Count) : First(First), Count(Count) {}
  template <std::size_t N> constexpr Span(const T (&Items)[N]) : First(Items), Count(N) {}
  constexpr const T *begin() const { return First; }
  constexpr const T *end() const { return First + Count; }
  constexpr std::size_t size() const { return Count; }

private:
  const T *First = nullptr;
  std::size_t Count = 0;
};

//===--- What rules pass around ---===//

struct Value {
  llvm::Value *IR = nullptr;
  /// The type with what opaque pointers hide: a TypedPointerType, or the target type of a handle.
  llvm::Type *Full = nullptr;
};

/// After a step has failed, lists are empty and their items are null.
struct Values : Span<Value> {
  using Span::Span;
  Value operator[](std::size_t Index) const;
  Values from(std::size_t Index) const;
};

/// One value, or all those of a list.
struct Piece {
  Piece(Value One) : One(One) {}
  Piece(Values Many) : Many(Many) {}
  Value One;
  Values Many;
};

/// A column of a rule's overloads that holds a type, and one that holds a number.
enum class TypeSlot : unsigned {};
enum class NumberSlot : unsigned {};
constexpr TypeSlot ResultSlot{0};

struct Number {
  template <class T>
  constexpr Number(T Given)
      : Integer(std::is_integral_v<T> ? static_cast<std::uint64_t>(Given) : 0),
        Real(static_cast<double>(Given)), IsInteger(std::is_integral_v<T>) {}
  std::uint64_t Integer;
  double Real;
  bool IsInteger;
};

/// A value that must have a slot's type, or be the literal that a slot holds.
struct Demand {
  Demand(TypeSlot Slot, Value Subject) : Column(unsigned(Slot)), Subject(Subject), IsLiteral(false) {}
  Demand(NumberSlot Slot, Value Subject) : Column(unsigned(Slot)), Subject(Subject), IsLiteral(true) {}
  unsigned Column;
  Value Subject;
  bool IsLiteral;
};

/// Met by this version of SPIR-V, and by any one of the extensions.
struct Requirement {
  std::uint32_t Version;
  std::initializer_list<std::string_view> Extensions;
};

struct OptionalBit {
  std::uint32_t Bit;
  Requirement Needs;
};

using Pieces = std::initializer_list<Piece>;
using Words = std::initializer_list<std::uint32_t>;
using Decorations = std::initializer_list<Words>;
using OptionalBits = std::initializer_list<OptionalBit>;
using Demands = std::initializer_list<Demand>;

//===--- Types ---===//

/// An image, a sampler or another opaque object, as one of LLVM's target types.
struct Handle {
  std::string_view TargetName;
  /// Whether it has `void` as a parameter before its integers.
  bool HasVoid;
  Span<unsigned> Integers;
  /// As a pointer it is in this address space, and SPV-IR mangles it as one to this struct.
  unsigned Space;
  std::string_view StructName;
};

/// A type of OpenCL C.
struct CType {
  enum Kinds : std::uint8_t { Scalar, Named, Vector, Array, Atomic, Pointer, Block } Kind;
  /// What a scalar or a named type is in LLVM. Only the module knows a struct.
  enum Forms : std::uint8_t {
    None,
    Struct,
    Void,
    Signed,
    Unsigned,
    Half,
    BFloat,
    Float,
    Double,
    Opaque
  } Form;
  /// Of a scalar or a named type: how C spells it, and its code or name in a mangled name.
  std::string_view Spelling, Code;
  /// The bits of an integer, the length of a vector or an array, or the address space of a pointer.
  unsigned Size = 0;
  /// A block's element is its result.
  const CType *Element = nullptr;
  bool Const = false, Volatile = false;
  const Handle *Object = nullptr;
  Span<const CType *> Parameters = {};
};

/// The address space of a pointer that stands for one in any.
constexpr unsigned AnySpace = 0xFFFF;

//===--- Rules ---===//

struct ScalarCode {
  std::string_view Code;
  const CType *Type;
};

struct Overload {
  const char *Name;
  /// 0 where either width will do.
  unsigned PointerWidth;
  /// The result and the parameters, then the other types and the numbers that the rule names.
  std::uint32_t Slots[MostSlots];
};

struct Rule {
  Span<Overload> Overloads;
  /// Without the `...` of a variadic builtin.
  unsigned ParameterCount;
  bool Variadic, Mangled;
  Value (*Forward)(Building &, Values);
  Value (*Reverse)(Matching &, Value);
  /// The one version of OpenCL that it comes back for, and what is shown then. Either may be empty.
  std::string_view BackIn, Warning;
};

struct NamedRule {
  std::string_view Name;
  const Rule *Named;
};

//===--- Instructions ---===//

/// How SPV-IR passes and mangles an operand.
using OperandForm = std::uint8_t;
constexpr OperandForm IsPlain = 0, IsUnsigned = 1, IsConst = 2, IsBool = 4, IsRange = 8;
/// An unsigned position, which SPIR-V takes in an integer of any width.
constexpr OperandForm IsPosition = 16;

/// A SPIR-V instruction or builtin variable that some rule names.
struct SpirvInstruction {
  /// The name of its function in SPV-IR, without postfixes.
  std::string_view Name;
  /// Most are calls. The last three are LLVM's own instructions, and `Keyword` is then the opcode
  /// or the predicate.
  enum Forms : std::uint8_t { Call, Extended, Variable, Binary, Compare, Store } Form;
  std::string_view Keyword;
  enum Postfixes : std::uint8_t {
    Plain,
    SignedResult,
    UnsignedResult,
    Texel,
    Storage,
    Access,
    Dimensions
  } Postfix;
  bool GivesBool, Convergent;
  /// Whether, given no pointer, it computes the same wherever and however often it runs.
  bool Movable;
  /// Whether its result is a small unsigned number, in an integer of any width.
  bool GivesCount;
  /// Whether it does to each lane of a vector what it does to a scalar.
  bool LaneWise;
  /// The bits of its last mask that only advise.
  std::uint32_t HintBits;
  Span<OperandForm> Operands;
  /// Those that it may come back by, in the order that they are tried.
  Span<const Rule *> Rules;
};

struct NamedInstruction {
  std::string_view Name;
  const SpirvInstruction *Named;
};

struct Postfix {
  std::string_view Text;
  std::uint32_t Number;
};

//===--- Maps ---===//

struct Case {
  std::uint32_t Key, Result;
};

/// One direction of a map: the helper looks up the bits of its key that are in `Mask`, or all for 0.
struct Switch {
  std::string_view Helper;
  std::uint32_t Mask;
  Span<Case> Cases;
};

struct ValueMap {
  std::string_view Name;
  Switch Forward, Reverse;
};

} // namespace mapdb
