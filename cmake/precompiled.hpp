// What most sources include, read ahead of each by GCC alone. So clang-tidy still finds an include that is missing.

#if !defined(__clang__) && !defined(MUSTER_INNER_LOOP) && __cplusplus >= 202002L

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <functional>
#include <glm/common.hpp>
#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_double3.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/geometric.hpp>
#include <map>
#include <memory>
#include <numbers>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#ifdef GTEST_HAS_PTHREAD
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#endif

#endif
