muster: 1
name: Primary school
briefing: >-
  A pupil is still in the library. Find them, call them (C), and lead them to the playground.

building:
  floors:
    - id: ground
      name: Ground floor
      height: 3
      rooms:
        - {id: corridor, name: Corridor, use: corridor, rect: [0, 7.2, 36, 9.8]}
        - {id: room-1, name: Year 1, use: classroom, rect: [0, 0, 8.9, 7]}
        - {id: room-2, name: Year 2, use: classroom, rect: [9.1, 0, 17.9, 7]}
        - {id: hall, name: Dining hall, use: canteen, rect: [18.1, 0, 30, 7]}
        - {id: office, name: Office, use: office, rect: [30.2, 0, 36, 7]}
      doors:
        - {id: front, at: [36, 8.5], width: 1.8, state: closed}
        - {id: back, at: [0, 8.5], width: 1.4, state: closed}
        - {id: door-1, at: [7.8, 7.1], width: 0.9, state: closed}
        - {id: door-2, at: [16.8, 7.1], width: 0.9, state: closed}
        - {id: hall-door, at: [24, 7.1], width: 1.6}
        - {id: office-door, at: [32, 7.1], width: 0.9}
      windows:
        - {id: window-1, at: [4.5, 0], width: 6}
        - {id: window-2, at: [13.5, 0], width: 6}
        - {id: hall-window, at: [24, 0], width: 8}
      obstacles:
        - &desks {type: table, rect: [1, 1, 2.2, 1.6], height: 0.6, repeat: [3, 3], spacing: [2.2, 1.8]}
        - {<<: *desks, rect: [10.1, 1, 11.3, 1.6]}
        - {type: table, rect: [19.5, 1, 20.4, 4.5], repeat: [4, 1], spacing: [2.6, 0]}
        - {type: desk, rect: [33, 1, 34.8, 1.8]}
    - id: first
      name: First floor
      elevation: 3.3
      height: 3
      rooms:
        - {id: upper-corridor, name: Corridor, use: corridor, rect: [0, 7.2, 36, 9.8]}
        - {id: room-3, name: Year 3, use: classroom, rect: [0, 0, 8.9, 7]}
        - {id: room-4, name: Year 4, use: classroom, rect: [9.1, 0, 17.9, 7]}
        - {id: library, name: Library, use: library, rect: [18.1, 0, 30, 7]}
        - {id: toilets, name: Toilets, use: toilet, rect: [30.2, 0, 36, 7]}
      doors:
        - {id: door-3, at: [7.8, 7.1], width: 0.9, state: closed}
        - {id: door-4, at: [16.8, 7.1], width: 0.9, state: closed}
        - {id: library-door, at: [24, 7.1], width: 1.2, state: closed}
        - {id: toilets-door, at: [32, 7.1], width: 0.9, state: closed}
      windows:
        - {id: window-3, at: [4.5, 0], width: 6}
        - {id: window-4, at: [13.5, 0], width: 6}
        - {id: library-window, at: [24, 0], width: 8}
      obstacles:
        - *desks
        - {<<: *desks, rect: [10.1, 1, 11.3, 1.6]}
        - {type: shelf, rect: [19.5, 1, 20, 4.5], facing: 0, repeat: [4, 1], spacing: [2.6, 0]}
        - {type: cubicles, rect: [30.2, 0, 36, 1.4]}
        - {type: basins, rect: [35.5, 3, 36, 6], height: 0.7, facing: 180}
  stairs:
    - id: west-stair
      width: 1.5
      path: [[3, 9.8, 0], [3, 12.8, 1.65], [3, 13.6, 1.65], [4.7, 13.6, 1.65], [4.7, 12.8, 1.65], [4.7, 9.8, 3.3]]
    - id: east-stair
      width: 1.5
      path: [[31, 9.8, 0], [31, 12.8, 1.65], [31, 13.6, 1.65], [32.7, 13.6, 1.65], [32.7, 12.8, 1.65], [32.7, 9.8, 3.3]]
  lifts:
    - {id: lift, at: [20, 9.8], width: 1.1, evacuation: true}
  assembly_points:
    - {id: playground, name: Playground, at: [-14, 4]}

people:
  - &teacher {id: teacher-1, label: Staff, room: room-1, at: [[7.8, 4]], delay: {uniform: [8, 20]}}
  - &class {id: year-1, label: Pupils, room: room-1, count: 24, profile: child, teacher: teacher-1}
  - {<<: *teacher, id: teacher-2, room: room-2, at: [[16.8, 4]]}
  - {<<: *class, id: year-2, room: room-2, count: 26, teacher: teacher-2}
  - {<<: *teacher, id: teacher-3, room: room-3}
  - {<<: *class, id: year-3, room: room-3, count: 27, teacher: teacher-3, strays: 0.02}
  - {<<: *teacher, id: teacher-4, room: room-4, at: [[16.8, 4]]}
  - {<<: *class, id: year-4, room: room-4, count: 25, teacher: teacher-4}
  - {id: year-4-chair, label: Pupils, room: room-4, at: [[16.8, 5.8]], profile: wheelchair, teacher: teacher-4}
  # Deep in a book, and missing at the roll call unless someone comes for them soon.
  - {<<: *class, id: reader, room: library, count: 1, at: [[21, 2]], teacher: teacher-1, delay: 600}
  - {id: visiting-family, label: Visitors, room: office, count: 3, family_size: 3, delay: {uniform: [5, 25]}}
  - {id: cooks, label: Staff, room: hall, count: 3, delay: library-drill}
  - {id: head, label: Staff, room: office, count: 1, role: warden, sweeps: [ground, first], delay: 15}

starts:
  - {id: office-start, name: Office, room: office, at: [32, 5]}
