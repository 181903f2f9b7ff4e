# How SPIR-V friendly IR (`__spirv_*` calls) spells enumerants.
format: 1
correspondences:
  rounding_postfixes:
    about: Postfixes that stand for an FPRoundingMode decoration.
    keys: text
    values: FPRoundingMode
    pairs: {rte: RTE, rtz: RTZ, rtp: RTP, rtn: RTN}
  storage_postfixes:
    about: Postfixes of GenericCastToPtrExplicit.
    keys: text
    values: StorageClass
    pairs: {ToGlobal: CrossWorkgroup, ToLocal: Workgroup, ToPrivate: Function}
  access_postfixes:
    about: Postfixes of an instruction that makes a pipe.
    keys: text
    values: AccessQualifier
    pairs: {read: ReadOnly, write: WriteOnly, readwrite: ReadWrite}
  dimension_postfixes:
    about: Postfixes of BuildNDRange.
    keys: text
    values: number
    pairs: {1D: 1, 2D: 2, 3D: 3}
  mask_variables:
    about: Builtin variables that a function returns whole. Any other vector is read by lane.
    keys: BuiltIn
    members: [SubgroupEqMask, SubgroupGeMask, SubgroupGtMask, SubgroupLeMask, SubgroupLtMask]
  successors:
    about: Instructions that later versions of SPIR-V lack, and the one that means the same in every version.
    keys: Op
    values: Op
    forward: {AtomicCompareExchangeWeak: AtomicCompareExchange, LessOrGreater: FOrdNotEqual}
