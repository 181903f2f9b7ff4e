format: 2
spirv_extension: SPV_KHR_uniform_group_instructions
about: Products, and bitwise and logical reductions, in a work-group.
instructions:
  GroupLogicalAndKHR: {gives: bool, bools: X}
  GroupLogicalOrKHR: {gives: bool, bools: X}
  GroupLogicalXorKHR: {gives: bool, bools: X}
