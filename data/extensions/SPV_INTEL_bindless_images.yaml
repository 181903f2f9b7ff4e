format: 2
spirv_extension: SPV_INTEL_bindless_images
about: Images and samplers made from integer handles.
instructions:
  ConvertHandleToImageINTEL: {postfix: result, unsigned: Operand}
  ConvertHandleToSamplerINTEL: {unsigned: Operand, gives: TypeSampler}
  ConvertHandleToSampledImageINTEL: {postfix: result, unsigned: Operand}
