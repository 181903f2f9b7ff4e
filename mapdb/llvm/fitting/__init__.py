"""Fits the module model to a dialect, for the text printer and the bitcode writer alike."""
