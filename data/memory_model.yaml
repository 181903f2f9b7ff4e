# Facts that the builtin rules' primitives rest on.
format: 1
correspondences:
  memory_of_space:
    about: The MemorySemantics bits of the memory that a pointer in each address space may be in.
    keys: number
    values: number
    forward: {1: 0x200, 3: 0x100, 4: 0x300, 5: 0x200, 6: 0x200}
  scope_widths:
    about: Each scope holds those of a lower number.
    keys: Scope
    values: number
    forward: {Invocation: 0, Subgroup: 1, Workgroup: 2, Device: 3, CrossDevice: 4}
  order_strengths:
    about: An order does for any of a lower number.
    keys: MemorySemantics
    values: number
    forward: {Acquire: 1, Release: 1, AcquireRelease: 2, SequentiallyConsistent: 3}
  hint_bits:
    about: The operand bits that only advise, and that OpenCL C cannot spell. 0x4000 is Nontemporal.
    keys: Op
    values: number
    forward: {ImageRead: 0x4000, ImageWrite: 0x4000, ImageSampleExplicitLod: 0x4000}
  movable_classes:
    about: The classes of instruction that, given no pointer, compute the same wherever and however often they run.
    keys: text
    members: [Arithmetic, Bit, Composite, Conversion, Extension, Relational_and_Logical]
  movable_instructions:
    about: The instructions of other classes that do so too.
    keys: Op
    members: [SampledImage, VmeImageINTEL]
