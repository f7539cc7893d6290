# A fire drill in an invented five-storey science building on a weekday morning.
#
# x runs east and y north, in metres. Every floor has the same skeleton, in bays of 4 m:
#
#   18.6 +-------+---------+----+-----------+----+---------+-------+
#        | stair |  rooms  | WC |   lifts   | WC |  rooms  | stair |
#   10.7 +-------+---------+----+           +----+---------+-------+
#        |    west corridor         lobby         east corridor    |
#    7.9 +----------------------+-----------+----------------------+
#        |        rooms         |   foyer   |        rooms         |
#      0 +----------------------+-----------+----------------------+
#        0                      20          32                     52
#
# Outlines are the clear insides of rooms, so the 0.2 m between two of them is the wall.
muster: 1
name: Science building
briefing: >-
  It is mid-morning in the Science building, and the fire alarm is about to sound. Leave by the quickest safe way:
  follow the green exit signs, take the stairs and not the lifts, and go on to an assembly point.
alarm: 5

building:
  floors:
    - id: ground
      name: Ground floor
      elevation: 0
      height: 3.3
      rooms:
        # The foyer rises through two storeys, past the first floor's gallery.
        - {id: foyer, name: Entrance foyer, use: lobby, rect: [20.1, -3, 31.9, 6], height: 6.9}
        - id: g-lobby
          name: Lift lobby
          use: lobby
          rect: [20.1, 6, 31.9, 18.6]
          holes: &lift-shaft [[[23.6, 11.6], [28.4, 11.6], [28.4, 13.8], [23.6, 13.8]]]
          open_to: [foyer]
        - {id: g-west-corridor, name: West corridor, use: corridor, rect: &west-corridor [0, 8, 19.9, 10.6]}
        - {id: g-east-corridor, name: East corridor, use: corridor, rect: &east-corridor [32.1, 8, 52, 10.6]}
        - {id: g-west-stair, name: West stair, use: stair, rect: &west-stair [0, 10.8, 3.3, 18.6]}
        - {id: g-east-stair, name: East stair, use: stair, rect: &east-stair [48.7, 10.8, 52, 18.6]}
        - {id: g-women, name: Women's toilets, use: toilet, rect: &women [16.1, 10.8, 19.9, 18.6]}
        - {id: g-men, name: Men's toilets, use: toilet, rect: &men [32.1, 10.8, 35.9, 18.6]}
        - {id: cafe, name: Cafe, use: canteen, rect: [0, 0, 19.9, 7.8]}
        - {id: theatre-a, name: Lecture theatre A, use: lecture, rect: [32.1, -5, 41.9, 7.8]}
        - {id: theatre-b, name: Lecture theatre B, use: lecture, rect: [42.1, -5, 52, 7.8]}
        - {id: cafe-store, name: Cafe store, use: store, rect: [3.5, 10.8, 7.9, 18.6]}
        - {id: seminar-g1, name: Seminar room G1, rect: [8.1, 10.8, 15.9, 18.6]}
        - {id: student-office, name: Student office, use: office, rect: [36.1, 10.8, 43.9, 18.6]}
        - {id: post-room, name: Post room, use: store, rect: [44.1, 10.8, 48.5, 18.6]}
      doors:
        - {id: main-entrance, at: [26, -3], width: 2.4, height: 2.4, state: closed}
        - {id: west-exit, at: [0, 12.2], width: 1.5, height: 2.1, state: closed}
        - {id: east-exit, at: [52, 12.2], width: 1.5, height: 2.1, state: closed}
        - {id: g-west-stair-door, at: [1.65, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: g-east-stair-door, at: [50.35, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: g-west-corridor-door, at: [20, 9.3], width: 1.8, height: 2.1}
        - {id: g-east-corridor-door, at: [32, 9.3], width: 1.8, height: 2.1}
        - {id: g-women-door, at: [19, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: g-men-door, at: [33, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: cafe-foyer-door, at: [20, 3], width: 1.8, height: 2.1}
        - {id: theatre-a-foyer-door, at: [32, -1.8], width: 1.2, height: 2.1, state: closed}
        - {id: cafe-door, at: [6, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: theatre-a-door, at: [37, 7.9], width: 1.5, height: 2.1, state: closed}
        - {id: theatre-b-west-door, at: [43.2, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: theatre-b-east-door, at: [50.9, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: cafe-store-door, at: [5.7, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: seminar-g1-door, at: [9.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: student-office-door, at: [37.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: post-room-door, at: [46.3, 10.7], width: 0.9, height: 2.1, state: closed}
      windows:
        - {id: foyer-west-glazing, at: [22.4, -3], width: 3.8, sill: 0.15, height: 2.25}
        - {id: foyer-east-glazing, at: [29.6, -3], width: 3.8, sill: 0.15, height: 2.25}
        - {id: foyer-high-glazing, at: [26, -3], width: 11, sill: 3.1, height: 3.3}
        - {id: theatre-a-window, at: [37, -5], width: 8, sill: 2.3, height: 0.7}
        - {id: theatre-b-window, at: [47, -5], width: 8, sill: 2.3, height: 0.7}
        - {id: g-south-1, at: [2, 0], width: 2.8, height: 1.9}
        - {id: g-south-2, at: [6, 0], width: 2.8, height: 1.9}
        - {id: g-south-3, at: [10, 0], width: 2.8, height: 1.9}
        - {id: g-south-4, at: [14, 0], width: 2.8, height: 1.9}
        - {id: g-south-5, at: [18, 0], width: 2.8, height: 1.9}
        - {id: g-north-1, at: [6, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-2, at: [10, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-3, at: [14, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-4, at: [18, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-5, at: [22, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-6, at: [26, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-7, at: [30, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-8, at: [34, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-9, at: [38, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-10, at: [42, 18.6], width: 2.8, height: 1.9}
        - {id: g-north-11, at: [46, 18.6], width: 2.8, height: 1.9}
        - {id: g-west-1, at: [0, 3.9], width: 2.8, height: 1.9}
        - {id: g-west-2, at: [0, 9.3], width: 1.6, height: 1.9}
        - {id: g-east-1, at: [52, -1.5], width: 2.8, height: 1.9}
        - {id: g-east-2, at: [52, 3.9], width: 2.8, height: 1.9}
        - {id: g-east-3, at: [52, 9.3], width: 1.6, height: 1.9}
      obstacles:
        # Foyer and lobby. Every floor repeats the lounge behind the lifts and the fittings of the toilets.
        - {type: counter, rect: [29.6, 0.8, 30.4, 4.6], facing: 180}
        - {type: sofa, rect: [20.2, -2, 21.05, 0.4], facing: 0}
        - {type: planter, rect: [23.2, -2.7, 23.9, -2], repeat: [2, 1], spacing: [4.9, 0]}
        - &lounge-west {type: sofa, rect: [22.6, 15.6, 23.45, 17.9], facing: 0}
        - &lounge-east {type: sofa, rect: [28.55, 15.6, 29.4, 17.9], facing: 180}
        - &lounge-table {type: table, rect: [25.2, 16.3, 26.8, 17.2], height: 0.42}
        - &lounge-planters {type: planter, rect: [20.2, 17.8, 20.9, 18.5], repeat: [2, 1], spacing: [10.9, 0]}
        - &washbasins {type: basins, rect: [16.1, 12, 16.7, 14.4], height: 0.85, facing: 0, repeat: [2, 1], spacing: [16, 0]}
        - &cubicles {type: cubicles, rect: [16.1, 14.9, 17.5, 18.6], height: 2, facing: 0, repeat: [2, 1], spacing: [16, 0]}
        # Cafe
        - {type: counter, rect: [1.6, 1, 2.4, 6.4], facing: 0}
        - {type: table, rect: [4.8, 0.9, 6.4, 2.1], repeat: [5, 1], spacing: [2.9, 0]}
        - {type: table, rect: [7.7, 5, 9.3, 6.2], repeat: [4, 1], spacing: [2.9, 0]}
        # Lecture theatres: the rows face south, and step up toward the back.
        - {type: seats, rect: [33.3, -0.9, 36.4, -0.35], height: 0.85, facing: 270, repeat: [2, 2], spacing: [4.3, 1.15]}
        - {type: seats, rect: [33.3, 1.4, 36.4, 1.95], height: 1, facing: 270, repeat: [2, 2], spacing: [4.3, 1.15]}
        - {type: seats, rect: [33.3, 3.7, 36.4, 4.25], height: 1.15, facing: 270, repeat: [2, 2], spacing: [4.3, 1.15]}
        - {type: seats, rect: [43.5, -1.4, 50.6, -0.85], height: 0.85, facing: 270, repeat: [1, 2], spacing: [0, 1.15]}
        - {type: seats, rect: [43.5, 0.9, 50.6, 1.45], height: 1, facing: 270, repeat: [1, 2], spacing: [0, 1.15]}
        - {type: seats, rect: [43.5, 3.2, 50.6, 3.75], height: 1.15, facing: 270, repeat: [1, 3], spacing: [0, 1.15]}
        - {type: counter, rect: [38, -3.7, 40.2, -3], repeat: [2, 1], spacing: [10, 0]}
        # North side
        - {type: shelf, rect: [3.5, 12, 4, 18], facing: 0, repeat: [2, 1], spacing: [40.6, 0]}
        - {type: box, rect: [6.8, 14, 7.8, 15], repeat: [1, 3], spacing: [0, 1.6]}
        - &seminar-tables {type: table, rect: [9.4, 12.8, 11.4, 14.2], repeat: [2, 2], spacing: [3.2, 2.8]}
        - {type: counter, rect: [38.4, 12.4, 43.9, 13.1], facing: 270}
        - {type: desk, rect: [36.8, 16.4, 38.4, 17.4], facing: 270, repeat: [3, 1], spacing: [2.4, 0]}
        # Outdoors
        - {type: tree, rect: [2, -8.3, 2.6, -7.7], height: 7, repeat: [3, 1], spacing: [7, 0]}
        - {type: tree, rect: [35, -13.3, 35.6, -12.7], height: 6, repeat: [3, 1], spacing: [8, 0]}
        - {type: tree, rect: [5, 26, 5.6, 26.6], height: 9, repeat: [5, 1], spacing: [10.5, 0]}
        - {type: tree, rect: [-9, -1, -8.4, -0.4], height: 8, repeat: [2, 2], spacing: [69.4, 23]}
        - {type: planter, rect: [20.4, -7, 22.8, -6], repeat: [2, 1], spacing: [8.8, 0]}

    - id: first
      name: First floor
      elevation: 3.6
      height: 3.3
      rooms:
        - {id: gallery, name: Gallery, use: lobby, rect: [20.1, 6, 31.9, 18.6], holes: *lift-shaft, open_to: [foyer]}
        - {id: f1-west-corridor, name: West corridor, use: corridor, rect: *west-corridor}
        - {id: f1-east-corridor, name: East corridor, use: corridor, rect: *east-corridor}
        - {id: f1-west-stair, name: West stair, use: stair, rect: *west-stair}
        - {id: f1-east-stair, name: East stair, use: stair, rect: *east-stair}
        - {id: f1-women, name: Women's toilets, use: toilet, rect: *women}
        - {id: f1-men, name: Men's toilets, use: toilet, rect: *men}
        - {id: library, name: Library, use: library, rect: [0, 0, 19.9, 7.8]}
        - {id: seminar-101, name: Seminar room 101, rect: [32.1, 0, 39.9, 7.8]}
        - {id: common-room, name: Common room, use: canteen, rect: [40.1, 0, 52, 7.8]}
        - {id: terrace, name: Roof terrace, rect: [32.1, -5, 52, -0.2], outdoor: true}
        - {id: library-office, name: Library office, use: office, rect: [3.5, 10.8, 7.9, 18.6]}
        - {id: study-room, name: Quiet study room, use: library, rect: [8.1, 10.8, 15.9, 18.6]}
        - {id: computer-lab, name: Computer lab, use: office, rect: [36.1, 10.8, 48.5, 18.6]}
      doors:
        - {id: f1-west-stair-door, at: [1.65, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: f1-east-stair-door, at: [50.35, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: f1-west-corridor-door, at: [20, 9.3], width: 1.8, height: 2.1}
        - {id: f1-east-corridor-door, at: [32, 9.3], width: 1.8, height: 2.1}
        - {id: f1-women-door, at: [19, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: f1-men-door, at: [33, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: terrace-door, at: [46, -0.1], width: 1.5, height: 2.1, state: closed}
        - {id: library-east-door, at: [17.6, 7.9], width: 1.5, height: 2.1, state: closed}
        - {id: library-west-door, at: [2.4, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: seminar-101-door, at: [33.2, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: common-room-door, at: [46, 7.9], width: 1.5, height: 2.1, state: closed}
        - {id: library-office-door, at: [5.7, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: study-room-door, at: [9.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: computer-lab-west-door, at: [37.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: computer-lab-east-door, at: [47.4, 10.7], width: 0.9, height: 2.1, state: closed}
      windows:
        - {id: f1-south-1, at: [2, 0], width: 2.8, height: 1.9}
        - {id: f1-south-2, at: [6, 0], width: 2.8, height: 1.9}
        - {id: f1-south-3, at: [10, 0], width: 2.8, height: 1.9}
        - {id: f1-south-4, at: [14, 0], width: 2.8, height: 1.9}
        - {id: f1-south-5, at: [18, 0], width: 2.8, height: 1.9}
        - {id: f1-south-6, at: [34, 0], width: 2.8, height: 1.9}
        - {id: f1-south-7, at: [38, 0], width: 2.8, height: 1.9}
        - {id: f1-south-8, at: [42, 0], width: 2.8, height: 1.9}
        - {id: f1-south-9, at: [50, 0], width: 2.8, height: 1.9}
        - {id: f1-north-1, at: [6, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-2, at: [10, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-3, at: [14, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-4, at: [18, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-5, at: [22, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-6, at: [26, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-7, at: [30, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-8, at: [34, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-9, at: [38, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-10, at: [42, 18.6], width: 2.8, height: 1.9}
        - {id: f1-north-11, at: [46, 18.6], width: 2.8, height: 1.9}
        - {id: f1-west-1, at: [0, 3.9], width: 2.8, height: 1.9}
        - {id: f1-west-2, at: [0, 9.3], width: 1.6, height: 1.9}
        - {id: f1-west-3, at: [0, 12.2], width: 1.6, height: 1.9}
        - {id: f1-east-1, at: [52, 3.9], width: 2.8, height: 1.9}
        - {id: f1-east-2, at: [52, 9.3], width: 1.6, height: 1.9}
        - {id: f1-east-3, at: [52, 12.2], width: 1.6, height: 1.9}
      obstacles:
        - *lounge-west
        - *lounge-east
        - *lounge-table
        - *lounge-planters
        - *washbasins
        - *cubicles
        # Library
        - {type: shelf, rect: [1.2, 1.2, 1.8, 5.8], facing: 0, repeat: [5, 1], spacing: [1.8, 0]}
        - {type: table, rect: [10.6, 1, 12, 4.4], repeat: [2, 1], spacing: [3, 0]}
        - {type: counter, rect: [17.6, 1.4, 18.3, 4.6], facing: 180}
        - {type: shelf, rect: [10, 7.4, 16, 7.8], facing: 270}
        # Seminar room, common room and terrace
        - &east-seminar-tables {type: table, rect: [33.4, 1.2, 35.4, 2.6], repeat: [2, 2], spacing: [3.2, 2.8]}
        - {type: sofa, rect: [40.2, 2, 41.05, 4.2], facing: 0, repeat: [1, 2], spacing: [0, 2.8]}
        - {type: table, rect: [48.6, 1.2, 50.4, 2.5], repeat: [1, 2], spacing: [0, 3]}
        - {type: table, rect: [34, -3.4, 35.6, -2.1], repeat: [3, 1], spacing: [3.4, 0]}
        - {type: planter, rect: [44.5, -4.8, 46.5, -4.2], repeat: [2, 1], spacing: [4.5, 0]}
        # North side
        - &corner-office-desks {type: desk, rect: [3.5, 13, 4.5, 14.6], facing: 0, repeat: [1, 2], spacing: [0, 2.6]}
        - &corner-office-shelf {type: shelf, rect: [7.5, 13, 7.9, 17], facing: 180}
        - *seminar-tables
        - {type: desk, rect: [38, 12.8, 46.6, 13.8], facing: 270, repeat: [1, 3], spacing: [0, 2]}

    - id: second
      name: Second floor
      elevation: 7.2
      height: 3.3
      rooms:
        - {id: f2-lobby, name: Lift lobby, use: lobby, rect: &lobby [20.1, 8, 31.9, 18.6], holes: *lift-shaft}
        - {id: f2-west-corridor, name: West corridor, use: corridor, rect: *west-corridor}
        - {id: f2-east-corridor, name: East corridor, use: corridor, rect: *east-corridor}
        - {id: f2-west-stair, name: West stair, use: stair, rect: *west-stair}
        - {id: f2-east-stair, name: East stair, use: stair, rect: *east-stair}
        - {id: f2-women, name: Women's toilets, use: toilet, rect: *women}
        - {id: f2-men, name: Men's toilets, use: toilet, rect: *men}
        - {id: chemistry-lab, name: Chemistry lab, use: lab, rect: [0, 0, 15.9, 7.8]}
        - {id: prep-room, name: Preparation room, use: lab, rect: [16.1, 0, 19.9, 7.8]}
        - {id: hall-c, name: Lecture hall C, use: lecture, rect: [20.1, 0, 31.9, 7.8]}
        - {id: physics-lab, name: Physics lab, use: lab, rect: [32.1, 0, 52, 7.8]}
        - {id: technicians, name: Technicians' office, use: office, rect: [3.5, 10.8, 7.9, 18.6]}
        - {id: seminar-201, name: Seminar room 201, rect: [8.1, 10.8, 15.9, 18.6]}
        - {id: biology-lab, name: Biology lab, use: lab, rect: [36.1, 10.8, 48.5, 18.6]}
      doors:
        - {id: f2-west-stair-door, at: [1.65, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: f2-east-stair-door, at: [50.35, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: f2-west-corridor-door, at: [20, 9.3], width: 1.8, height: 2.1}
        - {id: f2-east-corridor-door, at: [32, 9.3], width: 1.8, height: 2.1}
        - {id: f2-women-door, at: [19, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: f2-men-door, at: [33, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: chemistry-west-door, at: [2.4, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: chemistry-east-door, at: [14.6, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: prep-room-door, at: [18, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: hall-c-west-door, at: [21.3, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: hall-c-east-door, at: [30.7, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: physics-west-door, at: [33.4, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: physics-east-door, at: [49.6, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: technicians-door, at: [5.7, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: seminar-201-door, at: [9.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: biology-west-door, at: [37.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: biology-east-door, at: [47.4, 10.7], width: 0.9, height: 2.1, state: closed}
      windows:
        - {id: f2-south-1, at: [2, 0], width: 2.8, height: 1.9}
        - {id: f2-south-2, at: [6, 0], width: 2.8, height: 1.9}
        - {id: f2-south-3, at: [10, 0], width: 2.8, height: 1.9}
        - {id: f2-south-4, at: [14, 0], width: 2.8, height: 1.9}
        - {id: f2-south-5, at: [18, 0], width: 2.8, height: 1.9}
        - {id: f2-south-6, at: [22, 0], width: 2.8, height: 1.9}
        - {id: f2-south-7, at: [26, 0], width: 2.8, height: 1.9}
        - {id: f2-south-8, at: [30, 0], width: 2.8, height: 1.9}
        - {id: f2-south-9, at: [34, 0], width: 2.8, height: 1.9}
        - {id: f2-south-10, at: [38, 0], width: 2.8, height: 1.9}
        - {id: f2-south-11, at: [42, 0], width: 2.8, height: 1.9}
        - {id: f2-south-12, at: [46, 0], width: 2.8, height: 1.9}
        - {id: f2-south-13, at: [50, 0], width: 2.8, height: 1.9}
        - {id: f2-north-1, at: [6, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-2, at: [10, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-3, at: [14, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-4, at: [18, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-5, at: [22, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-6, at: [26, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-7, at: [30, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-8, at: [34, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-9, at: [38, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-10, at: [42, 18.6], width: 2.8, height: 1.9}
        - {id: f2-north-11, at: [46, 18.6], width: 2.8, height: 1.9}
        - {id: f2-west-1, at: [0, 3.9], width: 2.8, height: 1.9}
        - {id: f2-west-2, at: [0, 9.3], width: 1.6, height: 1.9}
        - {id: f2-west-3, at: [0, 12.2], width: 1.6, height: 1.9}
        - {id: f2-east-1, at: [52, 3.9], width: 2.8, height: 1.9}
        - {id: f2-east-2, at: [52, 9.3], width: 1.6, height: 1.9}
        - {id: f2-east-3, at: [52, 12.2], width: 1.6, height: 1.9}
      obstacles:
        - *lounge-west
        - *lounge-east
        - *lounge-table
        - *lounge-planters
        - *washbasins
        - *cubicles
        - &west-lab-benches {type: bench, rect: [1.8, 1, 3, 5.6], facing: 0, repeat: [4, 1], spacing: [3.4, 0]}
        - &west-lab-cabinets {type: cabinet, rect: [4.4, 7.2, 12.4, 7.8], height: 2, facing: 270}
        - {type: bench, rect: [16.1, 0.8, 16.9, 6], facing: 0}
        - &hall-seats {type: seats, rect: [23.6, 1, 24.15, 6.2], height: 0.85, facing: 180, repeat: [3, 1], spacing: [1.15, 0]}
        - &hall-back-seats {type: seats, rect: [27.05, 1, 27.6, 6.2], height: 1, facing: 180, repeat: [3, 1], spacing: [1.15, 0]}
        - &hall-lectern {type: counter, rect: [21.4, 1, 22.1, 2.8], facing: 0}
        - {type: bench, rect: [34.4, 1, 35.6, 5.6], facing: 0, repeat: [5, 1], spacing: [3.4, 0]}
        - *corner-office-desks
        - *corner-office-shelf
        - *seminar-tables
        - &north-lab-benches {type: bench, rect: [38.4, 13, 39.6, 17.6], facing: 0, repeat: [3, 1], spacing: [3.3, 0]}

    - id: third
      name: Third floor
      elevation: 10.8
      height: 3.3
      rooms:
        - {id: f3-lobby, name: Lift lobby, use: lobby, rect: *lobby, holes: *lift-shaft}
        - {id: f3-west-corridor, name: West corridor, use: corridor, rect: *west-corridor}
        - {id: f3-east-corridor, name: East corridor, use: corridor, rect: *east-corridor}
        - {id: f3-west-stair, name: West stair, use: stair, rect: *west-stair}
        - {id: f3-east-stair, name: East stair, use: stair, rect: *east-stair}
        - {id: f3-women, name: Women's toilets, use: toilet, rect: *women}
        - {id: f3-men, name: Men's toilets, use: toilet, rect: *men}
        - {id: classroom-301, name: Classroom 301, rect: [0, 0, 11.9, 7.8]}
        - {id: seminar-302, name: Seminar room 302, rect: [12.1, 0, 19.9, 7.8]}
        - {id: hall-d, name: Lecture hall D, use: lecture, rect: [20.1, 0, 31.9, 7.8]}
        - {id: seminar-303, name: Seminar room 303, rect: [32.1, 0, 39.9, 7.8]}
        - {id: graduate-office, name: Graduate office, use: office, rect: [40.1, 0, 52, 7.8]}
        - {id: office-304, name: Office 304, use: office, rect: [3.5, 10.8, 7.9, 18.6]}
        - {id: seminar-305, name: Seminar room 305, rect: [8.1, 10.8, 15.9, 18.6]}
        - {id: electronics-lab, name: Electronics lab, use: lab, rect: [36.1, 10.8, 48.5, 18.6]}
      doors:
        - {id: f3-west-stair-door, at: [1.65, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: f3-east-stair-door, at: [50.35, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: f3-west-corridor-door, at: [20, 9.3], width: 1.8, height: 2.1}
        - {id: f3-east-corridor-door, at: [32, 9.3], width: 1.8, height: 2.1}
        - {id: f3-women-door, at: [19, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: f3-men-door, at: [33, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: classroom-301-door, at: [10.8, 7.9], width: 1, height: 2.1, state: closed}
        - {id: seminar-302-door, at: [18.8, 7.9], width: 1, height: 2.1, state: closed}
        - {id: hall-d-west-door, at: [21.3, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: hall-d-east-door, at: [30.7, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: seminar-303-door, at: [33.2, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: graduate-office-door, at: [46, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: office-304-door, at: [5.7, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: seminar-305-door, at: [9.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: electronics-west-door, at: [37.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: electronics-east-door, at: [47.4, 10.7], width: 0.9, height: 2.1, state: closed}
      windows:
        - {id: f3-south-1, at: [2, 0], width: 2.8, height: 1.9}
        - {id: f3-south-2, at: [6, 0], width: 2.8, height: 1.9}
        - {id: f3-south-3, at: [10, 0], width: 2.8, height: 1.9}
        - {id: f3-south-4, at: [14, 0], width: 2.8, height: 1.9}
        - {id: f3-south-5, at: [18, 0], width: 2.8, height: 1.9}
        - {id: f3-south-6, at: [22, 0], width: 2.8, height: 1.9}
        - {id: f3-south-7, at: [26, 0], width: 2.8, height: 1.9}
        - {id: f3-south-8, at: [30, 0], width: 2.8, height: 1.9}
        - {id: f3-south-9, at: [34, 0], width: 2.8, height: 1.9}
        - {id: f3-south-10, at: [38, 0], width: 2.8, height: 1.9}
        - {id: f3-south-11, at: [42, 0], width: 2.8, height: 1.9}
        - {id: f3-south-12, at: [46, 0], width: 2.8, height: 1.9}
        - {id: f3-south-13, at: [50, 0], width: 2.8, height: 1.9}
        - {id: f3-north-1, at: [6, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-2, at: [10, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-3, at: [14, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-4, at: [18, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-5, at: [22, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-6, at: [26, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-7, at: [30, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-8, at: [34, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-9, at: [38, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-10, at: [42, 18.6], width: 2.8, height: 1.9}
        - {id: f3-north-11, at: [46, 18.6], width: 2.8, height: 1.9}
        - {id: f3-west-1, at: [0, 3.9], width: 2.8, height: 1.9}
        - {id: f3-west-2, at: [0, 9.3], width: 1.6, height: 1.9}
        - {id: f3-west-3, at: [0, 12.2], width: 1.6, height: 1.9}
        - {id: f3-east-1, at: [52, 3.9], width: 2.8, height: 1.9}
        - {id: f3-east-2, at: [52, 9.3], width: 1.6, height: 1.9}
        - {id: f3-east-3, at: [52, 12.2], width: 1.6, height: 1.9}
      obstacles:
        - *lounge-west
        - *lounge-east
        - *lounge-table
        - *lounge-planters
        - *washbasins
        - *cubicles
        - {type: table, rect: [1.2, 1.2, 3.2, 2.6], repeat: [3, 2], spacing: [3.2, 2.8]}
        - {type: table, rect: [13.2, 1.2, 15.2, 2.6], repeat: [2, 2], spacing: [3.2, 2.8]}
        - *hall-seats
        - *hall-back-seats
        - *hall-lectern
        - *east-seminar-tables
        - &open-office-desks {type: desk, rect: [41.2, 1.2, 44.4, 2.2], repeat: [2, 2], spacing: [6.2, 2.8]}
        - *corner-office-desks
        - *corner-office-shelf
        - *seminar-tables
        - *north-lab-benches

    - id: fourth
      name: Fourth floor
      elevation: 14.4
      height: 3.3
      rooms:
        - {id: f4-lobby, name: Lift lobby, use: lobby, rect: *lobby, holes: *lift-shaft}
        - {id: f4-west-corridor, name: West corridor, use: corridor, rect: *west-corridor}
        - {id: f4-east-corridor, name: East corridor, use: corridor, rect: *east-corridor}
        - {id: f4-west-stair, name: West stair, use: stair, rect: *west-stair}
        - {id: f4-east-stair, name: East stair, use: stair, rect: *east-stair}
        - {id: f4-women, name: Women's toilets, use: toilet, rect: *women}
        - {id: f4-men, name: Men's toilets, use: toilet, rect: *men}
        - {id: research-lab, name: Research lab, use: lab, rect: [0, 0, 15.9, 7.8]}
        - {id: office-401, name: Office 401, use: office, rect: [16.1, 0, 19.9, 7.8]}
        - {id: boardroom, name: Boardroom, use: office, rect: [20.1, 0, 31.9, 7.8]}
        - {id: office-402, name: Office 402, use: office, rect: [32.1, 0, 35.9, 7.8]}
        - {id: office-403, name: Office 403, use: office, rect: [36.1, 0, 39.9, 7.8]}
        - {id: faculty-office, name: Faculty office, use: office, rect: [40.1, 0, 52, 7.8]}
        - {id: office-404, name: Office 404, use: office, rect: [3.5, 10.8, 7.9, 18.6]}
        - {id: staff-room, name: Staff room, use: canteen, rect: [8.1, 10.8, 15.9, 18.6]}
        - {id: office-405, name: Office 405, use: office, rect: [36.1, 10.8, 39.9, 18.6]}
        - {id: office-406, name: Office 406, use: office, rect: [40.1, 10.8, 43.9, 18.6]}
        - {id: archive, name: Archive, use: store, rect: [44.1, 10.8, 48.5, 18.6]}
      doors:
        - {id: f4-west-stair-door, at: [1.65, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: f4-east-stair-door, at: [50.35, 10.7], width: 1.5, height: 2.1, state: closed}
        - {id: f4-west-corridor-door, at: [20, 9.3], width: 1.8, height: 2.1}
        - {id: f4-east-corridor-door, at: [32, 9.3], width: 1.8, height: 2.1}
        - {id: f4-women-door, at: [19, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: f4-men-door, at: [33, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: research-west-door, at: [2.4, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: research-east-door, at: [14.6, 7.9], width: 1.2, height: 2.1, state: closed}
        - {id: office-401-door, at: [18, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: boardroom-door, at: [26, 7.9], width: 1.5, height: 2.1, state: closed}
        - {id: office-402-door, at: [34.6, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: office-403-door, at: [38.6, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: faculty-office-door, at: [46, 7.9], width: 0.9, height: 2.1, state: closed}
        - {id: office-404-door, at: [5.7, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: staff-room-door, at: [9.2, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: office-405-door, at: [38.6, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: office-406-door, at: [42.6, 10.7], width: 0.9, height: 2.1, state: closed}
        - {id: archive-door, at: [46.3, 10.7], width: 0.9, height: 2.1, state: closed}
      windows:
        - {id: f4-south-1, at: [2, 0], width: 2.8, height: 1.9}
        - {id: f4-south-2, at: [6, 0], width: 2.8, height: 1.9}
        - {id: f4-south-3, at: [10, 0], width: 2.8, height: 1.9}
        - {id: f4-south-4, at: [14, 0], width: 2.8, height: 1.9}
        - {id: f4-south-5, at: [18, 0], width: 2.8, height: 1.9}
        - {id: f4-south-6, at: [22, 0], width: 2.8, height: 1.9}
        - {id: f4-south-7, at: [26, 0], width: 2.8, height: 1.9}
        - {id: f4-south-8, at: [30, 0], width: 2.8, height: 1.9}
        - {id: f4-south-9, at: [34, 0], width: 2.8, height: 1.9}
        - {id: f4-south-10, at: [38, 0], width: 2.8, height: 1.9}
        - {id: f4-south-11, at: [42, 0], width: 2.8, height: 1.9}
        - {id: f4-south-12, at: [46, 0], width: 2.8, height: 1.9}
        - {id: f4-south-13, at: [50, 0], width: 2.8, height: 1.9}
        - {id: f4-north-1, at: [6, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-2, at: [10, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-3, at: [14, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-4, at: [18, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-5, at: [22, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-6, at: [26, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-7, at: [30, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-8, at: [34, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-9, at: [38, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-10, at: [42, 18.6], width: 2.8, height: 1.9}
        - {id: f4-north-11, at: [46, 18.6], width: 2.8, height: 1.9}
        - {id: f4-west-1, at: [0, 3.9], width: 2.8, height: 1.9}
        - {id: f4-west-2, at: [0, 9.3], width: 1.6, height: 1.9}
        - {id: f4-west-3, at: [0, 12.2], width: 1.6, height: 1.9}
        - {id: f4-east-1, at: [52, 3.9], width: 2.8, height: 1.9}
        - {id: f4-east-2, at: [52, 9.3], width: 1.6, height: 1.9}
        - {id: f4-east-3, at: [52, 12.2], width: 1.6, height: 1.9}
      obstacles:
        - *lounge-west
        - *lounge-east
        - *lounge-table
        - *lounge-planters
        - *washbasins
        - *cubicles
        - *west-lab-benches
        - *west-lab-cabinets
        - {type: desk, rect: [16.1, 1, 17.1, 2.6], facing: 0, repeat: [1, 2], spacing: [0, 2.6]}
        - {type: table, rect: [22.4, 2.6, 29.6, 4.6]}
        - {type: desk, rect: [32.1, 1, 33.1, 2.6], facing: 0, repeat: [2, 2], spacing: [4, 2.6]}
        - *open-office-desks
        - *corner-office-desks
        - *corner-office-shelf
        - *seminar-tables
        - {type: desk, rect: [36.1, 13, 37.1, 14.6], facing: 0, repeat: [2, 2], spacing: [4, 2.6]}
        - {type: shelf, rect: [44.1, 12.6, 44.6, 18], facing: 0, repeat: [3, 1], spacing: [1.95, 0]}

  # One switchback a storey in each stairwell: a flight, a half landing against the north wall, and a flight back.
  stairs:
    - id: west-stair-0-1
      width: 1.5
      path: [[2.55, 13.9, 0], [2.55, 17, 1.8], [2.55, 17.85, 1.8], [0.75, 17.85, 1.8], [0.75, 17, 1.8], [0.75, 13.9, 3.6]]
    - id: west-stair-1-2
      width: 1.5
      path: [[2.55, 13.9, 3.6], [2.55, 17, 5.4], [2.55, 17.85, 5.4], [0.75, 17.85, 5.4], [0.75, 17, 5.4], [0.75, 13.9, 7.2]]
    - id: west-stair-2-3
      width: 1.5
      path: [[2.55, 13.9, 7.2], [2.55, 17, 9], [2.55, 17.85, 9], [0.75, 17.85, 9], [0.75, 17, 9], [0.75, 13.9, 10.8]]
    - id: west-stair-3-4
      width: 1.5
      path: [[2.55, 13.9, 10.8], [2.55, 17, 12.6], [2.55, 17.85, 12.6], [0.75, 17.85, 12.6], [0.75, 17, 12.6], [0.75, 13.9, 14.4]]
    - id: east-stair-0-1
      width: 1.5
      path: [[49.45, 13.9, 0], [49.45, 17, 1.8], [49.45, 17.85, 1.8], [51.25, 17.85, 1.8], [51.25, 17, 1.8], [51.25, 13.9, 3.6]]
    - id: east-stair-1-2
      width: 1.5
      path: [[49.45, 13.9, 3.6], [49.45, 17, 5.4], [49.45, 17.85, 5.4], [51.25, 17.85, 5.4], [51.25, 17, 5.4], [51.25, 13.9, 7.2]]
    - id: east-stair-2-3
      width: 1.5
      path: [[49.45, 13.9, 7.2], [49.45, 17, 9], [49.45, 17.85, 9], [51.25, 17.85, 9], [51.25, 17, 9], [51.25, 13.9, 10.8]]
    - id: east-stair-3-4
      width: 1.5
      path: [[49.45, 13.9, 10.8], [49.45, 17, 12.6], [49.45, 17.85, 12.6], [51.25, 17.85, 12.6], [51.25, 17, 12.6], [51.25, 13.9, 14.4]]

  lifts:
    - {id: lift-1, at: [24.8, 11.6], width: 1.1}
    - {id: lift-2, at: [27.2, 11.6], width: 1.1, evacuation: true}

  assembly_points:
    - {id: front-lawn, name: Front lawn, at: [24, -21], exits: [main-entrance]}
    - {id: west-lawn, name: West lawn, at: [-16, 10], exits: [west-exit]}
    - {id: east-lawn, name: East lawn, at: [68, 10], exits: [east-exit]}

# The delays are our own, and not measured. A class leaves together, a lab first makes its work safe,
# and people at their own desks take longest.
people:
  - {id: theatre-a-class, label: Students, room: theatre-a, area: [32.1, -0.9, 41.9, 6], count: 50, delay: &class {lognormal: [3.1, 0.45], max: 70}}
  - {id: theatre-b-class, label: Students, room: theatre-b, area: [42.1, -1.4, 52, 6.6], count: 40, delay: *class}
  - {id: seminar-g1-class, label: Students, room: seminar-g1, count: 10, delay: *class}
  - {id: cafe-customers, label: Students, room: cafe, area: [3, 0, 19.9, 7.8], count: 22, delay: &at-leisure {lognormal: [3.6, 0.5], max: 110}}
  - {id: readers, label: Students, room: library, count: 18, delay: *at-leisure}
  - {id: common-room-students, label: Students, room: common-room, count: 8, delay: *at-leisure}
  - {id: terrace-students, label: Students, room: terrace, count: 6, delay: *at-leisure}
  - {id: computer-class, label: Students, room: computer-lab, count: 16, delay: *at-leisure}
  - {id: seminar-101-class, label: Students, room: seminar-101, count: 10, delay: *class}
  - {id: chemistry-class, label: Students, room: chemistry-lab, count: 20, delay: &in-lab {lognormal: [3.8, 0.35], max: 100}}
  - {id: physics-class, label: Students, room: physics-lab, count: 20, delay: *in-lab}
  - {id: hall-c-class, label: Students, room: hall-c, area: [23.6, 0, 31, 7], count: 28, delay: *class}
  - {id: classroom-301-class, label: Students, room: classroom-301, count: 18, delay: *class}
  - {id: seminar-302-class, label: Students, room: seminar-302, area: [12.1, 0, 19.9, 6.4], count: 11, delay: &prompt {uniform: [4, 25]}}
  - {id: hall-d-class, label: Students, room: hall-d, area: [23.6, 0, 31, 7], count: 26, delay: *class}
  - {id: electronics-class, label: Students, room: electronics-lab, count: 12, delay: *in-lab}
  - {id: graduates, label: Students, room: graduate-office, count: 7, delay: &at-desk {lognormal: [3.9, 0.45], max: 120}}

  - {id: receptionist, label: Staff, room: foyer, at: [[31.1, 2.7]], delay: 60}
  - {id: cafe-staff, label: Staff, room: cafe, at: [[0.9, 2.5], [0.9, 5]], delay: *in-lab}
  - {id: lecturer-a, label: Staff, room: theatre-a, at: [[39, -4.3]], delay: &last-out {uniform: [60, 80]}}
  - {id: lecturer-b, label: Staff, room: theatre-b, at: [[49, -4.3]], delay: *last-out}
  - {id: lecturer-c, label: Staff, room: hall-c, at: [[21.4, 4]], delay: *last-out}
  - {id: lecturer-d, label: Staff, room: hall-d, at: [[21.4, 4]], delay: *last-out}
  - {id: tutor-302, label: Staff, room: seminar-302, at: [[15.8, 6.9]], delay: 30}
  - {id: student-office-staff, label: Staff, room: student-office, area: [36.1, 13.3, 43.9, 18.6], count: 4, delay: *at-desk}
  - {id: librarians, label: Staff, room: library, at: [[19, 2.2], [19, 3.8]], delay: *last-out}
  - {id: technicians-on-duty, label: Staff, room: technicians, count: 3, delay: *in-lab}
  - {id: researchers, label: Staff, room: research-lab, count: 9, delay: *in-lab}
  - {id: faculty-staff, label: Staff, room: faculty-office, count: 6, delay: *at-desk}
  - {id: staff-on-break, label: Staff, room: staff-room, count: 6, delay: *at-leisure}
  - {id: professors-401, label: Staff, room: office-401, count: 2, delay: *at-desk}
  - {id: professors-402, label: Staff, room: office-402, count: 2, delay: *at-desk}
  - {id: professors-405, label: Staff, room: office-405, count: 2, delay: *at-desk}
  - {id: board, label: Staff, room: boardroom, count: 5, delay: *at-desk}

  - {id: wheelchair-user, label: Staff, room: faculty-office, count: 1, profile: wheelchair, delay: *class}
  - {id: third-floor-warden, label: Staff, room: graduate-office, count: 1, role: warden, delay: 15, sweeps: [graduate-office, electronics-lab, seminar-303]}
  - {id: fourth-floor-warden, label: Staff, room: faculty-office, count: 1, role: warden, delay: 15, sweeps: [faculty-office, office-405, office-402, boardroom]}

  # Visitors leave the way they came in, if they remember it.
  - {id: open-day-tour, label: Visitors, room: foyer, area: [22, -1, 29, 5.5], count: 14, exit: main-entrance, delay: *at-leisure}
  - {id: gallery-visitors, label: Visitors, room: gallery, area: [20.1, 6, 31.9, 9], count: 6, familiar: false, knows: main-entrance, delay: *at-leisure}
  - {id: board-guests, label: Visitors, room: boardroom, count: 6, familiar: false, delay: *class}

# Where a trainee may begin. The first is the default.
starts:
  - {id: seminar-start, name: "Seminar room 302, third floor", room: seminar-302, at: [15.8, 0.7], facing: 70}
  - {id: chemistry-start, name: "Chemistry lab, second floor", room: chemistry-lab, at: [7.5, 2], facing: 90}
  - {id: boardroom-start, name: "Boardroom, fourth floor", room: boardroom, at: [21.2, 1.4], facing: 35}
  - {id: corridor-start, name: "West corridor, third floor", room: f3-west-corridor, at: [14.6, 10.2], facing: 196}
  - {id: library-start, name: "Library, first floor", room: library, at: [9.8, 5.6], facing: 340}
  - {id: terrace-start, name: "Roof terrace, first floor", room: terrace, at: [50.5, -2.6], facing: 165}
  - {id: theatre-start, name: "Lecture theatre A, ground floor", room: theatre-a, at: [37, 5.8], facing: 270}
