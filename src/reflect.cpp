// Reflection, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/reflect-inl.hpp>
