# Only an image that can have mip levels takes ImageQuerySizeLod. A size always comes back whole, because
# other producers use the vector as it is.
format: 2
chapter: Images
section: Built-in Image Query Functions
since: CL1.0
sets:
  flat_images: [image2d_t, image2d_depth_t]
  layered_images: [image2d_array_t, image2d_array_depth_t]
  flat_msaa_images: [image2d_msaa_t, image2d_msaa_depth_t]
  layered_msaa_images: [image2d_array_msaa_t, image2d_array_msaa_depth_t]
  msaa_images: [flat_msaa_images, layered_msaa_images]
  mipmap_images: [image1d_t, image1d_array_t, flat_images, layered_images, image3d_t]
builtins:
- cl: int get_image_width({Q} I image)
  for: {Q: any_access}
  spv: lanes($size)
  only: forward
  cases:
  - {I: mipmap_images, size: &of_level "ImageQuerySizeLod<size(I)>(image, 0)"}
  - {I: image1d_buffer_t, size: &plain ImageQuerySize<size(I)>(image), since: CL1.2}
  - {I: msaa_images, size: *plain, extension: cl_khr_gl_msaa_sharing}

- cl: int get_image_height({Q} I image)
  for: {Q: any_access}
  spv: lane($size, 1, 0)
  only: forward
  cases:
  - {I: [flat_images, layered_images, image3d_t], size: *of_level}
  - {I: msaa_images, size: *plain, extension: cl_khr_gl_msaa_sharing}

- cl: int get_image_depth({Q} image3d_t image)
  for: {Q: any_access}
  spv: lane(ImageQuerySizeLod<int3>(image, 0), 2, 0)
  only: forward

- cl: R get_image_dim({Q} I image)
  for: {Q: any_access}
  spv: lanes($size)
  only: forward
  cases:
  - {R: int2, I: [flat_images, layered_images], size: *of_level}
  - {R: int4, I: image3d_t, size: *of_level}
  - {R: int2, I: msaa_images, size: *plain, extension: cl_khr_gl_msaa_sharing}

- cl: size_t get_image_array_size({Q} I image)
  for: {Q: any_access}
  spv: lane(ImageQuery{query}<like(size(I), size_t)>(image, $level), {layers}, 0)
  only: forward
  since: CL1.2
  cases:
  - {I: image1d_array_t, query: SizeLod, level: 0, layers: 1}
  - {I: layered_images, query: SizeLod, level: 0, layers: 2}
  - {I: layered_msaa_images, query: Size, level: none, layers: 2, extension: cl_khr_gl_msaa_sharing}

- given: like(size(I), S) whole_size({Q} I image)
  for: {S: [int, long], Q: any_access, size: ["ImageQuerySizeLod(image, 0)", ImageQuerySize(image)]}
  spv: $size
  back: $whole
  cases:
  - {I: [image1d_t, image1d_buffer_t], whole: joined(get_image_width(image))}
  - {I: image1d_array_t, whole: "joined(get_image_width(image), get_image_array_size(image))"}
  - {I: [flat_images, flat_msaa_images, image3d_t], whole: joined(get_image_dim(image))}
  - {I: [layered_images, layered_msaa_images], whole: "joined(get_image_dim(image), get_image_array_size(image))"}

# CLK_SNORM_INT8 and CLK_R, the first of each enum in OpenCL C, are 0 in SPIR-V.
- cl: int get_image_channel_{f}({Q} I image)
  for: {Q: any_access, I: [mipmap_images, image1d_buffer_t, msaa_images]}
  spv: plus(ImageQuery{f}(image), {base})
  cases: [{f: {data_type: Format}, base: 0x10D0}, {f: {order: Order}, base: 0x10B0}]

- cl: int get_image_num_mip_levels({Q} I image)
  for: {Q: any_access, I: mipmap_images}
  spv: ImageQueryLevels(image)
  extension: cl_khr_mipmap_image

- cl: int get_image_num_samples({Q} I image)
  for: {Q: any_access, I: msaa_images}
  spv: ImageQuerySamples(image)
  extension: cl_khr_gl_msaa_sharing
