#pragma once

#include <shaderkit/targets/text/text_options.hpp>

namespace shaderkit {

struct msl_options : text_options {};

} // namespace shaderkit
