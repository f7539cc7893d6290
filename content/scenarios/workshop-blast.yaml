# An explosion in a workshop. It breaches the wall to the canteen, starts a fire, and jams the door of the tool room with
# three people inside. A responder can force that door, or cut the partition beside it.
# The damage is staged from illustrative tables, and predicts nothing about a real building.
muster: 1
name: Explosion in the workshop
briefing: >-
  You are at work in a small factory. If something happens, leave by any safe way, and keep clear of smoke and of what
  is damaged. As a responder, free those who cannot get out.
duration: 300
alarm: detectors

building:
  floors:
    - id: ground
      name: Ground floor
      height: 3
      rooms:
        - {id: workshop, name: Workshop, use: workshop, rect: [0, 0, 9, 8]}
        - {id: canteen, name: Canteen, use: canteen, rect: [9.2, 0, 18, 8]}
        - {id: corridor, name: Corridor, use: corridor, rect: [0, 8.2, 18, 10]}
        - {id: tool-room, name: Tool room, use: store, rect: [0, 10.1, 6, 14]}
        - {id: office, name: Office, use: office, rect: [6.1, 10.1, 18, 14]}
      doors:
        - {id: west-exit, at: [0, 9.1], width: 1.1, state: closed}
        - {id: east-exit, at: [18, 9.1], width: 1.1, state: closed}
        - {id: workshop-door, at: [2, 8.1], width: 1.2, state: closed}
        - {id: canteen-door, at: [16, 8.1], width: 1.2}
        - {id: tool-room-door, at: [4.5, 10.05], width: 0.9, gap: 0.01, state: closed}
        - {id: office-door, at: [12, 10.05], width: 0.9, gap: 0.01, state: closed}
      windows:
        - {id: workshop-window, at: [3, 0], width: 2.4}
        - {id: canteen-window, at: [14, 0], width: 4}
        - {id: office-window, at: [12, 14], width: 8}
      obstacles:
        - {type: table, rect: [13, 2, 16, 2.9]}
        - {type: table, rect: [13, 4.6, 16, 5.5]}
        - {type: machine, rect: [0.1, 1.5, 0.8, 6], facing: 0}
        - {type: rack, rect: [0, 13.4, 6, 14], facing: 270}
  assembly_points:
    - {id: yard, name: Yard, at: [32, 9]}

items:
  - {id: pallets, type: pallets, room: workshop, at: [6.6, 2.2]}
  - {id: box, type: cardboard-box, room: workshop, at: [8.4, 3.4], repeat: [1, 3], spacing: [0, 0.7]}
  - {id: shelf, type: shelf, room: workshop, at: [6, 7.8], facing: 270}
  - {id: desk, type: desk, room: office, at: [8, 12.8], facing: 270, repeat: [4, 1], spacing: [2.7, 0]}

people:
  - {id: fitters, label: Staff, room: workshop, area: [1, 1, 4, 7], count: 4, delay: {uniform: [1, 4]}}
  - {id: diners, label: Staff, room: canteen, area: [12, 0, 18, 8], count: 12, delay: {uniform: [2, 12]}}
  - {id: clerks, label: Staff, room: office, count: 6, delay: {uniform: [5, 25]}}
  - {id: storekeepers, label: Storekeepers, room: tool-room, count: 3, delay: 5}

events:
  - {time: 10, do: blast, floor: ground, at: [8.3, 1.3, 1.1], strength: 7}
  - {time: 10, do: lock, target: tool-room-door}

starts:
  - {id: by-the-tables, name: The canteen, room: canteen, at: [16.8, 3.7], facing: 195}
  - {id: entrance, name: The east entrance, room: corridor, at: [17, 9.1], facing: 180}
