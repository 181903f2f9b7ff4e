"""A self-contained C++17 header."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from mapdb.generate.cpp_pools import ARRAYS, Pools
from mapdb.generate.program_data import Json
from mapdb.generate.writer import c_string

SETS = {"Op": "Set::Core", "OpenCL.std": "Set::OpenCLStd", "BuiltIn": "Set::BuiltIn"}


def cpp_header(mapping: Json) -> str:
    rules = list(enumerate(mapping["rules"]))
    forward = [(index, rule) for index, rule in rules if rule["direction"] != "reverse"]
    overloads = [(index, overload) for index, rule in forward for overload in rule["overloads"]]
    returning = {
        (_set_order(rule["instructions"][0]["set"]), rule["instructions"][0]["number"], name, index)
        for index, rule in rules
        if rule["direction"] != "forward"
        for name in rule["back_calls"] or [overload["name"] for overload in rule["overloads"]]
    }
    # The arrays stand above what points into them, so they are filled first.
    pools = Pools(mapping["types"])
    programs = [
        [
            pools.forward(rule["program"]["forward"]),
            pools.reverse(rule["program"]["reverse"]),
            _instances_back(rule, pools),
        ]
        for _, rule in rules
    ]
    described = [
        (
            index,
            each,
            [
                pools.type(each["result"]),
                pools.type_list(each["parameter_types"]),
                pools.instances(each["instances"]),
                pools.needs(each),
            ],
        )
        for index, each in sorted(overloads, key=lambda pair: pair[1]["symbol"])
    ]
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["c"] = c_string
    template = environment.from_string(files(__package__).joinpath("mapdb.hpp.jinja").read_text("utf-8"))
    return template.render(
        mapping,
        sets=SETS,
        pools=pools,
        arrays=ARRAYS,
        programs=programs,
        overloads=described,
        by_name=sorted({(overload["name"], index) for index, overload in overloads}),
        by_instruction=[(name, index) for _, _, name, index in sorted(returning)],
    )


def _set_order(name: str) -> int:
    return list(SETS).index(name) if name in SETS else len(SETS)


def _instances_back(rule: Json, pools: Pools) -> str:
    """A rule that only comes back has no place among the overloads, so it holds its own instances."""
    if rule["direction"] != "reverse":
        return "{}"
    return pools.instances(
        rule["given"] + [each for overload in rule["overloads"] for each in overload["instances"]]
    )
