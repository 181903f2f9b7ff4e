format: 2
spirv_extension: SPV_EXT_arithmetic_fence
about: "`llvm.arithmetic.fence`, which stops reassociation across a value."
bindings:
- {intrinsic: llvm.arithmetic.fence(value), spv: ArithmeticFenceEXT(value)}
