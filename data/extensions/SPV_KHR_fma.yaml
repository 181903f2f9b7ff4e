format: 2
spirv_extension: SPV_KHR_fma
about: Fused multiplication and addition as an instruction of its own.
bindings:
- {intrinsic: "llvm.fma(a, b, c)", spv: "FmaKHR(a, b, c)", only: reverse}
