# A conversion with no decoration comes back as LLVM's own cast, unless it is of a vector in a module with kernels.
format: 2
chapter: Conversions
section: Explicit Conversions
since: CL1.0
sets:
  any_rounding: ["", _rte, _rtz, _rtp, _rtn]
builtins:
# Rounding changes nothing between integers, and the OpenCL environment forbids the decoration there.
# Some producers write it all the same, so the way back ignores it.
- cl: vec(D, N) convert_{D}{N}{R}(vec(S, N) x)
  for: {D: integer, N: any_lanes, R: any_rounding}
  spv: "{convert}(x) @FPRoundingMode(_)"
  where: bits(D) != bits(S)
  cases: [{S: signed, convert: SConvert}, {S: unsigned, convert: UConvert}]

- cl: vec(D, N) convert_{D}{N}_sat{R}(vec(S, N) x)
  for: {N: any_lanes, R: any_rounding}
  spv: "{convert}(x) @SaturatedConversion @FPRoundingMode(_)"
  where: bits(D) != bits(S)
  cases: [{D: signed, S: signed, convert: SConvert}, {D: unsigned, S: unsigned, convert: UConvert}]

- cl: vec(D, N) convert_{D}{N}_sat{R}(vec(S, N) x)
  for: {N: any_lanes, R: any_rounding}
  spv: "{convert}(x) @FPRoundingMode(_)"
  cases:
  - {D: unsigned, S: signed, convert: SatConvertSToU}
  - {D: signed, S: unsigned, convert: SatConvertUToS}

# These keep the bits as they are.
- cl: vec(D, N) convert_{D}{N}{sat}{R}(vec(S, N) x)
  for: {N: any_lanes, R: any_rounding}
  spv: x
  where: bits(D) == bits(S)
  only: forward
  cases:
  - {D: integer, S: integer, sat: ""}
  - {D: signed, S: signed, sat: _sat}
  - {D: unsigned, S: unsigned, sat: _sat}
  - {D: floating, S: floating, sat: ""}

- cl: vec(D, N) convert_{D}{N}{sat}{round}(vec(S, N) x)
  for:
    S: floating
    N: any_lanes
    sat: {"": none, _sat: SaturatedConversion}
    round: &rounding
      "": none
      _rte: FPRoundingMode(RTE)
      _rtz: FPRoundingMode(RTZ)
      _rtp: FPRoundingMode(RTP)
      _rtn: FPRoundingMode(RTN)
  spv: "{convert}(x) @$sat @$round"
  cases: [{D: signed, convert: ConvertFToS}, {D: unsigned, convert: ConvertFToU}]

- cl: vec(D, N) convert_{D}{N}{round}(vec(S, N) x)
  for: {D: floating, N: any_lanes, round: *rounding}
  spv: "{convert}(x) @$round"
  cases:
  - {S: signed, convert: ConvertSToF}
  - {S: unsigned, convert: ConvertUToF}
  - {S: floating, convert: FConvert, where: bits(D) != bits(S)}
