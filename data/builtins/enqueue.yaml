# The names with two underscores are what clang lowers enqueue_kernel and the kernel queries to.
format: 1
chapter: Device-side enqueue
section: Enqueuing Kernels
since: CL2.0
builtins:
- cl: >-
    int __enqueue_kernel_{form}(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t *range, {events}
    generic void *invoke, generic void *block {sizes})
  spv: >-
    EnqueueKernel(queue, flags, in_memory(range), {events} block_kernel(invoke), block, block_size(block),
    block_alignment(block) {sizes})
  mangled: false
  hook: [block_kernel, block_size, block_alignment, local_sizes]
  why: &why SPIR-V wants the block's kernel, size and alignment as operands, and clang passes pointers to them.
  cases:
  - form: basic
    events: &no_events {"": "0, 0<generic clk_event_t *>, 0<generic clk_event_t *>,"}
    sizes: ""
  - form: basic_events
    events: &events
      "uint waits, const generic clk_event_t *wait_list, generic clk_event_t *event,": waits, wait_list, event,
    sizes: ""
  - form: varargs
    events: *no_events
    sizes: &sizes {", uint count, size_t *sizes": ", local_sizes(count, sizes)"}
  - {form: events_varargs, events: *events, sizes: *sizes}

- cl: uint __get_kernel_{f}_impl({range} generic void *invoke, generic void *block)
  spv: GetKernel{f}({range} block_kernel(invoke), block, block_size(block), block_alignment(block))
  mangled: false
  hook: [block_kernel, block_size, block_alignment]
  why: *why
  cases:
  - f: {work_group_size: WorkGroupSize, preferred_work_group_size_multiple: PreferredWorkGroupSizeMultiple}
    range: ""
  - f: {max_sub_group_size_for_ndrange: NDrangeMaxSubGroupSize, sub_group_count_for_ndrange: NDrangeSubGroupCount}
    range: {"ndrange_t *range,": "in_memory(range),"}
    extension: cl_khr_subgroups

- cl: int enqueue_marker(queue_t queue, uint waits, const generic clk_event_t *wait_list, generic clk_event_t *event)
  spv: EnqueueMarker(queue, waits, any_space(wait_list), any_space(event))

- cl: queue_t get_default_queue()
  spv: GetDefaultQueue()

- cl: ndrange_t ndrange_1D({sizes})
  spv: BuildNDRange({sizes})
  cases:
  - {sizes: {size_t whole: "whole, 0<size_t>, 0<size_t>"}}
  - {sizes: {"size_t whole, size_t group": "whole, group, 0<size_t>"}, only: forward}
  - {sizes: {"size_t offset, size_t whole, size_t group": "whole, group, offset"}}

- cl: ndrange_t ndrange_{N}D({sizes})
  for: {N: [2, 3]}
  spv: BuildNDRange(load<array(size_t, N)>(whole), {sizes})
  cases:
  - sizes: {const size_t *whole: "0<array(size_t, N)>, 0<array(size_t, N)>"}
  - sizes: {"const size_t *whole, const size_t *group": "load<array(size_t, N)>(group), 0<array(size_t, N)>"}
    only: forward
  - sizes:
      const size_t *offset, const size_t *whole, const size_t *group: >-
        load<array(size_t, N)>(group), load<array(size_t, N)>(offset)

- cl: void {f}_event(clk_event_t event)
  for: {f: {retain: Retain, release: Release}}
  spv: "{f}Event(event)"

- cl: clk_event_t create_user_event()
  spv: CreateUserEvent()

- cl: bool is_valid_event(clk_event_t event)
  spv: IsValidEvent(event)

- cl: void set_user_event_status(clk_event_t event, int status)
  spv: SetUserEventStatus(event, status)

- cl: void capture_event_profiling_info(clk_event_t event, clk_profiling_info name, global void *value)
  spv: CaptureEventProfilingInfo(event, name, value)
