@t = global [2 x i32] [i32 7, i32 7]
define i8 @f(i8 %x) { ret i8 %x }
