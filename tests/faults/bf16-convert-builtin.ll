; Intel's bfloat conversions, which not every device has.
target triple = "spirv64-unknown-unknown"
declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i16 @_Z27__spirv_ConvertFToBF16INTELf(float)
declare spir_func float @_Z27__spirv_ConvertBF16ToFINTELs(i16)
define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %p = getelementptr double, ptr addrspace(1) %in, i64 %i
  %x = load double, ptr addrspace(1) %p
  %o = getelementptr [8 x double], ptr addrspace(1) %out, i64 %i
  %o1 = getelementptr double, ptr addrspace(1) %o, i64 1
  %o2 = getelementptr double, ptr addrspace(1) %o, i64 2
  %f = fptrunc double %x to float
  %b = call spir_func i16 @_Z27__spirv_ConvertFToBF16INTELf(float %f)
  %g = call spir_func float @_Z27__spirv_ConvertBF16ToFINTELs(i16 %b)
  %r = fpext float %g to double
  store double %r, ptr addrspace(1) %o
  ret void
}
