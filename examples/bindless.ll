; A kernel as Intel's graphics compiler sees it in bindless mode: mapdb lower --target igc bindless.ll
define spir_kernel void @area(ptr addrspace(1) %image, ptr addrspace(1) %out) {
  %handle = ptrtoint ptr addrspace(1) %image to i64
  %width = call spir_func i32 @__builtin_IB_get_image_width(i64 %handle)
  %height = call spir_func i32 @__builtin_IB_get_image_height(i64 %handle)
  %area = mul i32 %width, %height
  store i32 %area, ptr addrspace(1) %out, align 4
  ret void
}

declare spir_func i32 @__builtin_IB_get_image_width(i64)
declare spir_func i32 @__builtin_IB_get_image_height(i64)

!igc.functions = !{!0}
!IGCMetadata = !{!1}

!0 = !{ptr @area, !{}}
!1 = !{!"ModuleMD", !2, !3}
!2 = !{!"UseBindlessImage", i1 true}
!3 = !{!"FuncMD", !4, !5}
!4 = !{!"FuncMDMap[0]", ptr @area}
!5 = !{!"FuncMDValue[0]"}
