# Two stages in a fixed cycle. Each ends at its own second, so junctions with offsets keep a green wave.
id: fixed-time
groups: {main: main, side: side, main-walk: main walk, side-walk: side walk}
timings: {cycle: 90, main-ends: 30, side-ends: 73, walk: 7, clearance: 2}
states:
  - {name: main-go, green: [main, main-walk], go: [{to: main-hurry, after: walk, at: main-ends}]}
  - {name: main-hurry, green: main, flashing_red: main-walk, for: crossing}
  - {name: main-yellow, yellow: main, for: yellow}
  - {name: main-clear, for: clearance}
  - {name: side-go, green: [side, side-walk], go: [{to: side-hurry, after: walk, at: side-ends}]}
  - {name: side-hurry, green: side, flashing_red: side-walk, for: crossing}
  - {name: side-yellow, yellow: side, for: yellow}
  - {name: side-clear, for: clearance}
