# A hall at a known place on the Earth.
muster: 1
name: Placed hall
federation: { lat_lon: [52.5, 13.4], altitude: 40, turn: 90 }
building:
  floors:
    - id: ground
      rooms: [{ id: hall, rect: [0, 0, 30, 10] }]
      doors: [{ id: out, at: [30, 5], width: 2 }]
people:
  - { id: standing, room: hall, at: [[2, 2], [4, 8]], delay: 3000 }
  - { id: walking, room: hall, at: [[3, 5]], delay: 0, speed: 1 }
starts: [{ id: west, room: hall, at: [6, 3], facing: 0 }]
