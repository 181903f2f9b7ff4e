# Attributes and linkage of LLVM functions, parameters and variables.
format: 2
bindings:
- {function_attribute: alwaysinline, spv: FunctionControl.Inline}
- {function_attribute: noinline, spv: FunctionControl.DontInline}
- {function_attribute: "memory('none')", spv: FunctionControl.Const, only: reverse}
- {function_attribute: "memory('read')", spv: FunctionControl.Pure, only: reverse}

- {argument_attribute: zeroext, spv: Decoration.FuncParamAttr(Zext), applies_to: integer, effect: meaning}
- {argument_attribute: signext, spv: Decoration.FuncParamAttr(Sext), applies_to: integer, effect: meaning}
- {argument_attribute: byval(pointee(type)), spv: Decoration.FuncParamAttr(ByVal), applies_to: pointer, effect: meaning}
- {argument_attribute: sret(pointee(type)), spv: Decoration.FuncParamAttr(Sret), applies_to: pointer, effect: meaning}
- {argument_attribute: noalias, spv: Decoration.FuncParamAttr(NoAlias), applies_to: pointer}
- {argument_attribute: "captures('none')", spv: Decoration.FuncParamAttr(NoCapture), applies_to: pointer, quiet: true}
- {argument_attribute: readonly, spv: Decoration.FuncParamAttr(NoWrite), applies_to: pointer}
- {argument_attribute: readnone, spv: Decoration.FuncParamAttr(NoReadWrite), applies_to: pointer}
- {argument_attribute: align(bytes), spv: Decoration.Alignment(bytes), applies_to: pointer, quiet: true}
# `dereferenceable` says how much may at least be read, and MaxByteOffset how much is at most. Neither gives the other.
- {listed: spirv.Decorations, spv: Decoration.MaxByteOffset}

- {result_attribute: zeroext, spv: Decoration.FuncParamAttr(Zext), applies_to: integer, effect: meaning}
- {result_attribute: signext, spv: Decoration.FuncParamAttr(Sext), applies_to: integer, effect: meaning}
- {result_attribute: noalias, spv: Decoration.FuncParamAttr(NoAlias), applies_to: pointer}
- {result_attribute: align(bytes), spv: Decoration.Alignment(bytes), applies_to: pointer, only: reverse}

correspondences:
  value_attributes:
    about: The attributes of arguments and results that LLVM spells without quotes.
    keys: text
    members: [align, allocalign, allocptr, byref, byval, captures, dead_on_return, dead_on_unwind, dereferenceable,
      dereferenceable_or_null, elementtype, immarg, inreg, nest, noalias, nofpclass, nonnull, noundef, readnone,
      readonly, returned, signext, sret, writable, writeonly, zeroext]
  passed_over_attributes:
    about: >-
      String attributes that speak only to the front end, the optimiser or a processor's back end. They are left out
      without a warning. A * stands for any ending.
    keys: text
    members: [
      alloc-family, alloc-variant-zeroed, amdgpu-*, approx-func-fp-math, contains-openmp-target, device-init,
      disable-tail-calls, frame-pointer, guaranteed-inlining, kernel, less-precise-fpmad, llvm.assume,
      may-have-openmp-directive, min-legal-vector-width, modular-format, no-builtin*, no-frame-pointer-elim*,
      no-infs-fp-math, no-inline-line-tables, no-jump-tables, no-nans-fp-math, no-realign-stack,
      no-signed-zeros-fp-math, no-trapping-math, nvvm.*, objc_arc_inert, omp_*, ompx_*, openmp-target-declare,
      prefer-vector-width, processed-by-vpo, reciprocal-estimates, stack-protector-buffer-size, stackrealign, sycl-*, sycl_*, target-cpu,
      target-features, target.declare, tune-cpu, uniform-work-group-size, unsafe-fp-math, use-soft-float, VCMain]
  restricting_attributes:
    about: LLVM's own attributes that forbid the optimiser something, and that SPIR-V cannot say. They get a warning.
    keys: text
    members: [naked, null_pointer_is_valid, returns_twice]
  default_settings:
    about: Values with which an attribute asks for nothing, and needs no warning.
    keys: text
    members: ["false", ieee, "ieee,ieee"]
  linkages:
    about: The linkage of definitions that other modules can see. A declaration is an Import.
    keys: text
    values: LinkageType
    pairs: {external: Export, linkonce_odr: LinkOnceODR, available_externally: Import}
    reverse: {weak: WeakAMD}
    forward:
      appending: Export
      common: Export
      linkonce: Export
      weak: Export
      weak_odr: LinkOnceODR
