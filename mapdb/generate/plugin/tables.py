"""The plugin's tables of instructions, maps and facts, and its indexes of the rules."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.db.rules import stored_maps
from mapdb.generate.plugin.chapters import chapter_namespace, instruction_identifier, rule_name
from mapdb.generate.plugin.source import (
    boolean,
    braced,
    capitalised,
    comment,
    identifier,
    new_file,
    table,
    wrapped,
)
from mapdb.generate.programs.compiling import CompiledRule, by_builtin, by_chapter, by_instruction
from mapdb.generate.programs.forms import Form, forms_of
from mapdb.generate.programs.model import InstructionName
from mapdb.generate.writer import c_string
from mapdb.generated import op
from mapdb.mangling.codes import Codes
from mapdb.rules.switch import Switch
from mapdb.translate.spv_ir.names import SATURATED

ORIGIN = "the tables"
# What the runtime names itself.
RUNTIME_INSTRUCTIONS = (
    InstructionName("Op", op.ImageWrite, "ImageWrite"),
    InstructionName("Op", op.MemoryBarrier, "MemoryBarrier"),
)
RUNTIME_ENUMS = ("Scope", "MemorySemantics", "ImageOperands", "Decoration")
NUMBER_TABLES = ("memory_of_space", "scope_widths", "order_strengths")
POSTFIX_TABLES = ("rounding_postfixes", "storage_postfixes", "access_postfixes", "dimension_postfixes")
OPERATOR_TABLES = ("binary_operators", "casts")
POSTFIXES = {
    None: "Plain",
    "result": "SignedResult",
    "unsigned_result": "UnsignedResult",
    "storage": "Storage",
    "access": "Access",
    "dimensions": "Dimensions",
}


class Tables:
    """`Tables.h` declares each, and `Tables.cpp` defines it."""

    def __init__(self, session: Session, rules: list[CompiledRule], codes: Codes) -> None:
        self.session = session
        self.rules = rules
        self.codes = codes
        self.header = new_file("What the runtime and the rules look up.", ORIGIN, "Rules.h", header=True)
        self.source = new_file("What the runtime and the rules look up.", ORIGIN, "Tables.h")

    def files(self) -> dict[str, str]:
        for writer in (self.header, self.source):
            writer.line("namespace mapdb {", "")
        self.header.line("extern const Span<CType> CTypes;", "extern const Span<Handle> Handles;")
        self.header.line("extern const Span<ScalarCode> ScalarCodes;")
        self._write_rule_index()
        self._write_facts()
        self._write_instructions()
        self._write_maps()
        self._write_constants()
        for writer in (self.header, self.source):
            writer.line("} // namespace mapdb")
        return {"Tables.h": self.header.text(), "Tables.cpp": self.source.text()}

    def _span(self, about: str, row: str, name: str, rows: list[list[str]]) -> None:
        comment(self.header, about)
        self.header.line(f"extern const Span<{row}> {name};")
        table(self.source, f"static constexpr {row} All{name}", rows)
        self.source.line(f"constexpr Span<{row}> {name} = All{name};", "")

    def _table(self, name: str) -> schema.Correspondence:
        return self.session.scalars(select(schema.Correspondence).filter_by(name=name)).one()

    def pairs(self, name: str) -> list[schema.CorrespondencePair]:
        pairs = select(schema.CorrespondencePair).filter_by(correspondence_id=self._table(name).id)
        return list(self.session.scalars(pairs.order_by(schema.CorrespondencePair.id)))

    def _write_rule_index(self) -> None:
        for chapter, members in by_chapter(self.rules).items():
            self.source.line(f"namespace {chapter_namespace(chapter)} {{")
            wrapped(self.source, "extern const Rule ", list(map(rule_name, members)), ";")
            self.source.line(f"}} // namespace {chapter_namespace(chapter)}", "")
        rows = [
            [c_string(name), _address(rule)]
            for name, found in by_builtin(self.rules).items()
            for rule in found
        ]
        self._span(
            "The forward rules, by name and then in the order that they are tried.",
            "NamedRule",
            "RulesByName",
            rows,
        )

    def _write_facts(self) -> None:
        for name in NUMBER_TABLES:
            rows = [[str(pair.key_number), str(pair.value_number)] for pair in self.pairs(name)]
            self._span(self._table(name).about, "Case", capitalised(name), rows)
        for name in POSTFIX_TABLES:
            rows = [[c_string(pair.key), str(pair.value_number)] for pair in self.pairs(name)]
            self._span(self._table(name).about, "Postfix", capitalised(name), rows)

    def _write_instructions(self) -> None:
        named = {
            leaf for rule in self.rules for leaf in rule.program.leaves() if isinstance(leaf, InstructionName)
        }
        returning = by_instruction(self.rules)
        forms = forms_of(self.session, {*named, *returning, *RUNTIME_INSTRUCTIONS})
        facts = _InstructionFacts(self)
        self.source.line("namespace instructions {", "")
        for instruction, form in forms.items():
            name, rules = (
                instruction_identifier(instruction),
                list(map(_address, returning.get(instruction, []))),
            )
            if form.operands:
                operands = facts.operands(instruction, form)
                wrapped(self.source, f"static constexpr OperandForm {name}_operands[] = {{", operands, "};")
            if rules:
                wrapped(self.source, f"static constexpr const Rule *{name}_rules[] = {{", rules, "};")
            spans = [f"{name}_operands" if form.operands else "{}", f"{name}_rules" if rules else "{}"]
            wrapped(
                self.source,
                f"constexpr SpirvInstruction {name}{{",
                [*facts.of(instruction, form), *spans],
                "};",
            )
            self.source.line()
        self.source.line("} // namespace instructions", "")
        rows = sorted(
            (name, instruction_identifier(each)) for each, form in forms.items() for name in form.names
        )
        by_name = [[c_string(name), f"&instructions::{each}"] for name, each in rows]
        self._span("By each of their names in SPV-IR.", "NamedInstruction", "InstructionsByName", by_name)
        opcodes = {each.number: instruction_identifier(each) for each in forms if each.set == "Op"}
        pairs = sorted((pair.key, pair.value_number) for name in OPERATOR_TABLES for pair in self.pairs(name))
        by_keyword = [
            [c_string(key), f"&instructions::{opcodes[each]}"] for key, each in pairs if each in opcodes
        ]
        self._span(
            "By the keyword of LLVM's operator or cast.",
            "NamedInstruction",
            "InstructionsByKeyword",
            by_keyword,
        )
        self.header.line("", "namespace instructions {")
        wrapped(self.header, "extern const SpirvInstruction ", list(map(instruction_identifier, forms)), ";")
        self.header.line("} // namespace instructions", "")

    def _write_maps(self) -> None:
        for writer in (self.header, self.source):
            writer.line("namespace maps {")
        for each in stored_maps(self.session):
            self.header.line(f"extern const ValueMap {identifier(each.name)};")
            self.source.line()
            comment(self.source, each.place)
            ways = [
                self._switch(f"{capitalised(way)}_{each.name}", getattr(each, way))
                for way in ("forward", "reverse")
            ]
            wrapped(
                self.source,
                f"constexpr ValueMap {identifier(each.name)}{{",
                [c_string(each.name), *ways],
                "};",
            )
        for writer in (self.header, self.source):
            writer.line("} // namespace maps", "")

    def _switch(self, name: str, switch: Switch) -> str:
        wrapped(
            self.source, f"static constexpr Case {name}[] = {{", list(map(braced, switch.cases.items())), "};"
        )
        return braced([c_string(switch.name), f"{switch.mask:#x}", name])

    def _write_constants(self) -> None:
        writer = self.header
        writer.line(f"constexpr std::string_view SaturatedPostfix = {c_string(SATURATED)};", "")
        writer.line("// The codes in mangled names.", "namespace syntax {")
        for name, code in self.codes.syntax.items():
            writer.line(f"constexpr std::string_view {capitalised(name)} = {c_string(code)};")
        writer.line("} // namespace syntax", "")
        entry = schema.GrammarEntry
        for kind in RUNTIME_ENUMS:
            entries = select(entry).join(schema.GrammarKind).where(schema.GrammarKind.name == kind)
            core = self.session.scalars(entries.where(entry.version.is_not(None)).order_by(entry.number))
            writer.line(f"namespace spv::{kind} {{")
            wrapped(
                writer, "constexpr std::uint32_t ", [f"{each.name} = {each.number}" for each in core], ";"
            )
            writer.line(f"}} // namespace spv::{kind}", "")


class _InstructionFacts:
    def __init__(self, tables: Tables) -> None:
        self.native = {op.Store: ("Store", "")}
        for form, name in (("Binary", "binary_operators"), ("Compare", "float_predicates")):
            self.native |= {pair.value_number or 0: (form, pair.key) for pair in tables.pairs(name)}
        self.movable = {pair.key for pair in tables.pairs("movable_classes")}
        self.movable_opcodes, self.counts, self.positioned, self.lane_wise = (
            {pair.key_number for pair in tables.pairs(name)}
            for name in ("movable_instructions", "counts", "positioned", "lane_wise")
        )
        self.positions = {pair.key for pair in tables.pairs("positions")}
        self.hint_bits = {pair.key_number: pair.value_number for pair in tables.pairs("hint_bits")}

    def of(self, instruction: InstructionName, form: Form) -> list[str]:
        """The fields of a `SpirvInstruction`, up to its operands."""
        opcode = instruction.number if instruction.set == "Op" else -1
        kind = {"Op": "Call", "BuiltIn": "Variable"}.get(instruction.set, "Extended")
        kind, keyword = self.native.get(opcode, (kind, ""))
        is_texel = opcode in (op.ImageRead, op.ImageSampleExplicitLod)
        movable = (
            opcode in self.movable_opcodes
            or ("Extension" if kind == "Extended" else form.category) in self.movable
        )
        return [
            c_string(form.function),
            f"SpirvInstruction::{kind}",
            c_string(keyword),
            f"SpirvInstruction::{'Texel' if is_texel else POSTFIXES[form.postfix]}",
            *map(boolean, (form.gives_bool, form.convergent, movable)),
            *map(boolean, (opcode in self.counts, opcode in self.lane_wise)),
            f"{self.hint_bits.get(opcode, 0):#x}",
        ]

    def operands(self, instruction: InstructionName, form: Form) -> list[str]:
        has_positions = instruction.set == "Op" and instruction.number in self.positioned
        flags = [
            {
                "IsUnsigned": each.is_unsigned,
                "IsConst": each.is_const,
                "IsBool": each.is_bool,
                "IsRange": each.name == "ND Range",
                "IsPosition": has_positions and each.name in self.positions,
            }
            for each in form.operands
        ]
        return [" | ".join(name for name, holds in each.items() if holds) or "IsPlain" for each in flags]


def _address(rule: CompiledRule) -> str:
    return f"&{chapter_namespace(rule.chapter)}::{rule_name(rule)}"
