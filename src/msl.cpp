// The MSL target, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/msl-inl.hpp>
