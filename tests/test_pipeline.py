"""Each direction is a list of steps."""

import inspect

import pytest

from mapdb.translate import pipeline
from mapdb.translate.options import Options

STEPS = [*pipeline.TO_SPIRV, *pipeline.TO_LLVM, *pipeline.AS_TEXT, *pipeline.AS_BITCODE]


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.name)
def test_a_step_names_a_function_of_its_subject_and_the_options(step):
    assert len(inspect.signature(step.load()).parameters) == 2


def test_a_copy_of_the_options_has_every_setting_and_no_warning():
    options = Options()
    options.fp_contract = "off"
    options.warn("once")
    assert vars(options.copy()) == vars(options) | {"warnings": {}}
