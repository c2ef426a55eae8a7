; ModuleID = 'boolvec.c'
source_filename = "boolvec.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@flags = dso_local local_unnamed_addr global <4 x i1> <i1 true, i1 false, i1 true, i1 true>, align 1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local i8 @both(i8 noundef %0, i8 noundef %1) local_unnamed_addr #0 {
  %3 = alloca <3 x i1>, align 1
  %4 = bitcast i8 %0 to <8 x i1>
  %5 = bitcast i8 %1 to <8 x i1>
  %6 = shufflevector <8 x i1> %4, <8 x i1> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %7 = shufflevector <8 x i1> %5, <8 x i1> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %8 = xor <3 x i1> %7, splat (i1 true)
  %9 = and <3 x i1> %6, %8
  store <3 x i1> %9, ptr %3, align 1
  %10 = load i8, ptr %3, align 1
  ret i8 %10
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local range(i32 0, 2) i32 @any(<4 x i32> noundef %0, <4 x i32> noundef %1) local_unnamed_addr #1 {
  %3 = icmp slt <4 x i32> %0, %1
  %4 = bitcast <4 x i1> %3 to i4
  %5 = icmp ne i4 %4, 0
  %6 = zext i1 %5 to i32
  ret i32 %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @mask(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) initializes((0, 1)) %1) local_unnamed_addr #2 {
  %3 = load <8 x float>, ptr %0, align 32, !tbaa !9
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load <8 x float>, ptr %4, align 32, !tbaa !9
  %6 = fcmp olt <8 x float> %3, %5
  store <8 x i1> %6, ptr %1, align 1, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local range(i32 0, 2) i32 @lane(ptr noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = load <12 x i1>, ptr %0, align 2
  %4 = extractelement <12 x i1> %3, i32 %1
  %5 = zext i1 %4 to i32
  ret i32 %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @wide(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #2 {
  %3 = load <128 x i1>, ptr %1, align 16
  %4 = load <128 x i1>, ptr %0, align 16
  %5 = xor <128 x i1> %3, %4
  store <128 x i1> %5, ptr %0, align 16, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @nibbles(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #2 {
  %3 = load <8 x i4>, ptr %0, align 8, !tbaa !9
  %4 = load <8 x i4>, ptr %1, align 8, !tbaa !9
  %5 = add <8 x i4> %4, %3
  %6 = ashr <8 x i4> %5, splat (i4 1)
  store <8 x i4> %6, ptr %0, align 8, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @pairs(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #2 {
  %3 = load <2 x i128>, ptr %0, align 32, !tbaa !9
  %4 = load <2 x i128>, ptr %1, align 32, !tbaa !9
  %5 = mul <2 x i128> %4, %3
  %6 = add <2 x i128> %5, splat (i128 3)
  store <2 x i128> %6, ptr %0, align 32, !tbaa !9
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!7, !7, i64 0}
