// Every named pass, compiled once for those who link shaderkit::shaderkit and set `options::passes`.
#include <shaderkit/pass_registry-inl.hpp>
