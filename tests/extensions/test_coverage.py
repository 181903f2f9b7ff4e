"""No extension is listed in the manual without a test of its own."""

from bindings.test_extensions import BEYOND_SPIRV_TOOLS, CASES, names_of

from extensions.test_instructions import BEFORE_CORE, SAMPLES, name_of
from support import tools

# Those that a row of samples cannot show, beside the file whose tests do.
ELSEWHERE = {
    "SPV_EXT_replicated_composites": "extensions/test_composites.py",
    "SPV_INTEL_debug_module": "extensions/test_instructions.py",
    "SPV_INTEL_device_side_avc_motion_estimation": "builtins/test_intel.py",
    "SPV_INTEL_float4": "to_spirv/test_small_floats.py",
    "SPV_INTEL_function_pointers": "extensions/test_function_pointers.py",
    "SPV_INTEL_function_variants": "extensions/test_instructions.py",
    "SPV_INTEL_inline_assembly": "extensions/test_inline_assembly.py",
    "SPV_INTEL_long_composites": "extensions/test_composites.py",
    "SPV_INTEL_masked_gather_scatter": "extensions/test_gather_scatter.py",
    "SPV_INTEL_memory_access_aliasing": "extensions/test_alias_scopes.py",
    "SPV_INTEL_token_type": "extensions/test_instructions.py",
    "SPV_INTEL_variable_length_array": "extensions/test_variable_length_arrays.py",
    "SPV_KHR_abort": "extensions/test_abort.py",
    "SPV_KHR_constant_data": "extensions/test_composites.py",
    "SPV_KHR_float_controls2": "meaning/test_floats.py",
    "SPV_KHR_linkonce_odr": "test_linking.py",
    "SPV_KHR_poison_freeze": "meaning/test_poison.py",
    "SPV_KHR_untyped_pointers": "to_spirv/test_types_and_globals.py",
}


def test_every_extension_has_a_test():
    tested = {name_of(sample) for sample in SAMPLES} | BEFORE_CORE.keys()
    tested |= {name for case in CASES + BEYOND_SPIRV_TOOLS for name in names_of(case[0])}
    tested |= {name for name, file in ELSEWHERE.items() if name in (tools.ROOT / "tests" / file).read_text()}
    assert {path.stem for path in (tools.ROOT / "data/extensions").glob("*.yaml")} - tested == set()
