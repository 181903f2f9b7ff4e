// Builtins of one's own, which acme.yaml maps.
float4 __attribute__((overloadable)) acme_abs_rsqrt(float4 x);
uint __attribute__((overloadable)) acme_hamming(uint a, uint b);

kernel void acme(global float4 *values, global uint *words) {
  size_t i = get_global_id(0);
  values[i] = acme_abs_rsqrt(values[i]);
  words[i] = acme_hamming(words[i], 0xAC3Eu);
}
