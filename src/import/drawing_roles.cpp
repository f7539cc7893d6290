#include "import/drawing_roles.hpp"

#include <fmt/core.h>

#include <map>

#include "import/drawing_words.hpp"
#include "schema/text.hpp"

namespace muster::drawing {
namespace {

std::string name_of(Role role) { return std::string(role_names.at(static_cast<std::size_t>(role))); }

std::optional<Role> role_called(const std::string& word) {
    for (std::size_t i = 0; i < role_names.size(); ++i) {
        if (word == role_names.at(i) || word == std::string(role_names.at(i)) + "s") return static_cast<Role>(i);
    }
    return std::nullopt;
}

bool is_called(const Layer& layer, const std::string& pattern) {
    const std::string name = folded(layer.name);
    return matches(pattern, name) || matches(pattern, name.substr(name.find_last_of("$|") + 1));
}

void apply(const std::string& flag, std::vector<Drawing>& drawings, Findings& findings) {
    const auto refuse = [&](std::string cause, std::string fix) {
        findings.diagnostics.error(findings.source("--layer " + flag), std::move(cause), std::move(fix));
    };
    const std::size_t split = flag.rfind('=');
    const std::optional<Role> role = role_called(schema::lower_case(flag.substr(split + 1)));
    if (split == std::string::npos || !role) {
        return refuse("this is not NAME=ROLE",
                      "give a layer's name and one of " + schema::listed({role_names.begin(), role_names.end()}, "or"));
    }
    const std::string name = flag.substr(0, split);
    const std::string pattern = folded(name);
    std::vector<std::string_view> others;
    bool found = false;
    for (Drawing& drawing : drawings) {
        for (Layer& layer : drawing.layers) {
            others.push_back(layer.name);
            if (!is_called(layer, pattern)) continue;
            layer.role = *role;
            layer.given = found = true;
        }
    }
    if (!found) {
        refuse(fmt::format("no layer with anything on it is called {}", schema::quoted(name)),
               fmt::format("name one such as {}; * stands for any text", schema::quoted(closest(name, others))));
    }
}

// A door is a door on any layer that is in use, and a chair is no wall on any.
Role role_with_symbol(const Layer& layer) {
    const Role own = layer.symbol.empty() ? Role::unknown : role_of_symbol(layer.symbol);
    const bool vague = layer.role == Role::unknown || layer.role == Role::wall || layer.role == Role::opening;
    const bool opens = own == Role::door || own == Role::window;
    const bool misfiled =
        opens && !layer.given && !layer.hidden && (layer.role == Role::door || layer.role == Role::window);
    return own != Role::unknown && (vague || misfiled) ? own : layer.role;
}

}  // namespace

void assign_roles(std::vector<Drawing>& drawings, const std::vector<std::string>& flags, Findings& findings) {
    std::map<std::string, Role> by_name;
    for (Drawing& drawing : drawings) {
        for (Layer& layer : drawing.layers) {
            const auto [known, fresh] = by_name.emplace(layer.name, Role::unknown);
            if (fresh) known->second = role_of_layer(layer.name);
            const bool outlines =
                known->second == Role::floor || known->second == Role::obstacle || known->second == Role::exit;
            layer.role = layer.hidden && !outlines ? Role::ignore : known->second;
        }
    }
    for (const std::string& flag : flags) apply(flag, drawings, findings);
    std::map<std::string, Findings::Layer> listed;
    for (Drawing& drawing : drawings) {
        for (Layer& layer : drawing.layers) {
            const auto known = listed.emplace(layer.name, Findings::Layer{layer.name, name_of(layer.role)});
            known.first->second.entities += layer.entities;
            layer.role = role_with_symbol(layer);
        }
    }
    for (auto& [name, layer] : listed) findings.layers.push_back(std::move(layer));
}

void report_roles(const std::set<std::string>& walls, Findings& findings) {
    std::map<std::string, std::vector<std::string>> by_role;
    for (Findings::Layer& layer : findings.layers) {
        if (walls.contains(layer.name)) layer.role = name_of(Role::wall);
        by_role[layer.role].push_back(schema::quoted(layer.name.substr(layer.name.find_last_of("$|") + 1)));
    }
    for (const std::string_view role : role_names) {
        const std::vector<std::string>& names = by_role[std::string(role)];
        if (names.empty()) continue;
        const std::string layers = fmt::format("{} {}", names.size() == 1 ? "Layer" : "Layers", some_of(names));
        if (role == name_of(Role::ignore)) {
            findings.left_out(layers + ", which --layer NAME=ROLE can bring in");
        } else if (role == name_of(Role::unknown)) {
            findings.guessed(layers + ": no walls, and searched only for doors, windows and treads");
        } else {
            findings.guessed(fmt::format("{}: {}", layers, role));
        }
    }
}

}  // namespace muster::drawing
