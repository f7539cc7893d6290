# A fire in a library on the High Street. The readers cross the road by the signals to reach the green, while an engine
# comes from the far end of town through four kinds of signal program. Trainees may drive a second engine.
# Run it again with `preempt: false`, and compare the response times.
muster: 1
name: Fire on the High Street
briefing: >-
  You are in the library. When the alarm sounds, leave, and go to the green across the High Street. Cross at the
  signals.
duration: 420
alarm: detectors

building:
  floors:
    - id: ground
      name: Ground floor
      height: 3.4
      rooms:
        - {id: foyer, name: Foyer, use: lobby, rect: [0, 0, 9, 6]}
        - {id: reading-room, name: Reading room, use: library, rect: [9.2, 0, 28, 14]}
        - {id: study, name: Study, use: office, rect: [0, 6.2, 9, 10]}
        - {id: store, name: Store, use: store, rect: [0, 10.2, 9, 14]}
      doors:
        - {id: front-door, at: [4.5, 0], width: 1.6, state: closed}
        - {id: side-door, at: [28, 11], width: 1.1, state: closed}
        - {id: reading-room-door, at: [9.1, 3], width: 1.6}
        - {id: study-door, at: [4.5, 6.1], width: 0.9}
        - {id: store-door, at: [9.1, 12], width: 0.9, gap: 0.01, state: closed}
      windows:
        - {id: street-windows, at: [18.5, 0], width: 15, sill: 0.7, height: 2.2}
        - {id: study-window, at: [0, 8], width: 2.4}
        - {id: store-window, at: [0, 12], width: 1.6, state: open}
      obstacles:
        - {type: table, rect: [13, 2.5, 17, 3.7]}
        - {type: table, rect: [20, 2.5, 24, 3.7]}
        - {type: counter, rect: [0.6, 2, 1.3, 5], facing: 0}
  assembly_points:
    - {id: green, name: The green, at: [10, -42]}

streets:
  network: millbrook.osm
  at: [779, 267]
  vehicles_per_hour: 1500
  junctions:
    - {id: "1", program: fixed-time}
    - {id: "2", program: german, offset: 15}
    - {id: "3", program: uk}
    - {id: "4", program: nema}
    - {program: actuated}
  response:
    - {vehicle: fire-engine, from: "1#0", to: "1#3", delay: 15}
  drives:
    - {id: engine, name: The second engine, vehicle: fire-engine, from: "-5#3"}
    - {id: car, name: A car, from: "1#1"}

detectors: [{type: smoke}]

items:
  - {id: bin, type: waste-bin, room: store, at: [1, 11]}
  - {id: box, type: cardboard-box, room: store, at: [1.6, 11], repeat: [3, 1], spacing: [0.7, 0]}
  - {id: shelf, type: shelf, room: reading-room, at: [13, 8], facing: 270, repeat: [4, 2], spacing: [3.6, 3]}

people:
  - {id: readers, label: Readers, room: reading-room, count: 36, delay: {uniform: [10, 45]}}
  - {id: students, label: Readers, room: study, count: 8, delay: {uniform: [15, 45]}}
  - {id: librarians, label: Staff, room: foyer, count: 3, delay: 20}

events:
  - {time: 2, do: ignite, target: bin}

starts:
  - {id: reading, name: The reading room, room: reading-room, at: [18.5, 5.5], facing: 180}
