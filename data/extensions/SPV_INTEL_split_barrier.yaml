format: 2
spirv_extension: SPV_INTEL_split_barrier
about: Intel's earlier form of SPV_EXT_split_barrier.
capabilities:
  SplitBarrierEXT: {written_as: SplitBarrierINTEL}
instructions:
  ControlBarrierArriveEXT: {written_as: ControlBarrierArriveINTEL}
  ControlBarrierWaitEXT: {written_as: ControlBarrierWaitINTEL}

chapter: Barriers and fences
section: Synchronization Functions
extension: cl_intel_split_work_group_barrier
builtins:
- cl: void intel_work_group_barrier_{half}(cl_mem_fence_flags flags)
  spv: >-
    if_allowed(ControlBarrier{half}EXT(Workgroup, scope_up_to(Workgroup, Workgroup),
    fence(flags) | order_up_to({order})))
  back_in: CL1.2
  cases: &halves
  - {half: {arrive: Arrive}, order: Release}
  - {half: {wait: Wait}, order: Acquire}

- cl: void intel_work_group_barrier_{half}(cl_mem_fence_flags flags, memory_scope scope)
  spv: if_allowed(ControlBarrier{half}EXT(Workgroup, scope(scope), fence(flags) | order_up_to({order})))
  since: CL2.0
  cases: *halves
