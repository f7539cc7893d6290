#include "cli/describe.hpp"

#include <fmt/format.h>

#include "record/failure.hpp"

namespace muster::cli {
namespace {

std::string roff(const std::string& text) {
    std::string escaped = "\\&";
    for (const char c : text) escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
    return escaped;
}

std::string form_of(const Usage::Option& option) {
    const std::string flags = fmt::format("\\fB{}\\fR", roff(fmt::format("{}", fmt::join(option.flags, ", "))));
    const std::string value = fmt::format("\\fI{}\\fR", roff(option.value));
    return option.flags.empty() ? value : option.value.empty() ? flags : flags + ' ' + value;
}

std::string manual_page(const std::vector<Usage>& usages, const std::string& version) {
    std::string page = fmt::format(R"(.TH MUSTER 1 "" "Muster {}" "User Commands"
.SH NAME
muster \- an open emergency-drill simulator
.SH SYNOPSIS
\fBmuster\fR \fICOMMAND\fR [\fIOPTION\fR]...
.SH DESCRIPTION
Muster runs an emergency drill in a model of your own building, live for trainees in browsers or without a screen.
\fBmuster serve\fR by itself opens the demo.
.SH COMMANDS
)",
                                   version);
    for (const Usage& usage : usages) {
        page += fmt::format(".SS muster {}\n{}.\n", usage.name, roff(usage.help));
        for (const Usage::Option& option : usage.options)
            page += fmt::format(".TP\n{}{}\n{}.\n", form_of(option), option.required ? " (required)" : "",
                                roff(option.help));
    }
    return page + R"(.SH EXIT STATUS
0 when it is done, even if people were left trapped; 1 if a check or the program failed; 2 if the input is wrong.
.SH ENVIRONMENT
.TP
.B MUSTER_TOKEN
The instructor's token, which is otherwise random.
.TP
.B XDG_DATA_HOME
Recordings and your own scenarios are kept in its folder \fImuster\fR, by default \fI~/.local/share/muster\fR.
.SH SEE ALSO
The manual begins at \fIshare/doc/muster/README.md\fR, under \fI/usr\fR or wherever Muster is installed.
)";
}

std::string bash_completion(const std::vector<Usage>& usages) {
    std::string names;
    std::string cases;
    for (const Usage& usage : usages) {
        std::string flags = "--help";
        for (const Usage::Option& option : usage.options) {
            for (const std::string& flag : option.flags) flags += ' ' + flag;
        }
        names += usage.name + ' ';
        cases += fmt::format("      {}) words='{}' ;;\n", usage.name, flags);
    }
    return fmt::format(R"(# Completion of muster for bash. Whatever is no command or option is completed as a file.
_muster() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  if ((COMP_CWORD == 1)); then
    words='{}--help --version'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _muster muster
)",
                       names, cases);
}

}  // namespace

void describe_program(const std::string& what, const std::vector<Usage>& usages, const std::string& version) {
    if (what != "schema" && what != "man" && what != "bash")
        throw BadInput("muster describe", fmt::format("'{}' is nothing that it describes", what),
                       "give schema, man or bash");
    fmt::print("{}", what == "schema" ? scenario_json_schema()
                     : what == "man"  ? manual_page(usages, version)
                                      : bash_completion(usages));
}

}  // namespace muster::cli
