format: 2
spirv_extension: SPV_INTEL_blocking_pipes
about: Reads and writes of a pipe that wait until they succeed.
other_names: [SPV_ALTERA_blocking_pipes]
chapter: Pipes
section: Pipe Functions
extension: SPV_INTEL_blocking_pipes
builtins:
- cl: void __{way}_pipe_2_bl({way}_only pipe p, generic void *packet, uint size, uint align)
  for: {way: {read: Read, write: Write}}
  spv: "{way}PipeBlockingALTERA(p, packet, size, align)"
  mangled: false
