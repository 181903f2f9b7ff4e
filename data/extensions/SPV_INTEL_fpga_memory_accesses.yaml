format: 2
spirv_extension: SPV_INTEL_fpga_memory_accesses
about: Coalescing, caching and prefetching of memory accesses on an FPGA.
other_names: [SPV_ALTERA_fpga_memory_accesses]
bindings:
- {annotation: "params(field(1, 1))", spv: Decoration.BurstCoalesceALTERA}
- {annotation: ["params(field(2, 2))", cache-size(bytes)], spv: Decoration.CacheSizeALTERA(bytes)}
- {annotation: "params(field(4, 4))", spv: Decoration.DontStaticallyCoalesceALTERA}
- {annotation: "params(field(8, 8))", spv: Decoration.PrefetchALTERA(0)}
- {annotation: "params(field(15, 0))"}
