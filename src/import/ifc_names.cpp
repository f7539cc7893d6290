#include "import/ifc_names.hpp"

#include <algorithm>
#include <sstream>
#include <string>

#include "schema/text.hpp"

namespace muster::ifc {
namespace {

// Stems match anywhere, as German and the Nordic languages join their words. `_` stands for the edge of a word.
bool has_any(std::string_view name, std::string_view stems) {
    std::string text = "_" + schema::lower_case(name) + "_";
    std::ranges::replace_if(text, [](unsigned char c) { return c < 0x80 && (c < 'a' || c > 'z'); }, '_');
    std::istringstream list{std::string(stems)};
    for (std::string stem; list >> stem;) {
        if (text.find(stem) != std::string::npos) return true;
    }
    return false;
}

// The first that matches counts: an office store is a store.
constexpr std::array<std::pair<RoomUse, std::string_view>, 11> uses{{
    {RoomUse::stair, "stair trepp _trap escalier escalera escada _scala_ porras естниц"},
    {RoomUse::toilet,
     "toilet _wc_ _rr_ restroom rest_room washroom lavator bath shower _bad_ badez badk dusch sanit _aseo baño bagno "
     "de_bain toalett анузел уалет"},
    {RoomUse::store,
     "_stor_ _store storage closet _jan_ janitor archiv _files_ lager abstell berging _bod_ förråd varasto rangement "
     "_stock almac magazz ладов"},
    {RoomUse::corridor,
     "corrid hallway passage circulation flur _gang_ korridor overloop couloir pasillo corredor käytävä оридор"},
    {RoomUse::lobby,
     "lobby foyer _entry entrance vestib _vest_ reception atrium eingang empfang windfang diele _hal_ entree entrée "
     "accueil ingresso естибюл"},
    {RoomUse::lab, "_lab_ _labs_ _labor labor_"},
    {RoomUse::library, "library bibliot bücherei иблиотек"},
    {RoomUse::canteen,
     "canteen cafe café dining kitchen _break_ restaurant kantine cantine mensa küche kueche keuken kjøkken _kök_ "
     "cuisine cocina comedor cucina ухня толов"},
    {RoomUse::lecture,
     "lecture class auditori seminar conference meeting hörsaal hoersaal klass besprechung vergader réunion _aula_ "
     "undervisning"},
    {RoomUse::bedroom, "bedroom schlaf slaapk chambre dormitorio soverom пальн"},
    {RoomUse::office, "office _off_ büro buero bureau kantoor kontor oficina despacho ufficio toimisto абинет фис"},
}};

}  // namespace

RoomUse use_named(std::string_view name) {
    const auto* const use = std::ranges::find_if(uses, [&](const auto& row) { return has_any(name, row.second); });
    return use == uses.end() ? RoomUse::general : use->first;
}

bool sounds_outdoor(std::string_view name) {
    return has_any(name,
                   "_roof_ balcon balkon balkong terrac terras terraz loggia patio porch veranda _deck_ yard _hof_ "
                   "innenhof garden garten _tuin_ _dak_ jardin алкон еррас");
}

bool sounds_like_a_shaft(std::string_view name) {
    return has_any(name, "_lift _elev_ elevator shaft _riser aufzug schacht _heis _hiss ascens ифт");
}

}  // namespace muster::ifc
