format: 2
spirv_extension: SPV_EXT_ocp_microscaling_types
about: Floats of 4 and 6 bits, their scales, and their conversions.
