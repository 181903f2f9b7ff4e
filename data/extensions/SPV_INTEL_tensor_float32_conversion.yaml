format: 2
spirv_extension: SPV_INTEL_tensor_float32_conversion
about: Rounding of floats to the precision of TF32.
other_names: [SPV_INTEL_tensor_float32_rounding]

chapter: Intel conversions
section: TF32 Conversions
extension: cl_intel_subgroup_matrix_multiply_accumulate_tf32
builtins:
- cl: vec(float, N) intel_convert_tfloat32{N}_as_float{N}(vec(float, N) source)
  for: {N: any_lanes}
  spv: if_allowed(RoundFToTF32INTEL(source))
