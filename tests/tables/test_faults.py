"""What the loader says of faulty tables."""

import re
import textwrap
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapdb.errors import MapdbError, TableError
from mapdb.generate.programs.forward import compile_forward
from mapdb.generate.programs.model import Requirement
from mapdb.generate.programs.operations import BUILDING, MATCHING
from mapdb.generate.programs.reverse import compile_reverse
from mapdb.generate.python.steps import write_steps
from mapdb.generate.writer import Writer
from mapdb.rules.facts import TYPE_FACTS
from mapdb.rules.syntax import parse_signature
from mapdb.tables.chapters import SECTIONS, read_chapters
from mapdb.tables.loading import load_tables
from mapdb.tables.nodes import Faults, Node, Place, read_document
from mapdb.tables.rows import Vocabulary, read_row
from mapdb.tables.sources import SHIPPED, Sources
from support.tables import shipped


def chapters_of(tmp_path, data):
    """Loads one file beside the shipped sets and maps, without the shipped rows."""
    path = tmp_path / "my tables.yaml"
    path.write_bytes(
        data if isinstance(data, bytes) else f"format: 1\n{textwrap.dedent(data).lstrip()}".encode()
    )
    faults = Faults()
    files = {"types": SHIPPED / "types.yaml", "enums": SHIPPED / "enums.yaml", "mine": path}
    documents = {name: read_document(file, name, faults).mapping() for name, file in files.items()}
    Node(Place("mine", 1), documents["mine"]).fields(["format"], SECTIONS)
    found = read_chapters(documents, shipped().grammar, shipped().correspondences, faults)
    faults.raise_any()
    return found


def faults_in(tmp_path, data):
    with pytest.raises(TableError) as caught:
        chapters_of(tmp_path, data)
    return caught.value.faults


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("{cl: int f(int x), spv: BitCount(x), colour: red}", "unknown key 'colour'"),
        ("{cl: int f(int x), spv: BitCount(x), spv: Not(x)}", "the key 'spv' is repeated"),
        ("{cl: int f(int x), spv: BitCont(x)}", "unknown opcode 'BitCont'; did you mean BitCount?"),
        ("{cl: int f(int x), spv: std.clx(x)}", "unknown OpenCL.std 'clx'"),
        ("{cl: int f(int x), spv: 'BitCount(x, x)'}", "BitCount takes 1 operands, not 2"),
        ("{cl: int f(int x), spv: BitCount(y)}", "'y' is not a parameter"),
        ("{cl: int f(int x), spv: BitCount(x}", "expected ','"),
        ("{cl: int f(flot x), spv: BitCount(x)}", "unknown type 'flot'"),
        ("{cl: 'int f(int x, int y)', spv: BitCount(x)}", "does not use the parameter 'y'"),
        ("{cl: int f(int x), spv: BitCount(splat(x))}", "'splat' has no way back around an operand"),
        ("{cl: int f(int x), spv: x}", "no instruction to come back from"),
        ("{cl: int f(int x), spv: clz(x)}", "written std.clz"),
        ("{cl: int f(int x), spv: 'IAdd(x, _)'}", "must say 'only: reverse'"),
        (
            "{cl: void f(int x), spv: 'MemoryBarrier(order(x), x)'}",
            "gives a MemorySemantics, where a Scope belongs",
        ),
        ("{cl: 'int {f}(int x)', spv: BitCount(x)}", "'{f}' is not one of the row's variables"),
        ("{cl: int f(int *x), spv: BitCount(block_size(x)), only: forward}", "must say 'hook: [block_size]'"),
        ("{cl: int f(int x), spv: BitCount(x), only: sideways}", "expected one of forward, reverse"),
        ("{given: int f(int x), spv: BitCount(x), back: nothing(x)}", "no row has a builtin nothing"),
        ("{cl: 'int f{A}(int x)', spv: Not(x), for: {A: ['\"); import os #']}}", "is not a name in C"),
    ],
)
def test_a_faulty_row_is_named_with_its_line(tmp_path, row, cause):
    (fault,) = faults_in(tmp_path, f"builtins:\n- {row}")
    assert fault.startswith("mine:3: ")
    assert cause in fault


def test_all_faults_are_reported_at_once(tmp_path):
    rows = "builtins:\n- {cl: int f(int x), spv: Nope(x)}\n- {cl: int g(int x), spv: Not()}\n- {cl: int h()}"
    assert [fault.split(": ")[0] for fault in faults_in(tmp_path, rows)] == ["mine:3", "mine:4", "mine:5"]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ("{cl: int f(int y), spv: Not(y)}", "f(int) is also mapped at mine:3"),
        (
            "{cl: uint g(uint y), spv: BitCount(y)}",
            "BitCount would come back both from this row and from mine:3",
        ),
    ],
)
def test_overlapping_rows_point_at_each_other(tmp_path, second, cause):
    (fault,) = faults_in(tmp_path, f"builtins:\n- {{cl: int f(int x), spv: BitCount(x)}}\n- {second}")
    assert fault.startswith(f"mine:4: {cause}")


def test_rows_that_each_ask_something_else_of_an_instruction_overlap(tmp_path):
    rows = "builtins:\n- {cl: int f(int x), spv: 'IAdd(x, 1)'}\n- {cl: int g(int x), spv: 'IAdd(2, x)'}"
    assert "would come back both" in faults_in(tmp_path, rows)[0]


CLEAN = """format: 1
chapter: Größe
builtins:
- cl: int {f}(int x)  # a comment
  for: {f: [no, on]}
  spv: Not(x)
  only: forward
  section: 1.20
"""


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.rstrip().encode(),
        CLEAN.encode("utf-16"),
    ],
)
def test_files_as_people_save_them_and_scalars_as_they_wrote_them(tmp_path, data):
    (row,) = chapters_of(tmp_path, data).rows
    assert (row.chapter, row.place.line) == ("Größe", 4)
    assert [(rule.signature, rule.section) for rule in row.rules] == [
        ("int no(int x)", "1.20"),
        ("int on(int x)", "1.20"),
    ]


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 8}]\n" for i in range(20)
)
WIDE = ", ".join(f"V{i}: numbern" for i in range(9))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b"format: 1\n---\nformat: 1", "several documents"),
        (b"format: 1\n\tbuiltins: []", "line 2 has a tab"),
        ("format:\xa01\nchapter: A".encode(), "line 1 has a no-break space"),
        (CLEAN.encode("cp1252"), "not UTF-8 text"),
        (b"a: &a [*a]", "has no anchor before it"),
        (b"[" * 100_000, "nest"),
        (BOMB.encode(), "expands past the limit"),
        (b"#" * (5 << 20), "larger than the limit"),
        (f"builtins: [{{cl: int f(int x), spv: Not(x), for: {{{WIDE}}}}}]", "from 1 to 20000 overloads"),
        (
            f"builtins: [{{cl: int f(int x), spv: '{'Not(' * 500}x{')' * 500}'}}]",
            "nested deeper than the limit",
        ),
    ],
    ids=range(11),
)
def test_broken_and_oversized_files_are_refused(tmp_path, data, cause):
    assert cause in faults_in(tmp_path, data)[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 3", "this is format 3, and this mapdb reads formats 1 to 2"),
        ("builtins: []", "the key 'format' is missing"),
        ("format: 1\ndialects: {}", "unknown key 'dialects'"),
        (
            "format: 1\nbuiltins: [{cl: float sin(float x), spv: std.native_sin(x), only: forward}]",
            r"also mapped at data/builtins/math.yaml:\d+; to replace it",
        ),
    ],
)
def test_a_users_file_beside_the_shipped_ones(tmp_path, text, cause):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(TableError, match=rf"mine.yaml:\d: .*{cause}"):
        load_tables(Sources([tmp_path]))


STRANGERS = [*"_|@<>(),*0", "...", "1.5", "result", "Not", "Lod", "first", "scope", "pack", "BuiltIn.WorkDim"]


def mutated(text, data):
    tokens = re.findall(r"[\w.{}]+|\S", text)
    others = tokens + STRANGERS
    at = data.draw(st.integers(0, len(tokens)))
    tokens[at : at + data.draw(st.integers(0, 2))] = data.draw(st.lists(st.sampled_from(others), max_size=2))
    return " ".join(tokens)


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_rule_is_refused_or_gives_python(data):
    chapters = shipped().chapters
    rule = data.draw(st.sampled_from([row.rules[-1] for row in chapters.rows if not row.rules[-1].back]))
    texts = {"cl": rule.signature, "spv": rule.tree_text}
    key = data.draw(st.sampled_from(["cl", "spv", "spv"]))
    texts[key] = mutated(texts[key], data)
    texts |= {"only": rule.direction} if rule.direction != "both" else {}
    place = Place("mine", 1)
    fields = {key: Node(place, text) for key, text in texts.items()}
    fields["for"] = Node(place, {name: Node(place, values[0]) for name, values in rule.variables.items()})
    try:
        (found,) = read_row(
            Node(place, fields), "", {}, Vocabulary(shipped().grammar, chapters.maps, {}, TYPE_FACTS)
        ).rules
    except MapdbError as error:
        assert error.cause
        return
    writer, parameters = Writer(), parse_signature(found.signature).parameters
    if found.direction != "reverse":
        forward = compile_forward(found.tree, parameters, defaultdict(lambda: Requirement("1.4", ())))
        write_steps(writer, forward.steps, "build", BUILDING)
    if found.direction != "forward":
        reverse = compile_reverse(found.tree, None, parameters)
        write_steps(writer, reverse.match + reverse.build, "match", MATCHING)
    assert compile(writer.text(), "rule", "exec").co_names
