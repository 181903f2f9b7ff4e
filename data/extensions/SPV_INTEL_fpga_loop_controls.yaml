format: 2
spirv_extension: SPV_INTEL_fpga_loop_controls
about: How loops are pipelined on an FPGA.
other_names: [SPV_ALTERA_fpga_loop_controls]
enumerants:
  LoopControl:
    # Khronos's grammar gives it one word, and the specification three numbers of two words each.
    LoopCountALTERA:
      corrected_operands: [LiteralInteger MinimumLow, LiteralInteger MinimumHigh, LiteralInteger MaximumLow,
        LiteralInteger MaximumHigh, LiteralInteger ExpectedLow, LiteralInteger ExpectedHigh]
# DependencyArrayALTERA names arrays, and is translated by mapdb/translate/bindings/index_groups.py.
bindings:
- {loop_metadata: llvm.loop.ii.count(cycles), spv: LoopControl.InitiationIntervalALTERA(cycles)}
- {loop_metadata: llvm.loop.max_concurrency.count(count), spv: LoopControl.MaxConcurrencyALTERA(count)}
- {loop_metadata: llvm.loop.intel.pipelining.enable(enable), spv: LoopControl.PipelineEnableALTERA(enable)}
- {loop_metadata: llvm.loop.coalesce.count(levels), spv: LoopControl.LoopCoalesceALTERA(levels)}
- {loop_metadata: llvm.loop.coalesce.enable, spv: LoopControl.LoopCoalesceALTERA(0)}
- {loop_metadata: llvm.loop.max_interleaving.count(count), spv: LoopControl.MaxInterleavingALTERA(count)}
- {loop_metadata: llvm.loop.intel.speculated.iterations.count(count), spv: LoopControl.SpeculatedIterationsALTERA(count)}
- {loop_metadata: llvm.loop.fusion.disable, spv: LoopControl.NoFusionALTERA}
- loop_metadata:
  - llvm.loop.intel.loopcount_min(least=-1)
  - llvm.loop.intel.loopcount_max(most=-1)
  - llvm.loop.intel.loopcount_avg(expected=-1)
  spv: LoopControl.LoopCountALTERA(wide(least), wide(most), wide(expected))
- loop_metadata: llvm.loop.intel.max_reinvocation_delay.count(cycles)
  spv: LoopControl.MaxReinvocationDelayALTERA(cycles)
