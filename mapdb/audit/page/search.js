// Works out what a term names, as mapdb.lookup.matching does. A test holds the two to the same answers.

const allNeeds = reference.needs.map(([version, capabilities, extensions, standIns, opencl]) => ({
  version, capabilities, extensions, standIns, opencl,
  names: new Set([...capabilities, ...extensions, ...standIns, ...opencl.flatMap(choice => choice.split(" or "))]),
}));
const allOverloads = reference.overloads.map(([name, symbol, result, parameters, pointerWidth, rule, needs, returns]) => ({
  name: reference.texts[name],
  result: reference.texts[result],
  parameters: parameters.map(type => reference.texts[type]),
  returns: returns.map(text => reference.texts[text]),
  rule: reference.rules[rule],
  needs: allNeeds[needs],
  symbol,
  pointerWidth,
}));

// A test for the names that a glob stands for.
function glob(pattern) {
  const source = pattern.replace(/[.+^${}()|\\]/g, "\\$&").replace(/\*+/g, ".*").replaceAll("?", ".");
  try {
    const expression = new RegExp(`^${source}$`);
    return name => expression.test(name);
  } catch {
    return name => name === pattern;
  }
}

// The term in what was typed, or pasted from a linker's message or from LLVM IR.
function termIn(text) {
  const symbol = /(?<![\w*])_Z[\w*?[\]]+/.exec(text);
  if (symbol) return symbol[0];
  const quoted = /(?<!\w)[`'"‘“]([^`'"’”]+)['`"’”]/.exec(text);
  return (quoted?.[1] ?? text.split("undefined symbol:").at(-1)).trim().replace(/^@/, "")
    .replace(/(unsigned )?(\w+) (?:__vector\((\d+)\)|vector\[(\d+)\])/g,
      (_, unsigned, element, lanes, otherLanes) => `${unsigned ? "u" : ""}${element}${lanes ?? otherLanes}`)
    .replace(/([\w ]+?) AS([0-4])\b/g, (_, type, space) => ` ${SPACES[space]} ${type}`);
}

function wordsIn(text) {
  return (text.match(/\w+/g) ?? []).map(word => word.replace(/^__(?!bf16)/, ""));
}

class Answer {
  constructor(text) {
    this.term = termIn(text);
    this.name = this.term;
    this.overloads = new Set();
    // Rules that are shown even without overloads: those that say what an instruction comes back as.
    this.rules = new Set();
    this.entries = [];
    this.pairs = new Set();
    this.notes = [];
    this.isKnown = false;
    this.read(this.term);
    if (!this.overloads.size) this.addKeptImports();
  }

  get found() {
    return this.isKnown || this.overloads.size + this.entries.length + this.pairs.size > 0;
  }

  addOverloads(test) {
    const found = allOverloads.filter(test);
    found.forEach(overload => this.overloads.add(overload));
    return found;
  }

  read(term) {
    const isSignature = term.includes("(");
    const wide = isSignature ? readSignature(term, 64) : demangle(term);
    const [, length, rest] = /^_Z(\d+)(__spirv_.*)/.exec(term) ?? [];
    this.name = wide?.name ?? rest?.slice(0, length) ?? term;
    const isBuiltin = name => allOverloads.some(overload => overload.name === name);
    if (this.name.startsWith("__spirv_") && !/[*?[]/.test(this.name)) {
      this.readSpvIrName(this.name);
    } else if (wide) {
      this.readSignature(wide, isSignature ? readSignature(term, 32) : wide);
    } else if (term.startsWith("_Z")) {
      const fits = glob(term);
      if (!this.addOverloads(overload => fits(overload.symbol)).length) {
        this.notes.push("It is not the mangled name of an OpenCL C function.");
      }
    } else if (/^(\d{1,9}|0x[0-9a-fA-F]{1,8})$/.test(term)) {
      this.addEntries(entry => entry.kind === "Op" && entry.number === Number(term));
    } else if (/\s/.test(term) && isBuiltin(term.split(/\s/)[0])) {
      this.name = term.split(/\s/)[0];
      this.readTypes(wordsIn(term).slice(1));
    } else {
      this.readName(term);
    }
  }

  readName(name) {
    const fits = glob(name);
    this.addOverloads(overload => fits(overload.name));
    this.readLoweredName(name);
    this.readKey(name);
    this.readExtension(name);
    // `sqrt` and `select` are builtins first; `std.sqrt` and `OpSelect` ask about the instructions.
    if (!this.overloads.size) this.readGrammarName(name);
    if (!this.found) this.readGrammarName(name, text => text.toLowerCase());
  }

  readSignature(wide, narrow) {
    const candidates = allOverloads.filter(overload => overload.name === wide.name);
    this.addOverloads(overload => overload.name === wide.name
      && sameTypes((overload.pointerWidth === 32 ? narrow : wide).parameters, overload.parameters));
    if (candidates.length && !this.overloads.size) {
      this.notes.push(`${wide.name} is a builtin, but ${signatureText(wide)} is none of its overloads. `
        + "It is taken for the program's own function, and stays a call.");
    } else if (!candidates.length) {
      this.readLoweredName(wide.name);
      this.readKey(wide.name);
      if (!this.found && reference.isWhole) this.notes.push(`No row maps ${signatureText(wide)}, so it stays a call.`);
    }
  }

  readTypes(words) {
    const count = (list, word) => list.filter(each => each === word).length;
    const hasAll = own => words.every(word => count(own, word) >= count(words, word));
    if (!this.addOverloads(overload => overload.name === this.name && hasAll(wordsIn(overload.parameters.join()))).length) {
      this.notes.push(`${this.name} is a builtin, but none of its overloads takes ${words.join(" and ")}.`);
    }
  }

  readSpvIrName(name) {
    const [, variable, set, rest] = /^__spirv_(?:(BuiltIn)|([a-z][a-z0-9]*)_)?(.*)/.exec(name);
    const kind = variable ?? (set ? lookUp(reference.setPrefixes, set) : "Op");
    // What follows the instruction's name is a postfix, such as _Rint2 or _sat.
    for (const words = rest.split("_"); words.length && !this.entries.length; words.pop()) {
      const bare = words.join("_");
      this.addEntries(entry => entry.kind === kind && [entry.name, ...entry.aliases].some(each => [bare, `Op${bare}`].includes(each)));
    }
    this.notes.push(...this.entries.map(entry => `${name} is SPV-IR's spelling of ${entry.name}.`));
  }

  readLoweredName(name) {
    const fits = glob(name);
    for (const [source, lowered] of Object.entries(reference.loweredNames).filter(([each]) => fits(each))) {
      const isLowered = glob(lowered);
      const names = new Set(this.addOverloads(overload => isLowered(overload.name)).map(overload => overload.name));
      if (source === name) this.notes.push(`clang lowers ${source} to ${[...names].join(" or ")}.`);
    }
  }

  // LLVM's instructions, intrinsics, attributes and metadata, and vendors' builtins.
  readKey(name) {
    if (this.overloads.size) return;
    const key = name.replace(/^!|^([if]cmp|atomicrmw) +/, "").replace(/(\.(v\d+)?(bf|[ifp])\d+\w*)+$/, "");
    const fits = glob(key);
    for (const pair of reference.pairs.filter(each => each.names.some(own => fits(own) || glob(own)(key)))) {
      this.pairs.add(pair);
      if (pair.builtin) this.addOverloads(overload => overload.name === pair.builtin);
    }
  }

  readExtension(name) {
    const fits = glob(name);
    if (!/^(cl_|cles_|__opencl_|SPV_)/.test(name)) return;
    for (const extension of reference.extensions.filter(each => each.names.some(fits))) {
      this.isKnown = true;
      this.notes.push(extension.note);
      this.addOverloads(overload => extension.names.includes(overload.rule.opencl_extension)
        || extension.needs.some(need => overload.needs.names.has(need)));
      this.entries.push(...reference.entries.filter(entry => entry.addedBy.includes(extension.names[0])));
    }
    this.addOverloads(overload => fits(overload.rule.opencl_extension ?? ""));
    this.entries = [...new Set([...this.entries, ...reference.entries.filter(entry => entry.addedBy.some(fits))])];
  }

  readGrammarName(name, fold = text => text) {
    let [, kind, rest] = /^(?:(.*)\.)?(.*)$/s.exec(name);
    kind = lookUp(reference.setPrefixes, kind) ?? kind;
    if (!kind && /^BuiltIn[A-Z*]/.test(rest)) [kind, rest] = ["BuiltIn", rest.slice("BuiltIn".length)];
    const isKind = glob(fold(kind ?? "*"));
    if (/^\d{1,9}$/.test(rest)) {
      this.addEntries(entry => entry.kind === kind && entry.number === Number(rest));
      return;
    }
    const fits = glob(fold(rest));
    const spellings = entry => entry.kind === "Op"
      ? [entry.name.slice(2), ...entry.aliases].flatMap(each => [each, `Op${each}`])
      : [entry.name, ...entry.aliases];
    this.addEntries(entry => isKind(fold(entry.kind)) && spellings(entry).map(fold).some(fits));
  }

  addEntries(test) {
    const entries = reference.entries.filter(test);
    this.entries.push(...entries);
    entries.flatMap(entry => entry.rules).forEach(id => this.rules.add(reference.rules[id]));
    const capabilities = entries.filter(entry => entry.kind === "Capability").map(entry => entry.name);
    this.addOverloads(overload => this.rules.has(overload.rule) || capabilities.some(name => overload.needs.names.has(name)));
    const ids = new Set(entries.map(entry => entry.id));
    reference.pairs.filter(pair => ids.has(pair.entry)).forEach(pair => this.pairs.add(pair));
  }

  addKeptImports() {
    const fits = glob(this.name);
    for (const kept of reference.keptImports) {
      if (glob(kept.names)(this.name) || fits(kept.names) || fits(kept.extension ?? "")) {
        this.isKnown = true;
        this.notes.push(kept.note);
      }
    }
  }

  // Names that hold the term, or else that are a slip of the finger away from it.
  suggestions() {
    const wanted = this.name.toLowerCase().replaceAll("*", "").replace(/^__spirv_/, "").split(/\s/)[0];
    const names = [...new Set([
      ...allOverloads.map(overload => overload.name),
      ...Object.keys(reference.loweredNames),
      ...reference.extensions.map(extension => extension.names[0]),
      ...reference.entries.map(entry => entry.name),
    ])];
    const holding = names.filter(name => wanted && name.toLowerCase().includes(wanted));
    const near = names.filter(name => areNear(name.toLowerCase(), wanted));
    return [...new Set([...near, ...holding.sort((one, other) => one.length - other.length)])].slice(0, 12);
  }
}

// Whether two texts differ only in one stretch of up to two letters.
function areNear(one, other) {
  let start = 0, end = 0;
  const shorter = Math.min(one.length, other.length);
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return shorter > 3 && Math.max(one.length, other.length) - start - end <= 2;
}
