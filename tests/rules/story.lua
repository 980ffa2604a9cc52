-- The script of story.xml.
state.visits = 0

function step()
  story_step()
end

function count()
  state.visits = state.visits + 1
  if state.visits == 2 then
    story_step()
  end
end
