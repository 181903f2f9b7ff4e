"""A program written against a release keeps working."""

from support import tools
from support.commands import invoke
from support.interface import interface

RELEASE = tools.ROOT / "tests/fixtures/release_0.1.0"


def test_every_view_column_key_command_flag_and_function_is_still_there():
    records = RELEASE.parent.glob("release_*/interface.txt")
    released = {line for path in records for line in path.read_text("utf-8").splitlines()}
    assert sorted(released - interface()) == []


def test_a_program_for_the_released_header_compiles(tmp_path):
    invoke("generate", "--target", "cpp", "-o", tmp_path)
    tools.run("g++", "-std=c++17", "-fsyntax-only", f"-I{tmp_path}", RELEASE / "uses_header.cpp")
