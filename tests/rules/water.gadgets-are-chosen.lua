-- Deme is in hand at first. Each gadget has its own control, and one control cycles them.
local function cleans()
  walk_to(10, 2.5)
  hold("gadget", 3)
  rewind(3)
  local before = deaths()
  walk_to(10, 5)
  local clean = deaths() == before
  rewind(100)
  hold("dismiss", 1)
  return clean
end
assert(not cleans())
press("next_gadget")
assert(cleans())
press("next_gadget")
assert(not cleans())
for _, other in ipairs({ "deme", "acea", "no_gadget" }) do
  press("osei")
  assert(cleans())
  press(other)
  assert(not cleans())
end
