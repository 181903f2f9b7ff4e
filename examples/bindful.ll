; A kernel as Intel's graphics compiler sees it in bindful mode: mapdb lower --target igc bindful.ll
define spir_kernel void @copy(ptr addrspace(1) %from, ptr addrspace(1) %to, <2 x float> %at, <2 x i32> %place) {
  %source = ptrtoint ptr addrspace(1) %from to i64
  %target = ptrtoint ptr addrspace(1) %to to i64
  %texel = call spir_func <4 x float> @__builtin_IB_OCL_2d_sample_l(i64 %source, i64 18, <2 x float> %at, float 0.0)
  call spir_func void @__builtin_IB_write_2d_f(i64 %target, <2 x i32> %place, <4 x float> %texel, i32 0)
  ret void
}

declare spir_func <4 x float> @__builtin_IB_OCL_2d_sample_l(i64, i64, <2 x float>, float)
declare spir_func void @__builtin_IB_write_2d_f(i64, <2 x i32>, <4 x float>, i32)

!igc.functions = !{!0}
!IGCMetadata = !{!1}

!0 = !{ptr @copy, !{}}
!1 = !{!"ModuleMD", !2}
!2 = !{!"FuncMD", !3, !4}
!3 = !{!"FuncMDMap[0]", ptr @copy}
!4 = !{!"FuncMDValue[0]", !5}
!5 = !{!"resAllocMD", !6}
!6 = !{!"argAllocMDList", !7, !8}
!7 = !{!"argAllocMDListVec[0]", !{!"type", i32 2}, !{!"extensionType", i32 0}, !{!"indexType", i32 0}}
!8 = !{!"argAllocMDListVec[1]", !{!"type", i32 1}, !{!"extensionType", i32 0}, !{!"indexType", i32 0}}
