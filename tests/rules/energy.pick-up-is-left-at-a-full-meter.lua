-- A pick-up is left alone at a full meter.
wait(200)
walk_to("energyspawn_30")
walk_to(0, 0)
rewind(180)
local before = energy()
walk_to("energyspawn_30")
assert(energy() > before + 30)
