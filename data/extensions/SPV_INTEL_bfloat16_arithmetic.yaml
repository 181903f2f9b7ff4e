format: 2
spirv_extension: SPV_INTEL_bfloat16_arithmetic
about: Arithmetic, comparisons and mathematical functions on `bfloat`.
capabilities:
  BFloat16ArithmeticINTEL: {number: 6226, implies: BFloat16TypeKHR}
requirements:
- what: arithmetic on bfloats
  of_class: [Arithmetic, Relational_and_Logical]
  except: [Dot, Select, CooperativeMatrixMulAddKHR, FSigmoidINTEL]
  when: {first: {type: [TypeFloat, TypeVector], encoding: BFloat16KHR}}
  capability: BFloat16ArithmeticINTEL
- what: a mathematical function of bfloats
  of_class: OpenCL.std
  except:
    [OpenCL.std.vloadn, OpenCL.std.vstoren, OpenCL.std.shuffle, OpenCL.std.shuffle2, OpenCL.std.select,
     OpenCL.std.bitselect]
  when: {first: {encoding: BFloat16KHR}}
  capability: BFloat16ArithmeticINTEL
