"""OpenCL builtins mapped to SPIR-V as data, and the translator generated from it."""
