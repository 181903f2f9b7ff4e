format: 2
spirv_extension: SPV_INTEL_task_sequence
about: Functions that run as tasks beside their caller.
other_names: [SPV_ALTERA_task_sequence]
instructions:
  TaskSequenceCreateALTERA: {postfix: result, gives: TypeTaskSequenceALTERA}
  TaskSequenceAsyncALTERA: {handles: {Sequence: TypeTaskSequenceALTERA}}
  TaskSequenceGetALTERA: {handles: {Sequence: TypeTaskSequenceALTERA}}
  TaskSequenceReleaseALTERA: {handles: {Sequence: TypeTaskSequenceALTERA}}
