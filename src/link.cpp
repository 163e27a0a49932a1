// Linking, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/link-inl.hpp>
#include <shaderkit/link/link_modules-inl.hpp>
