# Written by `mapdb import grammar` from extinst.opencl.std.100.grammar.json (SPIR-V 1.6 revision 7); do not edit.
# The grammar is copyright The Khronos Group Inc., under the MIT licence.
format: 1
kinds:
  OpenCL.std:
    category: Instructions
    entries:
      acos: {number: 0, version: '1.0', operands: [IdRef x]}
      acosh: {number: 1, version: '1.0', operands: [IdRef x]}
      acospi: {number: 2, version: '1.0', operands: [IdRef x]}
      asin: {number: 3, version: '1.0', operands: [IdRef x]}
      asinh: {number: 4, version: '1.0', operands: [IdRef x]}
      asinpi: {number: 5, version: '1.0', operands: [IdRef x]}
      atan: {number: 6, version: '1.0', operands: [IdRef x]}
      atan2: {number: 7, version: '1.0', operands: [IdRef y, IdRef x]}
      atanh: {number: 8, version: '1.0', operands: [IdRef x]}
      atanpi: {number: 9, version: '1.0', operands: [IdRef x]}
      atan2pi: {number: 10, version: '1.0', operands: [IdRef y, IdRef x]}
      cbrt: {number: 11, version: '1.0', operands: [IdRef x]}
      ceil: {number: 12, version: '1.0', operands: [IdRef x]}
      copysign: {number: 13, version: '1.0', operands: [IdRef x, IdRef y]}
      cos: {number: 14, version: '1.0', operands: [IdRef x]}
      cosh: {number: 15, version: '1.0', operands: [IdRef x]}
      cospi: {number: 16, version: '1.0', operands: [IdRef x]}
      erfc: {number: 17, version: '1.0', operands: [IdRef x]}
      erf: {number: 18, version: '1.0', operands: [IdRef x]}
      exp: {number: 19, version: '1.0', operands: [IdRef x]}
      exp2: {number: 20, version: '1.0', operands: [IdRef x]}
      exp10: {number: 21, version: '1.0', operands: [IdRef x]}
      expm1: {number: 22, version: '1.0', operands: [IdRef x]}
      fabs: {number: 23, version: '1.0', operands: [IdRef x]}
      fdim: {number: 24, version: '1.0', operands: [IdRef x, IdRef y]}
      floor: {number: 25, version: '1.0', operands: [IdRef x]}
      fma: {number: 26, version: '1.0', operands: [IdRef a, IdRef b, IdRef c]}
      fmax: {number: 27, version: '1.0', operands: [IdRef x, IdRef y]}
      fmin: {number: 28, version: '1.0', operands: [IdRef x, IdRef y]}
      fmod: {number: 29, version: '1.0', operands: [IdRef x, IdRef y]}
      fract: {number: 30, version: '1.0', operands: [IdRef x, IdRef ptr]}
      frexp: {number: 31, version: '1.0', operands: [IdRef x, IdRef exp]}
      hypot: {number: 32, version: '1.0', operands: [IdRef x, IdRef y]}
      ilogb: {number: 33, version: '1.0', operands: [IdRef x]}
      ldexp: {number: 34, version: '1.0', operands: [IdRef x, IdRef k]}
      lgamma: {number: 35, version: '1.0', operands: [IdRef x]}
      lgamma_r: {number: 36, version: '1.0', operands: [IdRef x, IdRef signp]}
      log: {number: 37, version: '1.0', operands: [IdRef x]}
      log2: {number: 38, version: '1.0', operands: [IdRef x]}
      log10: {number: 39, version: '1.0', operands: [IdRef x]}
      log1p: {number: 40, version: '1.0', operands: [IdRef x]}
      logb: {number: 41, version: '1.0', operands: [IdRef x]}
      mad: {number: 42, version: '1.0', operands: [IdRef a, IdRef b, IdRef c]}
      maxmag: {number: 43, version: '1.0', operands: [IdRef x, IdRef y]}
      minmag: {number: 44, version: '1.0', operands: [IdRef x, IdRef y]}
      modf: {number: 45, version: '1.0', operands: [IdRef x, IdRef iptr]}
      nan: {number: 46, version: '1.0', operands: [IdRef nancode]}
      nextafter: {number: 47, version: '1.0', operands: [IdRef x, IdRef y]}
      pow: {number: 48, version: '1.0', operands: [IdRef x, IdRef y]}
      pown: {number: 49, version: '1.0', operands: [IdRef x, IdRef y]}
      powr: {number: 50, version: '1.0', operands: [IdRef x, IdRef y]}
      remainder: {number: 51, version: '1.0', operands: [IdRef x, IdRef y]}
      remquo: {number: 52, version: '1.0', operands: [IdRef x, IdRef y, IdRef quo]}
      rint: {number: 53, version: '1.0', operands: [IdRef x]}
      rootn: {number: 54, version: '1.0', operands: [IdRef x, IdRef y]}
      round: {number: 55, version: '1.0', operands: [IdRef x]}
      rsqrt: {number: 56, version: '1.0', operands: [IdRef x]}
      sin: {number: 57, version: '1.0', operands: [IdRef x]}
      sincos: {number: 58, version: '1.0', operands: [IdRef x, IdRef cosval]}
      sinh: {number: 59, version: '1.0', operands: [IdRef x]}
      sinpi: {number: 60, version: '1.0', operands: [IdRef x]}
      sqrt: {number: 61, version: '1.0', operands: [IdRef x]}
      tan: {number: 62, version: '1.0', operands: [IdRef x]}
      tanh: {number: 63, version: '1.0', operands: [IdRef x]}
      tanpi: {number: 64, version: '1.0', operands: [IdRef x]}
      tgamma: {number: 65, version: '1.0', operands: [IdRef x]}
      trunc: {number: 66, version: '1.0', operands: [IdRef x]}
      half_cos: {number: 67, version: '1.0', operands: [IdRef x]}
      half_divide: {number: 68, version: '1.0', operands: [IdRef x, IdRef y]}
      half_exp: {number: 69, version: '1.0', operands: [IdRef x]}
      half_exp2: {number: 70, version: '1.0', operands: [IdRef x]}
      half_exp10: {number: 71, version: '1.0', operands: [IdRef x]}
      half_log: {number: 72, version: '1.0', operands: [IdRef x]}
      half_log2: {number: 73, version: '1.0', operands: [IdRef x]}
      half_log10: {number: 74, version: '1.0', operands: [IdRef x]}
      half_powr: {number: 75, version: '1.0', operands: [IdRef x, IdRef y]}
      half_recip: {number: 76, version: '1.0', operands: [IdRef x]}
      half_rsqrt: {number: 77, version: '1.0', operands: [IdRef x]}
      half_sin: {number: 78, version: '1.0', operands: [IdRef x]}
      half_sqrt: {number: 79, version: '1.0', operands: [IdRef x]}
      half_tan: {number: 80, version: '1.0', operands: [IdRef x]}
      native_cos: {number: 81, version: '1.0', operands: [IdRef x]}
      native_divide: {number: 82, version: '1.0', operands: [IdRef x, IdRef y]}
      native_exp: {number: 83, version: '1.0', operands: [IdRef x]}
      native_exp2: {number: 84, version: '1.0', operands: [IdRef x]}
      native_exp10: {number: 85, version: '1.0', operands: [IdRef x]}
      native_log: {number: 86, version: '1.0', operands: [IdRef x]}
      native_log2: {number: 87, version: '1.0', operands: [IdRef x]}
      native_log10: {number: 88, version: '1.0', operands: [IdRef x]}
      native_powr: {number: 89, version: '1.0', operands: [IdRef x, IdRef y]}
      native_recip: {number: 90, version: '1.0', operands: [IdRef x]}
      native_rsqrt: {number: 91, version: '1.0', operands: [IdRef x]}
      native_sin: {number: 92, version: '1.0', operands: [IdRef x]}
      native_sqrt: {number: 93, version: '1.0', operands: [IdRef x]}
      native_tan: {number: 94, version: '1.0', operands: [IdRef x]}
      fclamp: {number: 95, version: '1.0', operands: [IdRef x, IdRef minval, IdRef maxval]}
      degrees: {number: 96, version: '1.0', operands: [IdRef radians]}
      fmax_common: {number: 97, version: '1.0', operands: [IdRef x, IdRef y]}
      fmin_common: {number: 98, version: '1.0', operands: [IdRef x, IdRef y]}
      mix: {number: 99, version: '1.0', operands: [IdRef x, IdRef y, IdRef a]}
      radians: {number: 100, version: '1.0', operands: [IdRef degrees]}
      step: {number: 101, version: '1.0', operands: [IdRef edge, IdRef x]}
      smoothstep: {number: 102, version: '1.0', operands: [IdRef edge0, IdRef edge1, IdRef x]}
      sign: {number: 103, version: '1.0', operands: [IdRef x]}
      cross: {number: 104, version: '1.0', operands: [IdRef p0, IdRef p1]}
      distance: {number: 105, version: '1.0', operands: [IdRef p0, IdRef p1]}
      length: {number: 106, version: '1.0', operands: [IdRef p]}
      normalize: {number: 107, version: '1.0', operands: [IdRef p]}
      fast_distance: {number: 108, version: '1.0', operands: [IdRef p0, IdRef p1]}
      fast_length: {number: 109, version: '1.0', operands: [IdRef p]}
      fast_normalize: {number: 110, version: '1.0', operands: [IdRef p]}
      s_abs: {number: 141, version: '1.0', operands: [IdRef x]}
      s_abs_diff: {number: 142, version: '1.0', operands: [IdRef x, IdRef y]}
      s_add_sat: {number: 143, version: '1.0', operands: [IdRef x, IdRef y]}
      u_add_sat: {number: 144, version: '1.0', operands: [IdRef x, IdRef y]}
      s_hadd: {number: 145, version: '1.0', operands: [IdRef x, IdRef y]}
      u_hadd: {number: 146, version: '1.0', operands: [IdRef x, IdRef y]}
      s_rhadd: {number: 147, version: '1.0', operands: [IdRef x, IdRef y]}
      u_rhadd: {number: 148, version: '1.0', operands: [IdRef x, IdRef y]}
      s_clamp: {number: 149, version: '1.0', operands: [IdRef x, IdRef minval, IdRef maxval]}
      u_clamp: {number: 150, version: '1.0', operands: [IdRef x, IdRef minval, IdRef maxval]}
      clz: {number: 151, version: '1.0', operands: [IdRef x]}
      ctz: {number: 152, version: '1.0', operands: [IdRef x]}
      s_mad_hi: {number: 153, version: '1.0', operands: [IdRef a, IdRef b, IdRef c]}
      u_mad_sat: {number: 154, version: '1.0', operands: [IdRef x, IdRef y, IdRef z]}
      s_mad_sat: {number: 155, version: '1.0', operands: [IdRef x, IdRef y, IdRef z]}
      s_max: {number: 156, version: '1.0', operands: [IdRef x, IdRef y]}
      u_max: {number: 157, version: '1.0', operands: [IdRef x, IdRef y]}
      s_min: {number: 158, version: '1.0', operands: [IdRef x, IdRef y]}
      u_min: {number: 159, version: '1.0', operands: [IdRef x, IdRef y]}
      s_mul_hi: {number: 160, version: '1.0', operands: [IdRef x, IdRef y]}
      rotate: {number: 161, version: '1.0', operands: [IdRef v, IdRef i]}
      s_sub_sat: {number: 162, version: '1.0', operands: [IdRef x, IdRef y]}
      u_sub_sat: {number: 163, version: '1.0', operands: [IdRef x, IdRef y]}
      u_upsample: {number: 164, version: '1.0', operands: [IdRef hi, IdRef lo]}
      s_upsample: {number: 165, version: '1.0', operands: [IdRef hi, IdRef lo]}
      popcount: {number: 166, version: '1.0', operands: [IdRef x]}
      s_mad24: {number: 167, version: '1.0', operands: [IdRef x, IdRef y, IdRef z]}
      u_mad24: {number: 168, version: '1.0', operands: [IdRef x, IdRef y, IdRef z]}
      s_mul24: {number: 169, version: '1.0', operands: [IdRef x, IdRef y]}
      u_mul24: {number: 170, version: '1.0', operands: [IdRef x, IdRef y]}
      vloadn: {number: 171, version: '1.0', operands: [IdRef offset, IdRef p, LiteralInteger n]}
      vstoren: {number: 172, version: '1.0', operands: [IdRef data, IdRef offset, IdRef p]}
      vload_half: {number: 173, version: '1.0', operands: [IdRef offset, IdRef p]}
      vload_halfn: {number: 174, version: '1.0', operands: [IdRef offset, IdRef p, LiteralInteger n]}
      vstore_half: {number: 175, version: '1.0', operands: [IdRef data, IdRef offset, IdRef p]}
      vstore_half_r: {number: 176, version: '1.0', operands: [IdRef data, IdRef offset, IdRef p, FPRoundingMode mode]}
      vstore_halfn: {number: 177, version: '1.0', operands: [IdRef data, IdRef offset, IdRef p]}
      vstore_halfn_r: {number: 178, version: '1.0', operands: [IdRef data, IdRef offset, IdRef p, FPRoundingMode mode]}
      vloada_halfn: {number: 179, version: '1.0', operands: [IdRef offset, IdRef p, LiteralInteger n]}
      vstorea_halfn: {number: 180, version: '1.0', operands: [IdRef data, IdRef offset, IdRef p]}
      vstorea_halfn_r: {number: 181, version: '1.0', operands: [IdRef data, IdRef offset, IdRef p, FPRoundingMode mode]}
      shuffle: {number: 182, version: '1.0', operands: [IdRef x, IdRef shuffle mask]}
      shuffle2: {number: 183, version: '1.0', operands: [IdRef x, IdRef y, IdRef shuffle mask]}
      printf: {number: 184, version: '1.0', operands: [IdRef format, IdRef* additional arguments]}
      prefetch: {number: 185, version: '1.0', operands: [IdRef ptr, IdRef num elements]}
      bitselect: {number: 186, version: '1.0', operands: [IdRef a, IdRef b, IdRef c]}
      select: {number: 187, version: '1.0', operands: [IdRef a, IdRef b, IdRef c]}
      u_abs: {number: 201, version: '1.0', operands: [IdRef x]}
      u_abs_diff: {number: 202, version: '1.0', operands: [IdRef x, IdRef y]}
      u_mul_hi: {number: 203, version: '1.0', operands: [IdRef x, IdRef y]}
      u_mad_hi: {number: 204, version: '1.0', operands: [IdRef a, IdRef b, IdRef c]}
