<strings version="1">
  <!-- Names -->
  <string key="name.xylos">Xylos</string>
  <string key="name.kron">Kron</string>

  <!-- Kron, anywhere -->
  <string key="kron.no_energy">I'm all wound down! Wait a bit, or grab some energy.</string>
  <string key="kron.claimed">Hands off! Your echo is going to use that.</string>
  <string key="kron.no_room">No room for the crate here. Try another spot.</string>
  <string key="kron.crate_stays">That crate belongs to this puzzle. Put it down first.</string>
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

  <!-- 11 -->
  <string key="puzzle.down_the_well">Down the Well</string>
  <string key="hint.down_the_well.1">The lever is down the well. You cannot climb out, but you can rewind out.</string>
  <string key="hint.down_the_well.2">Jump in and pull the lever with {interact}. Hold {rewind} until you are back on top. Let your echo pull it, then cross.</string>
  <string key="kron.down_the_well.arrive">Who keeps a lever down a well? In you go!</string>
  <string key="kron.down_the_well.lever">A lever! Pull it with {interact}. It stays on, and slides out the bridge.</string>
  <string key="kron.down_the_well.won">Well, well, well. That went well.</string>
  <!-- 12 -->
  <string key="puzzle.growing_up">Growing Up</string>
  <string key="hint.growing_up.1">No stairs? Grow some. The bushes have seeds.</string>
  <string key="hint.growing_up.2">Pull the lever and cross. Take a seed, and press {gadget} by the soil with Deme in hand. Jump up the tree. Then do it again!</string>
  <string key="kron.growing_up.arrive">That bridge is standing up. Pull the lever and it will lie down.</string>
  <string key="kron.growing_up.soil">Soil! Take a seed from the bush. With Deme in hand, press {gadget} to plant it.</string>
  <string key="kron.growing_up.won">You grew up so fast!</string>
  <!-- 13 -->
  <string key="puzzle.foot_in_the_door">Foot in the Door</string>
  <string key="hint.foot_in_the_door.1">A glowing wall never shuts while someone is standing in it.</string>
  <string key="hint.foot_in_the_door.2">Stand on the mat in the door and count to three. Go and count to ten on the button. Hold {rewind} until you are back on the mat.</string>
  <string key="kron.foot_in_the_door.arrive">An open door and no bridge. I bet that button makes it worse.</string>
  <string key="kron.foot_in_the_door.won">A foot in the door, and all ten toes still on!</string>
  <!-- 14 -->
  <string key="puzzle.seesaw">Seesaw</string>
  <string key="hint.seesaw.1">The lifts meet in the middle. Where does the high one go when your echo lets go?</string>
  <string key="hint.seesaw.2">Stand still on the low lift. Go and count to five on the button. Rewind until you are on the lift. When the two meet, step across and wait.</string>
  <string key="kron.seesaw.arrive">One goes up, one comes down. They never could agree.</string>
  <string key="kron.seesaw.won">See? Saw!</string>
  <!-- 15 -->
  <string key="puzzle.before_the_tree">Before the Tree</string>
  <string key="hint.before_the_tree.1">The tree blocks the door. But it was not always there!</string>
  <string key="hint.before_the_tree.2">Count to five by the soil, under the boards. Plant a seed. Rewind to the start. Run up and through the door, then wait for the tree.</string>
  <string key="kron.before_the_tree.arrive">Soil, right under the only door. What could go wrong?</string>
  <string key="kron.before_the_tree.won">You beat a tree in a race. To be fair, it had no legs.</string>
  <!-- 16 -->
  <string key="puzzle.take_it_with_you">Take It With You</string>
  <string key="hint.take_it_with_you.1">You need the crate to climb up. Who else could hold the button?</string>
  <string key="hint.take_it_with_you.2">Count to ten on the button, then rewind. Carry the crate through the gate. Put it by the high step and climb.</string>
  <string key="kron.take_it_with_you.arrive">A crate! Lift it with {interact}. It can hold a button, or be a step.</string>
  <string key="kron.take_it_with_you.step">Too high! If only you had something to stand on.</string>
  <string key="kron.take_it_with_you.won">You borrowed a crate from a library. It is due back on Tuesday.</string>
  <!-- 17 -->
  <string key="puzzle.glass_floor">Glass Floor</string>
  <string key="hint.glass_floor.1">A glowing roof is a floor too, if you are on top when it comes back.</string>
  <string key="hint.glass_floor.2">Count to five on the button, then rewind. Bounce on the spring until your echo ends, or press {dismiss} when you are high. Walk along the top.</string>
  <string key="kron.glass_floor.arrive">A spring! Step on it and up you go. Mind your head.</string>
  <string key="kron.glass_floor.won">Walking on light! I did not look down once.</string>
  <!-- 18 -->
  <string key="puzzle.leave_some_for_me">Leave Some for Me</string>
  <string key="hint.leave_some_for_me.1">Each stone can be used once. Your echo must leave some for you.</string>
  <string key="hint.leave_some_for_me.2">Jump on the middle stone only. Count to ten on the button, then rewind to the start. Fetch the crate, and cross by the other two stones.</string>
  <string key="kron.leave_some_for_me.arrive">Cracked stones fall soon after you step on them. So keep moving!</string>
  <string key="kron.leave_some_for_me.won">Sharing with yourself still counts as sharing.</string>
  <!-- 19 -->
  <string key="puzzle.trapdoor">Trapdoor</string>
  <string key="hint.trapdoor.1">Spikes do not hurt a crate. What if it were on the bridge when the bridge went away?</string>
  <string key="hint.trapdoor.2">Let an echo hold the near button. Put the crate on the bridge, between the two pillars. Cross, then press {dismiss}.</string>
  <string key="kron.trapdoor.arrive">A button in the spikes. I vote we send the crate.</string>
  <string key="kron.trapdoor.won">The crate is fine. It says it likes it down there.</string>
  <!-- 20 -->
  <string key="puzzle.bucket_chain">Bucket Chain</string>
  <string key="hint.bucket_chain.1">The crate fits through the hatches. You do not. Put one of you in each room.</string>
  <string key="hint.bucket_chain.2">Drop in by the crate, put it in the hatch, and rewind to the top. In the middle room, take it to the next hatch and rewind. Then drop in the last room.</string>
  <string key="kron.bucket_chain.arrive">Three rooms, two hatches, one crate. And no stairs. Shh!</string>
  <string key="kron.bucket_chain.won">Pass it on: you three are brilliant.</string>
  <!-- 21 -->
  <string key="puzzle.finders_keepers">Finders Keepers</string>
  <string key="hint.finders_keepers.1">There is no way out of the pool. But a rewind never takes a key away.</string>
  <string key="hint.finders_keepers.2">Jump in and swim to the key. Hold {rewind} until you are back on the grass, then walk up to the door.</string>
  <string key="kron.finders_keepers.arrive">A lock up here, and its key down there. The water is clean, so in you hop!</string>
  <string key="kron.finders_keepers.keyed">Got it! No stairs, though. Hold {rewind}: keys stay in your pocket.</string>
  <string key="kron.finders_keepers.won">Not even damp. You never went in, you see.</string>

  <!-- 22 -->
  <string key="puzzle.the_other_end">The Other End</string>
  <string key="hint.the_other_end.1">You need the crate on the far bank. Which end of the beam should you ride?</string>
  <string key="hint.the_other_end.2">Count to twenty on the button, then rewind. Hop on when the crate comes by, ride round, and carry it to the ledge.</string>
  <string key="kron.the_other_end.arrive">A turntable! It turns while its button is held, and stops wherever you leave it.</string>
  <string key="kron.the_other_end.won">One good turn deserves a seed.</string>

  <!-- 23 -->
  <string key="puzzle.out_of_step">Out of Step</string>
  <string key="hint.out_of_step.1">The ferry and the beam always miss each other. What if the beam had a little rest?</string>
  <string key="hint.out_of_step.2">Count to eight on the button, then step off. Now they meet! Ride the ferry, then the beam. If they miss, rest it a bit more.</string>
  <string key="kron.out_of_step.arrive">The great water clock! It runs like me, only wrong. Those two never meet.</string>
  <string key="kron.out_of_step.won">Tick, and then tock. Much better.</string>

  <!-- 24 -->
  <string key="puzzle.send_it_ahead">Send It Ahead</string>
  <string key="hint.send_it_ahead.1">The ferry gets through the spikes, even if you do not. Could you be waiting on the other side?</string>
  <string key="hint.send_it_ahead.2">Walk to the locked door first. Then go and ride the ferry to the key. Rewind until you are at the door again, go through, and wait for the ferry.</string>
  <string key="kron.send_it_ahead.arrive">That ferry goes only once, right through the spikes. Who planned this?</string>
  <string key="kron.send_it_ahead.won">You sent it, and you caught it. What good service!</string>

  <!-- 25 -->
  <string key="puzzle.leapfrog">Leapfrog</string>
  <string key="hint.leapfrog.1">Each canal opens the other. When you are stuck, rewind to the top and take the other one.</string>
  <string key="hint.leapfrog.2">Left: count to ten on the button. Right: take the key. Left: count to ten on the far button. Right: take the seed. Rewind to the top each time.</string>
  <string key="kron.leapfrog.arrive">Two canals, no way back up. Left or right? Both!</string>
  <string key="kron.leapfrog.won">After you. No, after you. No, after me!</string>

  <!-- 26 -->
  <string key="puzzle.hold_your_nose">Hold Your Nose</string>
  <string key="hint.hold_your_nose.1">Osei works only while you stand still. Who could stand still for you?</string>
  <string key="hint.hold_your_nose.2">Take out Osei. On the white stone, hold {gadget} and count to ten. Rewind, wait for your echo to clean, and swim under the bars.</string>
  <string key="kron.hold_your_nose.arrive">Pooh! Purple water is bad water. Take out Osei, and go to the white stone.</string>
  <string key="kron.hold_your_nose.brink">Stand still and hold {gadget}. Clean! But only until you move.</string>
  <string key="kron.hold_your_nose.won">Clean as a whistle. A wet whistle.</string>

  <!-- 27 -->
  <string key="puzzle.leaky_raft">Leaky Raft</string>
  <string key="hint.leaky_raft.1">The raft dips under the water. But on a raft, you can stand still and move at the same time.</string>
  <string key="hint.leaky_raft.2">Take out Osei. Step on the raft, stop, and hold {gadget} all the way across.</string>
  <string key="kron.leaky_raft.arrive">A raft! It floats very well. At both ends.</string>
  <string key="kron.leaky_raft.won">Wet socks, but clean ones.</string>

  <!-- 28 -->
  <string key="puzzle.up_the_spout">Up the Spout</string>
  <string key="hint.up_the_spout.1">You float up in water, even a waterfall. From where could Osei reach all of it?</string>
  <string key="hint.up_the_spout.2">Climb to the white stone, half way up. Hold {gadget} with Osei and count to fifteen. Rewind, wait for your echo to clean, then push into the waterfall.</string>
  <string key="kron.up_the_spout.arrive">Fish swim up waterfalls. So could you, if it were less purple.</string>
  <string key="kron.up_the_spout.won">What goes down must come up!</string>

  <!-- 29 -->
  <string key="puzzle.pilot_boat">Pilot Boat</string>
  <string key="hint.pilot_boat.1">The boat goes the right way, on the wrong side of the bars. Osei reaches through bars.</string>
  <string key="hint.pilot_boat.2">Ride the boat to the end, holding {gadget} with Osei. Rewind. Swim on the other side of the bars, and stay beside your echo.</string>
  <string key="kron.pilot_boat.arrive">A boat to nowhere, and a swim to the seed. If only they could share.</string>
  <string key="kron.pilot_boat.won">Thank you, captain! He looked a lot like you.</string>

  <!-- 30 -->
  <string key="puzzle.soapbox">Soapbox</string>
  <string key="hint.soapbox.1">Osei cannot reach that far, and you cannot use it while you swim. Bring something to stand on.</string>
  <string key="hint.soapbox.2">Clean from the white stone for thirty. Rewind. Drop the crate between the posts, climb on, and clean for ten. Rewind a little, then swim.</string>
  <string key="kron.soapbox.arrive">Too wide for one Osei, and too deep to stand in. For you, anyway. Not for a crate.</string>
  <string key="kron.soapbox.won">An island of your own! I shall call it Box.</string>

  <!-- 31 -->
  <string key="puzzle.note_to_self">Note to Self</string>
  <string key="hint.note_to_self.1">That lever is timeless. It stays pulled, even when you rewind.</string>
  <string key="hint.note_to_self.2">Ride to the end and pull the lever. Hold {rewind} until the ride is back at the door. Now walk in.</string>
  <string key="kron.note_to_self.arrive">First the door, then its lever. Worf built this backwards!</string>
  <string key="kron.note_to_self.lever">A timeless lever! Rewind all you like. It stays where you put it.</string>
  <string key="kron.note_to_self.won">You went in before you opened it. Do not think about it too hard.</string>
  <!-- 32 -->
  <string key="puzzle.pincer">Pincer</string>
  <string key="hint.pincer.1">He stares at the first one he sees. His back has no shield.</string>
  <string key="hint.pincer.2">Stand off to one side of him and count to ten. Rewind to the start. Let your echo go first, then bump him from the other side.</string>
  <string key="kron.pincer.arrive">Worf keeps books in a cage. In case they fly away, I suppose.</string>
  <string key="kron.pincer.guard">A shield-bearer! One bump from behind and over he goes.</string>
  <string key="kron.pincer.won">He never could look two ways at once.</string>
  <!-- 33 -->
  <string key="puzzle.bodyguard">Bodyguard</string>
  <string key="hint.bodyguard.1">The tunnel is safe until you pull the lever. Could someone stand in front of you?</string>
  <string key="hint.bodyguard.2">Leave the lever. Count to ten at the glowing wall, then rewind to the start. Once your echo is there, pull the lever and run at the turret!</string>
  <string key="kron.bodyguard.arrive">A turret! One touch tips it over. The trick is getting there.</string>
  <string key="kron.bodyguard.tunnel">No room to dodge in here. At least it is slow to reload.</string>
  <string key="kron.bodyguard.won">Your echo is fine. A bit cross, but fine.</string>
  <!-- 34 -->
  <string key="puzzle.kennel">Kennel</string>
  <string key="hint.kennel.1">He runs at anyone he sees. Where must you stand to get him into the yellow pen?</string>
  <string key="hint.kennel.2">Walk out to the bench and count to ten. Rewind to the start. When the guard is in his pen, pull the lever.</string>
  <string key="kron.kennel.arrive">Somebody left the kennel open. And he has not had his walk.</string>
  <string key="kron.kennel.won">Sit. Stay. Good guard!</string>
  <!-- 35 -->
  <string key="puzzle.been_there">Been There</string>
  <string key="hint.been_there.1">You do not need a bridge to a place where you have already been.</string>
  <string key="hint.been_there.2">Go to the island and count to five. Come back and pull the lever. Hold {rewind} until you are on the island again.</string>
  <string key="kron.been_there.arrive">Two bridges, but only one at a time. Worf is saving on bridges.</string>
  <string key="kron.been_there.won">Been there, undone that!</string>
  <!-- 36 -->
  <string key="puzzle.fresh_air">Fresh Air</string>
  <string key="hint.fresh_air.1">The purple mist breaks echoes. If you puff it away with Acea, your echo will too.</string>
  <string key="hint.fresh_air.2">Choose Acea. Press {gadget} just outside the mist, then count to five on the button. Rewind to the start and run to the gate.</string>
  <string key="kron.fresh_air.arrive">Blight! It cannot hurt you, but echoes are terribly sneezy.</string>
  <string key="kron.fresh_air.mist">Choose Acea and press {gadget}. It clears the mist near you for eight seconds.</string>
  <string key="kron.fresh_air.won">Breathe in. Breathe out. Lovely. I assume.</string>
  <!-- 37 -->
  <string key="puzzle.hands_full">Hands Full</string>
  <string key="hint.hands_full.1">Only the crate can sink to the button. Your echo cannot carry it and use Acea too.</string>
  <string key="hint.hands_full.2">Swim the crate to the far end and drop it in the gold frame. Rewind to the start. Walk along the bars ahead of your echo, and keep puffing Acea.</string>
  <string key="kron.hands_full.arrive">The button is at the bottom of the bath. You float. Crates do not.</string>
  <string key="kron.hands_full.sunk">The button is under that gold frame. A job for something heavy!</string>
  <string key="kron.hands_full.won">One carries, one dusts. What a tidy pair.</string>
  <!-- 38 -->
  <string key="puzzle.window_dressing">Window Dressing</string>
  <string key="hint.window_dressing.1">An echo goes wherever its floor goes, even if that floor stood still for you.</string>
  <string key="hint.window_dressing.2">Count to fifteen on the barge. Rewind to the start. When your echo is aboard, pull the lever. Wait until the guard turns round, then bump him.</string>
  <string key="kron.window_dressing.arrive">He never looks out of the back window. Nothing ever goes by.</string>
  <string key="kron.window_dressing.won">Your echo had a boat trip, and you never left the shore.</string>
  <!-- 39 -->
  <string key="puzzle.thorny_question">A Thorny Question</string>
  <string key="hint.thorny_question.1">If you get hurt, it never happened. If an echo breaks, what it did still counts.</string>
  <string key="hint.thorny_question.2">Climb up and count to ten on the little lift. Rewind to the start. When your echo is on the lift, pull the lever.</string>
  <string key="kron.thorny_question.arrive">Who puts a button in a thorn bush? One tap would do, but ouch.</string>
  <string key="kron.thorny_question.hoist">This lift goes down into the thorns. Better not be on it. Not in person.</string>
  <string key="kron.thorny_question.won">Do say thank you to yourself.</string>
  <!-- 40 -->
  <string key="puzzle.prevention">An Ounce of Prevention</string>
  <string key="hint.prevention.1">The air on the tray is clean now. It will not be when your echo rides it.</string>
  <string key="hint.prevention.2">Stand in the middle of the tray and keep tapping Acea while you count to twenty. Rewind to the start. When your echo is on the tray, pull the lever.</string>
  <string key="kron.prevention.arrive">The healers always said: take your medicine before you are ill.</string>
  <string key="kron.prevention.won">You cured it before it caught you. Doctor Xylos!</string>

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
  <string key="hud.goal.book">Reach the book</string>
  <string key="hud.next_gadget">{next_gadget} Change</string>
  <string key="hud.distance">{metres} m</string>
  <string key="need.hunger">Hunger</string>
  <string key="need.thirst">Thirst</string>
  <string key="need.sickness">Sickness</string>
  <string key="conversation.next">{confirm} Continue</string>
  <string key="conversation.choose">{confirm} Reply</string>
  <string key="reload.done">Reloaded</string>
  <string key="reload.failed">That save has errors, so this is the last level that worked</string>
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
  <string key="screen.map">Map</string>
  <string key="screen.slots">Choose a game</string>
  <string key="screen.slot">Your game</string>
  <string key="screen.start_over">Start over?</string>
  <string key="screen.custom_levels">Custom levels</string>
  <string key="map.controls">{confirm} Travel there {back} Back</string>
  <string key="slot.name">Game {number}</string>
  <string key="slot.empty">Start here</string>
  <string key="slot.unreadable">Cannot be read</string>
  <string key="slot.solved">Solved: {count}</string>
  <string key="slot.erase">This game will begin again from the very start.</string>
  <string key="puzzles.echoes">Echoes: {count}</string>
  <string key="custom.none">Levels that you make or download will be listed here. Put them in {folder}</string>
  <string key="hint.goal">{goal}. Follow the flag, or look at the map.</string>
  <string key="notice.game_not_saved">Your game could not be saved. The last save is safe. {cause}</string>
  <string key="notice.backup">This save is damaged, so you will go on from the one just before it. {cause}</string>
  <string key="notice.unreadable">This file cannot be read, and has been left as it is. {cause}</string>
  <string key="menu.continue">Continue</string>
  <string key="menu.custom_levels">Custom levels</string>
  <string key="menu.map">Map</string>
  <string key="menu.start_over">Start over</string>
  <string key="menu.keep">No, keep it</string>
  <string key="menu.erase">Yes, start over</string>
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
