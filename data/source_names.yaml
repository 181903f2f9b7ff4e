format: 1
correspondences:
  lowered_names:
    about: The functions, by glob, that clang calls in place of a builtin of OpenCL C.
    keys: text
    values: text
    forward:
      commit_read_pipe: __commit_read_pipe
      commit_write_pipe: __commit_write_pipe
      enqueue_kernel: __enqueue_kernel_*
      get_kernel_max_sub_group_size_for_ndrange: __get_kernel_max_sub_group_size_for_ndrange_impl
      get_kernel_preferred_work_group_size_multiple: __get_kernel_preferred_work_group_size_multiple_impl
      get_kernel_sub_group_count_for_ndrange: __get_kernel_sub_group_count_for_ndrange_impl
      get_kernel_work_group_size: __get_kernel_work_group_size_impl
      get_pipe_max_packets: __get_pipe_max_packets_*
      get_pipe_num_packets: __get_pipe_num_packets_*
      read_pipe: __read_pipe_*
      reserve_read_pipe: __reserve_read_pipe
      reserve_write_pipe: __reserve_write_pipe
      sub_group_commit_read_pipe: __sub_group_commit_read_pipe
      sub_group_commit_write_pipe: __sub_group_commit_write_pipe
      sub_group_reserve_read_pipe: __sub_group_reserve_read_pipe
      sub_group_reserve_write_pipe: __sub_group_reserve_write_pipe
      to_global: __to_global
      to_local: __to_local
      to_private: __to_private
      work_group_commit_read_pipe: __work_group_commit_read_pipe
      work_group_commit_write_pipe: __work_group_commit_write_pipe
      work_group_reserve_read_pipe: __work_group_reserve_read_pipe
      work_group_reserve_write_pipe: __work_group_reserve_write_pipe
      write_pipe: __write_pipe_*
