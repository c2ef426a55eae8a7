; RUN: igc-legalize %s --legal-floats=float | filecheck %s
; SPIR-V's instructions as functions, and the functions of device libraries.
target triple = "spir64-unknown-unknown"

%Law = type { [2 x double], i32 }

declare spir_func double @_Z20__spirv_SpecConstantid(i32, double)
declare spir_func [2 x double] @_Z29__spirv_SpecConstantCompositedd_RA2_d(double, double)
declare spir_func %Law @_Z29__spirv_SpecConstantCompositeA2_di_RLaw([2 x double], i32)

; CHECK-LABEL: define spir_func void @specialized(
; CHECK:       %x = call spir_func i64 @_Z20__spirv_SpecConstantil(i32 7, i64 4602678819172646912)
; CHECK:       call spir_func [2 x i64] @_Z29__spirv_SpecConstantCompositell(i64 %x, i64 %x)
; CHECK:       call spir_func { [2 x i64], i32 } @_Z29__spirv_SpecConstantComposite9compositei(
define spir_func void @specialized(ptr %out) {
  %x = call spir_func double @_Z20__spirv_SpecConstantid(i32 7, double 0.5)
  %pair = call spir_func [2 x double] @_Z29__spirv_SpecConstantCompositedd_RA2_d(double %x, double %x)
  %law = call spir_func %Law @_Z29__spirv_SpecConstantCompositeA2_di_RLaw([2 x double] %pair, i32 1)
  store %Law %law, ptr %out
  ret void
}

declare spir_func bfloat @_Z28__spirv_SubgroupShuffleINTELIDF16bET_S0_j(bfloat, i32)
declare spir_func <2 x double> @_Z39__spirv_SubgroupBlockReadINTEL_Rdouble2PU3AS1Kd(ptr addrspace(1))
declare spir_func void @_Z19__spirv_AtomicStoreIdEvPU3AS1T_iiS0_(ptr addrspace(1), i32, i32, double)
declare spir_func i32 @_Z18__spirv_ocl_printfIJdEEiPU3AS2KcDpT_(ptr addrspace(2), double)

; CHECK-LABEL: define spir_func i16 @moves(
; CHECK:       call spir_func <2 x i64> @_Z37__spirv_SubgroupBlockReadINTEL_Rlong2PU3AS1Kl(
; CHECK:       extractelement <2 x i64>
; CHECK:       call spir_func void @_Z19__spirv_AtomicStorePU3AS1liil(
; CHECK:       call spir_func i32 @_Z18__spirv_ocl_printfPU3AS2cf(ptr addrspace(2) %format, float
; CHECK:       call spir_func i16 @_Z28__spirv_SubgroupShuffleINTELsi(i16 %x, i32 1)
define spir_func bfloat @moves(bfloat %x, ptr addrspace(1) %p, ptr addrspace(2) %format) {
  %block = call spir_func <2 x double> @_Z39__spirv_SubgroupBlockReadINTEL_Rdouble2PU3AS1Kd(ptr addrspace(1) %p)
  %y = call spir_func double @__spirv_VectorExtractDynamic(<2 x double> %block, i32 1)
  call spir_func void @_Z19__spirv_AtomicStoreIdEvPU3AS1T_iiS0_(ptr addrspace(1) %p, i32 1, i32 0, double %y)
  call spir_func i32 @_Z18__spirv_ocl_printfIJdEEiPU3AS2KcDpT_(ptr addrspace(2) %format, double %y)
  %other = call spir_func bfloat @_Z28__spirv_SubgroupShuffleINTELIDF16bET_S0_j(bfloat %x, i32 1)
  ret bfloat %other
}

declare spir_func double @__spirv_VectorExtractDynamic(<2 x double>, i32)
declare spir_func double @__nv_dadd_rz(double, double)
declare spir_func double @__imf_exp_ha(double)
declare spir_func double @__imf_j0(double)
declare spir_func double @__devicelib_unheard_of(double)

define spir_func double @__imf_sin(double %x) {
  ret double %x
}

; What has no routine here stays an import, and the module's own function stays.
; CHECK-LABEL: define spir_func i64 @libraries(
; CHECK:       call spir_func i64 @__igc_add_double_double_rtz(
; CHECK:       call spir_func i64 @__igc_exp_double(
; CHECK:       call spir_func i64 @__imf_j0(i64
; CHECK:       call spir_func i64 @__devicelib_unheard_of(i64
; CHECK:       call spir_func i64 @__imf_sin(i64
define spir_func double @libraries(double %x) {
  %a = call spir_func double @__nv_dadd_rz(double %x, double 1.0)
  %b = call spir_func double @__imf_exp_ha(double %a)
  %c = call spir_func double @__imf_j0(double %b)
  %d = call spir_func double @__devicelib_unheard_of(double %c)
  %e = call spir_func double @__imf_sin(double %d)
  ret double %e
}
