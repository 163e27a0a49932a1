// The choice of a target at run time, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/translate-inl.hpp>
