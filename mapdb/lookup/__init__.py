"""Answers questions about the mappings: `mapdb query` and `mapdb.query`."""
