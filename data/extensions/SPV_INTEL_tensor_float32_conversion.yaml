format: 2
spirv_extension: SPV_INTEL_tensor_float32_conversion
about: Rounding of floats to the precision of TF32.
other_names: [SPV_INTEL_tensor_float32_rounding]
