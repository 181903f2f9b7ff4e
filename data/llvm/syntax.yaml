# When LLVM's text form gained or lost what, from LLVM 14 on. The printer fits each dialect by these.
format: 1
correspondences:
  attribute_since:
    about: The first version of LLVM that has the attribute.
    keys: text
    values: number
    forward: {
      allocalign: 15, allockind: 15, allocptr: 15, fn_ret_thunk_extern: 15, nosanitize_bounds: 15,
      presplitcoroutine: 15,
      memory: 16, skipprofile: 16,
      nofpclass: 17,
      coro_only_destroy_when_complete: 18, dead_on_unwind: 18, optdebug: 18, writable: 18,
      hybrid_patchable: 19, initializes: 19, range: 19, sanitize_numerical_stability: 19,
      coro_elide_safe: 20, nodivergencesource: 20, noext: 20, sanitize_realtime: 20,
      sanitize_realtime_blocking: 20, sanitize_type: 20,
      captures: 21, dead_on_return: 21,
      nocreateundeforpoison: 22, sanitize_alloc_token: 22}
  flags_since:
    about: The first version of LLVM in which the instruction takes flags, inbounds aside.
    keys: text
    values: number
    forward: {or: 18, zext: 18, getelementptr: 19, trunc: 19, uitofp: 19, fpext: 20, fptrunc: 20, icmp: 20}
  atomic_operation_since:
    about: The first version of LLVM that has the operation of atomicrmw.
    keys: text
    values: number
    forward: {
      fmax: 15, fmin: 15, udec_wrap: 16, uinc_wrap: 16, usub_cond: 20, usub_sat: 20, fmaximum: 21, fminimum: 21}
  expression_until:
    about: The first version of LLVM in which the operation cannot be a constant expression.
    keys: text
    values: number
    forward: {
      freeze: 0,
      extractvalue: 15, insertvalue: 15, udiv: 15, sdiv: 15, urem: 15, srem: 15,
      fadd: 15, fsub: 15, fmul: 15, fdiv: 15, frem: 15,
      fneg: 16,
      select: 17,
      and: 18, or: 18, lshr: 18, ashr: 18, zext: 18, sext: 18,
      fptrunc: 18, fpext: 18, fptoui: 18, fptosi: 18, uitofp: 18, sitofp: 18,
      icmp: 19, fcmp: 19, shl: 19,
      mul: 21}
  overloaded_since:
    about: The first version of LLVM in which the intrinsic takes pointers into any address space.
    keys: text
    values: number
    forward: {
      llvm.annotation: 16, llvm.ptr.annotation: 16, llvm.var.annotation: 16,
      llvm.stackrestore: 18, llvm.stacksave: 18}
