format: 2
spirv_extension: SPV_KHR_expect_assume
about: "`llvm.expect` and `llvm.assume`."
instructions:
  AssumeTrueKHR: {bools: Condition}
bindings:
- {intrinsic: llvm.assume(condition), spv: AssumeTrueKHR(condition), quiet: true}
- {intrinsic: "llvm.expect(value, likely)", spv: "ExpectKHR(value, likely)", quiet: true}
- intrinsic: llvm.expect.with.probability(value, likely, probability)
  spv: ExpectKHR(value, likely)
  only: forward
  quiet: true
