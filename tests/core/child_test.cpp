#include "core/child.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

namespace muster {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

Child shell(const std::string& script) { return {.arguments = {"sh", "-c", script}}; }

ChildOutput output_of(const Child& child) {
    Diagnostics diagnostics;
    const std::optional<ChildOutput> output = run_child(child, {1}, diagnostics);
    EXPECT_TRUE(diagnostics.ok());
    return output.value_or(ChildOutput{.status = -1});
}

std::string refusal_of(const Child& child) {
    Diagnostics diagnostics;
    EXPECT_FALSE(run_child(child, {1}, diagnostics));
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a process is left over";
    return describe("plan", diagnostics.errors);
}

TEST(child, passes_more_bytes_than_a_pipe_holds_both_ways) {
    std::string bytes(3'000'000, '\0');
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(i % 251);
    EXPECT_TRUE(output_of({.arguments = {"cat"}, .input = bytes}).out == bytes);
    EXPECT_EQ(output_of({.arguments = {"cat", "/dev/stdin"}, .input = "by name"}).out, "by name");
}

TEST(child, gives_its_status_and_the_end_of_its_complaints) {
    const ChildOutput output = output_of(shell("head -c 100000 /dev/zero >&2; echo last >&2; echo out; exit 3"));
    EXPECT_EQ(output.status, 3);
    EXPECT_EQ(output.out, "out\n");
    EXPECT_EQ(output.errors.size(), 16'384U);
    EXPECT_TRUE(output.errors.ends_with("last\n"));
}

TEST(child, gets_the_environment_with_its_changes_and_no_open_file) {
    Child child = shell("echo \"$HOME $EXTRA ${PATH:+path}\"");
    child.environment = {"HOME=/nowhere", "EXTRA=1"};
    EXPECT_EQ(output_of(child).out, "/nowhere 1 path\n");

    const int file = fcntl(STDERR_FILENO, F_DUPFD, 50);
    EXPECT_EQ(output_of(shell(fmt::format("test -e /proc/self/fd/{}", file))).status, 1);
    close(file);
}

TEST(child, is_stopped_when_its_time_is_up) {
    for (const char* script : {"exec sleep 100", "exec sleep 100 >&- 2>&-", "exec yes >&2"}) {
        Child child = shell(script);
        child.seconds = 0.1;
        EXPECT_THAT(refusal_of(child),
                    AllOf(StartsWith("plan:1: reading it takes more than 0.1 s"), HasSubstr("fix: export less")));
    }
}

TEST(child, is_stopped_when_it_takes_too_much_memory) {
    const Child hoarder{.arguments = {"dd", "if=/dev/zero", "of=/dev/null", "bs=64M"}, .resident_bytes = 16U << 20U};
    EXPECT_THAT(refusal_of(hoarder), HasSubstr("more than 16 MB of memory"));
}

TEST(child, is_stopped_when_it_writes_too_much) {
    EXPECT_THAT(refusal_of({.arguments = {"yes"}, .output_bytes = 1U << 20U}), HasSubstr("yields more than 1 MB"));
    EXPECT_THAT(refusal_of({.arguments = {"echo", "four"}, .output_bytes = 4}), HasSubstr("yields more than"));
}

TEST(child, a_crash_is_an_error_of_the_file) {
    EXPECT_THAT(refusal_of(shell("kill -SEGV $$")),
                AllOf(HasSubstr("crashed with signal 11"), HasSubstr("export it again")));
    EXPECT_THAT(refusal_of(shell("kill -KILL $$")), HasSubstr("ran out of memory"));
}

TEST(child, a_missing_program_names_its_package) {
    EXPECT_THAT(
        refusal_of({.arguments = {"muster-no-such-parser"}, .package = "some-package"}),
        AllOf(HasSubstr("needs the program 'muster-no-such-parser'"), HasSubstr("its package is some-package")));
}

}  // namespace
}  // namespace muster
