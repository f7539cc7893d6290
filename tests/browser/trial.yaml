muster: 1
streets:
  network: ../../content/scenarios/millbrook.osm
  vehicles_per_hour: 0
  trials: [{ id: only, from: "5#1", speed: 13.9, yellow_at: 6 }]
