; ModuleID = 'va.c'
source_filename = "va.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@t = dso_local thread_local local_unnamed_addr global i32 0, align 4

; Function Attrs: nofree norecurse nosync nounwind uwtable
define dso_local i32 @sum(i32 noundef %0, ...) local_unnamed_addr #0 {
  %2 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @t)
  %4 = load i32, ptr %3, align 4, !tbaa !5
  %5 = icmp eq i32 %0, 0
  br i1 %5, label %69, label %6

6:                                                ; preds = %1
  %7 = load i32, ptr %2, align 16
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %10 = load ptr, ptr %9, align 16
  %11 = load ptr, ptr %8, align 8
  %12 = and i32 %0, 1
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %29, label %14

14:                                               ; preds = %6
  %15 = add nsw i32 %0, -1
  %16 = icmp ult i32 %7, 41
  br i1 %16, label %19, label %17

17:                                               ; preds = %14
  %18 = getelementptr i8, ptr %11, i64 8
  store ptr %18, ptr %8, align 8
  br label %23

19:                                               ; preds = %14
  %20 = zext nneg i32 %7 to i64
  %21 = getelementptr i8, ptr %10, i64 %20
  %22 = add nuw nsw i32 %7, 8
  store i32 %22, ptr %2, align 16
  br label %23

23:                                               ; preds = %19, %17
  %24 = phi ptr [ %11, %19 ], [ %18, %17 ]
  %25 = phi i32 [ %22, %19 ], [ %7, %17 ]
  %26 = phi ptr [ %21, %19 ], [ %11, %17 ]
  %27 = load i32, ptr %26, align 4, !tbaa !5
  %28 = add nsw i32 %27, %4
  br label %29

29:                                               ; preds = %23, %6
  %30 = phi i32 [ poison, %6 ], [ %28, %23 ]
  %31 = phi ptr [ %11, %6 ], [ %24, %23 ]
  %32 = phi i32 [ %0, %6 ], [ %15, %23 ]
  %33 = phi i32 [ %4, %6 ], [ %28, %23 ]
  %34 = phi i32 [ %7, %6 ], [ %25, %23 ]
  %35 = icmp eq i32 %0, 1
  br i1 %35, label %69, label %36

36:                                               ; preds = %29, %62
  %37 = phi ptr [ %63, %62 ], [ %31, %29 ]
  %38 = phi i32 [ %54, %62 ], [ %32, %29 ]
  %39 = phi i32 [ %67, %62 ], [ %33, %29 ]
  %40 = phi i32 [ %64, %62 ], [ %34, %29 ]
  %41 = icmp ult i32 %40, 41
  br i1 %41, label %42, label %46

42:                                               ; preds = %36
  %43 = zext nneg i32 %40 to i64
  %44 = getelementptr i8, ptr %10, i64 %43
  %45 = add nuw nsw i32 %40, 8
  store i32 %45, ptr %2, align 16
  br label %48

46:                                               ; preds = %36
  %47 = getelementptr i8, ptr %37, i64 8
  store ptr %47, ptr %8, align 8
  br label %48

48:                                               ; preds = %46, %42
  %49 = phi ptr [ %37, %42 ], [ %47, %46 ]
  %50 = phi i32 [ %45, %42 ], [ %40, %46 ]
  %51 = phi ptr [ %44, %42 ], [ %37, %46 ]
  %52 = load i32, ptr %51, align 4, !tbaa !5
  %53 = add nsw i32 %52, %39
  %54 = add nsw i32 %38, -2
  %55 = icmp ult i32 %50, 41
  br i1 %55, label %58, label %56

56:                                               ; preds = %48
  %57 = getelementptr i8, ptr %49, i64 8
  store ptr %57, ptr %8, align 8
  br label %62

58:                                               ; preds = %48
  %59 = zext nneg i32 %50 to i64
  %60 = getelementptr i8, ptr %10, i64 %59
  %61 = add nuw nsw i32 %50, 8
  store i32 %61, ptr %2, align 16
  br label %62

62:                                               ; preds = %58, %56
  %63 = phi ptr [ %49, %58 ], [ %57, %56 ]
  %64 = phi i32 [ %61, %58 ], [ %50, %56 ]
  %65 = phi ptr [ %60, %58 ], [ %49, %56 ]
  %66 = load i32, ptr %65, align 4, !tbaa !5
  %67 = add nsw i32 %66, %53
  %68 = icmp eq i32 %54, 0
  br i1 %68, label %69, label %36, !llvm.loop !9

69:                                               ; preds = %29, %62, %1
  %70 = phi i32 [ %4, %1 ], [ %30, %29 ], [ %67, %62 ]
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #8
  ret i32 %70
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local void @vla(i32 noundef %0) local_unnamed_addr #4 {
  %2 = icmp sgt i32 %0, 1
  br i1 %2, label %3, label %5

3:                                                ; preds = %1
  %4 = zext nneg i32 %0 to i64
  br label %6

5:                                                ; preds = %6, %1
  ret void

6:                                                ; preds = %3, %6
  %7 = phi i64 [ 1, %3 ], [ %10, %6 ]
  %8 = call ptr @llvm.stacksave.p0()
  %9 = alloca i8, i64 %7, align 16
  call void @use(ptr noundef nonnull %9) #8
  call void @llvm.stackrestore.p0(ptr %8)
  %10 = add nuw nsw i64 %7, 1
  %11 = icmp eq i64 %10, %4
  br i1 %11, label %5, label %6, !llvm.loop !11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #2

declare void @use(ptr noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local float @f(float noundef %0, i32 noundef %1) local_unnamed_addr #6 {
  %3 = tail call float @llvm.ldexp.f32.i32(float %0, i32 %1)
  %4 = tail call float @llvm.tan.f32(float %0)
  %5 = fadd float %4, %3
  ret float %5
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ldexp.f32.i32(float, i32) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.tan.f32(float) #3

attributes #0 = { nofree norecurse nosync nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
