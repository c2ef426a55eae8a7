; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i1 @uadd_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %p.part0 = add i64 %5, %7
; CHECK-NEXT:   %9 = icmp ult i64 %p.part0, %5
; CHECK-NEXT:   %10 = add i64 %6, %8
; CHECK-NEXT:   %11 = icmp ult i64 %10, %6
; CHECK-NEXT:   %12 = zext i1 %9 to i64
; CHECK-NEXT:   %p.part1 = add i64 %10, %12
; CHECK-NEXT:   %13 = icmp ult i64 %p.part1, %10
; CHECK-NEXT:   %p.part2 = or i1 %11, %13
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @uadd_overflow(i128 %x, i128 %y) {
  %p = call {i128, i1} @llvm.uadd.with.overflow(i128 %x, i128 %y)
  %r = extractvalue {i128, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @sadd_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %p.part0 = add i64 %5, %7
; CHECK-NEXT:   %9 = icmp ult i64 %p.part0, %5
; CHECK-NEXT:   %10 = add i64 %6, %8
; CHECK-NEXT:   %11 = zext i1 %9 to i64
; CHECK-NEXT:   %p.part1 = add i64 %10, %11
; CHECK-NEXT:   %12 = xor i64 %p.part1, %6
; CHECK-NEXT:   %13 = xor i64 %p.part1, %8
; CHECK-NEXT:   %14 = and i64 %12, %13
; CHECK-NEXT:   %p.part2 = icmp slt i64 %14, 0
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @sadd_overflow(i128 %x, i128 %y) {
  %p = call {i128, i1} @llvm.sadd.with.overflow(i128 %x, i128 %y)
  %r = extractvalue {i128, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @usub_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp ult i64 %5, %7
; CHECK-NEXT:   %10 = zext i1 %9 to i64
; CHECK-NEXT:   %11 = sub i64 %6, %8
; CHECK-NEXT:   %12 = icmp ult i64 %6, %8
; CHECK-NEXT:   %13 = icmp ult i64 %11, %10
; CHECK-NEXT:   %p.part2 = or i1 %12, %13
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @usub_overflow(i128 %x, i128 %y) {
  %p = call {i128, i1} @llvm.usub.with.overflow(i128 %x, i128 %y)
  %r = extractvalue {i128, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @ssub_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp ult i64 %5, %7
; CHECK-NEXT:   %10 = sub i64 %6, %8
; CHECK-NEXT:   %11 = zext i1 %9 to i64
; CHECK-NEXT:   %p.part1 = sub i64 %10, %11
; CHECK-NEXT:   %12 = xor i64 %6, %8
; CHECK-NEXT:   %13 = xor i64 %6, %p.part1
; CHECK-NEXT:   %14 = and i64 %12, %13
; CHECK-NEXT:   %p.part2 = icmp slt i64 %14, 0
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @ssub_overflow(i128 %x, i128 %y) {
  %p = call {i128, i1} @llvm.ssub.with.overflow(i128 %x, i128 %y)
  %r = extractvalue {i128, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define { i64, i64 } @uadd_sat({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = add i64 %5, %7
; CHECK-NEXT:   %10 = icmp ult i64 %9, %5
; CHECK-NEXT:   %11 = add i64 %6, %8
; CHECK-NEXT:   %12 = icmp ult i64 %11, %6
; CHECK-NEXT:   %13 = zext i1 %10 to i64
; CHECK-NEXT:   %14 = add i64 %11, %13
; CHECK-NEXT:   %15 = icmp ult i64 %14, %11
; CHECK-NEXT:   %16 = or i1 %12, %15
; CHECK-NEXT:   %r.part0 = select i1 %16, i64 -1, i64 %9
; CHECK-NEXT:   %r.part1 = select i1 %16, i64 -1, i64 %14
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %18 = insertvalue { i64, i64 } %17, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %18
; CHECK-NEXT: }
define i128 @uadd_sat(i128 %x, i128 %y) {
  %r = call i128 @llvm.uadd.sat(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @sadd_sat({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = add i64 %5, %7
; CHECK-NEXT:   %10 = icmp ult i64 %9, %5
; CHECK-NEXT:   %11 = add i64 %6, %8
; CHECK-NEXT:   %12 = zext i1 %10 to i64
; CHECK-NEXT:   %13 = add i64 %11, %12
; CHECK-NEXT:   %14 = xor i64 %13, %6
; CHECK-NEXT:   %15 = xor i64 %13, %8
; CHECK-NEXT:   %16 = and i64 %14, %15
; CHECK-NEXT:   %17 = icmp slt i64 %16, 0
; CHECK-NEXT:   %18 = ashr i64 %6, 63
; CHECK-NEXT:   %19 = xor i64 %18, -1
; CHECK-NEXT:   %20 = xor i64 %18, 9223372036854775807
; CHECK-NEXT:   %r.part0 = select i1 %17, i64 %19, i64 %9
; CHECK-NEXT:   %r.part1 = select i1 %17, i64 %20, i64 %13
; CHECK-NEXT:   %21 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %22 = insertvalue { i64, i64 } %21, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %22
; CHECK-NEXT: }
define i128 @sadd_sat(i128 %x, i128 %y) {
  %r = call i128 @llvm.sadd.sat(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @usub_sat({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = sub i64 %5, %7
; CHECK-NEXT:   %10 = icmp ult i64 %5, %7
; CHECK-NEXT:   %11 = zext i1 %10 to i64
; CHECK-NEXT:   %12 = sub i64 %6, %8
; CHECK-NEXT:   %13 = sub i64 %12, %11
; CHECK-NEXT:   %14 = icmp ult i64 %6, %8
; CHECK-NEXT:   %15 = icmp ult i64 %12, %11
; CHECK-NEXT:   %16 = or i1 %14, %15
; CHECK-NEXT:   %r.part0 = select i1 %16, i64 0, i64 %9
; CHECK-NEXT:   %r.part1 = select i1 %16, i64 0, i64 %13
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %18 = insertvalue { i64, i64 } %17, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %18
; CHECK-NEXT: }
define i128 @usub_sat(i128 %x, i128 %y) {
  %r = call i128 @llvm.usub.sat(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @ssub_sat({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = sub i64 %5, %7
; CHECK-NEXT:   %10 = icmp ult i64 %5, %7
; CHECK-NEXT:   %11 = sub i64 %6, %8
; CHECK-NEXT:   %12 = zext i1 %10 to i64
; CHECK-NEXT:   %13 = sub i64 %11, %12
; CHECK-NEXT:   %14 = xor i64 %6, %8
; CHECK-NEXT:   %15 = xor i64 %6, %13
; CHECK-NEXT:   %16 = and i64 %14, %15
; CHECK-NEXT:   %17 = icmp slt i64 %16, 0
; CHECK-NEXT:   %18 = ashr i64 %6, 63
; CHECK-NEXT:   %19 = xor i64 %18, -1
; CHECK-NEXT:   %20 = xor i64 %18, 9223372036854775807
; CHECK-NEXT:   %r.part0 = select i1 %17, i64 %19, i64 %9
; CHECK-NEXT:   %r.part1 = select i1 %17, i64 %20, i64 %13
; CHECK-NEXT:   %21 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %22 = insertvalue { i64, i64 } %21, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %22
; CHECK-NEXT: }
define i128 @ssub_sat(i128 %x, i128 %y) {
  %r = call i128 @llvm.ssub.sat(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define i1 @umul_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = call i64 @llvm.ctlz.i64(i64 %5, i1 false)
; CHECK-NEXT:   %10 = add i64 %9, 64
; CHECK-NEXT:   %11 = call i64 @llvm.ctlz.i64(i64 %6, i1 true)
; CHECK-NEXT:   %12 = icmp ne i64 %6, 0
; CHECK-NEXT:   %13 = select i1 %12, i64 %11, i64 %10
; CHECK-NEXT:   %14 = call i64 @llvm.ctlz.i64(i64 %7, i1 false)
; CHECK-NEXT:   %15 = add i64 %14, 64
; CHECK-NEXT:   %16 = call i64 @llvm.ctlz.i64(i64 %8, i1 true)
; CHECK-NEXT:   %17 = icmp ne i64 %8, 0
; CHECK-NEXT:   %18 = select i1 %17, i64 %16, i64 %15
; CHECK-NEXT:   %19 = add i64 %13, %18
; CHECK-NEXT:   %20 = icmp ult i64 %19, 127
; CHECK-NEXT:   %21 = lshr i64 %7, 1
; CHECK-NEXT:   %22 = shl i64 %8, 63
; CHECK-NEXT:   %23 = or i64 %21, %22
; CHECK-NEXT:   %24 = lshr i64 %8, 1
; CHECK-NEXT:   %25 = and i64 %5, 4294967295
; CHECK-NEXT:   %26 = lshr i64 %5, 32
; CHECK-NEXT:   %27 = and i64 %23, 4294967295
; CHECK-NEXT:   %28 = lshr i64 %23, 32
; CHECK-NEXT:   %29 = mul i64 %25, %27
; CHECK-NEXT:   %30 = mul i64 %26, %27
; CHECK-NEXT:   %31 = lshr i64 %29, 32
; CHECK-NEXT:   %32 = add i64 %30, %31
; CHECK-NEXT:   %33 = mul i64 %25, %28
; CHECK-NEXT:   %34 = and i64 %32, 4294967295
; CHECK-NEXT:   %35 = add i64 %33, %34
; CHECK-NEXT:   %36 = mul i64 %26, %28
; CHECK-NEXT:   %37 = lshr i64 %32, 32
; CHECK-NEXT:   %38 = add i64 %36, %37
; CHECK-NEXT:   %39 = lshr i64 %35, 32
; CHECK-NEXT:   %40 = add i64 %38, %39
; CHECK-NEXT:   %41 = shl i64 %35, 32
; CHECK-NEXT:   %42 = and i64 %29, 4294967295
; CHECK-NEXT:   %43 = or i64 %41, %42
; CHECK-NEXT:   %44 = mul i64 %6, %23
; CHECK-NEXT:   %45 = add i64 %40, %44
; CHECK-NEXT:   %46 = mul i64 %5, %24
; CHECK-NEXT:   %47 = add i64 %45, %46
; CHECK-NEXT:   %48 = and i64 %7, 1
; CHECK-NEXT:   %49 = icmp ne i64 %48, 0
; CHECK-NEXT:   %50 = select i1 %49, i64 %5, i64 0
; CHECK-NEXT:   %51 = select i1 %49, i64 %6, i64 0
; CHECK-NEXT:   %52 = shl i64 %43, 1
; CHECK-NEXT:   %53 = shl i64 %47, 1
; CHECK-NEXT:   %54 = lshr i64 %43, 63
; CHECK-NEXT:   %55 = or i64 %53, %54
; CHECK-NEXT:   %p.part0 = add i64 %52, %50
; CHECK-NEXT:   %56 = icmp ult i64 %p.part0, %52
; CHECK-NEXT:   %57 = add i64 %55, %51
; CHECK-NEXT:   %58 = icmp ult i64 %57, %55
; CHECK-NEXT:   %59 = zext i1 %56 to i64
; CHECK-NEXT:   %p.part1 = add i64 %57, %59
; CHECK-NEXT:   %60 = icmp ult i64 %p.part1, %57
; CHECK-NEXT:   %61 = or i1 %58, %60
; CHECK-NEXT:   %62 = icmp slt i64 %47, 0
; CHECK-NEXT:   %63 = or i1 %62, %61
; CHECK-NEXT:   %p.part2 = or i1 %20, %63
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @umul_overflow(i128 %x, i128 %y) {
  %p = call { i128, i1 } @llvm.umul.with.overflow(i128 %x, i128 %y)
  %r = extractvalue { i128, i1 } %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @smul_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = xor i64 %6, %8
; CHECK-NEXT:   %10 = ashr i64 %9, 63
; CHECK-NEXT:   %11 = ashr i64 %6, 63
; CHECK-NEXT:   %12 = xor i64 %5, %11
; CHECK-NEXT:   %13 = xor i64 %6, %11
; CHECK-NEXT:   %14 = sub i64 %12, %11
; CHECK-NEXT:   %15 = icmp ult i64 %12, %11
; CHECK-NEXT:   %16 = sub i64 %13, %11
; CHECK-NEXT:   %17 = zext i1 %15 to i64
; CHECK-NEXT:   %18 = sub i64 %16, %17
; CHECK-NEXT:   %19 = ashr i64 %8, 63
; CHECK-NEXT:   %20 = xor i64 %7, %19
; CHECK-NEXT:   %21 = xor i64 %8, %19
; CHECK-NEXT:   %22 = sub i64 %20, %19
; CHECK-NEXT:   %23 = icmp ult i64 %20, %19
; CHECK-NEXT:   %24 = sub i64 %21, %19
; CHECK-NEXT:   %25 = zext i1 %23 to i64
; CHECK-NEXT:   %26 = sub i64 %24, %25
; CHECK-NEXT:   %27 = call i64 @llvm.ctlz.i64(i64 %14, i1 false)
; CHECK-NEXT:   %28 = add i64 %27, 64
; CHECK-NEXT:   %29 = call i64 @llvm.ctlz.i64(i64 %18, i1 true)
; CHECK-NEXT:   %30 = icmp ne i64 %18, 0
; CHECK-NEXT:   %31 = select i1 %30, i64 %29, i64 %28
; CHECK-NEXT:   %32 = call i64 @llvm.ctlz.i64(i64 %22, i1 false)
; CHECK-NEXT:   %33 = add i64 %32, 64
; CHECK-NEXT:   %34 = call i64 @llvm.ctlz.i64(i64 %26, i1 true)
; CHECK-NEXT:   %35 = icmp ne i64 %26, 0
; CHECK-NEXT:   %36 = select i1 %35, i64 %34, i64 %33
; CHECK-NEXT:   %37 = add i64 %31, %36
; CHECK-NEXT:   %38 = icmp ult i64 %37, 127
; CHECK-NEXT:   %39 = lshr i64 %22, 1
; CHECK-NEXT:   %40 = shl i64 %26, 63
; CHECK-NEXT:   %41 = or i64 %39, %40
; CHECK-NEXT:   %42 = lshr i64 %26, 1
; CHECK-NEXT:   %43 = and i64 %14, 4294967295
; CHECK-NEXT:   %44 = lshr i64 %14, 32
; CHECK-NEXT:   %45 = and i64 %41, 4294967295
; CHECK-NEXT:   %46 = lshr i64 %41, 32
; CHECK-NEXT:   %47 = mul i64 %43, %45
; CHECK-NEXT:   %48 = mul i64 %44, %45
; CHECK-NEXT:   %49 = lshr i64 %47, 32
; CHECK-NEXT:   %50 = add i64 %48, %49
; CHECK-NEXT:   %51 = mul i64 %43, %46
; CHECK-NEXT:   %52 = and i64 %50, 4294967295
; CHECK-NEXT:   %53 = add i64 %51, %52
; CHECK-NEXT:   %54 = mul i64 %44, %46
; CHECK-NEXT:   %55 = lshr i64 %50, 32
; CHECK-NEXT:   %56 = add i64 %54, %55
; CHECK-NEXT:   %57 = lshr i64 %53, 32
; CHECK-NEXT:   %58 = add i64 %56, %57
; CHECK-NEXT:   %59 = shl i64 %53, 32
; CHECK-NEXT:   %60 = and i64 %47, 4294967295
; CHECK-NEXT:   %61 = or i64 %59, %60
; CHECK-NEXT:   %62 = mul i64 %18, %41
; CHECK-NEXT:   %63 = add i64 %58, %62
; CHECK-NEXT:   %64 = mul i64 %14, %42
; CHECK-NEXT:   %65 = add i64 %63, %64
; CHECK-NEXT:   %66 = and i64 %22, 1
; CHECK-NEXT:   %67 = icmp ne i64 %66, 0
; CHECK-NEXT:   %68 = select i1 %67, i64 %14, i64 0
; CHECK-NEXT:   %69 = select i1 %67, i64 %18, i64 0
; CHECK-NEXT:   %70 = shl i64 %61, 1
; CHECK-NEXT:   %71 = shl i64 %65, 1
; CHECK-NEXT:   %72 = lshr i64 %61, 63
; CHECK-NEXT:   %73 = or i64 %71, %72
; CHECK-NEXT:   %74 = add i64 %70, %68
; CHECK-NEXT:   %75 = icmp ult i64 %74, %70
; CHECK-NEXT:   %76 = add i64 %73, %69
; CHECK-NEXT:   %77 = icmp ult i64 %76, %73
; CHECK-NEXT:   %78 = zext i1 %75 to i64
; CHECK-NEXT:   %79 = add i64 %76, %78
; CHECK-NEXT:   %80 = icmp ult i64 %79, %76
; CHECK-NEXT:   %81 = or i1 %77, %80
; CHECK-NEXT:   %82 = icmp slt i64 %65, 0
; CHECK-NEXT:   %83 = or i1 %82, %81
; CHECK-NEXT:   %84 = or i1 %38, %83
; CHECK-NEXT:   %85 = xor i64 %74, %10
; CHECK-NEXT:   %86 = xor i64 %79, %10
; CHECK-NEXT:   %87 = icmp ult i64 %85, %10
; CHECK-NEXT:   %88 = sub i64 %86, %10
; CHECK-NEXT:   %89 = zext i1 %87 to i64
; CHECK-NEXT:   %p.part1 = sub i64 %88, %89
; CHECK-NEXT:   %90 = xor i64 %p.part1, %10
; CHECK-NEXT:   %91 = icmp slt i64 %90, 0
; CHECK-NEXT:   %92 = or i64 %79, %74
; CHECK-NEXT:   %93 = icmp ne i64 %92, 0
; CHECK-NEXT:   %94 = and i1 %91, %93
; CHECK-NEXT:   %p.part2 = or i1 %84, %94
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @smul_overflow(i128 %x, i128 %y) {
  %p = call { i128, i1 } @llvm.smul.with.overflow(i128 %x, i128 %y)
  %r = extractvalue { i128, i1 } %p, 1
  ret i1 %r
}

; CHECK-LABEL: define { i64, i64 } @carry_into_the_spare_bits({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = trunc i64 %6 to i32
; CHECK-NEXT:   %10 = trunc i64 %8 to i32
; CHECK-NEXT:   %11 = add i64 %5, %7
; CHECK-NEXT:   %12 = icmp ult i64 %11, %5
; CHECK-NEXT:   %13 = and i32 %9, 65535
; CHECK-NEXT:   %14 = and i32 %10, 65535
; CHECK-NEXT:   %15 = add i32 %13, %14
; CHECK-NEXT:   %16 = zext i1 %12 to i32
; CHECK-NEXT:   %17 = add i32 %15, %16
; CHECK-NEXT:   %18 = icmp ugt i32 %17, 65535
; CHECK-NEXT:   %19 = zext i32 %17 to i64
; CHECK-NEXT:   %r.part0 = select i1 %18, i64 -1, i64 %11
; CHECK-NEXT:   %r.part1 = select i1 %18, i64 65535, i64 %19
; CHECK-NEXT:   %20 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %21 = insertvalue { i64, i64 } %20, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %21
; CHECK-NEXT: }
define i80 @carry_into_the_spare_bits(i80 %x, i80 %y) {
  %r = call i80 @llvm.uadd.sat(i80 %x, i80 %y)
  ret i80 %r
}
