format: 2
spirv_extension: SPV_INTEL_global_variable_decorations
about: The earlier decorations for a global's host access and initialisation.
capabilities: {GlobalVariableDecorationsINTEL: 6146}
# Later extensions gave the first two names to decorations with other numbers.
decorations:
  EarlyHostAccessINTEL:
    number: 6147
    operands: [LiteralInteger Access, LiteralString Name]
    capability: GlobalVariableDecorationsINTEL
    written_as: HostAccessINTEL
  EarlyInitModeINTEL:
    number: 6148
    operands: [LiteralInteger Trigger]
    capability: GlobalVariableDecorationsINTEL
    written_as: InitModeINTEL
  ImplementInCSRINTEL: {number: 6149, operands: [LiteralInteger Value], capability: GlobalVariableDecorationsINTEL}
