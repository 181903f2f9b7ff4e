format: 2
spirv_extension: SPV_INTEL_fpga_invocation_pipelining_attributes
about: How calls of a kernel are pipelined on an FPGA.
other_names: [SPV_ALTERA_fpga_invocation_pipelining_attributes]
bindings:
- {function_metadata: initiation_interval(cycles), spv: Decoration.InitiationIntervalALTERA(cycles)}
- {function_metadata: initiation_interval(0)}
- {function_metadata: max_concurrency(count), spv: Decoration.MaxConcurrencyALTERA(count)}
- {function_metadata: pipeline_kernel(enable), spv: Decoration.PipelineEnableALTERA(enable)}
- {function_metadata: disable_loop_pipelining(0), spv: Decoration.PipelineEnableALTERA(1), only: forward}
- {function_metadata: disable_loop_pipelining(1), spv: Decoration.PipelineEnableALTERA(0), only: forward}
