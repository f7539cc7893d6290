# Red and yellow for 1 s before green, and yellow by the speed limit after it. A crossing goes straight from green to
# red, early enough to be cleared.
id: german
groups: {main: main, side: side, main-walk: main walk, side-walk: side walk}
timings: {cycle: 90, main-ends: 30, side-ends: 73, walk: 7, red-yellow: 1, clearance: 2}
states:
  - {name: main-ready, red_yellow: main, for: red-yellow}
  - {name: main-go, green: [main, main-walk], go: [{to: main-last, after: walk, at: main-ends}]}
  - {name: main-last, green: main, for: crossing}
  - {name: main-yellow, yellow: main, for: yellow}
  - {name: main-clear, for: clearance}
  - {name: side-ready, red_yellow: side, for: red-yellow}
  - {name: side-go, green: [side, side-walk], go: [{to: side-last, after: walk, at: side-ends}]}
  - {name: side-last, green: side, for: crossing}
  - {name: side-yellow, yellow: side, for: yellow}
  - {name: side-clear, for: clearance}
