#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runner/live.hpp"
#include "server/seat.hpp"
#include "server/starts.hpp"

namespace muster {

inline constexpr std::size_t most_seats = 250;
inline constexpr std::size_t most_name_characters = 40;

// A class and the drill that it is at: who has which seat and which body, from attempt to attempt. Names go from here
// to the recording's papers, and never into the world.
class Classroom {
public:
    explicit Classroom(std::shared_ptr<const LiveSetup> setup);  // throws Failure if it cannot begin a recording

    // classroom.cpp: the drill. The three that begin an attempt may throw Failure, and then leave all as it was.
    Refusal command(const Command& command);  // the instructor's
    void open(std::shared_ptr<const LiveSetup> setup);
    void adopt(LiveDrill branch, const DrillLog& log, const std::string& parent);
    Refusal plan(TimedCommand event);
    bool unplan(std::size_t cue);
    void advance();  // one tick of the drill, while it runs
    void save();     // waits until the recording holds all that has happened
    void tidy();     // to be called now and then: hands changes to the recording, and ends a practice that is empty
    void close();

    // A turn is an attempt of one seat alone, under another's key and name. It begins at once, and may throw likewise.
    Refusal begin_turn(SeatId id, Attendee person, std::uint32_t number);
    Refusal end_turn();

    // seats.cpp: the people. `seat` is set if it holds none.
    Refusal enrol(std::optional<SeatId>& seat, const std::string& typed, TraineeRole role);
    std::string issue_secret(SeatId id);
    std::optional<SeatId> seat_with(std::string_view secret) const;
    void set_connected(SeatId id, bool connected);
    Refusal assign(SeatId id, std::optional<TraineeRole> role, const std::optional<std::string>& start);
    void remove(SeatId id);
    Refusal join(SeatId id, const std::string& start);
    Refusal practise(SeatId id, const std::string& floor);
    void leave(SeatId id);

    // The drill or the practice, whichever a seat's body is in, and that body.
    struct Whereabouts {
        LiveDrill* drill;
        std::optional<PersonId> body;
    };
    Whereabouts whereabouts(std::optional<SeatId> id);

    LiveDrill& drill() { return drill_; }
    const LiveDrill& drill() const { return drill_; }
    LiveDrill* practice() { return practice_ ? &*practice_ : nullptr; }
    const std::map<SeatId, Seat>& seats() const { return seats_; }
    bool is_free(const std::string& name) const { return !seat_named(name); }
    bool has_random_starts() const { return starts_.are_random(); }
    std::uint32_t attempt() const { return attendance_.attempt; }
    std::uint32_t revision() const { return revision_; }  // rises with each change to the seats or the attempt
    std::uint32_t timeline_revision() const;
    const std::vector<std::string>& problems() const { return problems_; }  // with recordings, of every attempt

private:
    struct Turn {
        SeatId seat;
        Attendee own;  // the seat's, which it gets back with the next attempt
    };

    Refusal start();
    void make_way_for_demonstrator();
    void give_seat_back();
    void reset();
    std::vector<SeatId> replace_drill(LiveDrill next);
    void restore_seats(const std::vector<Attendee>& attendees, bool same_scenario);
    void note_arrivals();
    void note_problem();
    void withdraw_the_absent();
    void record_attendance();
    void changed();

    Refusal give_body(Seat& seat);
    void give_bodies();
    void take_body(Seat& seat);
    void stop_practising(Seat& seat);
    Refusal change_role(Seat& seat, TraineeRole role);
    std::optional<SeatId> seat_named(const std::string& name) const;  // in any letter case
    Seat& add_seat(Attendee attendee);
    bool make_room();

    LiveDrill drill_;
    std::optional<LiveDrill> practice_;
    Starts starts_;
    std::map<SeatId, Seat> seats_;
    std::optional<Turn> turn_;
    // While the class watches a demonstration without bodies: the seats that gave one up for it.
    std::optional<std::vector<SeatId>> audience_;
    std::vector<Attendee> departed_;  // who took part in this attempt, and have no seat now
    Register attendance_;             // less its attendees and its timeline
    std::uint32_t attempts_begun_ = 1;
    std::uint32_t seats_issued_ = 0;
    std::uint32_t revision_ = 0;
    std::uint32_t plans_changed_ = 0;
    bool unrecorded_ = false;  // the register has changed
    std::string last_problem_;
    std::vector<std::string> problems_;
};

}  // namespace muster
