; ModuleID = 'bitint.c'
source_filename = "bitint.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.rec = type { i8, i32, i64, i128 }

@table = dso_local local_unnamed_addr global [2 x { i8, [3 x i8], i32, i64, i128 }] [{ i8, [3 x i8], i32, i64, i128 } { i8 -3, [3 x i8] zeroinitializer, i32 70000, i64 -5, i128 -9 }, { i8, [3 x i8], i32, i64, i128 } { i8 7, [3 x i8] zeroinitializer, i32 1, i64 2, i128 3 }], align 16
@palette = dso_local local_unnamed_addr constant [4 x i32] [i32 1, i32 16777215, i32 1193046, i32 0], align 16

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local signext i4 @nibble(i4 noundef signext %0, i4 noundef signext %1) local_unnamed_addr #0 {
  %3 = icmp sgt i4 %1, 0
  br i1 %3, label %4, label %9

4:                                                ; preds = %2
  %5 = sdiv i4 %0, %1
  %6 = mul i4 %5, %1
  %7 = sub i4 %0, %6
  %8 = add nsw i4 %7, %5
  br label %11

9:                                                ; preds = %2
  %10 = ashr i4 %0, 1
  br label %11

11:                                               ; preds = %9, %4
  %12 = phi i4 [ %8, %4 ], [ %10, %9 ]
  ret i4 %12
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local zeroext i24 @rot24(i24 noundef zeroext %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = urem i32 %1, 23
  %4 = add nuw nsw i32 %3, 1
  %5 = trunc nuw nsw i32 %4 to i24
  %6 = shl i24 %0, %5
  %7 = sub nuw nsw i32 23, %3
  %8 = trunc nuw nsw i32 %7 to i24
  %9 = lshr i24 %0, %8
  %10 = or i24 %6, %9
  ret i24 %10
}

; Function Attrs: nounwind uwtable
define dso_local range(i64 0, 8589934592) i64 @call_out(i32 noundef %0) local_unnamed_addr #1 {
  %2 = and i32 %0, 1
  %3 = zext nneg i32 %2 to i64
  %4 = getelementptr inbounds nuw %struct.rec, ptr @table, i64 %3
  %5 = load i8, ptr %4, align 16, !tbaa !9
  %6 = trunc i8 %5 to i4
  %7 = and i32 %0, 3
  %8 = zext nneg i32 %7 to i64
  %9 = getelementptr inbounds nuw i32, ptr @palette, i64 %8
  %10 = load i32, ptr %9, align 4, !tbaa !15
  %11 = trunc i32 %10 to i24
  %12 = tail call i64 @outside(i4 noundef signext %6, i24 noundef zeroext %11) #11
  %13 = and i64 %12, 8589934591
  ret i64 %13
}

declare i64 @outside(i4 noundef signext, i24 noundef zeroext) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local { i64, i64 } @by_value(ptr noundef readonly byval(%struct.rec) align 8 captures(none) %0) local_unnamed_addr #3 {
  %2 = alloca i65, align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load i128, ptr %3, align 8, !tbaa !16
  %5 = trunc i128 %4 to i65
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i64, ptr %6, align 8, !tbaa !17
  %8 = trunc i64 %7 to i33
  %9 = sext i33 %8 to i65
  %10 = mul nsw i65 %9, %5
  %11 = load i8, ptr %0, align 8, !tbaa !9
  %12 = trunc i8 %11 to i4
  %13 = sext i4 %12 to i65
  %14 = add nsw i65 %10, %13
  store i65 %14, ptr %2, align 16
  %15 = load i64, ptr %2, align 16
  %16 = insertvalue { i64, i64 } poison, i64 %15, 0
  %17 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %18 = load i64, ptr %17, align 8
  %19 = insertvalue { i64, i64 } %16, i64 %18, 1
  ret { i64, i64 } %19
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define dso_local void @make(ptr dead_on_unwind noalias writable writeonly sret(%struct.rec) align 8 captures(none) initializes((0, 32)) %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = trunc i64 %1 to i4
  %4 = sext i4 %3 to i8
  store i8 %4, ptr %0, align 8, !tbaa !9
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 1
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(3) %5, i8 0, i64 3, i1 false)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %7 = trunc i64 %1 to i32
  %8 = and i32 %7, 16777215
  store i32 %8, ptr %6, align 4, !tbaa !18
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = shl i64 %1, 31
  %11 = ashr exact i64 %10, 31
  store i64 %11, ptr %9, align 8, !tbaa !17
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = sext i64 %1 to i128
  store i128 %13, ptr %12, align 8, !tbaa !16
  ret void
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nounwind uwtable
define dso_local i32 @pick(i3 noundef zeroext %0) local_unnamed_addr #1 {
  switch i3 %0, label %8 [
    i3 0, label %2
    i3 -3, label %5
    i3 -1, label %9
  ]

2:                                                ; preds = %1
  %3 = tail call i64 @outside(i4 noundef signext 1, i24 noundef zeroext 2) #11
  %4 = trunc i64 %3 to i32
  br label %9

5:                                                ; preds = %1
  %6 = tail call i64 @outside(i4 noundef signext 3, i24 noundef zeroext 4) #11
  %7 = trunc i64 %6 to i32
  br label %9

8:                                                ; preds = %1
  br label %9

9:                                                ; preds = %1, %8, %5, %2
  %10 = phi i32 [ 0, %8 ], [ %4, %2 ], [ %7, %5 ], [ 9, %1 ]
  ret i32 %10
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define dso_local range(i32 0, 2) i32 @overflow(i64 noundef %0, i64 noundef %1, ptr noundef writeonly captures(none) initializes((0, 8)) %2) local_unnamed_addr #4 {
  %4 = trunc i64 %0 to i33
  %5 = trunc i64 %1 to i33
  %6 = tail call { i33, i1 } @llvm.smul.with.overflow.i33(i33 %4, i33 %5)
  %7 = extractvalue { i33, i1 } %6, 1
  %8 = extractvalue { i33, i1 } %6, 0
  %9 = tail call { i33, i1 } @llvm.sadd.with.overflow.i33(i33 %4, i33 %8)
  %10 = extractvalue { i33, i1 } %9, 1
  %11 = extractvalue { i33, i1 } %9, 0
  %12 = sext i33 %11 to i64
  store i64 %12, ptr %2, align 8
  %13 = or i1 %7, %10
  %14 = zext i1 %13 to i32
  ret i32 %14
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i33, i1 } @llvm.smul.with.overflow.i33(i33, i33) #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i33, i1 } @llvm.sadd.with.overflow.i33(i33, i33) #6

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local range(i32 0, 201) i32 @counts(i24 noundef zeroext %0, i128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call range(i24 0, 25) i24 @llvm.ctlz.i24(i24 %0, i1 false)
  %4 = tail call range(i24 0, 25) i24 @llvm.cttz.i24(i24 %0, i1 false)
  %5 = add nuw nsw i24 %3, %4
  %6 = tail call range(i24 0, 25) i24 @llvm.ctpop.i24(i24 %0)
  %7 = add nuw nsw i24 %5, %6
  %8 = zext nneg i24 %7 to i32
  %9 = tail call range(i128 0, 129) i128 @llvm.ctpop.i128(i128 %1)
  %10 = trunc nuw nsw i128 %9 to i32
  %11 = add nuw nsw i32 %8, %10
  ret i32 %11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i24 @llvm.ctlz.i24(i24, i1 immarg) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i24 @llvm.cttz.i24(i24, i1 immarg) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i24 @llvm.ctpop.i24(i24) #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.ctpop.i128(i128) #6

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local float @to_float(i64 noundef %0, i24 noundef zeroext %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = trunc i64 %0 to i33
  %6 = zext i64 %3 to i65
  %7 = shl i65 %6, 64
  %8 = zext i64 %2 to i65
  %9 = or disjoint i65 %7, %8
  %10 = sitofp i33 %5 to float
  %11 = uitofp i24 %1 to float
  %12 = fadd float %10, %11
  %13 = sitofp i65 %9 to float
  %14 = fadd float %12, %13
  ret float %14
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local { i64, i64 } @from_float(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca i65, align 16
  %3 = fptosi double %0 to i65
  %4 = fptoui double %0 to i24
  %5 = zext i24 %4 to i65
  %6 = add nsw i65 %5, %3
  store i65 %6, ptr %2, align 16
  %7 = load i64, ptr %2, align 16
  %8 = insertvalue { i64, i64 } poison, i64 %7, 0
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = insertvalue { i64, i64 } %8, i64 %10, 1
  ret { i64, i64 } %11
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local range(i64 0, 8589934592) i64 @clamp(i64 noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = trunc i64 %0 to i33
  %5 = trunc i64 %1 to i33
  %6 = tail call i33 @llvm.abs.i33(i33 %4, i1 true)
  %7 = icmp slt i33 %6, %5
  %8 = trunc i64 %2 to i33
  %9 = tail call i33 @llvm.smin.i33(i33 %6, i33 %8)
  %10 = select i1 %7, i33 %5, i33 %9
  %11 = zext i33 %10 to i64
  ret i64 %11
}

; Function Attrs: nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable
define dso_local zeroext i24 @sum(ptr noundef %0, i24 noundef zeroext %1) local_unnamed_addr #8 {
  %3 = icmp eq i24 %1, 0
  br i1 %3, label %4, label %7

4:                                                ; preds = %7, %2
  %5 = phi i32 [ 0, %2 ], [ %13, %7 ]
  %6 = trunc i32 %5 to i24
  ret i24 %6

7:                                                ; preds = %2, %7
  %8 = phi i32 [ %15, %7 ], [ 0, %2 ]
  %9 = phi i32 [ %13, %7 ], [ 0, %2 ]
  %10 = zext nneg i32 %8 to i64
  %11 = getelementptr inbounds nuw i32, ptr %0, i64 %10
  %12 = load volatile i32, ptr %11, align 4, !tbaa !15
  %13 = add i32 %12, %9
  %14 = add nuw nsw i32 %8, 1
  %15 = and i32 %14, 16777215
  %16 = trunc i32 %14 to i24
  %17 = icmp ugt i24 %1, %16
  br i1 %17, label %7, label %4, !llvm.loop !19
}

; Function Attrs: nounwind uwtable
define dso_local signext i4 @indirect(ptr noundef readonly captures(none) %0, i4 noundef signext %1) local_unnamed_addr #1 {
  %3 = sub nsw i4 0, %1
  %4 = tail call signext i4 %0(i4 noundef signext %1, i4 noundef signext %3) #11
  ret i4 %4
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i33 @llvm.abs.i33(i33, i1 immarg) #9

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i33 @llvm.smin.i33(i33, i33) #10

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nounwind }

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
!9 = !{!10, !11, i64 0}
!10 = !{!"rec", !11, i64 0, !12, i64 4, !13, i64 8, !14, i64 16}
!11 = !{!"_BitInt(4)", !7, i64 0}
!12 = !{!"_BitInt(24)", !7, i64 0}
!13 = !{!"_BitInt(33)", !7, i64 0}
!14 = !{!"_BitInt(65)", !7, i64 0}
!15 = !{!12, !12, i64 0}
!16 = !{!10, !14, i64 16}
!17 = !{!10, !13, i64 8}
!18 = !{!10, !12, i64 4}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
