format: 2
spirv_extension: SPV_INTEL_sigmoid
about: The sigmoid function.
capabilities: {SigmoidINTEL: 6167}
instructions:
  FSigmoidINTEL: {number: 6168, class: Arithmetic, result: true, operands: [IdRef Value], capability: SigmoidINTEL}
