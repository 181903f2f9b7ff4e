# OpenCL C 2.0 declares these for generic pointers only, so that is how they come back.
format: 2
chapter: Atomics
section: Atomic Functions
since: CL2.0
sets:
  atomic_spaces: [generic, global, local]
  atomic_integer: [int, long, uint, ulong]
builtins:
- cl: void atomic_init(volatile {A} atomic(T) *object, T value)
  for: {T: [atomic_integer, float, double], A: atomic_spaces}
  spv: Store(object, value)
  only: forward

- cl: >-
    T atomic_fetch_{f}{explicit}(volatile {A} atomic(T) *object, T operand, memory_order order,
    memory_scope scope)
  for: {T: atomic_integer, A: atomic_spaces, f: {add: IAdd, sub: ISub, and: And, or: Or, xor: Xor}}
  spv: Atomic{f}(any_space(object), scope(scope), order(order) | storage(object), operand)
  cases: &forms
  - {explicit: "", without: {order: SequentiallyConsistent, scope: Device}, only: forward}
  - {explicit: _explicit, without: {scope: Device}, only: forward}
  - {explicit: _explicit}

- cl: >-
    {sign}(T) atomic_fetch_{f}{explicit}(volatile {A} atomic({sign}(T)) *object, {sign}(T) operand,
    memory_order order, memory_scope scope)
  for: {T: [int, long], A: atomic_spaces, f: {min: Min, max: Max}, sign: {signed: S, unsigned: U}}
  spv: Atomic{sign}{f}(any_space(object), scope(scope), order(order) | storage(object), operand)
  cases: *forms

# With a pointer-sized integer, the operand may have the other signedness.
- cl: >-
    uintptr_t atomic_fetch_{f}{explicit}(volatile {A} atomic_uintptr_t *object, intptr_t operand,
    memory_order order, memory_scope scope)
  for: {A: atomic_spaces, f: {add: IAdd, sub: ISub, and: And, or: Or, xor: Xor, min: UMin, max: UMax}}
  spv: Atomic{f}(object, scope(scope), order(order) | storage(object), operand)
  cases: &forward_forms
  - {explicit: "", without: {order: SequentiallyConsistent, scope: Device}}
  - {explicit: _explicit, without: {scope: Device}}
  - {explicit: _explicit}
  only: forward

- cl: >-
    intptr_t atomic_fetch_{f}{explicit}(volatile {A} atomic_intptr_t *object, uintptr_t operand,
    memory_order order, memory_scope scope)
  for: {A: atomic_spaces, f: {and: And, or: Or, xor: Xor, min: SMin, max: SMax}}
  spv: Atomic{f}(object, scope(scope), order(order) | storage(object), operand)
  cases: *forward_forms
  only: forward

- cl: >-
    T atomic_fetch_{f}{explicit}(volatile {A} atomic(T) *object, T operand, memory_order order,
    memory_scope scope)
  for: {T: floating, A: writable, f: {add: FAddEXT, min: FMinEXT, max: FMaxEXT}}
  spv: Atomic{f}(any_space(object), scope(scope), order(order) | storage(object), operand)
  cases: *forms
  extension: cl_ext_float_atomics

- cl: >-
    T atomic_fetch_sub{explicit}(volatile {A} atomic(T) *object, T operand, memory_order order,
    memory_scope scope)
  for: {T: floating, A: writable}
  spv: AtomicFAddEXT(object, scope(scope), order(order) | storage(object), negate(operand))
  cases: *forward_forms
  only: forward
  extension: cl_ext_float_atomics

- cl: >-
    T atomic_fetch_{f}_explicit(volatile generic atomic(T) *object, T operand = 1, memory_order order,
    memory_scope scope)
  for: {T: [int, long], f: {add: IIncrement, sub: IDecrement}}
  spv: Atomic{f}(any_space(object), scope(scope), order(order) | storage(object))
  only: reverse

- cl: T atomic_load{explicit}(volatile {A} atomic(T) *object, memory_order order, memory_scope scope)
  for: &any_type {T: [atomic_integer, float, double], A: writable}
  spv: AtomicLoad(any_space(object), scope(scope), order(order) | storage(object))
  cases: *forms

- cl: >-
    void atomic_store{explicit}(volatile {A} atomic(T) *object, T desired, memory_order order,
    memory_scope scope)
  for: *any_type
  spv: AtomicStore(any_space(object), scope(scope), order(order) | storage(object), desired)
  cases: *forms

- cl: half atomic_load{explicit}(volatile {A} atomic_half *object, memory_order order, memory_scope scope)
  for: {A: writable}
  spv: AtomicLoad(any_space(object), scope(scope), order(order) | storage(object))
  cases: *forms
  extension: cl_ext_float_atomics

- cl: >-
    void atomic_store{explicit}(volatile {A} atomic_half *object, half desired, memory_order order,
    memory_scope scope)
  for: {A: writable}
  spv: AtomicStore(any_space(object), scope(scope), order(order) | storage(object), desired)
  cases: *forms
  extension: cl_ext_float_atomics

- cl: >-
    half atomic_exchange{explicit}(volatile {A} atomic_half *object, half desired, memory_order order,
    memory_scope scope)
  for: {A: writable}
  spv: AtomicExchange(any_space(object), scope(scope), order(order) | storage(object), desired)
  cases: *forms
  extension: cl_ext_float_atomics

# Without its header, clang declares the value as atomic too.
- cl: >-
    void atomic_store{explicit}(volatile {A} atomic_half *object, atomic_half desired, memory_order order,
    memory_scope scope)
  for: {A: atomic_spaces}
  spv: AtomicStore(object, scope(scope), order(order) | storage(object), desired)
  cases: *forward_forms
  only: forward
  extension: cl_ext_float_atomics

- cl: >-
    T atomic_exchange{explicit}(volatile {A} atomic(T) *object, T desired, memory_order order,
    memory_scope scope)
  for: *any_type
  spv: AtomicExchange(any_space(object), scope(scope), order(order) | storage(object), desired)
  cases: *forms

- cl: >-
    bool atomic_flag_test_and_set{explicit}(volatile {A} atomic_flag *object, memory_order order,
    memory_scope scope)
  for: {A: atomic_spaces}
  spv: AtomicFlagTestAndSet(any_space(object), scope(scope), order(order) | storage(object))
  cases: *forms

- cl: >-
    void atomic_flag_clear{explicit}(volatile {A} atomic_flag *object, memory_order order,
    memory_scope scope)
  for: {A: atomic_spaces}
  spv: AtomicFlagClear(any_space(object), scope(scope), order(order) | storage(object))
  cases: *forms

# The instruction takes integers only, so a float goes by its bits. A weak exchange may fail spuriously but
# need not, and SPIR-V 1.4 removed its instruction.
- cl: >-
    bool atomic_compare_exchange_{strength}{explicit}(volatile {A} atomic(T) *object, {B} T *expected,
    T desired, memory_order success, memory_order failure, memory_scope scope)
  for: {T: [atomic_integer, float, double], A: atomic_spaces, B: writable, strength: [strong, weak]}
  spv: >-
    exchanged(AtomicCompareExchange<signed(T)>(bitcast<{A} signed(T) *>(object), scope(scope),
    order(success) | storage(object), order(failure) | storage(object), bitcast<signed(T)>(desired),
    load<signed(T)>(expected)), expected)
  only: forward
  cases:
  - {explicit: "", without: {success: SequentiallyConsistent, failure: SequentiallyConsistent, scope: Device}}
  - {explicit: _explicit, without: {scope: Device}}
  - {explicit: _explicit}

# In SPIR-V the weak instruction means the same as the strong one.
- cl: >-
    bool atomic_compare_exchange_strong_explicit(volatile generic atomic(T) *object, generic T *expected,
    T desired, memory_order success, memory_order failure, memory_scope scope)
  for: {T: [int, long], weak: ["", Weak]}
  spv: >-
    exchanged(AtomicCompareExchange{weak}<T>(any_space(object), scope(scope),
    order(success) | storage(object), order(failure) | storage(object), desired, load<T>(expected)), expected)
  only: reverse
