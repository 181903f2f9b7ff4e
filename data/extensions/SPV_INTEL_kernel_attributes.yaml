format: 2
spirv_extension: SPV_INTEL_kernel_attributes
about: Limits on a kernel's work-groups, and its attributes for an FPGA.
