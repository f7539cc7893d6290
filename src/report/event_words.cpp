#include "report/event_words.hpp"

#include <fmt/core.h>

#include "record/street_results.hpp"
#include "report/html.hpp"
#include "report/markers.hpp"

namespace muster {
namespace {

// How a subject or a detail is put into words.
enum class As : std::uint8_t { text, room, zone, item, unit, trainee, anyone, people, driver };
using enum As;

struct Wording {
    std::string_view kind;
    std::string_view sentence;  // {0} is the subject and {1} the detail
    As subject = text;
    As detail = text;
};

constexpr auto wordings = std::to_array<Wording>({
    {"alarm", "The alarm sounded in {0}.", zone},
    {"announced", "{0} announced: “{1}”", trainee},
    {"ordered_out", "That was an order to leave. It roused {1}.", text, people},
    {"opened", "{0} was opened."},
    {"closed", "{0} was closed."},
    {"locked", "{0} was locked."},
    {"placed", "The obstacle {0} was put in the way."},
    {"removed", "The obstacle {0} was taken away."},
    {"blast", "There was a blast in {0}.", room},
    {"breached", "{0} was breached.", room},
    {"cratered", "A blast left a crater in {0}.", room},
    {"collapsed", "A {1} collapsed in {0}.", room},
    {"broken", "{0} was broken by {1}."},
    {"refused", "The command ‘{0}’ was not carried out: {1}."},

    {"ignited", "{0} caught fire in {1}.", item, room},
    {"burnt_out", "{0} burnt out.", item},
    {"extinguished", "{0} stopped burning, with fuel left.", item},
    {"flashover", "{0} flashed over.", room},
    {"detected", "A detector tripped in {0}.", room},
    {"sprinkler", "A sprinkler opened in {0}.", room},
    {"fan_on", "The fan {0} started."},
    {"fan_off", "The fan {0} stopped."},
    {"lights_out", "The lights went out."},
    {"lights_on", "The lights came on again."},
    {"untenable", "{0} became untenable, by {1}.", room},
    {"pressed", "{0} pressed a call point in {1}.", anyone, room},
    {"incapacitated", "{0} was overcome by smoke or heat in {1}.", anyone, room},

    {"took", "{0} took {1}.", trainee, unit},
    {"discharged", "{0} began to discharge {1}.", trainee, unit},
    {"emptied", "{0} emptied {1}.", trainee, unit},
    {"failed", "{0} was made to lose its pressure.", unit},
    {"shocked", "{0} got an electric shock from {1}.", trainee, item},
    {"scorched", "{0} was scorched by {1}.", trainee, item},
    {"caption", "The demonstrator said: “{1}”"},
    {"spray", "A scripted operator attacked {0} with {1}.", item},
    {"fireball", "{0} threw a fireball in {1}.", item, room},
    {"spread", "The burning liquid of {0} spread.", item},
    {"splashed", "Burning liquid splashed out of {0}.", item},
    {"shock", "A stream conducted current from {0}.", item},
    {"burst", "{0} burst in {1}.", item, room},
    {"gas_leak", "Unburnt gas leaked from {0} into {1}.", item, room},
    {"isolated", "The {1} to {0} was cut off.", item},
    {"reconnected", "The {1} to {0} was put on again.", item},

    {"joined", "{0} joined in {1}.", trainee, room},
    {"assigned", "{0} took the role of {1}.", trainee},
    {"reacted", "{0} moved off.", trainee},
    {"rattled", "{1} tried {0} and found it locked.", text, trainee},
    {"forced", "{0} forced a way through {1}.", trainee},
    {"checked", "{0} swept {1}.", trainee, room},
    {"called", "{0} called to others to follow, and {1} answered.", trainee, people},
    {"gave_up", "{1} stopped following {0}.", trainee, people},
    {"escaped", "{0} got out by {1}.", trainee},
    {"left", "{0} left the drill.", trainee},

    {"first_out", "The first simulated person got out, by {0}."},
    {"last_out", "The last simulated person to get out left by {0}."},
    {"added", "{1} appeared, as the group {0}.", text, people},
    {"entering", "The simulated group {0} began to come in at {1}.", text, room},
    {"blocked", "The simulated group {0} could not get in at {1}.", text, room},
    {"trapped", "{1} had no way out of {0}.", room, people},
    {"freed", "{1} could leave {0} again.", room, people},
    {"crush", "Crowding became dangerous in {0}, at {1} persons/m².", room},
    {"fell", "A simulated person fell in {1}.", text, room},
    {"injured", "{0} was injured in {1}.", anyone, room},
    {"sheltered", "A simulated person reached the refuge {1}.", text, room},
    {"unsheltered", "Smoke or fire drove a simulated person from the refuge {1}.", text, room},
    {"driven_back", "Smoke or heat in {1} made a simulated warden or carer give up.", text, room},
    {"woken", "Simulated carers woke someone in {1}.", text, room},
    {"helped", "Simulated carers began to move someone from {1}.", text, room},
    {"unaided", "Nobody could help a simulated person in {1}."},
    {"swept", "A simulated warden swept {0}.", room},
    {"unswept", "No simulated warden could reach {0}.", room},
    {"separated", "A simulated person could not get to the others of {1}."},
    {"roll_call", "At the simulated roll call of {0}, {1} answered."},
    {"missing", "A simulated pupil was missing at the roll call ({1}).", text, room},
    {"found", "A missing simulated pupil was found ({1}).", text, room},
    {"reached", "A simulated firefighter reached {1}.", text, room},
    {"lift_stopped", "The lift {0} stopped at {1}."},
    {"lift_trip", "The lift {0} brought {1}.", text, people},

    {"dispatched", "{0} was sent, from {1}."},
    {"arrived", "{0} arrived, after {1} s.", driver},
    {"preempted", "The signals of {0} were taken over for {1}."},
    {"overridden", "The signals of {0} were set to {1}."},
    {"waived", "At {0}, these checks were waived: {1}."},
    {"monitor_tripped", "The signals of {0} dropped to flashing, for {1}."},
    {"traffic_lost", "The traffic stopped: {1}."},
    {"jammed", "Vehicles that were lifted out of a jam: {1}."},
    {"driving", "{0} took the wheel of {1}.", driver},
    {"ran_red", "{0} ran a red light at {1}.", driver},
    {"collision", "{0} ran into a {1}.", driver},
    {"trial_began", "{0} began trial {1}.", driver},
    {"trial", "{0} finished a trial.", driver},
    {"braked_for_yellow", "{0} braked {1} s after the yellow.", driver},
    {"braked_for_cue", "{0} braked {1} s after the cue.", driver},
    {"cue", "A cue was played. {1}"},
    {"marker", "Marker {0} {1}"},
});

std::string in_words(const std::string& cell, As form, const DrillFacts& drill) {
    switch (form) {
        case room:
            return drill.place(cell);
        case zone:
            return html::name(name_in(drill.site.zone_names, cell));
        case item:  // a room's linings go by the room's id
            return drill.site.item_names.contains(cell) ? html::name(drill.site.item_names.at(cell))
                                                        : "The lining of " + drill.room(cell);
        case unit:
            return "“" + html::name(name_in(drill.site.unit_names, cell)) + "”";
        case trainee:
            return drill.trainee(cell);
        case anyone:
            return drill.owners.contains(person_in(cell).value_or(none<PersonId>)) ? drill.trainee(cell)
                                                                                   : "A simulated person";
        case people:
            return html::escaped(cell) + (cell == "1" ? " simulated person" : " simulated people");
        case driver:
            return html::name(person_in(cell) ? driver_name(cell, drill.log.papers.attendance) : cell);
        case text:
            break;
    }
    return html::name(cell);
}

bool is_window(const std::string& id, const DrillFacts& drill) {
    return std::ranges::any_of(drill.site.building.openings,
                               [&](const Opening& opening) { return opening.window && opening.id == id; });
}

}  // namespace

std::string event_in_words(const Event& event, const DrillFacts& drill) {
    if (event.kind == "alarm" && event.subject.empty()) return "The alarm sounded.";
    if (event.kind == "announced" && event.subject.empty())
        return fmt::format("Over the loudspeakers: “{}”", html::name(event.detail));
    if (event.kind == "ignited" && event.subject == event.detail)
        return fmt::format("The linings of {} caught fire.", drill.room(event.subject));
    if (event.kind == "forced" && event.detail == "wall")
        return fmt::format("{} cut through a wall.", drill.trainee(event.subject));
    if (event.kind == "collapsed" && event.detail == "stair")
        return fmt::format("The stair {} collapsed.", html::name(event.subject));
    const auto* wording = std::ranges::find(wordings, event.kind, &Wording::kind);
    if (wording == wordings.end()) return html::name(event.kind + ' ' + event.subject + ' ' + event.detail);
    std::string subject = in_words(event.subject, wording->subject, drill);
    if (event.kind == "opened" || event.kind == "closed" || event.kind == "locked" || event.kind == "broken")
        subject.insert(0, is_window(event.subject, drill) ? "The window " : "The door ");
    return fmt::format(fmt::runtime(wording->sentence), subject, in_words(event.detail, wording->detail, drill));
}

}  // namespace muster
