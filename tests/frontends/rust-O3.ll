; ModuleID = 'wide.95850ff88fb9bdf3-cgu.0'
source_filename = "wide.95850ff88fb9bdf3-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@KEYS = local_unnamed_addr constant [32 x i8] c"\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 16

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define noundef zeroext i1 @any_negative(ptr noalias noundef readonly align 4 captures(none) dereferenceable(16) %a) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %0 = load <4 x i32>, ptr %a, align 4
  %1 = tail call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %0)
  %_0.i.i.3 = icmp slt i32 %1, 0
  ret i1 %_0.i.i.3
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define noundef range(i32 4, 12) i32 @big(ptr noalias noundef readonly align 16 captures(none) dereferenceable(16) %b) unnamed_addr #0 {
start:
  %_2 = load i128, ptr %b, align 16, !range !3, !noundef !4
  %trunc = trunc nuw i128 %_2 to i101
  switch i101 %trunc, label %bb1 [
    i101 1, label %bb5
    i101 -1267650600228229401496703205376, label %bb3
    i101 -1267650600228229401496703205375, label %bb2
  ]

bb1:                                              ; preds = %start
  unreachable

bb3:                                              ; preds = %start
  br label %bb5

bb2:                                              ; preds = %start
  br label %bb5

bb5:                                              ; preds = %start, %bb2, %bb3
  %_0.sroa.0.0 = phi i32 [ 11, %bb2 ], [ 9, %bb3 ], [ 4, %start ]
  ret i32 %_0.sroa.0.0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define noundef i128 @bits(i128 noundef %a, i32 noundef %n) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %0 = zext i32 %n to i128
  %1 = tail call noundef i128 @llvm.fshl.i128(i128 %a, i128 %a, i128 %0)
  %2 = tail call i128 @llvm.bswap.i128(i128 %1)
  %3 = tail call i128 @llvm.bitreverse.i128(i128 %2)
  %4 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %a, i1 false)
  %5 = trunc nuw nsw i128 %4 to i32
  %6 = tail call range(i128 0, 129) i128 @llvm.cttz.i128(i128 %a, i1 false)
  %7 = trunc nuw nsw i128 %6 to i32
  %_8 = add nuw nsw i32 %5, %7
  %8 = tail call range(i128 0, 129) i128 @llvm.ctpop.i128(i128 %a)
  %9 = trunc nuw nsw i128 %8 to i32
  %_7 = add nuw nsw i32 %_8, %9
  %_6 = zext nneg i32 %_7 to i128
  %_0 = add i128 %3, %_6
  ret i128 %_0
}

; Function Attrs: nounwind nonlazybind uwtable
define noundef i128 @call_out(i64 noundef %i) unnamed_addr #2 {
start:
  %_4 = and i64 %i, 1
  %0 = getelementptr inbounds nuw i128, ptr @KEYS, i64 %_4
  %_2 = load i128, ptr %0, align 16, !noundef !4
  %_0 = tail call noundef i128 @host_mix(i128 noundef %_2, i128 noundef -1) #11
  ret i128 %_0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write) uwtable
define void @checked(ptr dead_on_unwind noalias noundef writable writeonly sret([32 x i8]) align 16 captures(none) dereferenceable(32) initializes((0, 16)) %_0, i128 noundef %a, i128 noundef %b) unnamed_addr #3 {
start:
  %0 = tail call { i128, i1 } @llvm.smul.with.overflow.i128(i128 %a, i128 %b)
  %_17.1 = extractvalue { i128, i1 } %0, 1
  br i1 %_17.1, label %bb3, label %bb6, !prof !5

bb6:                                              ; preds = %start
  %_17.0 = extractvalue { i128, i1 } %0, 0
  %1 = tail call { i128, i1 } @llvm.sadd.with.overflow.i128(i128 %_17.0, i128 %a)
  %_22.1 = extractvalue { i128, i1 } %1, 1
  br i1 %_22.1, label %bb3, label %bb9, !prof !5

bb9:                                              ; preds = %bb6
  %_22.0 = extractvalue { i128, i1 } %1, 0
  %2 = tail call { i128, i1 } @llvm.sadd.with.overflow.i128(i128 %_22.0, i128 -7)
  %_29.0 = extractvalue { i128, i1 } %2, 0
  %_29.1 = extractvalue { i128, i1 } %2, 1
  %3 = icmp eq i128 %b, 0
  %or.cond4 = or i1 %3, %_29.1
  br i1 %or.cond4, label %bb3, label %bb13, !prof !6

bb13:                                             ; preds = %bb9
  %4 = icmp eq i128 %_29.0, -170141183460469231731687303715884105728
  %5 = icmp eq i128 %b, -1
  %or.cond = and i1 %5, %4
  br i1 %or.cond, label %bb3, label %bb18, !prof !7

bb18:                                             ; preds = %bb13
  %_34 = sdiv i128 %_29.0, %b
  %6 = getelementptr inbounds nuw i8, ptr %_0, i64 16
  store i128 %_34, ptr %6, align 16
  br label %bb3

bb3:                                              ; preds = %start, %bb6, %bb9, %bb18, %bb13
  %storemerge3 = phi i128 [ 0, %start ], [ 1, %bb18 ], [ 0, %bb13 ], [ 0, %bb9 ], [ 0, %bb6 ]
  store i128 %storemerge3, ptr %_0, align 16
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define noundef range(i64 0, 17) i64 @count(ptr noalias noundef readonly align 1 captures(none) dereferenceable(16) %a) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %0 = load <16 x i8>, ptr %a, align 1, !alias.scope !8
  %1 = icmp ugt <16 x i8> %0, splat (i8 9)
  %2 = bitcast <16 x i1> %1 to i16
  %3 = tail call range(i16 0, 17) i16 @llvm.ctpop.i16(i16 %2)
  %4 = zext nneg i16 %3 to i64
  ret i64 %4
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define noundef float @floats(double noundef %f, i128 noundef %a) unnamed_addr #1 {
start:
  %_5 = tail call i128 @llvm.fptoui.sat.i128.f64(double %f)
  %_8 = fptrunc double %f to float
  %_7 = tail call i128 @llvm.fptosi.sat.i128.f32(float %_8)
  %_4 = xor i128 %_7, %_5
  %_3 = uitofp i128 %_4 to float
  %_9 = sitofp i128 %a to float
  %_0 = fadd float %_9, %_3
  ret float %_0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define range(i56 0, 565148976676610) i56 @maybe(i40 %0) unnamed_addr #1 {
start:
  %1 = trunc i40 %0 to i1
  %.sroa.0.1.extract.shift = lshr i40 %0, 8
  %_4.sroa.4.0.insert.insert = zext nneg i40 %.sroa.0.1.extract.shift to i48
  %_4.sroa.0.0.insert.insert = or disjoint i48 %_4.sroa.4.0.insert.insert, 2203318222848
  %2 = trunc i40 %0 to i8
  %_0.sroa.0.0 = and i8 %2, 1
  %3 = zext nneg i48 %_4.sroa.0.0.insert.insert to i56
  %4 = shl nuw nsw i56 %3, 8
  %_0.sroa.3.0.insert.shift = select i1 %1, i56 %4, i56 0
  %_0.sroa.0.0.insert.ext = zext nneg i8 %_0.sroa.0.0 to i56
  %_0.sroa.0.0.insert.insert = or disjoint i56 %_0.sroa.3.0.insert.shift, %_0.sroa.0.0.insert.ext
  ret i56 %_0.sroa.0.0.insert.insert
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define noundef range(i128 0, 2635249153387078802286) i128 @millis(i64 noundef %d.0, i32 noundef range(i32 0, 1000000000) %d.1) unnamed_addr #1 {
start:
  %_4 = zext i64 %d.0 to i128
  %_3 = mul nuw nsw i128 %_4, 1000
  %_7 = udiv i32 %d.1, 1000000
  %_6 = zext nneg i32 %_7 to i128
  %_2 = add nuw nsw i128 %_3, %_6
  %_0 = udiv i128 %_2, 7
  ret i128 %_0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(inaccessiblemem: write) uwtable
define noundef range(i32 0, 166) i32 @nonzero(i128 noundef range(i128 1, 0) %a) unnamed_addr #4 {
start:
  %_3.i = icmp ugt i128 %a, 99999999999999999999999999999999
  br i1 %_3.i, label %bb1.i, label %bb2.i

bb2.i:                                            ; preds = %start
  %_7.i = icmp samesign ugt i128 %a, 9999999999999999
  %0 = udiv i128 %a, 10000000000000000
  %log.sroa.0.0.i = select i1 %_7.i, i32 16, i32 0
  %val.sroa.0.0.off0.v.i = select i1 %_7.i, i128 %0, i128 %a
  %val.sroa.0.0.off0.i = trunc nuw nsw i128 %val.sroa.0.0.off0.v.i to i64
  %_3.i.i = icmp samesign ugt i64 %val.sroa.0.0.off0.i, 9999999999
  %1 = udiv i64 %val.sroa.0.0.off0.i, 10000000000
  %log.sroa.0.0.i.i = select i1 %_3.i.i, i32 10, i32 0
  %val.sroa.0.0.i.i = select i1 %_3.i.i, i64 %1, i64 %val.sroa.0.0.off0.i
  %_5.i.i = icmp samesign ugt i64 %val.sroa.0.0.i.i, 99999
  br i1 %_5.i.i, label %bb4.i.i, label %_RNvNtNtCsgEmfK2I1SDS_4core3num9int_log108u64_impl.exit.i

bb4.i.i:                                          ; preds = %bb2.i
  %2 = udiv i64 %val.sroa.0.0.i.i, 100000
  %3 = or disjoint i32 %log.sroa.0.0.i.i, 5
  br label %_RNvNtNtCsgEmfK2I1SDS_4core3num9int_log108u64_impl.exit.i

_RNvNtNtCsgEmfK2I1SDS_4core3num9int_log108u64_impl.exit.i: ; preds = %bb4.i.i, %bb2.i
  %log.sroa.0.1.i.i = phi i32 [ %3, %bb4.i.i ], [ %log.sroa.0.0.i.i, %bb2.i ]
  %val.sroa.0.1.i.i = phi i64 [ %2, %bb4.i.i ], [ %val.sroa.0.0.i.i, %bb2.i ]
  %val1.i.i = trunc nuw nsw i64 %val.sroa.0.1.i.i to i32
  %_11.i.i = add nuw nsw i32 %val1.i.i, 393206
  %_12.i.i = add nuw nsw i32 %val1.i.i, 524188
  %_10.i.i = and i32 %_11.i.i, %_12.i.i
  %_14.i.i = add nuw nsw i32 %val1.i.i, 916504
  %_15.i.i = add nuw nsw i32 %val1.i.i, 514288
  %_13.i.i = and i32 %_14.i.i, %_15.i.i
  %_9.i.i = xor i32 %_10.i.i, %_13.i.i
  %_7.i.i = lshr i32 %_9.i.i, 17
  %_0.i.i = add nuw nsw i32 %log.sroa.0.1.i.i, %log.sroa.0.0.i
  %4 = add nuw nsw i32 %_0.i.i, %_7.i.i
  br label %_RNvNtNtCsgEmfK2I1SDS_4core3num9int_log109u128_impl.exit

bb1.i:                                            ; preds = %start
  %5 = udiv i128 %a, 100000000000000000000000000000000
  %6 = trunc nuw nsw i128 %5 to i32
  %_12.i = icmp samesign ugt i32 %6, 99999
  %7 = udiv i32 %6, 100000
  %val1.sroa.0.0.i = select i1 %_12.i, i32 %7, i32 %6
  %_17.i = add nuw nsw i32 %val1.sroa.0.0.i, 393206
  %_18.i = add nuw nsw i32 %val1.sroa.0.0.i, 524188
  %_16.i = and i32 %_17.i, %_18.i
  %_20.i = add nuw nsw i32 %val1.sroa.0.0.i, 916504
  %_21.i = add nuw nsw i32 %val1.sroa.0.0.i, 514288
  %_19.i = and i32 %_20.i, %_21.i
  %_15.i = xor i32 %_16.i, %_19.i
  %_14.i = lshr i32 %_15.i, 17
  %_5.i = select i1 %_12.i, i32 37, i32 32
  %8 = add nuw nsw i32 %_14.i, %_5.i
  br label %_RNvNtNtCsgEmfK2I1SDS_4core3num9int_log109u128_impl.exit

_RNvNtNtCsgEmfK2I1SDS_4core3num9int_log109u128_impl.exit: ; preds = %_RNvNtNtCsgEmfK2I1SDS_4core3num9int_log108u64_impl.exit.i, %bb1.i
  %_0.sroa.0.0.i = phi i32 [ %8, %bb1.i ], [ %4, %_RNvNtNtCsgEmfK2I1SDS_4core3num9int_log108u64_impl.exit.i ]
  %9 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %a, i1 true)
  %10 = trunc nuw nsw i128 %9 to i32
  %_2 = xor i32 %10, 127
  %_6 = icmp samesign ult i32 %_0.sroa.0.0.i, 39
  tail call void @llvm.assume(i1 %_6)
  %_0 = add nuw nsw i32 %_0.sroa.0.0.i, %_2
  ret i32 %_0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define noundef range(i8 -2, 3) i8 @order(i128 noundef %a, i128 noundef %b) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %_3 = tail call i8 @llvm.scmp.i8.i128(i128 %a, i128 %b)
  %..i = tail call noundef range(i128 3, -170141183460469231731687303715884105728) i128 @llvm.smax.i128(i128 %b, i128 3)
  %_5 = tail call i8 @llvm.ucmp.i8.i128(i128 %a, i128 %..i)
  %_0 = add nsw i8 %_5, %_3
  ret i8 %_0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define noundef zeroext i1 @same(ptr noalias noundef readonly align 1 captures(none) dereferenceable(3) %a, ptr noalias noundef readonly align 1 captures(none) dereferenceable(3) %b) unnamed_addr #0 {
start:
  %0 = load i24, ptr %a, align 1
  %1 = load i24, ptr %b, align 1
  %2 = icmp eq i24 %0, %1
  ret i1 %2
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable
define noundef zeroext i1 @same12(ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %a, ptr noalias noundef readonly align 4 captures(none) dereferenceable(12) %b) unnamed_addr #0 {
start:
  %0 = load i96, ptr %a, align 4
  %1 = load i96, ptr %b, align 4
  %2 = icmp eq i96 %0, %1
  ret i1 %2
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define noundef i128 @saturate(i128 noundef %a, i128 noundef %b) unnamed_addr #1 {
start:
  %0 = tail call i128 @llvm.uadd.sat.i128(i128 %a, i128 5)
  %1 = tail call i128 @llvm.sadd.sat.i128(i128 %b, i128 %b)
  %_7.sroa.0.0 = tail call i128 @llvm.abs.i128(i128 %1, i1 false)
  %2 = tail call i128 @llvm.usub.sat.i128(i128 %0, i128 %_7.sroa.0.0)
  %3 = tail call { i128, i1 } @llvm.umul.with.overflow.i128(i128 %2, i128 %a)
  %_10.0 = extractvalue { i128, i1 } %3, 0
  %_10.1 = extractvalue { i128, i1 } %3, 1
  br i1 %_10.1, label %bb8, label %bb7, !prof !5

bb8:                                              ; preds = %start
  br label %bb7

bb7:                                              ; preds = %start, %bb8
  %_0.sroa.0.0 = phi i128 [ -1, %bb8 ], [ %_10.0, %start ]
  ret i128 %_0.sroa.0.0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define range(i48 256, 0) i48 @step(i48 %0) unnamed_addr #1 {
start:
  %trunc = trunc i48 %0 to i8
  %switch.offset = sub i8 2, %trunc
  %1 = shl i48 %0, 16
  %_0.sroa.6.0.insert.ext = and i48 %1, -4294967296
  %2 = lshr i48 %0, 16
  %_0.sroa.5.0.insert.shift = and i48 %2, 4294901760
  %_0.sroa.0.0.insert.ext = zext nneg i8 %switch.offset to i48
  %_0.sroa.5.0.insert.insert = or disjoint i48 %_0.sroa.5.0.insert.shift, %_0.sroa.6.0.insert.ext
  %_0.sroa.4.0.insert.insert = or disjoint i48 %_0.sroa.5.0.insert.insert, %_0.sroa.0.0.insert.ext
  %_0.sroa.0.0.insert.insert = or disjoint i48 %_0.sroa.4.0.insert.insert, 256
  ret i48 %_0.sroa.0.0.insert.insert
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define i24 @swap(i24 %0) unnamed_addr #1 {
start:
  %.sroa.0.2.extract.shift = lshr i24 %0, 16
  %_0.sroa.3.0.insert.ext = shl i24 %0, 16
  %_0.sroa.2.0.insert.ext = and i24 %0, 65280
  %_0.sroa.2.0.insert.insert = or disjoint i24 %_0.sroa.3.0.insert.ext, %_0.sroa.2.0.insert.ext
  %_0.sroa.0.0.insert.insert = or disjoint i24 %_0.sroa.2.0.insert.insert, %.sroa.0.2.extract.shift
  ret i24 %_0.sroa.0.0.insert.insert
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable
define noundef i64 @triangle(i64 noundef %n) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %_0.i.i.i6.not.i = icmp eq i64 %n, 0
  br i1 %_0.i.i.i6.not.i, label %_ZN4core4iter6traits8iterator8Iterator4fold17h0a568c82f236955aE.exit, label %bb3.preheader.i

bb3.preheader.i:                                  ; preds = %start
  %0 = add i64 %n, -1
  %1 = zext i64 %0 to i65
  %2 = add i64 %n, -2
  %3 = zext i64 %2 to i65
  %4 = mul i65 %1, %3
  %5 = lshr i65 %4, 1
  %6 = trunc nuw i65 %5 to i64
  %7 = add i64 %0, %6
  br label %_ZN4core4iter6traits8iterator8Iterator4fold17h0a568c82f236955aE.exit

_ZN4core4iter6traits8iterator8Iterator4fold17h0a568c82f236955aE.exit: ; preds = %start, %bb3.preheader.i
  %accum.sroa.0.0.lcssa.i = phi i64 [ 0, %start ], [ %7, %bb3.preheader.i ]
  ret i64 %accum.sroa.0.0.lcssa.i
}

; Function Attrs: nonlazybind
declare i32 @rust_eh_personality(...) unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.fshl.i128(i128, i128, i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.bswap.i128(i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.bitreverse.i128(i128) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.ctlz.i128(i128, i1 immarg) #8

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.cttz.i128(i128, i1 immarg) #8

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.ctpop.i128(i128) #7

; Function Attrs: nounwind nonlazybind uwtable
declare noundef i128 @host_mix(i128 noundef, i128 noundef) unnamed_addr #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i128, i1 } @llvm.smul.with.overflow.i128(i128, i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i128, i1 } @llvm.sadd.with.overflow.i128(i128, i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.fptoui.sat.i128.f64(double) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.fptosi.sat.i128.f32(float) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i8 -1, 2) i8 @llvm.scmp.i8.i128(i128, i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i8 -1, 2) i8 @llvm.ucmp.i8.i128(i128, i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.uadd.sat.i128(i128, i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.sadd.sat.i128(i128, i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.usub.sat.i128(i128, i128) #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i128, i1 } @llvm.umul.with.overflow.i128(i128, i128) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.smax.i128(i128, i128) #9

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.abs.i128(i128, i1 immarg) #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.or.v4i32(<4 x i32>) #10

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.ctpop.i16(i16) #9

attributes #0 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: read) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(none) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(argmem: write) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(inaccessiblemem: write) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #5 = { nonlazybind "target-cpu"="x86-64" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #7 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!3 = !{i128 1, i128 1267650600228229401496703205378}
!4 = !{}
!5 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!6 = !{!"branch_weights", i32 4001, i32 4000000}
!7 = !{!"branch_weights", i32 1, i32 4001}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$5count8to_usize28_$u7b$$u7b$closure$u7d$$u7d$17h58c2c1425e6c58bbE: argument 0"}
!10 = distinct !{!10, !"_ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$5count8to_usize28_$u7b$$u7b$closure$u7d$$u7d$17h58c2c1425e6c58bbE"}
