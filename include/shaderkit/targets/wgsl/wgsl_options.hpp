#pragma once

#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit {

struct wgsl_options : text_options {};

} // namespace shaderkit
