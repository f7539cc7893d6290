#include "import/request.hpp"

#include "schema/text.hpp"

namespace muster {

std::vector<double> numbers_in(std::string text) {
    std::vector<double> numbers;
    text += ',';
    for (std::size_t start = 0; start < text.size(); start = text.find(',', start) + 1) {
        start = text.find_first_not_of(' ', start);
        std::string_view part = std::string_view(text).substr(start, text.find(',', start) - start);
        const std::optional<double> number = schema::parse_decimal(part.substr(0, part.find_last_not_of(' ') + 1));
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

}  // namespace muster
