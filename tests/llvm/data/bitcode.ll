; What bitcode encodes in a way of its own, beyond opaque.ll: packed attributes, wide numbers, forward uses.
target triple = "spir64"

%list = type { ptr addrspace(1), [2 x %pair] }
%pair = type <{ i8, i64 }>

@least = addrspace(1) global i64 -9223372036854775808, align 4294967296
@wide = addrspace(1) global [3 x i128] [i128 -1, i128 18446744073709551616, i128 9223372036854775808]
@halves = addrspace(2) constant <2 x half> <half 0xH7C01, half 0xH8000>, section "one"
@doubles = addrspace(2) constant [2 x double] [double 0xFFF8000000000001, double 0.1], section "two"
@bits = addrspace(2) constant <2 x i1> <i1 true, i1 false>, section "one"
@empty = addrspace(1) global { {}, [0 x i8] } { {} {}, [0 x i8] c"" }
@0 = private addrspace(1) global %list { ptr addrspace(1) @0, [2 x %pair] poison }
@"caf\C3\A9\FF" = protected addrspace(1) externally_initialized global i32 undef

declare ptr @allocate(i64, i64) allockind("alloc,zeroed") allocsize(0, 1) memory(read, argmem: none)
declare ptr @allocate_one(i64) allocsize(0) uwtable(sync) vscale_range(1, 16) "plain" "with"="value"
declare range(i8 -128, 3) i8 @ranges(i128 range(i128 -5, 18446744073709551616), ptr initializes((0, 4), (8, 12)))
declare nofpclass(nan pinf) float @classes(ptr captures(address, ret: address, provenance), ptr captures(none))
declare cc99 void @numbered(...)

define spir_func i32 @later_values(i32 %n, ptr addrspace(1) %p) {
entry:
  br label %second
first:
  %sum = add nuw nsw i32 %late, %late
  %chosen = select fast i1 %test, float %real, float %real
  store i32 %late, ptr addrspace(1) %address, align 4
  call cc99 void (...) @numbered(i32 %late, float %chosen)
  br i1 %test, label %second, label %end
second:
  %late = phi i32 [ %n, %entry ], [ %sum, %first ]
  %real = uitofp nneg i32 %late to float
  %test = icmp samesign ult i32 %late, 100
  %address = getelementptr inbounds nuw i32, ptr addrspace(1) %p, i32 %late
  %many = alloca i8, i32 %late, align 2147483648
  fence syncscope("device") acquire
  fence syncscope("singlethread") release
  br label %first
end:
  ret i32 %sum
}
