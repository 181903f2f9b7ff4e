"""The dialects and their mangling rules as Python."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db.schema import Dialect, ManglingRule
from mapdb.generate.python.source import literal, new_module

DIALECT_CLASS = '''\
class Dialect:
    """A handle is spelt as a "struct" pointer, an opaque "pointer" or a "target" type."""

    def __init__(
        self, name: str, llvm: int, typed_pointers: bool, opencl_handles: str, spv_ir_handles: str
    ) -> None:
        self.name = name
        # The major version of LLVM whose syntax is printed.
        self.llvm = llvm
        self.typed_pointers = typed_pointers
        self.opencl_handles = opencl_handles
        self.spv_ir_handles = spv_ir_handles
'''


def dialects_module(session: Session) -> str:
    writer = new_module("The dialects of LLVM IR.", "data/dialects.yaml", "from typing import Final")
    writer.line("", *DIALECT_CLASS.splitlines(), "", "")
    dialects = session.scalars(select(Dialect).order_by(Dialect.id)).all()
    with writer.block("DIALECTS: Final[dict[str, Dialect]] = {", "}"):
        for each in dialects:
            row = each.name, each.llvm, each.typed_pointers, each.opencl_handles, each.spv_ir_handles
            writer.line(f"{literal(each.name)}: Dialect{literal(row)},")
    default = next(dialect.name for dialect in dialects if dialect.is_default)
    writer.line(f"DEFAULT_DIALECT: Final = DIALECTS[{literal(default)}]")
    return writer.text()


def mangling_module(session: Session) -> str:
    writer = new_module("The codes in mangled names.", "data/mangling.yaml", "from typing import Final")
    rules: dict[str, dict[str, list[ManglingRule]]] = defaultdict(lambda: defaultdict(list))
    for rule, dialect in session.execute(
        select(ManglingRule, Dialect.name)
        .outerjoin(Dialect, ManglingRule.dialect_id == Dialect.id)
        .order_by(ManglingRule.id)
    ):
        rules[dialect or ""][rule.category].append(rule)
    writer.line('# By dialect, category and subject. A dialect lists what differs from "".')
    with writer.block("CODES: Final[dict[str, dict[str, dict[str, str]]]] = {", "}"):
        for dialect, categories in rules.items():
            with writer.block(f"{literal(dialect)}: {{", "},"):
                for category, members in categories.items():
                    codes = (f"{literal(rule.subject)}: {literal(rule.code)}" for rule in members)
                    writer.listing(f"{literal(category)}: {{", codes, "},")
    return writer.text()
