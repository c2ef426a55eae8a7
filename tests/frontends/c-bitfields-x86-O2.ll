; ModuleID = 'bitfields.c'
source_filename = "bitfields.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.b72 = type { [9 x i8] }
%struct.gap = type { i32, i64 }
%struct.b24 = type <{ i16, i8 }>

@g24 = dso_local local_unnamed_addr global { i8, i8, i8 } { i8 37, i8 3, i8 -3 }, align 1
@g72 = dso_local local_unnamed_addr global [4 x %struct.b72] zeroinitializer, align 16
@ggap = dso_local local_unnamed_addr global %struct.gap zeroinitializer, align 8

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local range(i32 -128, 8326) i32 @get24(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load i16, ptr %0, align 1
  %3 = and i16 %2, 7
  %4 = lshr i16 %2, 3
  %5 = add nuw nsw i16 %3, %4
  %6 = zext nneg i16 %5 to i32
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 2
  %8 = load i8, ptr %7, align 1
  %9 = sext i8 %8 to i32
  %10 = add nsw i32 %6, %9
  ret i32 %10
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @set24(ptr noundef captures(none) %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = sext i32 %1 to i64
  %5 = getelementptr inbounds %struct.b24, ptr %0, i64 %4
  %6 = trunc i32 %2 to i16
  %7 = load i16, ptr %5, align 1
  %8 = shl i16 %6, 3
  %9 = and i16 %7, 7
  %10 = or disjoint i16 %9, %8
  store i16 %10, ptr %5, align 1
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 2
  %12 = load i8, ptr %11, align 1
  %13 = add i8 %12, -1
  store i8 %13, ptr %11, align 1
  ret void
}

; Function Attrs: nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable
define dso_local range(i64 -64, 64) i64 @use40(ptr noundef %0) local_unnamed_addr #2 {
  %2 = load volatile i40, ptr %0, align 1
  %3 = add i40 %2, 1
  %4 = load volatile i40, ptr %0, align 1
  %5 = and i40 %3, 8589934591
  %6 = and i40 %4, -8589934592
  %7 = or disjoint i40 %6, %5
  store volatile i40 %7, ptr %0, align 1
  %8 = load volatile i40, ptr %0, align 1
  %9 = ashr i40 %8, 33
  %10 = sext i40 %9 to i64
  ret i64 %10
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local range(i64 -128, 1114238) i64 @use56(i64 %0) local_unnamed_addr #3 {
  %2 = lshr i64 %0, 40
  %3 = lshr i64 %0, 20
  %4 = add i64 %3, %0
  %5 = and i64 %4, 1048575
  %6 = and i64 %2, 65535
  %7 = ashr i64 %0, 56
  %8 = add nsw i64 %6, %7
  %9 = add nsw i64 %8, %5
  ret i64 %9
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @use72(i32 noundef %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = sext i32 %0 to i64
  %4 = getelementptr inbounds %struct.b72, ptr @g72, i64 %3
  %5 = load i72, ptr %4, align 1
  %6 = and i64 %1, 1152921504606846975
  %7 = zext nneg i64 %6 to i72
  %8 = lshr i72 %5, 60
  %9 = trunc nuw nsw i72 %8 to i64
  %10 = and i64 %1, 4095
  %11 = xor i64 %10, %9
  %12 = zext nneg i64 %11 to i72
  %13 = shl nuw i72 %12, 60
  %14 = or disjoint i72 %13, %7
  store i72 %14, ptr %4, align 1
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local range(i64 0, 68719476736) i64 @use136(ptr noundef captures(none) %0) local_unnamed_addr #1 {
  %2 = load i136, ptr %0, align 1
  %3 = shl i136 %2, 50
  %4 = and i136 %3, 1267650600228228275596796362752
  %5 = and i136 %2, -1267650600228228275596796362753
  %6 = or disjoint i136 %4, %5
  store i136 %6, ptr %0, align 1
  %7 = lshr i136 %2, 100
  %8 = trunc nuw nsw i136 %7 to i64
  ret i64 %8
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local i24 @blend(i24 %0, i24 %1) local_unnamed_addr #3 {
  %3 = lshr i24 %0, 8
  %4 = lshr i24 %0, 16
  %5 = lshr i24 %1, 8
  %6 = lshr i24 %1, 16
  %7 = and i24 %0, 255
  %8 = and i24 %1, 255
  %9 = add nuw nsw i24 %8, %7
  %10 = lshr i24 %9, 1
  %11 = and i24 %3, 255
  %12 = and i24 %5, 255
  %13 = add nuw nsw i24 %12, %11
  %14 = add nuw nsw i24 %6, %4
  %15 = shl nuw i24 %14, 15
  %16 = and i24 %15, -65536
  %17 = shl nuw nsw i24 %13, 7
  %18 = and i24 %17, 65280
  %19 = or disjoint i24 %16, %10
  %20 = or disjoint i24 %19, %18
  ret i24 %20
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local i48 @turn(i48 %0) local_unnamed_addr #3 {
  %2 = tail call i48 @llvm.fshl.i48(i48 %0, i48 %0, i48 32)
  ret i48 %2
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local range(i64 0, 72057594037927936) i64 @read_n(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load i56, ptr %0, align 1
  %3 = zext i56 %2 to i64
  ret i64 %3
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local range(i32 0, 16777216) i32 @read_3(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load i24, ptr %0, align 1
  %3 = zext i24 %2 to i32
  ret i32 %3
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i48 @llvm.fshl.i48(i48, i48, i48) #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
