format: 2
chapter: Shuffle
section: Miscellaneous Vector Functions
since: CL1.1
builtins:
- cl: vec(S, N) shuffle(vec(S, M) x, vec(unsigned(S), N) mask)
  for: &shapes {S: number, M: [2, 4, 8, 16], N: [2, 4, 8, 16]}
  spv: std.shuffle(x, mask)

- cl: vec(S, N) shuffle2(vec(S, M) x, vec(S, M) y, vec(unsigned(S), N) mask)
  for: *shapes
  spv: std.shuffle2(x, y, mask)
