"""What the generated tables say of OpenCL C's types."""

from typing import Final

from mapdb.generated import types as tables
from mapdb.rules.type_scope import TypeFacts

TYPE_FACTS: Final = TypeFacts(
    tables.TYPEDEFS,
    tables.SIZED_TYPEDEFS,
    tables.IMAGE_LANES,
    frozenset([*tables.OPENCL_HANDLES, *tables.ENUM_TYPES, *tables.STRUCT_TYPES]),
)
