# The dilemma zone: who stops, and who goes, when yellow comes at different times from the stop line? Some trials warn
# with a tone first, one never changes, and one has a yellow that is too short. The rows are in trials.csv.
muster: 1
name: Yellow light experiment
briefing: Drive straight ahead at 50 km/h, and obey the signals. You are put back at the start after each trial.
alarm: manual

streets:
  network: millbrook.osm
  vehicles_per_hour: 0
  drives:
    - {id: car, name: The trials, from: "1#0"}
  trials:
    - {id: practice, from: "1#0", speed: 13.9, yellow_at: 5}
    - {id: near, from: "1#0", speed: 13.9, yellow_at: 2}
    - {id: green, from: "1#0", speed: 13.9}
    - {id: dilemma, from: "1#0", speed: 13.9, yellow_at: 3.2}
    - {id: warned, from: "1#0", speed: 13.9, yellow_at: 3.2, cue_at: 4.5, cue: Signal about to change}
    - {id: short, from: "1#0", speed: 13.9, yellow_at: 3.2, yellow: 2, waive: yellow}
