"""The settings of one translation."""

from __future__ import annotations

from mapdb.generated.dialects import DEFAULT_DIALECT
from mapdb.llvm.dialect import Dialect
from mapdb.spirv.module import LATEST_VERSION


class Options:
    __slots__ = (
        "builtin_format",
        "dialect",
        "extensions",
        "fmuladd_as_mad",
        "fp_contract",
        "max_version",
        "opencl_std",
        "preserve_argument_types",
        "rules",
        "spec_constants",
        "target_env",
        "unknown_intrinsics",
        "warnings",
    )

    def __init__(self) -> None:
        self.max_version = LATEST_VERSION
        # The SPIR-V extensions that the output may use.
        self.extensions: frozenset[str] = frozenset()
        # "CL1.2", "CL2.0" or "SPV-IR".
        self.target_env = "CL1.2"
        self.dialect: Dialect = DEFAULT_DIALECT
        # How SPV-IR spells builtin variables: "function" or "global".
        self.builtin_format = "function"
        # "on", "off" or "fast".
        self.fp_contract = "on"
        # Name prefixes of intrinsics that stay calls when there is no translation for them.
        self.unknown_intrinsics: tuple[str, ...] = ()
        # Whether intrinsics may become OpenCL.std instructions.
        self.opencl_std = True
        self.fmuladd_as_mad = True
        # Whether kernel argument type names travel as OpString.
        self.preserve_argument_types = False
        # The bits that replace a specialisation constant's default, by SpecId.
        self.spec_constants: dict[int, int] = {}
        # The importable package of generated builtin rules.
        self.rules = "mapdb.generated.builtins"
        self.warnings: list[str] = []

    def warn(self, message: str) -> None:
        """Records a warning, once. Only the command line prints them."""
        if message not in self.warnings:
            self.warnings.append(message)
