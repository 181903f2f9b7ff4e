"""A few lines of LLVM IR as a whole module."""

import re

_CALL = re.compile(r"call (?:nnan )?(.+?) (@[\w.]+)\((.*)\)")
_ARGUMENT = re.compile(r"((?:target\(.*?\)|<.*?>|\[.*?\]|[^,])+?) [^ ,]+(?:, |$)")


def module_of(parameters, body, outside=""):
    """A function `f` with this body. The functions that it calls are declared, unless `outside` has them."""
    declarations = {
        name: f"declare {result} {name}({', '.join(_ARGUMENT.findall(arguments))})"
        for result, name, arguments in _CALL.findall(body)
        if f"{name}(" not in outside
    }
    function = f"define spir_func void @f({parameters}) {{\n{body}\nret void\n}}"
    return "\n".join(['target triple = "spir64"', outside, *declarations.values(), function, ""])
