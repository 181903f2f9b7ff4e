format: 2
spirv_extension: SPV_INTEL_maximum_registers
about: The most registers that a kernel may use.
bindings:
- {kernel_metadata: RegisterAllocMode(count), spv: ExecutionMode.MaximumRegistersINTEL(count), only: forward}
- {kernel_metadata: RegisterAllocMode(node(count)), spv: ExecutionMode.MaximumRegistersIdINTEL(count), only: forward}
- kernel_metadata: RegisterAllocMode(enumerant(policy))
  spv: ExecutionMode.NamedMaximumRegistersINTEL(policy)
  only: forward
# Drivers look for the modes in this list, not in the attachment.
- {listed: spirv.ExecutionMode(node(count)), spv: ExecutionMode.MaximumRegistersIdINTEL(count)}
- {listed: spirv.ExecutionMode(enumerant(policy)), spv: ExecutionMode.NamedMaximumRegistersINTEL(policy)}
