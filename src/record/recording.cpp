#include "record/recording.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/utf8.hpp"
#include "frame/packing.hpp"
#include "frame/scene_change.hpp"
#include "record/frame_cursor.hpp"
#include "record/paper_tables.hpp"

namespace muster {
namespace {

// 0 if it is no number, which the checksums and the replay then show up.
std::uint64_t number_in(std::string_view text, int base) {
    std::uint64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value, base);
    return value;
}

Tick tick_in(const Statement& row) { return static_cast<Tick>(row.number(0)); }

bool is_text(const Event& event) { return is_utf8(event.kind) && is_utf8(event.subject) && is_utf8(event.detail); }

}  // namespace

// Blocks and scenes never change, so they can be read later without keeping a live drill's writer waiting.
Recording::Recording(std::filesystem::path path) : file_(std::move(path)) {
    file_.read([&](const Database& database) {
        check_pages(database);
        read_inputs(database);
        read_outcomes(database);
        log_.papers = read_papers(database);
        log_.created = read_created(database);
    });
    check_blobs();
}

void Recording::read_inputs(const Database& database) {
    Statement drill = database.prepare("SELECT scenario, seed, rules_version FROM drill");
    if (!drill.next()) refuse_as_damaged("it holds no scenario");
    log_.premise = {std::string(drill.bytes(0)), number_in(drill.bytes(1), 10),
                    static_cast<std::uint32_t>(drill.number(2))};
    for (Statement row = database.prepare("SELECT tick, scripted, json FROM commands ORDER BY id"); row.next();) {
        log_.commands.push_back({tick_in(row), row.number(1) != 0, std::string(row.bytes(2))});
    }
    for (Statement row = database.prepare("SELECT data FROM samples ORDER BY tick"); row.next();) {
        if (!decode_samples(row.bytes(0), log_.samples)) refuse_as_damaged("a trainee's movements cannot be read");
    }
    if (!database.has_table("traffic")) return;
    for (Statement row = database.prepare("SELECT data FROM traffic ORDER BY tick"); row.next();) {
        if (!decode_reports(row.bytes(0), log_.traffic)) refuse_as_damaged("its traffic cannot be read");
    }
}

void Recording::read_outcomes(const Database& database) {
    for (Statement row = database.prepare("SELECT tick, hash FROM hashes ORDER BY tick"); row.next();) {
        log_.hashes.push_back({tick_in(row), number_in(row.bytes(1), 16)});
    }
    for (Statement row = database.prepare("SELECT tick, kind, subject, detail FROM events ORDER BY id"); row.next();) {
        log_.events.push_back(
            {tick_in(row), std::string(row.bytes(1)), std::string(row.bytes(2)), std::string(row.bytes(3))});
    }
    for (Statement row = database.prepare("SELECT tick, keyframe FROM blocks ORDER BY tick"); row.next();) {
        if (row.number(0) != tick_in(row)) refuse_as_damaged("some of its frames are out of place");
        blocks_.push_back({tick_in(row), row.number(1) != 0});
    }
    for (Statement row = database.prepare("SELECT revision FROM scenes"); row.next();)
        scenes_[static_cast<std::uint32_t>(row.number(0))] = true;
    if (database.has_table("scene_changes")) {
        for (Statement row = database.prepare("SELECT revision FROM scene_changes"); row.next();)
            scenes_[static_cast<std::uint32_t>(row.number(0))] = false;
    }

    log_.outcome = read_outcome(database);
    Statement progress = database.prepare("SELECT complete, blocks, inputs_checksum, events_checksum FROM progress");
    progress.next();
    log_.complete = progress.number(0) != 0;
    if (std::ssize(blocks_) != progress.number(1)) refuse_as_damaged("some of its frames are missing");
    log_.inputs_intact = inputs_checksum(log_.premise, log_.commands) == progress.bytes(2);
    if (events_checksum(log_.events) != progress.bytes(3) || !std::ranges::all_of(log_.events, is_text))
        refuse_as_damaged("its events are not the ones that were recorded");
}

void Recording::check_blobs() const {
    for (auto entry = scenes_.begin(); entry != scenes_.end(); ++entry) {
        // The last of a row of changes needs all the others.
        if (std::next(entry) == scenes_.end() || std::next(entry)->second) scene(entry->first);
    }
    for (const BlockEntry& entry : blocks_) {
        if (!decompress(block(entry.tick)))
            refuse_as_damaged(fmt::format("the frames at {} s cannot be read", seconds_at(entry.tick)));
    }
}

std::string Recording::block(Tick tick) const { return file_.blob("SELECT data FROM blocks WHERE tick = ?", tick); }

std::string Recording::stored_scene(std::uint32_t revision, bool whole) const {
    std::optional<std::string> data = decompress(file_.blob(
        whole ? "SELECT data FROM scenes WHERE revision = ?" : "SELECT data FROM scene_changes WHERE revision = ?",
        revision));
    if (!data) refuse_as_damaged("its building cannot be read");
    return std::move(*data);
}

std::string Recording::scene(std::uint32_t revision) const {
    std::vector<std::string> changes;
    auto entry = scenes_.find(revision);
    for (; entry != scenes_.end() && entry != scenes_.begin() && !entry->second; --entry)
        changes.push_back(stored_scene(entry->first, false));
    std::string whole = stored_scene(entry == scenes_.end() ? revision : entry->first, true);
    if (changes.empty()) return whole;
    std::ranges::reverse(changes);
    std::optional<std::string> changed = changed_scene(whole, changes);
    if (!changed) refuse_as_damaged("the damage to its building cannot be read");
    return std::move(*changed);
}

std::string Recording::last_scene() const { return scene(scenes_.empty() ? 0 : scenes_.rbegin()->first); }

void Recording::each_frame(const std::function<void(const Frame&)>& visit) const {
    FrameCursor cursor(*this);
    for (Tick tick = 0; tick <= log_.outcome.tick; tick += ticks_per_frame) visit(cursor.at(tick));
}

}  // namespace muster
