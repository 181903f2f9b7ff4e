format: 2
spirv_extension: SPV_INTEL_16bit_atomics
about: Atomics on 16-bit integers and on `bfloat`.
other_names: [SPV_INTEL_shader_atomic_bfloat16]
capabilities:
  AtomicBFloat16AddINTEL: {number: 6255, implies: BFloat16TypeKHR}
  AtomicBFloat16MinMaxINTEL: {number: 6256, implies: BFloat16TypeKHR}
  AtomicInt16CompareExchangeINTEL: {number: 6260, implies: Int16}
  Int16AtomicsINTEL: {number: 6261, implies: AtomicInt16CompareExchangeINTEL}
  AtomicBFloat16LoadStoreINTEL: {number: 6262, implies: BFloat16TypeKHR}
requirements:
- what: atomic addition of bfloats
  of: AtomicFAddEXT
  when: {result: {encoding: BFloat16KHR}}
  capability: AtomicBFloat16AddINTEL
- what: an atomic minimum or maximum of bfloats
  of: [AtomicFMinEXT, AtomicFMaxEXT]
  when: {result: {encoding: BFloat16KHR}}
  capability: AtomicBFloat16MinMaxINTEL
- what: an atomic load or exchange of a bfloat
  of: [AtomicLoad, AtomicExchange]
  when: {result: {encoding: BFloat16KHR}}
  capability: AtomicBFloat16LoadStoreINTEL
- what: an atomic store of a bfloat
  of: AtomicStore
  when: {Value: {encoding: BFloat16KHR}}
  capability: AtomicBFloat16LoadStoreINTEL
# Core SPIR-V has atomics on any integer, so these capabilities only tell a driver that knows them.
- what: a 16-bit atomic
  of_class: Atomic
  when: {result: {type: TypeInt, width: 16}}
  capability: AtomicInt16CompareExchangeINTEL
  where_allowed: true
- what: a 16-bit atomic store
  of: AtomicStore
  when: {Value: {type: TypeInt, width: 16}}
  capability: AtomicInt16CompareExchangeINTEL
  where_allowed: true
- what: 16-bit atomic arithmetic
  of_class: Atomic
  except: [AtomicLoad, AtomicExchange, AtomicCompareExchange, AtomicCompareExchangeWeak]
  when: {result: {type: TypeInt, width: 16}}
  capability: Int16AtomicsINTEL
  where_allowed: true
chapter: Atomics
section: Atomic Functions
extension: SPV_INTEL_16bit_atomics
builtins:
- cl: T atomic_{f}_explicit(volatile generic atomic(T) *object, T operand, memory_order order, memory_scope scope)
  spv: Atomic{f}(any_space(object), scope(scope), order(order) | storage(object), operand)
  cases:
  - T: [short, ushort]
    f: {fetch_add: IAdd, fetch_sub: ISub, fetch_and: And, fetch_or: Or, fetch_xor: Xor, exchange: Exchange}
  - {T: short, f: {fetch_min: SMin, fetch_max: SMax}}
  - {T: ushort, f: {fetch_min: UMin, fetch_max: UMax}}
- cl: T atomic_load_explicit(volatile generic atomic(T) *object, memory_order order, memory_scope scope)
  for: &shorts {T: [short, ushort]}
  spv: AtomicLoad(any_space(object), scope(scope), order(order) | storage(object))
- cl: void atomic_store_explicit(volatile generic atomic(T) *object, T desired, memory_order order, memory_scope scope)
  for: *shorts
  spv: AtomicStore(any_space(object), scope(scope), order(order) | storage(object), desired)
- cl: >-
    bool atomic_compare_exchange_strong_explicit(volatile generic atomic(T) *object, generic T *expected,
    T desired, memory_order success, memory_order failure, memory_scope scope)
  for: *shorts
  spv: >-
    exchanged(AtomicCompareExchange<T>(any_space(object), scope(scope), order(success) | storage(object),
    order(failure) | storage(object), desired, load<T>(expected)), expected)
