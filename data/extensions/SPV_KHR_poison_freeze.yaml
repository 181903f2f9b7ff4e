format: 2
spirv_extension: SPV_KHR_poison_freeze
about: "`poison` and `freeze`."
