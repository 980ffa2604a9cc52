local function go(x, z)
    walk_to(x, 2)
    walk_to(x, z)
end

go(4, 14)
wait(10)
rewind(now())

go(-4, 20.5)
rewind(now())

go(4, 24)
wait(10)
rewind(now())

go(-4, 25)
walk_to("seed")
assert(won() and deaths() == 0)
