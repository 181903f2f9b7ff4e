format: 2
chapter: Barriers and fences
section: Synchronization Functions
builtins:
- cl: void barrier(cl_mem_fence_flags flags)
  spv: ControlBarrier({execution}, scope_up_to(Workgroup, Workgroup), ordered(fence(flags), SequentiallyConsistent))
  since: CL1.0
  back_in: CL1.2
  cases:
  - {execution: Workgroup}
  - execution: Subgroup
    only: reverse
    warning: >-
      OpenCL C 1.2 has no sub-group barrier, so it comes back as barrier(), which the whole work-group must
      reach; --spirv-target-env=CL2.0 keeps it as it is

- cl: void {group}_barrier(cl_mem_fence_flags flags, memory_scope scope)
  spv: ControlBarrier({group}, scope(scope), ordered(fence(flags), SequentiallyConsistent))
  since: CL2.0
  cases: &groups
  - {group: {work_group: Workgroup}}
  - {group: {sub_group: Subgroup}, extension: cl_khr_subgroups}

# For a sub-group the specification asks only for Subgroup memory scope. A wider one does too, and is
# what drivers get from llvm-spirv.
- cl: void {group}_barrier(cl_mem_fence_flags flags)
  spv: ControlBarrier({group}, Workgroup, ordered(fence(flags), SequentiallyConsistent))
  since: CL2.0
  only: forward
  cases: *groups

# To an OpenCL 1.2 device this fence is sequentially consistent, so it does for any order.
- cl: void mem_fence(cl_mem_fence_flags flags)
  spv: MemoryBarrier(scope_up_to(Workgroup, Workgroup), fence(flags) | order_up_to({order}))
  section: Legacy Explicit Memory Fence Functions
  since: CL1.0
  cases:
  - {order: AcquireRelease, only: forward}
  - {order: SequentiallyConsistent, only: reverse, back_in: CL1.2}

- cl: void {f}_mem_fence(cl_mem_fence_flags flags)
  for: {f: {read: Acquire, write: Release}}
  spv: MemoryBarrier(Workgroup, fence(flags) | {f})
  section: Legacy Explicit Memory Fence Functions
  since: CL1.0
  only: forward

- cl: void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope)
  spv: MemoryBarrier(scope(scope), fence(flags) | order(order))
  section: Fences
  since: CL2.0
