#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "core/process.hpp"
#include "study/processes.hpp"

namespace muster {

// The finished runs of a study, in a file from which an interrupted study continues. A run that failed is not kept
// there, so it is tried again. Calls throw Failure if the disk refuses.
class Journal {
public:
    // Takes up what a study with this signature has left in the folder.
    Journal(const std::filesystem::path& folder, std::uint64_t signature, std::size_t runs);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    ~Journal();  // removes the file if it holds nothing

    void add(std::size_t run, Reply reply);
    Reply read(std::size_t run) const;
    void discard();  // once the study's results are safe

    std::vector<std::size_t> missing() const;
    std::size_t finished() const { return finished_; }
    std::size_t runs() const { return places_.size(); }

private:
    static constexpr std::uint64_t nowhere = ~std::uint64_t{0};

    std::filesystem::path path_;
    Descriptor file_;
    std::vector<std::uint64_t> places_;  // in the file, for each run
    std::map<std::size_t, Reply> failures_;
    std::uint64_t end_ = 0;
    std::size_t finished_ = 0;
};

}  // namespace muster
