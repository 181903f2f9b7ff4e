// The builtins of a private extension, which acme_extension.yaml describes.
uint __attribute__((overloadable)) acme_widget(uint x);
float4 __attribute__((overloadable)) acme_widget(float4 x);
float4 __attribute__((overloadable)) acme_blend(float4 a, float4 b);
uint __attribute__((overloadable)) acme_widget_index(void);

kernel void widgets(global uint *words, global float4 *values) {
  size_t i = get_global_id(0);
  words[i] = acme_widget(words[i]) + acme_widget_index();
  values[i] = acme_blend(values[i], acme_widget(values[i]));
}
