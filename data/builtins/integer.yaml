format: 2
chapter: Integer
section: Integer Functions
since: CL1.0
builtins:
- cl: unsigned(T) abs(T x)
  spv: std.{sign}_abs(x)
  cases: &signs [{T: signedn, sign: s}, {T: unsignedn, sign: u}]

- cl: unsigned(T) abs_diff(T x, T y)
  spv: std.{sign}_abs_diff(x, y)
  cases: *signs

- cl: T {f}(T x, T y)
  for: {f: [add_sat, sub_sat, hadd, rhadd, max, min, mul_hi]}
  spv: std.{sign}_{f}(x, y)
  cases: *signs

- cl: T {f}(T a, T b, T c)
  for: {f: [mad_hi, mad_sat]}
  spv: std.{sign}_{f}(a, b, c)
  cases: *signs

- cl: T clamp(T x, T low, T high)
  spv: std.{sign}_clamp(x, low, high)
  cases: *signs
  since: CL1.1

- cl: vec(S, N) {f}(vec(S, N) x, S y)
  for: {N: vector_lanes, f: [max, min]}
  spv: std.{sign}_{f}(x, splat<result>(y))
  cases: &scalar_signs [{S: signed, sign: s}, {S: unsigned, sign: u}]
  only: forward
  since: CL1.1

- cl: vec(S, N) clamp(vec(S, N) x, S low, S high)
  for: {N: vector_lanes}
  spv: std.{sign}_clamp(x, splat<result>(low), splat<result>(high))
  cases: *scalar_signs
  only: forward
  since: CL1.1

- cl: T {f}(T x)
  for: {T: integern}
  spv: std.{f}(x)
  cases: [{f: clz}, {f: ctz, since: CL2.0}]

- cl: T popcount(T x)
  for: {T: integern}
  spv: "{count}(x)"
  cases: [{count: BitCount}, {count: std.popcount, only: reverse}]
  since: CL1.2

- cl: T rotate(T value, T amount)
  for: {T: integern}
  spv: std.rotate(value, amount)

- cl: wider(T) upsample(T high, unsigned(T) low)
  spv: std.{sign}_upsample(high, low)
  cases: [{T: [charn, shortn, intn], sign: s}, {T: [ucharn, ushortn, uintn], sign: u}]

- cl: T mul24(T x, T y)
  spv: std.{sign}_mul24(x, y)
  cases: &words [{T: intn, sign: s}, {T: uintn, sign: u}]

- cl: T mad24(T x, T y, T z)
  spv: std.{sign}_mad24(x, y, z)
  cases: *words
