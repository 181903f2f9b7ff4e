"""A self-contained C++17 header."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from mapdb.generate.mapping import Json

SETS = {"Op": "Set::Core", "OpenCL.std": "Set::OpenCLStd", "BuiltIn": "Set::BuiltIn"}


def cpp_header(mapping: Json) -> str:
    rules = list(enumerate(mapping["rules"]))
    forward = [(index, rule) for index, rule in rules if rule["direction"] != "reverse"]
    overloads = [(index, overload) for index, rule in forward for overload in rule["overloads"]]
    returning = {
        (list(SETS).index(rule["instructions"][0]["set"]), rule["instructions"][0]["number"], name, index)
        for index, rule in rules
        if rule["direction"] != "forward"
        for name in rule["back_calls"] or [overload["name"] for overload in rule["overloads"]]
    }
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["c"] = c_string
    template = environment.from_string(files(__package__).joinpath("mapdb.hpp.jinja").read_text("utf-8"))
    return template.render(
        mapping,
        sets=SETS,
        overloads=sorted(overloads, key=lambda pair: pair[1]["symbol"]),
        by_name=sorted({(overload["name"], index) for index, overload in overloads}),
        by_instruction=[(name, index) for _, _, name, index in sorted(returning)],
    )


def c_string(text: str | None) -> str:
    """A string literal in ASCII. Three octal digits cannot run on into the next character."""
    data = (text or "").encode("utf-8", "surrogateescape")
    return (
        '"'
        + "".join(chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}" for byte in data)
        + '"'
    )
