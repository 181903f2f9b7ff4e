// Reads signatures and mangled symbols, as mapdb.names does. A type is its canonical spelling.

const reference = JSON.parse(document.getElementById("reference").textContent);
const SPACES = ["private", "global", "constant", "local", "generic"];
const ACCESSES = ["read_only", "write_only", "read_write"];
const SCALARS = /^(void|bool|u?char|u?short|u?int|u?long|half|float|double|__bf16)\d*$/;

function lookUp(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function pointerTo(element, space, qualifiers) {
  const where = [...qualifiers, SPACES[space] ?? `addrspace(${space})`].join(" ");
  return element.endsWith("*") ? `${element}${where} *` : `${where} ${element} *`;
}

function signatureText({ name, parameters }) {
  return `${name}(${parameters.join(", ")})`;
}

// The signature in a symbol of OpenCL C, or null.
function demangle(symbol) {
  // Producers differ on whether a private pointee takes a substitution number.
  for (const privateCounts of [true, false]) {
    try {
      return new SymbolReader(symbol, privateCounts).signature();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return null;
}

class SymbolReader {
  constructor(symbol, privateCounts) {
    this.rest = symbol;
    this.privateCounts = privateCounts;
    this.parts = [];
  }

  take(pattern) {
    const found = pattern.exec(this.rest);
    if (found) this.rest = this.rest.slice(found[0].length);
    return found;
  }

  expect(pattern) {
    const found = this.take(pattern);
    if (!found) throw new RangeError("not a symbol");
    return found;
  }

  name() {
    const length = Number(this.expect(/^[1-9]\d{0,3}/)[0]);
    return this.expect(new RegExp(`^.{${length}}`))[0];
  }

  signature() {
    this.expect(/^_Z/);
    const name = this.name();
    const parameters = [this.type()];
    while (this.rest) parameters.push(this.type());
    return { name, parameters: parameters.join() === "void" ? [] : parameters };
  }

  remember(type, isPointee = false) {
    this.parts.push({ type, isPointee });
    return type;
  }

  earlierPart() {
    const digits = /^S([0-9A-Z]*)_/.exec(this.rest)?.[1];
    return digits === undefined ? undefined : this.parts[digits ? parseInt(digits, 36) + 1 : 0];
  }

  type() {
    const code = Object.keys(reference.scalarCodes).find(each => this.rest.startsWith(each));
    if (code) {
      this.rest = this.rest.slice(code.length);
      return reference.scalarCodes[code];
    }
    if (this.take(/^P/)) return this.remember(this.pointer());
    if (this.take(/^U7_Atomic/)) return this.remember(`atomic_${this.type()}`);
    const lanes = this.take(/^Dv(\d+)_/);
    if (lanes) return this.remember(this.type().replace(/(?<!__bf1?)\d+$/, "") + lanes[1]);
    const part = this.earlierPart();
    if (part && !part.isPointee) {
      this.expect(/^S\w*?_/);
      return part.type;
    }
    const name = this.name();
    return this.remember(lookUp(reference.typeNames, name) ?? name);
  }

  pointer() {
    const part = this.earlierPart();
    if (part?.isPointee) {
      this.expect(/^S\w*?_/);
      return part.type;
    }
    const marks = this.take(/^([KVr]|U3AS\d|U4AS\d\d)*/)[0];
    const qualifiers = [marks.includes("K") && "const", marks.includes("V") && "volatile"].filter(Boolean);
    const made = pointerTo(this.type(), Number(/AS(\d+)/.exec(marks)?.[1] ?? 0), qualifiers);
    return marks || this.privateCounts ? this.remember(made, true) : made;
  }
}

// A signature as OpenCL C has it, with or without its result and its parameters' names.
function readSignature(text, pointerWidth) {
  const [, name, list] = /([A-Za-z_]\w*)\s*\((.*)\)[\s;]*$/s.exec(text) ?? [];
  if (!name) return null;
  const parameters = /^\s*(void)?\s*$/.test(list) ? [] : list.split(",");
  return { name, parameters: parameters.map(each => readType(each, pointerWidth)) };
}

function readType(text, pointerWidth) {
  const words = (text.match(/\.\.\.|\w+/g) ?? []).map(word => word.replace(/^__(?!bf16)/, ""));
  const isQualifier = word => [...SPACES, ...ACCESSES, "const", "volatile", "restrict", "signed", "unsigned"].includes(word);
  let name = words.find(word => !isQualifier(word)) ?? "";
  if (words.includes("unsigned")) name = SCALARS.test(name) ? `u${name}` : "uint";
  name = lookUp(reference.typedefs, name) ?? name;
  name = name.replace(/(?<=^|^atomic_)[a-z]+_t$/, word => lookUp(reference.sizedTypedefs[pointerWidth], word) ?? word);
  if (name === "pipe" || reference.images.includes(name)) {
    name = `${words.find(word => ACCESSES.includes(word)) ?? ACCESSES[0]} ${name}`;
  }
  if (!text.includes("*")) return name;
  const qualifiers = ["const", "volatile"].filter(word => words.includes(word));
  return pointerTo(name, Math.max(0, SPACES.findIndex(space => words.includes(space))), qualifiers);
}

// Headers of different ages disagree on const, volatile and access qualifiers, so those tell no builtins apart.
function sameTypes(given, wanted) {
  const plain = type => type.replace(/\b(const|volatile) /g, "").replace(/^\w+ pipe$/, "pipe");
  const fits = (type, index) =>
    plain(type) === plain(wanted[index]) || (reference.images.includes(type) && wanted[index].endsWith(` ${type}`));
  return given.length === wanted.length && given.every(fits);
}
