"""What the functions of a SPIR-V module compute, in a form that two translators can be compared by."""

from support import tools


def computations(spirv):
    """By function: what it returns and what it does, as expressions of its parameters."""
    listing = tools.run("spirv-dis", "--raw-id", "--no-header", "-", stdin=spirv).decode()
    values, notes, names, found = {}, {}, {}, {}
    for line in listing.splitlines():
        result, _, rest = line.strip().rpartition(" = ")
        opcode, *words = rest.removeprefix("Op").split()
        if opcode == "Decorate":
            if words[1] == "LinkageAttributes":
                names[words[0]] = words[2].strip('"')
            elif words[1] not in ("Constant", "Alignment", "FuncParamAttr"):
                notes.setdefault(words[0], []).append(" ".join(words[1:]))
        elif opcode == "Function":
            steps, count = found.setdefault(names.get(result), []), 0
        elif opcode == "FunctionParameter":
            values[result], count = f"p{count}", count + 1
        elif opcode in ("Bitcast", "CopyObject"):
            values[result] = values[words[1]]
        else:
            operands = [values.get(word, word) for word in words]
            text = _expression(opcode, operands, sorted(notes.get(result, [])))
            values[result] = text
            has_no_value = not result or operands[:1] == ["void"]
            if found and has_no_value and opcode not in ("Return", "FunctionEnd"):
                steps.append(text)
    return found


def _expression(opcode, operands, notes):
    if opcode.startswith("Type"):
        return opcode.removeprefix("Type").lower() + "".join(operands[:2] if opcode != "TypeImage" else [])
    if opcode in ("Constant", "ConstantNull", "ConstantComposite"):
        return "/".join(dict.fromkeys(operands[1:])) or "0"
    if opcode in ("ExtInstImport", "Variable", "Undef"):
        return " ".join(notes)
    if opcode in ("Load", "Store"):
        operands = operands[:2]
    return f"{opcode}({', '.join(filter(None, [*operands, *notes]))})"
