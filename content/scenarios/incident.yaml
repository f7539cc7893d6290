# yaml-language-server: $schema=../scenario.schema.json
# The demo: one whole incident in an invented chemistry institute. Its damage is staged, and its delays are our own.
#
#   0:10  Solvent explodes in the empty synthesis lab on the first floor. It opens the wall to the west stair, and burns.
#         Detectors sound the alarm, and smoke takes that stair.
#   0:20  A bin catches fire in the first floor's print room. A trainee who starts there can put it out.
#         A warden sweeps the second floor's offices, where two people have not heard the alarm.
#   0:30  An engine sets off through the town, and its crew goes in while people are still coming out.
#
#   18.6 +-------+-------------+-----------------+-------+
#        | stair |  north-west |      north      | stair |
#   10.7 +-------+-------------+-----------------+-------+
#        |   west corridor     |      east corridor      |
#    7.9 +------------------+-------+--------------------+
#        |    south-west    | south |     south-east     |
#      0 +------------------+-------+--------------------+
#        0                  18      26                   44
muster: 1
name: Explosion in the laboratory
briefing: >-
  It is a busy morning in the Chemistry Institute. If the alarm sounds, leave by a way that is clear of smoke. In the
  print room, put a small fire out first if you safely can. As a warden, sweep the second floor's offices before you go.
duration: 420
alarm: detectors
objectives:
  - {react: 30, out: 300}
  - {role: warden, out: 360, sweep: [office-201, office-202, office-203]}

building:
  floors:
    - id: ground
      name: Ground floor
      height: 3.3
      rooms:
        - {id: g-west-corridor, name: West corridor, use: corridor, rect: &west-corridor [0, 8, 17.9, 10.6]}
        - {id: g-east-corridor, name: East corridor, use: corridor, rect: &east-corridor [18.1, 8, 44, 10.6]}
        - {id: g-west-stair, name: West stair, use: stair, rect: &west-stair [0, 10.8, 3.3, 18.6]}
        - {id: g-east-stair, name: East stair, use: stair, rect: &east-stair [40.7, 10.8, 44, 18.6]}
        - {id: theatre, name: Lecture theatre, use: lecture, rect: &south-west [0, 0, 17.9, 7.8]}
        - {id: foyer, name: Foyer, use: lobby, rect: &south [18.1, 0, 25.9, 7.8]}
        - {id: cafe, name: Cafe, use: canteen, rect: &south-east [26.1, 0, 44, 7.8]}
        - {id: workshop, name: Workshop, use: workshop, rect: &north-west [3.5, 10.8, 17.9, 18.6]}
        - {id: library, name: Library, use: library, rect: [18.1, 10.8, 40.5, 18.6]}
      doors:
        - {id: main-entrance, at: [22, 0], width: 2.2, height: 2.4, state: closed}
        - {id: west-exit, at: [0, 12.2], width: 1.5, state: closed}
        - {id: east-exit, at: [44, 12.2], width: 1.5, state: closed}
        - &west-stair-door {id: g-west-stair-door, at: [1.65, 10.7], width: 1.5, gap: 0.005, self_closing: true}
        - &east-stair-door {id: g-east-stair-door, at: [42.35, 10.7], width: 1.5, gap: 0.005, self_closing: true}
        - &corridor-door {id: g-corridor-door, at: [18, 9.3], width: 1.8, gap: 0.005, self_closing: true, held: magnet}
        - {id: foyer-door, at: [22, 7.9], width: 3}
        - {id: theatre-foyer-door, at: [18, 6.4], width: 1.5, state: closed}
        - {id: theatre-door, at: [2, 7.9], width: 1.2, state: closed}
        - {id: cafe-door, at: [26, 4], width: 1.8}
        - {id: workshop-door, at: [16, 10.7], width: 1.2, state: closed}
        - {id: library-door, at: [22, 10.7], width: 1.5, state: closed}
      windows:
        - {id: theatre-windows, at: [9, 0], width: 15, sill: 2.1, height: 0.9}
        - {id: g-cafe-windows, at: [35, 0], width: 15, height: 1.9}
        - {id: g-workshop-windows, at: [10.7, 18.6], width: 12, height: 1.9}
        - {id: g-library-windows, at: [29.3, 18.6], width: 20, height: 1.9}
      obstacles:
        - {type: seats, rect: [4, 1, 4.55, 5.6], height: 0.85, facing: 180, repeat: [10, 1], spacing: [1.25, 0]}
        - {type: counter, rect: [1.2, 1, 1.9, 3], facing: 0}
        - {type: counter, rect: [24.6, 5.4, 25.3, 7.4], facing: 180}
        - {type: table, rect: [29, 1, 30.6, 2.2], repeat: [5, 2], spacing: [2.9, 4.4]}
        - {type: machine, rect: [5, 16.8, 7, 18], repeat: [3, 1], spacing: [4, 0]}
        - {type: shelf, rect: [29, 13, 29.6, 17.6], facing: 0, repeat: [6, 1], spacing: [1.9, 0]}
        - {type: table, rect: [19.6, 14.4, 21, 17.4], repeat: [3, 1], spacing: [3, 0]}
        - {type: tree, rect: [2, -5.3, 2.6, -4.7], height: 7, repeat: [2, 1], spacing: [39, 0]}
        - {type: tree, rect: [3, 25, 3.6, 25.6], height: 9, repeat: [4, 1], spacing: [12.5, 0]}

    - id: first
      name: First floor
      elevation: 3.6
      height: 3.3
      rooms:
        - {id: f1-west-corridor, name: West corridor, use: corridor, rect: *west-corridor}
        - {id: f1-east-corridor, name: East corridor, use: corridor, rect: *east-corridor}
        - {id: f1-west-stair, name: West stair, use: stair, rect: *west-stair}
        - {id: f1-east-stair, name: East stair, use: stair, rect: *east-stair}
        - {id: teaching-lab, name: Teaching lab, use: lab, rect: *south-west}
        - {id: seminar-101, name: Seminar room 101, rect: *south}
        - {id: analysis-lab, name: Analysis lab, use: lab, rect: *south-east}
        - {id: synthesis-lab, name: Synthesis lab, use: lab, rect: *north-west}
        - {id: computer-room, name: Computer room, use: office, rect: [18.1, 10.8, 33.9, 18.6]}
        - {id: print-room, name: Print room, use: office, rect: [34.1, 10.8, 40.5, 18.6]}
      doors:
        - {<<: *west-stair-door, id: f1-west-stair-door}
        - {<<: *east-stair-door, id: f1-east-stair-door}
        - {<<: *corridor-door, id: f1-corridor-door}
        - {id: teaching-lab-west-door, at: [2.4, 7.9], width: 1.2, state: closed}
        - {id: teaching-lab-east-door, at: [16.4, 7.9], width: 1.2, state: closed}
        - {id: seminar-101-door, at: [24.6, 7.9], width: 1, state: closed}
        - {id: analysis-lab-door, at: [35, 7.9], width: 1.2, state: closed}
        - {id: synthesis-lab-door, at: [16.4, 10.7], width: 1, gap: 0.005, self_closing: true}
        - {id: computer-room-door, at: [32.6, 10.7], width: 1.2, state: closed}
        - {id: print-room-door, at: [35.3, 10.7], width: 1}
      windows:
        - {id: f1-teaching-lab-windows, at: [9, 0], width: 15, height: 1.9}
        - {id: f1-seminar-windows, at: [22, 0], width: 6, height: 1.9}
        - {id: f1-analysis-lab-windows, at: [35, 0], width: 15, height: 1.9}
        - {id: f1-computer-windows, at: [26, 18.6], width: 13, height: 1.9}
        - {id: f1-print-windows, at: [37.3, 18.6], width: 4, height: 1.9}
        - {id: synthesis-lab-window, at: [14, 18.6], width: 2.4, height: 1.2}
      obstacles:
        - {type: bench, rect: [2.6, 1, 3.8, 5.6], facing: 0, repeat: [4, 1], spacing: [3.6, 0]}
        - {type: bench, rect: [28.4, 1, 29.6, 5.6], facing: 0, repeat: [4, 1], spacing: [3.8, 0]}
        - &seminar-tables {type: table, rect: [19.2, 1.2, 21.2, 2.4], repeat: [2, 2], spacing: [3.2, 2.8]}
        - {type: bench, rect: [10, 13, 11.2, 17.6], facing: 0, repeat: [2, 1], spacing: [3.4, 0]}
        - {type: desk, rect: [19.6, 12.8, 30.6, 13.6], facing: 270, repeat: [1, 3], spacing: [0, 2]}
        - {type: machine, rect: [34.1, 15.6, 34.9, 17.8], facing: 0}

    - id: second
      name: Second floor
      elevation: 7.2
      height: 3.3
      rooms:
        - {id: f2-west-corridor, name: West corridor, use: corridor, rect: *west-corridor}
        - {id: f2-east-corridor, name: East corridor, use: corridor, rect: *east-corridor}
        - {id: f2-west-stair, name: West stair, use: stair, rect: *west-stair}
        - {id: f2-east-stair, name: East stair, use: stair, rect: *east-stair}
        - {id: lecture-room, name: Lecture room, use: lecture, rect: *south-west}
        - {id: seminar-204, name: Seminar room 204, rect: *south}
        - {id: graduate-office, name: Graduate office, use: office, rect: *south-east}
        - {id: physical-lab, name: Physical chemistry lab, use: lab, rect: *north-west}
        - {id: office-201, name: Office 201, use: office, rect: [18.1, 10.8, 25.9, 18.6]}
        - {id: office-202, name: Office 202, use: office, rect: [26.1, 10.8, 33.9, 18.6]}
        - {id: office-203, name: Office 203, use: office, rect: [34.1, 10.8, 40.5, 18.6]}
      doors:
        - {<<: *west-stair-door, id: f2-west-stair-door}
        - {<<: *east-stair-door, id: f2-east-stair-door}
        - {<<: *corridor-door, id: f2-corridor-door}
        - {id: lecture-room-west-door, at: [2.4, 7.9], width: 1.2, state: closed}
        - {id: lecture-room-east-door, at: [16.4, 7.9], width: 1.2, state: closed}
        - {id: seminar-204-door, at: [24.6, 7.9], width: 1, state: closed}
        - {id: graduate-office-door, at: [35, 7.9], width: 1.2, state: closed}
        - {id: physical-lab-door, at: [6, 10.7], width: 1.2, state: closed}
        - {id: office-201-door, at: [22, 10.7], width: 1}
        - {id: office-202-door, at: [30, 10.7], width: 1}
        - {id: office-203-door, at: [37, 10.7], width: 1}
      windows:
        - {id: f2-lecture-windows, at: [9, 0], width: 15, height: 1.9}
        - {id: f2-seminar-windows, at: [22, 0], width: 6, height: 1.9}
        - {id: f2-graduate-windows, at: [35, 0], width: 15, height: 1.9}
        - {id: f2-lab-windows, at: [10.7, 18.6], width: 12, height: 1.9}
        - {id: f2-201-windows, at: [22, 18.6], width: 6, height: 1.9}
        - {id: f2-202-windows, at: [30, 18.6], width: 6, height: 1.9}
        - {id: f2-203-windows, at: [37.3, 18.6], width: 4, height: 1.9}
      obstacles:
        - {type: seats, rect: [4.6, 1, 5.15, 5.6], height: 0.85, facing: 180, repeat: [8, 1], spacing: [1.3, 0]}
        - *seminar-tables
        - {type: desk, rect: [27.6, 1, 29.2, 1.8], repeat: [6, 2], spacing: [2.7, 2.8]}
        - {type: bench, rect: [6.6, 13, 7.8, 17.6], facing: 0, repeat: [3, 1], spacing: [3.4, 0]}
        - {type: desk, rect: [19, 16.4, 20.6, 17.2], facing: 270, repeat: [3, 1], spacing: [8, 0]}
        - {type: shelf, rect: [18.1, 11.6, 18.5, 15], facing: 0, repeat: [3, 1], spacing: [8, 0]}

  stairs:
    - id: west-stair-0-1
      width: 1.5
      path: [[2.55, 13.9, 0], [2.55, 17, 1.8], [2.55, 17.85, 1.8], [0.75, 17.85, 1.8], [0.75, 17, 1.8], [0.75, 13.9, 3.6]]
    - id: west-stair-1-2
      width: 1.5
      path: [[2.55, 13.9, 3.6], [2.55, 17, 5.4], [2.55, 17.85, 5.4], [0.75, 17.85, 5.4], [0.75, 17, 5.4], [0.75, 13.9, 7.2]]
    - id: east-stair-0-1
      width: 1.5
      path: [[41.45, 13.9, 0], [41.45, 17, 1.8], [41.45, 17.85, 1.8], [43.25, 17.85, 1.8], [43.25, 17, 1.8], [43.25, 13.9, 3.6]]
    - id: east-stair-1-2
      width: 1.5
      path: [[41.45, 13.9, 3.6], [41.45, 17, 5.4], [41.45, 17.85, 5.4], [43.25, 17.85, 5.4], [43.25, 17, 5.4], [43.25, 13.9, 7.2]]

  assembly_points:
    - {id: forecourt, name: The forecourt, at: [33, -8], exits: [main-entrance]}
    - {id: garden, name: The garden, at: [22, 38], exits: [west-exit, east-exit]}

streets:
  network: millbrook.osm
  at: [772, 271]
  vehicles_per_hour: 1200
  junctions: [{program: actuated}]
  response: [{vehicle: fire-engine, from: "1#0", to: "1#3", delay: 15}]
  drives: [{id: engine, name: The second engine, vehicle: fire-engine, from: "-5#3"}]

detectors: [{type: smoke}]

fuels:
  mixed-solvent: {heat_of_combustion: 30, radiative_fraction: 0.35, soot_yield: 0.1, co_yield: 0.02}
fires:  # the spill, which the blast lights
  - {id: solvent, room: synthesis-lab, at: [4.9, 12.9], area: 1.2, fuel: mixed-solvent, start: 10, hrr: [[0, 0], [3, 1800], [190, 1800], [390, 300]]}
items:
  - {id: packing, type: cardboard-box, room: synthesis-lab, at: [4, 13.6], repeat: [1, 3], spacing: [0, 0.7]}
  - {id: lab-shelf, type: shelf, room: synthesis-lab, at: [7.6, 11], facing: 90}
  - {id: bin, type: waste-bin, room: print-room, at: [38.9, 15.2]}

extinguishers:
  - {id: print-room-water, type: water, room: print-room, at: [36.7, 10.8]}
  - {id: print-room-co2, type: co2, room: print-room, at: [37.3, 10.8]}

people:
  - {id: theatre-class, label: Students, room: theatre, count: 80, delay: &class {lognormal: [3.1, 0.45], max: 70}}
  - {id: diners, label: Students, room: cafe, count: 40, delay: &at-leisure {lognormal: [3.7, 0.5], max: 110}}
  - {id: readers, label: Students, room: library, count: 32, delay: *at-leisure}
  - {id: lab-class, label: Students, room: teaching-lab, count: 36, delay: {uniform: [3, 20]}}
  - {id: seminar-101-class, label: Students, room: seminar-101, count: 18, delay: *class}
  - {id: analysts, label: Students, room: analysis-lab, count: 28, delay: &in-lab {lognormal: [3.8, 0.35], max: 100}}
  - {id: programmers, label: Students, room: computer-room, count: 24, delay: *at-leisure}
  - {id: lecture-class, label: Students, room: lecture-room, count: 56, delay: *class}
  - {id: seminar-204-class, label: Students, room: seminar-204, count: 18, delay: *class}
  - {id: graduates, label: Staff, room: graduate-office, count: 22, delay: {lognormal: [4.1, 0.4], max: 120}}
  - {id: researchers, label: Staff, room: physical-lab, count: 18, delay: *in-lab}
  - {id: mechanics, label: Staff, room: workshop, count: 8, delay: *class}
  - {id: professors, label: Staff, room: office-201, count: 2, delay: 240}
  - {id: open-day, label: Visitors, room: foyer, count: 18, familiar: false, knows: main-entrance, delay: *at-leisure}

events:
  - {time: 10, do: blast, floor: first, at: [4.3, 12.3, 1.1], strength: 7}
  - {time: 20, do: ignite, target: bin}
  # With no trainee at hand, staff take both parts.
  - time: 25
    when: [{count: trainees_inside, in: second, at_most: 0}, {count: inside, in: office-201, at_least: 1}]
    do: add
    id: floor-warden
    label: Staff
    role: warden
    room: graduate-office
    count: 1
    delay: 20
    sweeps: [office-203, office-202, office-201]
  - {time: 60, when: {count: trainees_inside, in: print-room, at_most: 0}, do: spray, extinguisher: water, from: [37.2, 13.6], target: bin, seconds: 20}

starts:
  - {id: student, name: "Student, second floor", room: lecture-room, at: [2.4, 4], facing: 60}
  - {id: warden, name: "Warden, second floor", room: f2-east-corridor, at: [38.4, 9.8], facing: 160}
  - {id: printing, name: "Print room, first floor", room: print-room, at: [35.6, 12.4], facing: 40}
  - {id: reader, name: "Student, ground floor", room: library, at: [27, 12], facing: 190}
