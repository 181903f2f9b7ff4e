"""Lowers OpenCL builtins to SPV-IR with nothing but mapping.json.

    mapdb generate --target json -o out
    python examples/lower_from_json.py out/mapping.json examples/blur.ll

It works on LLVM 22's text for spir64, and knows the commonest operations. A call that needs another stays.
"""

import json
import re
import sys
from collections import namedtuple
from pathlib import Path

Value = namedtuple("Value", "type text")
CALL = re.compile(r"  (?:%(\S+) = )?(?:tail )?call .*?@(\w+)\((.*)\)[^()]*")


class Lowering:
    """Runs one rule's program for one call. Each public method is an operation."""

    def __init__(self, mapping, instance, stem):
        self.mapping, self.instance, self.stem = mapping, instance, stem
        self.symbols = iter(instance["spv_ir"])
        self.lines, self.declarations = [], set()

    def _type(self, name):
        return self.mapping["types"][self.instance["types"][name]]["llvm"]

    def _emit(self, type, instruction):
        name = f"%{self.stem}.{len(self.lines)}"
        self.lines.append(f"  {instruction}" if type == "void" else f"  {name} = {instruction}")
        return Value(type, name)

    def _call(self, type, symbol, operands):
        self.declarations.add(
            f"declare spir_func {type} @{symbol}({', '.join(each.type for each in operands)})"
        )
        return self._emit(type, f"call spir_func {type} @{symbol}({', '.join(map(' '.join, operands))})")

    def item(self, list, index):
        return list[index]

    def instruction(self, instruction, type, operands, decorations):
        return self._call(self._type(type), next(self.symbols), operands)

    def constant(self, type, number):
        return Value(self._type(type), str(number) if number else "zeroinitializer")

    def literal(self, word):
        return Value(
            "i32", str(word if isinstance(word, int) else self.instance["numbers"][word["variable"]])
        )

    def mask(self, bits, optional):
        bits += sum(each["bit"] for each in optional)
        return [self.literal(bits)] if bits else []

    def mapped(self, map, key):
        switch = next(each["forward"] for each in self.mapping["maps"] if each["name"] == map)
        cases = {case["key"]: case["value"] for case in switch["cases"]}
        return self.literal(cases[int(key.text) & (switch["mask"] or -1)])

    def ordered(self, memory, order):
        return self.literal(int(memory.text) | order if int(memory.text) else 0)

    def scope_up_to(self, written, widest):
        return self.literal(written)

    def variable(self, instruction, type):
        whole, symbol = self.mapping["types"][self.instance["types"][type]], next(self.symbols)
        if whole["length"] != 3:
            return self._call(whole["llvm"], symbol, [])
        # SPV-IR reads such a variable one lane at a time.
        return lambda index: self._call(self.mapping["types"][whole["element"]]["llvm"], symbol, [index])

    def lane(self, vector, index, otherwise):
        if not callable(vector) or int(index.text) > 2:
            raise ValueError("only the lanes of builtin variables are known here")
        return vector(index)

    def run(self, program, arguments):
        values, signatures = {"arguments": arguments}, self.mapping["operations"]["forward"]
        for step in program["steps"]:
            given = dict(step["arguments"])
            for name, sort in signatures[step["operation"]]["parameters"].items():
                if sort == "value":
                    given[name] = values[given[name]]
                elif sort == "values":
                    parts = [values[each] for each in given[name]]
                    given[name] = [
                        item for part in parts for item in (part if type(part) is list else [part])
                    ]
            values[step["result"]] = getattr(self, step["operation"])(**given)
        return values[program["result"]]


def lower(mapping, text):
    builtins = {
        overload["symbol"]: (rule["program"]["forward"], overload, instance)
        for rule in mapping["rules"]
        for overload in rule["overloads"]
        for instance in overload["instances"]
        if rule["program"]["forward"]
        and instance["pointer_width"] != 32
        and "..." not in overload["parameters"]
    }
    lines, declarations = [], set()
    for line in text.splitlines():
        lines.append(line)
        if (call := CALL.fullmatch(line)) and call[2] in builtins:
            program, overload, instance = builtins[call[2]]
            # An argument is a name, a number, or a constant in brackets, after its type and attributes.
            texts = re.findall(
                r"(%[\w.]+|[-\w.+]+|<[^<>]*>|splat \([^()]*\))(?:, |$)", _without_targets(call[3])
            )
            types = [mapping["types"][each]["llvm"] for each in overload["parameter_types"]]
            lowering = Lowering(mapping, instance, f"lowered{len(lines)}")
            try:
                result = lowering.run(program, [Value(*each) for each in zip(types, texts, strict=True)])
            except (AttributeError, ValueError):
                continue
            if lowering.lines:
                lines[-1:] = [each.replace(f"{result.text} =", f"%{call[1]} =") for each in lowering.lines]
                declarations |= lowering.declarations
    return "\n".join([*lines, *sorted(declarations), ""])


def _without_targets(arguments):
    return re.sub(r"target\([^()]*\)", "", arguments)


if __name__ == "__main__":
    print(lower(json.loads(Path(sys.argv[1]).read_text()), Path(sys.argv[2]).read_text()), end="")
