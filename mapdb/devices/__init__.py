"""OpenCL devices: what a profile says of one, and whether a SPIR-V module can run there."""
