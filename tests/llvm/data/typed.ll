; LLVM 14's spelling, laid out as people write it by hand.
target triple = "spir64-unknown-unknown"
%opencl.image2d_ro_t = type opaque
%struct.Node = type { i32, %struct.Node addrspace(1)* }
$shared = comdat any
@table = addrspace(1) global [4 x i32] zeroinitializer, comdat($shared)
@second = addrspace(1) global i32 addrspace(1)* getelementptr ([4 x i32], [4 x i32] addrspace(1)* @table, i64 0, i64 1)

define spir_kernel void @walk(%struct.Node addrspace(1)* nocapture readonly %node,
                              %opencl.image2d_ro_t addrspace(1)*) argmemonly readonly
{
alloca [4 x i32] ; unnamed, so %2
%bytes = bitcast [4 x i32]* %2 to i8*
call void @llvm.lifetime.start.p0i8(i64 16, i8* %bytes)
call void @llvm.memcpy.p0i8.p1i8.i64(i8* %bytes,
    i8 addrspace(1)* bitcast ([4 x i32] addrspace(1)* @table to i8 addrspace(1)*), i64 16, i1 false)
br label %loop
loop: %at = phi %struct.Node addrspace(1)* [%node, %1], [%next, %loop]
%link = getelementptr inbounds %struct.Node, %struct.Node addrspace(1)* %at, i32 0, i32 1
%next = load %struct.Node addrspace(1)*, %struct.Node addrspace(1)* addrspace(1)* %link
%more = icmp ne %struct.Node addrspace(1)* %next, null
br i1 %more, label %loop, label %3
call spir_func i32 @pure(i32 u0xFF) #0 ret void }

declare spir_func i32 @pure(i32) #0
declare void @llvm.lifetime.start.p0i8(i64, i8* nocapture)
declare void @llvm.memcpy.p0i8.p1i8.i64(i8*, i8 addrspace(1)*, i64, i1)
attributes #0 = { nounwind readnone }
