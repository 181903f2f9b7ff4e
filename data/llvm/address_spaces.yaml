# The address spaces of the spir and spirv targets.
format: 1
correspondences:
  storage_classes:
    about: The storage class of each address space.
    keys: number
    values: StorageClass
    pairs:
      0: Function
      1: CrossWorkgroup
      2: UniformConstant
      3: Workgroup
      4: Generic
      5: DeviceOnlyINTEL
      6: HostOnlyINTEL
      7: Input
      8: Output
      9: CodeSectionINTEL
    reverse:
      0: Private
  wider_classes:
    about: The class that serves for a part of global memory when SPV_INTEL_usm_storage_classes is not allowed.
    keys: StorageClass
    values: StorageClass
    forward: {DeviceOnlyINTEL: CrossWorkgroup, HostOnlyINTEL: CrossWorkgroup}
  generic_classes:
    about: The storage classes that a generic pointer can point into.
    keys: StorageClass
    members: [Function, Workgroup, CrossWorkgroup, DeviceOnlyINTEL, HostOnlyINTEL, CodeSectionINTEL]
