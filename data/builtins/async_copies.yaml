format: 2
chapter: Async copies and prefetch
section: Async Copies From Global to Local Memory, Local to Global Memory, and Prefetch
since: CL1.0
builtins:
- cl: event_t async_work_group_copy({To} T *to, const {From} T *from, size_t count, event_t event)
  for: {T: numbern}
  spv: GroupAsyncCopy(Workgroup, to, from, count, 1<size_t>, event)
  only: forward
  cases: &ways [{To: local, From: global}, {To: global, From: local}]

- cl: >-
    event_t async_work_group_strided_copy({To} T *to, const {From} T *from, size_t count, size_t stride,
    event_t event)
  for: {T: [unsignedn, signedn, floatingn]}
  spv: GroupAsyncCopy(Workgroup, to, from, count, stride, event)
  since: CL1.1
  cases: *ways

- cl: void wait_group_events(int count, {A} event_t *events)
  for: {A: [generic, private]}
  spv: GroupWaitEvents(Workgroup, count, events)

- cl: void prefetch(const global T *p, size_t count)
  for: {T: numbern}
  spv: std.prefetch(p, count)
