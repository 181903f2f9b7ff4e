# The blocks of a bitcode file, and the records in each. The numbers are those of LLVM's LLVMBitCodes.h.
# Records that no LLVM from 14 on writes are left out.
format: 1
correspondences:
  block:
    about: The blocks.
    keys: text
    values: number
    pairs: {
      block_info: 0, module: 8, attribute_lists: 9, attribute_groups: 10, constants: 11, function: 12,
      identification: 13, value_names: 14, metadata: 15, metadata_attachments: 16, types: 17, use_lists: 18,
      module_paths: 19, summary: 20, bundle_tags: 21, metadata_kinds: 22, string_table: 23,
      full_summary: 24, symbol_table: 25, sync_scopes: 26}
  block_info_record:
    about: In the block that gives abbreviations to other blocks.
    keys: text
    values: number
    pairs: {set_block: 1, block_name: 2, record_name: 3}
  identification_record:
    about: In the block that names the producer.
    keys: text
    values: number
    pairs: {producer: 1, epoch: 2}
  module_record:
    about: In the module itself.
    keys: text
    values: number
    pairs: {
      version: 1, triple: 2, data_layout: 3, assembly: 4, section_name: 5, variable: 7, function: 8,
      collector_name: 11, comdat: 12, value_names_offset: 13, alias: 14, source_filename: 16, hash: 17,
      ifunc: 18}
  attribute_record:
    about: In the blocks of attribute lists and of attribute groups.
    keys: text
    values: number
    pairs: {list: 2, group: 3}
  type_record:
    about: In the table of types. A type without parts has its keyword as its name.
    keys: text
    values: number
    pairs: {
      count: 1, void: 2, float: 3, double: 4, label: 5, opaque: 6, integer: 7, pointer: 8, half: 10,
      array: 11, vector: 12, x86_fp80: 13, fp128: 14, ppc_fp128: 15, metadata: 16, x86_mmx: 17,
      literal_struct: 18, struct_name: 19, named_struct: 20, function: 21, token: 22, bfloat: 23,
      x86_amx: 24, opaque_pointer: 25, target: 26}
  constant_record:
    about: In a block of constants.
    keys: text
    values: number
    pairs: {
      set_type: 1, "null": 2, undef: 3, integer: 4, wide_integer: 5, float: 6, aggregate: 7, string: 8,
      c_string: 9, binary: 10, cast: 11, old_getelementptr: 12, select: 13, extractelement: 14,
      insertelement: 15, shufflevector: 16, compare: 17, resizing_shufflevector: 19,
      old_inbounds_getelementptr: 20, blockaddress: 21, data: 22, old_inrange_getelementptr: 24, unary: 25,
      poison: 26, dso_local_equivalent: 27, no_cfi: 29, inline_assembly: 30, inrange_getelementptr: 31,
      getelementptr: 32, ptrauth: 33, deactivatable_ptrauth: 34}
  function_record:
    about: In the body of a function.
    keys: text
    values: number
    pairs: {
      block_count: 1, binary: 2, cast: 3, extractelement: 6, insertelement: 7, shufflevector: 8, ret: 10,
      br: 11, switch: 12, invoke: 13, unreachable: 15, phi: 16, alloca: 19, load: 20, va_arg: 23,
      extractvalue: 26, insertvalue: 27, compare: 28, select: 29, indirectbr: 31, location_again: 33,
      call: 34, location: 35, fence: 36, resume: 39, atomic_load: 41, getelementptr: 43, store: 44,
      atomic_store: 45, cmpxchg: 46, landingpad: 47, cleanupret: 48, catchret: 49, catchpad: 50,
      cleanuppad: 51, catchswitch: 52, bundle: 55, unary: 56, callbr: 57, freeze: 58, atomicrmw: 59,
      block_address_users: 60, debug_value: 61, debug_declare: 62, debug_assign: 63, debug_plain_value: 64,
      debug_label: 65, debug_declare_value: 66}
  metadata_record:
    about: In the blocks of metadata, its kinds and its attachments. node_records.yaml has the rest.
    keys: text
    values: number
    pairs: {
      old_string: 1, value: 2, tuple: 3, name: 4, distinct_tuple: 5, kind: 6, named: 10, attachment: 11,
      strings: 35, global_attachment: 36, index_offset: 38, index: 39, argument_list: 46}
  name_record:
    about: In a block of value names.
    keys: text
    values: number
    pairs: {value: 1, block: 2, function_offset: 3}
  sole_record:
    about: The one kind of record in each of these blocks.
    keys: text
    values: number
    forward: {bundle_tags: 1, string_table: 1, sync_scopes: 1}
  type_record_since:
    about: The first version of LLVM that reads the record.
    keys: text
    values: number
    forward: {opaque_pointer: 15, target: 16}
  constant_record_since:
    about: The first version of LLVM that reads the record.
    keys: text
    values: number
    forward: {inrange_getelementptr: 19, getelementptr: 19, ptrauth: 19, deactivatable_ptrauth: 22}
  function_record_since:
    about: The first version of LLVM that reads the record.
    keys: text
    values: number
    forward: {
      block_address_users: 15, debug_value: 19, debug_declare: 19, debug_assign: 19, debug_plain_value: 19,
      debug_label: 19, debug_declare_value: 22}
