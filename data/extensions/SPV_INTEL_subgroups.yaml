format: 2
spirv_extension: SPV_INTEL_subgroups
about: Shuffles, and block reads and writes, in a sub-group.
instructions:
  SubgroupShuffleINTEL: {unsigned: InvocationId}
  SubgroupShuffleDownINTEL: {unsigned: Delta}
  SubgroupShuffleUpINTEL: {unsigned: Delta}
  SubgroupShuffleXorINTEL: {unsigned: Value}
  SubgroupBlockReadINTEL: {postfix: result, unsigned: Ptr, const: Ptr, points_to: {Ptr: {lane_of: result}}}
  SubgroupBlockWriteINTEL: {unsigned: [Ptr, Data], points_to: {Ptr: {lane_of: Data}}}
  SubgroupImageBlockReadINTEL: {postfix: result}
  SubgroupImageBlockWriteINTEL: {unsigned: Data}
