"""The JSON Schema of `mapping.json`."""

from mapdb.generate.mapping import FORMAT
from mapdb.generate.program_data import OPERATIONS, Json
from mapdb.generate.programs.operations import Sort

TEXT: Json = {"type": "string"}
INTEGER: Json = {"type": "integer"}
BOOLEAN: Json = {"type": "boolean"}
WIDTH: Json = {"enum": [32, 64, None], "description": "Null where either width will do."}


def _list(item: Json) -> Json:
    return {"type": "array", "items": item}


def _by_name(value: Json) -> Json:
    return {"type": "object", "additionalProperties": value}


def _record(**fields: Json) -> Json:
    """Later releases may add fields."""
    return {"type": "object", "properties": fields, "required": list(fields)}


def _or_null(value: Json) -> Json:
    return {"anyOf": [value, {"type": "null"}]}


def _defined(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def _about(value: Json, description: str) -> Json:
    return value | {"description": description}


TEXTS, MAYBE_TEXT, MAYBE_INTEGER = _list(TEXT), _or_null(TEXT), _or_null(INTEGER)
TYPE = _about(TEXT, "A key of `types`.")
REQUIREMENT = {"version": MAYBE_TEXT, "extensions": TEXTS}
SORTS: dict[Sort, Json] = {
    "value": _about(TEXT, "The result of an earlier step."),
    "values": _about(TEXTS, "Results of earlier steps. One that is a list stands for all its items."),
    "type": _about(TEXT, "A key of the instance's `types`."),
    "word": {"anyOf": [INTEGER, _record(variable=_about(TEXT, "A key of the instance's `numbers`."))]},
    "words": _list(_defined("word")),
    "number": {"type": "number"},
    "instruction": _record(set=TEXT, name=TEXT, number=INTEGER),
    "map": _about(TEXT, "The name of one of `maps`."),
    "builtin": _about(TEXT, "The name of a builtin."),
    "decorations": _about(_list(_defined("words")), "Each is its number followed by its operands."),
    "optional_bits": _list(_record(bit=INTEGER, **REQUIREMENT)),
    "demands": _list({"anyOf": [_record(type=TEXT, value=TEXT), _record(variable=TEXT, value=TEXT)]}),
}
INSTANCE = {"pointer_width": WIDTH, "types": _by_name(TYPE), "numbers": _by_name(INTEGER)}


def _step(direction: str) -> Json:
    operations = OPERATIONS[direction]
    arguments = [
        {
            "if": {"properties": {"operation": {"const": name}}},
            "then": {
                "properties": {
                    "arguments": _record(**{key: _defined(sort) for key, sort in each.parameters.items()})
                }
            },
        }
        for name, each in operations.items()
    ]
    step = _record(operation={"enum": list(operations)}, arguments={"type": "object"}, result=MAYBE_TEXT)
    return step | {"allOf": arguments}


def _overload() -> Json:
    return _record(
        name=TEXT,
        result=TYPE,
        parameters=_about(TEXT, "For people: `parameter_types` joined by commas."),
        parameter_types=_list(TYPE),
        pointer_width=WIDTH,
        symbol=TEXT,
        spirv_version=MAYBE_TEXT,
        capabilities=TEXTS,
        extensions=TEXTS,
        extensions_for_earlier_versions=TEXTS,
        instances=_list(
            _record(**INSTANCE, spv_ir=_about(TEXTS, "One for each instruction and variable step."))
        ),
    )


def _rule() -> Json:
    forward, reverse = _list(_defined("forward_step")), _list(_defined("reverse_step"))
    return _record(
        **dict.fromkeys(("row", "chapter", "signature", "tree"), TEXT),
        **dict.fromkeys(("back", "back_in", "section", "since", "extension", "hook", "warning"), MAYBE_TEXT),
        direction={"enum": ["both", "forward", "reverse"]},
        variables=_by_name(TEXTS),
        instructions=_list(_defined("instruction")),
        back_calls=TEXTS,
        precedence=_about(MAYBE_INTEGER, "Of the rules for one instruction, the lowest is tried first."),
        program=_record(
            forward=_or_null(_record(only_if=_list(_record(**REQUIREMENT)), steps=forward, result=TEXT)),
            reverse=_or_null(
                _record(instruction=_defined("instruction"), match=reverse, build=reverse, result=TEXT)
            ),
        ),
        overloads=_list(_overload()),
        given=_list(_record(**INSTANCE)),
    )


def mapping_schema() -> Json:
    switch = _record(helper=TEXT, mask=MAYBE_INTEGER, cases=_list(_record(key=INTEGER, value=INTEGER)))
    pair = _record(direction=TEXT, key=TEXT, key_number=MAYBE_INTEGER, value=TEXT, value_number=MAYBE_INTEGER)
    operation = _record(parameters=_by_name({"enum": list(SORTS)}), gives={"enum": ["value", "values", None]})
    type = _record(
        kind={"enum": ["scalar", "named", "vector", "array", "atomic", "pointer", "block"]},
        element=_or_null(TYPE),
        length=MAYBE_INTEGER,
        address_space=_about(MAYBE_INTEGER, "In a pointer, null stands for any."),
        const=BOOLEAN,
        volatile=BOOLEAN,
        parameters=_list(TYPE),
        llvm=_about(MAYBE_TEXT, "As the latest LLVM writes it. Null where only the module knows."),
    )
    whole = _record(
        format={"const": FORMAT},
        mapdb=TEXT,
        rules=_list(_rule()),
        types=_by_name(type),
        operations=_record(forward=_by_name(operation), reverse=_by_name(operation)),
        imports=_list(_record(names=TEXT, extension=MAYBE_TEXT, why=TEXT)),
        maps=_list(_record(name=TEXT, row=TEXT, forward=switch, reverse=switch)),
        correspondences=_list(
            _record(row=TEXT, name=TEXT, about=TEXT, key_kind=TEXT, value_kind=MAYBE_TEXT, pairs=_list(pair))
        ),
        bindings=_list(
            _record(
                **dict.fromkeys(("row", "site", "name", "llvm", "direction"), TEXT),
                **dict.fromkeys(("spirv", "kind", "entry", "effect", "extension"), MAYBE_TEXT),
                number=MAYBE_INTEGER,
            )
        ),
        dialects=_list(
            _record(name=TEXT, llvm=INTEGER, typed_pointers=BOOLEAN, opencl_handles=TEXT, spv_ir_handles=TEXT)
        ),
        mangling=_list(_record(dialect=MAYBE_TEXT, category=TEXT, subject=TEXT, code=TEXT)),
    )
    steps = {f"{direction}_step": _step(direction) for direction in OPERATIONS}
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "mapdb's mapping"}
    sorts = {str(sort): schema for sort, schema in SORTS.items()}
    return heading | whole | {"definitions": sorts | steps}
