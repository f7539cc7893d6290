#pragma once

#include "links/ranks.hpp"
#include "study/journal.hpp"
#include "study/study.hpp"

// Doing a study's runs, on one machine or on many. The results depend on neither, nor on the number of threads.
namespace muster {

// It is told several times a second how many runs have finished, and may throw to stop the study.
using Heartbeat = std::function<void(std::size_t finished)>;

// Does the runs that the journal lacks, on so many threads, or one for each core if 0. With `ranks` this is the first
// of them, and hands runs to the others as they ask; 0 then means one thread.
void do_runs(const Study& study, Journal& journal, int threads, const Heartbeat& heartbeat,
             links::Ranks* ranks = nullptr);

// What each other rank does meanwhile.
void help_with_runs(const Study& study, int threads, const Heartbeat& heartbeat, links::Ranks& ranks);

}  // namespace muster
