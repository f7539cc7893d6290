# NEMA's dual ring: 1, 2 | 3, 4 beside 5, 6 | 7, 8. Odd phases are the turns across traffic, which run first if they
# are called, and may then go on by giving way. It rests in 2 and 6. Both rings cross a barrier together, and the one
# that clears sooner waits there in red.
id: nema
groups:
  {1: main-b across, 5: main-a across, 3: side-b across, 7: side-a across, 2: main-a, 6: main-b, 4: side-a, 8: side-b,
   main-walk: main walk, side-walk: side walk}
timings:
  {least-green: 7, turn-least: 5, main-most: 40, side-most: 25, turn-most: 15, gap: 3, walk: 7, clearance: 2}
states:
  - {name: 2-start, ring: one, green: 2, give_way: 5, for: 1}
  - {name: 2-green, ring: one, green: 2, give_way: 5,
     go: [{to: 2-ready, after: least-green, idle: 2, called: &others [3, 4, 7, 8, main-walk, side-walk]},
          {to: 2-ready, after: main-most, called: *others}]}
  - {name: 2-ready, ring: one, green: 2, give_way: 5, go: [{to: 2-yellow, with: [6-ready, main-wait]}]}
  - {name: 2-yellow, ring: one, yellow: [2, 5], for: yellow}
  - {name: 2-red, ring: one, for: clearance}
  - {name: one-after-main, ring: one,
     go: [{to: 3-green, called: 3, with: two-after-main}, {to: 4-start, uncalled: 3, with: two-after-main}]}
  - {name: 3-green, ring: one, green: 3,
     go: [{to: 3-yellow, after: turn-least, idle: 3}, {to: 3-yellow, after: turn-most}]}
  - {name: 3-yellow, ring: one, yellow: 3, for: yellow}
  - {name: 3-red, ring: one, for: clearance}
  - {name: 4-start, ring: one, green: 4, give_way: 7, for: 1}
  - {name: 4-green, ring: one, green: 4, give_way: 7,
     go: [{to: 4-ready, after: least-green, idle: 4},
          {to: 4-ready, after: side-most}]}
  - {name: 4-ready, ring: one, green: 4, give_way: 7, go: [{to: 4-yellow, with: [8-ready, side-wait]}]}
  - {name: 4-yellow, ring: one, yellow: [4, 7], for: yellow}
  - {name: 4-red, ring: one, for: clearance}
  - {name: one-after-side, ring: one,
     go: [{to: 1-green, called: 1, with: two-after-side}, {to: 2-start, uncalled: 1, with: two-after-side}]}
  - {name: 1-green, ring: one, green: 1,
     go: [{to: 1-yellow, after: turn-least, idle: 1}, {to: 1-yellow, after: turn-most}]}
  - {name: 1-yellow, ring: one, yellow: 1, for: yellow}
  - {name: 1-red, ring: one, for: clearance}

  - {name: 6-start, ring: two, green: 6, give_way: 1, for: 1}
  - {name: 6-green, ring: two, green: 6, give_way: 1,
     go: [{to: 6-ready, after: least-green, idle: 6, called: *others},
          {to: 6-ready, after: main-most, called: *others}]}
  - {name: 6-ready, ring: two, green: 6, give_way: 1, go: [{to: 6-yellow, with: [2-ready, main-wait]}]}
  - {name: 6-yellow, ring: two, yellow: [6, 1], for: yellow}
  - {name: 6-red, ring: two, for: clearance}
  - {name: two-after-main, ring: two,
     go: [{to: 7-green, called: 7, with: one-after-main}, {to: 8-start, uncalled: 7, with: one-after-main}]}
  - {name: 7-green, ring: two, green: 7,
     go: [{to: 7-yellow, after: turn-least, idle: 7}, {to: 7-yellow, after: turn-most}]}
  - {name: 7-yellow, ring: two, yellow: 7, for: yellow}
  - {name: 7-red, ring: two, for: clearance}
  - {name: 8-start, ring: two, green: 8, give_way: 3, for: 1}
  - {name: 8-green, ring: two, green: 8, give_way: 3,
     go: [{to: 8-ready, after: least-green, idle: 8},
          {to: 8-ready, after: side-most}]}
  - {name: 8-ready, ring: two, green: 8, give_way: 3, go: [{to: 8-yellow, with: [4-ready, side-wait]}]}
  - {name: 8-yellow, ring: two, yellow: [8, 3], for: yellow}
  - {name: 8-red, ring: two, for: clearance}
  - {name: two-after-side, ring: two,
     go: [{to: 5-green, called: 5, with: one-after-side}, {to: 6-start, uncalled: 5, with: one-after-side}]}
  - {name: 5-green, ring: two, green: 5,
     go: [{to: 5-yellow, after: turn-least, idle: 5}, {to: 5-yellow, after: turn-most}]}
  - {name: 5-yellow, ring: two, yellow: 5, for: yellow}
  - {name: 5-red, ring: two, for: clearance}

  - {name: main-wait, ring: main-walk, go: [{to: main-cross, called: main-walk, with: 2-start}]}
  - {name: main-cross, ring: main-walk, green: main-walk, for: walk}
  - {name: main-hurry, ring: main-walk, flashing_red: main-walk, for: crossing}
  - {name: side-wait, ring: side-walk, go: [{to: side-cross, called: side-walk, with: 4-start}]}
  - {name: side-cross, ring: side-walk, green: side-walk, for: walk}
  - {name: side-hurry, ring: side-walk, flashing_red: side-walk, for: crossing}
