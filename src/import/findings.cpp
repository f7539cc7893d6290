#include "import/findings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace muster {

Origin Findings::source(std::string name) {
    sources.push_back(std::move(name));
    return {static_cast<int>(sources.size()) - 1};
}

std::string Findings::describe() const {
    constexpr std::size_t most_shown = 50;
    std::string text;
    const auto add = [&](const std::vector<InputError>& list, std::string_view label) {
        for (std::size_t i = 0; i < std::min(list.size(), most_shown); ++i) {
            text += fmt::format("{}: {}{}\n  fix: {}\n", name_of(list[i].origin), label, list[i].cause, list[i].fix);
        }
        if (list.size() > most_shown) text += fmt::format("{}{} more are not shown\n", label, list.size() - most_shown);
    };
    add(diagnostics.errors, "");
    add(diagnostics.warnings, "warning: ");
    return text;
}

std::string Findings::list() const {
    std::string text;
    for (std::size_t kind = 0; kind < headings.size(); ++kind) {
        std::string lines;
        for (const Remark& remark : remarks) {
            if (static_cast<std::size_t>(remark.kind) == kind) lines += fmt::format("  {}\n", remark.text);
        }
        if (!lines.empty()) text += fmt::format("{}:\n{}", headings.at(kind), lines);
    }
    return text;
}

}  // namespace muster
