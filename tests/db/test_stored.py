import os
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, inspect, text

import mapdb
from mapdb.cache import KEPT_ENTRIES, cached
from mapdb.db import building, migrating, opening
from mapdb.db.schema import Base
from mapdb.errors import DatabaseError
from mapdb.tables.sources import Sources
from support import tools
from support.commands import invoke


def checks_of(connection):
    inspector = inspect(connection)
    return {
        (table, check["name"], check["sqltext"])
        for table in inspector.get_table_names()
        for check in inspector.get_check_constraints(table)
    }


def test_the_migrations_make_what_the_models_say():
    with create_engine("sqlite://").begin() as migrated, create_engine("sqlite://").begin() as built:
        migrating.upgrade(migrated)
        building.create_schema(built)
        assert compare_metadata(MigrationContext.configure(migrated), Base.metadata) == []
        assert checks_of(migrated) == checks_of(built)
    assert migrating.known_revisions()[0] == opening.REVISION


@pytest.fixture
def saved(tmp_path):
    invoke("build", "-o", tmp_path / "my copy.db")
    return tmp_path / "my copy.db"


def test_a_saved_database_is_plain_sqlite_with_sound_keys(saved):
    database = sqlite3.connect(saved)
    assert database.execute("PRAGMA foreign_key_check").fetchall() == []
    assert database.execute("SELECT count(*) FROM builtin").fetchone()[0] > 1000


def test_the_database_of_the_first_release_opens_whole():
    with opening.open_saved(tools.ROOT / "tests/fixtures/schema_0001.db").connect() as connection:
        symbols = connection.scalars(text("SELECT symbol FROM overload ORDER BY symbol")).all()
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == opening.REVISION
    assert {"_Z7old_madiii", "_Z9old_fencei", "_Z7old_up4Dv4_d"} <= set(symbols)
    assert len(symbols) == 12


def test_one_from_a_newer_release_is_refused_by_name_and_left_untouched(saved):
    with sqlite3.connect(saved) as database:
        database.execute("UPDATE alembic_version SET version_num = '0999'")
        database.execute("UPDATE build_info SET value = '9.1.0'")
    before = saved.read_bytes()
    with pytest.raises(DatabaseError, match=r"mapdb 9\.1\.0 saved it in schema 0999.*upgrade mapdb"):
        opening.open_saved(saved)
    assert saved.read_bytes() == before


@pytest.mark.parametrize("keep", [0, 10, 100_000])
def test_a_cut_off_database_is_refused(saved, keep):
    saved.write_bytes(saved.read_bytes()[:keep])
    with pytest.raises(DatabaseError, match="not a database that `mapdb build` saved"):
        opening.open_saved(saved)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: b"X" + data[1:]])
def test_a_damaged_cache_entry_is_built_again(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("MAPDB_CACHE", str(tmp_path))
    assert (cached("entry", lambda: b"first"), cached("entry", lambda: b"unused")) == (b"first", b"first")
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cached("entry", lambda: b"second") == b"second"


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    (tmp_path / "home").write_text("a file, so that even root cannot make a folder in it")
    monkeypatch.setenv("MAPDB_CACHE", str(tmp_path / "home/cache"))
    assert cached("entry", lambda: b"built") == b"built"


def test_a_change_to_the_tables_changes_the_cache_entry(tmp_path):
    (tmp_path / "mine.yaml").write_text("format: 1")
    before = Sources([tmp_path]).fingerprint()
    (tmp_path / "mine.yaml").write_text("format: 1\nchapter: Mine")
    assert len({Sources().fingerprint(), before, Sources([tmp_path]).fingerprint()}) == 3


def test_many_first_runs_at_once(tmp_path):
    command = [sys.executable, "-c", "from mapdb.cli.main import main; main()", "query", "barrier"]
    environment = os.environ | {"MAPDB_CACHE": str(tmp_path / "new")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    runs = [subprocess.Popen(command, env=environment, cwd=tmp_path, **pipes) for _ in range(3)]
    answers = [run.communicate() for run in runs]
    assert [run.returncode for run in runs] == [0, 0, 0]
    assert all(b"ControlBarrier" in output for output, _ in answers)
    assert any(b"Building the database" in messages for _, messages in answers)
    assert len(list((tmp_path / "new").iterdir())) == 1


def test_the_cache_removes_only_what_it_made(tmp_path, monkeypatch):
    monkeypatch.setenv("MAPDB_CACHE", str(tmp_path))
    others = [tmp_path / "thesis.cache", tmp_path / "mapdb-notes.cache"]
    for path in others:
        path.write_text("mine")
    for number in range(KEPT_ENTRIES + 4):
        cached(f"entry{number}", lambda: b"built")
    assert [path.read_text() for path in others] == ["mine", "mine"]
    assert len(list(tmp_path.iterdir())) == KEPT_ENTRIES + len(others)


def test_eight_threads_first_queries_build_the_database_once(tmp_path, monkeypatch):
    image, builds = opening.current_image(Sources()), []

    def slow_build(sources):
        builds.append(sources)
        time.sleep(0.2)
        return image

    monkeypatch.setenv("MAPDB_CACHE", str(tmp_path))
    monkeypatch.setattr(building, "database_image", slow_build)
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(mapdb.query, ["fabs(float)"] * 8))
    assert len(builds) == 1


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE rule SET direction = 'sideways'",
        "UPDATE type SET element_id = NULL WHERE kind = 'pointer'",
        "UPDATE overload_parameter SET type_id = 0",
        "UPDATE correspondence_pair SET key_entry_id = 0",
        "UPDATE rule_term SET entry_id = NULL",
    ],
)
def test_the_schema_refuses_what_cannot_be(saved, statement):
    database = sqlite3.connect(saved)
    database.execute("PRAGMA foreign_keys = ON")
    with pytest.raises(sqlite3.IntegrityError):
        database.execute(statement)
