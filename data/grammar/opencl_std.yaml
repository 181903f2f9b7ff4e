# What is known of OpenCL.std's instructions beyond Khronos's grammar. docs/adding-an-extension.md explains the keys.
format: 2
instruction_sets:
  OpenCL.std:
    prefix: ocl
    instructions:
      fract: {points_to: {ptr: {type_of: result}}}
      frexp: {points_to: {exp: {ints_like: result}}}
      lgamma_r: {points_to: {signp: {ints_like: result}}}
      modf: {points_to: {iptr: {type_of: result}}}
      nan: {unsigned: nancode}
      remquo: {points_to: {quo: {ints_like: result}}}
      sincos: {points_to: {cosval: {type_of: result}}}
      u_add_sat: {unsigned: [x, y]}
      u_hadd: {unsigned: [x, y]}
      u_rhadd: {unsigned: [x, y]}
      u_clamp: {unsigned: [x, minval, maxval]}
      u_mad_sat: {unsigned: [x, y, z]}
      u_max: {unsigned: [x, y]}
      u_min: {unsigned: [x, y]}
      u_sub_sat: {unsigned: [x, y]}
      u_upsample: {unsigned: [hi, lo]}
      s_upsample: {unsigned: lo}
      u_mad24: {unsigned: [x, y, z]}
      u_mul24: {unsigned: [x, y]}
      vloadn: {postfix: result, unsigned: offset, const: p, points_to: {p: {lane_of: result}}}
      vstoren: {unsigned: offset, points_to: {p: {lane_of: data}}}
      vload_half: {postfix: result, unsigned: offset, const: p, points_to: {p: half}}
      vload_halfn: {postfix: result, unsigned: offset, const: p, points_to: {p: half}}
      vstore_half: {unsigned: offset, points_to: {p: half}}
      vstore_half_r: {unsigned: offset, points_to: {p: half}}
      vstore_halfn: {unsigned: offset, points_to: {p: half}}
      vstore_halfn_r: {unsigned: offset, points_to: {p: half}}
      vloada_halfn: {postfix: result, unsigned: offset, const: p, points_to: {p: half}}
      vstorea_halfn: {unsigned: offset, points_to: {p: half}}
      vstorea_halfn_r: {unsigned: offset, points_to: {p: half}}
      shuffle: {unsigned: shuffle mask}
      shuffle2: {unsigned: shuffle mask}
      printf: {points_to: {format: char, additional arguments: char}}
      prefetch: {const: ptr, unsigned: num elements}
      u_abs: {unsigned: x}
      u_abs_diff: {unsigned: [x, y]}
      u_mul_hi: {unsigned: [x, y]}
      u_mad_hi: {unsigned: [a, b, c]}
