"""The version of mapdb."""

VERSION = "0.2.0"


def version_line() -> str:
    """The version, and whether the translator's core was compiled at installation."""
    from mapdb.spirv import binary

    core = "pure Python" if str(binary.__file__).endswith((".py", ".pyc")) else "compiled"
    return f"mapdb {VERSION} ({core} core)"
