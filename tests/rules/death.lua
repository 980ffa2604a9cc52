-- The script of death.xml.
function step()
  story_step()
end
