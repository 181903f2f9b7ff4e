# The image builtins of Intel's graphics compiler, and what `mapdb lower --target igc` makes of them.
# The facts are those of its pass igc-conv-ocl-to-common, at commit 98fff71643f1.
format: 2
vendors:
  igc:
    # By generation, the oldest first.
    platforms:
      gen8: [bdw]
      gen9: [skl, bxt, kbl, glk, cfl]
      gen10: [cnl]
      gen11: [icllp, lkf, ehl, jsl]
      xelp: [tgllp, dg1, rkl, adls, adlp, adln]
      xehp: [xehpsdv, dg2, pvc, mtl, arl]
      xe2: [lnl, bmg]
      xe3: [ptl, nvl, cri]

    intrinsic_prefix: llvm.genx.
    image_intrinsic: GenISA.GetBufferPtr
    intrinsics:
    - I GenISA.GetBufferPtr(int index, int kind)
    - int4 GenISA.resinfoptr(I image, int lod)
    - T GenISA.ldptr(int x, int y, int lod, int z, P paired, I image, int du, int dv, int dr)
    - float4 GenISA.typedread(I image, int x, int y, int z, int lod)
    - void GenISA.typedwrite(I image, int x, int y, int z, int lod, float r, float g, float b, float a)
    - T GenISA.sampleLptr(C lod, C x, C y, C z, C layer, P paired, I image, S sampler, int du, int dv, int dr)
    - T GenISA.sampleDptr(C x, C dxdx, C dxdy, C y, C dydx, C dydy, C z, C dzdx, C dzdy, C layer, C min_lod,
        P paired, I image, S sampler, int du, int dv, int dr)
    - T GenISA.ldmcsptr(C x, C y, C z, C lod, I image, int du, int dv, int dr)
    - T GenISA.ldmsptr(int sample, int mcs_low, int mcs_high, int x, int y, int z, int lod, I image,
        int du, int dv, int dr)
    - void GenISA.thread.exit()

    # The names, and their order, are IGC's.
    values:
      CoordZ: lane(at, 2, 0)
      CoordX: lane(at, 0)
      CoordY: lane(at, 1, 0)
      gradXZ: lane(ddx, 2, 0)
      gradYZ: lane(ddy, 2, 0)
      gradXY: lane(ddx, 1, 0)
      gradYY: lane(ddy, 1, 0)
      gradXX: lane(ddx, 0)
      gradYX: lane(ddy, 0)
      mcsl: lane(mcs, 0)
      mcsh: lane(mcs, 1)
      imcsl: bitcast<int>(mcsl)
      imcsh: bitcast<int>(mcsh)
      floatColor: bitcast<like(color, float)>(color)
      ColorX: lane(floatColor, 0)
      ColorY: lane(floatColor, 1, undef)
      ColorZ: lane(floatColor, 2, undef)
      ColorW: lane(floatColor, 3, undef)
      image.sizes: GenISA.resinfoptr(image(image), 0)

    builtins:
    - cl: int __builtin_IB_get_{size}(long image)
      tree: lane(image.sizes, {size})
      mode: bindless
      spirv: [ImageQuerySizeLod, ImageQuerySize]
      cases: &sizes
      - {size: {image_width: 0}, opencl: [get_image_width, get_image_dim]}
      - {size: {image_height: 1}, opencl: [get_image_height, get_image_dim]}
      - {size: {image_depth: 2}, opencl: [get_image_depth, get_image_dim]}
      - {size: {image1d_array_size: 1, image2d_array_size: 2}, opencl: get_image_array_size}

    - cl: int __builtin_IB_get_{size}(long image)
      why: &later A later pass of IGC makes it an implicit argument of the kernel.
      mode: bindful
      spirv: [ImageQuerySizeLod, ImageQuerySize]
      cases: *sizes

    - cl: int __builtin_IB_get_image_{fact}(long image)
      why: *later
      cases:
      - {fact: num_mip_levels, opencl: get_image_num_mip_levels, spirv: ImageQueryLevels}
      - {fact: num_samples, opencl: get_image_num_samples, spirv: ImageQuerySamples}
      - {fact: channel_data_type, opencl: get_image_channel_data_type, spirv: ImageQueryFormat}
      - {fact: channel_order, opencl: get_image_channel_order, spirv: ImageQueryOrder}

    - cl: T __builtin_IB_OCL_{d}_ld{ui}{access}(long image, vec(int, N) at, int lod)
      tree: GenISA.ldptr(CoordX, CoordY, lod, CoordZ, paired(), image(image), 0, 0, 0)
      spirv: ImageRead
      cases:
      # N is the lanes of a coordinate, and G those of a gradient.
      - &dimensions
        - {d: 1d, N: 1, G: 1}
        - {d: 1darr, N: 2, G: 1}
        - {d: 2d, N: 2, G: 2}
        - {d: 2darr, N: 3, G: 2}
        - {d: 3d, N: 3, G: 3}
      - &texels
        - {ui: "", T: float4, opencl: [read_imagef, read_imageh]}
        - {ui: ui, T: uint4, opencl: [read_imagei, read_imageui]}
      - [{access: ["", _ro]}, {access: _rw, before: xehp}]

    # The sampling engine would not see what the kernel has written.
    - cl: T __builtin_IB_OCL_{d}_ld{ui}_rw(long image, vec(int, N) at, int lod)
      tree: bitcast<T>(GenISA.typedread(image(image), CoordX, CoordY, CoordZ, lod))
      from: xehp
      spirv: ImageRead
      cases: [*dimensions, *texels]

    - cl: T __builtin_IB_OCL_{d}_sample_l{ui}(long image, long sampler, vec(float, N) at, float lod)
      tree: GenISA.sampleLptr(lod, CoordX, CoordY, CoordZ, 0, paired(), image(image), sampler(sampler), 0, 0, 0)
      spirv: ImageSampleExplicitLod
      cases: [*dimensions, *texels]

    - cl: T __builtin_IB_OCL_{d}_sample_d{ui}(long image, long sampler, vec(float, N) at,
        vec(float, G) ddx, vec(float, G) ddy)
      tree: GenISA.sampleDptr(CoordX, gradXX, gradYX, CoordY, gradXY, gradYY, CoordZ, gradXZ, gradYZ, 0, 0,
        paired(), image(image), sampler(sampler), 0, 0, 0)
      spirv: ImageSampleExplicitLod
      cases: [*dimensions, *texels]

    # A multisample load first reads the control surface, which says where each sample is kept.
    - cl: float4 __builtin_IB_OCL_{d}_ldmcs(long image, vec(int, N) at)
      tree: GenISA.ldmcsptr(CoordX, CoordY, CoordZ, 0, image(image), 0, 0, 0)
      opencl: [read_imagef, read_imagei, read_imageui]
      spirv: ImageRead
      cases: &planes [{d: 2d, N: 2}, {d: 2darr, N: 3}]

    - cl: T __builtin_IB_OCL_{d}_ld2dms{ui}(long image, vec(int, N) at, int sample, float4 mcs)
      tree: GenISA.ldmsptr(sample, imcsl, imcsh, CoordX, CoordY, CoordZ, 0, image(image), 0, 0, 0)
      spirv: ImageRead
      cases:
      - *planes
      - [{ui: "", T: float4, opencl: read_imagef}, {ui: ui, T: uint4, opencl: [read_imagei, read_imageui]}]

    - cl: void __builtin_IB_write_{d}_{texel}(long image, vec(int, N) at, T color, int lod)
      tree: &write GenISA.typedwrite(image(image), CoordX, CoordY, CoordZ, lod, ColorX, ColorY, ColorZ, ColorW)
      opencl: [write_imagef, write_imageh, write_imagei, write_imageui]
      spirv: ImageWrite
      cases:
      - *dimensions
      # Earlier releases of IGC call u4i just ui.
      - [{texel: u1i, T: uint}, {texel: u2i, T: uint2}, {texel: u3i, T: uint3}, {texel: [u4i, ui], T: uint4}]

    - cl: void __builtin_IB_write_{d}_f(long image, vec(int, N) at, float4 color, int lod)
      tree: *write
      opencl: write_imagef
      spirv: ImageWrite
      cases: *planes

    - cl: void __devicelib_exit()
      tree: GenISA.thread.exit()

correspondences:
  access_builtins:
    about: Patterns for the builtins that read, sample or write an image. A warning names any that has no row.
    keys: text
    members:
      - __builtin_IB_OCL_[123]d*_ld*
      - __builtin_IB_OCL_[123]d*_sample_*
      - __builtin_IB_write_[123]d*
  resource_kinds:
    about: The kinds of resource. A resource's address space is (kind + 1) * spaces_per_kind + its index.
    keys: text
    values: number
    forward: {uav: 1, resource: 2, bindless: 5, sampler: 8, bindless_sampler: 9}
  resource_types:
    about: The kind of resource that an argument is, by the type in its entry of argAllocMDList.
    keys: number
    values: text
    forward: {1: uav, 2: resource, 3: sampler, 4: bindless, 5: bindless_sampler}
  numbers:
    about: The constants of address spaces, and the argId of the implicit argument that holds an inline sampler.
    keys: text
    values: number
    forward: {spaces_per_kind: 65536, bindless_index: 252, inline_sampler_argument: 32}
  sampler_masks:
    about: The parts of a sampler's constant in SPIR.
    keys: text
    values: number
    forward: {coordinates: 0x01, addressing: 0x0E, filter: 0x30}
  sampler_coordinates:
    about: An inline sampler's NormalizedCoords, by that part of its constant.
    keys: number
    values: number
    forward: {0: 0, 1: 8}
  sampler_addressing:
    about: An inline sampler's addressMode, for none, clamp to edge, clamp, repeat and mirrored repeat.
    keys: number
    values: number
    forward: {0: 0, 2: 2, 4: 1, 6: 3, 8: 4}
  sampler_axis_addressing:
    about: The same for TCXAddressMode and the other two axes.
    keys: number
    values: number
    forward: {0: 2, 2: 2, 4: 3, 6: 0, 8: 1}
  sampler_filters:
    about: An inline sampler's MagFilterType and MinFilterType, for no filter, the nearest and the linear.
    keys: number
    values: number
    forward: {0x00: 0, 0x10: 0, 0x20: 1}
