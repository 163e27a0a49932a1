#include <shaderkit/cache-inl.hpp>
#include <shaderkit/prepared-inl.hpp>
