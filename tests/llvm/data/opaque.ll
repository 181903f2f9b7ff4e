; Every construct that the module model holds, as LLVM 22 spells it.
source_filename = "caf\C3\A9.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

%struct.Pair = type { i32, [2 x float] }
%Packed = type <{ i8, %struct.Pair }>
%"a name" = type { ptr addrspace(1), {} }
%0 = type { i16 }

@early = addrspace(1) global %"a name" { ptr addrspace(1) getelementptr inbounds (i8, ptr addrspace(1) @late, i64 4), {} zeroinitializer }
@late = internal unnamed_addr addrspace(1) global %Packed <{ i8 -1, %struct.Pair { i32 7, [2 x float] [float 1.5, float 0x7FF4000000000000] } }>, section "data", align 16, !note !1
@0 = private addrspace(2) constant [7 x i8] c"%d; \22*\00"
@"1" = external addrspace(3) global %0
@wide = weak_odr hidden addrspace(1) externally_initialized global i128 -170141183460469231731687303715884105728
@halves = addrspace(1) constant <4 x half> <half 0xH3C00, half -0.0, half undef, half poison>
@numbers = addrspace(1) constant { double, bfloat, i64 } { double 0.1, bfloat 0xR3F80, i64 ptrtoint (ptr addrspace(1) @wide to i64) }
@other = alias %Packed, ptr addrspace(1) @late

define spir_kernel void @arithmetic(ptr addrspace(1) noalias noundef align 4 captures(none) %out, i32 %n, float %x) local_unnamed_addr #0 !kernel_arg_type !2 {
entry:
  %sum = add nuw nsw i32 %n, -5
  %both = or disjoint i32 %sum, 1
  %quotient = sdiv exact i32 %both, %n
  %wide = zext nneg i32 %quotient to i64
  %narrow = trunc nuw i64 %wide to i8
  %less = icmp samesign ult i8 %narrow, 9
  %product = fmul fast float %x, 2.500000e-01
  %negated = fneg nnan float %product
  %double = fpext contract float %negated to double
  %ordered = fcmp ninf ord double %double, 0.0
  %picked = select i1 %less, i1 %ordered, i1 true
  %frozen = freeze i1 %picked
  %at = getelementptr inbounds nuw %struct.Pair, ptr addrspace(1) %out, i64 %wide, i32 1, i32 0
  store volatile float %negated, ptr addrspace(1) %at, align 4, !nontemporal !3
  ret void
}

define internal spir_func range(i32 0, 100) i32 @flow(i32 %0, i1 %1) #1 {
  br label %"the loop"

3:
  %4 = add i32 %count, 1
  switch i32 %4, label %"the loop" [
    i32 0, label %done
    i32 -1, label %never
  ]

"the loop":
  %count = phi i32 [ %0, %2 ], [ %4, %3 ]
  %"5" = phi i32 [ 0, %2 ], [ %"5", %3 ]
  br i1 %1, label %3, label %done, !llvm.loop !0

never:
  unreachable

done:
  %5 = add i32 %count, 1
  %struct.Pair = add i32 %5, 1
  %6 = add i32 %struct.Pair, 1
  ret i32 %6
}

define spir_func <4 x i32> @parts(<2 x i32> %v, ptr byval(%struct.Pair) align 4 %copy, <2 x ptr> %pointers) {
  %lane = extractelement <2 x i32> %v, i64 1
  %changed = insertelement <2 x i32> splat (i32 3), i32 %lane, i32 0
  %mixed = shufflevector <2 x i32> %v, <2 x i32> %changed, <4 x i32> <i32 0, i32 poison, i32 3, i32 1>
  %pair = load %struct.Pair, ptr %copy, align 4
  %member = extractvalue %struct.Pair %pair, 1, 0
  %again = insertvalue %struct.Pair %pair, float %member, 1, 1
  %each = getelementptr i32, <2 x ptr> %pointers, <2 x i32> %v
  %spread = getelementptr %struct.Pair, ptr %copy, <2 x i32> %v, i32 1
  ret <4 x i32> %mixed
}

define spir_func void @memory(ptr addrspace(1) %p, i32 %n, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image) {
  %one = alloca %Packed, align 1
  %many = alloca i32, i32 %n, align 4
  call void @llvm.lifetime.start.p0(ptr %one)
  call void @llvm.memcpy.p0.p1.i64(ptr align 1 %one, ptr addrspace(1) align 16 @late, i64 13, i1 false)
  %old = load atomic volatile i32, ptr addrspace(1) %p syncscope("workgroup") acquire, align 4
  store atomic i32 %old, ptr addrspace(1) %p seq_cst, align 4
  %swapped = cmpxchg weak ptr addrspace(1) %p, i32 %old, i32 1 syncscope("device") acq_rel monotonic, align 4
  %added = atomicrmw volatile umax ptr addrspace(1) %p, i32 %n monotonic, align 4
  fence syncscope("singlethread") release
  %generic = addrspacecast ptr addrspace(1) %p to ptr addrspace(4)
  %printed = tail call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @0, i32 noundef %added) #2
  %rounded = call nsz float @llvm.experimental.constrained.sitofp.f32.i32(i32 %n, metadata !"round.upward", metadata !"fpexcept.strict")
  %result = call i32 asm sideeffect "mov %0, %1", "=r,r"(i32 %n)
  call void @llvm.assume(i1 true) [ "align"(ptr addrspace(1) %p, i64 8) ]
  call void @llvm.lifetime.end.p0(ptr %one)
  ret void
}

declare spir_func i32 @printf(ptr addrspace(2), ...)
declare void @llvm.lifetime.start.p0(ptr captures(none))
declare void @llvm.lifetime.end.p0(ptr captures(none))
declare void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)
declare float @llvm.experimental.constrained.sitofp.f32.i32(i32, metadata, metadata)
declare void @llvm.assume(i1)

attributes #0 = { convergent nounwind memory(argmem: readwrite) "uniform-work-group-size"="true" "bare" }
attributes #1 = { noinline alignstack=8 memory(read, errnomem: write) }
attributes #2 = { nobuiltin }

!opencl.kernels = !{!4}

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}}
!1 = !{null, !"text", <2 x i32> <i32 1, i32 2>}
!2 = !{!"float*", !"int", !"float"}
!3 = !{i32 1}
!4 = !{ptr @arithmetic, !2}
