# A crossing by itself, with a button. After the green man, traffic may go on flashing amber once the way is clear.
id: pelican
groups: {traffic: traffic, walk: walk}
timings: {least-green: 20, yellow: 3, clearance: 2, green-man: 6}
states:
  - {name: go, green: traffic, go: [{to: amber, after: least-green, called: walk}]}
  - {name: amber, yellow: traffic, for: yellow}
  - {name: clear, for: clearance}
  - {name: green-man, green: walk, for: green-man}
  - {name: flashing, flashing_yellow: traffic, flashing_green: walk, for: crossing}
