format: 2
spirv_extension: SPV_INTEL_device_side_avc_motion_estimation
about: Motion estimation for video encoding.
capabilities:
  # Khronos's grammar lacks what the specification has each imply.
  SubgroupAvcMotionEstimationINTEL: {corrected_implies: Groups}
  SubgroupAvcMotionEstimationIntraINTEL: {corrected_implies: SubgroupAvcMotionEstimationINTEL}
  SubgroupAvcMotionEstimationChromaINTEL: {corrected_implies: SubgroupAvcMotionEstimationIntraINTEL}
instructions:
  VmeImageINTEL: {derives: TypeVmeImageINTEL, handles: {Sampler: TypeSampler}}
  SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: {convergent: true, unsigned: [Slice Type, Qp]}
  SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: {convergent: true, unsigned: Reference Base Penalty}
  SubgroupAvcMceGetDefaultInterShapePenaltyINTEL: {convergent: true, unsigned: [Slice Type, Qp]}
  SubgroupAvcMceSetInterShapePenaltyINTEL: {convergent: true, unsigned: Packed Shape Penalty}
  SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: {convergent: true, unsigned: [Slice Type, Qp]}
  SubgroupAvcMceSetInterDirectionPenaltyINTEL: {convergent: true, unsigned: Direction Cost}
  SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: {convergent: true, unsigned: [Slice Type, Qp]}
  SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: {convergent: true, unsigned: [Slice Type, Qp]}
  SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: {convergent: true}
  SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: {convergent: true}
  SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: {convergent: true}
  SubgroupAvcMceSetMotionVectorCostFunctionINTEL:
    convergent: true
    unsigned: [Packed Cost Center Delta, Packed Cost Table, Cost Precision]
  SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: {convergent: true, unsigned: [Slice Type, Qp]}
  SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: {convergent: true}
  SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: {convergent: true}
  SubgroupAvcMceSetAcOnlyHaarINTEL: {convergent: true}
  SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: {convergent: true, unsigned: Source Field Polarity}
  SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: {convergent: true, unsigned: Reference Field Polarity}
  SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL:
    convergent: true
    unsigned: [Forward Reference Field Polarity, Backward Reference Field Polarity]
  SubgroupAvcMceConvertToImePayloadINTEL: {convergent: true}
  SubgroupAvcMceConvertToImeResultINTEL: {convergent: true}
  SubgroupAvcMceConvertToRefPayloadINTEL: {convergent: true}
  SubgroupAvcMceConvertToRefResultINTEL: {convergent: true}
  SubgroupAvcMceConvertToSicPayloadINTEL: {convergent: true}
  SubgroupAvcMceConvertToSicResultINTEL: {convergent: true}
  SubgroupAvcMceGetMotionVectorsINTEL: {convergent: true}
  SubgroupAvcMceGetInterDistortionsINTEL: {convergent: true}
  SubgroupAvcMceGetBestInterDistortionsINTEL: {convergent: true}
  SubgroupAvcMceGetInterMajorShapeINTEL: {convergent: true}
  SubgroupAvcMceGetInterMinorShapeINTEL: {convergent: true}
  SubgroupAvcMceGetInterDirectionsINTEL: {convergent: true}
  SubgroupAvcMceGetInterMotionVectorCountINTEL: {convergent: true}
  SubgroupAvcMceGetInterReferenceIdsINTEL: {convergent: true}
  SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL:
    convergent: true
    unsigned: [Packed Reference Ids, Packed Reference Parameter Field Polarities]
  SubgroupAvcImeInitializeINTEL: {convergent: true, unsigned: [Src Coord, Partition Mask, SAD Adjustment]}
  SubgroupAvcImeSetSingleReferenceINTEL: {convergent: true, unsigned: Search Window Config}
  SubgroupAvcImeSetDualReferenceINTEL: {convergent: true, unsigned: Search Window Config}
  SubgroupAvcImeRefWindowSizeINTEL: {convergent: true, unsigned: Search Window Config}
  SubgroupAvcImeAdjustRefOffsetINTEL: {convergent: true, unsigned: [Src Coord, Ref Window Size, Image Size]}
  SubgroupAvcImeConvertToMcePayloadINTEL: {convergent: true}
  SubgroupAvcImeSetMaxMotionVectorCountINTEL: {convergent: true, unsigned: Max Motion Vector Count}
  SubgroupAvcImeSetUnidirectionalMixDisableINTEL: {convergent: true}
  SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: {convergent: true, unsigned: Threshold}
  SubgroupAvcImeSetWeightedSadINTEL: {convergent: true, unsigned: Packed Sad Weights}
  SubgroupAvcImeEvaluateWithSingleReferenceINTEL: {convergent: true}
  SubgroupAvcImeEvaluateWithDualReferenceINTEL: {convergent: true}
  SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: {convergent: true}
  SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: {convergent: true}
  SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: {convergent: true}
  SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: {convergent: true}
  SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: {convergent: true}
  SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: {convergent: true}
  SubgroupAvcImeConvertToMceResultINTEL: {convergent: true}
  SubgroupAvcImeGetSingleReferenceStreaminINTEL: {convergent: true}
  SubgroupAvcImeGetDualReferenceStreaminINTEL: {convergent: true}
  SubgroupAvcImeStripSingleReferenceStreamoutINTEL: {convergent: true}
  SubgroupAvcImeStripDualReferenceStreamoutINTEL: {convergent: true}
  SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: {convergent: true, unsigned: Major Shape}
  SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: {convergent: true, unsigned: Major Shape}
  SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: {convergent: true, unsigned: Major Shape}
  SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL:
    convergent: true
    unsigned: [Major Shape, Direction]
  SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL:
    convergent: true
    unsigned: [Major Shape, Direction]
  SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL:
    convergent: true
    unsigned: [Major Shape, Direction]
  SubgroupAvcImeGetBorderReachedINTEL: {convergent: true, unsigned: Image Select}
  SubgroupAvcImeGetTruncatedSearchIndicationINTEL: {convergent: true}
  SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: {convergent: true}
  SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: {convergent: true}
  SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: {convergent: true}
  SubgroupAvcFmeInitializeINTEL:
    convergent: true
    unsigned: [Src Coord, Motion Vectors, Major Shapes, Minor Shapes, Direction, Pixel Resolution, Sad Adjustment]
  SubgroupAvcBmeInitializeINTEL:
    convergent: true
    unsigned: [Src Coord, Motion Vectors, Major Shapes, Minor Shapes, Direction, Pixel Resolution, Bidirectional Weight,
      Sad Adjustment]
  SubgroupAvcRefConvertToMcePayloadINTEL: {convergent: true}
  SubgroupAvcRefSetBidirectionalMixDisableINTEL: {convergent: true}
  SubgroupAvcRefSetBilinearFilterEnableINTEL: {convergent: true}
  SubgroupAvcRefEvaluateWithSingleReferenceINTEL: {convergent: true}
  SubgroupAvcRefEvaluateWithDualReferenceINTEL: {convergent: true}
  SubgroupAvcRefEvaluateWithMultiReferenceINTEL: {convergent: true, unsigned: Packed Reference Ids}
  SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL:
    convergent: true
    unsigned: [Packed Reference Ids, Packed Reference Field Polarities]
  SubgroupAvcRefConvertToMceResultINTEL: {convergent: true}
  SubgroupAvcSicInitializeINTEL: {convergent: true, unsigned: Src Coord}
  SubgroupAvcSicConfigureSkcINTEL:
    convergent: true
    unsigned: [Skip Block Partition Type, Skip Motion Vector Mask, Motion Vectors, Bidirectional Weight, Sad Adjustment]
  SubgroupAvcSicConfigureIpeLumaINTEL:
    convergent: true
    unsigned: [Luma Intra Partition Mask, Intra Neighbour Availabilty, Left Edge Luma Pixels,
      Upper Left Corner Luma Pixel, Upper Edge Luma Pixels, Upper Right Edge Luma Pixels, Sad Adjustment]
  SubgroupAvcSicConfigureIpeLumaChromaINTEL:
    convergent: true
    unsigned: [Luma Intra Partition Mask, Intra Neighbour Availabilty, Left Edge Luma Pixels,
      Upper Left Corner Luma Pixel, Upper Edge Luma Pixels, Upper Right Edge Luma Pixels, Left Edge Chroma Pixels,
      Upper Left Corner Chroma Pixel, Upper Edge Chroma Pixels, Sad Adjustment]
  SubgroupAvcSicGetMotionVectorMaskINTEL: {convergent: true, unsigned: [Skip Block Partition Type, Direction]}
  SubgroupAvcSicConvertToMcePayloadINTEL: {convergent: true}
  SubgroupAvcSicSetIntraLumaShapePenaltyINTEL: {convergent: true, unsigned: Packed Shape Penalty}
  SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL:
    convergent: true
    unsigned: [Luma Mode Penalty, Luma Packed Neighbor Modes, Luma Packed Non Dc Penalty]
  SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: {convergent: true, unsigned: Chroma Mode Base Penalty}
  SubgroupAvcSicSetBilinearFilterEnableINTEL: {convergent: true}
  SubgroupAvcSicSetSkcForwardTransformEnableINTEL: {convergent: true, unsigned: Packed Sad Coefficients}
  SubgroupAvcSicSetBlockBasedRawSkipSadINTEL: {convergent: true, unsigned: Block Based Skip Type}
  SubgroupAvcSicEvaluateIpeINTEL: {convergent: true}
  SubgroupAvcSicEvaluateWithSingleReferenceINTEL: {convergent: true}
  SubgroupAvcSicEvaluateWithDualReferenceINTEL: {convergent: true}
  SubgroupAvcSicEvaluateWithMultiReferenceINTEL: {convergent: true, unsigned: Packed Reference Ids}
  SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL:
    convergent: true
    unsigned: [Packed Reference Ids, Packed Reference Field Polarities]
  SubgroupAvcSicConvertToMceResultINTEL: {convergent: true}
  SubgroupAvcSicGetIpeLumaShapeINTEL: {convergent: true}
  SubgroupAvcSicGetBestIpeLumaDistortionINTEL: {convergent: true}
  SubgroupAvcSicGetBestIpeChromaDistortionINTEL: {convergent: true}
  SubgroupAvcSicGetPackedIpeLumaModesINTEL: {convergent: true}
  SubgroupAvcSicGetIpeChromaModeINTEL: {convergent: true}
  SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: {convergent: true}
  SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: {convergent: true}
  SubgroupAvcSicGetInterRawSadsINTEL: {convergent: true}
# The grammar offers these a choice of two capabilities, and the specification asks for both.
requirements:
- what: intra prediction
  capability: SubgroupAvcMotionEstimationIntraINTEL
  of:
  - SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
  - SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
  - SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
  - SubgroupAvcSicConfigureIpeLumaINTEL
  - SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
  - SubgroupAvcSicEvaluateIpeINTEL
  - SubgroupAvcSicGetIpeLumaShapeINTEL
  - SubgroupAvcSicGetBestIpeLumaDistortionINTEL
  - SubgroupAvcSicGetPackedIpeLumaModesINTEL
  - SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
  - SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL
- what: intra prediction of chroma
  capability: SubgroupAvcMotionEstimationChromaINTEL
  of:
  - SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL
  - SubgroupAvcSicConfigureIpeLumaChromaINTEL
  - SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL
  - SubgroupAvcSicGetIpeChromaModeINTEL

# A call's name says which stage its payload or result is for: integer search (ime), refinement (ref), the skip and
# intra check (sic), or any of the three (mce).
chapter: Intel motion estimation
section: Motion Estimation Functions
extension: cl_intel_device_side_avc_motion_estimation
builtins:
# Defaults
- cl: T intel_sub_group_avc_mce_get_default_{f}(uchar slice_type, uchar qp)
  spv: if_allowed(SubgroupAvcMceGetDefault{f}INTEL(slice_type, qp))
  cases:
  - T: uchar
    f:
      inter_base_multi_reference_penalty: InterBaseMultiReferencePenalty
      inter_direction_penalty: InterDirectionPenalty
      intra_luma_mode_penalty: IntraLumaModePenalty
  - {T: uint, f: {intra_luma_shape_penalty: IntraLumaShapePenalty}}
  - {T: ulong, f: {inter_shape_penalty: InterShapePenalty}}
  - {T: uint2, f: {inter_motion_vector_cost_table: InterMotionVectorCostTable}}
- cl: T intel_sub_group_avc_mce_get_default_{f}()
  spv: if_allowed(SubgroupAvcMceGetDefault{f}INTEL())
  cases:
  - T: uint2
    f:
      high_penalty_cost_table: HighPenaltyCostTable
      medium_penalty_cost_table: MediumPenaltyCostTable
      low_penalty_cost_table: LowPenaltyCostTable
  - {T: uint, f: {non_dc_luma_intra_penalty: NonDcLumaIntraPenalty}}
  - {T: uchar, f: {intra_chroma_mode_base_penalty: IntraChromaModeBasePenalty}}

# Between a stage's own types and the common ones
- cl: >-
    intel_sub_group_avc_mce_{kind}_t intel_sub_group_avc_{stage}_convert_to_mce_{kind}(
    intel_sub_group_avc_{stage}_{kind}_t x)
  for: &conversions {stage: &stages {ime: Ime, ref: Ref, sic: Sic}, kind: {payload: Payload, result: Result}}
  spv: if_allowed(SubgroupAvc{stage}ConvertToMce{kind}INTEL(x))
- cl: >-
    intel_sub_group_avc_{stage}_{kind}_t intel_sub_group_avc_mce_convert_to_{stage}_{kind}(
    intel_sub_group_avc_mce_{kind}_t x)
  for: *conversions
  spv: if_allowed(SubgroupAvcMceConvertTo{stage}{kind}INTEL(x))

# What all stages share. SPIR-V has it for the common types alone, so a stage's own call converts first.
- cl: >-
    intel_sub_group_avc_mce_payload_t intel_sub_group_avc_mce_set_{f}(T value,
    intel_sub_group_avc_mce_payload_t payload)
  spv: if_allowed(SubgroupAvcMceSet{f}INTEL(value, payload))
  cases: &settings
  - T: uchar
    f:
      inter_base_multi_reference_penalty: InterBaseMultiReferencePenalty
      inter_direction_penalty: InterDirectionPenalty
      source_interlaced_field_polarity: SourceInterlacedFieldPolarity
      single_reference_interlaced_field_polarity: SingleReferenceInterlacedFieldPolarity
  - {T: ulong, f: {inter_shape_penalty: InterShapePenalty}}
- cl: >-
    intel_sub_group_avc_{stage}_payload_t intel_sub_group_avc_{stage}_set_{f}(T value,
    intel_sub_group_avc_{stage}_payload_t payload)
  for: &any_stage {stage: *stages, Common: intel_sub_group_avc_mce_payload_t}
  spv: >-
    if_allowed(SubgroupAvcMceConvertTo{stage}PayloadINTEL(SubgroupAvcMceSet{f}INTEL<Common>(value,
    SubgroupAvc{stage}ConvertToMcePayloadINTEL(payload))))
  cases: *settings
  only: forward
- cl: >-
    intel_sub_group_avc_mce_payload_t intel_sub_group_avc_mce_set_ac_only_haar(
    intel_sub_group_avc_mce_payload_t payload)
  spv: if_allowed(SubgroupAvcMceSetAcOnlyHaarINTEL(payload))
- cl: >-
    intel_sub_group_avc_{stage}_payload_t intel_sub_group_avc_{stage}_set_ac_only_haar(
    intel_sub_group_avc_{stage}_payload_t payload)
  for: *any_stage
  spv: >-
    if_allowed(SubgroupAvcMceConvertTo{stage}PayloadINTEL(SubgroupAvcMceSetAcOnlyHaarINTEL<Common>(SubgroupAvc{stage}ConvertToMcePayloadINTEL(payload))))
  only: forward
- cl: >-
    intel_sub_group_avc_mce_payload_t intel_sub_group_avc_mce_set_dual_reference_interlaced_field_polarities(
    uchar forward, uchar backward, intel_sub_group_avc_mce_payload_t payload)
  spv: if_allowed(SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(forward, backward, payload))
- cl: >-
    intel_sub_group_avc_{stage}_payload_t intel_sub_group_avc_{stage}_set_dual_reference_interlaced_field_polarities(
    uchar forward, uchar backward, intel_sub_group_avc_{stage}_payload_t payload)
  for: *any_stage
  spv: >-
    if_allowed(SubgroupAvcMceConvertTo{stage}PayloadINTEL(
    SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL<Common>(forward, backward,
    SubgroupAvc{stage}ConvertToMcePayloadINTEL(payload))))
  only: forward
- cl: >-
    intel_sub_group_avc_mce_payload_t intel_sub_group_avc_mce_set_motion_vector_cost_function(ulong center,
    uint2 table, uchar precision, intel_sub_group_avc_mce_payload_t payload)
  spv: if_allowed(SubgroupAvcMceSetMotionVectorCostFunctionINTEL(center, table, precision, payload))
- cl: >-
    intel_sub_group_avc_{stage}_payload_t intel_sub_group_avc_{stage}_set_motion_vector_cost_function(ulong center,
    uint2 table, uchar precision, intel_sub_group_avc_{stage}_payload_t payload)
  for: *any_stage
  spv: >-
    if_allowed(SubgroupAvcMceConvertTo{stage}PayloadINTEL(
    SubgroupAvcMceSetMotionVectorCostFunctionINTEL<Common>(center, table, precision,
    SubgroupAvc{stage}ConvertToMcePayloadINTEL(payload))))
  only: forward
- cl: T intel_sub_group_avc_mce_get_{f}(intel_sub_group_avc_mce_result_t outcome)
  spv: if_allowed(SubgroupAvcMceGet{f}INTEL(outcome))
  cases: &findings
  - {T: ulong, f: {motion_vectors: MotionVectors}}
  - {T: uint, f: {inter_reference_ids: InterReferenceIds}}
  - {T: ushort, f: {inter_distortions: InterDistortions, best_inter_distortion: BestInterDistortions}}
  - T: uchar
    f:
      inter_major_shape: InterMajorShape
      inter_minor_shapes: InterMinorShape
      inter_directions: InterDirections
      inter_motion_vector_count: InterMotionVectorCount
- cl: T intel_sub_group_avc_{stage}_get_{f}(intel_sub_group_avc_{stage}_result_t outcome)
  for: &searches {stage: {ime: Ime, ref: Ref}, Common: intel_sub_group_avc_mce_result_t}
  spv: if_allowed(SubgroupAvcMceGet{f}INTEL(SubgroupAvc{stage}ConvertToMceResultINTEL<Common>(outcome)))
  cases: *findings
  only: forward
- cl: ushort intel_sub_group_avc_sic_get_inter_distortions(intel_sub_group_avc_sic_result_t outcome)
  spv: >-
    if_allowed(SubgroupAvcMceGetInterDistortionsINTEL(
    SubgroupAvcSicConvertToMceResultINTEL<intel_sub_group_avc_mce_result_t>(outcome)))
  only: forward
- cl: >-
    uchar intel_sub_group_avc_mce_get_inter_reference_interlaced_field_polarities(uint ids, uint polarities,
    intel_sub_group_avc_mce_result_t outcome)
  spv: if_allowed(SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(ids, polarities, outcome))
- cl: >-
    uchar intel_sub_group_avc_{stage}_get_inter_reference_interlaced_field_polarities(uint ids, uint polarities,
    intel_sub_group_avc_{stage}_result_t outcome)
  for: *searches
  spv: >-
    if_allowed(SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(ids, polarities,
    SubgroupAvc{stage}ConvertToMceResultINTEL<Common>(outcome)))
  only: forward

# Making a payload
- cl: >-
    intel_sub_group_avc_ime_payload_t intel_sub_group_avc_ime_initialize(ushort2 at, uchar partitions,
    uchar adjustment)
  spv: if_allowed(SubgroupAvcImeInitializeINTEL(at, partitions, adjustment))
- cl: >-
    intel_sub_group_avc_ref_payload_t intel_sub_group_avc_fme_initialize(ushort2 at, ulong vectors, uchar major,
    uchar minor, uchar directions, uchar resolution, uchar adjustment)
  spv: if_allowed(SubgroupAvcFmeInitializeINTEL(at, vectors, major, minor, directions, resolution, adjustment))
- cl: >-
    intel_sub_group_avc_ref_payload_t intel_sub_group_avc_bme_initialize(ushort2 at, ulong vectors, uchar major,
    uchar minor, uchar directions, uchar resolution, uchar weight, uchar adjustment)
  spv: if_allowed(SubgroupAvcBmeInitializeINTEL(at, vectors, major, minor, directions, resolution, weight, adjustment))
- cl: intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_initialize(ushort2 at)
  spv: if_allowed(SubgroupAvcSicInitializeINTEL(at))

# One stage's settings
- cl: >-
    intel_sub_group_avc_{stage}_payload_t intel_sub_group_avc_{stage}_set_{f}(
    intel_sub_group_avc_{stage}_payload_t payload)
  spv: if_allowed(SubgroupAvc{stage}Set{f}INTEL(payload))
  cases:
  - {stage: {ime: Ime}, f: {unidirectional_mix_disable: UnidirectionalMixDisable}}
  - stage: {ref: Ref}
    f: {bidirectional_mix_disable: BidirectionalMixDisable, bilinear_filter_enable: BilinearFilterEnable}
  - {stage: {sic: Sic}, f: {skc_bilinear_filter_enable: BilinearFilterEnable}}
- cl: >-
    intel_sub_group_avc_{stage}_payload_t intel_sub_group_avc_{stage}_set_{f}(T value,
    intel_sub_group_avc_{stage}_payload_t payload)
  spv: if_allowed(SubgroupAvc{stage}Set{f}INTEL(value, payload))
  cases:
  - stage: {ime: Ime}
    T: uchar
    f:
      max_motion_vector_count: MaxMotionVectorCount
      early_search_termination_threshold: EarlySearchTerminationThreshold
  - {stage: {ime: Ime}, T: uint, f: {weighted_sad: WeightedSad}}
  - stage: {sic: Sic}
    T: uchar
    f: {intra_chroma_mode_cost_function: IntraChromaModeCostFunction, block_based_raw_skip_sad: BlockBasedRawSkipSad}
  - {stage: {sic: Sic}, T: uint, f: {intra_luma_shape_penalty: IntraLumaShapePenalty}}
  - {stage: {sic: Sic}, T: ulong, f: {skc_forward_transform_enable: SkcForwardTransformEnable}}
- cl: >-
    intel_sub_group_avc_ime_payload_t intel_sub_group_avc_ime_set_single_reference(short2 offset, uchar window,
    intel_sub_group_avc_ime_payload_t payload)
  spv: if_allowed(SubgroupAvcImeSetSingleReferenceINTEL(offset, window, payload))
- cl: >-
    intel_sub_group_avc_ime_payload_t intel_sub_group_avc_ime_set_dual_reference(short2 forward, short2 backward,
    uchar window, intel_sub_group_avc_ime_payload_t payload)
  spv: if_allowed(SubgroupAvcImeSetDualReferenceINTEL(forward, backward, window, payload))
- cl: ushort2 intel_sub_group_{avc}ime_ref_window_size(uchar window, char dual)
  spv: if_allowed(SubgroupAvcImeRefWindowSizeINTEL(window, dual))
  cases: [{avc: avc_}, {avc: "", only: forward}]
- cl: >-
    short2 intel_sub_group_avc_ime_adjust_ref_offset(short2 offset, ushort2 at, ushort2 window_size,
    ushort2 image_size)
  spv: if_allowed(SubgroupAvcImeAdjustRefOffsetINTEL(offset, at, window_size, image_size))
- cl: >-
    intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_configure_skc(uint partition, uint mask, ulong vectors,
    uchar weight, uchar adjustment, intel_sub_group_avc_sic_payload_t payload)
  spv: if_allowed(SubgroupAvcSicConfigureSkcINTEL(partition, mask, vectors, weight, adjustment, payload))
- cl: >-
    intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_configure_ipe(uchar partitions, uchar neighbours,
    uchar left, uchar corner, uchar upper, uchar right, uchar adjustment, intel_sub_group_avc_sic_payload_t payload)
  spv: >-
    if_allowed(SubgroupAvcSicConfigureIpeLumaINTEL(partitions, neighbours, left, corner, upper, right, adjustment,
    payload))
- cl: >-
    intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_configure_ipe(uchar partitions, uchar neighbours,
    uchar left, uchar corner, uchar upper, uchar right, ushort left_chroma, ushort corner_chroma, ushort upper_chroma,
    uchar adjustment, intel_sub_group_avc_sic_payload_t payload)
  spv: >-
    if_allowed(SubgroupAvcSicConfigureIpeLumaChromaINTEL(partitions, neighbours, left, corner, upper, right,
    left_chroma, corner_chroma, upper_chroma, adjustment, payload))
- cl: >-
    intel_sub_group_avc_sic_payload_t intel_sub_group_avc_sic_set_intra_luma_mode_cost_function(uchar penalty,
    uint neighbour_modes, uint non_dc_penalty, intel_sub_group_avc_sic_payload_t payload)
  spv: if_allowed(SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(penalty, neighbour_modes, non_dc_penalty, payload))
- cl: uint intel_sub_group_avc_sic_get_motion_vector_mask(uint partition, uchar direction)
  spv: if_allowed(SubgroupAvcSicGetMotionVectorMaskINTEL(partition, direction))

# Evaluating. Each image is joined to the one sampler.
- cl: >-
    R intel_sub_group_avc_{stage}_evaluate_with_single_reference{streams}(read_only image2d_t source,
    read_only image2d_t reference, sampler_t sampler, intel_sub_group_avc_{stage}_payload_t payload,
    intel_sub_group_avc_ime_single_reference_streamin_t earlier)
  spv: >-
    if_allowed(SubgroupAvc{stage}EvaluateWithSingleReference{streams}INTEL(VmeImageINTEL<vme(source)>(source, sampler),
    VmeImageINTEL<vme(reference)>(reference, sampler), payload, $stream))
  cases:
  - &ime {stage: {ime: Ime}, streams: "", R: intel_sub_group_avc_ime_result_t, without: [earlier], stream: none}
  - &ref {stage: {ref: Ref}, streams: "", R: intel_sub_group_avc_ref_result_t, without: [earlier], stream: none}
  - &sic {stage: {sic: Sic}, streams: "", R: intel_sub_group_avc_sic_result_t, without: [earlier], stream: none}
  - &in {stage: {ime: Ime}, streams: {_streamin: Streamin}, R: intel_sub_group_avc_ime_result_t, stream: earlier}
  - stage: {ime: Ime}
    streams: {_streamout: Streamout}
    R: intel_sub_group_avc_ime_result_single_reference_streamout_t
    without: [earlier]
    stream: none
  - stage: {ime: Ime}
    streams: {_streaminout: Streaminout}
    R: intel_sub_group_avc_ime_result_single_reference_streamout_t
    stream: earlier
- cl: >-
    R intel_sub_group_avc_{stage}_evaluate_with_dual_reference{streams}(read_only image2d_t source,
    read_only image2d_t forward, read_only image2d_t backward, sampler_t sampler,
    intel_sub_group_avc_{stage}_payload_t payload, intel_sub_group_avc_ime_dual_reference_streamin_t earlier)
  spv: >-
    if_allowed(SubgroupAvc{stage}EvaluateWithDualReference{streams}INTEL(VmeImageINTEL<vme(source)>(source, sampler),
    VmeImageINTEL<vme(forward)>(forward, sampler), VmeImageINTEL<vme(backward)>(backward, sampler), payload, $stream))
  cases:
  - *ime
  - *ref
  - *sic
  - *in
  - stage: {ime: Ime}
    streams: {_streamout: Streamout}
    R: intel_sub_group_avc_ime_result_dual_reference_streamout_t
    without: [earlier]
    stream: none
  - stage: {ime: Ime}
    streams: {_streaminout: Streaminout}
    R: intel_sub_group_avc_ime_result_dual_reference_streamout_t
    stream: earlier
- cl: >-
    intel_sub_group_avc_{stage}_result_t intel_sub_group_avc_{stage}_evaluate_with_multi_reference(
    read_only image2d_t source, uint ids, sampler_t sampler, intel_sub_group_avc_{stage}_payload_t payload)
  for: &checks {stage: {ref: Ref, sic: Sic}}
  spv: >-
    if_allowed(SubgroupAvc{stage}EvaluateWithMultiReferenceINTEL(VmeImageINTEL<vme(source)>(source, sampler), ids,
    payload))
- cl: >-
    intel_sub_group_avc_{stage}_result_t intel_sub_group_avc_{stage}_evaluate_with_multi_reference(
    read_only image2d_t source, uint ids, uchar polarities, sampler_t sampler,
    intel_sub_group_avc_{stage}_payload_t payload)
  for: *checks
  spv: >-
    if_allowed(SubgroupAvc{stage}EvaluateWithMultiReferenceInterlacedINTEL(VmeImageINTEL<vme(source)>(source, sampler),
    ids, polarities, payload))
- cl: >-
    intel_sub_group_avc_sic_result_t intel_sub_group_avc_sic_evaluate_ipe(read_only image2d_t source,
    sampler_t sampler, intel_sub_group_avc_sic_payload_t payload)
  spv: if_allowed(SubgroupAvcSicEvaluateIpeINTEL(VmeImageINTEL<vme(source)>(source, sampler), payload))

# One stage's results
- cl: T intel_sub_group_avc_{stage}_get_{f}(intel_sub_group_avc_{stage}_result_t outcome)
  spv: if_allowed(SubgroupAvc{stage}Get{f}INTEL(outcome))
  cases:
  - stage: {ime: Ime}
    T: uchar
    f:
      truncated_search_indication: TruncatedSearchIndication
      unidirectional_early_search_termination: UnidirectionalEarlySearchTermination
  - {stage: {ime: Ime}, T: ushort, f: {weighting_pattern_minimum_distortion: WeightingPatternMinimumDistortion}}
  - {stage: {ime: Ime}, T: uint, f: {weighting_pattern_minimum_motion_vector: WeightingPatternMinimumMotionVector}}
  - {stage: {sic: Sic}, T: uchar, f: {ipe_luma_shape: IpeLumaShape, ipe_chroma_mode: IpeChromaMode}}
  - stage: {sic: Sic}
    T: ushort
    f:
      best_ipe_luma_distortion: BestIpeLumaDistortion
      best_ipe_chroma_distortion: BestIpeChromaDistortion
      inter_raw_sads: InterRawSads
  - {stage: {sic: Sic}, T: uint, f: {packed_skc_luma_count_threshold: PackedSkcLumaCountThreshold}}
  - stage: {sic: Sic}
    T: ulong
    f: {packed_ipe_luma_modes: PackedIpeLumaModes, packed_skc_luma_sum_threshold: PackedSkcLumaSumThreshold}
- cl: uchar intel_sub_group_avc_ime_get_border_reached(uchar image, intel_sub_group_avc_ime_result_t outcome)
  spv: if_allowed(SubgroupAvcImeGetBorderReachedINTEL(image, outcome))
- cl: >-
    intel_sub_group_avc_ime_{count}_reference_streamin_t intel_sub_group_avc_ime_get_{count}_reference_streamin(
    intel_sub_group_avc_ime_result_{count}_reference_streamout_t outcome)
  for: &references {count: {single: Single, dual: Dual}}
  spv: if_allowed(SubgroupAvcImeGet{count}ReferenceStreaminINTEL(outcome))
- cl: >-
    intel_sub_group_avc_ime_result_t intel_sub_group_avc_ime_strip_{count}_reference_streamout(
    intel_sub_group_avc_ime_result_{count}_reference_streamout_t outcome)
  for: *references
  spv: if_allowed(SubgroupAvcImeStrip{count}ReferenceStreamoutINTEL(outcome))
- cl: >-
    T intel_sub_group_avc_ime_get_streamout_major_shape_{f}(
    intel_sub_group_avc_ime_result_single_reference_streamout_t outcome, uchar shape)
  spv: if_allowed(SubgroupAvcImeGetStreamoutSingleReferenceMajorShape{f}INTEL(outcome, shape))
  cases: &streamed
  - {T: uint, f: {motion_vectors: MotionVectors}}
  - {T: ushort, f: {distortions: Distortions}}
  - {T: uchar, f: {reference_ids: ReferenceIds}}
- cl: >-
    T intel_sub_group_avc_ime_get_streamout_major_shape_{f}(
    intel_sub_group_avc_ime_result_dual_reference_streamout_t outcome, uchar shape, uchar direction)
  spv: if_allowed(SubgroupAvcImeGetStreamoutDualReferenceMajorShape{f}INTEL(outcome, shape, direction))
  cases: *streamed
