format: 2
spirv_extension: SPV_INTEL_fpga_latency_control
about: Latencies between memory accesses on an FPGA.
other_names: [SPV_ALTERA_fpga_latency_control]
