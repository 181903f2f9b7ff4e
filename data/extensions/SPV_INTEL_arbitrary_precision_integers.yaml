format: 2
spirv_extension: SPV_INTEL_arbitrary_precision_integers
about: Integers of any width, up to 32,768 bits.
other_names: [SPV_ALTERA_arbitrary_precision_integers]
requirements:
- what: a {}-bit integer
  of: TypeInt
  unless: {Width: {value: [4, 8, 16, 32, 64]}}
  capability: ArbitraryPrecisionIntegersINTEL
