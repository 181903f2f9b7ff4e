# How each age of LLVM spells pointers, and handles such as images: as a pointer to a named struct,
# as an opaque pointer, or as a target type. mangling.yaml has the differences in mangled names.
format: 1
dialects:
  spir12: {llvm: 14, pointers: typed, opencl_handles: struct, spv_ir_handles: struct}
  llvm14: {llvm: 14, pointers: typed, opencl_handles: struct, spv_ir_handles: struct}
  llvm15: {llvm: 15, pointers: opaque, opencl_handles: pointer, spv_ir_handles: pointer}
  llvm16: {llvm: 16, pointers: opaque, opencl_handles: pointer, spv_ir_handles: pointer}
  llvm17: {llvm: 17, pointers: opaque, opencl_handles: pointer, spv_ir_handles: target}
  llvm18: {llvm: 18, pointers: opaque, opencl_handles: pointer, spv_ir_handles: target}
  llvm19: {llvm: 19, pointers: opaque, opencl_handles: pointer, spv_ir_handles: target}
  llvm20: {llvm: 20, pointers: opaque, opencl_handles: pointer, spv_ir_handles: target}
  llvm21: {llvm: 21, pointers: opaque, opencl_handles: pointer, spv_ir_handles: target}
  llvm22: {llvm: 22, pointers: opaque, opencl_handles: target, spv_ir_handles: target, default: true}
