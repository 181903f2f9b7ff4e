# The numbers that stand in bitcode records for LLVM's keywords. llvm/syntax.yaml says which LLVM has which.
format: 1
correspondences:
  attribute_kind:
    about: The attributes that are not strings.
    keys: text
    values: number
    pairs: {
      align: 1, alwaysinline: 2, byval: 3, inlinehint: 4, inreg: 5, minsize: 6, naked: 7, nest: 8,
      noalias: 9, nobuiltin: 10, nocapture: 11, noduplicate: 12, noimplicitfloat: 13, noinline: 14,
      nonlazybind: 15, noredzone: 16, noreturn: 17, nounwind: 18, optsize: 19, readnone: 20, readonly: 21,
      returned: 22, returns_twice: 23, signext: 24, alignstack: 25, ssp: 26, sspreq: 27, sspstrong: 28,
      sret: 29, sanitize_address: 30, sanitize_thread: 31, sanitize_memory: 32, uwtable: 33, zeroext: 34,
      builtin: 35, cold: 36, optnone: 37, inalloca: 38, nonnull: 39, jumptable: 40, dereferenceable: 41,
      dereferenceable_or_null: 42, convergent: 43, safestack: 44, argmemonly: 45, swiftself: 46,
      swifterror: 47, norecurse: 48, inaccessiblememonly: 49, inaccessiblemem_or_argmemonly: 50,
      allocsize: 51, writeonly: 52, speculatable: 53, strictfp: 54, sanitize_hwaddress: 55, nocf_check: 56,
      optforfuzzing: 57, shadowcallstack: 58, speculative_load_hardening: 59, immarg: 60, willreturn: 61,
      nofree: 62, nosync: 63, sanitize_memtag: 64, preallocated: 65, nomerge: 66, null_pointer_is_valid: 67,
      noundef: 68, byref: 69, mustprogress: 70, nocallback: 71, hot: 72, noprofile: 73, vscale_range: 74,
      swiftasync: 75, nosanitize_coverage: 76, elementtype: 77, disable_sanitizer_instrumentation: 78,
      nosanitize_bounds: 79, allocalign: 80, allocptr: 81, allockind: 82, presplitcoroutine: 83,
      fn_ret_thunk_extern: 84, skipprofile: 85, memory: 86, nofpclass: 87, optdebug: 88, writable: 89,
      coro_only_destroy_when_complete: 90, dead_on_unwind: 91, range: 92, sanitize_numerical_stability: 93,
      initializes: 94, hybrid_patchable: 95, sanitize_realtime: 96, sanitize_realtime_blocking: 97,
      coro_elide_safe: 98, noext: 99, nodivergencesource: 100, sanitize_type: 101, captures: 102,
      dead_on_return: 103, sanitize_alloc_token: 104, nocreateundeforpoison: 105}
  attribute_form:
    about: What follows in an attribute group.
    keys: text
    values: number
    pairs: {
      flag: 0, integer: 1, string: 3, string_with_value: 4, type_left_out: 5, type: 6, range: 7,
      range_list: 8}
  memory_access:
    about: Two bits of the attribute `memory`.
    keys: text
    values: number
    pairs: {none: 0, read: 1, write: 2, readwrite: 3}
  memory_place:
    about: The places that `memory` names, by the order of their bits. "" is all other memory.
    keys: text
    values: number
    pairs: {argmem: 0, inaccessiblemem: 1, errnomem: 2, "": 3, target_mem0: 4, target_mem1: 5}
  memory_place_since:
    about: The first version of LLVM that has the place. Before it, later places move down.
    keys: text
    values: number
    forward: {errnomem: 21, target_mem0: 22, target_mem1: 22}
  capture_mask:
    about: Four bits of `captures`. The higher four are for ways other than the result.
    keys: text
    values: number
    pairs: {none: 0, address_is_null: 1, address: 3, read_provenance: 4, provenance: 12}
  float_class_mask:
    about: The words of `nofpclass`, in the order in which LLVM tries them.
    keys: text
    values: number
    pairs: {
      all: 1023, nan: 3, snan: 1, qnan: 2, inf: 516, ninf: 4, pinf: 512, zero: 96, nzero: 32, pzero: 64,
      sub: 144, nsub: 16, psub: 128, norm: 264, nnorm: 8, pnorm: 256}
  allocation_mask:
    about: The words of `allockind`.
    keys: text
    values: number
    pairs: {alloc: 1, realloc: 2, free: 4, uninitialized: 8, zeroed: 16, aligned: 32}
  unwind_table:
    about: The words of `uwtable`. "" is asynchronous.
    keys: text
    values: number
    pairs: {sync: 1, "": 2}
    forward: {async: 2}
  linkage:
    about: Of a global.
    keys: text
    values: number
    pairs: {
      external: 0, appending: 2, internal: 3, extern_weak: 7, common: 8, private: 9,
      available_externally: 12, weak: 16, weak_odr: 17, linkonce: 18, linkonce_odr: 19}
  visibility:
    about: Of a global. 0 is the default.
    keys: text
    values: number
    pairs: {hidden: 1, protected: 2}
  dll_storage:
    about: Of a global.
    keys: text
    values: number
    pairs: {dllimport: 1, dllexport: 2}
  unnamed_address:
    about: Of a global.
    keys: text
    values: number
    pairs: {unnamed_addr: 1, local_unnamed_addr: 2}
  convention:
    about: Calling conventions. "" is that of C, and any other number N is ccN.
    keys: text
    values: number
    pairs: {
      "": 0, fastcc: 8, coldcc: 9, ghccc: 10, anyregcc: 13, preserve_mostcc: 14, preserve_allcc: 15,
      swiftcc: 16, cxx_fast_tlscc: 17, tailcc: 18, cfguard_checkcc: 19, swifttailcc: 20,
      preserve_nonecc: 21, x86_stdcallcc: 64, x86_fastcallcc: 65, arm_apcscc: 66, arm_aapcscc: 67,
      arm_aapcs_vfpcc: 68, x86_thiscallcc: 70, ptx_kernel: 71, ptx_device: 72, spir_func: 75,
      spir_kernel: 76, intel_ocl_bicc: 77, x86_64_sysvcc: 78, win64cc: 79, x86_vectorcallcc: 80,
      amdgpu_vs: 87, amdgpu_gs: 88, amdgpu_ps: 89, amdgpu_cs: 90, amdgpu_kernel: 91, x86_regcallcc: 92,
      amdgpu_hs: 93, amdgpu_ls: 95, amdgpu_es: 96, amdgpu_gfx: 100}
  cast:
    about: The casts.
    keys: text
    values: number
    pairs: {
      trunc: 0, zext: 1, sext: 2, fptoui: 3, fptosi: 4, uitofp: 5, sitofp: 6, fptrunc: 7, fpext: 8,
      ptrtoint: 9, inttoptr: 10, bitcast: 11, addrspacecast: 12, ptrtoaddr: 13}
  integer_operation:
    about: Binary operations on integers.
    keys: text
    values: number
    pairs: {
      add: 0, sub: 1, mul: 2, udiv: 3, sdiv: 4, urem: 5, srem: 6, shl: 7, lshr: 8, ashr: 9, and: 10, or: 11,
      xor: 12}
  float_operation:
    about: Binary operations on floating-point numbers.
    keys: text
    values: number
    pairs: {fadd: 0, fsub: 1, fmul: 2, fdiv: 4, frem: 6}
  unary_operation:
    about: Unary operations.
    keys: text
    values: number
    pairs: {fneg: 0}
  float_predicate:
    about: Of fcmp.
    keys: text
    values: number
    pairs: {
      "false": 0, oeq: 1, ogt: 2, oge: 3, olt: 4, ole: 5, one: 6, ord: 7, uno: 8, ueq: 9, ugt: 10, uge: 11,
      ult: 12, ule: 13, une: 14, "true": 15}
  integer_predicate:
    about: Of icmp.
    keys: text
    values: number
    pairs: {eq: 32, ne: 33, ugt: 34, uge: 35, ult: 36, ule: 37, sgt: 38, sge: 39, slt: 40, sle: 41}
  atomic_operation:
    about: Of atomicrmw.
    keys: text
    values: number
    pairs: {
      xchg: 0, add: 1, sub: 2, and: 3, nand: 4, or: 5, xor: 6, max: 7, min: 8, umax: 9, umin: 10, fadd: 11,
      fsub: 12, fmax: 13, fmin: 14, uinc_wrap: 15, udec_wrap: 16, usub_cond: 17, usub_sat: 18, fmaximum: 19,
      fminimum: 20}
  ordering:
    about: Of an atomic instruction.
    keys: text
    values: number
    pairs: {unordered: 1, monotonic: 2, acquire: 3, release: 4, acq_rel: 5, seq_cst: 6}
  fixed_sync_scope:
    about: The scopes that every module has. "" is the system.
    keys: text
    values: number
    pairs: {singlethread: 0, "": 1}
  fast_math_mask:
    about: In printed order. All of them together are `fast`, and so is the bit 1 of old files.
    keys: text
    values: number
    pairs: {reassoc: 128, nnan: 2, ninf: 4, nsz: 8, arcp: 16, contract: 32, afn: 64}
  wrap_mask:
    about: Of add, sub, mul, shl and trunc.
    keys: text
    values: number
    pairs: {nuw: 1, nsw: 2}
  address_mask:
    about: Of getelementptr. Before LLVM 19 it has only the first. `inbounds` implies `nusw`.
    keys: text
    values: number
    pairs: {inbounds: 1, nusw: 2, nuw: 4}
  sole_flag:
    about: The one flag of each of these instructions, which is the bit 1.
    keys: text
    values: text
    forward: {
      udiv: exact, sdiv: exact, lshr: exact, ashr: exact, or: disjoint, zext: nneg, uitofp: nneg,
      icmp: samesign}
  call_mask:
    about: Beside the convention, which starts at the bit 2. `musttail` sets `tail` too.
    keys: text
    values: number
    pairs: {tail: 1, musttail: 0x4000, explicit_type: 0x8000, notail: 0x10000, fast_math: 0x20000}
  alloca_mask:
    about: Beside the alignment, which has its low five bits below these and three more above.
    keys: text
    values: number
    pairs: {inalloca: 32, explicit_type: 64, swifterror: 128}
  assembly_mask:
    about: Of inline assembly.
    keys: text
    values: number
    pairs: {sideeffect: 1, alignstack: 2, inteldialect: 4, unwind: 8}
  pointer_authentication_bit:
    about: Where each of these fields of a DIDerivedType starts in the one number that holds them.
    keys: text
    values: number
    forward: {
      ptrAuthKey: 0, ptrAuthIsAddressDiscriminated: 4, ptrAuthExtraDiscriminator: 5, ptrAuthIsaPointer: 21,
      ptrAuthAuthenticatesNullValues: 22}
