format: 2
spirv_extension: SPV_INTEL_variable_length_array
about: Arrays whose length is known at run time, with `llvm.stacksave` and `llvm.stackrestore`.
