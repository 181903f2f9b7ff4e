"""The SQLite form of the tables."""
