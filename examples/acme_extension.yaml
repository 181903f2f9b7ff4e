# yaml-language-server: $schema=tables.schema.json
# A private SPIR-V extension, with one of everything that a file can add.
format: 2
spirv_extension: SPV_ACME_widget
about: Acme's widget unit.

capabilities:
  WidgetACME: 7000
types:
  # LLVM IR spells it target("spirv.GadgetACME", SLOTS).
  TypeGadgetACME: {number: 7002, operands: [LiteralInteger Slots], capability: WidgetACME}
instructions:
  WidgetACME: {number: 7001, result: true, operands: [IdRef Value], capability: WidgetACME}
  GadgetSlotACME:
    number: 7003
    result: true
    operands: [IdRef Gadget, IdRef Slot]
    capability: WidgetACME
    unsigned: Slot
    convergent: true
decorations:
  WidgetLevelACME: {number: 7004, operands: [LiteralInteger Level], capability: WidgetACME}
execution_modes:
  WidgetCountACME: {number: 7005, operands: [LiteralInteger Count], capability: WidgetACME}
builtin_variables:
  WidgetIndexACME: {number: 7006, capability: WidgetACME}
instruction_sets:
  ACME.widgets:
    prefix: acme
    instructions:
      blendACME: {number: 0, operands: [IdRef a, IdRef b], capability: WidgetACME}

bindings:
- {kernel_metadata: acme_widget_count(count), spv: ExecutionMode.WidgetCountACME(count), effect: meaning}
- {function_metadata: acme_widget_level(level), spv: Decoration.WidgetLevelACME(level)}

builtins:
- cl: T acme_widget(T x)
  for: {T: [uintn, floatn]}
  spv: WidgetACME(x)
- cl: T acme_blend(T a, T b)
  for: {T: floatn}
  spv: acme.blendACME(a, b)
- cl: uint acme_widget_index()
  spv: BuiltIn.WidgetIndexACME
