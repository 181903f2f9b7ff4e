; blur.cl, as compiled by clang 22 with: -S -emit-llvm --target=spir64 -O1 -fno-discard-value-names
source_filename = "blur.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

; Function Attrs: convergent norecurse nounwind
define dso_local spir_kernel void @blur(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %target) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
entry:
  %call.i = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #4
  %conv.i = trunc i64 %call.i to i32
  %vecinit.i = insertelement <2 x i32> poison, i32 %conv.i, i64 0
  %call1.i = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 1) #4
  %conv2.i = trunc i64 %call1.i to i32
  %vecinit3.i = insertelement <2 x i32> %vecinit.i, i32 %conv2.i, i64 1
  %call4.i = tail call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source) #4
  %cmp.not.i = icmp sgt i32 %call4.i, %conv.i
  br i1 %cmp.not.i, label %for.body.i, label %__clang_ocl_kern_imp_blur.exit

for.cond.cleanup.i:                               ; preds = %for.body.i
  %div.i = fdiv <4 x float> %add12.i, splat (float 3.000000e+00), !fpmath !11
  %call13.i = tail call spir_func <4 x float> @_Z5clampDv4_fff(<4 x float> noundef %div.i, float noundef 0.000000e+00, float noundef 1.000000e+00) #4
  tail call spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %target, <2 x i32> noundef %vecinit3.i, <4 x float> noundef %call13.i) #5
  br label %__clang_ocl_kern_imp_blur.exit

for.body.i:                                       ; preds = %for.body.i, %entry
  %step.0.i2 = phi i32 [ %inc.i, %for.body.i ], [ -1, %entry ]
  %sum.0.i1 = phi <4 x float> [ %add12.i, %for.body.i ], [ zeroinitializer, %entry ]
  %0 = tail call spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32 18) #6
  %vecinit10.i = insertelement <2 x i32> <i32 poison, i32 0>, i32 %step.0.i2, i64 0
  %add.i = add <2 x i32> %vecinit10.i, %vecinit3.i
  %call11.i = tail call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, target("spirv.Sampler") %0, <2 x i32> noundef %add.i) #7
  %add12.i = fadd <4 x float> %sum.0.i1, %call11.i
  %inc.i = add nsw i32 %step.0.i2, 1
  %cmp6.i = icmp slt i32 %step.0.i2, 1
  br i1 %cmp6.i, label %for.body.i, label %for.cond.cleanup.i, !llvm.loop !12

__clang_ocl_kern_imp_blur.exit:                   ; preds = %for.cond.cleanup.i, %entry
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local spir_func i64 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local spir_func i32 @_Z15get_image_width14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)) local_unnamed_addr #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(read)
declare dso_local spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x i32> noundef) local_unnamed_addr #2

declare dso_local spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32) local_unnamed_addr

; Function Attrs: convergent nounwind
declare dso_local spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1), <2 x i32> noundef, <4 x float> noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local spir_func <4 x float> @_Z5clampDv4_fff(<4 x float> noundef, float noundef, float noundef) local_unnamed_addr #1

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nounwind willreturn memory(none) }
attributes #5 = { convergent nounwind }
attributes #6 = { nounwind }
attributes #7 = { convergent nounwind willreturn memory(read) }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!opencl.spir.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 1, i32 1}
!8 = !{!"read_only", !"write_only"}
!9 = !{!"image2d_t", !"image2d_t"}
!10 = !{!"", !""}
!11 = !{float 2.500000e+00}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.unroll.disable"}
