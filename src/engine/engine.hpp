#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// The CMake package says where Muster's data and companion programs are. Without it, they are beside the program.
#ifndef MUSTER_PREFIX
#define MUSTER_PREFIX ""
#endif

namespace muster {

// One drill without a screen, for other programs. It is installed as <muster/engine.hpp>, and later versions only add
// to it. It runs as `muster run` does, and gives the same hash. Failures throw std::runtime_error, with cause and fix.
class Engine {
public:
    struct Counts {  // as in summary.json
        std::uint32_t total = 0;
        std::uint32_t out = 0;
        std::uint32_t sheltered = 0;
        std::uint32_t inside = 0;
        std::uint32_t incapacitated = 0;
    };
    struct Person {
        std::uint32_t id = 0;
        double x_m = 0;  // in the scenario's coordinates
        double y_m = 0;
        double z_m = 0;
        bool inside = false;
    };

    explicit Engine(const std::filesystem::path& scenario, std::uint64_t seed = 1,
                    const std::filesystem::path& prefix = MUSTER_PREFIX);
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    bool step();                          // 0.05 s. False, with no step taken, once the drill is over
    void command(std::string_view json);  // any that an event can give, such as {"do": "lock", "target": "main"}

    double time_s() const;
    Counts counts() const;
    std::vector<Person> people() const;  // less those who have left the scene
    std::string state_hash() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace muster
