-- The script of playground.xml: a variable that rewinds, and a wall in one far corner.
state.visits = 0

function count()
  state.visits = state.visits + 1
end

function step()
  story_step()
end
