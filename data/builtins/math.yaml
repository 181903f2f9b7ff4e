format: 2
chapter: Math
section: Math Functions
since: CL1.0
builtins:
- cl: T {f}(T x)
  for:
    T: floatingn
    f: [acos, acosh, acospi, asin, asinh, asinpi, atan, atanh, atanpi, cbrt, ceil, cos, cosh, cospi, erf, erfc,
        exp, exp2, exp10, expm1, fabs, floor, lgamma, log, log2, log10, log1p, logb, rint, round, rsqrt, sin,
        sinh, sinpi, sqrt, tan, tanh, tanpi, tgamma, trunc]
  spv: std.{f}(x)

- cl: T {f}(T x, T y)
  for:
    T: floatingn
    f: [atan2, atan2pi, copysign, fdim, fmax, fmin, fmod, hypot, nextafter, pow, powr, remainder]
  spv: std.{f}(x, y)

- cl: T {f}(T x, T y)
  for: {T: floatingn, f: [maxmag, minmag]}
  spv: std.{f}(x, y)
  since: CL1.1

- cl: vec(S, N) {f}(vec(S, N) x, S y)
  for: {S: floating, N: vector_lanes, f: [fmax, fmin]}
  spv: std.{f}(x, splat<result>(y))
  only: forward

- cl: T {f}(T a, T b, T c)
  for: {T: floatingn, f: [fma, mad]}
  spv: std.{f}(a, b, c)

- cl: T {f}(T x, like(T, int) n)
  for: {T: floatingn, f: [ldexp, pown, rootn]}
  spv: std.{f}(x, n)

- cl: vec(S, N) ldexp(vec(S, N) x, int k)
  for: {S: floating, N: vector_lanes}
  spv: std.ldexp(x, splat<vec(int, N)>(k))
  only: forward

- cl: like(T, int) ilogb(T x)
  for: {T: floatingn}
  spv: std.ilogb(x)

- cl: T nan(unsigned(T) code)
  for: {T: floatingn}
  spv: std.nan(code)

- cl: T {f}(T x, {A} T *second)
  for: {T: floatingn, A: writable, f: [fract, modf, sincos]}
  spv: std.{f}(x, second)

- cl: T {f}(T x, {A} like(T, int) *second)
  for: {T: floatingn, A: writable, f: [frexp, lgamma_r]}
  spv: std.{f}(x, second)

- cl: T remquo(T x, T y, {A} like(T, int) *quotient)
  for: {T: floatingn, A: writable}
  spv: std.remquo(x, y, quotient)

- cl: T {precision}_{f}(T x)
  for:
    T: floatn
    precision: [half, native]
    f: [cos, exp, exp2, exp10, log, log2, log10, recip, rsqrt, sin, sqrt, tan]
  spv: std.{precision}_{f}(x)

- cl: T {precision}_{f}(T x, T y)
  for: {T: floatn, precision: [half, native], f: [divide, powr]}
  spv: std.{precision}_{f}(x, y)
