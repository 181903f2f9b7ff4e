format: 2
chapter: Common
section: Common Functions
since: CL1.0
builtins:
- cl: T {f}(T x)
  for: {T: floatingn, f: [degrees, radians, sign]}
  spv: std.{f}(x)

- cl: T {f}(T x, T y)
  for: {T: floatingn, f: {max: fmax_common, min: fmin_common, step: step}}
  spv: std.{f}(x, y)

- cl: T {f}(T x, T y, T z)
  for: {T: floatingn, f: {clamp: fclamp, mix: mix, smoothstep: smoothstep}}
  spv: std.{f}(x, y, z)

# OpenCL.std wants every operand to have the result's type.
- cl: vec(S, N) {f}(vec(S, N) x, S y)
  for: {S: floating, N: vector_lanes, f: {max: fmax_common, min: fmin_common}}
  spv: std.{f}(x, splat<result>(y))
  only: forward

- cl: vec(S, N) clamp(vec(S, N) x, S low, S high)
  for: &vectors {S: floating, N: vector_lanes}
  spv: std.fclamp(x, splat<result>(low), splat<result>(high))
  only: forward

- cl: vec(S, N) mix(vec(S, N) x, vec(S, N) y, S amount)
  for: *vectors
  spv: std.mix(x, y, splat<result>(amount))
  only: forward

- cl: vec(S, N) step(S edge, vec(S, N) x)
  for: *vectors
  spv: std.step(splat<result>(edge), x)
  only: forward

- cl: vec(S, N) smoothstep(S low, S high, vec(S, N) x)
  for: *vectors
  spv: std.smoothstep(splat<result>(low), splat<result>(high), x)
  only: forward
