format: 2
chapter: Sub-group
section: Sub-Group Functions
builtins:
- cl: int sub_group_{f}(int predicate)
  for: {f: {all: All, any: Any}}
  spv: as_int(Group{f}(Subgroup, truth(predicate)))
  extension: cl_khr_subgroups

- cl: T sub_group_broadcast(T x, uint id)
  for: {T: [uint, ulong, int, long, floating]}
  spv: GroupBroadcast(Subgroup, x, id)
  extension: cl_khr_subgroups

- cl: vec(S, N) sub_group_broadcast(vec(S, N) x, uint id)
  spv: GroupBroadcast(Subgroup, x, id)
  extension: cl_khr_subgroup_extended_types
  cases:
  - {S: [uchar, ushort, char, short], N: any_lanes}
  - {S: [uint, ulong, int, long, floating], N: vector_lanes}

- cl: T sub_group_{operation}_{f}(T x)
  for:
    operation: &operations {reduce: Reduce, scan_inclusive: InclusiveScan, scan_exclusive: ExclusiveScan}
  spv: Group{f}(Subgroup, {operation}, x)
  extension: cl_khr_subgroups
  cases:
  - {T: [int, long, uint, ulong], f: {add: IAdd}}
  - {T: [int, long], f: {min: SMin, max: SMax}}
  - {T: [uint, ulong], f: {min: UMin, max: UMax}}
  - {T: floating, f: {add: FAdd, min: FMin, max: FMax}}
  - {T: [char, short, uchar, ushort], f: {add: IAdd}, extension: cl_khr_subgroup_extended_types}
  - {T: [char, short], f: {min: SMin, max: SMax}, extension: cl_khr_subgroup_extended_types}
  - {T: [uchar, ushort], f: {min: UMin, max: UMax}, extension: cl_khr_subgroup_extended_types}

- cl: int sub_group_elect()
  spv: as_int(GroupNonUniformElect(Subgroup))
  extension: cl_khr_subgroup_non_uniform_vote

- cl: int sub_group_non_uniform_{f}(int predicate)
  for: {f: {all: All, any: Any}}
  spv: as_int(GroupNonUniform{f}(Subgroup, truth(predicate)))
  extension: cl_khr_subgroup_non_uniform_vote

- cl: int sub_group_non_uniform_all_equal(T value)
  for: {T: number}
  spv: as_int(GroupNonUniformAllEqual(Subgroup, value))
  extension: cl_khr_subgroup_non_uniform_vote

- cl: T sub_group_non_uniform_broadcast(T value, uint index)
  for: {T: [unsignedn, numbern]}
  spv: GroupNonUniformBroadcast(Subgroup, value, index)
  extension: cl_khr_subgroup_ballot

- cl: T sub_group_broadcast_first(T value)
  for: {T: [unsigned, number]}
  spv: GroupNonUniformBroadcastFirst(Subgroup, value)
  extension: cl_khr_subgroup_ballot

- cl: uint4 sub_group_ballot(int predicate)
  spv: GroupNonUniformBallot(Subgroup, truth(predicate))
  extension: cl_khr_subgroup_ballot

- cl: int sub_group_inverse_ballot(uint4 value)
  spv: as_int(GroupNonUniformInverseBallot(Subgroup, value))
  extension: cl_khr_subgroup_ballot

- cl: int sub_group_ballot_bit_extract(uint4 value, uint index)
  spv: as_int(GroupNonUniformBallotBitExtract(Subgroup, value, index))
  extension: cl_khr_subgroup_ballot

- cl: uint sub_group_ballot_{operation}(uint4 value)
  for: {operation: {bit_count: Reduce, inclusive_scan: InclusiveScan, exclusive_scan: ExclusiveScan}}
  spv: GroupNonUniformBallotBitCount(Subgroup, {operation}, value)
  extension: cl_khr_subgroup_ballot

- cl: uint sub_group_ballot_find_{end}(uint4 value)
  for: {end: {lsb: LSB, msb: MSB}}
  spv: GroupNonUniformBallotFind{end}(Subgroup, value)
  extension: cl_khr_subgroup_ballot

- cl: uint4 get_sub_group_{relation}_mask()
  for: {relation: {eq: Eq, ge: Ge, gt: Gt, le: Le, lt: Lt}}
  spv: BuiltIn.Subgroup{relation}Mask
  extension: cl_khr_subgroup_ballot

- cl: T sub_group_non_uniform_{operation}_{f}(T value)
  for: {operation: *operations}
  spv: GroupNonUniform{f}(Subgroup, {operation}, value)
  extension: cl_khr_subgroup_non_uniform_arithmetic
  cases: &arithmetic
  - {T: integer, f: {add: IAdd, mul: IMul, and: BitwiseAnd, or: BitwiseOr, xor: BitwiseXor}}
  - &signed {T: signed, f: {min: SMin, max: SMax}}
  - &unsigned {T: unsigned, f: {min: UMin, max: UMax}}
  - {T: floating, f: {add: FAdd, mul: FMul, min: FMin, max: FMax}}

- cl: int sub_group_non_uniform_{operation}_logical_{f}(int predicate)
  for: {operation: *operations, f: &logic {and: And, or: Or, xor: Xor}}
  spv: as_int(GroupNonUniformLogical{f}(Subgroup, {operation}, truth(predicate)))
  extension: cl_khr_subgroup_non_uniform_arithmetic

- cl: T sub_group_clustered_reduce_{f}(T value, uint cluster_size)
  spv: GroupNonUniform{f}(Subgroup, ClusteredReduce, value, cluster_size)
  extension: cl_khr_subgroup_clustered_reduce
  cases: *arithmetic

- cl: int sub_group_clustered_reduce_logical_{f}(int predicate, uint cluster_size)
  for: {f: *logic}
  spv: as_int(GroupNonUniformLogical{f}(Subgroup, ClusteredReduce, truth(predicate), cluster_size))
  extension: cl_khr_subgroup_clustered_reduce

- cl: T sub_group_shuffle{f}(T value, uint index)
  for: {T: number}
  spv: GroupNonUniformShuffle{f}(Subgroup, value, index)
  cases:
  - {f: {"": "", _xor: Xor}, extension: cl_khr_subgroup_shuffle}
  - {f: {_up: Up, _down: Down}, extension: cl_khr_subgroup_shuffle_relative}

- cl: T sub_group_rotate(T value, int delta)
  for: {T: number}
  spv: GroupNonUniformRotateKHR(Subgroup, value, delta)
  extension: cl_khr_subgroup_rotate

- cl: T sub_group_clustered_rotate(T value, int delta, uint cluster_size)
  for: {T: number}
  spv: GroupNonUniformRotateKHR(Subgroup, value, delta, cluster_size)
  extension: cl_khr_subgroup_rotate
