import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps the tests away from the user's cache and settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("MAPDB_DIALECT", "MAPDB_LLVM_BIN", "MAPDB_TABLES"):
            patch.delenv(name, raising=False)
        base = tmp_path_factory.getbasetemp()
        shared_by_workers = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
        patch.setenv("MAPDB_CACHE", str(shared_by_workers / "cache"))
        yield
