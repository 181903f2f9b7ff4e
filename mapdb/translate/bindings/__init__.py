"""Translates what the `bindings` of the tables describe: metadata, attributes, annotations and intrinsics."""
