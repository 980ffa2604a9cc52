-- levels/adventure/finale.xml: Worf on his throne.
wait(0.1)
for _ = 1, 2 do
    press("confirm")
end
hold("map", 2)
