cmake_minimum_required(VERSION 3.20)
project(kernels NONE)

set(GPU dg2 CACHE STRING "A name from igc-legalize --list-devices")
find_program(CLANG clang-22 REQUIRED)
find_program(IGC_LEGALIZE igc-legalize REQUIRED)

# Makes NAME.spv, and again when the source or one of its headers changes.
function(add_kernel name source)
  cmake_path(ABSOLUTE_PATH source)
  add_custom_command(
    OUTPUT ${name}.spv
    COMMAND ${CLANG} --target=spirv64 -fgnu89-inline -D__OPENCL_VERSION__=120 -O2 -c -emit-llvm
            -MD -MF ${name}.d -MT ${name}.spv ${source} -o ${name}.bc
    COMMAND ${IGC_LEGALIZE} ${name}.bc --mcpu=${GPU} -o ${name}.spv
    DEPENDS ${source}
    DEPFILE ${name}.d
    BYPRODUCTS ${name}.bc
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS ${name}.spv)
endfunction()

add_kernel(decay ../decay.cl)
