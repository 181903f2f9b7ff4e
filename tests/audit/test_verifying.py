"""`mapdb audit --verify`"""

import json
import shlex
import sys

import pytest

from support import tools
from support.commands import invoke

# A translator with a different fault for each of three overloads.
FAULTY = """
import sys, mapdb
from pathlib import Path
words = [word for word in sys.argv[1:] if not word.startswith("-")]
data = Path(words[0]).read_bytes()
if "-r" in sys.argv:
    result = mapdb.llvm_to_bitcode(mapdb.to_llvm(data).replace("@_Z5crossDv4_fS_", "@_Z5krossDv4_fS_"))
elif b"_Z5crossDv3_dS_" in data:
    sys.exit("note: first\\nerror: no doubles")
else:
    result = mapdb.to_spirv(data)
    result = result[:-4] if b"_Z5crossDv4_dS_" in data else result
Path(words[1]).write_bytes(result)
"""


@pytest.fixture(autouse=True)
def programs(monkeypatch):
    tools.tool("clang-22"), tools.tool("spirv-val")
    monkeypatch.setenv("PATH", tools.SEARCH_PATH)


def verified(*words):
    return json.loads(invoke("audit", "--verify", "--format=json", *words).stdout)


def test_each_failure_is_singled_out_and_put_down_to_its_step(tmp_path):
    (tmp_path / "my translator.py").write_text(FAULTY)
    command = shlex.join([sys.executable, str(tmp_path / "my translator.py"), "--spirv-ext=+all"])
    report = verified("--only", "cross", "--translator", command)
    assert [(row["translator"], row["passed"]) for row in report["verified"]] == [(command, 3), ("mapdb", 6)]
    assert {row["symbol"]: row["outcome"] for row in report["failures"]} == {
        "_Z5crossDv3_dS_": "refused",
        "_Z5crossDv4_dS_": "invalid",
        "_Z5crossDv4_fS_": "unlinkable",
    }
    assert "error: no doubles" in {row["why"] for row in report["failures"]}


@pytest.mark.parametrize("name", ["sub_group_clustered_rotate", "clock_read_device"])
def test_constants_and_extensions_are_supplied_where_they_are_needed(name):
    report = verified("--only", name)
    assert report["mapped"] == report["total"] > 0


def test_an_import_fails_until_a_users_row_maps_it(tmp_path):
    assert {row["outcome"] for row in verified("--only", "amd_pack")["failures"]} == {"import"}
    row = "{cl: 'uint amd_pack(float4 v)', spv: 'ConvertFToU(CompositeExtract<float>(v, 0))', only: forward}"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nbuiltins: [{row}]")
    assert verified("--only", "amd_pack", "--tables", tmp_path)["percent"] == 100


def test_llvm_spirv_stands_beside_mapdb():
    peer = tools.tool("llvm-spirv-15")
    table = invoke("audit", "--only", "fabs", "--translator", peer, "--clang", tools.tool("clang-15")).stdout
    assert ["Math", "18", "18", "18"] in [line.split() for line in table.splitlines()]
    mismatched = invoke("audit", "--only", "fabs", "--translator", peer, status=1)
    assert "name that one's clang with --clang" in mismatched.stderr
