# Integer texels say their signedness from SPIR-V 1.4 on. Without that they come back as signed.
format: 2
chapter: Images
section: Image Read and Write Functions
since: CL1.0
sets:
  colour_images: [image1d_t, image1d_array_t, image2d_t, image2d_array_t, image3d_t]
  depth_images: [image2d_depth_t, image2d_array_depth_t]
  msaa_colour_images: [image2d_msaa_t, image2d_array_msaa_t]
  msaa_depth_images: [image2d_msaa_depth_t, image2d_array_msaa_depth_t]
  reading: [read_only, read_write]
  writing: [write_only, read_write]
builtins:
- cl: sampler_t __translate_sampler_initializer(int bits)
  spv: ConstantSampler(sampler_addressing(bits), sampler_coordinates(bits), sampler_filter(bits))
  mangled: false
  section: Samplers

- cl: T read_image{t}(read_only I image, sampler_t sampler, coordinate(I, C) at)
  for: {I: colour_images, C: [float, int]}
  spv: ImageSampleExplicitLod(SampledImage<sampled(image)>(image, sampler), at, Lod(0.0) | $sign)
  cases: &texels
  - &float {t: f, T: float4, sign: none}
  - &signed {t: i, T: int4, sign: implied(SignExtend)}
  - &unsigned {t: ui, T: uint4, sign: if_allowed(ZeroExtend)}
  - {t: h, T: half4, sign: none, extension: cl_khr_fp16}

- cl: T read_image{t}({Q} I image, coordinate(I, int) at)
  for: {Q: reading, I: [colour_images, image1d_buffer_t]}
  spv: ImageRead(image, at, $sign)
  cases: *texels
  since: CL1.2

- cl: void write_image{t}({Q} I image, coordinate(I, int) at, T colour)
  for: {Q: writing, I: [colour_images, image1d_buffer_t]}
  spv: ImageWrite(image, at, colour, $sign)
  cases: *texels

# Sampling always gives four lanes. Some producers ask for one all the same.
- cl: float read_imagef(read_only I image, sampler_t sampler, coordinate(I, C) at)
  for: {I: depth_images, C: [float, int]}
  spv: "{first}(ImageSampleExplicitLod<R>(SampledImage<sampled(image)>(image, sampler), at, Lod(0.0)))"
  cases: &depths [{first: first, R: float4}, {first: bitcast, R: float, only: reverse}]
  extension: cl_khr_depth_images

- cl: float read_imagef({Q} I image, coordinate(I, int) at)
  for: {Q: reading, I: depth_images}
  spv: "{first}(ImageRead<R>(image, at))"
  cases: [{first: bitcast, R: float}, {first: first, R: float4, only: reverse}]
  extension: cl_khr_depth_images

- cl: void write_imagef({Q} I image, coordinate(I, int) at, float depth)
  for: {Q: writing, I: depth_images}
  spv: ImageWrite(image, at, depth)
  extension: cl_khr_depth_images

- cl: T read_image{t}({Q} I image, coordinate(I, int) at, int sample)
  for: {Q: reading, I: msaa_colour_images}
  spv: ImageRead(image, at, Sample(sample) | $sign)
  cases: &words [*float, *signed, *unsigned]
  extension: cl_khr_gl_msaa_sharing

- cl: float read_imagef({Q} I image, coordinate(I, int) at, int sample)
  for: {Q: reading, I: msaa_depth_images}
  spv: ImageRead(image, at, Sample(sample))
  extension: cl_khr_gl_msaa_sharing

- cl: T read_image{t}({Q} I image, sampler_t sampler, coordinate(I, float) at, float lod)
  for: {Q: reading, I: colour_images}
  spv: ImageSampleExplicitLod(SampledImage<sampled(image)>(image, sampler), at, Lod(lod) | $sign)
  cases: *words
  extension: cl_khr_mipmap_image

- cl: T read_image{t}({Q} I image, sampler_t sampler, coordinate(I, float) at, gradient(I) dx, gradient(I) dy)
  for: {Q: reading, I: [image1d_t, image1d_array_t, image2d_t, image2d_array_t]}
  spv: ImageSampleExplicitLod(SampledImage<sampled(image)>(image, sampler), at, Grad(dx, dy) | $sign)
  cases: *words
  extension: cl_khr_mipmap_image

# A gradient in SPIR-V has exactly one lane for each dimension. Some producers leave the fourth in.
- cl: T read_image{t}({Q} image3d_t image, sampler_t sampler, float4 at, float4 dx, float4 dy)
  for: {Q: reading}
  spv: >-
    ImageSampleExplicitLod(SampledImage<sampled(image)>(image, sampler), at,
    Grad(lanes<float3>(dx), lanes<float3>(dy)) | $sign)
  cases: *words
  extension: cl_khr_mipmap_image

- cl: T read_image{t}({Q} image3d_t image, sampler_t sampler, float4 at, float4 dx, float4 dy)
  for: {Q: reading}
  spv: ImageSampleExplicitLod(SampledImage<sampled(image)>(image, sampler), at, Grad(dx, dy) | $sign)
  cases: *words
  only: reverse
  extension: cl_khr_mipmap_image

- cl: float read_imagef({Q} I image, sampler_t sampler, coordinate(I, float) at, float lod)
  for: {Q: reading, I: depth_images}
  spv: "{first}(ImageSampleExplicitLod<R>(SampledImage<sampled(image)>(image, sampler), at, Lod(lod)))"
  cases: *depths
  extension: cl_khr_mipmap_image

- cl: float read_imagef({Q} I image, sampler_t sampler, coordinate(I, float) at, float2 dx, float2 dy)
  for: {Q: reading, I: depth_images}
  spv: "{first}(ImageSampleExplicitLod<R>(SampledImage<sampled(image)>(image, sampler), at, Grad(dx, dy)))"
  cases: *depths
  extension: cl_khr_mipmap_image

- cl: void write_image{t}({Q} I image, coordinate(I, int) at, int lod, T colour)
  for: {Q: writing, I: colour_images}
  spv: ImageWrite(image, at, colour, Lod(lod) | $sign)
  cases: *words
  extension: cl_khr_mipmap_image_writes

- cl: void write_imagef({Q} I image, coordinate(I, int) at, int lod, float depth)
  for: {Q: writing, I: depth_images}
  spv: ImageWrite(image, at, depth, Lod(lod))
  extension: cl_khr_mipmap_image_writes
