"""SPIR-V assembly, `.spvasm`: the text that SPIRV-Tools' spirv-as reads and spirv-dis writes."""
