"""The SPIR-V module model, with its binary and text forms."""
