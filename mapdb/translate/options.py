"""The settings of one translation."""

from __future__ import annotations

from mapdb.generated.dialects import DEFAULT_DIALECT
from mapdb.llvm.dialect import Dialect
from mapdb.spirv.grammar import SHIPPED
from mapdb.spirv.module import LATEST_VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mapdb.devices.device import Device


class Options:
    def __init__(self) -> None:
        self.max_version = LATEST_VERSION
        # The version that the target triple fixes, or 0.
        self.min_version = 0
        # The SPIR-V extensions that the output may use.
        self.extensions: frozenset[str] = frozenset()
        # Those of them that were asked for by name, and not just as part of "all".
        self.named_extensions: frozenset[str] = frozenset()
        # Those that the input may use on the way back. None allows any.
        self.readable_extensions: frozenset[str] | None = None
        # "CL1.2", "CL2.0" or "SPV-IR".
        self.target_env = "CL1.2"
        self.dialect: Dialect = DEFAULT_DIALECT
        # How SPV-IR spells builtin variables: "function" or "global".
        self.builtin_format = "function"
        # "on", "off" or "fast".
        self.fp_contract = "on"
        # Name prefixes of intrinsics that stay calls when there is no translation for them.
        self.unknown_intrinsics: tuple[str, ...] = ()
        # Whether llvm.fmuladd becomes OpenCL.std's mad, or a product and a sum.
        self.fmuladd_as_mad = True
        # Whether kernel argument type names travel as OpString.
        self.preserve_argument_types = False
        # Whether attributes and metadata with no SPIR-V form travel as NonSemantic.AuxData.
        self.preserve_auxdata = False
        # A value of --spirv-debug-info-version.
        self.debug_format = "ocl-100"
        # Whether its expressions may use the operations that only nonsemantic-shader-200 has.
        self.extra_debug_operations = False
        # Whether it takes llvm-spirv's forms, although spirv-val rejects many of them.
        self.exact_debug_info = False
        # Whether local variables become SSA values first.
        self.promote_variables = False
        # Whether functions have an address space of their own, 9, which SPIR-V calls CodeSectionINTEL.
        self.function_address_space = False
        # Whether the type of whatever other modules can see depends on its declaration alone.
        self.linkable = False
        # Whether kernels come back with !kernel_arg_name.
        self.argument_names = False
        # The bits that replace a specialisation constant's default, by SpecId.
        self.spec_constants: dict[int, int] = {}
        # The same as the user gave them, with a type or "". The pipeline turns them into bits.
        self.spec_values: dict[int, tuple[str, int | float | str]] = {}
        # The folder of another LLVM's llvm-as and llvm-dis.
        self.llvm_bin: str | None = None
        # The importable package of generated builtin rules.
        self.rules = "mapdb.generated.builtins"
        # The instructions, enumerants and extensions that exist.
        self.grammar = SHIPPED
        # The device that the output must run on.
        self.device: Device | None = None
        # An ordered set, since each global may add one.
        self.warnings: dict[str, None] = {}

    def warn(self, message: str) -> None:
        """Records a warning, once. Only the command line prints them."""
        self.warnings[message] = None

    def copy(self) -> Options:
        """The same settings, for another translation."""
        other = Options()
        vars(other).update(vars(self), warnings={})
        return other
