"""Writes the LLVM plugin: the hand-written `project` folder, and the tables and rules as C++."""
