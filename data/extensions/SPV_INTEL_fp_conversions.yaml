format: 2
spirv_extension: SPV_INTEL_fp_conversions
about: Conversions of floats that clamp, or that round at random.
capabilities:
  FloatConversionsFtoFINTEL: {number: 6215, aliases: FloatConversionsINTEL}
  FloatConversionsFtoSINTEL: 6216
instructions:
  ClampConvertFToFINTEL:
    number: 6216
    class: Conversion
    result: true
    postfix: result
    operands: [IdRef Value]
    capability: FloatConversionsFtoFINTEL
  StochasticRoundFToFINTEL:
    number: 6217
    class: Conversion
    result: true
    postfix: result
    operands: [IdRef Value, IdRef Seed, "IdRef? Next Seed"]
    capability: FloatConversionsFtoFINTEL
    points_to: {Next Seed: {type_of: Seed}}
  ClampStochasticRoundFToFINTEL:
    number: 6218
    class: Conversion
    result: true
    postfix: result
    operands: [IdRef Value, IdRef Seed, "IdRef? Next Seed"]
    capability: FloatConversionsFtoFINTEL
    points_to: {Next Seed: {type_of: Seed}}
  ClampStochasticRoundFToSINTEL:
    number: 6219
    class: Conversion
    result: true
    postfix: result
    operands: [IdRef Value, IdRef Seed, "IdRef? Next Seed"]
    capability: FloatConversionsFtoSINTEL
    points_to: {Next Seed: {type_of: Seed}}
  ClampConvertFToSINTEL:
    number: 6424
    class: Conversion
    result: true
    postfix: result
    operands: [IdRef Value]
    capability: FloatConversionsFtoSINTEL
