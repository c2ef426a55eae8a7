; RUN: not igc-legalize %s 2>&1 | filecheck %s

; CHECK: error: big-endian data layouts are not supported
target datalayout = "E"

@g = global i24 1
