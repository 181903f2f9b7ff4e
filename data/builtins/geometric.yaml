format: 2
chapter: Geometric
section: Geometric Functions
since: CL1.0
builtins:
- cl: vec(S, N) cross(vec(S, N) p, vec(S, N) q)
  for: {S: floating, N: [3, 4]}
  spv: std.cross(p, q)

- cl: S dot(vec(S, N) p, vec(S, N) q)
  for: {S: floating}
  spv: "{product}(p, q)"
  cases: [{N: [2, 3, 4], product: Dot}, {N: 1, product: FMul, only: forward}]

- cl: S {f}length(vec(S, N) p)
  for: &lanes {N: [1, 2, 3, 4]}
  spv: std.{f}length(p)
  cases: &precisions [{S: floating, f: ""}, {S: float, f: fast_}]

- cl: S {f}distance(vec(S, N) p, vec(S, N) q)
  for: *lanes
  spv: std.{f}distance(p, q)
  cases: *precisions

- cl: vec(S, N) {f}normalize(vec(S, N) p)
  for: *lanes
  spv: std.{f}normalize(p)
  cases: *precisions
