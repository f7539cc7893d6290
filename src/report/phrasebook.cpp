#include "report/phrasebook.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <sstream>
#include <utility>

#include "core/installation.hpp"
#include "record/files.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

constexpr std::string_view arrow = " => ";
constexpr char users_text = '\x01';  // stands for it while a page is translated; `html::escaped` lets none through
constexpr std::size_t longest_sentence = 600;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Figures, units and names.
bool needs_no_words(std::string_view text) {
    constexpr std::array<std::string_view, 8> units{"s", "min", "m", "kW", "kg", "UTC", "FED", "emsp"};
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto end =
            static_cast<std::size_t>(std::find_if_not(text.begin() + at, text.end(), is_letter) - text.begin());
        if (end > at && std::ranges::count(units, text.substr(at, end - at)) == 0) return false;
        at = end;
    }
    return true;
}

std::string with_commas(std::string_view figures) {
    std::string text(figures);
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        if (text[i] == '.' && is_digit(text[i - 1]) && is_digit(text[i + 1])) text[i] = ',';
    }
    return text;
}

// Where a piece of a page ends that users wrote, or that is no text, if one begins here.
std::size_t end_of_kept(std::string_view markup) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kept{{{"<bdi>", "</bdi>"},
                                                                                 {"<div class='lines'", "</div>"},
                                                                                 {"<style>", "</style>"},
                                                                                 {"<text class='halo ", "</text>"}}};
    for (const auto& [start, end] : kept) {
        if (markup.starts_with(start)) return std::min(markup.find(end), markup.size() - end.size()) + end.size();
    }
    return 0;
}

}  // namespace

const Phrasebook& Phrasebook::of(std::string_view tag) {
    static const Phrasebook english;
    static const std::map<std::string, Phrasebook> books = [] {
        std::map<std::string, Phrasebook> all;
        std::error_code absent;
        for (const auto& file :
             std::filesystem::directory_iterator(shared_folder() / "content" / "languages", absent)) {
            const std::string language = file.path().stem();
            if (file.path().extension() == ".txt") all.emplace(language, Phrasebook(language, read_file(file.path())));
        }
        return all;
    }();
    const auto found = books.find(schema::lower_case(tag.substr(0, tag.find_first_of("-_,;"))));
    return found == books.end() ? english : found->second;
}

Phrasebook::Phrasebook(std::string language, std::string_view file) : language_(std::move(language)) {
    std::istringstream lines{std::string(file)};
    for (std::string line; std::getline(lines, line);) {
        const std::size_t middle = line.find(arrow);
        if (line.starts_with('#') || middle == std::string::npos) continue;
        Phrase& phrase = phrases_.emplace_back(Phrase{{""}, {}, line.substr(middle + arrow.size())});
        for (std::size_t at = 0; at < middle; ++at) {
            if (line.compare(at, 2, "{}") != 0 && line.compare(at, 2, "[]") != 0) {
                phrase.words.back() += line[at];
                continue;
            }
            phrase.nested.push_back(line[at++] == '[');
            phrase.words.emplace_back();
        }
    }
    std::ranges::stable_sort(phrases_, std::greater(), [](const Phrase& phrase) {
        return std::accumulate(phrase.words.begin(), phrase.words.end(), std::string()).size();
    });
}

bool Phrasebook::fill(const Phrase& phrase, std::string_view rest, Tried& tried,
                      std::vector<std::string>& blanks) const {
    const std::size_t index = blanks.size();
    if (!rest.starts_with(phrase.words[index])) return false;
    rest.remove_prefix(phrase.words[index].size());
    if (index == phrase.nested.size()) return rest.empty();
    const bool last = index + 1 == phrase.nested.size();
    const std::string& after = phrase.words[index + 1];
    for (std::size_t end = after.empty() && !rest.empty() ? rest.size()
                                                          : rest.find(after, phrase.nested[index] ? 1 : 0);
         end != std::string_view::npos; end = rest.find(after, end + 1)) {
        if (last && end + after.size() != rest.size()) continue;
        const std::string_view given = rest.substr(0, end);
        const bool as_it_is = !phrase.nested[index] && !needs_no_words(given);
        std::optional<std::string> blank = as_it_is ? std::string(given) : sentence(given, tried);
        if (!blank) continue;
        blanks.push_back(std::move(*blank));
        if (fill(phrase, rest.substr(end), tried, blanks)) return true;
        blanks.pop_back();
    }
    return false;
}

std::optional<std::string> Phrasebook::sentence(std::string_view english, Tried& tried) const {
    if (needs_no_words(english)) return with_commas(english);
    const auto [known, is_new] = tried.try_emplace(english);
    if (!is_new || english.size() > longest_sentence) return known->second;
    for (const Phrase& phrase : phrases_) {
        std::vector<std::string> blanks;
        if (!english.ends_with(phrase.words.back()) || !fill(phrase, english, tried, blanks)) continue;
        std::string text;
        const std::string& form = phrase.translation;
        for (std::size_t at = 0; at < form.size(); ++at) {
            const auto number =
                static_cast<std::size_t>(at + 2 < form.size() && form[at] == '{' ? form[at + 1] - '1' : -1);
            text += number < blanks.size() ? blanks[number] : std::string(1, form[at]);
            at += number < blanks.size() ? 2 : 0;
        }
        return known->second = text;
    }
    return std::nullopt;
}

std::string Phrasebook::text(std::string_view english, std::vector<std::string>* unknown) const {
    if (phrases_.empty()) return std::string(english);
    constexpr std::string_view around = " \n.,:;";
    std::string told;
    while (!english.empty()) {
        const std::size_t start = std::min(english.find_first_not_of(around), english.size());
        std::size_t end = english.find(". ", start);
        if (end != std::string_view::npos && english.substr(start, end - start) == "No") end = std::string_view::npos;
        std::string_view core = english.substr(start, end - start);
        core = core.substr(0, core.find_last_not_of(around) + 1);
        Tried tried;
        const std::optional<std::string> translated = sentence(core, tried);
        if (!translated && unknown != nullptr) unknown->emplace_back(core);
        told.append(english.substr(0, start)).append(translated.value_or(std::string(core)));
        english.remove_prefix(start + core.size());
    }
    return told;
}

std::string Phrasebook::page(const std::string& markup, std::vector<std::string>* unknown) const {
    if (phrases_.empty()) return markup;
    std::string told;
    std::string run;
    std::vector<std::string_view> kept;
    const auto end_run = [&] {
        const std::string translated = text(std::exchange(run, {}), unknown);
        for (std::size_t at = 0; at < translated.size(); ++at) {
            if (translated[at] != users_text) {
                told += translated[at];
                continue;
            }
            told += kept.at(std::stoul(translated.substr(at + 1, 12)));
            at = translated.find(users_text, at + 1);
        }
    };
    for (std::string_view rest = markup; !rest.empty();) {
        std::size_t size = end_of_kept(rest);
        if (size > 0) {
            run += users_text + std::to_string(kept.size()) + users_text;
            kept.push_back(rest.substr(0, size));
        } else if (rest.front() == '<') {
            end_run();
            size = std::min(rest.find('>'), rest.size() - 1) + 1;
            told += rest.starts_with("<html ") ? "<html lang='" + language_ + "'>" : rest.substr(0, size);
        } else {
            size = std::min(rest.find('<'), rest.size());
            run += rest.substr(0, size);
        }
        rest.remove_prefix(size);
    }
    end_run();
    return told;
}

}  // namespace muster
