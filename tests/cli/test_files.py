"""Outputs are replaced whole or not at all."""

import os
import stat

import pytest

import mapdb
from mapdb import limits
from mapdb.files import read_input, write_output


@pytest.fixture
def earlier(tmp_path):
    path = tmp_path / "naïve name.spv"
    path.write_bytes(b"earlier")
    return path


def test_replacing_keeps_permissions_and_links(earlier, tmp_path):
    earlier.chmod(0o640)
    link = tmp_path / "link"
    link.symlink_to(earlier.name)
    write_output(link, "née")
    assert link.is_symlink()
    assert earlier.read_bytes() == "née".encode()
    assert stat.S_IMODE(earlier.stat().st_mode) == 0o640


def test_a_new_file_gets_ordinary_permissions(earlier, tmp_path):
    write_output(tmp_path / "new", b"")
    assert (tmp_path / "new").stat().st_mode == earlier.stat().st_mode


@pytest.mark.parametrize(
    ("fault", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "Full"), mapdb.MapdbError)]
)
def test_a_failure_leaves_only_the_earlier_file(earlier, monkeypatch, fault, raised):
    def fail(*_):
        raise fault

    monkeypatch.setattr(os, "replace", fail)
    with pytest.raises(raised):
        write_output(earlier, b"later")
    assert [path.read_bytes() for path in earlier.parent.iterdir()] == [b"earlier"]


def test_a_named_pipe_is_written_to_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_output(tmp_path / "pipe", b"through")
    assert os.read(reader, 100) == b"through"
    os.close(reader)


def test_failures_name_the_file(tmp_path):
    with pytest.raises(mapdb.InputError, match="absent: cannot read it: No such file"):
        read_input(tmp_path / "absent")
    with pytest.raises(mapdb.MapdbError, match="absent/out: cannot write it: No such file"):
        write_output(tmp_path / "absent/out", b"")
    with pytest.raises(mapdb.MapdbError, match="cannot write it: Is a directory"):
        write_output(tmp_path, b"")


def test_a_file_past_the_limit_is_not_read(earlier):
    os.truncate(earlier, limits.MODULE_BYTES + 1)
    with pytest.raises(mapdb.LimitError, match="512 MiB"):
        read_input(earlier)
