format: 2
chapter: Vector load and store
section: Vector Data Load and Store Functions
since: CL1.0
builtins:
- cl: vec(S, N) vload{N}(size_t offset, const {A} S *p)
  for: {S: number, N: vector_lanes, A: readable}
  spv: std.vloadn(offset, p, N)

- cl: void vstore{N}(vec(S, N) data, size_t offset, {A} S *p)
  for: {S: number, N: vector_lanes, A: writable}
  spv: std.vstoren(data, offset, p)

- cl: float vload_half(size_t offset, const {A} half *p)
  for: {A: readable}
  spv: std.vload_half(offset, p)

- cl: vec(float, N) {f}{N}(size_t offset, const {A} half *p)
  for: {N: vector_lanes, A: readable, f: [vload_half, vloada_half]}
  spv: std.{f}n(offset, p, N)

- cl: void {f}{N}(vec(S, N) data, size_t offset, {A} half *p)
  for: {S: [float, double], A: writable}
  spv: std.{f}(data, offset, p)
  cases: &stores
  - {N: 1, f: vstore_half}
  - {N: vector_lanes, f: {vstore_half: vstore_halfn, vstorea_half: vstorea_halfn}}

- cl: void {f}{N}_{round}(vec(S, N) data, size_t offset, {A} half *p)
  for: {S: [float, double], A: writable, round: {rte: RTE, rtz: RTZ, rtp: RTP, rtn: RTN}}
  spv: std.{f}_r(data, offset, p, {round})
  cases: *stores
