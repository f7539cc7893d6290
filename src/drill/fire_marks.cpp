// Marks a trainee's way with a fire against what is commonly taught. docs/training.md gives the targets' sources.

#include <fmt/core.h>

#include "drill/errands.hpp"
#include "drill/incident.hpp"

namespace muster {
namespace {

using enum Mark::Verdict;
using fire::Agent;
using fire::FuelKind;

constexpr double nearest_start_m = 1.5;
constexpr double least_base_share = 0.4;
constexpr std::uint32_t least_passes = 2;
constexpr double too_brief_to_sweep_s = 2;
constexpr double least_exit_share = 0.75;
constexpr double least_watch_s = 5;
constexpr double emptied_share = 0.9;

struct FuelClass {
    char european;
    char us;
    std::string_view words;
};
constexpr std::array<FuelClass, 4> fuel_classes{{{'A', 'A', "burning solids"},
                                                 {'B', 'B', "a burning liquid"},
                                                 {'F', 'K', "cooking oil"},
                                                 {'C', 'B', "burning gas"}}};

std::string_view in_words(fire::Mishap::Kind kind) {
    using enum fire::Mishap::Kind;
    if (kind == fireball) return "It threw a fireball.";
    if (kind == spread) return "It spread the burning liquid.";
    if (kind == splashed) return "It splashed the burning fuel out.";
    if (kind == shock) return "The current came back along the stream.";
    return kind == gas_leak ? "It left gas leaking." : "";
}

class FireMarker {
public:
    FireMarker(const World& world, const Journey& journey)
        : world_(world),
          incident_(*world.incident),
          firefighting_(incident_.firefighting),
          training_(firefighting_.gear->training),
          journey_(journey),
          pending_(is_able(world, journey.person) ? open : missed) {
        if (const Fighter* fighter = find_fighter(world, journey.person)) technique_ = fighter->technique;
        for (const Technique::Use& use : technique_.uses) {
            if (use.seat) attacks_.push_back(use);
        }
        std::ranges::stable_sort(attacks_, {}, &Technique::Use::began);
    }

    std::vector<Mark> marks() const {
        std::vector<Mark> marks{alarm()};
        if (training_.answer == Training::Answer::leave) {
            marks.push_back(decision());
            return marks;
        }
        if (const Isolator* isolator = isolator_at_stake()) marks.push_back(isolate(*isolator));
        if (!attacks_.empty()) {
            marks.push_back(agent());
            if (type_of(attacks_.front()).agent != Agent::blanket)
                marks.insert(marks.end(), {distance(), base(), sweeping()});
            marks.push_back(exit());
        }
        marks.push_back(put_out());
        if (!attacks_.empty()) marks.insert(marks.end(), {used(), watch()});
        for (Mark& mark : marks) {
            if (technique_.unplaced &&
                (mark.objective == "distance" || mark.objective == "exit" || mark.objective == "watch"))
                mark = {mark.objective, unmarked, "A phone cannot measure where they stood or looked."};
        }
        return marks;
    }

private:
    const fire::ExtinguisherType& type_of(const Technique::Use& use) const {
        return incident_.attack.type_of(use.unit);
    }
    Tick first_attack() const { return attacks_.empty() ? never : attacks_.front().began; }
    double since_joining_s(Tick tick) const { return seconds_at(tick - std::min(tick, journey_.joined)); }
    // A unit discharges at each step of the fire.
    double discharging_s() const { return static_cast<double>(technique_.ticks) * fire::step_s; }

    Mark alarm() const {
        const Tick first = std::min(first_attack(), world_.people.history[journey_.person].out);
        if (technique_.pressed != never && technique_.pressed <= first)
            return {"alarm", met,
                    fmt::format("Raised the alarm after {:.1f} s{}.", since_joining_s(technique_.pressed),
                                attacks_.empty() ? "" : ", before attacking the fire")};
        if (world_.alarm_tick != never && world_.alarm_tick <= first)
            return {"alarm", unmarked, "The alarm was sounding already."};
        if (attacks_.empty()) return {"alarm", pending_, "Had not raised the alarm."};
        return {"alarm", missed, "Attacked the fire before the alarm was raised. Others need that time to get out."};
    }

    Mark decision() const {
        if (!attacks_.empty())
            return {"decision", missed,
                    "Attacked a fire that was too big for an extinguisher. Close the door and leave."};
        if (technique_.entered != never)
            return {"decision", missed, "Went into the burning room. Close the door and leave."};
        if (world_.people.history[journey_.person].out != never)
            return {"decision", met, "Left the fire alone, and got out."};
        return {"decision", pending_, "Left the fire alone, but had not got out."};
    }

    const Isolator* isolator_at_stake() const {
        const fire::Bed& bed = incident_.fire.bed;
        for (const Isolator& isolator : firefighting_.gear->isolators) {
            const auto body = bed.body_numbers.find({isolator.item});
            if (body != bed.body_numbers.end() && bed.bodies[body->second].own_source != none<fire::SourceId>)
                return &isolator;
        }
        return nullptr;
    }

    Mark isolate(const Isolator& isolator) const {
        const char* deed = isolator.gas ? "shutting the gas valve" : "switching the power off";
        const auto while_supplied = [&](const Technique::Use& use) {
            return use.supplied && use.seat->item == isolator.item;
        };
        if (std::ranges::any_of(attacks_, while_supplied)) {
            return {"isolate", missed,
                    fmt::format("Attacked it before {}. {}", deed,
                                isolator.gas ? "Gas that no longer burns collects, and can explode."
                                             : "Live equipment shocks, and lights itself again.")};
        }
        if (fire::is_supplied(incident_.fire, isolator.item))
            return {"isolate", pending_, fmt::format("Had not got to {}.", deed)};
        if (technique_.isolated == never) return {"isolate", unmarked, fmt::format("Someone else saw to {}.", deed)};
        return {"isolate", met,
                fmt::format("{} after {:.1f} s.", isolator.gas ? "Shut the gas valve" : "Switched the power off",
                            since_joining_s(technique_.isolated))};
    }

    Mark agent() const {
        Mark mark{"agent", met};
        const auto add = [&](std::string_view sentence) {
            if (!sentence.empty() && mark.reason.find(sentence) == std::string::npos)
                mark.reason += fmt::format("{}{}", mark.reason.empty() ? "" : " ", sentence);
        };
        for (const Technique::Use& use : attacks_) {
            const fire::ExtinguisherType& type = type_of(use);
            const FuelClass& fuel = fuel_classes.at(static_cast<std::size_t>(use.seat->fuel));
            const bool electric = use.seat->item != none<fire::ItemId> &&
                                  incident_.fire.layout->model_of(use.seat->item).type.supply == fire::Supply::power;
            const std::string name = type.name.substr(0, type.name.find(','));  // without its size
            const bool us = training_.labels == Training::Labels::us;
            const char letter = us ? fuel.us : fuel.european;
            const bool rated = (us ? type.us_classes : type.european_classes).find(letter) != std::string::npos;
            if (electric && use.supplied && type.conductive) {
                mark.verdict = missed;
                add(fmt::format("{} conducts, and the equipment was live.", name));
            } else if (electric && !type.conductive) {
                add(fmt::format("{} is safe on electrical equipment.", name));
            } else {
                if (!rated) mark.verdict = missed;
                add(fmt::format("{} is {} {} (class {}).", name, rated ? "meant for" : "not meant for", fuel.words,
                                letter));
            }
        }
        for (const fire::Mishap::Kind kind : technique_.mishaps) {
            mark.verdict = missed;
            add(in_words(kind));
        }
        return mark;
    }

    Mark distance() const {
        const Technique::Use& use = attacks_.front();
        const double most_m = type_of(use).throw_m;
        const double least_m = std::min(nearest_start_m, most_m / 2);
        return {"distance", use.distance_m >= least_m && use.distance_m <= most_m ? met : missed,
                fmt::format("Began {:.1f} m from the fire; the target for this extinguisher is {:.1f} to {:.1f} m.",
                            use.distance_m, least_m, most_m)};
    }

    Mark base() const {
        const double share = std::min(technique_.tally.on_base_kg / technique_.tally.discharged_kg, 1.0F);
        return {"base", share >= least_base_share ? met : missed,
                fmt::format("{:.0f}% of the agent reached the base of the fire; the target is {:.0f}%.",
                            std::floor(100 * share), 100 * least_base_share)};
    }

    Mark sweeping() const {
        if (technique_.passes < least_passes && discharging_s() < too_brief_to_sweep_s)
            return {
                "sweeping", unmarked,
                fmt::format("Discharged at the flames for {:.1f} s, which is too brief for a sweep.", discharging_s())};
        return {"sweeping", technique_.passes >= least_passes ? met : missed,
                fmt::format("Swept across the fire {} {} in {:.0f} s; the target is at least {}.", technique_.passes,
                            technique_.passes == 1 ? "time" : "times", discharging_s(), least_passes)};
    }

    Mark exit() const {
        const double share = static_cast<double>(technique_.exit_behind_ticks) / technique_.ticks;
        return {"exit", share >= least_exit_share ? met : missed,
                fmt::format("Had the way out behind them for {:.0f}% of the attack; the target is {:.0f}%.",
                            std::floor(100 * share), 100 * least_exit_share)};
    }

    Mark put_out() const {
        if (firefighting_.lit == never) return {"put_out", unmarked, "Nothing had caught fire."};
        const Tick began = std::max(firefighting_.lit, journey_.joined);
        const Tick out = firefighting_.out;
        const double taken_s = seconds_at(std::max(std::min(out, world_.tick), began) - began);
        const std::string target = training_.answer ? fmt::format("; the target is {:g} s", training_.within_s) : "";
        const bool in_time = !training_.answer || taken_s <= training_.within_s;
        if (out == never) {
            return {"put_out",
                    !training_.answer ? unmarked
                    : in_time         ? pending_
                                      : missed,
                    fmt::format("The fire {} at {:.0f} kW after {:.0f} s{}.",
                                firefighting_.relights > 0 ? "had relit, and burned" : "still burned", incident_.kw,
                                taken_s, target)};
        }
        if (first_attack() > out && technique_.isolated > out)
            return {"put_out", unmarked, fmt::format("The fire went out after {:.1f} s without them.", taken_s)};
        return {"put_out", in_time ? met : missed, fmt::format("The fire was out after {:.1f} s{}.", taken_s, target)};
    }

    Mark used() const {
        std::string amounts;
        bool ran_out = false;
        bool kept_back = false;
        for (const Technique::Use& use : attacks_) {
            const fire::ExtinguisherType& type = type_of(use);
            const float fill = incident_.attack.units[use.unit].fill;
            if (type.agent == Agent::blanket) continue;
            amounts += fmt::format("{}{:.1f} of {:g} kg", amounts.empty() ? "Used " : ", and ", use.kg, type.size_kg);
            ran_out = ran_out || fill <= 0;
            kept_back = kept_back || (type.agent == Agent::wet_chemical && use.seat->fuel == FuelKind::cooking_oil &&
                                      fill > 1 - emptied_share);
        }
        if (amounts.empty()) return {"used", unmarked, "Laid a blanket."};
        if (kept_back)
            return {"used", pending_, amounts + ". Wet chemical should be emptied onto the oil, to cool it."};
        if (firefighting_.out != never) return {"used", met, amounts + ", which was enough."};
        return {"used", ran_out ? missed : unmarked,
                amounts + (ran_out ? ", and ran out with the fire still burning." : ".")};
    }

    Mark watch() const {
        const Tick out = firefighting_.out;
        if (out == never) return {"watch", unmarked, "The fire was not out."};
        const double watched_s = seconds_at(technique_.watched_ticks);
        return {"watch",
                watched_s >= least_watch_s           ? met
                : world_.tick < out + watching_ticks ? pending_
                                                     : missed,
                fmt::format("Faced it for {:.1f} of the {:g} s after it went out; the target is {:g} s.", watched_s,
                            seconds_at(watching_ticks), least_watch_s)};
    }

    const World& world_;
    const Incident& incident_;
    const Firefighting& firefighting_;
    const Training& training_;
    const Journey& journey_;
    Mark::Verdict pending_;  // of what they have not done yet
    Technique technique_;
    std::vector<Technique::Use> attacks_;
};

}  // namespace

std::vector<Mark> fire_marks(const World& world, const Journey& journey) {
    if (!world.incident) return {};
    const Fighter* fighter = find_fighter(world, journey.person);
    const bool fought = fighter != nullptr && fighter->technique.ticks > 0;
    if (!fought && !world.incident->firefighting.gear->training.answer) return {};
    return FireMarker(world, journey).marks();
}

}  // namespace muster
