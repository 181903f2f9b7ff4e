format: 2
chapter: Relational
section: Relational Functions
since: CL1.0
builtins:
# These come back as LLVM's own fcmp.
- cl: relational(T) {f}(T x, T y)
  for:
    T: floatingn
    f:
      isequal: FOrdEqual
      isnotequal: FUnordNotEqual
      isgreater: FOrdGreaterThan
      isgreaterequal: FOrdGreaterThanEqual
      isless: FOrdLessThan
      islessequal: FOrdLessThanEqual
      islessgreater: FOrdNotEqual
      isordered: Ordered
      isunordered: Unordered
  spv: as_int({f}(x, y))
  only: forward

- cl: relational(T) {f}(T x)
  for: {T: floatingn, f: {isfinite: IsFinite, isinf: IsInf, isnan: IsNan, isnormal: IsNormal, signbit: SignBitSet}}
  spv: as_int({f}(x))

- cl: int {f}(vec(S, N) x)
  for: {S: signed, N: vector_lanes, f: {any: Any, all: All}}
  spv: as_int({f}(sign_bits(x)))

- cl: int {f}(S x)
  for: {S: signed, f: [any, all]}
  spv: as_int(sign_bits(x))
  only: forward

- cl: T bitselect(T a, T b, T c)
  for: {T: numbern}
  spv: std.bitselect(a, b, c)

- cl: T select(T a, T b, {sign}(T) c)
  for: {T: numbern}
  spv: std.select(a, b, c)
  cases: [{sign: signed}, {sign: unsigned, only: forward}]
