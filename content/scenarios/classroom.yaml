# About the smallest useful scenario: one room, one corridor, one exit and one group of people.
muster: 1
name: One classroom

building:
  floors:
    - id: ground
      rooms:
        - {id: classroom, use: classroom, rect: [0, 0, 9, 7]} # x0, y0, x1, y1 in metres
        - {id: corridor, use: corridor, rect: [0, 7.2, 16, 9.2]} # the 0.2 m between the two is the wall
      doors:
        - {id: classroom-door, at: [1.2, 7.1], width: 0.9, state: closed} # `at` is the middle of the opening
        - {id: way-out, at: [16, 8.2], width: 1.2}
      windows:
        - {id: classroom-window, at: [4.5, 0], width: 6}

people:
  - {id: pupils, room: classroom, count: 28, delay: {uniform: [5, 20]}} # seconds from the alarm to setting off
