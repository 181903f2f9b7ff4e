# The Itanium C++ mangling that clang gives overloadable functions on SPIR targets.
format: 1
mangling:
  syntax:
    symbol: _Z
    pointer: P
    vector: Dv
    const: K
    volatile: V
    restrict: r
    vendor: U                # followed by one of the next three, with its length
    address_space: AS
    atomic: _Atomic
    block: block_pointer
    substitution: S
    qualifiers: address_space volatile const
    # OpenCL C spells `private` as nothing, but a private pointee still takes a substitution number.
    # Names with this prefix come from C++, where it does not.
    cpp_prefix: __spirv_
  scalars:
    void: v
    bool: b
    char: c
    uchar: h
    short: s
    ushort: t
    int: i
    uint: j
    long: l
    ulong: m
    half: Dh
    float: f
    double: d
    __bf16: DF16b
    ...: z
    # Only C++ has these. Each is read as the OpenCL type in front.
    char as signed char: a
    long as long long: x
    ulong as unsigned long long: y
    half as _Float16: DF16_
  # Any other name, such as memory_scope, is mangled as it is written.
  names:
    sampler_t: ocl_sampler
    event_t: ocl_event
    clk_event_t: ocl_clkevent
    queue_t: ocl_queue
    reserve_id_t: ocl_reserveid
    pipe: ocl_pipe
    intel_sub_group_avc_mce_payload_t: ocl_intel_sub_group_avc_mce_payload_t
    intel_sub_group_avc_ime_payload_t: ocl_intel_sub_group_avc_ime_payload_t
    intel_sub_group_avc_ref_payload_t: ocl_intel_sub_group_avc_ref_payload_t
    intel_sub_group_avc_sic_payload_t: ocl_intel_sub_group_avc_sic_payload_t
    intel_sub_group_avc_mce_result_t: ocl_intel_sub_group_avc_mce_result_t
    intel_sub_group_avc_ime_result_t: ocl_intel_sub_group_avc_ime_result_t
    intel_sub_group_avc_ref_result_t: ocl_intel_sub_group_avc_ref_result_t
    intel_sub_group_avc_sic_result_t: ocl_intel_sub_group_avc_sic_result_t
    intel_sub_group_avc_ime_result_single_reference_streamout_t:
      ocl_intel_sub_group_avc_ime_result_single_reference_streamout_t
    intel_sub_group_avc_ime_result_dual_reference_streamout_t:
      ocl_intel_sub_group_avc_ime_result_dual_reference_streamout_t
    intel_sub_group_avc_ime_single_reference_streamin_t: ocl_intel_sub_group_avc_ime_single_reference_streamin_t
    intel_sub_group_avc_ime_dual_reference_streamin_t: ocl_intel_sub_group_avc_ime_dual_reference_streamin_t
  images:
    image1d_t: ocl_image1d
    image1d_array_t: ocl_image1d_array
    image1d_buffer_t: ocl_image1d_buffer
    image2d_t: ocl_image2d
    image2d_array_t: ocl_image2d_array
    image2d_depth_t: ocl_image2d_depth
    image2d_array_depth_t: ocl_image2d_array_depth
    image2d_msaa_t: ocl_image2d_msaa
    image2d_array_msaa_t: ocl_image2d_array_msaa
    image2d_msaa_depth_t: ocl_image2d_msaa_depth
    image2d_array_msaa_depth_t: ocl_image2d_array_msaa_depth
    image3d_t: ocl_image3d
  # Follows an image's name.
  access: {read_only: _ro, write_only: _wo, read_write: _rw}
  dialects:
    spir12:
      syntax: {qualifiers: volatile const address_space}
      images:
        image1d_array_t: ocl_image1darray
        image1d_buffer_t: ocl_image1dbuffer
        image2d_array_t: ocl_image2darray
        image2d_depth_t: ocl_image2ddepth
        image2d_array_depth_t: ocl_image2darraydepth
        image2d_msaa_t: ocl_image2dmsaa
        image2d_array_msaa_t: ocl_image2darraymsaa
        image2d_msaa_depth_t: ocl_image2dmsaadepth
        image2d_array_msaa_depth_t: ocl_image2darraymsaadepth
      access: {read_only: "", write_only: "", read_write: ""}
