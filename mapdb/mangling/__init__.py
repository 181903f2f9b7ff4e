"""OpenCL C types and signatures, and their Itanium mangling."""
