"""Compiles each rule to a program in no language, which the Python, C++ and JSON targets print."""
