# SPIR-V lets some instructions have more types than their builtins have. Where no rule fits one of these on the
# way back, it is tried again in the builtin's types.
format: 1
correspondences:
  counts:
    about: Instructions whose result is a small unsigned number, in an integer of any width.
    keys: Op
    members: [
      BitCount, GroupNonUniformBallotBitCount, GroupNonUniformBallotFindLSB, GroupNonUniformBallotFindMSB,
      ImageQueryFormat, ImageQueryLevels, ImageQueryOrder, ImageQuerySamples, ImageQuerySize, ImageQuerySizeLod]
  positioned:
    about: Instructions with operands that are unsigned positions, in integers of any width.
    keys: Op
    members: [
      BitFieldInsert, BitFieldSExtract, BitFieldUExtract, GroupAsyncCopy, GroupBroadcast,
      GroupNonUniformBallotBitExtract, GroupNonUniformBroadcast, GroupNonUniformRotateKHR, GroupNonUniformShuffle,
      GroupNonUniformShuffleDown, GroupNonUniformShuffleUp, GroupNonUniformShuffleXor]
  positions:
    about: The grammar's names for those operands.
    keys: text
    members: [Count, Delta, Index, Invocation Id, LocalId, Mask, Num Elements, Offset, Stride]
  lane_wise:
    about: Instructions that do to each lane of a vector what they do to a scalar.
    keys: Op
    members: [
      GroupBitwiseAndKHR, GroupBitwiseOrKHR, GroupBitwiseXorKHR, GroupBroadcast, GroupFAdd, GroupFMax, GroupFMin,
      GroupFMulKHR, GroupIAdd, GroupIMulKHR, GroupNonUniformBitwiseAnd, GroupNonUniformBitwiseOr,
      GroupNonUniformBitwiseXor, GroupNonUniformBroadcast, GroupNonUniformBroadcastFirst, GroupNonUniformFAdd,
      GroupNonUniformFMax, GroupNonUniformFMin, GroupNonUniformFMul, GroupNonUniformIAdd, GroupNonUniformIMul,
      GroupNonUniformRotateKHR, GroupNonUniformSMax, GroupNonUniformSMin, GroupNonUniformShuffle,
      GroupNonUniformShuffleDown, GroupNonUniformShuffleUp, GroupNonUniformShuffleXor, GroupNonUniformUMax,
      GroupNonUniformUMin, GroupSMax, GroupSMin, GroupUMax, GroupUMin]
