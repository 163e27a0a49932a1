// The reader, the optimiser and the SPIR-V writer, compiled once for those who link shaderkit::shaderkit. The other
// source files call this copy.
#include <shaderkit/opt/passes-inl.hpp>
#include <shaderkit/permute/prepared_stage-inl.hpp>
#include <shaderkit/read/spirv_reader-inl.hpp>
#include <shaderkit/shaderkit-inl.hpp>
#include <shaderkit/targets/spirv/writer-inl.hpp>

template shaderkit::value shaderkit::simplify<shaderkit::default_target>(builder&, const inst_view&);
