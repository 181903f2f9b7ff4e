"""Checks a module against LLVM's rules, without LLVM. Each class adds one layer to the one before."""
