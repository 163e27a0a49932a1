// The WGSL target, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/wgsl-inl.hpp>
