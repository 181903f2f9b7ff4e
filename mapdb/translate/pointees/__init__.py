"""Gives each opaque pointer a pointee, or the handle type that it stands for."""
