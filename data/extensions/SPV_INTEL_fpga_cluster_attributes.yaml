format: 2
spirv_extension: SPV_INTEL_fpga_cluster_attributes
about: How an FPGA's clusters stall.
other_names: [SPV_ALTERA_fpga_cluster_attributes]
