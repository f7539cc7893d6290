muster: 1
name: Care home at night
briefing: >-
  The alarm is sounding in the west wing upstairs. Wake whoever sleeps there, and lead them through the fire door
  to the east wing, or out.

# The east wing upstairs is a protected compartment. The night staff empty the west wing into it, and the ground
# floor is woken two minutes later.
zones:
  - {id: upstairs, name: First floor, floors: first}
  - {id: downstairs, name: Ground floor, floors: ground, delay: 120}

building:
  floors:
    - id: ground
      name: Ground floor
      rooms:
        - {id: hall, name: Hall, use: corridor, rect: [0, 5.2, 32, 7.6]}
        - {id: dining, name: Dining room, use: canteen, rect: [0, 0, 15.9, 5]}
        - {id: office, name: Office, use: office, rect: [16.1, 0, 21.2, 5]}
        - {id: room-1, name: Room 1, use: bedroom, rect: [21.4, 0, 26.6, 5]}
        - {id: room-2, name: Room 2, use: bedroom, rect: [26.8, 0, 32, 5]}
      doors:
        - {id: front, at: [32, 6.4], width: 1.4, state: closed}
        - {id: garden, at: [0, 6.4], width: 1.2, state: closed}
        - {id: dining-door, at: [12, 5.1], width: 1.4}
        - {id: office-door, at: [18, 5.1], width: 0.9}
        - {id: door-1, at: [22.6, 5.1], width: 1.1, state: closed}
        - {id: door-2, at: [28, 5.1], width: 1.1, state: closed}
      windows:
        - {id: dining-window, at: [8, 0], width: 6}
        - {id: window-1, at: [24, 0], width: 1.8}
        - {id: window-2, at: [29.4, 0], width: 1.8}
      obstacles:
        - {type: table, rect: [1.5, 1.5, 3.1, 2.5], repeat: [4, 1], spacing: [3.4, 0]}
        - {type: desk, rect: [18.5, 0.6, 20.3, 1.4]}
    - id: first
      name: First floor
      elevation: 3
      rooms:
        - {id: west-wing, name: West wing, use: corridor, rect: [0, 5.2, 15.9, 7.6]}
        - {id: room-11, name: Room 11, use: bedroom, rect: [0, 0, 5.2, 5]}
        - {id: room-12, name: Room 12, use: bedroom, rect: [5.4, 0, 10.6, 5]}
        - {id: room-13, name: Room 13, use: bedroom, rect: [10.8, 0, 15.9, 5]}
        - {id: east-wing, name: East wing, use: corridor, rect: [16.1, 5.2, 32, 7.6]}
        - {id: lounge, name: Lounge, use: canteen, rect: [16.1, 0, 26.6, 5], refuge: true, capacity: 14}
        - {id: room-14, name: Room 14, use: bedroom, rect: [26.8, 0, 32, 5], refuge: true, capacity: 2}
      doors:
        - {id: fire-door, at: [16, 6.4], width: 1.4, state: closed}
        - {id: door-11, at: [4, 5.1], width: 1.1, state: closed}
        - {id: door-12, at: [9.4, 5.1], width: 1.1, state: closed}
        - {id: door-13, at: [14.6, 5.1], width: 1.1, state: closed}
        - {id: lounge-door, at: [18, 5.1], width: 1.4, state: closed}
        - {id: door-14, at: [28, 5.1], width: 1.1, state: closed}
      windows:
        - {id: window-11, at: [2.6, 0], width: 1.8}
        - {id: window-12, at: [8, 0], width: 1.8}
        - {id: window-13, at: [13.3, 0], width: 1.8}
        - {id: lounge-window, at: [21.3, 0], width: 6}
        - {id: window-14, at: [29.4, 0], width: 1.8}
      obstacles:
        - {type: cabinet, rect: [0.1, 4.3, 1.3, 4.9], facing: 270, repeat: [3, 1], spacing: [5.4, 0]}
        - {type: sofa, rect: [23, 4.1, 25.4, 4.9], facing: 270}
  stairs:
    - id: west-stair
      width: 1.2
      path: [[2, 7.6, 0], [2, 10.2, 1.5], [2, 10.8, 1.5], [3.4, 10.8, 1.5], [3.4, 10.2, 1.5], [3.4, 7.6, 3]]
    - id: east-stair
      width: 1.2
      path: [[28, 7.6, 0], [28, 10.2, 1.5], [28, 10.8, 1.5], [29.4, 10.8, 1.5], [29.4, 10.2, 1.5], [29.4, 7.6, 3]]
  lifts:
    - {id: lift, at: [23, 7.6], width: 1.1, evacuation: true, capacity: 8, speed: 0.6}
  assembly_points:
    - {id: car-park, name: Car park, at: [44, 6]}

people:
  # Carers serve people in this order: those nearest to the fire come first.
  - {id: room-11-beds, label: Residents, room: room-11, at: [[1.4, 1.5], [3.8, 1.5]], profile: bedbound, asleep: true}
  - {id: room-12-bed, label: Residents, room: room-12, at: [[6.8, 1.5]], profile: bedbound, asleep: true}
  - id: room-12-chair
    label: Residents
    room: room-12
    at: [[9.2, 1.5]]
    profile: wheelchair
    asleep: true
    preparation: {uniform: [30, 60]}
  - id: room-13-frail
    label: Residents
    room: room-13
    at: [[12.2, 1.5], [14.6, 1.5]]
    profile: elderly
    asleep: true
    helpers: 1
  - {id: room-14-beds, label: Residents, room: room-14, at: [[28.2, 1.5], [30.6, 1.5]], profile: bedbound, asleep: true}
  - {id: room-1-sleepers, label: Residents, room: room-1, at: [[22.8, 1.5], [25.2, 1.5]], profile: elderly, asleep: true, delay: 45}
  - {id: room-2-sleepers, label: Residents, room: room-2, at: [[28.2, 1.5], [30.6, 1.5]], profile: elderly, asleep: true, delay: 45}
  - {id: night-staff, label: Staff, room: lounge, count: 4, role: carer, delay: {uniform: [5, 15]}, escape: refuge}
  - {id: manager, label: Staff, room: office, count: 1, role: warden, sweeps: ground, delay: 10}
  - {id: crew, label: Firefighters, entrance: front, count: 4, role: firefighter, goal: room-11, delay: 360}

starts:
  - {id: wing-start, name: West wing, room: west-wing, at: [12, 6.4], facing: 180}
