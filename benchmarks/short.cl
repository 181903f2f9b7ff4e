// About 100 instructions when it is not optimised.
kernel void smooth(global const float *in, global float *out, int width, int height, int radius) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height)
    return;
  float sum = 0, weights = 0;
  for (int offset = -radius; offset <= radius; offset++) {
    float weight = exp(-0.5f * offset * offset);
    sum += weight * in[y * width + clamp(x + offset, 0, width - 1)];
    weights += weight;
  }
  out[y * width + x] = sum / weights;
}
