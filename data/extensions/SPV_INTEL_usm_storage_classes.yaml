format: 2
spirv_extension: SPV_INTEL_usm_storage_classes
about: The address spaces of memory that only the device or the host holds.
other_names: [SPV_ALTERA_usm_storage_classes]
