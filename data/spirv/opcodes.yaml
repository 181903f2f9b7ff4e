# Written by `mapdb import grammar` from spirv.core.grammar.json (SPIR-V 1.6 revision 7); do not edit.
# The grammar is copyright The Khronos Group Inc., under the MIT licence.
format: 1
kinds:
  Op:
    category: Instructions
    entries:
      Nop: {number: 0, class: Miscellaneous, version: '1.0'}
      Undef: {number: 1, class: Miscellaneous, version: '1.0', operands: [IdResultType, IdResult]}
      SourceContinued: {number: 2, class: Debug, version: '1.0', operands: [LiteralString Continued Source]}
      Source: {number: 3, class: Debug, version: '1.0', operands: [SourceLanguage, LiteralInteger Version, 'IdRef? File', 'LiteralString? Source']}
      SourceExtension: {number: 4, class: Debug, version: '1.0', operands: [LiteralString Extension]}
      Name: {number: 5, class: Debug, version: '1.0', operands: [IdRef Target, LiteralString Name]}
      MemberName: {number: 6, class: Debug, version: '1.0', operands: [IdRef Type, LiteralInteger Member, LiteralString Name]}
      String: {number: 7, class: Debug, version: '1.0', operands: [IdResult, LiteralString String]}
      Line: {number: 8, class: Debug, version: '1.0', operands: [IdRef File, LiteralInteger Line, LiteralInteger Column]}
      Extension: {number: 10, class: Extension, version: '1.0', operands: [LiteralString Name]}
      ExtInstImport: {number: 11, class: Extension, version: '1.0', operands: [IdResult, LiteralString Name]}
      ExtInst: {number: 12, class: Extension, version: '1.0', operands: [IdResultType, IdResult, IdRef Set, LiteralExtInstInteger Instruction, 'IdRef* Operand 1, Operand 2, ...']}
      MemoryModel: {number: 14, class: Mode-Setting, version: '1.0', operands: [AddressingModel, MemoryModel]}
      EntryPoint: {number: 15, class: Mode-Setting, version: '1.0', operands: [ExecutionModel, IdRef Entry Point, LiteralString Name, IdRef* Interface]}
      ExecutionMode: {number: 16, class: Mode-Setting, version: '1.0', operands: [IdRef Entry Point, ExecutionMode Mode]}
      Capability: {number: 17, class: Mode-Setting, version: '1.0', operands: [Capability Capability]}
      TypeVoid: {number: 19, class: Type-Declaration, version: '1.0', operands: [IdResult]}
      TypeBool: {number: 20, class: Type-Declaration, version: '1.0', operands: [IdResult]}
      TypeInt: {number: 21, class: Type-Declaration, version: '1.0', operands: [IdResult, LiteralInteger Width, LiteralInteger Signedness]}
      TypeFloat: {number: 22, class: Type-Declaration, version: '1.0', operands: [IdResult, LiteralInteger Width, 'FPEncoding? Floating Point Encoding']}
      TypeVector: {number: 23, class: Type-Declaration, version: '1.0', operands: [IdResult, IdRef Component Type, LiteralInteger Component Count]}
      TypeMatrix: {number: 24, class: Type-Declaration, version: '1.0', operands: [IdResult, IdRef Column Type, LiteralInteger Column Count], capabilities: [Matrix]}
      TypeImage: {number: 25, class: Type-Declaration, version: '1.0', operands: [IdResult, IdRef Sampled Type, Dim, LiteralInteger Depth, LiteralInteger Arrayed, LiteralInteger MS, LiteralInteger Sampled, ImageFormat, 'AccessQualifier?']}
      TypeSampler: {number: 26, class: Type-Declaration, version: '1.0', operands: [IdResult]}
      TypeSampledImage: {number: 27, class: Type-Declaration, version: '1.0', operands: [IdResult, IdRef Image Type]}
      TypeArray: {number: 28, class: Type-Declaration, version: '1.0', operands: [IdResult, IdRef Element Type, IdRef Length]}
      TypeRuntimeArray: {number: 29, class: Type-Declaration, version: '1.0', operands: [IdResult, IdRef Element Type], capabilities: [Shader]}
      TypeStruct: {number: 30, class: Type-Declaration, version: '1.0', operands: [IdResult, 'IdRef* Member 0 type, member 1 type, ...']}
      TypeOpaque: {number: 31, class: Type-Declaration, version: '1.0', operands: [IdResult, LiteralString The name of the opaque type.], capabilities: [Kernel]}
      TypePointer: {number: 32, class: Type-Declaration, version: '1.0', operands: [IdResult, StorageClass, IdRef Type]}
      TypeFunction: {number: 33, class: Type-Declaration, version: '1.0', operands: [IdResult, IdRef Return Type, 'IdRef* Parameter 0 Type, Parameter 1 Type, ...']}
      TypeEvent: {number: 34, class: Type-Declaration, version: '1.0', operands: [IdResult], capabilities: [Kernel]}
      TypeDeviceEvent: {number: 35, class: Type-Declaration, version: '1.0', operands: [IdResult], capabilities: [DeviceEnqueue]}
      TypeReserveId: {number: 36, class: Type-Declaration, version: '1.0', operands: [IdResult], capabilities: [Pipes]}
      TypeQueue: {number: 37, class: Type-Declaration, version: '1.0', operands: [IdResult], capabilities: [DeviceEnqueue]}
      TypePipe: {number: 38, class: Type-Declaration, version: '1.0', operands: [IdResult, AccessQualifier Qualifier], capabilities: [Pipes]}
      TypeForwardPointer: {number: 39, class: Type-Declaration, version: '1.0', operands: [IdRef Pointer Type, StorageClass], capabilities: [Addresses, PhysicalStorageBufferAddresses]}
      ConstantTrue: {number: 41, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult]}
      ConstantFalse: {number: 42, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult]}
      Constant: {number: 43, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult, LiteralContextDependentNumber Value]}
      ConstantComposite: {number: 44, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult, IdRef* Constituents]}
      ConstantSampler: {number: 45, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult, SamplerAddressingMode, LiteralInteger Param, SamplerFilterMode], capabilities: [LiteralSampler]}
      ConstantNull: {number: 46, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult]}
      SpecConstantTrue: {number: 48, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult]}
      SpecConstantFalse: {number: 49, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult]}
      SpecConstant: {number: 50, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult, LiteralContextDependentNumber Value]}
      SpecConstantComposite: {number: 51, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult, IdRef* Constituents]}
      SpecConstantOp: {number: 52, class: Constant-Creation, version: '1.0', operands: [IdResultType, IdResult, LiteralSpecConstantOpInteger Opcode]}
      Function: {number: 54, class: Function, version: '1.0', operands: [IdResultType, IdResult, FunctionControl, IdRef Function Type]}
      FunctionParameter: {number: 55, class: Function, version: '1.0', operands: [IdResultType, IdResult]}
      FunctionEnd: {number: 56, class: Function, version: '1.0'}
      FunctionCall: {number: 57, class: Function, version: '1.0', operands: [IdResultType, IdResult, IdRef Function, 'IdRef* Argument 0, Argument 1, ...']}
      Variable: {number: 59, class: Memory, version: '1.0', operands: [IdResultType, IdResult, StorageClass, 'IdRef? Initializer']}
      ImageTexelPointer: {number: 60, class: Memory, version: '1.0', operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Sample]}
      Load: {number: 61, class: Memory, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, 'MemoryAccess?']}
      Store: {number: 62, class: Memory, version: '1.0', operands: [IdRef Pointer, IdRef Object, 'MemoryAccess?']}
      CopyMemory: {number: 63, class: Memory, version: '1.0', operands: [IdRef Target, IdRef Source, 'MemoryAccess?', 'MemoryAccess?']}
      CopyMemorySized: {number: 64, class: Memory, version: '1.0', operands: [IdRef Target, IdRef Source, IdRef Size, 'MemoryAccess?', 'MemoryAccess?'], capabilities: [Addresses, UntypedPointersKHR]}
      AccessChain: {number: 65, class: Memory, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef* Indexes]}
      InBoundsAccessChain: {number: 66, class: Memory, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef* Indexes]}
      PtrAccessChain: {number: 67, class: Memory, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [Addresses, VariablePointers, VariablePointersStorageBuffer, PhysicalStorageBufferAddresses]}
      ArrayLength: {number: 68, class: Memory, version: '1.0', operands: [IdResultType, IdResult, IdRef Structure, LiteralInteger Array member], capabilities: [Shader]}
      GenericPtrMemSemantics: {number: 69, class: Memory, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel]}
      InBoundsPtrAccessChain: {number: 70, class: Memory, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [Addresses]}
      Decorate: {number: 71, class: Annotation, version: '1.0', operands: [IdRef Target, Decoration]}
      MemberDecorate: {number: 72, class: Annotation, version: '1.0', operands: [IdRef Structure Type, LiteralInteger Member, Decoration]}
      DecorationGroup: {number: 73, class: Annotation, version: '1.0', operands: [IdResult]}
      GroupDecorate: {number: 74, class: Annotation, version: '1.0', operands: [IdRef Decoration Group, IdRef* Targets]}
      GroupMemberDecorate: {number: 75, class: Annotation, version: '1.0', operands: [IdRef Decoration Group, PairIdRefLiteralInteger* Targets]}
      VectorExtractDynamic: {number: 77, class: Composite, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector, IdRef Index]}
      VectorInsertDynamic: {number: 78, class: Composite, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector, IdRef Component, IdRef Index]}
      VectorShuffle: {number: 79, class: Composite, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, LiteralInteger* Components]}
      CompositeConstruct: {number: 80, class: Composite, version: '1.0', operands: [IdResultType, IdResult, IdRef* Constituents]}
      CompositeExtract: {number: 81, class: Composite, version: '1.0', operands: [IdResultType, IdResult, IdRef Composite, LiteralInteger* Indexes]}
      CompositeInsert: {number: 82, class: Composite, version: '1.0', operands: [IdResultType, IdResult, IdRef Object, IdRef Composite, LiteralInteger* Indexes]}
      CopyObject: {number: 83, class: Composite, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand]}
      Transpose: {number: 84, class: Composite, version: '1.0', operands: [IdResultType, IdResult, IdRef Matrix], capabilities: [Matrix]}
      SampledImage: {number: 86, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image, IdRef Sampler]}
      ImageSampleImplicitLod: {number: 87, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [Shader]}
      ImageSampleExplicitLod: {number: 88, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands]}
      ImageSampleDrefImplicitLod: {number: 89, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [Shader]}
      ImageSampleDrefExplicitLod: {number: 90, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, ImageOperands], capabilities: [Shader]}
      ImageSampleProjImplicitLod: {number: 91, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [Shader]}
      ImageSampleProjExplicitLod: {number: 92, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [Shader]}
      ImageSampleProjDrefImplicitLod: {number: 93, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [Shader]}
      ImageSampleProjDrefExplicitLod: {number: 94, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, ImageOperands], capabilities: [Shader]}
      ImageFetch: {number: 95, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, 'ImageOperands?']}
      ImageGather: {number: 96, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Component, 'ImageOperands?'], capabilities: [Shader]}
      ImageDrefGather: {number: 97, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [Shader]}
      ImageRead: {number: 98, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, 'ImageOperands?']}
      ImageWrite: {number: 99, class: Image, version: '1.0', operands: [IdRef Image, IdRef Coordinate, IdRef Texel, 'ImageOperands?']}
      Image: {number: 100, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image]}
      ImageQueryFormat: {number: 101, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel]}
      ImageQueryOrder: {number: 102, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel]}
      ImageQuerySizeLod: {number: 103, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image, IdRef Level of Detail], capabilities: [Kernel, ImageQuery]}
      ImageQuerySize: {number: 104, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery]}
      ImageQueryLod: {number: 105, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate], capabilities: [ImageQuery]}
      ImageQueryLevels: {number: 106, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery]}
      ImageQuerySamples: {number: 107, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery]}
      ConvertFToU: {number: 109, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Float Value]}
      ConvertFToS: {number: 110, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Float Value]}
      ConvertSToF: {number: 111, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Signed Value]}
      ConvertUToF: {number: 112, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Unsigned Value]}
      UConvert: {number: 113, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Unsigned Value]}
      SConvert: {number: 114, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Signed Value]}
      FConvert: {number: 115, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Float Value]}
      QuantizeToF16: {number: 116, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Value], capabilities: [Shader]}
      ConvertPtrToU: {number: 117, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Addresses, PhysicalStorageBufferAddresses]}
      SatConvertSToU: {number: 118, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Signed Value], capabilities: [Kernel]}
      SatConvertUToS: {number: 119, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Unsigned Value], capabilities: [Kernel]}
      ConvertUToPtr: {number: 120, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Integer Value], capabilities: [Addresses, PhysicalStorageBufferAddresses]}
      PtrCastToGeneric: {number: 121, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel]}
      GenericCastToPtr: {number: 122, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel]}
      GenericCastToPtrExplicit: {number: 123, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, StorageClass Storage], capabilities: [Kernel]}
      Bitcast: {number: 124, class: Conversion, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand]}
      SNegate: {number: 126, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand]}
      FNegate: {number: 127, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand]}
      IAdd: {number: 128, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FAdd: {number: 129, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      ISub: {number: 130, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FSub: {number: 131, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      IMul: {number: 132, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FMul: {number: 133, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      UDiv: {number: 134, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      SDiv: {number: 135, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FDiv: {number: 136, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      UMod: {number: 137, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      SRem: {number: 138, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      SMod: {number: 139, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FRem: {number: 140, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FMod: {number: 141, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      VectorTimesScalar: {number: 142, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector, IdRef Scalar]}
      MatrixTimesScalar: {number: 143, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Matrix, IdRef Scalar], capabilities: [Matrix]}
      VectorTimesMatrix: {number: 144, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector, IdRef Matrix], capabilities: [Matrix]}
      MatrixTimesVector: {number: 145, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Matrix, IdRef Vector], capabilities: [Matrix]}
      MatrixTimesMatrix: {number: 146, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef LeftMatrix, IdRef RightMatrix], capabilities: [Matrix]}
      OuterProduct: {number: 147, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2], capabilities: [Matrix]}
      Dot: {number: 148, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2]}
      IAddCarry: {number: 149, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      ISubBorrow: {number: 150, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      UMulExtended: {number: 151, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      SMulExtended: {number: 152, class: Arithmetic, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      Any: {number: 154, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector]}
      All: {number: 155, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Vector]}
      IsNan: {number: 156, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef x]}
      IsInf: {number: 157, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef x]}
      IsFinite: {number: 158, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel]}
      IsNormal: {number: 159, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel]}
      SignBitSet: {number: 160, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel]}
      LessOrGreater: {number: 161, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel]}
      Ordered: {number: 162, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel]}
      Unordered: {number: 163, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel]}
      LogicalEqual: {number: 164, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      LogicalNotEqual: {number: 165, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      LogicalOr: {number: 166, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      LogicalAnd: {number: 167, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      LogicalNot: {number: 168, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand]}
      Select: {number: 169, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Condition, IdRef Object 1, IdRef Object 2]}
      IEqual: {number: 170, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      INotEqual: {number: 171, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      UGreaterThan: {number: 172, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      SGreaterThan: {number: 173, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      UGreaterThanEqual: {number: 174, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      SGreaterThanEqual: {number: 175, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      ULessThan: {number: 176, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      SLessThan: {number: 177, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      ULessThanEqual: {number: 178, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      SLessThanEqual: {number: 179, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FOrdEqual: {number: 180, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FUnordEqual: {number: 181, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FOrdNotEqual: {number: 182, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FUnordNotEqual: {number: 183, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FOrdLessThan: {number: 184, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FUnordLessThan: {number: 185, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FOrdGreaterThan: {number: 186, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FUnordGreaterThan: {number: 187, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FOrdLessThanEqual: {number: 188, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FUnordLessThanEqual: {number: 189, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FOrdGreaterThanEqual: {number: 190, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      FUnordGreaterThanEqual: {number: 191, class: Relational_and_Logical, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      ShiftRightLogical: {number: 194, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef Shift]}
      ShiftRightArithmetic: {number: 195, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef Shift]}
      ShiftLeftLogical: {number: 196, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef Shift]}
      BitwiseOr: {number: 197, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      BitwiseXor: {number: 198, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      BitwiseAnd: {number: 199, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      Not: {number: 200, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Operand]}
      BitFieldInsert: {number: 201, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef Insert, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions]}
      BitFieldSExtract: {number: 202, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions]}
      BitFieldUExtract: {number: 203, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Base, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions]}
      BitReverse: {number: 204, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Base], capabilities: [Shader, BitInstructions]}
      BitCount: {number: 205, class: Bit, version: '1.0', operands: [IdResultType, IdResult, IdRef Base]}
      DPdx: {number: 207, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader]}
      DPdy: {number: 208, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader]}
      Fwidth: {number: 209, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader]}
      DPdxFine: {number: 210, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
      DPdyFine: {number: 211, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
      FwidthFine: {number: 212, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
      DPdxCoarse: {number: 213, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
      DPdyCoarse: {number: 214, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
      FwidthCoarse: {number: 215, class: Derivative, version: '1.0', operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
      EmitVertex: {number: 218, class: Primitive, version: '1.0', capabilities: [Geometry]}
      EndPrimitive: {number: 219, class: Primitive, version: '1.0', capabilities: [Geometry]}
      EmitStreamVertex: {number: 220, class: Primitive, version: '1.0', operands: [IdRef Stream], capabilities: [GeometryStreams]}
      EndStreamPrimitive: {number: 221, class: Primitive, version: '1.0', operands: [IdRef Stream], capabilities: [GeometryStreams]}
      ControlBarrier: {number: 224, class: Barrier, version: '1.0', operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics]}
      MemoryBarrier: {number: 225, class: Barrier, version: '1.0', operands: [IdScope Memory, IdMemorySemantics Semantics]}
      AtomicLoad: {number: 227, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics]}
      AtomicStore: {number: 228, class: Atomic, version: '1.0', operands: [IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicExchange: {number: 229, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicCompareExchange: {number: 230, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Equal, IdMemorySemantics Unequal, IdRef Value, IdRef Comparator]}
      AtomicCompareExchangeWeak: {number: 231, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Equal, IdMemorySemantics Unequal, IdRef Value, IdRef Comparator], capabilities: [Kernel]}
      AtomicIIncrement: {number: 232, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics]}
      AtomicIDecrement: {number: 233, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics]}
      AtomicIAdd: {number: 234, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicISub: {number: 235, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicSMin: {number: 236, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicUMin: {number: 237, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicSMax: {number: 238, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicUMax: {number: 239, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicAnd: {number: 240, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicOr: {number: 241, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      AtomicXor: {number: 242, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
      Phi: {number: 245, class: Control-Flow, version: '1.0', operands: [IdResultType, IdResult, 'PairIdRefIdRef* Variable, Parent, ...']}
      LoopMerge: {number: 246, class: Control-Flow, version: '1.0', operands: [IdRef Merge Block, IdRef Continue Target, LoopControl]}
      SelectionMerge: {number: 247, class: Control-Flow, version: '1.0', operands: [IdRef Merge Block, SelectionControl]}
      Label: {number: 248, class: Control-Flow, version: '1.0', operands: [IdResult]}
      Branch: {number: 249, class: Control-Flow, version: '1.0', operands: [IdRef Target Label]}
      BranchConditional: {number: 250, class: Control-Flow, version: '1.0', operands: [IdRef Condition, IdRef True Label, IdRef False Label, LiteralInteger* Branch weights]}
      Switch: {number: 251, class: Control-Flow, version: '1.0', operands: [IdRef Selector, IdRef Default, PairLiteralIntegerIdRef* Target]}
      Kill: {number: 252, class: Control-Flow, version: '1.0', capabilities: [Shader]}
      Return: {number: 253, class: Control-Flow, version: '1.0'}
      ReturnValue: {number: 254, class: Control-Flow, version: '1.0', operands: [IdRef Value]}
      Unreachable: {number: 255, class: Control-Flow, version: '1.0'}
      LifetimeStart: {number: 256, class: Control-Flow, version: '1.0', operands: [IdRef Pointer, LiteralInteger Size], capabilities: [Kernel]}
      LifetimeStop: {number: 257, class: Control-Flow, version: '1.0', operands: [IdRef Pointer, LiteralInteger Size], capabilities: [Kernel]}
      GroupAsyncCopy: {number: 259, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, IdRef Destination, IdRef Source, IdRef Num Elements, IdRef Stride, IdRef Event], capabilities: [Kernel]}
      GroupWaitEvents: {number: 260, class: Group, version: '1.0', operands: [IdScope Execution, IdRef Num Events, IdRef Events List], capabilities: [Kernel]}
      GroupAll: {number: 261, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [Groups]}
      GroupAny: {number: 262, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [Groups]}
      GroupBroadcast: {number: 263, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef LocalId], capabilities: [Groups]}
      GroupIAdd: {number: 264, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
      GroupFAdd: {number: 265, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
      GroupFMin: {number: 266, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
      GroupUMin: {number: 267, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
      GroupSMin: {number: 268, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
      GroupFMax: {number: 269, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
      GroupUMax: {number: 270, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
      GroupSMax: {number: 271, class: Group, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
      ReadPipe: {number: 274, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      WritePipe: {number: 275, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      ReservedReadPipe: {number: 276, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Pipe, IdRef Reserve Id, IdRef Index, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      ReservedWritePipe: {number: 277, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Pipe, IdRef Reserve Id, IdRef Index, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      ReserveReadPipePackets: {number: 278, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      ReserveWritePipePackets: {number: 279, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      CommitReadPipe: {number: 280, class: Pipe, version: '1.0', operands: [IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      CommitWritePipe: {number: 281, class: Pipe, version: '1.0', operands: [IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      IsValidReserveId: {number: 282, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Reserve Id], capabilities: [Pipes]}
      GetNumPipePackets: {number: 283, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Pipe, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      GetMaxPipePackets: {number: 284, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdRef Pipe, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      GroupReserveReadPipePackets: {number: 285, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      GroupReserveWritePipePackets: {number: 286, class: Pipe, version: '1.0', operands: [IdResultType, IdResult, IdScope Execution, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      GroupCommitReadPipe: {number: 287, class: Pipe, version: '1.0', operands: [IdScope Execution, IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      GroupCommitWritePipe: {number: 288, class: Pipe, version: '1.0', operands: [IdScope Execution, IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
      EnqueueMarker: {number: 291, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult, IdRef Queue, IdRef Num Events, IdRef Wait Events, IdRef Ret Event], capabilities: [DeviceEnqueue]}
      EnqueueKernel: {number: 292, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult, IdRef Queue, IdRef Flags, IdRef ND Range, IdRef Num Events, IdRef Wait Events, IdRef Ret Event, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align, IdRef* Local Size], capabilities: [DeviceEnqueue]}
      GetKernelNDrangeSubGroupCount: {number: 293, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult, IdRef ND Range, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue]}
      GetKernelNDrangeMaxSubGroupSize: {number: 294, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult, IdRef ND Range, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue]}
      GetKernelWorkGroupSize: {number: 295, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue]}
      GetKernelPreferredWorkGroupSizeMultiple: {number: 296, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue]}
      RetainEvent: {number: 297, class: Device-Side_Enqueue, version: '1.0', operands: [IdRef Event], capabilities: [DeviceEnqueue]}
      ReleaseEvent: {number: 298, class: Device-Side_Enqueue, version: '1.0', operands: [IdRef Event], capabilities: [DeviceEnqueue]}
      CreateUserEvent: {number: 299, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult], capabilities: [DeviceEnqueue]}
      IsValidEvent: {number: 300, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult, IdRef Event], capabilities: [DeviceEnqueue]}
      SetUserEventStatus: {number: 301, class: Device-Side_Enqueue, version: '1.0', operands: [IdRef Event, IdRef Status], capabilities: [DeviceEnqueue]}
      CaptureEventProfilingInfo: {number: 302, class: Device-Side_Enqueue, version: '1.0', operands: [IdRef Event, IdRef Profiling Info, IdRef Value], capabilities: [DeviceEnqueue]}
      GetDefaultQueue: {number: 303, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult], capabilities: [DeviceEnqueue]}
      BuildNDRange: {number: 304, class: Device-Side_Enqueue, version: '1.0', operands: [IdResultType, IdResult, IdRef GlobalWorkSize, IdRef LocalWorkSize, IdRef GlobalWorkOffset], capabilities: [DeviceEnqueue]}
      ImageSparseSampleImplicitLod: {number: 305, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [SparseResidency]}
      ImageSparseSampleExplicitLod: {number: 306, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [SparseResidency]}
      ImageSparseSampleDrefImplicitLod: {number: 307, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [SparseResidency]}
      ImageSparseSampleDrefExplicitLod: {number: 308, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, ImageOperands], capabilities: [SparseResidency]}
      ImageSparseSampleProjImplicitLod: {number: 309, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [SparseResidency]}
      ImageSparseSampleProjExplicitLod: {number: 310, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [SparseResidency]}
      ImageSparseSampleProjDrefImplicitLod: {number: 311, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [SparseResidency]}
      ImageSparseSampleProjDrefExplicitLod: {number: 312, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, ImageOperands], capabilities: [SparseResidency]}
      ImageSparseFetch: {number: 313, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [SparseResidency]}
      ImageSparseGather: {number: 314, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Component, 'ImageOperands?'], capabilities: [SparseResidency]}
      ImageSparseDrefGather: {number: 315, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [SparseResidency]}
      ImageSparseTexelsResident: {number: 316, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Resident Code], capabilities: [SparseResidency]}
      NoLine: {number: 317, class: Debug, version: '1.0'}
      AtomicFlagTestAndSet: {number: 318, class: Atomic, version: '1.0', operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], capabilities: [Kernel]}
      AtomicFlagClear: {number: 319, class: Atomic, version: '1.0', operands: [IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], capabilities: [Kernel]}
      ImageSparseRead: {number: 320, class: Image, version: '1.0', operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [SparseResidency]}
      SizeOf: {number: 321, class: Miscellaneous, version: '1.1', operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Addresses]}
      TypePipeStorage: {number: 322, class: Type-Declaration, version: '1.1', operands: [IdResult], capabilities: [PipeStorage]}
      ConstantPipeStorage: {number: 323, class: Pipe, version: '1.1', operands: [IdResultType, IdResult, LiteralInteger Packet Size, LiteralInteger Packet Alignment, LiteralInteger Capacity], capabilities: [PipeStorage]}
      CreatePipeFromPipeStorage: {number: 324, class: Pipe, version: '1.1', operands: [IdResultType, IdResult, IdRef Pipe Storage], capabilities: [PipeStorage]}
      GetKernelLocalSizeForSubgroupCount: {number: 325, class: Device-Side_Enqueue, version: '1.1', operands: [IdResultType, IdResult, IdRef Subgroup Count, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [SubgroupDispatch]}
      GetKernelMaxNumSubgroups: {number: 326, class: Device-Side_Enqueue, version: '1.1', operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [SubgroupDispatch]}
      TypeNamedBarrier: {number: 327, class: Type-Declaration, version: '1.1', operands: [IdResult], capabilities: [NamedBarrier]}
      NamedBarrierInitialize: {number: 328, class: Barrier, version: '1.1', operands: [IdResultType, IdResult, IdRef Subgroup Count], capabilities: [NamedBarrier]}
      MemoryNamedBarrier: {number: 329, class: Barrier, version: '1.1', operands: [IdRef Named Barrier, IdScope Memory, IdMemorySemantics Semantics], capabilities: [NamedBarrier]}
      ModuleProcessed: {number: 330, class: Debug, version: '1.1', operands: [LiteralString Process]}
      ExecutionModeId: {number: 331, class: Mode-Setting, version: '1.2', operands: [IdRef Entry Point, ExecutionMode Mode]}
      DecorateId: {number: 332, class: Annotation, version: '1.2', operands: [IdRef Target, Decoration], extensions: [SPV_GOOGLE_hlsl_functionality1]}
      GroupNonUniformElect: {number: 333, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution], capabilities: [GroupNonUniform]}
      GroupNonUniformAll: {number: 334, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformVote]}
      GroupNonUniformAny: {number: 335, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformVote]}
      GroupNonUniformAllEqual: {number: 336, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformVote]}
      GroupNonUniformBroadcast: {number: 337, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Invocation Id], capabilities: [GroupNonUniformBallot]}
      GroupNonUniformBroadcastFirst: {number: 338, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot]}
      GroupNonUniformBallot: {number: 339, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformBallot]}
      GroupNonUniformInverseBallot: {number: 340, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot]}
      GroupNonUniformBallotBitExtract: {number: 341, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Index], capabilities: [GroupNonUniformBallot]}
      GroupNonUniformBallotBitCount: {number: 342, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value], capabilities: [GroupNonUniformBallot]}
      GroupNonUniformBallotFindLSB: {number: 343, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot]}
      GroupNonUniformBallotFindMSB: {number: 344, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot]}
      GroupNonUniformShuffle: {number: 345, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Invocation Id], capabilities: [GroupNonUniformShuffle]}
      GroupNonUniformShuffleXor: {number: 346, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Mask], capabilities: [GroupNonUniformShuffle]}
      GroupNonUniformShuffleUp: {number: 347, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta], capabilities: [GroupNonUniformShuffleRelative]}
      GroupNonUniformShuffleDown: {number: 348, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta], capabilities: [GroupNonUniformShuffleRelative]}
      GroupNonUniformIAdd: {number: 349, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformFAdd: {number: 350, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformIMul: {number: 351, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformFMul: {number: 352, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformSMin: {number: 353, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformUMin: {number: 354, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformFMin: {number: 355, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformSMax: {number: 356, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformUMax: {number: 357, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformFMax: {number: 358, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformBitwiseAnd: {number: 359, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformBitwiseOr: {number: 360, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformBitwiseXor: {number: 361, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformLogicalAnd: {number: 362, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformLogicalOr: {number: 363, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformLogicalXor: {number: 364, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT]}
      GroupNonUniformQuadBroadcast: {number: 365, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Index], capabilities: [GroupNonUniformQuad]}
      GroupNonUniformQuadSwap: {number: 366, class: Non-Uniform, version: '1.3', operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Direction], capabilities: [GroupNonUniformQuad]}
      CopyLogical: {number: 400, class: Composite, version: '1.4', operands: [IdResultType, IdResult, IdRef Operand]}
      PtrEqual: {number: 401, class: Memory, version: '1.4', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      PtrNotEqual: {number: 402, class: Memory, version: '1.4', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
      PtrDiff: {number: 403, class: Memory, version: '1.4', operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [Addresses, VariablePointers, VariablePointersStorageBuffer]}
      ColorAttachmentReadEXT: {number: 4160, class: Image, operands: [IdResultType, IdResult, IdRef Attachment, 'IdRef? Sample'], capabilities: [TileImageColorReadAccessEXT]}
      DepthAttachmentReadEXT: {number: 4161, class: Image, operands: [IdResultType, IdResult, 'IdRef? Sample'], capabilities: [TileImageDepthReadAccessEXT]}
      StencilAttachmentReadEXT: {number: 4162, class: Image, operands: [IdResultType, IdResult, 'IdRef? Sample'], capabilities: [TileImageStencilReadAccessEXT]}
      TypeTensorARM: {number: 4163, class: Type-Declaration, operands: [IdResult, IdRef Element Type, 'IdRef? Rank', 'IdRef? Shape'], capabilities: [TensorsARM]}
      TensorReadARM: {number: 4164, class: Tensor, operands: [IdResultType, IdResult, IdRef Tensor, IdRef Coordinates, 'TensorOperands?'], capabilities: [TensorsARM]}
      TensorWriteARM: {number: 4165, class: Tensor, operands: [IdRef Tensor, IdRef Coordinates, IdRef Object, 'TensorOperands?'], capabilities: [TensorsARM]}
      TensorQuerySizeARM: {number: 4166, class: Tensor, operands: [IdResultType, IdResult, IdRef Tensor, IdRef Dimension], capabilities: [TensorsARM]}
      GraphConstantARM: {number: 4181, class: Graph, operands: [IdResultType, IdResult, LiteralInteger GraphConstantID], capabilities: [GraphARM]}
      GraphEntryPointARM: {number: 4182, class: Graph, operands: [IdRef Graph, LiteralString Name, IdRef* Interface], capabilities: [GraphARM]}
      GraphARM: {number: 4183, class: Graph, operands: [IdResultType, IdResult], capabilities: [GraphARM]}
      GraphInputARM: {number: 4184, class: Graph, operands: [IdResultType, IdResult, IdRef InputIndex, IdRef* ElementIndex], capabilities: [GraphARM]}
      GraphSetOutputARM: {number: 4185, class: Graph, operands: [IdRef Value, IdRef OutputIndex, IdRef* ElementIndex], capabilities: [GraphARM]}
      GraphEndARM: {number: 4186, class: Graph, capabilities: [GraphARM]}
      TypeGraphARM: {number: 4190, class: Type-Declaration, operands: [IdResult, LiteralInteger NumInputs, IdRef* InOutTypes], capabilities: [GraphARM]}
      BitcastExtractEXT: {number: 4195, class: Conversion, operands: [IdResultType, IdResult, IdRef Base, IdRef Offset], capabilities: [BitcastExtractEXT]}
      TerminateInvocation: {number: 4416, class: Control-Flow, version: '1.6', capabilities: [Shader], extensions: [SPV_KHR_terminate_invocation]}
      TypeUntypedPointerKHR: {number: 4417, class: Type-Declaration, operands: [IdResult, StorageClass], capabilities: [UntypedPointersKHR]}
      UntypedVariableKHR: {number: 4418, class: Memory, operands: [IdResultType, IdResult, StorageClass, 'IdRef? Data Type', 'IdRef? Initializer'], capabilities: [UntypedPointersKHR]}
      UntypedAccessChainKHR: {number: 4419, class: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef* Indexes], capabilities: [UntypedPointersKHR]}
      UntypedInBoundsAccessChainKHR: {number: 4420, class: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef* Indexes], capabilities: [UntypedPointersKHR]}
      SubgroupBallotKHR: {number: 4421, class: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
      SubgroupFirstInvocationKHR: {number: 4422, class: Group, operands: [IdResultType, IdResult, IdRef Value], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
      UntypedPtrAccessChainKHR: {number: 4423, class: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [UntypedPointersKHR]}
      UntypedInBoundsPtrAccessChainKHR: {number: 4424, class: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [UntypedPointersKHR]}
      UntypedArrayLengthKHR: {number: 4425, class: Memory, operands: [IdResultType, IdResult, IdRef Structure, IdRef Pointer, LiteralInteger Array member], capabilities: [UntypedPointersKHR]}
      UntypedPrefetchKHR: {number: 4426, class: Memory, operands: [IdRef Pointer Type, IdRef Num Bytes, 'IdRef? RW', 'IdRef? Locality', 'IdRef? Cache Type'], capabilities: [UntypedPointersKHR]}
      FmaKHR: {number: 4427, class: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2, IdRef Operand 3], capabilities: [FMAKHR]}
      SubgroupAllKHR: {number: 4428, class: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote]}
      SubgroupAnyKHR: {number: 4429, class: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote]}
      SubgroupAllEqualKHR: {number: 4430, class: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote]}
      GroupNonUniformRotateKHR: {number: 4431, class: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformRotateKHR]}
      SubgroupReadInvocationKHR: {number: 4432, class: Group, operands: [IdResultType, IdResult, IdRef Value, IdRef Index], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
      ExtInstWithForwardRefsKHR: {number: 4433, class: Extension, operands: [IdResultType, IdResult, IdRef Set, LiteralExtInstInteger Instruction, 'IdRef* Operand 1, Operand 2, ...'], extensions: [SPV_KHR_relaxed_extended_instruction]}
      UntypedGroupAsyncCopyKHR: {number: 4434, class: Group, operands: [IdResultType, IdResult, IdRef Execution, IdRef Destination, IdRef Source, IdRef Element Num Bytes, IdRef Num Elements, IdRef Stride, IdRef Event, 'MemoryAccess? Destination Memory Operands', 'MemoryAccess? Source Memory Operands'], capabilities: [UntypedPointersKHR]}
      TraceRayKHR: {number: 4445, class: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload], capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
      ExecuteCallableKHR: {number: 4446, class: Reserved, operands: [IdRef SBT Index, IdRef Callable Data], capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
      ConvertUToAccelerationStructureKHR: {number: 4447, class: Reserved, operands: [IdResultType, IdResult, IdRef Accel], capabilities: [RayTracingKHR, RayQueryKHR], extensions: [SPV_KHR_ray_tracing, SPV_KHR_ray_query]}
      IgnoreIntersectionKHR: {number: 4448, class: Reserved, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
      TerminateRayKHR: {number: 4449, class: Reserved, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
      SDot: {number: 4450, class: Arithmetic, version: '1.6', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, 'PackedVectorFormat? Packed Vector Format'], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], aliases: [SDotKHR]}
      UDot: {number: 4451, class: Arithmetic, version: '1.6', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, 'PackedVectorFormat? Packed Vector Format'], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], aliases: [UDotKHR]}
      SUDot: {number: 4452, class: Arithmetic, version: '1.6', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, 'PackedVectorFormat? Packed Vector Format'], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], aliases: [SUDotKHR]}
      SDotAccSat: {number: 4453, class: Arithmetic, version: '1.6', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, 'PackedVectorFormat? Packed Vector Format'], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], aliases: [SDotAccSatKHR]}
      UDotAccSat: {number: 4454, class: Arithmetic, version: '1.6', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, 'PackedVectorFormat? Packed Vector Format'], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], aliases: [UDotAccSatKHR]}
      SUDotAccSat: {number: 4455, class: Arithmetic, version: '1.6', operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, 'PackedVectorFormat? Packed Vector Format'], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], aliases: [SUDotAccSatKHR]}
      TypeCooperativeMatrixKHR: {number: 4456, class: Type-Declaration, operands: [IdResult, IdRef Component Type, IdScope Scope, IdRef Rows, IdRef Columns, IdRef Use], capabilities: [CooperativeMatrixKHR]}
      CooperativeMatrixLoadKHR: {number: 4457, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef MemoryLayout, 'IdRef? Stride', 'MemoryAccess? Memory Operand'], capabilities: [CooperativeMatrixKHR]}
      CooperativeMatrixStoreKHR: {number: 4458, class: Memory, operands: [IdRef Pointer, IdRef Object, IdRef MemoryLayout, 'IdRef? Stride', 'MemoryAccess? Memory Operand'], capabilities: [CooperativeMatrixKHR]}
      CooperativeMatrixMulAddKHR: {number: 4459, class: Arithmetic, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C, 'CooperativeMatrixOperands? Cooperative Matrix Operands'], capabilities: [CooperativeMatrixKHR]}
      CooperativeMatrixLengthKHR: {number: 4460, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Type], capabilities: [CooperativeMatrixKHR]}
      ConstantCompositeReplicateEXT: {number: 4461, class: Constant-Creation, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT]}
      SpecConstantCompositeReplicateEXT: {number: 4462, class: Constant-Creation, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT]}
      CompositeConstructReplicateEXT: {number: 4463, class: Composite, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT]}
      TypeRayQueryKHR: {number: 4472, class: Type-Declaration, operands: [IdResult], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryInitializeKHR: {number: 4473, class: Reserved, operands: [IdRef RayQuery, IdRef Accel, IdRef RayFlags, IdRef CullMask, IdRef RayOrigin, IdRef RayTMin, IdRef RayDirection, IdRef RayTMax], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryTerminateKHR: {number: 4474, class: Reserved, operands: [IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGenerateIntersectionKHR: {number: 4475, class: Reserved, operands: [IdRef RayQuery, IdRef HitT], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryConfirmIntersectionKHR: {number: 4476, class: Reserved, operands: [IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryProceedKHR: {number: 4477, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionTypeKHR: {number: 4479, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      ImageSampleWeightedQCOM: {number: 4480, class: Image, operands: [IdResultType, IdResult, IdRef Texture, IdRef Coordinates, IdRef Weights], capabilities: [TextureSampleWeightedQCOM]}
      ImageBoxFilterQCOM: {number: 4481, class: Image, operands: [IdResultType, IdResult, IdRef Texture, IdRef Coordinates, IdRef Box Size], capabilities: [TextureBoxFilterQCOM]}
      ImageBlockMatchSSDQCOM: {number: 4482, class: Image, operands: [IdResultType, IdResult, IdRef Target, IdRef Target Coordinates, IdRef Reference, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatchQCOM]}
      ImageBlockMatchSADQCOM: {number: 4483, class: Image, operands: [IdResultType, IdResult, IdRef Target, IdRef Target Coordinates, IdRef Reference, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatchQCOM]}
      BitCastArrayQCOM: {number: 4497, class: Conversion, operands: [IdResultType, IdResult, IdRef Source Array], capabilities: [CooperativeMatrixConversionQCOM]}
      ImageBlockMatchWindowSSDQCOM: {number: 4500, class: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM]}
      ImageBlockMatchWindowSADQCOM: {number: 4501, class: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM]}
      ImageBlockMatchGatherSSDQCOM: {number: 4502, class: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM]}
      ImageBlockMatchGatherSADQCOM: {number: 4503, class: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM]}
      CompositeConstructCoopMatQCOM: {number: 4540, class: Composite, operands: [IdResultType, IdResult, IdRef Source Array], capabilities: [CooperativeMatrixConversionQCOM]}
      CompositeExtractCoopMatQCOM: {number: 4541, class: Composite, operands: [IdResultType, IdResult, IdRef Source Cooperative Matrix], capabilities: [CooperativeMatrixConversionQCOM]}
      ExtractSubArrayQCOM: {number: 4542, class: Composite, operands: [IdResultType, IdResult, IdRef Source Array, IdRef index], capabilities: [CooperativeMatrixConversionQCOM]}
      ImageGatherQCOM: {number: 4545, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Component, IdRef Mode, 'ImageOperands?'], capabilities: [ImageGatherLinearQCOM, ImageGatherExtendedModesQCOM]}
      GroupIAddNonUniformAMD: {number: 5000, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
      GroupFAddNonUniformAMD: {number: 5001, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
      GroupFMinNonUniformAMD: {number: 5002, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
      GroupUMinNonUniformAMD: {number: 5003, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
      GroupSMinNonUniformAMD: {number: 5004, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
      GroupFMaxNonUniformAMD: {number: 5005, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
      GroupUMaxNonUniformAMD: {number: 5006, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
      GroupSMaxNonUniformAMD: {number: 5007, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot]}
      FragmentMaskFetchAMD: {number: 5011, class: Reserved, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate], capabilities: [FragmentMaskAMD], extensions: [SPV_AMD_shader_fragment_mask]}
      FragmentFetchAMD: {number: 5012, class: Reserved, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Fragment Index], capabilities: [FragmentMaskAMD], extensions: [SPV_AMD_shader_fragment_mask]}
      ReadClockKHR: {number: 5056, class: Reserved, operands: [IdResultType, IdResult, IdScope Scope], capabilities: [ShaderClockKHR]}
      AllocateNodePayloadsAMDX: {number: 5074, class: Reserved, operands: [IdResultType, IdResult, IdScope Visibility, IdRef Payload Count, IdRef Node Index], capabilities: [ShaderEnqueueAMDX]}
      EnqueueNodePayloadsAMDX: {number: 5075, class: Reserved, operands: [IdRef Payload Array], capabilities: [ShaderEnqueueAMDX]}
      TypeNodePayloadArrayAMDX: {number: 5076, class: Reserved, operands: [IdResult, IdRef Payload Type], capabilities: [ShaderEnqueueAMDX]}
      FinishWritingNodePayloadAMDX: {number: 5078, class: Reserved, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [ShaderEnqueueAMDX]}
      NodePayloadArrayLengthAMDX: {number: 5090, class: Reserved, operands: [IdResultType, IdResult, IdRef Payload Array], capabilities: [ShaderEnqueueAMDX]}
      IsNodePayloadValidAMDX: {number: 5101, class: Reserved, operands: [IdResultType, IdResult, IdRef Payload Type, IdRef Node Index], capabilities: [ShaderEnqueueAMDX]}
      ConstantStringAMDX: {number: 5103, class: Reserved, operands: [IdResult, LiteralString Literal String], capabilities: [ShaderEnqueueAMDX]}
      SpecConstantStringAMDX: {number: 5104, class: Reserved, operands: [IdResult, LiteralString Literal String], capabilities: [ShaderEnqueueAMDX]}
      GroupNonUniformQuadAllKHR: {number: 5110, class: Non-Uniform, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [QuadControlKHR]}
      GroupNonUniformQuadAnyKHR: {number: 5111, class: Non-Uniform, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [QuadControlKHR]}
      TypeBufferEXT: {number: 5115, class: Type-Declaration, operands: [IdResult, StorageClass], capabilities: [DescriptorHeapEXT]}
      BufferPointerEXT: {number: 5119, class: Memory, operands: [IdResultType, IdResult, IdRef Buffer], capabilities: [DescriptorHeapEXT]}
      AbortKHR: {number: 5121, class: Control-Flow, operands: [IdRef Message Type, IdRef Message], capabilities: [AbortKHR]}
      UntypedImageTexelPointerEXT: {number: 5126, class: Memory, operands: [IdResultType, IdResult, IdRef ImageType, IdRef Image, IdRef Coordinate, IdRef Sample], capabilities: [DescriptorHeapEXT]}
      MemberDecorateIdEXT: {number: 5127, class: Annotation, operands: [IdRef Structure Type, LiteralInteger Member, Decoration], capabilities: [DescriptorHeapEXT]}
      ConstantSizeOfEXT: {number: 5129, class: Constant-Creation, operands: [IdResultType, IdResult, IdRef Type], capabilities: [DescriptorHeapEXT]}
      ConstantDataKHR: {number: 5147, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger* Data], capabilities: [ConstantDataKHR]}
      SpecConstantDataKHR: {number: 5148, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger* Data], capabilities: [ConstantDataKHR]}
      PoisonKHR: {number: 5158, class: Miscellaneous, operands: [IdResultType, IdResult], capabilities: [PoisonFreezeKHR]}
      FreezeKHR: {number: 5159, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Value], capabilities: [PoisonFreezeKHR]}
      HitObjectRecordHitMotionNV: {number: 5249, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV]}
      HitObjectRecordHitWithIndexMotionNV: {number: 5250, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV]}
      HitObjectRecordMissMotionNV: {number: 5251, class: Reserved, operands: [IdRef Hit Object, IdRef SBT Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV]}
      HitObjectGetWorldToObjectNV: {number: 5252, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetObjectToWorldNV: {number: 5253, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetObjectRayDirectionNV: {number: 5254, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetObjectRayOriginNV: {number: 5255, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectTraceRayMotionNV: {number: 5256, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef RayFlags, IdRef Cullmask, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Miss Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Time, IdRef Payload], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV]}
      HitObjectGetShaderRecordBufferHandleNV: {number: 5257, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetShaderBindingTableRecordIndexNV: {number: 5258, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectRecordEmptyNV: {number: 5259, class: Reserved, operands: [IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectTraceRayNV: {number: 5260, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef RayFlags, IdRef Cullmask, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Miss Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Payload], capabilities: [ShaderInvocationReorderNV]}
      HitObjectRecordHitNV: {number: 5261, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV]}
      HitObjectRecordHitWithIndexNV: {number: 5262, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV]}
      HitObjectRecordMissNV: {number: 5263, class: Reserved, operands: [IdRef Hit Object, IdRef SBT Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax], capabilities: [ShaderInvocationReorderNV]}
      HitObjectExecuteShaderNV: {number: 5264, class: Reserved, operands: [IdRef Hit Object, IdRef Payload], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetCurrentTimeNV: {number: 5265, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetAttributesNV: {number: 5266, class: Reserved, operands: [IdRef Hit Object, IdRef Hit Object Attribute], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetHitKindNV: {number: 5267, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetPrimitiveIndexNV: {number: 5268, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetGeometryIndexNV: {number: 5269, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetInstanceIdNV: {number: 5270, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetInstanceCustomIndexNV: {number: 5271, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetWorldRayDirectionNV: {number: 5272, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetWorldRayOriginNV: {number: 5273, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetRayTMaxNV: {number: 5274, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectGetRayTMinNV: {number: 5275, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectIsEmptyNV: {number: 5276, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectIsHitNV: {number: 5277, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      HitObjectIsMissNV: {number: 5278, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV]}
      ReorderThreadWithHitObjectNV: {number: 5279, class: Reserved, operands: [IdRef Hit Object, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderNV]}
      ReorderThreadWithHintNV: {number: 5280, class: Reserved, operands: [IdRef Hint, IdRef Bits], capabilities: [ShaderInvocationReorderNV]}
      TypeHitObjectNV: {number: 5281, class: Type-Declaration, operands: [IdResult], capabilities: [ShaderInvocationReorderNV]}
      ImageSampleFootprintNV: {number: 5283, class: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Granularity, IdRef Coarse, 'ImageOperands?'], capabilities: [ImageFootprintNV], extensions: [SPV_NV_shader_image_footprint]}
      TypeVectorIdEXT: {number: 5288, class: Type-Declaration, operands: [IdResult, IdRef Component Type, IdRef Component Count], capabilities: [CooperativeVectorNV, LongVectorEXT], aliases: [TypeCooperativeVectorNV]}
      CooperativeVectorMatrixMulNV: {number: 5289, class: Reserved, operands: [IdResultType, IdResult, IdRef Input, IdRef InputInterpretation, IdRef Matrix, IdRef MatrixOffset, IdRef MatrixInterpretation, IdRef M, IdRef K, IdRef MemoryLayout, IdRef Transpose, 'IdRef? MatrixStride', 'CooperativeMatrixOperands?'], capabilities: [CooperativeVectorNV]}
      CooperativeVectorOuterProductAccumulateNV: {number: 5290, class: Reserved, operands: [IdRef Pointer, IdRef Offset, IdRef A, IdRef B, IdRef MemoryLayout, IdRef MatrixInterpretation, 'IdRef? MatrixStride'], capabilities: [CooperativeVectorTrainingNV]}
      CooperativeVectorReduceSumAccumulateNV: {number: 5291, class: Reserved, operands: [IdRef Pointer, IdRef Offset, IdRef V], capabilities: [CooperativeVectorTrainingNV]}
      CooperativeVectorMatrixMulAddNV: {number: 5292, class: Reserved, operands: [IdResultType, IdResult, IdRef Input, IdRef InputInterpretation, IdRef Matrix, IdRef MatrixOffset, IdRef MatrixInterpretation, IdRef Bias, IdRef BiasOffset, IdRef BiasInterpretation, IdRef M, IdRef K, IdRef MemoryLayout, IdRef Transpose, 'IdRef? MatrixStride', 'CooperativeMatrixOperands?'], capabilities: [CooperativeVectorNV]}
      CooperativeMatrixConvertUseEXT: {number: 5293, class: Conversion, operands: [IdResultType, IdResult, IdRef Matrix], capabilities: [CooperativeMatrixConversionsEXT, CooperativeMatrixConversionsNV], aliases: [CooperativeMatrixConvertNV]}
      EmitMeshTasksEXT: {number: 5294, class: Reserved, operands: [IdRef Group Count X, IdRef Group Count Y, IdRef Group Count Z, 'IdRef? Payload'], capabilities: [MeshShadingEXT]}
      SetMeshOutputsEXT: {number: 5295, class: Reserved, operands: [IdRef Vertex Count, IdRef Primitive Count], capabilities: [MeshShadingEXT]}
      GroupNonUniformPartitionEXT: {number: 5296, class: Non-Uniform, operands: [IdResultType, IdResult, IdRef Value], capabilities: [GroupNonUniformPartitionedEXT], aliases: [GroupNonUniformPartitionNV]}
      WritePackedPrimitiveIndices4x8NV: {number: 5299, class: Reserved, operands: [IdRef Index Offset, IdRef Packed Indices], capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      FetchMicroTriangleVertexPositionNV: {number: 5300, class: Reserved, operands: [IdResultType, IdResult, IdRef Accel, IdRef Instance Id, IdRef Geometry Index, IdRef Primitive Index, IdRef Barycentric], capabilities: [DisplacementMicromapNV]}
      FetchMicroTriangleVertexBarycentricNV: {number: 5301, class: Reserved, operands: [IdResultType, IdResult, IdRef Accel, IdRef Instance Id, IdRef Geometry Index, IdRef Primitive Index, IdRef Barycentric], capabilities: [DisplacementMicromapNV]}
      CooperativeVectorLoadNV: {number: 5302, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Offset, 'MemoryAccess?'], capabilities: [CooperativeVectorNV]}
      CooperativeVectorStoreNV: {number: 5303, class: Memory, operands: [IdRef Pointer, IdRef Offset, IdRef Object, 'MemoryAccess?'], capabilities: [CooperativeVectorNV]}
      HitObjectRecordFromQueryEXT: {number: 5304, class: Reserved, operands: [IdRef Hit Object, IdRef Ray Query, IdRef SBT Record Index, IdRef Hit Object Attributes, 'IdRef? Hit Kind'], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectRecordMissEXT: {number: 5305, class: Reserved, operands: [IdRef Hit Object, IdRef Ray Flags, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectRecordMissMotionEXT: {number: 5306, class: Reserved, operands: [IdRef Hit Object, IdRef Ray Flags, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
      HitObjectGetIntersectionTriangleVertexPositionsEXT: {number: 5307, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetRayFlagsEXT: {number: 5308, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectSetShaderBindingTableRecordIndexEXT: {number: 5309, class: Reserved, operands: [IdRef Hit Object, IdRef SBT Record Index], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectReorderExecuteShaderEXT: {number: 5310, class: Reserved, operands: [IdRef Hit Object, IdRef Payload, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectTraceReorderExecuteEXT: {number: 5311, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectTraceMotionReorderExecuteEXT: {number: 5312, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time, IdRef Payload, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
      TypeHitObjectEXT: {number: 5313, class: Type-Declaration, operands: [IdResult], capabilities: [ShaderInvocationReorderEXT]}
      ReorderThreadWithHintEXT: {number: 5314, class: Reserved, operands: [IdRef Hint, IdRef Bits], capabilities: [ShaderInvocationReorderEXT]}
      ReorderThreadWithHitObjectEXT: {number: 5315, class: Reserved, operands: [IdRef Hit Object, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectTraceRayEXT: {number: 5316, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectTraceRayMotionEXT: {number: 5317, class: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time, IdRef Payload], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
      HitObjectRecordEmptyEXT: {number: 5318, class: Reserved, operands: [IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectExecuteShaderEXT: {number: 5319, class: Reserved, operands: [IdRef Hit Object, IdRef Payload], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetCurrentTimeEXT: {number: 5320, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
      HitObjectGetAttributesEXT: {number: 5321, class: Reserved, operands: [IdRef Hit Object, IdRef Hit Object Attribute], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetHitKindEXT: {number: 5322, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetPrimitiveIndexEXT: {number: 5323, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetGeometryIndexEXT: {number: 5324, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetInstanceIdEXT: {number: 5325, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetInstanceCustomIndexEXT: {number: 5326, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetObjectRayOriginEXT: {number: 5327, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetObjectRayDirectionEXT: {number: 5328, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetWorldRayDirectionEXT: {number: 5329, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetWorldRayOriginEXT: {number: 5330, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetObjectToWorldEXT: {number: 5331, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetWorldToObjectEXT: {number: 5332, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetRayTMaxEXT: {number: 5333, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      ReportIntersectionKHR: {number: 5334, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit, IdRef HitKind], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [ReportIntersectionNV]}
      IgnoreIntersectionNV: {number: 5335, class: Reserved, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
      TerminateRayNV: {number: 5336, class: Reserved, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
      TraceNV: {number: 5337, class: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef PayloadId], capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
      TraceMotionNV: {number: 5338, class: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Time, IdRef PayloadId], capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}
      TraceRayMotionNV: {number: 5339, class: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Time, IdRef Payload], capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}
      RayQueryGetIntersectionTriangleVertexPositionsKHR: {number: 5340, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryPositionFetchKHR]}
      TypeAccelerationStructureKHR: {number: 5341, class: Type-Declaration, operands: [IdResult], capabilities: [RayTracingNV, RayTracingKHR, RayQueryKHR, DisplacementMicromapNV], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing, SPV_KHR_ray_query, SPV_NV_displacement_micromap], aliases: [TypeAccelerationStructureNV]}
      ExecuteCallableNV: {number: 5344, class: Reserved, operands: [IdRef SBT Index, IdRef Callable DataId], capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
      RayQueryGetIntersectionClusterIdNV: {number: 5345, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingClusterAccelerationStructureNV], aliases: [RayQueryGetClusterIdNV]}
      HitObjectGetClusterIdNV: {number: 5346, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingClusterAccelerationStructureNV]}
      HitObjectGetRayTMinEXT: {number: 5347, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetShaderBindingTableRecordIndexEXT: {number: 5348, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectGetShaderRecordBufferHandleEXT: {number: 5349, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectIsEmptyEXT: {number: 5350, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectIsHitEXT: {number: 5351, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      HitObjectIsMissEXT: {number: 5352, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT]}
      TypeCooperativeMatrixNV: {number: 5358, class: Type-Declaration, operands: [IdResult, IdRef Component Type, IdScope Execution, IdRef Rows, IdRef Columns], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
      CooperativeMatrixLoadNV: {number: 5359, class: Reserved, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Stride, IdRef Column Major, 'MemoryAccess?'], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
      CooperativeMatrixStoreNV: {number: 5360, class: Reserved, operands: [IdRef Pointer, IdRef Object, IdRef Stride, IdRef Column Major, 'MemoryAccess?'], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
      CooperativeMatrixMulAddNV: {number: 5361, class: Reserved, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
      CooperativeMatrixLengthNV: {number: 5362, class: Reserved, operands: [IdResultType, IdResult, IdRef Type], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
      CooperativeMatrixGetCoordinateEXT: {number: 5363, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Index], capabilities: [CooperativeMatrixGetCoordinateEXT]}
      BeginInvocationInterlockEXT: {number: 5364, class: Reserved, capabilities: [FragmentShaderSampleInterlockEXT, FragmentShaderPixelInterlockEXT, FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
      EndInvocationInterlockEXT: {number: 5365, class: Reserved, capabilities: [FragmentShaderSampleInterlockEXT, FragmentShaderPixelInterlockEXT, FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
      CooperativeMatrixReduceEXT: {number: 5366, class: Function, operands: [IdResultType, IdResult, IdRef Matrix, CooperativeMatrixReduce Reduce, IdRef CombineFunc], capabilities: [CooperativeMatrixReductionsEXT], aliases: [CooperativeMatrixReduceNV]}
      CooperativeMatrixLoadTensorNV: {number: 5367, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Object, IdRef TensorLayout, MemoryAccess Memory Operand, TensorAddressingOperands Tensor Addressing Operands], capabilities: [CooperativeMatrixTensorAddressingNV]}
      CooperativeMatrixStoreTensorNV: {number: 5368, class: Memory, operands: [IdRef Pointer, IdRef Object, IdRef TensorLayout, MemoryAccess Memory Operand, TensorAddressingOperands Tensor Addressing Operands], capabilities: [CooperativeMatrixTensorAddressingNV]}
      CooperativeMatrixPerElementOpEXT: {number: 5369, class: Function, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Func, IdRef* Operands], capabilities: [CooperativeMatrixPerElementOperationsEXT], aliases: [CooperativeMatrixPerElementOpNV]}
      TypeTensorLayoutNV: {number: 5370, class: Type-Declaration, operands: [IdResult, IdRef Dim, IdRef ClampMode], capabilities: [TensorAddressingNV]}
      TypeTensorViewNV: {number: 5371, class: Type-Declaration, operands: [IdResult, IdRef Dim, IdRef HasDimensions, IdRef* p], capabilities: [TensorAddressingNV]}
      CreateTensorLayoutNV: {number: 5372, class: Reserved, operands: [IdResultType, IdResult], capabilities: [TensorAddressingNV]}
      TensorLayoutSetDimensionNV: {number: 5373, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Dim], capabilities: [TensorAddressingNV]}
      TensorLayoutSetStrideNV: {number: 5374, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Stride], capabilities: [TensorAddressingNV]}
      TensorLayoutSliceNV: {number: 5375, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Operands], capabilities: [TensorAddressingNV]}
      TensorLayoutSetClampValueNV: {number: 5376, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef Value], capabilities: [TensorAddressingNV]}
      CreateTensorViewNV: {number: 5377, class: Reserved, operands: [IdResultType, IdResult], capabilities: [TensorAddressingNV]}
      TensorViewSetDimensionNV: {number: 5378, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef* Dim], capabilities: [TensorAddressingNV]}
      TensorViewSetStrideNV: {number: 5379, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef* Stride], capabilities: [TensorAddressingNV]}
      DemoteToHelperInvocation: {number: 5380, class: Control-Flow, version: '1.6', capabilities: [DemoteToHelperInvocation], aliases: [DemoteToHelperInvocationEXT]}
      IsHelperInvocationEXT: {number: 5381, class: Reserved, operands: [IdResultType, IdResult], capabilities: [DemoteToHelperInvocation], extensions: [SPV_EXT_demote_to_helper_invocation]}
      TensorViewSetClipNV: {number: 5382, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef ClipRowOffset, IdRef ClipRowSpan, IdRef ClipColOffset, IdRef ClipColSpan], capabilities: [TensorAddressingNV]}
      TensorLayoutSetBlockSizeNV: {number: 5384, class: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* BlockSize], capabilities: [TensorAddressingNV]}
      CooperativeMatrixTransposeNV: {number: 5390, class: Conversion, operands: [IdResultType, IdResult, IdRef Matrix], capabilities: [CooperativeMatrixConversionsNV]}
      ConvertUToImageNV: {number: 5391, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
      ConvertUToSamplerNV: {number: 5392, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
      ConvertImageToUNV: {number: 5393, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
      ConvertSamplerToUNV: {number: 5394, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
      ConvertUToSampledImageNV: {number: 5395, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
      ConvertSampledImageToUNV: {number: 5396, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV]}
      SamplerImageAddressingModeNV: {number: 5397, class: Reserved, operands: [LiteralInteger Bit Width], capabilities: [BindlessTextureNV]}
      RawAccessChainNV: {number: 5398, class: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef Byte stride, IdRef Element index, IdRef Byte offset, 'RawAccessChainOperands?'], capabilities: [RawAccessChainsNV]}
      RayQueryGetIntersectionSpherePositionNV: {number: 5427, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV]}
      RayQueryGetIntersectionSphereRadiusNV: {number: 5428, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV]}
      RayQueryGetIntersectionLSSPositionsNV: {number: 5429, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
      RayQueryGetIntersectionLSSRadiiNV: {number: 5430, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
      RayQueryGetIntersectionLSSHitValueNV: {number: 5431, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
      HitObjectGetSpherePositionNV: {number: 5432, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV]}
      HitObjectGetSphereRadiusNV: {number: 5433, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV]}
      HitObjectGetLSSPositionsNV: {number: 5434, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
      HitObjectGetLSSRadiiNV: {number: 5435, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
      HitObjectIsSphereHitNV: {number: 5436, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV]}
      HitObjectIsLSSHitNV: {number: 5437, class: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
      RayQueryIsSphereHitNV: {number: 5438, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV]}
      RayQueryIsLSSHitNV: {number: 5439, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
      SubgroupShuffleINTEL: {number: 5571, class: Group, operands: [IdResultType, IdResult, IdRef Data, IdRef InvocationId], capabilities: [SubgroupShuffleINTEL]}
      SubgroupShuffleDownINTEL: {number: 5572, class: Group, operands: [IdResultType, IdResult, IdRef Current, IdRef Next, IdRef Delta], capabilities: [SubgroupShuffleINTEL]}
      SubgroupShuffleUpINTEL: {number: 5573, class: Group, operands: [IdResultType, IdResult, IdRef Previous, IdRef Current, IdRef Delta], capabilities: [SubgroupShuffleINTEL]}
      SubgroupShuffleXorINTEL: {number: 5574, class: Group, operands: [IdResultType, IdResult, IdRef Data, IdRef Value], capabilities: [SubgroupShuffleINTEL]}
      SubgroupBlockReadINTEL: {number: 5575, class: Group, operands: [IdResultType, IdResult, IdRef Ptr], capabilities: [SubgroupBufferBlockIOINTEL]}
      SubgroupBlockWriteINTEL: {number: 5576, class: Group, operands: [IdRef Ptr, IdRef Data], capabilities: [SubgroupBufferBlockIOINTEL]}
      SubgroupImageBlockReadINTEL: {number: 5577, class: Group, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate], capabilities: [SubgroupImageBlockIOINTEL]}
      SubgroupImageBlockWriteINTEL: {number: 5578, class: Group, operands: [IdRef Image, IdRef Coordinate, IdRef Data], capabilities: [SubgroupImageBlockIOINTEL]}
      SubgroupImageMediaBlockReadINTEL: {number: 5580, class: Group, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Width, IdRef Height], capabilities: [SubgroupImageMediaBlockIOINTEL]}
      SubgroupImageMediaBlockWriteINTEL: {number: 5581, class: Group, operands: [IdRef Image, IdRef Coordinate, IdRef Width, IdRef Height, IdRef Data], capabilities: [SubgroupImageMediaBlockIOINTEL]}
      UCountLeadingZerosINTEL: {number: 5585, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [IntegerFunctions2INTEL]}
      UCountTrailingZerosINTEL: {number: 5586, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [IntegerFunctions2INTEL]}
      AbsISubINTEL: {number: 5587, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      AbsUSubINTEL: {number: 5588, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      IAddSatINTEL: {number: 5589, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      UAddSatINTEL: {number: 5590, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      IAverageINTEL: {number: 5591, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      UAverageINTEL: {number: 5592, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      IAverageRoundedINTEL: {number: 5593, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      UAverageRoundedINTEL: {number: 5594, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      ISubSatINTEL: {number: 5595, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      USubSatINTEL: {number: 5596, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      IMul32x16INTEL: {number: 5597, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      UMul32x16INTEL: {number: 5598, class: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL]}
      ConstantFunctionPointerINTEL: {number: 5600, class: '@exclude', operands: [IdResultType, IdResult, IdRef Function], capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers]}
      FunctionPointerCallINTEL: {number: 5601, class: '@exclude', operands: [IdResultType, IdResult, IdRef* Operand 1], capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers]}
      AsmTargetINTEL: {number: 5609, class: '@exclude', operands: [IdResult, LiteralString Asm target], capabilities: [AsmINTEL]}
      AsmINTEL: {number: 5610, class: '@exclude', operands: [IdResultType, IdResult, IdRef Asm type, IdRef Target, LiteralString Asm instructions, LiteralString Constraints], capabilities: [AsmINTEL]}
      AsmCallINTEL: {number: 5611, class: '@exclude', operands: [IdResultType, IdResult, IdRef Asm, IdRef* Argument], capabilities: [AsmINTEL]}
      AtomicFMinEXT: {number: 5614, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16VectorNV]}
      AtomicFMaxEXT: {number: 5615, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16VectorNV]}
      AssumeTrueKHR: {number: 5630, class: Miscellaneous, operands: [IdRef Condition], capabilities: [ExpectAssumeKHR], extensions: [SPV_KHR_expect_assume]}
      ExpectKHR: {number: 5631, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Value, IdRef ExpectedValue], capabilities: [ExpectAssumeKHR], extensions: [SPV_KHR_expect_assume]}
      DecorateString: {number: 5632, class: Annotation, version: '1.4', operands: [IdRef Target, Decoration], extensions: [SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1], aliases: [DecorateStringGOOGLE]}
      MemberDecorateString: {number: 5633, class: Annotation, version: '1.4', operands: [IdRef Struct Type, LiteralInteger Member, Decoration], extensions: [SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1], aliases: [MemberDecorateStringGOOGLE]}
      VmeImageINTEL: {number: 5699, class: '@exclude', operands: [IdResultType, IdResult, IdRef Image Type, IdRef Sampler], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeVmeImageINTEL: {number: 5700, class: '@exclude', operands: [IdResult, IdRef Image Type], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcImePayloadINTEL: {number: 5701, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcRefPayloadINTEL: {number: 5702, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcSicPayloadINTEL: {number: 5703, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcMcePayloadINTEL: {number: 5704, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcMceResultINTEL: {number: 5705, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcImeResultINTEL: {number: 5706, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcImeResultSingleReferenceStreamoutINTEL: {number: 5707, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcImeResultDualReferenceStreamoutINTEL: {number: 5708, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcImeSingleReferenceStreaminINTEL: {number: 5709, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcImeDualReferenceStreaminINTEL: {number: 5710, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcRefResultINTEL: {number: 5711, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      TypeAvcSicResultINTEL: {number: 5712, class: '@exclude', operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: {number: 5713, class: '@exclude', operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: {number: 5714, class: '@exclude', operands: [IdResultType, IdResult, IdRef Reference Base Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetDefaultInterShapePenaltyINTEL: {number: 5715, class: '@exclude', operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceSetInterShapePenaltyINTEL: {number: 5716, class: '@exclude', operands: [IdResultType, IdResult, IdRef Packed Shape Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: {number: 5717, class: '@exclude', operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceSetInterDirectionPenaltyINTEL: {number: 5718, class: '@exclude', operands: [IdResultType, IdResult, IdRef Direction Cost, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: {number: 5719, class: '@exclude', operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: {number: 5720, class: '@exclude', operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: {number: 5721, class: '@exclude', operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: {number: 5722, class: '@exclude', operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: {number: 5723, class: '@exclude', operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceSetMotionVectorCostFunctionINTEL: {number: 5724, class: '@exclude', operands: [IdResultType, IdResult, IdRef Packed Cost Center Delta, IdRef Packed Cost Table, IdRef Cost Precision, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: {number: 5725, class: '@exclude', operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: {number: 5726, class: '@exclude', operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: {number: 5727, class: '@exclude', operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL]}
      SubgroupAvcMceSetAcOnlyHaarINTEL: {number: 5728, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: {number: 5729, class: '@exclude', operands: [IdResultType, IdResult, IdRef Source Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: {number: 5730, class: '@exclude', operands: [IdResultType, IdResult, IdRef Reference Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL: {number: 5731, class: '@exclude', operands: [IdResultType, IdResult, IdRef Forward Reference Field Polarity, IdRef Backward Reference Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceConvertToImePayloadINTEL: {number: 5732, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceConvertToImeResultINTEL: {number: 5733, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceConvertToRefPayloadINTEL: {number: 5734, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceConvertToRefResultINTEL: {number: 5735, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceConvertToSicPayloadINTEL: {number: 5736, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceConvertToSicResultINTEL: {number: 5737, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetMotionVectorsINTEL: {number: 5738, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetInterDistortionsINTEL: {number: 5739, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetBestInterDistortionsINTEL: {number: 5740, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetInterMajorShapeINTEL: {number: 5741, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetInterMinorShapeINTEL: {number: 5742, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetInterDirectionsINTEL: {number: 5743, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetInterMotionVectorCountINTEL: {number: 5744, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetInterReferenceIdsINTEL: {number: 5745, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL: {number: 5746, class: '@exclude', operands: [IdResultType, IdResult, IdRef Packed Reference Ids, IdRef Packed Reference Parameter Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeInitializeINTEL: {number: 5747, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Partition Mask, IdRef SAD Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeSetSingleReferenceINTEL: {number: 5748, class: '@exclude', operands: [IdResultType, IdResult, IdRef Ref Offset, IdRef Search Window Config, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeSetDualReferenceINTEL: {number: 5749, class: '@exclude', operands: [IdResultType, IdResult, IdRef Fwd Ref Offset, IdRef Bwd Ref Offset, IdRef Search Window Config, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeRefWindowSizeINTEL: {number: 5750, class: '@exclude', operands: [IdResultType, IdResult, IdRef Search Window Config, IdRef Dual Ref], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeAdjustRefOffsetINTEL: {number: 5751, class: '@exclude', operands: [IdResultType, IdResult, IdRef Ref Offset, IdRef Src Coord, IdRef Ref Window Size, IdRef Image Size], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeConvertToMcePayloadINTEL: {number: 5752, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeSetMaxMotionVectorCountINTEL: {number: 5753, class: '@exclude', operands: [IdResultType, IdResult, IdRef Max Motion Vector Count, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeSetUnidirectionalMixDisableINTEL: {number: 5754, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: {number: 5755, class: '@exclude', operands: [IdResultType, IdResult, IdRef Threshold, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeSetWeightedSadINTEL: {number: 5756, class: '@exclude', operands: [IdResultType, IdResult, IdRef Packed Sad Weights, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeEvaluateWithSingleReferenceINTEL: {number: 5757, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeEvaluateWithDualReferenceINTEL: {number: 5758, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: {number: 5759, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: {number: 5760, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: {number: 5761, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: {number: 5762, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: {number: 5763, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: {number: 5764, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeConvertToMceResultINTEL: {number: 5765, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetSingleReferenceStreaminINTEL: {number: 5766, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetDualReferenceStreaminINTEL: {number: 5767, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeStripSingleReferenceStreamoutINTEL: {number: 5768, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeStripDualReferenceStreamoutINTEL: {number: 5769, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: {number: 5770, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: {number: 5771, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: {number: 5772, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL: {number: 5773, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL: {number: 5774, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL: {number: 5775, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetBorderReachedINTEL: {number: 5776, class: '@exclude', operands: [IdResultType, IdResult, IdRef Image Select, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetTruncatedSearchIndicationINTEL: {number: 5777, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: {number: 5778, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: {number: 5779, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: {number: 5780, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcFmeInitializeINTEL: {number: 5781, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Motion Vectors, IdRef Major Shapes, IdRef Minor Shapes, IdRef Direction, IdRef Pixel Resolution, IdRef Sad Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcBmeInitializeINTEL: {number: 5782, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Motion Vectors, IdRef Major Shapes, IdRef Minor Shapes, IdRef Direction, IdRef Pixel Resolution, IdRef Bidirectional Weight, IdRef Sad Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcRefConvertToMcePayloadINTEL: {number: 5783, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcRefSetBidirectionalMixDisableINTEL: {number: 5784, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcRefSetBilinearFilterEnableINTEL: {number: 5785, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcRefEvaluateWithSingleReferenceINTEL: {number: 5786, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcRefEvaluateWithDualReferenceINTEL: {number: 5787, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcRefEvaluateWithMultiReferenceINTEL: {number: 5788, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL: {number: 5789, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Packed Reference Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcRefConvertToMceResultINTEL: {number: 5790, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicInitializeINTEL: {number: 5791, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Coord], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicConfigureSkcINTEL: {number: 5792, class: '@exclude', operands: [IdResultType, IdResult, IdRef Skip Block Partition Type, IdRef Skip Motion Vector Mask, IdRef Motion Vectors, IdRef Bidirectional Weight, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicConfigureIpeLumaINTEL: {number: 5793, class: '@exclude', operands: [IdResultType, IdResult, IdRef Luma Intra Partition Mask, IdRef Intra Neighbour Availabilty, IdRef Left Edge Luma Pixels, IdRef Upper Left Corner Luma Pixel, IdRef Upper Edge Luma Pixels, IdRef Upper Right Edge Luma Pixels, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcSicConfigureIpeLumaChromaINTEL: {number: 5794, class: '@exclude', operands: [IdResultType, IdResult, IdRef Luma Intra Partition Mask, IdRef Intra Neighbour Availabilty, IdRef Left Edge Luma Pixels, IdRef Upper Left Corner Luma Pixel, IdRef Upper Edge Luma Pixels, IdRef Upper Right Edge Luma Pixels, IdRef Left Edge Chroma Pixels, IdRef Upper Left Corner Chroma Pixel, IdRef Upper Edge Chroma Pixels, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL]}
      SubgroupAvcSicGetMotionVectorMaskINTEL: {number: 5795, class: '@exclude', operands: [IdResultType, IdResult, IdRef Skip Block Partition Type, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicConvertToMcePayloadINTEL: {number: 5796, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicSetIntraLumaShapePenaltyINTEL: {number: 5797, class: '@exclude', operands: [IdResultType, IdResult, IdRef Packed Shape Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL: {number: 5798, class: '@exclude', operands: [IdResultType, IdResult, IdRef Luma Mode Penalty, IdRef Luma Packed Neighbor Modes, IdRef Luma Packed Non Dc Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: {number: 5799, class: '@exclude', operands: [IdResultType, IdResult, IdRef Chroma Mode Base Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL]}
      SubgroupAvcSicSetBilinearFilterEnableINTEL: {number: 5800, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicSetSkcForwardTransformEnableINTEL: {number: 5801, class: '@exclude', operands: [IdResultType, IdResult, IdRef Packed Sad Coefficients, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicSetBlockBasedRawSkipSadINTEL: {number: 5802, class: '@exclude', operands: [IdResultType, IdResult, IdRef Block Based Skip Type, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicEvaluateIpeINTEL: {number: 5803, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcSicEvaluateWithSingleReferenceINTEL: {number: 5804, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicEvaluateWithDualReferenceINTEL: {number: 5805, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicEvaluateWithMultiReferenceINTEL: {number: 5806, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL: {number: 5807, class: '@exclude', operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Packed Reference Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicConvertToMceResultINTEL: {number: 5808, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicGetIpeLumaShapeINTEL: {number: 5809, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcSicGetBestIpeLumaDistortionINTEL: {number: 5810, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcSicGetBestIpeChromaDistortionINTEL: {number: 5811, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      SubgroupAvcSicGetPackedIpeLumaModesINTEL: {number: 5812, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcSicGetIpeChromaModeINTEL: {number: 5813, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL]}
      SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: {number: 5814, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: {number: 5815, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL]}
      SubgroupAvcSicGetInterRawSadsINTEL: {number: 5816, class: '@exclude', operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL]}
      VariableLengthArrayINTEL: {number: 5818, class: Memory, operands: [IdResultType, IdResult, IdRef Length], capabilities: [VariableLengthArrayINTEL]}
      SaveMemoryINTEL: {number: 5819, class: Memory, operands: [IdResultType, IdResult], capabilities: [VariableLengthArrayINTEL]}
      RestoreMemoryINTEL: {number: 5820, class: Memory, operands: [IdRef Ptr], capabilities: [VariableLengthArrayINTEL]}
      ArbitraryFloatSinCosPiALTERA: {number: 5840, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger MResult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger RoundingAccuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatSinCosPiINTEL]}
      ArbitraryFloatCastALTERA: {number: 5841, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatCastINTEL]}
      ArbitraryFloatCastFromIntALTERA: {number: 5842, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Mresult, LiteralInteger FromSign, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatCastFromIntINTEL]}
      ArbitraryFloatCastToIntALTERA: {number: 5843, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger ToSign, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatCastToIntINTEL]}
      ArbitraryFloatAddALTERA: {number: 5846, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger MResult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatAddINTEL]}
      ArbitraryFloatSubALTERA: {number: 5847, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatSubINTEL]}
      ArbitraryFloatMulALTERA: {number: 5848, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatMulINTEL]}
      ArbitraryFloatDivALTERA: {number: 5849, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatDivINTEL]}
      ArbitraryFloatGTALTERA: {number: 5850, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatGTINTEL]}
      ArbitraryFloatGEALTERA: {number: 5851, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatGEINTEL]}
      ArbitraryFloatLTALTERA: {number: 5852, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatLTINTEL]}
      ArbitraryFloatLEALTERA: {number: 5853, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatLEINTEL]}
      ArbitraryFloatEQALTERA: {number: 5854, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatEQINTEL]}
      ArbitraryFloatRecipALTERA: {number: 5855, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatRecipINTEL]}
      ArbitraryFloatRSqrtALTERA: {number: 5856, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatRSqrtINTEL]}
      ArbitraryFloatCbrtALTERA: {number: 5857, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatCbrtINTEL]}
      ArbitraryFloatHypotALTERA: {number: 5858, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatHypotINTEL]}
      ArbitraryFloatSqrtALTERA: {number: 5859, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], aliases: [ArbitraryFloatSqrtINTEL]}
      ArbitraryFloatLogINTEL: {number: 5860, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatLog2INTEL: {number: 5861, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatLog10INTEL: {number: 5862, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatLog1pINTEL: {number: 5863, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatExpINTEL: {number: 5864, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatExp2INTEL: {number: 5865, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatExp10INTEL: {number: 5866, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatExpm1INTEL: {number: 5867, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatSinINTEL: {number: 5868, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatCosINTEL: {number: 5869, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatSinCosINTEL: {number: 5870, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatSinPiINTEL: {number: 5871, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatCosPiINTEL: {number: 5872, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatASinINTEL: {number: 5873, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatASinPiINTEL: {number: 5874, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatACosINTEL: {number: 5875, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger M1, LiteralInteger Mout, LiteralInteger EnableSubnormals, LiteralInteger RoundingMode, LiteralInteger RoundingAccuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatACosPiINTEL: {number: 5876, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatATanINTEL: {number: 5877, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatATanPiINTEL: {number: 5878, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatATan2INTEL: {number: 5879, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatPowINTEL: {number: 5880, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatPowRINTEL: {number: 5881, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      ArbitraryFloatPowNINTEL: {number: 5882, class: '@exclude', operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger SignOfB, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA]}
      LoopControlINTEL: {number: 5887, class: Reserved, operands: [LiteralInteger* Loop Control Parameters], capabilities: [UnstructuredLoopControlsINTEL], extensions: [SPV_INTEL_unstructured_loop_controls]}
      AliasDomainDeclINTEL: {number: 5911, class: '@exclude', operands: [IdResult, 'IdRef? Name'], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
      AliasScopeDeclINTEL: {number: 5912, class: '@exclude', operands: [IdResult, IdRef Alias Domain, 'IdRef? Name'], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
      AliasScopeListDeclINTEL: {number: 5913, class: '@exclude', operands: [IdResult, 'IdRef* AliasScope 1, AliasScope 2, ...'], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
      FixedSqrtALTERA: {number: 5923, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedSqrtINTEL]}
      FixedRecipALTERA: {number: 5924, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedRecipINTEL]}
      FixedRsqrtALTERA: {number: 5925, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedRsqrtINTEL]}
      FixedSinALTERA: {number: 5926, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedSinINTEL]}
      FixedCosALTERA: {number: 5927, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedCosINTEL]}
      FixedSinCosALTERA: {number: 5928, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedSinCosINTEL]}
      FixedSinPiALTERA: {number: 5929, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedSinPiINTEL]}
      FixedCosPiALTERA: {number: 5930, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedCosPiINTEL]}
      FixedSinCosPiALTERA: {number: 5931, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedSinCosPiINTEL]}
      FixedLogALTERA: {number: 5932, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedLogINTEL]}
      FixedExpALTERA: {number: 5933, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], capabilities: [ArbitraryPrecisionFixedPointALTERA], aliases: [FixedExpINTEL]}
      PtrCastToCrossWorkgroupALTERA: {number: 5934, class: '@exclude', operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [USMStorageClassesALTERA], aliases: [PtrCastToCrossWorkgroupINTEL]}
      CrossWorkgroupCastToPtrALTERA: {number: 5938, class: '@exclude', operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [USMStorageClassesALTERA], aliases: [CrossWorkgroupCastToPtrINTEL]}
      ReadPipeBlockingALTERA: {number: 5946, class: '@exclude', operands: [IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [BlockingPipesALTERA], aliases: [ReadPipeBlockingINTEL]}
      WritePipeBlockingALTERA: {number: 5947, class: '@exclude', operands: [IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [BlockingPipesALTERA], aliases: [WritePipeBlockingINTEL]}
      FPGARegALTERA: {number: 5949, class: '@exclude', operands: [IdResultType, IdResult, IdRef Input], capabilities: [FPGARegALTERA], aliases: [FPGARegINTEL]}
      RayQueryGetRayTMinKHR: {number: 6016, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetRayFlagsKHR: {number: 6017, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionTKHR: {number: 6018, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionInstanceCustomIndexKHR: {number: 6019, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionInstanceIdKHR: {number: 6020, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR: {number: 6021, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionGeometryIndexKHR: {number: 6022, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionPrimitiveIndexKHR: {number: 6023, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionBarycentricsKHR: {number: 6024, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionFrontFaceKHR: {number: 6025, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionCandidateAABBOpaqueKHR: {number: 6026, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionObjectRayDirectionKHR: {number: 6027, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionObjectRayOriginKHR: {number: 6028, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetWorldRayDirectionKHR: {number: 6029, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetWorldRayOriginKHR: {number: 6030, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionObjectToWorldKHR: {number: 6031, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      RayQueryGetIntersectionWorldToObjectKHR: {number: 6032, class: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
      AtomicFAddEXT: {number: 6035, class: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT, AtomicFloat16VectorNV], extensions: [SPV_EXT_shader_atomic_float_add]}
      TypeBufferSurfaceINTEL: {number: 6086, class: Type-Declaration, operands: [IdResult, AccessQualifier AccessQualifier], capabilities: [VectorComputeINTEL]}
      TypeStructContinuedINTEL: {number: 6090, class: Type-Declaration, operands: ['IdRef* Member 0 type, member 1 type, ...'], capabilities: [LongCompositesINTEL]}
      ConstantCompositeContinuedINTEL: {number: 6091, class: Constant-Creation, operands: [IdRef* Constituents], capabilities: [LongCompositesINTEL]}
      SpecConstantCompositeContinuedINTEL: {number: 6092, class: Constant-Creation, operands: [IdRef* Constituents], capabilities: [LongCompositesINTEL]}
      CompositeConstructContinuedINTEL: {number: 6096, class: Composite, operands: [IdRef* Constituents], capabilities: [LongCompositesINTEL]}
      ConvertFToBF16INTEL: {number: 6116, class: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], capabilities: [BFloat16ConversionINTEL]}
      ConvertBF16ToFINTEL: {number: 6117, class: Conversion, operands: [IdResultType, IdResult, IdRef BFloat16 Value], capabilities: [BFloat16ConversionINTEL]}
      ControlBarrierArriveEXT: {number: 6142, class: Barrier, operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics], capabilities: [SplitBarrierEXT], aliases: [ControlBarrierArriveINTEL]}
      ControlBarrierWaitEXT: {number: 6143, class: Barrier, operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics], capabilities: [SplitBarrierEXT], aliases: [ControlBarrierWaitINTEL]}
      ArithmeticFenceEXT: {number: 6145, class: Miscellaneous, operands: [IdResultType, IdResult, IdRef Target], capabilities: [ArithmeticFenceEXT]}
      TaskSequenceCreateALTERA: {number: 6163, class: '@exclude', operands: [IdResultType, IdResult, IdRef Function, LiteralInteger Pipelined, LiteralInteger UseStallEnableClusters, LiteralInteger GetCapacity, LiteralInteger AsyncCapacity], capabilities: [TaskSequenceALTERA], aliases: [TaskSequenceCreateINTEL]}
      TaskSequenceAsyncALTERA: {number: 6164, class: '@exclude', operands: [IdRef Sequence, IdRef* Arguments], capabilities: [TaskSequenceALTERA], aliases: [TaskSequenceAsyncINTEL]}
      TaskSequenceGetALTERA: {number: 6165, class: '@exclude', operands: [IdResultType, IdResult, IdRef Sequence], capabilities: [TaskSequenceALTERA], aliases: [TaskSequenceGetINTEL]}
      TaskSequenceReleaseALTERA: {number: 6166, class: '@exclude', operands: [IdRef Sequence], capabilities: [TaskSequenceALTERA], aliases: [TaskSequenceReleaseINTEL]}
      TypeTaskSequenceALTERA: {number: 6199, class: '@exclude', operands: [IdResult], capabilities: [TaskSequenceALTERA], aliases: [TypeTaskSequenceINTEL]}
      SubgroupBlockPrefetchINTEL: {number: 6221, class: Group, operands: [IdRef Ptr, IdRef NumBytes, 'MemoryAccess?'], capabilities: [SubgroupBufferPrefetchINTEL]}
      Subgroup2DBlockLoadINTEL: {number: 6231, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockIOINTEL]}
      Subgroup2DBlockLoadTransformINTEL: {number: 6232, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockTransformINTEL]}
      Subgroup2DBlockLoadTransposeINTEL: {number: 6233, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockTransposeINTEL]}
      Subgroup2DBlockPrefetchINTEL: {number: 6234, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate], capabilities: [Subgroup2DBlockIOINTEL]}
      Subgroup2DBlockStoreINTEL: {number: 6235, class: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Pointer, IdRef Dst Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate], capabilities: [Subgroup2DBlockIOINTEL]}
      SubgroupMatrixMultiplyAccumulateINTEL: {number: 6237, class: Group, operands: [IdResultType, IdResult, IdRef K Dim, IdRef Matrix A, IdRef Matrix B, IdRef Matrix C, 'MatrixMultiplyAccumulateOperands?'], capabilities: [SubgroupMatrixMultiplyAccumulateINTEL]}
      BitwiseFunctionINTEL: {number: 6242, class: Bit, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C, IdRef LUTIndex], capabilities: [TernaryBitwiseFunctionINTEL]}
      UntypedVariableLengthArrayINTEL: {number: 6244, class: Memory, operands: [IdResultType, IdResult, IdRef Element Type, IdRef Length], capabilities: [UntypedVariableLengthArrayINTEL]}
      ConditionalExtensionINTEL: {number: 6248, class: Extension, operands: [IdRef Condition, LiteralString Name], capabilities: [SpecConditionalINTEL]}
      ConditionalEntryPointINTEL: {number: 6249, class: Mode-Setting, operands: [IdRef Condition, ExecutionModel, IdRef Entry Point, LiteralString Name, IdRef* Interface], capabilities: [SpecConditionalINTEL]}
      ConditionalCapabilityINTEL: {number: 6250, class: Mode-Setting, operands: [IdRef Condition, Capability Capability], capabilities: [SpecConditionalINTEL]}
      SpecConstantTargetINTEL: {number: 6251, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger Target, LiteralInteger* Features], capabilities: [FunctionVariantsINTEL]}
      SpecConstantArchitectureINTEL: {number: 6252, class: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger Category, LiteralInteger Family, LiteralInteger Opcode, LiteralInteger Architecture], capabilities: [FunctionVariantsINTEL]}
      SpecConstantCapabilitiesINTEL: {number: 6253, class: Constant-Creation, operands: [IdResultType, IdResult, Capability* Capabilities], capabilities: [FunctionVariantsINTEL]}
      ConditionalCopyObjectINTEL: {number: 6254, class: Composite, operands: [IdResultType, IdResult, 'IdRef* Condition 0, Operand 0, Condition 1, Operand 1, ...'], capabilities: [SpecConditionalINTEL]}
      PredicatedLoadINTEL: {number: 6258, class: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Predicate, IdRef Default Value, 'MemoryAccess?'], capabilities: [PredicatedIOINTEL]}
      PredicatedStoreINTEL: {number: 6259, class: Memory, operands: [IdRef Pointer, IdRef Object, IdRef Predicate, 'MemoryAccess?'], capabilities: [PredicatedIOINTEL]}
      GroupIMulKHR: {number: 6401, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
      GroupFMulKHR: {number: 6402, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
      GroupBitwiseAndKHR: {number: 6403, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
      GroupBitwiseOrKHR: {number: 6404, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
      GroupBitwiseXorKHR: {number: 6405, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
      GroupLogicalAndKHR: {number: 6406, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
      GroupLogicalOrKHR: {number: 6407, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
      GroupLogicalXorKHR: {number: 6408, class: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR]}
      RoundFToTF32INTEL: {number: 6426, class: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], capabilities: [TensorFloat32RoundingINTEL]}
      MaskedGatherINTEL: {number: 6428, class: Memory, operands: [IdResultType, IdResult, IdRef PtrVector, LiteralInteger Alignment, IdRef Mask, IdRef FillEmpty], capabilities: [MaskedGatherScatterINTEL]}
      MaskedScatterINTEL: {number: 6429, class: Memory, operands: [IdRef InputVector, IdRef PtrVector, LiteralInteger Alignment, IdRef Mask], capabilities: [MaskedGatherScatterINTEL]}
      ConvertHandleToImageINTEL: {number: 6529, class: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL]}
      ConvertHandleToSamplerINTEL: {number: 6530, class: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL]}
      ConvertHandleToSampledImageINTEL: {number: 6531, class: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL]}
      FDot2MixAcc32VALVE: {number: 6916, class: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat16AccFloat32VALVE, DotProductBFloat16AccVALVE]}
      FDot2MixAcc16VALVE: {number: 6917, class: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat16AccFloat16VALVE, DotProductBFloat16AccVALVE]}
      FDot4MixAcc32VALVE: {number: 6918, class: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat8AccFloat32VALVE]}
