# What OpenCL devices have, where the grammar leaves a choice.
format: 1
correspondences:
  preferred_capabilities:
    about: Where any of several capabilities enables something, the ones that OpenCL devices have.
    keys: Capability
    members: [Kernel, Addresses, GroupNonUniformBallot, GroupNonUniformArithmetic]
