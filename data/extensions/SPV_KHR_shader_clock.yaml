format: 2
spirv_extension: SPV_KHR_shader_clock
about: Reading a clock.
instructions:
  ReadClockKHR: {postfix: unsigned_result}
