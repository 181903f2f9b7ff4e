format: 2
chapter: Work-group
section: Work-group Collective Functions
since: CL2.0
builtins:
- cl: int work_group_{f}(int predicate)
  for: {f: {all: All, any: Any}}
  spv: as_int(Group{f}(Workgroup, truth(predicate)))

- cl: T work_group_broadcast(T value, size_t x, size_t y, size_t z)
  for: {T: [uint, ulong, int, long, floating]}
  spv: GroupBroadcast(Workgroup, value, $id)
  cases:
  - {without: [y, z], id: x}
  - {without: z, id: "pack<vec(size_t, 2)>(x, y)"}
  - {id: "pack<vec(size_t, 3)>(x, y, z)"}

- cl: T work_group_{operation}_{f}(T x)
  for: &operations
    operation: {reduce: Reduce, scan_inclusive: InclusiveScan, scan_exclusive: ExclusiveScan}
  spv: Group{f}(Workgroup, {operation}, x)
  cases:
  - {T: [int, long, uint, ulong], f: {add: IAdd}}
  - {T: [int, long], f: {min: SMin, max: SMax}}
  - {T: [uint, ulong], f: {min: UMin, max: UMax}}
  - {T: floating, f: {add: FAdd, min: FMin, max: FMax}}
  - T: [int, long, uint, ulong]
    f: {mul: IMulKHR, and: BitwiseAndKHR, or: BitwiseOrKHR, xor: BitwiseXorKHR}
    extension: cl_khr_work_group_uniform_arithmetic
  - {T: floating, f: {mul: FMulKHR}, extension: cl_khr_work_group_uniform_arithmetic}

- cl: int work_group_{operation}_logical_{f}(int predicate)
  for: *operations
  spv: as_int(GroupLogical{f}KHR(Workgroup, {operation}, truth(predicate)))
  cases: [{f: {and: And, or: Or, xor: Xor}}]
  extension: cl_khr_work_group_uniform_arithmetic
