"""Runs the migrations on the connection that `mapdb.db.migrating` passes in."""

from alembic import context

from mapdb.db.schema import Base

context.configure(
    connection=context.config.attributes["connection"], target_metadata=Base.metadata, render_as_batch=True
)
with context.begin_transaction():
    context.run_migrations()
