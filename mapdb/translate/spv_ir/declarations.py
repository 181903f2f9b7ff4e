"""Declares the functions that SPV-IR calls."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call
from mapdb.llvm.module import Function, Module
from mapdb.llvm.types import FunctionType, Type, function_of
from mapdb.llvm.values import Attributes, Value


class Declarations:
    __slots__ = ("copies", "declared", "module")

    def __init__(self, module: Module) -> None:
        self.module = module
        self.declared: dict[tuple[str, FunctionType], Function] = {}
        self.copies: dict[str, int] = {}

    def call(
        self, builder: Builder, symbol: str, result: Type, arguments: list[Value], attributes: Attributes
    ) -> Call:
        signature = function_of(result, tuple([argument.type for argument in arguments]))
        function = self.declared.get((symbol, signature))
        if function is None:
            function = self.declared[symbol, signature] = self._declare(symbol, signature)
            function.attributes = function.attributes | attributes
        call = builder.call(function, arguments)
        assert isinstance(call, Call)
        call.attributes = function.attributes
        return call

    def _declare(self, symbol: str, signature: FunctionType) -> Function:
        """A name that has another type already, or a body, gets a number as it would from LLVM."""
        taken = self.module.symbols.get(symbol)
        if isinstance(taken, Function) and taken.signature is signature and not taken.blocks:
            return taken
        name = symbol
        while name in self.module.symbols:
            self.copies[symbol] = self.copies.get(symbol, 0) + 1
            name = f"{symbol}.{self.copies[symbol]}"
        function = Function(signature, name)
        # A name that ends in its types is called as an intrinsic is. A mangled one may hold a struct's dots.
        if "." in symbol and not symbol.startswith("_Z"):
            function.convention = ""
        self.module.add(function)
        return function
