# yaml-language-server: $schema=../scenario.schema.json
# Two minutes for someone who has never seen Muster: walk, open a door, follow the signs, and read the result.
muster: 1
name: Your first drill
briefing: >-
  You are upstairs in a small office. Look around and try walking. When the alarm sounds, open the door and follow
  the green signs down the stairs and out. It takes two minutes, and nothing can go wrong.
alarm: 15
objectives: [{react: 30, out: 100}]

building:
  floors:
    - id: ground
      name: Ground floor
      height: 2.9
      rooms:
        - {id: hall, name: Entrance hall, use: lobby, rect: [0, 5.2, 16, 7.6]}
        - {id: ground-stair, name: Stairs, use: stair, rect: &stair [12.7, 7.8, 16, 14.6]}
        - {id: canteen, name: Canteen, use: canteen, rect: [0, 0, 16, 5]}
      doors:
        - {id: front-door, at: [16, 6.4], width: 1.4, state: closed}
        - {id: ground-stair-door, at: [14.35, 7.7], width: 1.4}
        - {id: canteen-door, at: [8, 5.1], width: 1.4}
      windows: [{id: canteen-windows, at: [8, 0], width: 13}]
      obstacles: [{type: table, rect: [2, 1.2, 3.8, 2.4], repeat: [4, 1], spacing: [3.4, 0]}]
    - id: first
      name: First floor
      elevation: 3.2
      height: 2.9
      rooms:
        - {id: corridor, name: Corridor, use: corridor, rect: [0, 5.2, 16, 7.6]}
        - {id: first-stair, name: Stairs, use: stair, rect: *stair}
        - {id: your-office, name: Your office, use: office, rect: [0, 0, 5.9, 5]}
        - {id: open-office, name: Open office, use: office, rect: [6.1, 0, 16, 5]}
      doors:
        - {id: your-door, at: [4.4, 5.1], width: 1, state: closed}
        - {id: open-office-door, at: [8, 5.1], width: 1.2}
        - {id: first-stair-door, at: [14.35, 7.7], width: 1.4}
      windows:
        - {id: your-window, at: [3, 0], width: 4}
        - {id: office-windows, at: [11, 0], width: 8}
      obstacles:
        - {type: desk, rect: [0.6, 0.8, 2.2, 1.6]}
        - {type: shelf, rect: [0, 2.4, 0.4, 4.6], facing: 0}
        - {type: desk, rect: [9, 0.8, 10.6, 1.6], repeat: [3, 1], spacing: [2.3, 0]}
  stairs:
    - id: stairs
      width: 1.5
      path: [[15.25, 10.2, 0], [15.25, 13, 1.6], [15.25, 13.85, 1.6], [13.45, 13.85, 1.6], [13.45, 13, 1.6], [13.45, 10.2, 3.2]]
  assembly_points: [{id: lawn, name: Lawn, at: [30, 6]}]

people:
  - {id: colleagues, label: Colleagues, room: open-office, count: 8, delay: {uniform: [4, 20]}}
  - {id: diners, label: Colleagues, room: canteen, count: 10, delay: {uniform: [10, 30]}}

starts: [{id: desk, name: Your office, room: your-office, at: [3.4, 1.6], facing: 75}]
