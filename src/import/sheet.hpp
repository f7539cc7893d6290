#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster {

struct SheetRow {
    int line = 0;
    std::vector<std::string> cells;  // in UTF-8, trimmed, and with each run of white space as one space
};

// The rows of a CSV file that hold anything. Takes UTF-8, UTF-16 with its mark, and Windows-1252.
std::vector<SheetRow> read_sheet(std::string_view bytes, char separator);

}  // namespace muster
