"""Runs `mapdb` in this process."""

from click.testing import CliRunner

from mapdb.cli.main import main


def invoke(*words, status=0):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
