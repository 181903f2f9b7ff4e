format: 2
spirv_extension: SPV_INTEL_optimization_hints
about: Intel's earlier form of SPV_KHR_expect_assume.
capabilities:
  ExpectAssumeKHR: {aliases: OptimizationHintsINTEL}
instructions:
  AssumeTrueKHR: {aliases: AssumeTrueINTEL}
  ExpectKHR: {aliases: ExpectINTEL}
