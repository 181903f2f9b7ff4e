format: 2
spirv_extension: SPV_INTEL_fpga_latency_control
about: Latencies between memory accesses on an FPGA.
other_names: [SPV_ALTERA_fpga_latency_control]
bindings:
- {annotation: sycl-latency-anchor-id(label), spv: Decoration.LatencyControlLabelALTERA(label)}
- annotation: sycl-latency-constraint(anchor, type, cycles)
  spv: Decoration.LatencyControlConstraintALTERA(anchor, type, cycles)
