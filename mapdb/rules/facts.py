"""What the generated tables say of OpenCL C's types."""

from typing import Final

from mapdb.generated import types as tables
from mapdb.generated.image_types import IMAGE_LANES
from mapdb.rules.type_scope import TypeFacts

TYPE_FACTS: Final = TypeFacts(
    tables.TYPEDEFS,
    {32: tables.TYPEDEFS_32_BIT, 64: tables.TYPEDEFS_64_BIT},
    IMAGE_LANES,
    frozenset([*tables.OPENCL_HANDLES, *tables.ENUM_TYPES, *tables.STRUCT_TYPES]),
)
