#pragma once

#include "import/drawing_openings.hpp"

// Which of the spaces between a drawing's lines are rooms.
namespace muster::drawing {

// Obstacles, and all that is off the outlined floor.
void mark_solids(std::vector<Space>& spaces, const Sketch& sketch);

// What lies between the two lines that close a gap in a thick wall.
void mark_thresholds(std::vector<Space>& spaces, const std::vector<Gap>& gaps);

// The insides of thick walls. A cupboard is as narrow, but has one door.
void mark_hollow_walls(std::vector<Space>& spaces, const std::vector<Gap>& gaps);

// What a sheet's frame or a plot's boundary encloses around the building.
void mark_surroundings(std::vector<Space>& spaces, const Clues& clues);

// Porches and terraces, which have a single line where the building has walls. Returns a point in each.
std::vector<Point> mark_porches(std::vector<Space>& spaces, const Clues& clues);

// Pillars, shafts, title blocks and neighbours: what has no door, and is small or apart. Returns how many.
std::size_t mark_doorless(std::vector<Space>& spaces, const std::vector<Opening>& openings, const Sketch& sketch);

}  // namespace muster::drawing
