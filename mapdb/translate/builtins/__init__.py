"""Runs the generated rules: OpenCL builtins to SPIR-V instructions, and back."""
