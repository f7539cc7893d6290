#pragma once

#include <string>
#include <vector>

namespace muster::cli {

// A subcommand, as it is declared.
struct Usage {
    struct Option {
        std::vector<std::string> flags;  // none for an argument
        std::string value;               // its name; empty if it takes none
        std::string help;
        bool required = false;
    };
    std::string name;
    std::string help;
    std::vector<Option> options;
};

// `muster describe`. Each text is made from the declarations, so none can fall behind the program.
void describe_program(const std::string& what, const std::vector<Usage>& usages, const std::string& version);

std::string scenario_json_schema();

}  // namespace muster::cli
