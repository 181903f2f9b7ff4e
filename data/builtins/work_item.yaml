format: 2
chapter: Work-item
section: Work-Item Functions
since: CL1.0
builtins:
# A dimension out of range gives 0 for an id or an offset, and 1 for a size.
- cl: size_t get_{f}(uint dimension)
  spv: lane(BuiltIn.{f}<vec(size_t, 3)>, dimension, {outside})
  only: forward
  cases: &per_dimension
  - {outside: 0, f: {global_id: GlobalInvocationId, local_id: LocalInvocationId, group_id: WorkgroupId}}
  - {outside: 0, f: {global_offset: GlobalOffset}, since: CL1.1}
  - {outside: 1, f: {global_size: GlobalSize, local_size: WorkgroupSize, num_groups: NumWorkgroups}}
  - {outside: 1, f: {enqueued_local_size: EnqueuedWorkgroupSize}, since: CL2.0}

- given: T whole_variable()
  for: {T: [uint3, ulong3]}
  spv: BuiltIn.{f}
  back: joined(get_{f}(0), get_{f}(1), get_{f}(2))
  cases: *per_dimension

- cl: uint get_work_dim()
  spv: BuiltIn.WorkDim

- cl: size_t get_{f}_linear_id()
  for: &linear {f: {global: GlobalLinearId, local: LocalInvocationIndex}}
  spv: BuiltIn.{f}
  since: CL2.0
  only: forward

- given: T whole_variable()
  for: *linear
  spv: BuiltIn.{f}
  back: joined(get_{f}_linear_id())
  cases: [{T: [uint, ulong]}]
  since: CL2.0

- cl: uint get_{f}()
  for: &sub_group
    f:
      sub_group_size: SubgroupSize
      max_sub_group_size: SubgroupMaxSize
      num_sub_groups: NumSubgroups
      enqueued_num_sub_groups: NumEnqueuedSubgroups
      sub_group_id: SubgroupId
      sub_group_local_id: SubgroupLocalInvocationId
  spv: BuiltIn.{f}
  since: CL2.0
  extension: cl_khr_subgroups

# Some producers declare every builtin variable as wide as a pointer.
- given: ulong whole_variable()
  spv: BuiltIn.WorkDim
  back: joined(get_work_dim())

- given: ulong whole_variable()
  for: *sub_group
  spv: BuiltIn.{f}
  back: joined(get_{f}())
  since: CL2.0
  extension: cl_khr_subgroups
