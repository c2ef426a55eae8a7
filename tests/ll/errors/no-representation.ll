; RUN: not igc-legalize %s 2>&1 | filecheck %s

; CHECK-DAG: error: in @address: the constant `ptrtoint (ptr @address to i24)` is known only at link time
@address = global i24 ptrtoint (ptr @address to i24)

; CHECK-DAG: error: in @scalable: the scalable vector <vscale x 4 x i32> has no fixed size
define void @scalable(ptr %p) {
  %v = load <vscale x 4 x i32>, ptr %p
  ret void
}

; CHECK-DAG: error: in @huge: <4097 x i16> is over the limit of 65,536 bits
define void @huge(<4097 x i16> %v) {
  ret void
}

; CHECK-DAG: error: in @matrix: the widths in target("spirv.CooperativeMatrixKHR", i4, 3, 8, 8, 0) are part of its meaning
define void @matrix(target("spirv.CooperativeMatrixKHR", i4, 3, 8, 8, 0) %m) {
  ret void
}
