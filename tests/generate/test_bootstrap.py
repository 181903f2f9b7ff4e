"""The generator does not need the code that it writes."""

import shutil
import subprocess
import sys

from mapdb.generate.targets import OWN_CODE
from support import tools

FOLDERS = {"mapdb": "", "cli": "cli", "data": "data", "migrations": "migrations"}


def contents(folder):
    return {path.relative_to(folder): path.read_text() for path in folder.rglob("*.py")}


def test_generated_code_that_is_missing_is_written_again(tmp_path):
    skipped = shutil.ignore_patterns("generated", "__pycache__")
    for source, target in FOLDERS.items():
        shutil.copytree(tools.ROOT / source, tmp_path / "mapdb" / target, ignore=skipped)
    # An editable install would otherwise supply the missing package from the checkout.
    script = """import sys
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in repr(finder).lower()]
from mapdb.cli.main import main
main()"""
    subprocess.run([sys.executable, "-c", script, "generate"], cwd=tmp_path, check=True)
    assert contents(tmp_path / "mapdb/generated") == contents(OWN_CODE)
