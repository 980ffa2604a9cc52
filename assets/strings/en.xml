<strings version="1">
  <!-- Names -->
  <string key="name.xylos">Xylos</string>
  <string key="name.kron">Kron</string>

  <!-- Kron, anywhere -->
  <string key="kron.no_energy">I'm all wound down! Wait a bit, or grab some energy.</string>
  <string key="kron.claimed">Hands off! Your echo is going to use that.</string>
  <string key="kron.no_room">No room for the crate here. Try another spot.</string>
  <string key="kron.rescue_1">Got you! Let's say that never happened.</string>
  <string key="kron.rescue_2">Whoops! Good thing you brought a watch.</string>
  <string key="kron.rescue_3">Back you come. That one was free.</string>
  <string key="kron.rescue_4">I saw nothing. Have another go!</string>
  <string key="kron.broke.blocked">Your echo broke! Something was in its way.</string>
  <string key="kron.broke.ground_gone">Your echo broke! The ground it stood on was gone.</string>
  <string key="kron.broke.out_of_reach">Your echo broke! It could not reach the thing it needed.</string>
  <string key="kron.broke.pit">Your echo broke! It fell too far.</string>
  <string key="kron.broke.hazard">Your echo broke! It touched the spikes.</string>
  <string key="kron.broke.water">Your echo broke! It went in the dirty water.</string>
  <string key="kron.broke.blight">Your echo broke! Echoes cannot go in that mist.</string>
  <string key="kron.broke.guard">Your echo broke! A guard got it.</string>

  <!-- The prologue -->
  <string key="level.tutorial">Worf's World of Work</string>
  <string key="hint.tutorial.1">Follow the path to the next beam of light.</string>
  <string key="hint.tutorial.2">Run with {move} and jump with {jump}. The tower is past the fifth seed.</string>
  <string key="story.opening.quarry">This is Worf's World of Work. Worf gets the world. You get the work.</string>
  <string key="story.opening.dig">Rock. Rock. Another rock. Ooh, a shiny rock!</string>
  <string key="story.opening.ouch">OW! Mind the face! I tell the time with that.</string>
  <string key="story.opening.kron">I'm Kron. I bend time. I only lay down for a nap... 1,337 years ago.</string>
  <string key="story.opening.tower">Get me to the old tower, and I'll get you out of here.</string>
  <string key="story.opening.go">No more digging? Let's go!</string>
  <string key="kron.tutorial.run">Run with {move}. I would, but I only have hands.</string>
  <string key="kron.tutorial.look">The path turns here. Look around with {camera}.</string>
  <string key="kron.tutorial.jump">Press {jump} to hop up that step.</string>
  <string key="kron.tutorial.leap">Hold {jump} for a big jump. If you ever fall, I'll catch you.</string>
  <string key="kron.tutorial.energy">See that hourglass? It tops up my energy. Stuck? Press {pause} for a hint.</string>
  <string key="story.closing.tower">The tower! From here I can jump back years and years.</string>
  <string key="story.closing.village">My village is hungry, Kron. Could we go back and fix that?</string>
  <string key="story.closing.past">We have seeds, and all the time in the world. Hold on to your hair!</string>

  <!-- 1 -->
  <string key="puzzle.the_one">The One</string>
  <string key="hint.the_one.1">Follow the dots from the glowing wall. Where do they go?</string>
  <string key="hint.the_one.2">Step on the round button. Then run through the gap to the seed.</string>
  <string key="kron.the_one.arrive">A seed, behind a glowing wall! And a big button. Go on, step on it.</string>
  <string key="kron.the_one.shut">Bonk. Follow the dots on the ground to the button.</string>
  <string key="kron.the_one.open">Click! The dots light up, and the wall is gone. Get that seed!</string>
  <string key="kron.the_one.won">One seed! Keep it safe. Worf hates it when things grow for free.</string>

  <!-- 2 -->
  <string key="puzzle.were_closed">We're Closed</string>
  <string key="hint.were_closed.1">Someone has to stay on the button. It could be you, from a moment ago.</string>
  <string key="hint.were_closed.2">Stand on the button and count to five. Hold {rewind} until you are off it. Now run through.</string>
  <string key="kron.were_closed.arrive">Another button. This one needs someone to stay on it.</string>
  <string key="kron.were_closed.press">Stay here and count to five. Then hold {rewind} until you are off the button.</string>
  <string key="kron.were_closed.shut">It shut. How rude! Go back to the button. I know a trick.</string>
  <string key="kron.were_closed.echo">That's your echo! It does what you just did. Run to the wall!</string>
  <string key="kron.were_closed.too_short">Your echo is done. Stand on the button for longer, then hold {rewind}.</string>
  <string key="kron.were_closed.won">You and you make a great team.</string>

  <!-- 3 -->
  <string key="puzzle.going_up">Going Up</string>
  <string key="hint.going_up.1">You need to be on the lift before your echo steps on the button.</string>
  <string key="hint.going_up.2">Stand still on the lift. Then stand on the button and count to five. Hold {rewind} until you are back on the lift.</string>
  <string key="kron.going_up.arrive">The seed is way up there. Go and stand on that lift.</string>
  <string key="kron.going_up.stand_still">First, stand still here and count to three. Then go to the button.</string>
  <string key="kron.going_up.too_soon">There it goes, without you! Stand still on the lift first.</string>
  <string key="kron.going_up.press">Count to five. Then hold {rewind} to BEFORE the press, back on the lift.</string>
  <string key="kron.going_up.further">Not far enough! Hold {rewind} again, to before you pressed the button.</string>
  <string key="kron.going_up.echo">Now wait on the lift. Your echo will do the work. Hop off at the top!</string>
  <string key="kron.going_up.missed">Missed it? Lift first, then a long stand on the button, then {rewind}.</string>
  <string key="kron.going_up.won">Top floor: seeds, clouds and one very proud watch.</string>

  <!-- 4 -->
  <string key="puzzle.seeing_double">Seeing Double</string>
  <string key="hint.seeing_double.1">Both buttons must be down at the same time.</string>
  <string key="hint.seeing_double.2">Stand on one button and count to five. Hold {rewind}. Then go and stand on the other.</string>
  <string key="kron.seeing_double.arrive">Two buttons at once? Your legs are not that long.</string>
  <string key="kron.seeing_double.press">Stay a while, then hold {rewind}. Your echo can have this one.</string>
  <string key="kron.seeing_double.echo">You take the other button! Slow echo? Hold {fast_forward} to hurry time.</string>
  <string key="kron.seeing_double.won">Twice the Xylos. Same number of socks to wash.</string>

  <!-- 5 -->
  <string key="puzzle.double_lockdown">Double Lockdown</string>
  <string key="hint.double_lockdown.1">Two to hold the buttons, and one to run. You can have more than one echo.</string>
  <string key="hint.double_lockdown.2">Count to ten on one button, then rewind to the start. Do the same on the other. Now run through.</string>
  <string key="kron.double_lockdown.arrive">Both buttons must STAY down. We need more of you.</string>
  <string key="kron.double_lockdown.first">Count to ten this time. Then hold {rewind}, all the way to the start.</string>
  <string key="kron.double_lockdown.one_echo">That's one. Now go and stand on the other button.</string>
  <string key="kron.double_lockdown.second">Count to ten again. Then hold {rewind}, back to the start.</string>
  <string key="kron.double_lockdown.two_echoes">Two echoes! They hold, you run.</string>
  <string key="kron.double_lockdown.crowd">What a crowd! Press {dismiss} to send the newest echo home.</string>
  <string key="kron.double_lockdown.too_short">They have gone. Try again, and stay on each button for longer.</string>
  <string key="kron.double_lockdown.won">Three cheers! One for each of you.</string>

  <!-- 6 -->
  <string key="puzzle.up_up_and_away">Up, Up and Away</string>
  <string key="hint.up_up_and_away.1">One echo can press all three buttons, one after another.</string>
  <string key="hint.up_up_and_away.2">Stand still on the first lift. Then count to six on each button, lowest lift first. Rewind until you are back on the lift.</string>
  <string key="kron.up_up_and_away.arrive">Three lifts! Did nobody here ever hear of stairs?</string>
  <string key="kron.up_up_and_away.won">What a view. Tell me about it, I have my eyes shut.</string>

  <!-- 7 -->
  <string key="puzzle.combination_is_key">Combination Is Key</string>
  <string key="hint.combination_is_key.1">Look at the shapes above the gate. Can you see them anywhere else?</string>
  <string key="hint.combination_is_key.2">Leave an echo on the button by the ball. Stand on the one by the block. Keep off the third.</string>
  <string key="kron.combination_is_key.arrive">A secret code! I do hope nobody left it up on the gate.</string>
  <string key="kron.combination_is_key.won">Never trust a triangle.</string>

  <!-- 8 -->
  <string key="puzzle.sinusoid">Sinusoid</string>
  <string key="hint.sinusoid.1">There is a lift down in the gap. It would make a good stepping stone.</string>
  <string key="hint.sinusoid.2">Count to eight on the button, then rewind. Jump on to the raised lift, then to the far side.</string>
  <string key="kron.sinusoid.arrive">Down, then up. But not too far down. It's spiky there.</string>
  <string key="kron.sinusoid.won">A hop, a skip and a seed!</string>

  <!-- 9 -->
  <string key="puzzle.round_and_round">Round and Round</string>
  <string key="hint.round_and_round.1">The ride never comes back. But you can go back to the ride.</string>
  <string key="hint.round_and_round.2">At each stop, hop off for the seed and hop back on. Left behind? Hold {rewind}. You keep your seeds.</string>
  <string key="kron.round_and_round.arrive">All aboard! This ride goes only once. If you miss it, hold {rewind}.</string>
  <string key="kron.round_and_round.tower">Left behind? Hold {rewind}. You even get to keep the seed.</string>

  <!-- 10 -->
  <string key="puzzle.never_made">The One That Was Never Made</string>
  <string key="hint.never_made.1">The lift needs two buttons. The guard only looks at whoever is nearest.</string>
  <string key="hint.never_made.2">Leave an echo on the button by the ring for a long time. Sneak behind the guard and press {interact} at his post. Leave an echo on his button. Then open the gate and ride up.</string>
  <string key="kron.never_made.arrive">A guard! He can't leave his ring, and he can only think of one thing at a time.</string>
  <string key="kron.never_made.won">They said it could not be done. They also said it was never made.</string>

  <!-- Places -->
  <string key="hint.title.1">The lift only rises while someone stands on the button.</string>
  <string key="hint.title.2">Stand on the lift, then on the button. Hold {rewind} until you are back on the lift.</string>
  <string key="level.mellut">Mellut Valley</string>
  <string key="hint.mellut.1">The big seed is on the tall rock past the orchard. Something could grow beside it.</string>
  <string key="hint.mellut.2">Take a seed from the bush. Press {gadget} at the soil by the tall rock. Then jump up the branches.</string>
  <string key="kron.mellut.ledge">No stairs? Grow some! Bring a seed to this soil and press {gadget}.</string>
  <string key="kron.mellut.won">What a view! I can see last Tuesday from here.</string>
  <string key="talk.mellut.miller">The windmill does all the work. I do all the sighing.</string>
  <string key="talk.mellut.grocer">Today's special is half a turnip. Yesterday's was the other half.</string>
  <string key="talk.mellut.gardener">I planted a spoon last spring. Still no soup.</string>
  <string key="talk.mellut.angler">Forty years and not one bite. Tomorrow I might bring a rod.</string>
  <string key="talk.mellut.swimmer">I can swim like a stone! Is that good?</string>
  <string key="talk.mellut.pupil">I can count to eleventy. Miss Ploo had to sit down.</string>
  <string key="talk.mellut.ploo">I teach history. It's easy. I was there.</string>
  <string key="level.castle_gate">Worf's Front Door</string>
  <string key="hint.castle_gate.1">The gate needs someone on the button. The chained guard will stare at whoever that is.</string>
  <string key="hint.castle_gate.2">Stand on the button and count to twenty. Hold {rewind} until you are off it. Sneak round the guard, pull the lever, and run over the bridge.</string>
  <string key="kron.castle_gate.arrive">Three guards and a purple moat. He must get so few visitors.</string>
  <string key="kron.castle_gate.won">Got it! Wipe your feet on the way out.</string>
  <string key="talk.castle_gate.statue">Behold my statue! It is life size. I am just standing further away.</string>
  <string key="talk.castle_gate.moat">I own the moat, the gate and the sky. You are breathing my air. Stop it.</string>

  <!-- People -->
  <string key="name.villager">Villager</string>
  <string key="name.child">Child</string>
  <string key="name.ancient">Ancient</string>
  <string key="name.ploo">Marcella Ploo</string>
  <string key="name.worf">Worf</string>
  <string key="kron.no_soil">Deme needs soft soil. Look for a round brown patch.</string>
  <string key="kron.no_seeds">No seeds left! Find one, then try again.</string>

  <!-- The HUD -->
  <string key="verb.pull">Pull</string>
  <string key="verb.pick_up">Pick up</string>
  <string key="verb.put_down">Put down</string>
  <string key="verb.switch_off">Switch off</string>
  <string key="verb.talk">Talk</string>
  <string key="hud.rewind">{rewind} Rewind</string>
  <string key="hud.fast_forward">{fast_forward} Fast-forward</string>
  <string key="hud.dismiss">{dismiss} Dismiss echo</string>
  <string key="hud.undone">{seconds} s back</string>
  <string key="hud.claimed">Your echo needs this</string>
  <string key="hud.solved">Solved!</string>
  <string key="hud.goal.seed">Reach the seed</string>
  <string key="hud.goal.explore">Find the way on</string>
  <string key="hud.halt.oldest">Kron remembers no further back</string>
  <string key="hud.halt.wall">This is where it began</string>
  <string key="hud.halt.energy">Out of energy</string>
  <string key="hud.script_error">The level's script failed</string>
  <string key="cutscene.controls">{confirm} Next {back} Skip</string>
  <string key="hint.none">This level has no hints. Look at where the cables go.</string>

  <!-- Menus -->
  <string key="screen.pause">Paused</string>
  <string key="screen.options">Options</string>
  <string key="screen.puzzles">Puzzles</string>
  <string key="screen.credits">Credits</string>
  <string key="screen.hint">Hint</string>
  <string key="screen.won">Solved!</string>
  <string key="screen.finished">Well done!</string>
  <string key="screen.notice">Oh dear</string>
  <string key="menu.controls">{confirm} Choose {back} Back</string>
  <string key="menu.new_game">New game</string>
  <string key="menu.puzzles">Puzzles</string>
  <string key="menu.options">Options</string>
  <string key="menu.credits">Credits</string>
  <string key="menu.quit">Quit</string>
  <string key="menu.back">Back</string>
  <string key="menu.resume">Resume</string>
  <string key="menu.hint">Hint</string>
  <string key="menu.restart">Restart puzzle</string>
  <string key="menu.quit_to_title">Quit to title</string>
  <string key="menu.skip">Skip scene</string>
  <string key="menu.next_puzzle">Next puzzle</string>
  <string key="menu.keep_playing">Keep playing</string>
  <string key="result.time">Time: {time}</string>
  <string key="result.echoes">Echoes made: {count}</string>
  <string key="notice.not_saved">Your settings could not be saved. {cause}</string>
  <string key="notice.not_loaded">Your settings could not be read, so the game will use its own and leave the file as it is. {cause}</string>
  <string key="credits.text">The game, its art and its music are by the Xylos team. The lettering is Quicksand, by Andrew Paglinawan, under the Open Font License, with DejaVu Sans for other alphabets. Xylos is built on SDL, OpenAL Soft, Lua, Assimp, FreeType, glm, glad, TinyXML-2, CLI11, fmt, xxHash, meshoptimizer and stb.</string>
  <string key="option.full_screen">Full screen</string>
  <string key="option.quality">Quality</string>
  <string key="option.field_of_view">Field of view</string>
  <string key="option.music_volume">Music volume</string>
  <string key="option.effects_volume">Effects volume</string>
  <string key="option.camera_speed">Camera speed</string>
  <string key="option.invert_camera">Invert camera</string>
  <string key="option.dead_zone">Stick dead zone</string>
  <string key="option.rumble">Rumble</string>
  <string key="option.endless_energy">Endless energy</string>
  <string key="choice.off">Off</string>
  <string key="choice.on">On</string>
  <string key="choice.auto">Auto</string>
  <string key="choice.low">Low</string>
  <string key="choice.medium">Medium</string>
  <string key="choice.high">High</string>

  <!-- Controls -->
  <string key="action.move">Run</string>
  <string key="action.camera">Look around</string>
  <string key="action.jump">Jump</string>
  <string key="action.interact">Pull, carry, talk</string>
  <string key="action.gadget">Use gadget</string>
  <string key="action.rewind">Rewind (hold)</string>
  <string key="action.fast_forward">Fast-forward</string>
  <string key="action.dismiss">Dismiss echo</string>
  <string key="action.next_gadget">Change gadget</string>
  <string key="action.pause">Pause</string>
  <string key="control.none">?</string>
  <string key="control.mouse">Mouse</string>
  <string key="control.mouse_1">Left click</string>
  <string key="control.mouse_2">Middle click</string>
  <string key="control.mouse_3">Right click</string>
  <string key="control.wheel">Wheel</string>
  <string key="control.left_stick">Left stick</string>
  <string key="control.right_stick">Right stick</string>
  <string key="control.dpad">D-pad</string>
  <string key="control.a">A</string>
  <string key="control.b">B</string>
  <string key="control.x">X</string>
  <string key="control.y">Y</string>
  <string key="control.back">Back</string>
  <string key="control.start">Start</string>
  <string key="control.leftstick">L3</string>
  <string key="control.rightstick">R3</string>
  <string key="control.leftshoulder">LB</string>
  <string key="control.rightshoulder">RB</string>
  <string key="control.lefttrigger">LT</string>
  <string key="control.righttrigger">RT</string>
  <string key="control.dpup">D-pad up</string>
  <string key="control.dpdown">D-pad down</string>
  <string key="control.dpleft">D-pad left</string>
  <string key="control.dpright">D-pad right</string>
  <string key="control.leftx">Left stick</string>
  <string key="control.lefty">Left stick</string>
</strings>
