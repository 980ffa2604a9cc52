-- Keys are outside time.
wait(5)
walk_to("key_red")
rewind(10)
dismiss()
walk_to(0, 9)
assert(now() < 3)
