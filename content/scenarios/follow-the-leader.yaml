# An exercise: the whole class starts in one room, and its commander leads it out. With no commander, a warden does.
muster: 1
name: Follow the leader
briefing: >-
  Your group is on a tour of an archive with no signs. When the alarm sounds, stay with the leader and leave by the
  same door. The commander reads the escape plan, tells the others what to do, and leaves nobody behind.
alarm: 5
exercise: {attempts: 3, starts: together}
objectives:
  - {react: 20, out: 90, follow: 15}

building:
  signs: false
  floors:
    - id: ground
      name: Ground floor
      height: 3
      rooms:
        # Three aisles off one gallery. Only the outer two lead on, each round a corner to a door.
        - {id: gallery, name: Gallery, use: corridor, rect: [0, 8.2, 38, 10.8]}
        - {id: map-room, name: Map room, use: library, rect: [0, 0, 12.5, 8]}
        - {id: reading-room, name: Reading room, use: library, rect: [12.7, 0, 25.3, 8]}
        - {id: workshop, name: Workshop, use: workshop, rect: [25.5, 0, 38, 8]}
        - id: west-aisle
          name: Aisle
          use: corridor
          outline: [[6, 11], [8.2, 11], [8.2, 26], [0, 26], [0, 23.8], [6, 23.8]]
        - {id: middle-aisle, name: Aisle, use: corridor, rect: [17.9, 11, 20.1, 26]}
        - id: east-aisle
          name: Aisle
          use: corridor
          outline: [[29.8, 11], [32, 11], [32, 23.8], [38, 23.8], [38, 26], [29.8, 26]]
        - {id: deeds, name: Deeds, use: store, rect: [8.4, 11, 17.7, 26]}
        - {id: registers, name: Registers, use: store, rect: [20.3, 11, 29.6, 26]}
      doors:
        - {id: west-exit, at: [0, 24.9], width: 1.4, state: closed}
        - {id: east-exit, at: [38, 24.9], width: 1.4, state: closed}
        - {id: map-room-door, at: [2, 8.1], width: 1.2}
        - {id: reading-room-door, at: [16, 8.1], width: 1.2}
        - {id: workshop-door, at: [36, 8.1], width: 1.2}
        - {id: west-aisle-door, at: [7.1, 10.9], width: 1.4, state: closed}
        - {id: middle-aisle-door, at: [19, 10.9], width: 1.4, state: closed}
        - {id: east-aisle-door, at: [30.9, 10.9], width: 1.4, state: closed}
        - {id: deeds-door, at: [17.8, 24], width: 1.2}
        - {id: registers-door, at: [20.2, 22], width: 1.2}
      obstacles:
        - {type: shelf, rect: [9, 12.5, 15, 13.1], repeat: [1, 4], spacing: [0, 2.2]}
        - {type: shelf, rect: [23, 12.5, 29, 13.1], repeat: [1, 4], spacing: [0, 2.2]}
        - {type: table, rect: [7, 1, 11, 2.2], repeat: [3, 1], spacing: [12.7, 0]}
        - {type: shelf, rect: [0, 0.4, 0.4, 6], facing: 0, repeat: [2, 1], spacing: [12.7, 0]}
        - {type: rack, rect: [25.5, 0.4, 26.1, 6], facing: 0}
  assembly_points:
    - {id: forecourt, name: Forecourt, at: [19, 38]}

starts:
  - {id: maps, name: Map room, room: map-room, at: [5, 3.5], facing: 90}
  - {id: books, name: Reading room, room: reading-room, at: [17, 3.5], facing: 90}
  - {id: bindings, name: Workshop, room: workshop, at: [29, 3.5], facing: 90}
  - {id: parish-records, name: Registers, room: registers, at: [26, 23], facing: 180}

# A warden appears before a group that has no commander. It knows the way, and walks slowly enough to be followed.
events:
  - &guide
    when: [{enters: map-room}, &leaderless {count: commanders, at_most: 0}, &all-inside {count: out, at_most: 0}]
    do: add
    id: map-room-guide
    label: Guide
    role: warden
    room: map-room
    at: [[4.5, 6.5]]
    speed: 1.1
    delay: 8
  - {<<: *guide, when: [{enters: reading-room}, *leaderless, *all-inside], id: reading-room-guide, room: reading-room, at: [[17, 6.5]]}
  - {<<: *guide, when: [{enters: workshop}, *leaderless, *all-inside], id: workshop-guide, room: workshop, at: [[30, 6.5]]}
  - {<<: *guide, when: [{enters: registers}, *leaderless, *all-inside], id: registers-guide, room: registers, at: [[23, 23]]}
