format: 2
spirv_extension: SPV_INTEL_fpga_memory_accesses
about: Coalescing, caching and prefetching of memory accesses on an FPGA.
other_names: [SPV_ALTERA_fpga_memory_accesses]
