# Builtins that stay calls of an imported function, for the driver to link.
format: 2
chapter: Vendor imports
imports:
- names: amd_*
  extension: cl_amd_media_ops
  why: SPIR-V has no instructions for AMD's media operations.
- names: arm_*
  extension: cl_arm_integer_dot_product_int8
  why: Arm defines no SPIR-V form for its own dot products; cl_khr_integer_dot_product has the standard ones.
