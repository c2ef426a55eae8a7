@t = global [2 x i24] [i24 1, i24 2]
define i8 @f(i8 %x) { ret i8 %x }
