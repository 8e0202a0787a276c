#pragma once

#include "core/pipeline/input_error.h"

#include <nlohmann/json.hpp>

#include <string_view>

namespace shaderscope::pipeline {

using Json = nlohmann::ordered_json;

/// Takes comments too, as in files that people edit. Of a key that stands twice, `find` gives the first.
/// Throws InputError.
Json parseJson(std::string_view text);

inline std::string_view textOf(const Json& string) {
    return string.get_ref<const std::string&>();
}

}  // namespace shaderscope::pipeline
