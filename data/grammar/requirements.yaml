# What the SPIR-V and OpenCL environment specifications require, where the grammar does not say it.
format: 2
requirements:
- {what: an 8-bit integer, of: TypeInt, when: {Width: {value: 8}}, capability: Int8}
- {what: a 16-bit integer, of: TypeInt, when: {Width: {value: 16}}, capability: Int16}
- {what: a 64-bit integer, of: TypeInt, when: {Width: {value: 64}}, capability: Int64}
- {what: a 16-bit float, of: TypeFloat, when: {result: {width: 16, encoding: IEEE}}, capability: Float16Buffer}
- {what: a 64-bit float, of: TypeFloat, when: {result: {width: 64, encoding: IEEE}}, capability: Float64}
- refusal: SPIR-V has no {}-bit floating-point type
  of: TypeFloat
  unless: {Width: {value: [16, 32, 64]}}
  when: {result: {encoding: IEEE}}
- {what: "a vector of length {}", of: TypeVector, when: {Component Count: {value: [8, 16]}}, capability: Vector16}
- {what: a 64-bit atomic, of_class: Atomic, when: {result: {type: TypeInt, width: 64}}, capability: Int64Atomics}
- {what: a 64-bit atomic, of: AtomicStore, when: {Value: {type: TypeInt, width: 64}}, capability: Int64Atomics}
- refusal: a floating-point atomic must be on a half, a bfloat, a float or a double
  of: [AtomicFAddEXT, AtomicFMinEXT, AtomicFMaxEXT]
  unless: {result: {type: TypeFloat, encoding: [IEEE, BFloat16KHR]}}
- refusal: SPIR-V only stores and converts this type; compute in float
  of_class: [Arithmetic, Relational_and_Logical]
  except: [Select, CooperativeMatrixMulAddKHR]
  when:
    first:
      type: [TypeFloat, TypeVector]
      encoding:
        [Float8E4M3EXT, Float8E5M2EXT, Float6E2M3EXT, Float6E3M2EXT, Float4E2M1EXT, Float4E2M1INTEL,
         Float8UnsignedE8M0EXT, MXInt8EXT]

- {what: OpTypeImage in OpenCL, of: TypeImage, capability: ImageBasic}
- {what: a read-write image, of: TypeImage, when: {AccessQualifier: {value: ReadWrite}}, capability: ImageReadWrite}
- {what: OpImageQueryLevels in OpenCL, of: ImageQueryLevels, capability: ImageMipmap}
- {what: a level of detail, of: ImageOperands.Grad, capability: ImageMipmap}
- {what: a level of detail, of: ImageOperands.Lod, unless: {first: {constant: 0}}, capability: ImageMipmap}
- {what: a level of detail, of: ImageQuerySizeLod, unless: {Level of Detail: {constant: 0}}, capability: ImageMipmap}

- {what: a selection between aggregates, of: Select, when: {result: {type: [TypeStruct, TypeArray]}}, version: "1.4"}
- what: a selection between vectors by one condition
  of: Select
  when: {result: {type: TypeVector}, Condition: {type: TypeBool}}
  version: "1.4"
- what: a cast between a pointer and a vector
  of: Bitcast
  when: {result: {type: TypeVector}, Operand: {type: [TypePointer, TypeUntypedPointerKHR]}}
  version: "1.5"
- what: a cast between a pointer and a vector
  of: Bitcast
  when: {Operand: {type: TypeVector}, result: {type: [TypePointer, TypeUntypedPointerKHR]}}
  version: "1.5"
- what: a broadcast from a work-item chosen at run time
  of: GroupNonUniformBroadcast
  unless: {Invocation Id: {made_by: [Constant, ConstantNull, SpecConstant, SpecConstantOp]}}
  version: "1.5"
- what: NonWritable on a private variable
  of: Decorate
  when: {Decoration: {value: NonWritable}, Target: {made_by: [Variable, UntypedVariableKHR], storage: [Function, Private]}}
  version: "1.4"
