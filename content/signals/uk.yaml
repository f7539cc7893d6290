# Red and amber for 2 s before green, and amber for 3 s after it. People cross in a stage of their own, on request.
id: uk
groups: {main: main, side: side, walk: walk}
timings: {red-yellow: 2, yellow: 3, clearance: 2, least-green: 7, most-green: 30, green-man: 6, gap: 3}
states:
  - {name: main-ready, red_yellow: main, for: red-yellow}
  - name: main-go
    green: main
    go:
      - {to: main-amber, after: least-green, called: [side, walk], idle: main}
      - {to: main-amber, after: most-green, called: [side, walk]}
  - {name: main-amber, yellow: main, for: yellow}
  - {name: main-clear, for: clearance}
  - {name: side-ready, red_yellow: side, for: red-yellow}
  - name: side-go
    green: side
    go: [{to: side-amber, after: least-green, idle: side}, {to: side-amber, after: most-green}]
  - {name: side-amber, yellow: side, for: yellow}
  - name: side-clear
    go: [{to: green-man, after: clearance, called: walk}, {to: main-ready, after: clearance, uncalled: walk}]
  - {name: green-man, green: walk, for: green-man}
  - {name: finish-crossing, for: crossing}
