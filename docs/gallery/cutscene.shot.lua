-- levels/tutorial.xml: Xylos meets Kron.
wait(0.02)
for _ = 1, 3 do
    press("confirm")
end
hold("map", 1.1)
