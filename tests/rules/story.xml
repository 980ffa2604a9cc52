<!-- Triggers whose script takes steps in the story, each of which shows as a wall in the timeline. -->
<level version="1" title="Story">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="trigger_step" at="6 1 0" size="2 2 2"/>
  <node name="trigger_count" at="-6 1 0" size="2 2 2"/>
  <script file="story.lua"/>
</level>
