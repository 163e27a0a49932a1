// The IR's text form, compiled once for those who link shaderkit::shaderkit.
#include <shaderkit/text_form-inl.hpp>
