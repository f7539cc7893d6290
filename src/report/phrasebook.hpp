#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace muster {

// Puts Muster's own sentences into another language. It works on finished text, since recordings hold their marks'
// reasons in English. content/languages/de.txt describes its file. A sentence that it does not know stays as it is.
class Phrasebook {
public:
    // For a tag such as "de" or "de-AT". English, and any language without a file, get one that changes nothing.
    static const Phrasebook& of(std::string_view tag);

    const std::string& language() const { return language_; }

    // `unknown` gets the sentences that stayed. In a page, whatever users wrote is left alone.
    std::string text(std::string_view english, std::vector<std::string>* unknown = nullptr) const;
    std::string page(const std::string& markup, std::vector<std::string>* unknown = nullptr) const;

private:
    struct Phrase {
        std::vector<std::string> words;  // with a blank between each two
        std::vector<bool> nested;        // for each blank: whether it holds a phrase too
        std::string translation;
    };

    // What has become of the parts of one sentence, which a list would otherwise try in every order.
    using Tried = std::map<std::string_view, std::optional<std::string>>;

    Phrasebook() = default;
    Phrasebook(std::string language, std::string_view file);

    std::optional<std::string> sentence(std::string_view english, Tried& tried) const;
    bool fill(const Phrase& phrase, std::string_view rest, Tried& tried, std::vector<std::string>& blanks) const;

    std::string language_ = "en";
    std::vector<Phrase> phrases_;  // the longest first
};

}  // namespace muster
