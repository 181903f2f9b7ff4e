"""The steps that `--device` adds to a translation."""
