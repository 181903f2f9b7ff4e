"""A database that a release saved opens whole, and answers as it did."""

import lzma
import sqlite3
from collections import Counter

import pytest

from mapdb.db import opening
from support import tools
from support.commands import invoke

FIXTURES = tools.ROOT / "tests/fixtures"
SMALL = FIXTURES / "schema_0001.db"
# Built with examples/acme.yaml and fixtures/format_1.yaml.
WITH_USER_TABLES = FIXTURES / "release_0.1.0/with_user_tables.db.xz"
# Of schema 0009, built with examples/acme_extension.yaml and fixtures/format_2.yaml.
WITH_USER_EXTENSIONS = FIXTURES / "release_0.2.0/with_user_tables.db.xz"
TYPES = """
    SELECT type.spelling, type.kind, element.spelling, type.length, type.address_space, type.is_const,
        type.is_volatile, (SELECT count(*) FROM block_parameter WHERE block_id = type.id)
    FROM type LEFT JOIN type AS element ON element.id = type.element_id
"""


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = tmp_path_factory.mktemp("release") / "whole.db"
    path.write_bytes(lzma.decompress(WITH_USER_TABLES.read_bytes()))
    return path


@pytest.fixture(scope="module")
def migrated(whole):
    with opening.open_saved(whole).connect() as connection:
        yield connection.exec_driver_sql


def assert_views_answer_alike(path, run):
    old = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
    for (view,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'view'").fetchall():
        before = old.execute(f"SELECT * FROM {view}")
        columns = ", ".join(f'"{column[0]}"' for column in before.description)
        assert Counter(map(tuple, run(f"SELECT {columns} FROM {view}"))) == Counter(before), view
    assert run("PRAGMA foreign_key_check").all() == []


def test_every_view_has_the_rows_that_it_had(whole, migrated):
    assert_views_answer_alike(whole, migrated)
    assert migrated("SELECT tree FROM overloads WHERE symbol = '_Z3sinf'").all() == [("std.native_sin(x)",)]
    with opening.open_saved(SMALL).connect() as connection:
        assert_views_answer_alike(SMALL, connection.exec_driver_sql)


def test_so_has_every_view_of_a_database_with_users_extensions(tmp_path):
    path = tmp_path / "extended.db"
    path.write_bytes(lzma.decompress(WITH_USER_EXTENSIONS.read_bytes()))
    with opening.open_saved(path).connect() as connection:
        run = connection.exec_driver_sql
        assert_views_answer_alike(path, run)
        assert run("SELECT count(*) FROM kernel_extensions WHERE name = 'SPV_ACME_widget'").scalar() == 1


def test_migrated_types_are_those_that_a_build_stores(migrated):
    with opening.open_current(opening.Sources()).connect() as connection:
        built = {row[0]: tuple(row) for row in connection.exec_driver_sql(TYPES)}
    unpacked = [tuple(row) for row in migrated(TYPES) if row[0] in built]
    assert len(unpacked) > 500
    assert unpacked == [built[row[0]] for row in unpacked]


def test_a_migrated_key_refers_to_the_entry_that_it_names(migrated):
    names = (
        "SELECT value, name FROM correspondence_pair JOIN grammar_entry ON grammar_entry.id = value_entry_id"
    )
    assert ("TypeImage", "TypeImage") in migrated(names).all()


def test_diff_says_what_the_release_said(whole):
    assert invoke("diff", SMALL, whole).stdout.splitlines()[-1] == (
        "1,126 builtins added, 801 rules added, 16,299 overloads added, 33 correspondences added, "
        "6 kept imports added, 16 type sets added. --all lists the overloads."
    )
