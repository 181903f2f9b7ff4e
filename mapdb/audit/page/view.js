// Shows an answer. Whatever comes from the tables is added as text, never as markup.

const searchBox = document.getElementById("search");
const EXAMPLES = ["read_imagef", "max(uint, uint)", "sqrt float4", "_Z3maxjj", "OpControlBarrier", "cl_khr_fp16", "atomic_*"];
const ARROWS = { both: "↔", forward: "→", reverse: "←" };
// Past this many, things are listed by name and open on a click.
const MOST_SHOWN = 4;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(child => child || child === 0));
  return made;
}

const code = (text, className = "") => element("code", { className }, text);
const dim = text => element("span", { className: "dim" }, text);
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const address = term => `#q=${encodeURIComponent(term.toWellFormed())}`;
const link = (term, text = term) => element("a", { href: address(term) }, text);
const links = terms => element("p", { className: "links" }, terms.map(term => link(term)));
const joined = (items, separator) => items.flatMap((item, index) => index ? [separator, item] : [item]);
// An overload with a size_t has a row for each width of pointer, and counts once.
const countOf = overloads => overloads.filter(overload => overload.pointerWidth !== 32).length || overloads.length;

function facts(pairs) {
  const stated = Object.entries(pairs).filter(([, value]) => [value].flat().some(Boolean));
  return element("dl", { className: "facts" }, stated.flatMap(([label, value]) => [element("dt", {}, label), element("dd", {}, value)]));
}

// A <details> whose contents are made when it first opens.
function opening(className, summary, contents, isOpen) {
  const made = element("details", { className, open: isOpen }, element("summary", {}, summary));
  const fill = () => made.open && made.children.length === 1 && made.append(element("div", {}, contents()));
  made.addEventListener("toggle", fill);
  fill();
  return made;
}

function copyButton(symbol) {
  const button = element("button", { type: "button", ariaLabel: `Copy ${symbol.textContent}` }, "copy");
  button.addEventListener("click", async () => {
    // Where the browser keeps the clipboard from the page, the symbol is at least selected.
    getSelection().selectAllChildren(symbol);
    await navigator.clipboard?.writeText(symbol.textContent).then(() => { button.textContent = "copied"; }, () => {});
  });
  return button;
}

function declaration(overload) {
  return `${overload.result}${overload.result.endsWith("*") ? "" : " "}${signatureText(overload)}`;
}

function needsOf({ version, standIns, capabilities, extensions, opencl }) {
  const spirv = [joined([`SPIR-V ${version}`, ...standIns.map(name => link(name))], " or "), ...[...capabilities, ...extensions].map(name => link(name))];
  const device = opencl.map(choice => joined(choice.split(" or ").map(name => link(name)), " or "));
  return [element("span", {}, joined(spirv, ", ").flat()), device.length ? element("div", {}, dim("device: "), joined(device, "; ").flat()) : ""];
}

function returnsOf([old, recent]) {
  if (old === recent) return [code(old)];
  return [element("div", {}, dim("OpenCL C 1.2: "), code(old)), element("div", {}, dim("OpenCL C 2.0: "), code(recent))];
}

function overloadRow(overload) {
  const symbol = code(overload.symbol, "symbol");
  const cell = (label, contents) => {
    const made = element("td", {}, contents);
    made.dataset.label = label;
    return made;
  };
  return element("tr", { className: "overload" },
    element("td", {},
      element("div", {}, code(declaration(overload), "signature"), overload.pointerWidth && dim(` ${overload.pointerWidth}-bit`)),
      element("div", {}, symbol, copyButton(symbol))),
    cell("needs", needsOf(overload.needs)),
    cell("comes back as", returnsOf(overload.returns)));
}

function ruleView(overloads) {
  const { rule } = overloads[0];
  const headings = ["overload and symbol", "needs", "comes back as"].map(text => element("th", { scope: "col" }, text));
  return [
    facts({
      "OpenCL C": code(rule.signature),
      "SPIR-V": code(rule.tree),
      since: joined([rule.opencl_version, rule.opencl_extension && link(rule.opencl_extension), rule.section].filter(Boolean), ", "),
      note: [rule.why, rule.warning].filter(Boolean).join(" "),
      row: dim(`${rule.file}:${rule.line}`),
    }),
    element("table", { className: "listing overloads" },
      element("thead", {}, element("tr", {}, headings)), element("tbody", {}, overloads.map(overloadRow))),
  ];
}

function builtinRow(name, overloads, isOpen) {
  const isOne = countOf(overloads) === 1;
  const instructions = new Set(overloads.map(({ rule }) => /std\.\w+|BuiltIn\.\w+|\b[A-Z]\w+(?=[(<])/.exec(rule.tree)?.[0] ?? "no instruction"));
  const summary = [
    code(isOne ? signatureText(overloads[0]) : name, "name"), " ",
    code(`→ ${[...instructions].join(", ")}`), " ",
    isOne ? "" : element("span", { className: "dim count" }, count(countOf(overloads), "overload")), " ",
    link(isOne ? signatureText(overloads[0]) : name, "link"),
  ];
  const byRule = () => [...Map.groupBy(overloads, overload => overload.rule).values()].flatMap(ruleView);
  return opening("builtin", summary, byRule, isOpen);
}

function builtinRows(overloads, mayOpen) {
  const byName = [...Map.groupBy(overloads, overload => overload.name)];
  return byName.map(([name, own]) => builtinRow(name, own, mayOpen && byName.length === 1));
}

function card(heading, pairs) {
  return element("div", { className: "card" }, element("h3", {}, heading), facts(pairs));
}

function entryCard(entry) {
  const isCapability = entry.kind === "Capability";
  return card([entry.name, dim(` ${entry.kind === "Op" ? "opcode" : entry.kind} ${entry.number}`)], {
    operands: entry.operands.join(", "),
    "defined in": joined([entry.spirv_version && `SPIR-V ${entry.spirv_version}`, ...entry.extensions.map(name => link(name))].filter(Boolean), " or "),
    [isCapability ? "implies" : "enabled by"]: joined(entry.capabilities.map(name => link(`Capability.${name}`, name)), isCapability ? ", " : " or "),
  });
}

function entriesView(entries) {
  if (entries.length <= MOST_SHOWN) return entries.map(entryCard);
  const term = entry => entry.kind === "Op" ? entry.name : `${entry.kind}.${entry.name}`;
  return [element("h3", {}, "In SPIR-V's grammar"), links(entries.map(term))];
}

function pairsView(pairs) {
  return [...Map.groupBy(pairs, pair => pair.about)].map(([about, own]) => card(about, {
    LLVM: own.map(pair => element("div", {}, code(pair.value ? `${pair.key} ${ARROWS[pair.direction]} ${pair.value}` : pair.key))),
    row: dim(own[0].row),
  }));
}

function reverseView(rules) {
  const cards = () => rules.map(rule => card(code(rule.tree), {
    becomes: code(rule.comes_back_as ?? rule.signature), for: rule.back_in, note: rule.warning,
  }));
  return rules.length ? opening("reverse", `${count(rules.length, "rule")} only for the way back`, cards, false) : "";
}

function helpView(answer) {
  const suggestions = answer.suggestions();
  const elsewhere = reference.isWhole ? "" : " This page has only some builtins; `mapdb audit --html` alone writes them all.";
  return [
    suggestions.length ? [element("h3", {}, "Did you mean"), links(suggestions)] : [],
    element("p", {}, `Try a builtin's name, a signature, a mangled symbol, an instruction, a capability, an extension or a glob.${elsewhere}`),
    reference.isWhole ? links(EXAMPLES) : "",
  ].flat();
}

function everythingView() {
  const overloads = allOverloads.filter(overload => overload.rule.direction !== "reverse");
  const status = `${count(new Set(overloads.map(overload => overload.name)).size, "builtin")}, ${count(countOf(overloads), "overload")}`;
  if (!reference.isWhole) return [status, builtinRows(overloads, false)];
  const byChapter = [...Map.groupBy(overloads, overload => overload.rule.chapter)].sort(([one], [other]) => one.localeCompare(other));
  const chapters = byChapter.map(([title, own]) =>
    opening("chapter", [title, " ", dim(countOf(own).toLocaleString("en"))], () => builtinRows(own, false), false));
  return [`${status}. Open a chapter, or try:`, [links(EXAMPLES), element("div", { className: "chapters" }, chapters)]];
}

function answerView(text) {
  const answer = new Answer(text);
  const notes = answer.notes.map(note => element("p", { className: "note" }, note));
  if (!answer.found) return [`Nothing matches “${answer.term}”.`, [...notes, ...helpView(answer)]];
  const all = allOverloads.filter(overload => answer.overloads.has(overload));
  const forward = all.filter(overload => overload.rule.direction !== "reverse");
  const reverse = [...new Set([...answer.rules, ...all.map(overload => overload.rule)])].filter(rule => rule.direction === "reverse");
  const parts = [...notes, ...entriesView(answer.entries), ...pairsView([...answer.pairs]), ...builtinRows(forward, true), reverseView(reverse)];
  return [forward.length ? count(countOf(forward), "overload") : "No mapped overload.", parts];
}

function show() {
  const text = searchBox.value.trim();
  const [status, parts] = text ? answerView(text) : everythingView();
  document.getElementById("found").replaceChildren(status, text && !status.endsWith(".") ? ". " : " ", text ? link(text, "Link to this search") : "");
  document.getElementById("answer").replaceChildren(...parts);
}

function followAddress() {
  const term = new URLSearchParams(location.hash.slice(1)).get("q");
  if (term !== null || !location.hash) searchBox.value = term ?? "";
  show();
  if (term) searchBox.scrollIntoView({ block: "nearest" });
}

searchBox.addEventListener("input", () => {
  history.replaceState(null, "", searchBox.value.trim() ? address(searchBox.value.trim()) : location.href.split("#")[0]);
  show();
});
addEventListener("hashchange", followAddress);
followAddress();
