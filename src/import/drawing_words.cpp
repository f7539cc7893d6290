#include "import/drawing_words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/utf8.hpp"
#include "schema/text.hpp"

namespace muster::drawing {
namespace {

// Each list is of patterns for one folded word, with spaces between them.
constexpr std::string_view text_words =
    "*text* txt anno* note* label* iden tag tags name* *beschrift* *stempel* *bezeichn* *nummer* tekst* testo testi "
    "rotul* nombre* nom noms opis* popis* текст* надпис* 文字 *名称* *室名*";
constexpr std::string_view furniture_words =
    "*furn* *mobel* *moebel* mobil* meub* mueble* arred* mebl* nabyt* *einricht* fixt* fitting* equip* eqpm appl* case "
    "casework *cabinet* chair* table desk* sofa* couch* bed beds shel* sanit* plumb* sink* basin* *toilet* bathtub* "
    "shower* stuhl* *tisch *schrank* car cars vehic* tree* plant plants planting мебел* сантех* *家具* *洁具*";
constexpr std::string_view other_words =
    "dim dims dimen* dimlin* *bemass* *vermass* cote cotes cotation* cota cotas quot* wymiar* maat* defpoints grid* "
    "axis "
    "axes axe *achse* eje ejes eixo* raster* centerline* centreline* title* border* frame sheet* *rahmen *plankopf* "
    "cartouche legend* viewport* vport* elec* elek* light* lite *switch* power hvac duct* pipe* piping sprink* roof* "
    "dach* toit* ceil* clng decke* plafond* beam* *balken* *traeger* unterzug* joist* header* lintel* sturz* foot* "
    "found* fndn fundament* stem slab* demo demol* abbruch* elevation* section* ansicht* *schnitt coupe site "
    "landscap* topo* road* parking* north scale *chelle massstab* *hintergrund* background image* underlay* overhead "
    "ovhd above journey* waypoint* distribution* parameter* arrow* fleche* sign signs signage symbol* tile* finish* "
    "размер* оси ось *标注* *轴线* *寸法*";
constexpr std::string_view door_words =
    "*door *doors door* dr tur ture turen *tuer *tuere *tueren *entur *enturen *etur *stur *ztur tor tore porte portes "
    "porta portas portail puerta* deur* *deur *deuren dorr* dor dorer dvere drzwi ovi ovet ajto* kapi* двер* *门* *門* "
    "*ドア* *扉* 문";
constexpr std::string_view window_words =
    "*window* win wins wind wndw* wdw* glaz* glass* curtain* curt cwmg *fenster* *verglas* fenetre* vitr* ventana* "
    "finestr* janela* raam ramen fonster* vindu* okn* okien* ikkun* ablak* pencere* окн* витраж* *窗* *窓* 창*";
constexpr std::string_view opening_words =
    "opening* opng *offnung* *oeffnung* ouvertur* menuiser* apertur* abertur* carpinter* esquadri* infiss* serrament* "
    "kozijn* vano vanos stolark* otvor* проем* *建具*";
constexpr std::string_view wall_words =
    "*wall *walls wall* partition* prtn masonry brick* *wand *wande *waende *wanden wand* *mauer* mur murs muro muros "
    "muri mura murat* cloison* pared* paret* tabique* tramezz* alvenaria* muur* muren *vagg* *vegg* vaeg* scian* sten "
    "stena steny zed zdi zdivo seina* fal falak duvar* facade* fassade* стен* стін* перегород* *墙* *牆* *壁* *벽*";
constexpr std::string_view obstacle_words =
    "obstacle* obstacul* ostacol* *hindernis* col cols colu column* pillar* *stutze* *stuetze* *saule* *saeule* "
    "*pfeiler* poteau* pilier* colonn* pilar* pilastr* coluna* kolom* slup* sloup* pelare колон* *柱*";
constexpr std::string_view stair_words =
    "*stair* strs steps escalator* *treppe* escalier* escalera* escada* scala trap trappen trapp* schod* porras "
    "lepcso* merdiven* лестн* *楼梯* *階段* *계단*";
constexpr std::string_view exit_words =
    "exit exits *ausgang* *ausgaenge sortie* salida* saida* uscit* uitgang* "
    "utgang* wyjsci* выход* *出口*";
constexpr std::string_view room_words =
    "room rooms space spaces area areas raum* raeume *raum piece pieces local locaux "
    "locali stanz* recinto* ambiente* ruimte* pomieszcz* помещ* *房间*";

// The first that fits counts.
constexpr std::array<std::pair<RoomUse, std::string_view>, 12> use_words{{
    {RoomUse::stair, stair_words},
    {RoomUse::toilet,
     "wc toil* restroom* *bath* lavator* washroom* shower* bad *dusche* bano* aseo* bagno sdb туалет* "
     "санузел *卫生间*"},
    {RoomUse::lecture, "class* lecture* auditori* seminar* *klasse* horsaal aula класс* *教室*"},
    {RoomUse::corridor,
     "corrid* corredor hall hallway passage* *flur gang korridor* couloir degagement pasillo diele "
     "korytarz коридор *走廊* *廊下*"},
    {RoomUse::lobby, "lobby foyer entry entrance reception vestibul* *eingang* empfang entree ingresso вестибюль холл"},
    {RoomUse::office,
     "office* study meeting conference *buro* *buero* besprechung* bureau* oficina* despacho ufficio "
     "kantoor kontor biuro офис кабинет *办公*"},
    {RoomUse::lab, "lab labs labor* лаборатор*"},
    {RoomUse::library, "library bibliot* библиотек*"},
    {RoomUse::canteen,
     "canteen cafe* dining *kitchen* kantine mensa *kuche *kueche cuisine cocina comedor cucina cozinha "
     "keuken kuchnia кухня столовая *厨房*"},
    {RoomUse::store, "stor* closet clo wic pantry archiv* *lager* abstell* cellier almacen deposito склад* кладов*"},
    {RoomUse::bedroom, "bedroom* schlaf* chambre dormitorio slaapkamer спальня"},
    {RoomUse::general,
     "*room* living lounge garage util* laundry workshop gym shop ward porch *zimmer *raum *saal wohnen "
     "werkstatt salle salon sejour sala habitacion camera soggiorno "
     "quarto *kamer pokoj комната зал *室*"},
}};

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || c < 0; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::vector<std::string_view> split(std::string_view text, char at) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(at), text.size());
        if (end > 0) parts.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

// "extWall_2" has the words "ext" and "wall", and "W.C." the word "wc".
std::vector<std::string> words_in(std::string_view text) {
    std::string spaced;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i > 0 && text[i] >= 'A' && text[i] <= 'Z' && text[i - 1] >= 'a' && text[i - 1] <= 'z') spaced += ' ';
        const bool after_an_initial = i == 1 || (i > 1 && (text[i - 2] == '.' || text[i - 2] == ' '));
        if (text[i] != '.' || !after_an_initial) spaced += text[i];
    }
    spaced = folded(spaced);
    std::ranges::replace_if(spaced, [](char c) { return !is_letter(c); }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(spaced, ' ')) {
        if (word != "outdoor" && word != "indoor") words.emplace_back(word);
    }
    return words;
}

bool has(const std::vector<std::string>& words, std::string_view patterns) {
    return std::ranges::any_of(split(patterns, ' '), [&](std::string_view pattern) {
        return std::ranges::any_of(words, [&](const std::string& word) { return matches(pattern, word); });
    });
}

// A changed letter would make "wells" of "walls", so a short word may only lose, gain or swap one.
Role role_if_misspelt(const std::vector<std::string>& words) {
    constexpr std::array<std::pair<std::string_view, Role>, 9> spellings{{{"walls", Role::wall},
                                                                          {"doors", Role::door},
                                                                          {"windows", Role::window},
                                                                          {"window", Role::window},
                                                                          {"stairs", Role::stair},
                                                                          {"exits", Role::exit},
                                                                          {"obstacles", Role::obstacle},
                                                                          {"walkable", Role::floor},
                                                                          {"walkablearea", Role::floor}}};
    for (const std::string& word : words) {
        for (const auto& [spelling, role] : spellings) {
            const bool is_long = spelling.size() > 7;
            if (word[0] != spelling[0] || word == "exists" || edits_between(word, spelling) > (is_long ? 2 : 1))
                continue;
            if (is_long || word.size() != spelling.size() || std::ranges::is_permutation(word, spelling)) return role;
        }
    }
    return Role::unknown;
}

// Without the name of the linked drawing that it came from.
std::vector<std::string> own_words(std::string_view name) {
    const std::size_t end = name.find_last_of("$|");
    return words_in(end == std::string_view::npos ? name : name.substr(end + 1));
}

Role role_of_part(const std::vector<std::string>& words) {
    const bool door = has(words, door_words);
    const bool window = has(words, window_words);
    if (door != window) return door ? Role::door : Role::window;
    if (door || has(words, opening_words)) return Role::opening;
    if (has(words, wall_words)) return Role::wall;
    if (has(words, obstacle_words)) return Role::obstacle;
    return has(words, stair_words) ? Role::stair : Role::unknown;
}

bool names_a_room(const std::vector<std::string>& words) {
    return std::ranges::any_of(use_words, [&](const auto& use) { return has(words, use.second); });
}

// Neither a measurement nor a sentence.
bool is_wording(std::string_view text) {
    const std::vector<std::string> words = words_in(text);
    const bool has_a_word = std::ranges::any_of(words, [](const std::string& word) { return word.size() >= 3; });
    return (has_a_word || names_a_room(words)) && words.size() <= 4 && text.size() <= 60 &&
           text.find_first_of("=:@\"%") == std::string_view::npos &&
           !has(words, "x sq sqm sqft qm sf mm cm min max typ");
}

}  // namespace

std::string folded(std::string_view text) {
    // U+00C0 to U+017F.
    constexpr std::string_view plain =
        "aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/"
        "ouuuuytyaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii"
        "iiiijjkkkllllllllllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    static_assert(plain.size() == 0x180 - 0xc0);
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const std::optional<char32_t> letter = take_character(text);
        if (!letter) break;
        if (*letter == U'ß') {
            result += "ss";
        } else if (*letter >= 0xc0 && *letter < 0x180) {
            result += plain[*letter - 0xc0];
        } else if (*letter >= U'А' && *letter <= U'Я') {
            const char32_t small = *letter + (U'а' - U'А');
            result += {static_cast<char>(0xc0 | (small >> 6U)), static_cast<char>(0x80 | (small & 0x3fU))};
        } else {
            result += before.substr(0, before.size() - text.size());
        }
    }
    return schema::lower_case(result);
}

bool matches(std::string_view pattern, std::string_view text) {
    const std::size_t first = pattern.find('*');
    if (first == std::string_view::npos) return pattern == text;
    if (!text.starts_with(pattern.substr(0, first))) return false;
    text.remove_prefix(first);
    const std::size_t last = pattern.rfind('*');
    for (const std::string_view part : split(pattern.substr(first, last - first), '*')) {
        const std::size_t at = text.find(part);
        if (at == std::string_view::npos) return false;
        text.remove_prefix(at + part.size());
    }
    return text.ends_with(pattern.substr(last + 1));
}

Role role_of_layer(std::string_view name) {
    const std::vector<std::string> words = own_words(name);
    if (has(words, "walkable* begehbar*")) return Role::floor;
    const Role part = role_of_part(words);
    if (has(words, text_words)) return part == Role::unknown && !has(words, other_words) ? Role::names : Role::ignore;
    if (part == Role::door && has(words, "frame *rahmen")) return part;
    if (has(words, other_words) || has(words, furniture_words)) return Role::ignore;
    if (has(words, exit_words)) return Role::exit;
    if (part != Role::unknown) return part;
    return has(words, room_words) ? Role::room : role_if_misspelt(words);
}

Role role_of_symbol(std::string_view name) {
    const std::vector<std::string> words = own_words(name);
    if (has(words, furniture_words) || has(words, text_words) || has(words, "wc north* title* legend*"))
        return Role::ignore;
    const Role part = role_of_part(words);
    return part == Role::wall ? Role::unknown : part;
}

bool is_room_number(std::string_view text) {
    const auto digits = std::ranges::count_if(text, is_digit);
    return digits > 0 && text.size() <= 8 && std::ssize(text) - digits <= 3 &&
           text.find_first_of(" ,'\"+=%xm\xc2") == std::string_view::npos && text[0] != '-' && digits <= 5;
}

bool speaks_of_a_door(std::string_view text) {
    const std::vector<std::string> words = words_in(text);
    return has(words, door_words) || has(words, exit_words) || has(words, "sgd entrance *eingang");
}

bool speaks_of_a_room(std::string_view text) { return is_wording(text) && names_a_room(words_in(text)); }

bool speaks_of_a_basement(std::string_view text) {
    return has(words_in(text), "basement* cellar keller* ug kg untergeschoss* sous sotano interrato kelder подвал*");
}

std::string name_among(std::vector<Label> labels, const std::vector<Layer>& layers) {
    std::vector<Label> lines;
    std::erase_if(labels, [&](const Label& label) {
        return layers[label.layer].role == Role::ignore && (layers[label.layer].given || layers[label.layer].hidden);
    });
    for (const Label& label : labels) {
        Point at = label.at;
        for (std::string_view line : split(label.text, '\n')) {
            std::string text;
            for (const std::string_view word : split(line, ' '))
                text += fmt::format("{}{}", text.empty() ? "" : " ", word);
            if (text.starts_with("%%u") || text.starts_with("%%U")) text.erase(0, 3);  // underlined
            if (!text.empty()) lines.push_back({at, text, label.height, label.layer});
            at.y -= 1.5 * label.height;
        }
    }
    const auto merit = [&](const Label& line) {
        const Role role = layers[line.layer].role;
        const bool apt = role == Role::names || role == Role::room || role == Role::unknown || role == Role::wall;
        const int kind = is_wording(line.text) ? (names_a_room(words_in(line.text)) ? 3
                                                  : apt                             ? 2
                                                                                    : 0)
                                               : (apt && is_room_number(line.text) ? 1 : 0);
        return std::pair(kind, line.height);
    };
    const Label* best = nullptr;
    std::pair most(1, -1.0);
    for (const Label& line : lines) {
        if (const auto own = merit(line); own > most) std::tie(best, most) = std::pair(&line, own);
    }
    if (best == nullptr) return "";
    // A name may run over two lines, or have its number above or below it.
    for (const Label& line : lines) {
        const Point apart = (line.at - best->at) / best->height;
        if (&line == best || !(std::abs(apart.x) < 4 && std::abs(apart.y) < 2.8) || line.text == best->text) continue;
        const auto [kind, height] = merit(line);
        if (kind == 1 && most.first > 1) return best->text + " " + line.text;
        if (kind > 1 && std::abs(height - best->height) < 0.1 * height && line.text.size() + best->text.size() < 30)
            return apart.y > 0 ? line.text + " " + best->text : best->text + " " + line.text;
    }
    return best->text;
}

RoomUse use_of(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    const auto use = std::ranges::find_if(use_words, [&](const auto& each) { return has(words, each.second); });
    return use == use_words.end() ? RoomUse::general : use->first;
}

std::string id_from(std::string_view name) {
    std::string id;
    for (const char c : folded(name)) {
        if (is_letter(c) || is_digit(c)) {
            id += c;
        } else if (!id.empty() && id.back() != '-' && c != '.' && c != '\'') {
            id += '-';
        }
    }
    if (id.ends_with('-')) id.pop_back();
    return id;
}

std::string some_of(const std::vector<std::string>& words) {
    constexpr std::size_t most = 6;
    std::vector<std::string_view> shown(words.begin(),
                                        words.begin() + static_cast<std::ptrdiff_t>(std::min(words.size(), most)));
    const std::string more = fmt::format("{} more", words.size() - shown.size());
    if (words.size() > most) shown.push_back(more);
    return schema::listed(shown, "and");
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace muster::drawing
