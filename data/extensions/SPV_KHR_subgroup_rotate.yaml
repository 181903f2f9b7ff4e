format: 2
spirv_extension: SPV_KHR_subgroup_rotate
about: Rotation of values in a sub-group.
instructions:
  GroupNonUniformRotateKHR: {unsigned: [Delta, ClusterSize]}
