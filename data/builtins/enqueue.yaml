# The names with two underscores are what clang lowers enqueue_kernel and the kernel queries to.
format: 2
chapter: Device-side enqueue
section: Enqueuing Kernels
since: CL2.0
builtins:
- cl: >-
    int __enqueue_kernel_{form}(queue_t queue, kernel_enqueue_flags_t flags, ndrange_t *range, uint waits,
    const generic clk_event_t *wait_list, generic clk_event_t *event, generic void *invoke,
    generic void *block, uint count, size_t *sizes)
  spv: >-
    EnqueueKernel(queue, flags, in_memory(range), waits, wait_list, event, block_kernel(invoke), block,
    block_size(block), block_alignment(block), local_sizes(count, sizes))
  mangled: false
  hook: [block_kernel, block_size, block_alignment, local_sizes]
  why: &why SPIR-V wants the block's kernel, size and alignment as operands, and clang passes pointers to them.
  cases:
  - form: basic
    without: {waits: 0, wait_list: &no_event 0<generic clk_event_t *>, event: *no_event, count: none, sizes: none}
  - {form: basic_events, without: {count: none, sizes: none}}
  - {form: varargs, without: {waits: 0, wait_list: *no_event, event: *no_event}}
  - {form: events_varargs}

- cl: uint __get_kernel_{f}_impl(generic void *invoke, generic void *block)
  for:
    f: {work_group_size: WorkGroupSize, preferred_work_group_size_multiple: PreferredWorkGroupSizeMultiple}
  spv: GetKernel{f}(block_kernel(invoke), block, block_size(block), block_alignment(block))
  mangled: false
  hook: [block_kernel, block_size, block_alignment]
  why: *why

- cl: uint __get_kernel_{f}_for_ndrange_impl(ndrange_t *range, generic void *invoke, generic void *block)
  for: {f: {max_sub_group_size: MaxSubGroupSize, sub_group_count: SubGroupCount}}
  spv: GetKernelNDrange{f}(in_memory(range), block_kernel(invoke), block, block_size(block), block_alignment(block))
  mangled: false
  hook: [block_kernel, block_size, block_alignment]
  why: *why
  extension: cl_khr_subgroups

- cl: int enqueue_marker(queue_t queue, uint waits, const generic clk_event_t *wait_list, generic clk_event_t *event)
  spv: EnqueueMarker(queue, waits, any_space(wait_list), any_space(event))

- cl: queue_t get_default_queue()
  spv: GetDefaultQueue()

- cl: ndrange_t ndrange_1D(size_t offset, size_t whole, size_t group)
  spv: BuildNDRange(whole, group, offset)
  cases:
  - {without: {offset: 0<size_t>, group: 0<size_t>}}
  - {without: {offset: 0<size_t>}, only: forward}
  - {}

- cl: ndrange_t ndrange_{N}D(const size_t *offset, const size_t *whole, const size_t *group)
  for: {N: [2, 3]}
  spv: BuildNDRange(load<array(size_t, N)>(whole), load<array(size_t, N)>(group), load<array(size_t, N)>(offset))
  cases:
  - {without: {offset: &zeros "0<array(size_t, N)>", group: *zeros}}
  - {without: {offset: *zeros}, only: forward}
  - {}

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
