#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace muster::fuzz {

// Something that reads untrusted bytes. `take` may refuse them, but may not crash, hang or throw.
struct Target {
    void (*take)(std::string_view input);
    std::vector<std::string> (*seeds)();  // valid inputs, for the fuzzer to begin from
};

inline std::map<std::string, Target>& targets() {
    static std::map<std::string, Target> all;
    return all;
}

inline bool add(const std::string& name, Target target) { return targets().emplace(name, target).second; }

}  // namespace muster::fuzz
