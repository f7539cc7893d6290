# What meshes of furniture and goods are made of. Density times thickness is the fuel behind a square metre of surface.
# docs/fire.md explains the keys. None of these has been fitted to a test.
materials:
  wood:
    {conductivity: 0.12, density: 510, specific_heat: 1380, thickness: 0.019, fuel: wood,
     source: "CFAST thermal, SOFTWOOD"}
  upholstery:
    {conductivity: 0.04, density: 50, specific_heat: 1400, thickness: 0.1, fuel: upholstery,
     source: "ours, unconfirmed: about the load of the shipped armchair"}
  cardboard:
    {conductivity: 0.06, density: 150, specific_heat: 1400, thickness: 0.016, fuel: paper,
     source: "ours, unconfirmed: the load of the shipped cardboard box"}
  plastic:
    {conductivity: 0.2, density: 900, specific_heat: 1900, thickness: 0.003, fuel: polypropylene,
     source: "ours, unconfirmed: a moulding of 3 mm"}
