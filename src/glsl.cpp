// The GLSL target, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/glsl-inl.hpp>
