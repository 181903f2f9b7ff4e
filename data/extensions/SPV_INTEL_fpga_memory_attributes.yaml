format: 2
spirv_extension: SPV_INTEL_fpga_memory_attributes
about: How a variable's memory is built on an FPGA.
other_names: [SPV_ALTERA_fpga_memory_attributes]
bindings:
- {annotation: register(1), spv: Decoration.RegisterALTERA}
- {annotation: register(*ignored), spv: Decoration.RegisterALTERA, only: forward}
- {annotation: memory(type), spv: Decoration.MemoryALTERA(type)}
- {annotation: bankwidth(bytes), spv: Decoration.BankwidthALTERA(bytes)}
- {annotation: numbanks(count), spv: Decoration.NumbanksALTERA(count)}
- {annotation: private_copies(count), spv: Decoration.MaxPrivateCopiesALTERA(count)}
- {annotation: pump(1), spv: Decoration.SinglepumpALTERA}
- {annotation: pump(2), spv: Decoration.DoublepumpALTERA}
- {annotation: max_replicates(count), spv: Decoration.MaxReplicatesALTERA(count)}
- {annotation: simple_dual_port(1), spv: Decoration.SimpleDualPortALTERA}
- {annotation: simple_dual_port(*ignored), spv: Decoration.SimpleDualPortALTERA, only: forward}
- {annotation: "merge(key, type)", spv: "Decoration.MergeALTERA(key, type)"}
- {annotation: bank_bits(*bits), spv: Decoration.BankBitsALTERA(*bits)}
- {annotation: force_pow2_depth(enable), spv: Decoration.ForcePow2DepthALTERA(enable)}
- {annotation: stride_size(elements), spv: Decoration.StridesizeALTERA(elements)}
- {annotation: word_size(elements), spv: Decoration.WordsizeALTERA(elements)}
- {annotation: true_dual_port, spv: Decoration.TrueDualPortALTERA}
- {annotation: true_dual_port(1), spv: Decoration.TrueDualPortALTERA, only: forward}
# It repeats what the variable's type says.
- {annotation: sizeinfo(*sizes)}
