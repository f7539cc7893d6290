// evacuate SCENARIO prints how many are still inside after each minute.

#include <iostream>
#include <muster/engine.hpp>

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: evacuate SCENARIO");
    muster::Engine drill(argv[1]);
    for (int steps = 1; drill.step(); ++steps) {
        if (steps % 1200 == 0) std::cout << drill.time_s() << " s: " << drill.counts().inside << " inside\n";
    }
    std::cout << drill.counts().out << " of " << drill.counts().total << " got out; the hash is " << drill.state_hash()
              << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
