format: 2
spirv_extension: SPV_INTEL_split_barrier
about: Intel's earlier form of SPV_EXT_split_barrier.
capabilities:
  SplitBarrierEXT: {written_as: SplitBarrierINTEL}
instructions:
  ControlBarrierArriveEXT: {written_as: ControlBarrierArriveINTEL}
  ControlBarrierWaitEXT: {written_as: ControlBarrierWaitINTEL}
