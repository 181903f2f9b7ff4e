# A device profile, written by hand. What a list leaves out, the device lacks.
name: Example GPU
opencl: "3.0"
spirv: "1.2"
address_bits: 64
extensions: [cl_khr_fp16, cl_khr_subgroups, cl_khr_extended_bit_ops]
features: [__opencl_c_images, __opencl_c_generic_address_space, __opencl_c_atomic_scope_device]
max_work_group_size: 256
local_memory_size: 65536
