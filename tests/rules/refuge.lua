-- The script of refuge.xml.
function step()
  story_step()
end
