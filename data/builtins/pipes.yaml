# These are the names that clang lowers the pipe functions to. It adds the packet's size and alignment.
format: 2
chapter: Pipes
section: Pipe Functions
since: CL2.0
builtins:
- cl: int __{way}_pipe_2({way}_only pipe p, generic void *packet, uint size, uint align)
  for: &ways {way: {read: Read, write: Write}}
  spv: "{way}Pipe(p, packet, size, align)"
  mangled: false

- cl: >-
    int __{way}_pipe_4({way}_only pipe p, reserve_id_t reservation, uint index, generic void *packet,
    uint size, uint align)
  for: *ways
  spv: Reserved{way}Pipe(p, reservation, index, packet, size, align)
  mangled: false

- cl: reserve_id_t __reserve_{way}_pipe({way}_only pipe p, uint count, uint size, uint align)
  for: *ways
  spv: Reserve{way}PipePackets(p, count, size, align)
  mangled: false

- cl: void __commit_{way}_pipe({way}_only pipe p, reserve_id_t reservation, uint size, uint align)
  for: *ways
  spv: Commit{way}Pipe(p, reservation, size, align)
  mangled: false

- cl: reserve_id_t __{group}_reserve_{way}_pipe({way}_only pipe p, uint count, uint size, uint align)
  for: *ways
  spv: GroupReserve{way}PipePackets({group}, p, count, size, align)
  mangled: false
  cases: &groups
  - {group: {work_group: Workgroup}}
  - {group: {sub_group: Subgroup}, extension: cl_khr_subgroups}

- cl: void __{group}_commit_{way}_pipe({way}_only pipe p, reserve_id_t reservation, uint size, uint align)
  for: *ways
  spv: GroupCommit{way}Pipe({group}, p, reservation, size, align)
  mangled: false
  cases: *groups

- cl: uint __get_pipe_{f}_packets_{suffix}({Q} pipe p, uint size, uint align)
  for: {f: {num: Num, max: Max}}
  spv: Get{f}PipePackets(p, size, align)
  mangled: false
  cases: [{Q: read_only, suffix: ro}, {Q: write_only, suffix: wo}]

- cl: bool is_valid_reserve_id(reserve_id_t reservation)
  spv: IsValidReserveId(reservation)
