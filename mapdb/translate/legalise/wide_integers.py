"""Holds an integer wider than 64 bits in words, lowest first, with the unused bits zero."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op as opcodes
from mapdb.generated import std
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.types import I32, I64, IntegerType, Type, scalar_width
from mapdb.llvm.values import ConstantInt, Undefined, Value
from mapdb.translate.legalise.detection import INDEXED
from mapdb.translate.legalise.sizes import WORD
from mapdb.translate.legalise.splitting import Splitter

_ZERO_IS_IDENTITY: Final = ("add", "sub", "or", "xor", "shl", "lshr", "ashr")


class WordSplitter(Splitter):
    __slots__ = ()

    def splits(self, type: Type) -> bool:
        return isinstance(type, IntegerType) and self.sizes.wide(type)

    def part_types(self, type: Type) -> list[Type]:
        word: Type = I64
        return [word] * _word_count(type)

    def constant_parts(self, constant: Value) -> list[Value]:
        if not isinstance(constant, (ConstantInt, Undefined)):
            raise self.refusal([constant])
        number = constant.value if isinstance(constant, ConstantInt) else 0
        return [_word(number >> WORD * index) for index in range(_word_count(constant.type))]

    def split(self, builder: Builder, instruction: Instruction) -> list[Value]:
        op, operands, type = instruction.op, instruction.operands, instruction.type
        if op in ("trunc", "zext", "sext", "ptrtoint"):
            return self._cast(builder, op, operands[0], type)
        if op == "select":
            return _select(builder, operands[0], self.parts_of(operands[1]), self.parts_of(operands[2]))
        if op == "icmp":
            return [self._compare(builder, instruction.predicate, operands[0], operands[1])]
        if op == "switch":
            self._number_cases(builder, operands)
            return [instruction]
        if op == "inttoptr" or op in INDEXED:
            operands[:] = [self.parts_of(each)[0] if self.splits(each.type) else each for each in operands]
            return [instruction]
        return _trimmed(builder, self._arithmetic(builder, instruction), type)

    def _arithmetic(self, builder: Builder, instruction: Instruction) -> list[Value]:
        op, operands = instruction.op, instruction.operands
        if op not in _ZERO_IS_IDENTITY and op not in ("and", "mul"):
            raise self.refusal([instruction, *operands])
        left, right = self._words(builder, operands[0], op == "ashr"), self.parts_of(operands[1])
        if op in ("add", "sub"):
            return _carrying(builder, op, left, right)
        if op == "mul":
            return self._multiply(builder, left, right)
        if op == "shl":
            return _shift(builder, "shl", left[::-1], right[0], _word(0))[::-1]
        if op in ("lshr", "ashr"):
            fill = _folded(builder, "ashr", left[-1], _word(WORD - 1)) if op == "ashr" else _word(0)
            return _shift(builder, "lshr", left, right[0], fill)
        return [_folded(builder, op, left[index], right[index]) for index in range(len(left))]

    def _words(self, builder: Builder, value: Value, signed: bool) -> list[Value]:
        """The words of any integer. If it is signed, the unused bits are copies of the sign."""
        if not self.splits(value.type):
            return [builder.resize(value, I64, signed)]
        words = self.parts_of(value)
        if not signed:
            return words
        unused_bits = _word(-scalar_width(value.type) % WORD)
        return [
            *words[:-1],
            _folded(builder, "ashr", _folded(builder, "shl", words[-1], unused_bits), unused_bits),
        ]

    def _cast(self, builder: Builder, op: str, value: Value, type: Type) -> list[Value]:
        if op == "ptrtoint":
            value = builder.make(op, I64, value)
        words = self._words(builder, value, op == "sext")
        if not self.splits(type):
            return [builder.resize(words[0], type)]
        fill = _folded(builder, "ashr", words[-1], _word(WORD - 1)) if op == "sext" else _word(0)
        count = _word_count(type)
        return _trimmed(builder, (words + [fill] * count)[:count], type)

    def _compare(self, builder: Builder, predicate: str, first: Value, second: Value) -> Value:
        signed = predicate.startswith("s")
        left, right = self._words(builder, first, signed), self._words(builder, second, signed)
        ordered = predicate not in ("eq", "ne")
        unsigned = "u" + predicate[1:] if ordered else predicate
        result = builder.compare("icmp", unsigned, left[0], right[0])
        for index in range(1, len(left)):
            decided = builder.compare(
                "icmp", predicate if index == len(left) - 1 else unsigned, left[index], right[index]
            )
            if ordered:
                result = builder.select(
                    builder.compare("icmp", "eq", left[index], right[index]), result, decided
                )
            else:
                result = builder.binary("and" if predicate == "eq" else "or", result, decided)
        return result

    def _number_cases(self, builder: Builder, operands: list[Value]) -> None:
        """Makes a switch choose by the position of the matching case."""
        chosen: Value = ConstantInt(I32, 0)
        for position in range(2, len(operands), 2):
            matches = self._compare(builder, "eq", operands[0], operands[position])
            operands[position] = ConstantInt(I32, position // 2)
            chosen = builder.select(matches, operands[position], chosen)
        operands[0] = chosen

    def _multiply(self, builder: Builder, left: list[Value], right: list[Value]) -> list[Value]:
        count = len(left)
        total = [_word(0)] * count
        for shift, factor in enumerate(right):
            lower = [_folded(builder, "mul", word, factor) for word in left[: count - shift]]
            upper = [self._upper_product(builder, word, factor) for word in left[: count - shift - 1]]
            total[shift:] = _carrying(builder, "add", total[shift:], lower)
            total[shift + 1 :] = _carrying(builder, "add", total[shift + 1 :], upper)
        return total

    def _upper_product(self, builder: Builder, left: Value, right: Value) -> Value:
        if _is_zero(left) or _is_zero(right):
            return _word(0)
        return builder.spirv(opcodes.ExtInst, I64, [left, right], std.u_mul_hi)


def _word_count(type: Type) -> int:
    return (scalar_width(type) + WORD - 1) // WORD


def _word(number: int) -> Value:
    return ConstantInt(I64, number)


def _is_zero(word: Value) -> bool:
    return isinstance(word, ConstantInt) and word.value == 0


def _folded(builder: Builder, op: str, left: Value, right: Value) -> Value:
    """An operation on words. Wide integers are mostly extended ones, so zeros are worth folding."""
    if _is_zero(right):
        return left if op in _ZERO_IS_IDENTITY else right
    if _is_zero(left) and op != "sub":
        return right if op in ("add", "or", "xor") else left
    return builder.binary(op, left, right)


def _trimmed(builder: Builder, words: list[Value], type: Type) -> list[Value]:
    used = scalar_width(type) % WORD
    return [*words[:-1], _folded(builder, "and", words[-1], _word((1 << used) - 1))] if used else words


def _select(builder: Builder, condition: Value, if_true: list[Value], if_false: list[Value]) -> list[Value]:
    return [builder.select(condition, if_true[index], if_false[index]) for index in range(len(if_true))]


def _carrying(builder: Builder, op: str, left: list[Value], right: list[Value]) -> list[Value]:
    """Adds or subtracts."""
    results: list[Value] = []
    carry = _word(0)
    for index, result in enumerate(left):
        terms, carry = (right[index], carry), _word(0)
        for term in terms:
            before, result = result, _folded(builder, op, result, term)
            if index < len(left) - 1 and result is not before and result is not term:
                wrapped = builder.compare("icmp", "ult" if op == "add" else "ugt", result, before)
                carry = _folded(builder, "or", carry, builder.select(wrapped, _word(1), _word(0)))
        results.append(result)
    return results


def _shift(builder: Builder, op: str, words: list[Value], amount: Value, fill: Value) -> list[Value]:
    """Shifts toward the first word, and brings `fill` in after the last."""
    count, opposite = len(words), "shl" if op == "lshr" else "lshr"
    if isinstance(amount, ConstantInt):
        words = (words[amount.value // WORD :] + [fill] * count)[:count]
        bits = _word(amount.value % WORD)
        if _is_zero(bits):
            return words
        rest = _word(-amount.value % WORD)
        entering = [_folded(builder, opposite, word, rest) for word in [*words[1:], fill]]
    else:
        distance = 1
        while distance < count:
            moves = builder.compare("icmp", "ne", builder.binary("and", amount, distance * WORD), 0)
            words = _select(builder, moves, words[distance:] + [fill] * distance, words)
            distance *= 2
        bits = builder.binary("and", amount, WORD - 1)
        # In two steps, since a shift by a whole word is undefined.
        rest = builder.binary("xor", bits, WORD - 1)
        halfway = [_folded(builder, opposite, word, _word(1)) for word in [*words[1:], fill]]
        entering = [_folded(builder, opposite, word, rest) for word in halfway]
    return [
        _folded(builder, "or", _folded(builder, op, words[at], bits), entering[at]) for at in range(count)
    ]
