"""The command line that `mapdb-spirv` and `mapdb translate` share. It avoids click, to start quickly."""
