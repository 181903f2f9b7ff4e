format: 2
spirv_extension: SPV_KHR_bit_instructions
about: Bit fields and bit reversal.
