"""Lists the packages, which come from four top-level folders."""

from setuptools import find_namespace_packages, setup

FOLDERS = {"mapdb": "mapdb", "cli": "mapdb.cli", "data": "mapdb.data", "migrations": "mapdb.migrations"}


def packages() -> list[str]:
    found = list(FOLDERS.values())
    for folder, package in FOLDERS.items():
        found += [f"{package}.{name}" for name in find_namespace_packages(folder, exclude=["*__pycache__"])]
    return found


setup(packages=packages())
