-- Presses all three buttons at once.
for _, button in ipairs({ "0_secret_pyramid", "1_secret_ball" }) do
    walk_to("button_1_ff_gate_" .. button)
    wait(12)
    rewind(now())
end
walk_to("button_1_ff_gate_1_secret_block")
wait(2)
walk_to(0, 15)
move(0, 1, 4)
assert(not won())
