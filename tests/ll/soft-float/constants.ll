; RUN: igc-legalize %s --legal-floats=float 2>&1 | filecheck %s
; Constants become their bits wherever they are, but for those in a tuple of unknown meaning.

; CHECK: warning: double 0x3FF0000000000000 in metadata was left in place
; CHECK: @numbers = global [2 x i64] [i64 4607182418800017408, i64 -9223372036854775808], align 8
@numbers = global [2 x double] [double 1.0, double -0.0]
; CHECK: @lanes = global <2 x i16> <i16 15360, i16 poison>, align 4
@lanes = global <2 x half> <half 1.0, half poison>
; CHECK: @second = global ptr getelementptr ([2 x i64], ptr @numbers, i64 0, i64 1)
@second = global ptr getelementptr ([2 x double], ptr @numbers, i64 0, i64 1)
; CHECK: @address = global i64 ptrtoint (ptr @numbers to i64), align 8
@address = global double bitcast (i64 ptrtoint (ptr @numbers to i64) to double)
; CHECK: @first = alias i64, ptr @numbers
@first = alias double, ptr @numbers

!notes = !{!0, !1, !2}
; CHECK: !0 = !{double 1.000000e+00}
!0 = !{double 1.0}
; CHECK: !1 = !{<4 x i64> poison, i32 0}
!1 = !{<4 x double> poison, i32 0}
; CHECK: !2 = !{ptr getelementptr (i64, ptr @numbers, i64 1)}
!2 = !{ptr getelementptr (double, ptr @numbers, i64 1)}
