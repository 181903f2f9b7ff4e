"""The whole of `mapdb.generated`."""

from sqlalchemy.orm import Session

from mapdb.generate.python.bitcode import node_records_module
from mapdb.generate.python.correspondences import correspondence_modules
from mapdb.generate.python.debug import debug_modules
from mapdb.generate.python.dialects import dialects_module, mangling_module
from mapdb.generate.python.environment import environment_module
from mapdb.generate.python.grammar import GrammarEmitter
from mapdb.generate.python.images import images_module
from mapdb.generate.python.rule_interface import rule_interface_module
from mapdb.generate.python.rules import rule_modules
from mapdb.generate.python.source import new_module


def generated_package(session: Session) -> dict[str, str]:
    """The text of each module, by its path in the package."""
    return {
        "__init__.py": new_module("The tables as Python.", "data").text(),
        **GrammarEmitter(session).modules(),
        **correspondence_modules(session),
        **debug_modules(session),
        "dialects.py": dialects_module(session),
        "rule_interface.py": rule_interface_module(),
        "image_types.py": images_module(session),
        "opencl_environment.py": environment_module(session),
        "mangling.py": mangling_module(session),
        "node_records.py": node_records_module(session),
        **{f"builtins/{name}": text for name, text in rule_modules(session).items()},
    }
