# An exercise: nobody to follow and no signs, only each floor's escape plan.
muster: 1
name: Follow the escape plan
briefing: >-
  You wake alone in a hotel whose exit signs have failed. When the alarm sounds, read the escape plan and take the way
  that it shows. Each attempt starts in another room.
alarm: 5
exercise: {attempts: 3, starts: random}
objectives:
  - {react: 25, out: 80, route: 1.25}

building:
  signs: false
  floors:
    - id: ground
      name: Ground floor
      height: 2.7
      rooms:
        - id: lobby
          name: Lobby
          use: lobby
          outline: [[0, 6.2], [30, 6.2], [30, 8.4], [16.1, 8.4], [16.1, 24], [13.9, 24], [13.9, 8.4], [0, 8.4]]
        - {id: breakfast, name: Breakfast room, use: canteen, rect: [0, 0, 13.8, 6]}
        - {id: reception, name: Reception, use: lobby, rect: [14, 0, 30, 6]}
        - {id: laundry, name: Laundry, use: store, rect: [16.3, 12, 22, 24]}
      doors:
        - {id: front-door, at: [27, 0], width: 1.6, state: closed}
        - {id: garden-door, at: [13.9, 19], width: 1, state: closed}
        - {id: breakfast-door, at: [3, 6.1], width: 1.4, state: closed}
        - {id: reception-door, at: [17, 6.1], width: 1.4, state: closed}
        - {id: laundry-door, at: [16.2, 14], width: 0.9, state: closed}
      obstacles:
        - {type: table, rect: [1.5, 1.5, 2.5, 2.5], repeat: [4, 1], spacing: [3, 0]}
        - {type: counter, rect: [20, 3.8, 25, 4.5], facing: 270}
    - id: first
      name: First floor
      elevation: 3
      height: 2.7
      rooms:
        # The stairs are at the ends of the west and north wings. The east wing is a dead end.
        - id: landing
          name: Corridor
          use: corridor
          outline: [[0, 6.2], [30, 6.2], [30, 8.4], [16.1, 8.4], [16.1, 24], [13.9, 24], [13.9, 8.4], [0, 8.4]]
        - {id: room-11, name: Room 11, use: bedroom, rect: [0, 0, 7.3, 6]}
        - {id: room-12, name: Room 12, use: bedroom, rect: [7.5, 0, 14.8, 6]}
        - {id: room-13, name: Room 13, use: bedroom, rect: [15, 0, 22.3, 6]}
        - {id: room-14, name: Room 14, use: bedroom, rect: [22.5, 0, 30, 6]}
        - {id: room-15, name: Room 15, use: bedroom, rect: [16.3, 12, 22, 17.9]}
        - {id: room-16, name: Room 16, use: bedroom, rect: [16.3, 18.1, 22, 24]}
      doors:
        - {id: door-11, at: [6, 6.1], width: 0.9, state: closed}
        - {id: door-12, at: [9, 6.1], width: 0.9, state: closed}
        - {id: door-13, at: [21, 6.1], width: 0.9, state: closed}
        - {id: door-14, at: [24, 6.1], width: 0.9, state: closed}
        - {id: door-15, at: [16.2, 13.2], width: 0.9, state: closed}
        - {id: door-16, at: [16.2, 19.3], width: 0.9, state: closed}
      obstacles:
        - {type: bed, rect: [2, 0.1, 3.6, 2.2], facing: 90, repeat: [4, 1], spacing: [7.5, 0]}
        - {type: bed, rect: [19.8, 14.4, 21.9, 16], facing: 180, repeat: [1, 2], spacing: [0, 6]}
  stairs:
    - id: west-stair
      width: 1.2
      path: [[1, 8.4, 0], [1, 11, 1.5], [1, 11.7, 1.5], [2.4, 11.7, 1.5], [2.4, 11, 1.5], [2.4, 8.4, 3]]
    - id: north-stair
      width: 1
      path: [[14.45, 24, 0], [14.45, 26.6, 1.5], [14.45, 27.2, 1.5], [15.55, 27.2, 1.5], [15.55, 26.6, 1.5], [15.55, 24, 3]]
  assembly_points:
    - {id: garden, name: Garden, at: [0, 24]}

# A fixed `facing` gives no hint of the way out.
starts:
  - {id: guest-11, name: Room 11, room: room-11, facing: 90}
  - {id: guest-12, name: Room 12, room: room-12, facing: 90}
  - {id: guest-14, name: Room 14, room: room-14, facing: 90}
  - {id: guest-15, name: Room 15, room: room-15, facing: 180}
