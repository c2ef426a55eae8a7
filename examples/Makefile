# make -j builds each OpenCL file here as SPIR-V, and again only when it changes.
all: $(patsubst %.cl,%.spv,$(wildcard *.cl))

%.bc: %.cl
	clang-22 --target=spirv64 -O2 -c -emit-llvm $< -o $@

%.spv: %.bc
	igc-legalize $< --mcpu=dg2 -o $@
