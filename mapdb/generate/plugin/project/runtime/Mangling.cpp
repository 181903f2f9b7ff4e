#include "Mangling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mapdb {
namespace {

using llvm::StringRef;

std::string counted(StringRef Name) { return std::to_string(Name.size()) + Name.str(); }
std::string vendor(StringRef Name) { return std::string(syntax::Vendor) + counted(Name); }

/// In OpenCL C a private pointee takes a substitution number. SPV-IR comes from C++, where it does not.
bool isFromOpenCL(StringRef Name) { return !Name.starts_with(syntax::CppPrefix); }

class Mangler {
public:
  Mangler(bool PrivateCounts, bool Substitutes) : PrivateCounts(PrivateCounts), Substitutes(Substitutes) {}

  std::string parameters(llvm::ArrayRef<const CType *> List) {
    std::string Text;
    for (const CType *Each : List)
      Text += type(*Each);
    return Text.empty() ? "v" : Text;
  }

private:
  std::string type(const CType &Type) {
    if (Type.Kind == CType::Scalar)
      return std::string(Type.Code);
    if (!Substitutes)
      return spell(Type);
    std::string Key = Mangler(PrivateCounts, false).spell(Type);
    if (auto Found = llvm::find(Parts, Key); Found != Parts.end())
      return reference(Found - Parts.begin());
    std::string Text = spell(Type);
    Parts.push_back(Key);
    return Text;
  }

  std::string spell(const CType &Type) {
    switch (Type.Kind) {
    case CType::Vector:
      return std::string(syntax::Vector) + std::to_string(Type.Size) + "_" + type(*Type.Element);
    case CType::Pointer:
      return std::string(syntax::Pointer) + pointee(Type);
    case CType::Atomic:
      return vendor(syntax::Atomic) + type(*Type.Element);
    case CType::Block: {
      std::string Text = vendor(syntax::Block) + "F" + type(*Type.Element);
      Text += parameters({Type.Parameters.begin(), Type.Parameters.size()}) + "E";
      Parts.emplace_back();
      return Text;
    }
    default:
      return counted(Type.Code);
    }
  }

  std::string pointee(const CType &Pointer) {
    std::string Text;
    if (Pointer.Size)
      Text += vendor(std::string(syntax::AddressSpace) + std::to_string(Pointer.Size));
    if (Pointer.Volatile)
      Text += syntax::Volatile;
    if (Pointer.Const)
      Text += syntax::Const;
    bool TakesNumber = !Text.empty() || PrivateCounts;
    Text += type(*Pointer.Element);
    if (TakesNumber)
      Parts.emplace_back();
    return Text;
  }

  static std::string reference(std::size_t Number) {
    llvm::SmallString<4> Digits;
    if (Number)
      llvm::APInt(32, Number - 1).toStringUnsigned(Digits, 36);
    return std::string(syntax::Substitution) + StringRef(Digits).upper() + "_";
  }

  bool PrivateCounts, Substitutes;
  /// What each substitution number stands for, written in full. Empty where nothing refers to it.
  std::vector<std::string> Parts;
};

/// Each method gives null for what it cannot read.
class Demangler {
public:
  Demangler(StringRef Text, bool PrivateCounts, Types &Owner)
      : Text(Text), PrivateCounts(PrivateCounts), Owner(Owner) {}

  std::optional<Signature> signature() {
    const CType *Result = nullptr;
    if (Text.consume_front("I")) {
      // The template's own name takes a number.
      remember(nullptr);
      TemplateArguments = types(true).value_or(TemplateArguments);
      Result = TemplateArguments.empty() ? nullptr : type();
      if (!Result)
        return std::nullopt;
    }
    auto Parameters = parameters(false);
    return Parameters ? std::optional(Signature{*Parameters, Result}) : std::nullopt;
  }

private:
  /// A qualified type is held as the pointer to it.
  struct Part {
    const CType *Type;
    bool Qualified;
  };
  static constexpr unsigned MostTypes = 256;

  /// Up to an `E` if the list is `Closed`, and else to the end.
  std::optional<std::vector<const CType *>> types(bool Closed) {
    std::vector<const CType *> Found;
    while (Closed ? !Text.consume_front("E") : !Text.empty()) {
      Found.push_back(type());
      if (!Found.back())
        return std::nullopt;
    }
    return Found;
  }

  std::optional<std::vector<const CType *>> parameters(bool Closed) {
    auto Found = types(Closed);
    if (Found && Found->size() == 1 && Found->front()->Form == CType::Void)
      Found->clear();
    return Found;
  }

  const CType *type() {
    if (++TypesRead > MostTypes)
      return nullptr;
    for (const ScalarCode &Scalar : ScalarCodes)
      if (Text.consume_front(Scalar.Code))
        return Scalar.Type;
    if (Text.consume_front(syntax::Pointer))
      return remember(pointer());
    if (Text.consume_front(syntax::Vector)) {
      unsigned Lanes = 0;
      const CType *Element = Text.consumeInteger(10, Lanes) || !Text.consume_front("_") ? nullptr : type();
      return remember(Element ? Owner.derived(CType::Vector, Element, Lanes) : nullptr);
    }
    if (Text.consume_front(vendor(syntax::Atomic))) {
      const CType *Element = type();
      return remember(Element ? Owner.derived(CType::Atomic, Element) : nullptr);
    }
    if (Text.consume_front(vendor(syntax::Block) + "F")) {
      const CType *Result = type();
      auto Parameters = Result ? parameters(true) : std::nullopt;
      return remember(remember(Parameters ? Owner.block(Result, *Parameters) : nullptr));
    }
    if (Text.consume_front(syntax::Substitution)) {
      Part Held = part();
      return Held.Qualified ? nullptr : Held.Type;
    }
    if (Text.consume_front("T")) {
      std::size_t Number = sequenceNumber();
      return remember(Number < TemplateArguments.size() ? TemplateArguments[Number] : nullptr);
    }
    StringRef Name = name();
    return remember(Name.empty() ? nullptr : Owner.named(Name));
  }

  const CType *pointer() {
    StringRef Start = Text;
    if (Text.consume_front(syntax::Substitution)) {
      if (Part Held = part(); Held.Qualified)
        return Held.Type;
      Text = Start;
    }
    unsigned Space = 0;
    bool Const = false, Volatile = false;
    for (;;) {
      if (Text.consume_front(syntax::Const))
        Const = true;
      else if (Text.consume_front(syntax::Volatile))
        Volatile = true;
      else if (!Text.consume_front(syntax::Restrict) && !addressSpace(Space))
        break;
    }
    bool TakesNumber = Text.size() < Start.size() || PrivateCounts;
    const CType *Element = type();
    if (!Element)
      return nullptr;
    const CType *Made = Owner.pointer(Element, Space, Const, Volatile);
    if (TakesNumber)
      Parts.push_back({Made, true});
    return Made;
  }

  bool addressSpace(unsigned &Space) {
    StringRef Start = Text;
    StringRef Name = Text.consume_front(syntax::Vendor) ? name() : "";
    if (Name.consume_front(syntax::AddressSpace) && !Name.getAsInteger(10, Space) && Space < AnySpace)
      return true;
    Text = Start;
    return false;
  }

  /// Reads `_` as 0 and `0_` as 1. What cannot be read is past the end of any list.
  std::size_t sequenceNumber() {
    auto [Digits, Rest] = Text.split('_');
    Text = Rest;
    std::uint16_t Number = 0;
    if (Digits.empty())
      return 0;
    return Digits.getAsInteger(36, Number) ? SIZE_MAX : Number + 1;
  }

  Part part() {
    std::size_t Number = sequenceNumber();
    return Number < Parts.size() ? Parts[Number] : Part{nullptr, false};
  }

  StringRef name() {
    unsigned Length = 0;
    if (Text.consumeInteger(10, Length) || Length > Text.size())
      return "";
    StringRef Name = Text.take_front(Length);
    Text = Text.drop_front(Length);
    return Name;
  }

  const CType *remember(const CType *Type) {
    Parts.push_back({Type, false});
    return Type;
  }

  StringRef Text;
  bool PrivateCounts;
  Types &Owner;
  std::vector<Part> Parts;
  std::vector<const CType *> TemplateArguments;
  unsigned TypesRead = 0;
};

} // namespace

std::string mangle(StringRef Name, llvm::ArrayRef<const CType *> Parameters) {
  return std::string(syntax::Symbol) + counted(Name) +
         Mangler(isFromOpenCL(Name), true).parameters(Parameters);
}

StringRef plainName(StringRef Symbol) {
  if (!Symbol.consume_front(syntax::Symbol)) {
    auto [Stem, Copy] = Symbol.rsplit('.');
    return llvm::all_of(Copy, llvm::isDigit) ? Stem : Symbol;
  }
  unsigned Length = 0;
  return Symbol.consumeInteger(10, Length) ? "" : Symbol.take_front(Length);
}

std::optional<Signature> demangle(StringRef Symbol, Types &Owner) {
  StringRef Name = plainName(Symbol);
  if (!Symbol.starts_with(syntax::Symbol) || Name.empty() || Name.end() == Symbol.end())
    return std::nullopt;
  StringRef Text = Symbol.drop_front(Name.end() - Symbol.begin());
  // Producers differ on whether a private pointee takes a number. The wrong guess gives nonsense.
  if (auto Found = Demangler(Text, isFromOpenCL(Name), Owner).signature())
    return Found;
  return Demangler(Text, !isFromOpenCL(Name), Owner).signature();
}

} // namespace mapdb
