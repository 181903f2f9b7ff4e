"""The quick way through a function that LLVM printed, one instruction to a line.

With the names of locals cut out, most lines have been seen before. Only the first line of each
shape is parsed; the others are copies of it with other locals put in.
"""

from __future__ import annotations

import re
from typing import Final

from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Function
from mapdb.llvm.parsing.body_parser import BodyParser
from mapdb.llvm.parsing.tokens import key_of, tokenise
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Constant, MetadataNode, MetadataString, Value

# Passing over the usual names of types is only quicker: a line whose holes are not its locals is no template.
_LOCAL: Final = re.compile(r"%(?!struct\.|union\.|class\.|opencl\.|spirv\.)([-a-zA-Z_0-9.$]+)")
_HOLE: Final = "\0"
_LOCATION: Final = ", !dbg !"


class Template:
    __slots__ = ("has_result", "holes", "model", "operands")

    def __init__(self, model: Instruction, holes: list[int]) -> None:
        self.model = model
        self.has_result = model.type is not VOID
        self.operands = model.operands.copy()
        # The operands that are locals.
        self.holes = holes


def _copy_call(model: Call, arguments: list[Value]) -> Instruction:
    made = Call(model.signature, model.callee, arguments)
    made.convention = model.convention
    made.attributes = model.attributes
    made.result_attributes = model.result_attributes
    if model.argument_attributes is not None:
        made.argument_attributes = model.argument_attributes.copy()
    return made


class LineParser(BodyParser):
    def __init__(self) -> None:
        super().__init__()
        self._templates: dict[str, Template] = {}
        # The same for lines with a source location, by what stands before it.
        self._located_templates: dict[str, Template] = {}
        self._attachments: dict[str, dict[str, MetadataNode]] = {}
        # The names cut out of the current function, and how many of them the lines so far held.
        self._names: list[str] = []
        self._used = 0

    def printed_body(self, function: Function, text: str) -> None:
        """`text` is the lines between the braces."""
        parts: list[str] = _LOCAL.split(text)
        self._names = parts[1::2]
        self._used = 0
        shapes = _HOLE.join(parts[0::2]).split("\n")
        output = self.begin_block(function, "").instructions if text.startswith(" ") else []
        templates = self._templates
        # Only a switch takes several lines.
        switch: list[str] = []
        for shape in shapes:
            template = templates.get(shape)
            if template is not None:
                output.append(self._copy(template))
            elif switch or shape.startswith("  switch "):
                switch.append(shape)
                if shape.startswith("  ]"):
                    output.append(self._new_shape("".join(switch)))
                    switch = []
            elif shape.startswith("    #dbg_"):
                self.tokens = tokenise(self._restored(shape))
                self.at = 0
                self.record(function.blocks[-1])
            elif shape.startswith(" "):
                output.append(self._new_shape(shape))
            elif shape:
                output = self.begin_block(function, self._label(shape)).instructions

    def _label(self, shape: str) -> str:
        if shape.startswith('"'):
            return key_of(tokenise(self._restored(shape))[0][:-1])
        # The comment after it names the predecessors.
        self._used += shape.count(_HOLE)
        return shape[: shape.find(":")]

    def _copy(self, template: Template) -> Instruction:
        names = self._names
        used = self._used
        key = ""
        if template.has_result:
            key = names[used]
            used += 1
        operands = template.operands.copy()
        for hole in template.holes:
            found = self.locals.get(names[used])
            operands[hole] = self.await_local(names[used], operands[hole].type) if found is None else found
            used += 1
        self._used = used

        model = template.model
        made = (
            _copy_call(model, operands)
            if isinstance(model, Call)
            else Instruction(model.op, model.type, operands)
        )
        made.flags = model.flags
        made.predicate = model.predicate
        made.subject = model.subject
        made.align = model.align
        made.metadata = model.metadata
        if key:
            self.locals[key] = made
            if not key.isdigit():
                made.name = key
            if self.has_placeholders and key in self.awaited:
                self.awaited.pop(key).replacement = made
        return made

    def _new_shape(self, shape: str) -> Instruction:
        cut = shape.rfind(_LOCATION)
        if cut < 0 or shape.find('"', cut) >= 0:
            return self._parse_shape(shape, self._templates)
        head = shape[:cut]
        template = self._located_templates.get(head)
        made = self._parse_shape(head, self._located_templates) if template is None else self._copy(template)
        made.metadata = self._parse_attachments(shape[cut:])
        return made

    def _parse_attachments(self, text: str) -> dict[str, MetadataNode]:
        found = self._attachments.get(text)
        if found is None:
            found = {}
            self.tokens = tokenise(text)
            self.at = 0
            while self.accept(","):
                self.attachment(found)
            self._attachments[text] = found
        return found

    def _parse_shape(self, shape: str, templates: dict[str, Template]) -> Instruction:
        start = self._used
        self.tokens = tokenise(self._restored(shape))
        self.at = 0
        made = self.statement()
        if self.peek():
            self.take()
            raise self.expected("the end of the instruction")
        if self.mentioned == self._names[start : self._used] and (
            type(made) is Instruction or made.op == "call"
        ):
            holes = [index for index, operand in enumerate(made.operands) if _is_local(operand)]
            has_bundles = isinstance(made, Call) and made.bundles is not None
            if len(holes) + (made.type is not VOID) == len(self.mentioned) and not has_bundles:
                templates[shape] = Template(made, holes)
        return made

    def _restored(self, shape: str) -> str:
        """The line with its names put back."""
        pieces = shape.split(_HOLE)
        for index in range(1, len(pieces)):
            pieces[index] = self._names[self._used] + pieces[index]
            self._used += 1
        return "%".join(pieces)


def _is_local(operand: Value) -> bool:
    return not isinstance(operand, (Constant, MetadataNode, MetadataString))
