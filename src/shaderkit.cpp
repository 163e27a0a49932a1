// The default configuration, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/shaderkit-inl.hpp>
