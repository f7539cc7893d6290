muster: 1
name: One junction
streets:
  network: ../../content/scenarios/millbrook.osm
  vehicles_per_hour: 0
  drives: [{ id: car, from: "5#1" }]
