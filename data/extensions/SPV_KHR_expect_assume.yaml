format: 2
spirv_extension: SPV_KHR_expect_assume
about: "`llvm.expect` and `llvm.assume`."
instructions:
  AssumeTrueKHR: {bools: Condition}
