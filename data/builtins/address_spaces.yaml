format: 2
chapter: Address spaces
section: Address Space Qualifier Functions
since: CL2.0
builtins:
- cl: "{space} void *__to_{space}(generic void *pointer)"
  for: {space: {global: CrossWorkgroup, local: Workgroup, private: Function}}
  spv: GenericCastToPtrExplicit(pointer, {space})
  mangled: false

# The bits of local and global memory lie 8 higher in SPIR-V. This also serves for a pointer to const.
- cl: cl_mem_fence_flags get_fence(generic void *pointer)
  spv: shifted_right(GenericPtrMemSemantics(pointer), 8)
