"""Fills in a row's lower-case variables and leaves out its optional parameters, for one of its rules."""

import re
from dataclasses import dataclass

from mapdb.errors import TableError
from mapdb.rules.syntax import Expression, parse_expression, parse_signature
from mapdb.tables.nodes import Node

WORD_VARIABLE = re.compile(r"\{([a-z]\w*)\}")
# A name, part of one, or a number.
WORD = re.compile(r"-?[\w.]*", re.ASCII)
# Stands for no operand, bit or decoration.
NOTHING = "none"


@dataclass(frozen=True, slots=True)
class Choice:
    """One value of a lower-case variable."""

    in_signature: str
    in_tree: str


def choices_of(node: Node) -> list[Choice]:
    if isinstance(node.value, dict):
        return [Choice(key, value.text()) for key, value in node.value.items()]
    return [Choice(word, word) for word in node.texts()]


def left_out_by(node: Node) -> dict[str, str]:
    """The parameters that `without` names, and the tree that stands for each, or ""."""
    if isinstance(node.value, dict):
        return {name: tree.text() for name, tree in node.value.items()}
    return dict.fromkeys(node.texts(), "")


@dataclass(frozen=True, slots=True)
class Alternative:
    """With `splices`, as in format 1, a variable may hold any text, and that is the only kind."""

    choices: dict[str, Choice]
    left_out: dict[str, str]
    splices: bool

    def signature(self, text: str) -> str:
        text = self._with_words(text, in_tree=False)
        if not self.left_out:
            return text
        parameters = parse_signature(text).parameters
        for name in self.left_out:
            if name not in [each.name for each in parameters]:
                raise TableError(f"'without' names '{name}', which is not a parameter of the signature")
        kept = [text[each.start : each.end].strip() for each in parameters if each.name not in self.left_out]
        return f"{text[: parameters[0].start]}{', '.join(kept)})"

    def tree(self, text: str) -> str:
        return self._with_trees(self._with_words(text, in_tree=True))

    def back(self, text: str) -> str:
        """It names builtins, so its words are the signature's."""
        return self._with_trees(self._with_words(text, in_tree=False)) if text else ""

    def _choice(self, name: str, written: str) -> Choice:
        if name not in self.choices:
            raise TableError(f"'{written}' is not one of the row's variables")
        return self.choices[name]

    def _with_words(self, text: str, in_tree: bool) -> str:
        def word(match: re.Match[str]) -> str:
            choice = self._choice(match[1], match[0])
            found = choice.in_tree if in_tree else choice.in_signature
            if not self.splices and not WORD.fullmatch(found):
                advice = (
                    f"write ${match[1]} for a whole tree" if in_tree else "'without' leaves out parameters"
                )
                raise TableError(f"{match[0]} stands for one word, and '{found}' is not one; {advice}")
            return found

        # An empty word leaves its spaces behind.
        return re.sub(r"(?<=\() | (?=[,)])", "", " ".join(WORD_VARIABLE.sub(word, text).split()))

    def _with_trees(self, text: str) -> str:
        return text if self.splices else _text_of(self._filled(parse_expression(text)))

    def _filled(self, expression: Expression) -> Expression:
        filled = self._replacement(expression)
        if filled is None:
            filled = Expression(expression.name, expression.type, self._arguments(expression))
        decorations = [self._filled(each) for each in expression.decorations]
        filled.decorations += [each for each in decorations if each.name != NOTHING]
        if filled.name == "|" and filled.arguments is not None and len(filled.arguments) < 2:
            return filled.arguments[0] if filled.arguments else Expression(NOTHING)
        return filled

    def _replacement(self, expression: Expression) -> Expression | None:
        name = expression.name
        if name.startswith("$"):
            if expression.arguments is not None or expression.type:
                raise TableError(f"{name} is a whole tree, so it takes no arguments and no type")
            return parse_expression(self._choice(name[1:], name).in_tree)
        # A map or a primitive that is applied to left-out parameters alone goes with them.
        names = (
            [expression] if expression.arguments is None else expression.arguments if _is_word(name) else []
        )
        if not names or any(each.arguments is not None or each.name not in self.left_out for each in names):
            return None
        if not self.left_out[names[0].name]:
            raise TableError(f"the tree uses '{names[0].name}', so 'without' must say what stands for it")
        return parse_expression(self.left_out[names[0].name])

    def _arguments(self, expression: Expression) -> list[Expression] | None:
        if expression.arguments is None:
            return None
        arguments = [self._filled(each) for each in expression.arguments]
        kept = [each for each in arguments if each.name != NOTHING]
        if expression.name != "|" and arguments[: len(kept)] != kept:
            raise TableError(f"only the last operands of {expression.name} may be '{NOTHING}'")
        return kept


def _is_word(name: str) -> bool:
    """Whether it can name a map or a primitive."""
    return name[0].islower() and "." not in name


def _text_of(expression: Expression) -> str:
    arguments = list(map(_text_of, expression.arguments or []))
    if expression.name == "|":
        if expression.decorations:
            raise TableError("'|' is not an instruction, so it cannot be decorated")
        return " | ".join(arguments)
    type = f"<{expression.type}>" if expression.type else ""
    brackets = "" if expression.arguments is None else f"({', '.join(arguments)})"
    return " @".join([f"{expression.name}{type}{brackets}", *map(_text_of, expression.decorations)])
