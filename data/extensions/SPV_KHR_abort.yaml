format: 2
spirv_extension: SPV_KHR_abort
about: Ending a kernel with a message.
instructions:
  AbortKHR: {terminator: true}
