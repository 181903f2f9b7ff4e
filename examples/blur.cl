// Averages each pixel with its left and right neighbours.
constant sampler_t clamped = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void blur(read_only image2d_t source, write_only image2d_t target) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  if (at.x >= get_image_width(source))
    return;
  float4 sum = 0.0f;
  for (int step = -1; step <= 1; step++)
    sum += read_imagef(source, clamped, at + (int2)(step, 0));
  write_imagef(target, at, clamp(sum / 3.0f, 0.0f, 1.0f));
}
