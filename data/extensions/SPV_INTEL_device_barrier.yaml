format: 2
spirv_extension: SPV_INTEL_device_barrier
about: Barriers across a whole device, and the variable that says if they are valid.
capabilities: {DeviceBarrierINTEL: 6185}
builtin_variables:
  DeviceBarrierValidINTEL: {number: 6186, capability: DeviceBarrierINTEL}
requirements:
- what: a barrier across the device
  of: ControlBarrier
  when: {Execution: {constant: 1}}
  capability: DeviceBarrierINTEL
  where_allowed: true
