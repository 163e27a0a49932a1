// The HLSL target, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/hlsl-inl.hpp>
