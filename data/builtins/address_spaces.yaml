format: 1
chapter: Address spaces
section: Address Space Qualifier Functions
since: CL2.0
builtins:
- cl: "{space} void *__to_{space}(generic void *pointer)"
  for: {space: {global: CrossWorkgroup, local: Workgroup, private: Function}}
  spv: GenericCastToPtrExplicit(pointer, {space})
  mangled: false

# Mangling apart, this is also the overload for a pointer to const.
- cl: cl_mem_fence_flags get_fence(generic void *pointer)
  spv: fence.back(GenericPtrMemSemantics(pointer))
