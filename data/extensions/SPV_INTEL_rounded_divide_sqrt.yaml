format: 2
spirv_extension: SPV_INTEL_rounded_divide_sqrt
about: Rounding modes on division and square roots.
requirements:
- what: a rounding mode on a division
  of: Decorate
  when: {Decoration: {value: FPRoundingMode}, Target: {made_by: FDiv}}
  capability: RoundedDivideSqrtINTEL
- what: a rounding mode on a square root
  of: Decorate
  when: {Decoration: {value: FPRoundingMode}, Target: {made_by_function: sqrt}}
  capability: RoundedDivideSqrtINTEL
