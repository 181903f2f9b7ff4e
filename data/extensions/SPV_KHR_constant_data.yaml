format: 2
spirv_extension: SPV_KHR_constant_data
about: Constant arrays of integers as packed data.
