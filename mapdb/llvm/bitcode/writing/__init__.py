"""Writes the module model as the bitcode of any dialect. `module_writer` is the place to start."""
