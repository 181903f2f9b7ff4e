"""Brings a database to the current schema."""

from importlib import import_module
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from mapdb.db.views import create_views, drop_views
from mapdb.hosting import lock_for


def _config(connection: Connection | None = None) -> Config:
    folder = Path(str(import_module("mapdb.migrations").__file__)).parent
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def upgrade(connection: Connection) -> None:
    """SQLite cannot rebuild a table that a view reads, so the migrations run without the views."""
    drop_views(connection)
    # Alembic keeps the running migration in module globals.
    with lock_for(__name__):
        command.upgrade(_config(connection), "head")
    create_views(connection)
