# The specification makes these relaxed, with work-group scope. OpenCL C 1.2 has no other atomics, so for that
# target any atomic within one device comes back as one of them, with fences around it if it has an order.
format: 2
chapter: Legacy atomics
section: OpenCL C 1.x Legacy Atomics
builtins:
- cl: T {prefix}_{f}(volatile {A} T *p, T value)
  for: {f: {add: IAdd, sub: ISub, xchg: Exchange}}
  spv: Atomic{f}(p, scope_up_to(Workgroup, Device), fenced(p), value)
  cases: &forms
  - {prefix: atomic, T: [int, uint], A: [global, local], since: CL1.1, back_in: CL1.2}
  - {prefix: atom, T: [int, uint], A: global, extension: cl_khr_global_int32_base_atomics, only: forward}
  - {prefix: atom, T: [int, uint], A: local, extension: cl_khr_local_int32_base_atomics, only: forward}
  - {prefix: atom, T: [long, ulong], A: [global, local], extension: cl_khr_int64_base_atomics, back_in: CL1.2}

- cl: T {prefix}_{f}(volatile {A} T *p)
  for: {f: {inc: IIncrement, dec: IDecrement}}
  spv: Atomic{f}(p, scope_up_to(Workgroup, Device), fenced(p))
  cases: *forms

- cl: T {prefix}_cmpxchg(volatile {A} T *p, T expected, T value)
  spv: AtomicCompareExchange(p, scope_up_to(Workgroup, Device), fenced(p), storage(p), value, expected)
  cases: *forms

- cl: T {prefix}_{f}(volatile {A} T *p, T value)
  for: {f: {and: And, or: Or, xor: Xor}}
  spv: Atomic{f}(p, scope_up_to(Workgroup, Device), fenced(p), value)
  cases:
  - {prefix: atomic, T: [int, uint], A: [global, local], since: CL1.1, back_in: CL1.2}
  - {prefix: atom, T: [int, uint], A: global, extension: cl_khr_global_int32_extended_atomics, only: forward}
  - {prefix: atom, T: [int, uint], A: local, extension: cl_khr_local_int32_extended_atomics, only: forward}
  - {prefix: atom, T: [long, ulong], A: [global, local], extension: cl_khr_int64_extended_atomics, back_in: CL1.2}

- cl: "{sign}(T) {prefix}_{f}(volatile {A} {sign}(T) *p, {sign}(T) value)"
  for: {f: {min: Min, max: Max}, sign: {signed: S, unsigned: U}}
  spv: Atomic{sign}{f}(p, scope_up_to(Workgroup, Device), fenced(p), value)
  cases:
  - {prefix: atomic, T: int, A: [global, local], since: CL1.1, back_in: CL1.2}
  - {prefix: atom, T: int, A: global, extension: cl_khr_global_int32_extended_atomics, only: forward}
  - {prefix: atom, T: int, A: local, extension: cl_khr_local_int32_extended_atomics, only: forward}
  - {prefix: atom, T: long, A: [global, local], extension: cl_khr_int64_extended_atomics, back_in: CL1.2}

- cl: float atomic_xchg(volatile {A} float *p, float value)
  for: {A: [global, local]}
  spv: AtomicExchange(p, scope_up_to(Workgroup, Device), fenced(p), value)
  since: CL1.1
  back_in: CL1.2

# The rest are instructions that OpenCL C 1.2 has no builtin of its own for.
- cl: T {prefix}_cmpxchg(volatile {A} T *p, T expected, T value)
  for: {A: [global, local]}
  spv: AtomicCompareExchangeWeak(p, scope_up_to(Workgroup, Device), fenced(p), _, value, expected)
  only: reverse
  back_in: CL1.2
  cases: &widths
  - {prefix: atomic, T: int, F: [int, float], since: CL1.1}
  - {prefix: atom, T: long, F: [long, double], extension: cl_khr_int64_base_atomics}

- cl: T {prefix}_add(volatile {A} T *p, T value = 0)
  for: {A: [global, local]}
  spv: bitcast(AtomicLoad<F>(bitcast<{A} F *>(p), scope_up_to(Workgroup, Device), fenced(p)))
  only: reverse
  back_in: CL1.2
  cases: *widths

- cl: T {prefix}_xchg(volatile {A} T *p, T value)
  for: {A: [global, local]}
  spv: AtomicStore(bitcast<{A} F *>(p), scope_up_to(Workgroup, Device), fenced(p), bitcast<F>(value))
  only: reverse
  back_in: CL1.2
  cases: *widths

- cl: long atom_xchg(volatile {A} long *p, long value)
  for: {A: [global, local]}
  spv: >-
    bitcast(AtomicExchange<double>(bitcast<{A} double *>(p), scope_up_to(Workgroup, Device), fenced(p),
    bitcast<double>(value)))
  only: reverse
  back_in: CL1.2
  extension: cl_khr_int64_base_atomics

- cl: int atomic_xchg(volatile {A} int *p, int value = 1)
  for: {A: [global, local]}
  spv: resize(AtomicFlagTestAndSet<bool>(p, scope_up_to(Workgroup, Device), fenced(p)))
  only: reverse
  back_in: CL1.2
  since: CL1.1

- cl: int atomic_xchg(volatile {A} int *p, int value = 0)
  for: {A: [global, local]}
  spv: AtomicFlagClear(p, scope_up_to(Workgroup, Device), fenced(p))
  only: reverse
  back_in: CL1.2
  since: CL1.1
