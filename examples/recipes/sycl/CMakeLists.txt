cmake_minimum_required(VERSION 3.20)
project(sum CXX)

set(GPU dg2 CACHE STRING "Names from igc-legalize --list-devices")
set(tools ${CMAKE_BINARY_DIR}/sycl-tools)
execute_process(COMMAND igc-legalize --mcpu=${GPU} --sycl-tools=${tools} COMMAND_ERROR_IS_FATAL ANY)

add_executable(sum main.cpp terms.cpp)
target_compile_options(sum PRIVATE -fsycl)
target_link_options(sum PRIVATE -fsycl -B${tools})
