-- Xylos meets Kron.
choose("new_game")
choose("slot_1")
wait(0.02)
for _ = 1, 3 do
    press("confirm")
end
hold("map", 1.5)
