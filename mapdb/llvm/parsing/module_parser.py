"""Parses a module: first everything outside the functions, then their bodies."""

from __future__ import annotations

from mapdb.errors import InputError, MapdbError
from mapdb.llvm.module import Alias, Function, Global, GlobalVariable, Module
from mapdb.llvm.parsing.keywords import GLOBAL_PREFIXES, LINKAGES, UNNAMED_ADDRESS
from mapdb.llvm.parsing.line_parser import LineParser
from mapdb.llvm.parsing.tokens import key_of, name_of, tokenise, unescape
from mapdb.llvm.rewriting import final
from mapdb.llvm.types import PointerType, StructType, Type, function_of
from mapdb.llvm.values import Attributes, MetadataNode, Value


class PendingBody:
    """A function whose blocks are still to be parsed, from the token `start`."""

    __slots__ = ("argument_keys", "function", "start")

    def __init__(self, function: Function, argument_keys: list[str], start: int) -> None:
        self.function = function
        self.argument_keys = argument_keys
        self.start = start


class ModuleParser(LineParser):
    def __init__(self, typed_pointers: bool) -> None:
        super().__init__()
        self.typed_pointers = typed_pointers
        # The token after the last function.
        self.functions_end = 0
        self._bodies: list[PendingBody] = []
        self._group_uses: list[tuple[Attributes, str]] = []

    def parse_written(self, text: str) -> Module:
        """Parses text laid out in any way."""
        self.written = text
        self._outline(text)
        for body in self._bodies:
            self._parse_body(body, "")
        self._require_definitions()
        return self.module

    def parse_printed(self, text: str) -> Module:
        """Parses text that LLVM has just printed."""
        outline: list[str] = []
        spans: list[tuple[int, int]] = []
        end = 0
        while (header := text.find("\ndefine ", end)) >= 0:
            start = text.index("\n", header + 1)
            outline.append(text[end:start])
            end = text.index("\n}\n", start)
            spans.append((start + 1, end))
        outline.append(text[end:])
        self._outline("".join(outline))
        for body, (start, end) in zip(self._bodies, spans, strict=True):
            self._parse_body(body, text[start:end])
        return self.module

    def _parse_body(self, body: PendingBody, printed: str) -> None:
        self.at = body.start
        try:
            self.begin_body(body.function, body.argument_keys)
            if printed:
                self.printed_body(body.function, printed)
            else:
                self.body(body.function)
            self.end_body(body.function)
        except MapdbError as error:
            raise error.within(f"function @{body.function.name}") from None

    def _outline(self, text: str) -> None:
        self.tokens = tokenise(text)
        while self.peek():
            self._entity(self.take())
        self._require_definitions()
        for attributes, group in self._group_uses:
            attributes.update(self.attribute_groups.get(group, {}))
        for function in self.module.functions:
            alignment = function.attributes.pop("align", "")
            if isinstance(alignment, str) and alignment.isdecimal():
                function.align = int(alignment)
        self._settle()

    def _require_definitions(self) -> None:
        for name, index in self.undefined.items():
            raise InputError(f"{name} is used but never defined", self.place(index))
        for key in self.awaited:
            raise InputError(f"%{key} is used outside a function")

    def _settle(self) -> None:
        """Puts each global where its placeholder stands."""
        for values in self.unsettled_lists:
            for index, value in enumerate(values):
                if value.replacement is not None:
                    values[index] = value.replacement
        for node in self.unsettled_nodes:
            node.operands = [None if operand is None else final(operand) for operand in node.operands]
            for name, field in node.fields.items():
                if isinstance(field, Value) and field.replacement is not None:
                    node.fields[name] = field.replacement
        for variable in self.module.variables:
            if variable.initializer is not None:
                variable.initializer = final(variable.initializer)
        for alias in self.module.aliases:
            alias.aliasee = final(alias.aliasee)

    def _entity(self, token: str) -> None:
        if token.startswith("!"):
            self._metadata_definition(token)
        elif token == "define" or token == "declare":
            self._function(token == "define")
        elif token.startswith("@"):
            self._global_definition(key_of(token[1:]))
        elif token.startswith("%"):
            self._type_definition(key_of(token[1:]))
        elif token == "attributes":
            group = self.take()
            self.expect("=")
            self.expect("{")
            self.attribute_groups.setdefault(group, {}).update(self.attributes())
            self.expect("}")
        elif token == "target" or token == "source_filename":
            self._header_line(self.take() if token == "target" else token)
        elif token == "module":
            self.expect("asm")
            if self.string().strip():
                raise self.unsupported("module-level assembly")
        else:
            self._skip_linker_entity(token)

    def _header_line(self, name: str) -> None:
        self.expect("=")
        if name == "triple":
            self.module.triple = self.string()
        elif name == "datalayout":
            self.module.data_layout = self.string()
        else:
            self.module.source_filename = self.string()

    def _skip_linker_entity(self, token: str) -> None:
        """Comdats, summaries and the order of uses do not change what a module means."""
        if token.startswith("$"):
            self.expect("=")
            self.expect("comdat")
            self.take()
        elif token.startswith("^"):
            self.expect("=")
            self.take()
            if self.peek() == "(":
                self.skip_brackets("(", ")")
            else:
                self.take()
        elif token.startswith("uselistorder"):
            self.skip_use_list_order()
        else:
            raise self.expected("a definition or declaration")

    def _metadata_definition(self, token: str) -> None:
        self.expect("=")
        if token[1:].isdecimal():
            node = self.numbered_node(token)
            self._now_defined(token)
            self.fill_node(node)
            return
        nodes = self.module.metadata.setdefault(unescape(token[1:]), [])
        self.expect("!")
        self.expect("{")
        more = not self.accept("}")
        while more:
            nodes.append(self.node())
            more = self.continues("}")

    def _now_defined(self, name: str) -> None:
        if self.undefined.pop(name, None) is None:
            raise self.error(f"{name} is defined twice")

    def _type_definition(self, key: str) -> None:
        struct = self.named_type(key)
        self._now_defined("%" + key)
        assert isinstance(struct, StructType)
        self.expect("=")
        self.expect("type")
        packed = self.peek() == "<" and self.tokens[self.at + 1] == "{" and self.accept("<")
        if self.accept("{"):
            struct.define(self.struct_members(packed), packed)
        elif not self.accept("opaque"):
            self.named_types[key] = self.parse_type()
            return
        self.module.structs.append(struct)

    def _add(self, key: str, member: Global, linkage: str, flags: list[str]) -> None:
        member.linkage = linkage or "external"
        member.flags = tuple(flags)
        placeholder = self.globals.get(key)
        if placeholder is not None:
            self._now_defined("@" + key)
            placeholder.replacement = member
        self.globals[key] = member
        self.module.add(member)

    def _linkage(self) -> str:
        return self.take() if self.peek() in LINKAGES else ""

    def _global_flags(self) -> list[str]:
        flags: list[str] = []
        while self.peek() in GLOBAL_PREFIXES or self.peek() in UNNAMED_ADDRESS:
            flag = self.take()
            if flag == "thread_local" and self.accept("("):
                flag += f"({self.take()})"
                self.expect(")")
            if flag != "default" and flag != "dso_preemptable":
                flags.append(flag)
        return flags

    def _global_definition(self, key: str) -> None:
        self.expect("=")
        linkage = self._linkage()
        flags = self._global_flags()
        space = self.address_space()
        if self.accept("externally_initialized"):
            flags.append("externally_initialized")
        kind = self.take()
        member: Global
        if kind == "alias":
            member = self._alias(name_of(key))
        elif kind == "global" or kind == "constant":
            variable = GlobalVariable(self.parse_type(), name_of(key), space, self.typed_pointers)
            variable.constant = kind == "constant"
            if linkage != "external" and linkage != "extern_weak":
                variable.initializer = self.value(variable.value_type)
            member = variable
        else:
            raise self.unsupported("an ifunc") if kind == "ifunc" else self.expected("'global' or 'constant'")
        self._add(key, member, linkage, flags)
        while self.accept(","):
            if not self._property(member) and self.take().startswith("code_model"):
                self.string()
        if isinstance(member, GlobalVariable):
            member.attributes = dict(self.attributes())
            while self.at_attribute_group():
                self._group_uses.append((member.attributes, self.take()))
                member.attributes.update(self.attributes())

    def _alias(self, name: str) -> Global:
        value_type = self.parse_type()
        self.expect(",")
        if self.peek() in ("bitcast", "getelementptr", "addrspacecast", "inttoptr"):
            aliasee = self.constant_expression(self.take())
        else:
            aliasee = self.typed_value()
        space = aliasee.type.space if isinstance(aliasee.type, PointerType) else 0
        return Alias(value_type, name, space, aliasee, self.typed_pointers)

    def _property(self, member: Global) -> bool:
        """Parses something that may follow a variable or a function's parameters, if it is there."""
        if self.accept("align"):
            member.align = self.number()
        elif self.accept("section"):
            member.section = self.string()
        elif self.accept("partition"):
            self.string()
        elif self.accept("comdat"):
            if self.peek() == "(":
                self.skip_brackets("(", ")")
        elif self.at_attachment():
            self.attachment(member.metadata)
        else:
            return False
        return True

    def _function(self, defined: bool) -> None:
        attachments: dict[str, MetadataNode] = {}
        while self.at_attachment():
            self.attachment(attachments)
        linkage = self._linkage()
        flags = self._global_flags()
        convention = self.convention()
        result_attributes = self.attributes()
        result = self.parse_type()
        token = self.take()
        if not token.startswith("@"):
            raise self.expected("the name of a function")
        key = key_of(token[1:])
        argument_keys: list[str] = []
        try:
            function = self._prototype(result, name_of(key), argument_keys)
            flags += self._global_flags()
            function.space = self.address_space()
            function.type = self.pointer(function.signature, function.space)
            function.convention = convention
            function.result_attributes = result_attributes
            function.metadata = attachments
            self._add(key, function, linkage, flags)
            self._function_trailers(function)
        except MapdbError as error:
            raise error.within(f"function {token}") from None
        if defined:
            self._bodies.append(PendingBody(function, argument_keys, self.at))
            self.skip_brackets("{", "}")
        self.functions_end = self.at

    def _prototype(self, result: Type, name: str, keys: list[str]) -> Function:
        parameters: list[Type] = []
        attributes: list[Attributes] = []
        variadic = False
        self.expect("(")
        more = not self.accept(")")
        while more:
            if self.accept("..."):
                variadic = True
            else:
                parameters.append(self.parse_type())
                attributes.append(self.attributes())
                keys.append(key_of(self.take()[1:]) if self.peek().startswith("%") else "")
            more = self.continues(")")
        function = Function(function_of(result, tuple(parameters), variadic), name)
        for argument, own in zip(function.arguments, attributes, strict=True):
            argument.attributes = own
        return function

    def _function_trailers(self, function: Function) -> None:
        while True:
            function.attributes.update(self.attributes())
            if self.at_attribute_group():
                self._group_uses.append((function.attributes, self.take()))
            elif self.accept("personality"):
                # It matters only to the instructions of exception handling, which are refused.
                self.typed_value()
            elif self.peek() in ("gc", "prefix", "prologue"):
                raise self.unsupported(f"a function's '{self.take()}'")
            elif not self._property(function):
                return
