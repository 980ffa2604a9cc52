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
  <string key="kron.hold_your_nose.arrive">Pooh! Spotty water is bad water. Take out Osei, and go to the white stone.</string>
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
  <string key="kron.up_the_spout.arrive">Fish swim up waterfalls. So could you, if it were less spotty.</string>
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
  <string key="hint.fresh_air.1">The mist breaks echoes. If you puff it away with Acea, your echo will too.</string>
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
  <string key="talk.title.miller">The windmill does all the work. I do all the sighing.</string>
  <string key="talk.title.swimmer">I can swim like a stone! Is that good?</string>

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
  <string key="menu.help">{confirm} Choose {back} Back</string>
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
  <string key="language.name">English</string>
  <string key="menu.picture">Picture</string>
  <string key="menu.sound">Sound</string>
  <string key="menu.controls">Controls</string>
  <string key="menu.comfort">Comfort and help</string>
  <string key="menu.keyboard">Keys and mouse</string>
  <string key="menu.gamepad">Gamepad buttons</string>
  <string key="menu.defaults">Put them all back</string>
  <string key="menu.swap">Change it anyway</string>
  <string key="menu.leave">Leave it as it was</string>
  <string key="menu.again">Say that again</string>
  <string key="screen.picture">Picture</string>
  <string key="screen.sound">Sound</string>
  <string key="screen.controls">Controls</string>
  <string key="screen.comfort">Comfort and help</string>
  <string key="screen.keyboard">Keys and mouse</string>
  <string key="screen.gamepad">Gamepad buttons</string>
  <string key="screen.conflict">Already in use</string>
  <string key="screen.again">Last thing said</string>
  <string key="kron.silent">I haven't said a word. Enjoy it while it lasts.</string>
  <string key="notice.crash">Xylos did not close properly last time. Your saves are safe. If it crashed, this replay shows how: {file}</string>
  <string key="notice.no_openal">There will be no sound, because OpenAL Soft was not found. README.txt, beside the game, says how to add it.</string>
  <string key="option.language">Language</string>
  <string key="option.window_size">Window size</string>
  <string key="option.frame_cap">Frames a second</string>
  <string key="option.voice_volume">Voice volume</string>
  <string key="option.invert_turning">Invert left and right</string>
  <string key="option.swap_sticks">Swap the sticks</string>
  <string key="option.text_size">Text size</string>
  <string key="option.text_waits">Scenes wait for me</string>
  <string key="option.reduced_motion">Less motion</string>
  <string key="option.game_speed">Game speed</string>
  <string key="option.rewind_toggle">Rewind without holding</string>
  <string key="choice.screen">Screen's</string>
  <string key="bind.press_key">Press a key or a mouse button.</string>
  <string key="bind.press_button">Press a button on the gamepad.</string>
  <string key="bind.wait">Or wait, to leave it as it is: {seconds}</string>
  <string key="bind.none">Nothing</string>
  <string key="bind.stick">The sticks are for running and looking. Choose a button, or swap the sticks under Controls.</string>
  <string key="bind.pointer">That button is for pointing at menus. Choose another.</string>
  <string key="bind.taken">{control} is already used for "{other}". If you change it, that will move to {old}.</string>
  <string key="bind.taken_from">{control} is already used for "{other}". If you change it, that will lose it.</string>
  <string key="bind.forward">Run forward</string>
  <string key="bind.backward">Run back</string>
  <string key="bind.left">Run left</string>
  <string key="bind.right">Run right</string>
  <string key="bind.jump">Jump</string>
  <string key="bind.rewind">Rewind</string>
  <string key="bind.fast_forward">Fast-forward</string>
  <string key="bind.interact">Pull, carry, talk</string>
  <string key="bind.gadget">Use gadget</string>
  <string key="bind.next_gadget">Next gadget</string>
  <string key="bind.deme">Take out Deme</string>
  <string key="bind.osei">Take out Osei</string>
  <string key="bind.acea">Take out Acea</string>
  <string key="bind.no_gadget">Put the gadget away</string>
  <string key="bind.eat">Eat a seed</string>
  <string key="bind.dismiss">Dismiss echo</string>
  <string key="bind.camera_left">Look left</string>
  <string key="bind.camera_right">Look right</string>
  <string key="bind.camera_up">Look up</string>
  <string key="bind.camera_down">Look down</string>
  <string key="bind.zoom_in">Zoom in</string>
  <string key="bind.zoom_out">Zoom out</string>
  <string key="bind.look_behind">Look behind</string>
  <string key="bind.first_person">Look through his eyes</string>
  <string key="bind.map">Map</string>
  <string key="bind.pause">Pause</string>
  <string key="bind.menu_up">Menus: up</string>
  <string key="bind.menu_down">Menus: down</string>
  <string key="bind.menu_left">Menus: left</string>
  <string key="bind.menu_right">Menus: right</string>
  <string key="bind.confirm">Menus: choose</string>
  <string key="bind.back">Menus: back</string>
  <string key="option.full_screen">Full screen</string>
  <string key="option.quality">Quality</string>
  <string key="option.field_of_view">Field of view</string>
  <string key="option.music_volume">Music volume</string>
  <string key="option.effects_volume">Effects volume</string>
  <string key="option.camera_speed">Camera speed</string>
  <string key="option.invert_camera">Invert up and down</string>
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
  <string key="control.mouse_4">Mouse 4</string>
  <string key="control.mouse_5">Mouse 5</string>
  <string key="control.wheel_up">Wheel up</string>
  <string key="control.wheel_down">Wheel down</string>
  <string key="control.rightx">Right stick</string>
  <string key="control.righty">Right stick</string>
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

  <!-- The mainland and the clusters off its coast. -->
  <string key="level.present">Warf</string>
  <string key="level.past">Warf, 1,337 Years Ago</string>
  <string key="place.downs">The Downs</string>
  <string key="place.olddowns">The Golden Downs</string>
  <string key="place.bridge">Halfway Bridge</string>
  <string key="place.gardens">The Gardens</string>
  <string key="place.terraces">The Terraces</string>
  <string key="place.library">The Old Library</string>
  <string key="place.waterworks">The Waterworks</string>
  <string key="place.gorge">The Gorge</string>
  <string key="place.storeyards">Worf's Storeyards</string>
  <string key="place.herbarium">The Herbarium</string>
  <!-- The three truants. -->
  <string key="name.truant1">Minnow</string>
  <string key="name.truant2">Pip</string>
  <string key="name.truant3">Captain Bo</string>

  <!-- The quarry, the castle and the towers -->
  <string key="place.quarry">Worf's World of Work</string>
  <string key="place.castle">Worf's Castle</string>
  <string key="place.heath">The Heath</string>
  <string key="place.tower1">East Tower</string>
  <string key="place.tower2">South Tower</string>
  <string key="place.tower3">North Tower</string>
  <string key="kron.quarry.yard">Five gates, five seeds. Win four, and we are out of here.</string>
  <string key="kron.quarry.barred">Shut tight. Win four of the five puzzles and it will open.</string>
  <!-- The quarry's workers -->
  <string key="name.dobbin">Dobbin</string>
  <string key="quarry.dobbin.toil">Welcome to Worf's World of Work. The work is free. Everything else costs extra.</string>
  <string key="quarry.dobbin.escaped">You got out, and you came back? Go on, Mellut needs you. We will cover for you.</string>
  <string key="quarry.dobbin.peace">We had a day off! I did not know what to do with it, so I had another.</string>
  <string key="name.tuppy">Tuppy</string>
  <string key="quarry.tuppy.toil">I push the cart there. I push the cart back. On my birthday I get to pull it.</string>
  <string key="quarry.tuppy.escaped">If you see my mum in Mellut, tell her I am wearing my scarf.</string>
  <string key="quarry.tuppy.peace">Cart rides! Who wants a cart ride?</string>
  <string key="name.marl">Marl the Cook</string>
  <string key="quarry.marl.toil">Stone soup again. Worf wants the stone back afterwards.</string>
  <string key="quarry.marl.escaped">If you find anything that grows, plant lots of it.</string>
  <string key="quarry.marl.peace">Apple pie tonight. With apples in it!</string>
  <string key="name.nod">Nod</string>
  <string key="quarry.nod.toil">I am not asleep. I am holding the ground down.</string>
  <string key="quarry.nod.escaped">I dreamed there were two of you. I really must get more rest.</string>
  <string key="quarry.nod.peace">Now that I may sleep all I like, I am wide awake.</string>
  <string key="name.grit">Grit</string>
  <string key="quarry.grit.toil">All this stone is for the castle. It has ninety rooms, and one Worf.</string>
  <string key="quarry.grit.escaped">I cut one block a little bit round. Do not tell anyone.</string>
  <string key="quarry.grit.peace">The next load is for new houses. Round ones!</string>
  <string key="name.opal">Opal</string>
  <string key="quarry.opal.toil">Pretty, are they not? But you cannot eat them. I have tried.</string>
  <string key="quarry.opal.escaped">You dug up a talking watch. All I ever dig up is more digging.</string>
  <string key="quarry.opal.peace">I am leaving this one in the ground. It looks happy there.</string>
  <string key="name.tally">Tally</string>
  <string key="quarry.tally.toil">I count the workers. Today I keep getting too many of you.</string>
  <string key="quarry.tally.escaped">One boy missing, three boys extra. I shall call that even.</string>
  <string key="quarry.tally.peace">I count clouds now. Nobody minds if one gets away.</string>

  <!-- Mellut, the ancients' town, and their folk. -->
  <string key="place.mellut">Mellut</string>
  <string key="place.meadow">The Meadow</string>
  <string key="place.ruins">The Ruins</string>
  <string key="place.town">The Ancients' Town</string>
  <string key="name.elder">Elder Orbo</string>
  <string key="name.rolo">Miller Rolo</string>
  <string key="name.grocer">Grocer Pomma</string>
  <string key="name.sprout">Gardener Sprout</string>
  <string key="name.angler">Angler Bobbin</string>
  <string key="name.washer">Suds</string>
  <string key="name.baker">Baker Bun</string>
  <string key="name.furrow">Farmer Furrow</string>
  <string key="name.lookout">Lookout Loop</string>
  <string key="name.granny">Granny Dot</string>
  <string key="name.hopper">Hopper</string>
  <string key="name.patient1">Olla</string>
  <string key="name.patient2">Bolo</string>
  <string key="name.patient3">Momo</string>
  <string key="name.patient4">Gob</string>
  <string key="name.patient5">Lulu</string>
  <string key="name.drummer">Tumtum</string>
  <string key="name.dancer">Twirl</string>
  <string key="name.scholar">Scholar Quadra</string>
  <string key="name.mayor">Mayor Ashlar</string>
  <string key="name.ringer">Ringer Tessera</string>
  <string key="name.hewer">Hewer Quoin</string>
  <string key="name.grower">Grower Plinth</string>
  <string key="name.cubit">Astronomer Cubit</string>
  <string key="name.porter">Porter Lintel</string>
  <string key="name.tiler">Tiler Dado</string>
  <string key="name.digger">Digger Trowel</string>
  <string key="name.painter">Painter Daub</string>
  <string key="name.rounder">Builder Bevel</string>
  <string key="name.settler">Settler Chamfer</string>
  <string key="name.picker">Picker Facet</string>

  <!-- The story's goals -->
  <string key="goal.to_present">Take a tower home</string>
  <string key="goal.to_past">Take a tower to the past</string>
  <string key="goal.quarry">Solve puzzles to escape</string>
  <string key="goal.tower1">Run to the old tower</string>
  <string key="goal.road">Follow the road to the square town</string>
  <string key="goal.town">Ask about Deme in the square town</string>
  <string key="goal.find_gardens">Follow Ploo to the gardens</string>
  <string key="goal.gardens">Pass Ploo's test</string>
  <string key="goal.deme">Get Deme from Ploo</string>
  <string key="goal.elder">Show Deme to Mellut's elder</string>
  <string key="goal.find_terraces">Go to the terraces</string>
  <string key="goal.terraces">Solve puzzles to open the orchard</string>
  <string key="goal.plant">Plant the orchard</string>
  <string key="goal.grow">Watch it grow!</string>
  <string key="goal.seed">Pick a seed from the bush</string>
  <string key="goal.river">Have a look at the river</string>
  <string key="goal.cave">Look for Ploo in the ruins</string>
  <string key="goal.winch">Hold down both of the crane's buttons</string>
  <string key="goal.greet">Talk to Ploo</string>
  <string key="goal.find_library">Go to the library</string>
  <string key="goal.library">Fetch books for Ploo</string>
  <string key="goal.books">Bring Ploo the books</string>
  <string key="goal.children">Talk the children into school</string>
  <string key="goal.lesson">Go to Ploo's lesson</string>
  <string key="goal.tower2">Wake the south tower</string>
  <string key="goal.ask_osei">Find Ploo at the waterworks</string>
  <string key="goal.find_waterworks">Go to the waterworks</string>
  <string key="goal.waterworks">Solve puzzles to earn Osei</string>
  <string key="goal.osei">Get Osei from Ploo</string>
  <string key="goal.find_gorge">Go to the gorge</string>
  <string key="goal.gorge">Solve puzzles to reach the spring</string>
  <string key="goal.source">Use Osei at Worf's pipe</string>
  <string key="goal.news">Hurry to Ploo in Mellut</string>
  <string key="goal.find_storeyards">Go to Worf's storeyards</string>
  <string key="goal.storeyards">Get the doctor books back</string>
  <string key="goal.more_books">Bring the books to school</string>
  <string key="goal.tower3">Wake the north tower</string>
  <string key="goal.ask_acea">Find Ploo at the Herbarium</string>
  <string key="goal.find_herbarium">Go to the Herbarium</string>
  <string key="goal.herbarium">Solve puzzles to make Acea strong</string>
  <string key="goal.acea">Show Acea to Ploo</string>
  <string key="goal.cure">Use Acea on the sick in Mellut</string>
  <string key="goal.worf">Have a word with Worf</string>
  <string key="goal.finale">Take a tower and face Worf</string>
  <string key="goal.leftovers">Solve every puzzle, if you like</string>
  <string key="goal.feast">Enjoy the feast!</string>

  <!-- Kron, along the way -->
  <string key="kron.map">A waystone! Press {map} for the map. I can hop us to any that we have found.</string>
  <string key="kron.tower_asleep">This tower is fast asleep. We will wake it when we need it.</string>
  <string key="kron.use_acea">Take out Acea with {next_gadget}, stand by the bed, and press {gadget}.</string>
  <string key="kron.acea_weak">That only tickled. Acea is not strong enough yet.</string>
  <string key="kron.won.quarry">Four! The way out is open. To the tower!</string>
  <string key="kron.won.gardens">Four! Top marks. Press {map} to hop back to Ploo.</string>
  <string key="kron.won.terraces">Four! The orchard is open. Press {map} to hop back to Mellut.</string>
  <string key="kron.won.library">Four books! You carry them. I'll carry the conversation.</string>
  <string key="kron.won.waterworks">Four! Back to Ploo, and try not to drip on her.</string>
  <string key="kron.won.gorge">Four! The way to the spring is open. Follow your nose.</string>
  <string key="kron.won.storeyards">Four books! Back to school. Press {map} for the quick way.</string>
  <string key="kron.won.herbarium">Four! Acea is buzzing. Let's show Ploo.</string>
  <string key="kron.won.all_five">All five! Now you are just showing off.</string>
  <string key="kron.won.everything">All forty! I would clap, but my hands only meet once an hour.</string>
  <string key="kron.tree1">One tree! I can hear a tummy cheering.</string>
  <string key="kron.tree4">Half way. If you run out of seeds, the bush has more.</string>
  <string key="kron.tree7">One more!</string>

  <!-- Journeys in time -->
  <string key="story.opening.hungry">Can you bend me some lunch? My whole village is hungry.</string>
  <string key="talk.tower.ask">The tower is humming. When to?</string>
  <string key="talk.tower.visit">The past, please!</string>
  <string key="talk.tower.home">Home, please!</string>
  <string key="talk.tower.worf">Let's face Worf!</string>
  <string key="talk.tower.stay">Let's stay here.</string>
  <string key="story.trip.off">Mind the years!</string>
  <string key="story.trip.past">The past. Just as we left it.</string>
  <string key="story.trip.present">Today! My favourite.</string>
  <string key="story.leave1.tower">A time tower! From here I can jump back years and years.</string>
  <string key="story.leave1.theft">Long ago, Worf stole Deme, the gadget that grows food. Now he owns every crumb.</string>
  <string key="story.leave1.first">What if we got there first?</string>
  <string key="story.leave1.hair">I like you. 1,337 years, coming up. Hold on to your hair!</string>
  <string key="story.past1.gold">Whoa. Everything looks so new!</string>
  <string key="story.past1.castle">No castle yet. Just Worf and some string.</string>
  <string key="story.past1.mine">This bit is mine. And this bit. Ooh, and that bit!</string>
  <string key="story.past1.town">The ancients made Deme. That is their town. They are very fond of corners.</string>
  <string key="story.return1.ready">One Deme, to take away!</string>
  <string key="story.return1.off">Next stop: dinner time.</string>
  <string key="story.home1.long">We're home! How long were we gone?</string>
  <string key="story.home1.blink">One blink. Come on, Mellut is just up the road.</string>
  <string key="story.leave2.wake">Wakey wakey, tower number two!</string>
  <string key="story.leave2.when">We have to get to Osei before Worf does.</string>
  <string key="story.leave2.tuesday">He took it on a Tuesday. Monday, here we come!</string>
  <string key="story.past2.same">So this is Monday. It feels like one.</string>
  <string key="story.past2.quiet">The waterworks are past the town. If you meet yourself, just wave.</string>
  <string key="story.return2.ready">I've got Osei. My socks are still wet.</string>
  <string key="story.return2.off">They have 1,337 years to dry.</string>
  <string key="story.home2.smell">Pooh! We're home all right.</string>
  <string key="story.gorge.open">The muck comes from the top of that gorge. Clean the spring, and we clean it all.</string>
  <string key="story.leave3.last">The last tower. Up you get, lazy bricks!</string>
  <string key="story.leave3.hurry">Quick, Kron. Everyone is waiting.</string>
  <string key="story.leave3.early">I'll be so quick, we'll get there on Sunday.</string>
  <string key="story.past3.smooth">Sunday! And a perfect landing. Ten out of twelve.</string>
  <string key="story.past3.mint">I smell mint. The Herbarium must be close.</string>
  <string key="story.return3.ready">Hold on, Mellut. We're coming!</string>
  <string key="story.return3.off">Nee-naw, nee-naw!</string>
  <string key="story.home3.doctor">Make way for Doctor Xylos!</string>
  <string key="story.home3.run">Five beds, five puffs. Let's go!</string>
  <string key="story.leave4.small">Kron? Worf is very big. And there is only one of me.</string>
  <string key="story.leave4.many">Only one of you? Since when?</string>
  <string key="story.leave4.go">Ha! Come on, all of me. Let's go!</string>

  <!-- Hunger -->
  <string key="talk.ploo_town.hello">Good morning! I am Marcella Ploo, the teacher. Goodness, child, where are your corners?</string>
  <string key="talk.ploo_town.ask">And why are you not in school?</string>
  <string key="talk.ploo_town.future">I'm not born yet.</string>
  <string key="talk.ploo_town.future.answer">That is the best excuse I have ever heard.</string>
  <string key="talk.ploo_town.lost">My watch is slow.</string>
  <string key="talk.ploo_town.lost.answer">By 1,337 years? You should have that looked at.</string>
  <string key="talk.ploo_town.square">What's a school?</string>
  <string key="talk.ploo_town.square.answer">Oh dear. The future sounds dreadful.</string>
  <string key="talk.ploo_town.need">My village is hungry, and Worf is about to steal Deme. May I borrow it first?</string>
  <string key="talk.ploo_town.test">Worf? The one with the string? Very well. But first, a little test.</string>
  <string key="story.gardens.open">Solve four puzzles in our gardens. I'll meet you there. I know a short cut.</string>
  <string key="story.deme.behold">Full marks! This is Deme. It turns a seed into a tree before you can say turnip.</string>
  <string key="story.deme.got">Turn... wow!</string>
  <string key="story.deme.use">Bring a seed to some soft soil, and press {gadget}. Then stand back.</string>
  <string key="story.deme.change">Press {next_gadget} to put it away or take it out. Now, to the tower! The map is quickest.</string>
  <string key="story.robbery_gardens.later">The next day, on tiptoe...</string>
  <string key="story.robbery_gardens.gone">GONE? Somebody has stolen the thing I was stealing!</string>
  <string key="story.robbery_gardens.instead">Fine. I'll take this wet one instead. Everybody needs a drink!</string>
  <string key="story.mellut.home">This is Mellut. I live here!</string>
  <string key="story.mellut.thunder">Was that thunder?</string>
  <string key="story.mellut.tummies">That was our tummies, dear. Have you brought us anything?</string>
  <string key="talk.elder.ask">What have you got there, Xylos? Can we eat it?</string>
  <string key="talk.elder.deme">It grows fruit trees!</string>
  <string key="talk.elder.deme.answer">Fruit! I remember fruit. It was the round stuff.</string>
  <string key="talk.elder.watch">It's a talking watch.</string>
  <string key="talk.elder.watch.answer">Too crunchy. But that other thing grows trees? Oh my!</string>
  <string key="talk.elder.plant">No, but plant with it!</string>
  <string key="talk.elder.plant.answer">Plant first, eat after. What will they think of next?</string>
  <string key="talk.elder.key">Worf locked up our orchard. It opens if you solve four puzzles on the terraces. I'll let you in.</string>
  <string key="story.terraces.open">He locked an orchard with puzzles. Has he never heard of keys?</string>
  <string key="story.orchard.eight">Eight trees! And not one of them belongs to Worf.</string>
  <string key="story.orchard.baskets">That day, every basket in Mellut was full.</string>
  <string key="story.orchard.mouthful">Fank oo, Xylof!</string>
  <string key="story.orchard.drink">What a meal! Now all I need is a nice drink of water.</string>

  <!-- Thirst -->
  <string key="story.fouled.ripple">Uh-oh. My cogs are tingling. The past is catching up!</string>
  <string key="story.fouled.purple">The river! Is it meant to be that colour?</string>
  <string key="story.fouled.price">Thirsty? I own Osei, and ALL the clean water. One sip, one week of digging!</string>
  <string key="story.fouled.instead">We took Deme, so he took Osei instead. Let's have a look at that river.</string>
  <string key="story.bridge.soup">That is not a river. That is a very long soup.</string>
  <string key="story.bridge.who">Miss Ploo would know what to do.</string>
  <string key="story.bridge.ruins">Worf chased the ancients out of town long ago. But teachers are hard to get rid of.</string>
  <string key="story.rockfall.hello">Hello? If you are not a rock, please put your hand up.</string>
  <string key="story.rockfall.ploo">Miss Ploo! She's stuck in there!</string>
  <string key="story.rockfall.winch">That crane has two buttons. Stand on one, count to five, and hold {rewind}. Then take the other.</string>
  <string key="story.rescue.heave">Heave! And the other you, heave!</string>
  <string key="story.rescue.late">Xylos. You are 1,337 years late.</string>
  <string key="story.rescue.old">How are you still here?</string>
  <string key="story.rescue.last">I am the last of the ancients. Luckily, I had a very big sandwich.</string>
  <string key="talk.ploo_cave.ask">Now then. You look like a boy with a question.</string>
  <string key="talk.ploo_cave.osei">Where was Osei kept?</string>
  <string key="talk.ploo_cave.osei.answer">It is on the tip of my tongue. It has been there for 900 years.</string>
  <string key="talk.ploo_cave.round">Why am I not square?</string>
  <string key="talk.ploo_cave.round.answer">Hard years wore your corners off. But you want Osei, and I forget where we kept it.</string>
  <string key="talk.ploo_cave.library">We shall look it up! Bring me four books from the old library.</string>
  <string key="story.library.open">In you go. And jump quietly. It is still a library.</string>
  <string key="talk.ploo_cave.books">My books! Now, let me see... Oh. The letters have gone all small.</string>
  <string key="talk.ploo_cave.glasses">I need young eyes to read them. Xylos, take me to your village!</string>
  <string key="story.school.opens">And so Mellut got its very first school.</string>
  <string key="story.school.morning">Good morning, class!</string>
  <string key="story.school.empty">Um. Those are just desks.</string>
  <string key="story.school.fetch">I thought they were well behaved. Three children are out playing. Do go and ask them.</string>
  <string key="story.pupil.seat2">One in school. Two to go!</string>
  <string key="story.pupil.seat1">That's two. Look at them, learning all over the place.</string>
  <string key="story.pupil.seat0">A full class! Let's go and hear them read.</string>
  <string key="story.lesson_osei.page">You have learned your letters so fast! Page nine, please.</string>
  <string key="story.lesson_osei.read">O-sei is at the wa-ter-works. The pass-word is... PLEASE. I read it! I READ it!</string>
  <string key="story.lesson_osei.meaning">The waterworks! Of course. Gold stars for everyone!</string>
  <string key="story.lesson_osei.tower">The south tower goes to just the right day. Let's wake it up.</string>
  <string key="talk.ploo_waterworks.hello">The round boy! For Osei, this time? It has rules, I'm afraid.</string>
  <string key="talk.ploo_waterworks.ask">What is the password?</string>
  <string key="talk.ploo_waterworks.open">Open up!</string>
  <string key="talk.ploo_waterworks.open.answer">No. That is the dentist's password.</string>
  <string key="talk.ploo_waterworks.worf">Worf smells.</string>
  <string key="talk.ploo_waterworks.worf.answer">True, but it is no secret.</string>
  <string key="talk.ploo_waterworks.please">Please?</string>
  <string key="talk.ploo_waterworks.please.answer">Yes! Worf will never guess it. Solve four puzzles, and Osei is yours.</string>
  <string key="story.osei.behold">Well done! This is Osei. It makes the muckiest water clean.</string>
  <string key="story.osei.got">It's all cold and sploshy!</string>
  <string key="story.osei.use">Stand still and hold {gadget}. The water near you stays clean until you let go.</string>
  <string key="story.osei.change">An echo can hold it for you! Press {next_gadget} to change gadgets.</string>
  <string key="story.robbery_waterworks.later">On Tuesday, over the back wall...</string>
  <string key="story.robbery_waterworks.gone">AGAIN? Who keeps doing this? There are thieves about!</string>
  <string key="story.robbery_waterworks.instead">Then I'll have the minty one. Everybody gets a cold some day!</string>
  <string key="story.source.hold">Hold it steady, Xylos. Here it comes!</string>
  <string key="story.source.clear">It's clean! It tastes of... nothing! Yum!</string>
  <string key="story.source.rivers">The clean water ran down every river on Warf.</string>
  <string key="story.source.bath">Mellut can drink again. And wash. Oh, I do hope they wash.</string>

  <!-- Sickness -->
  <string key="story.ill.ripple">Oh no. Tingly cogs. Here we go again!</string>
  <string key="story.ill.price">Feeling poorly? I own Acea, the only cure. One puff, one YEAR of digging!</string>
  <string key="story.ill.sneeze">And all over Mellut: Ah... ah... AH-CHOO!</string>
  <string key="story.ill.home">He took the medicine instead! Quick, Kron, the map!</string>
  <string key="talk.ploo_school.ask">Five in bed with the purple sneezles. Has anyone an idea?</string>
  <string key="talk.ploo_school.acea">Get to Acea first!</string>
  <string key="talk.ploo_school.acea.answer">Just so. If only I knew where we kept it.</string>
  <string key="talk.ploo_school.soup">Hot soup?</string>
  <string key="talk.ploo_school.soup.answer">We tried. They sneezed it over the roof. We need Acea.</string>
  <string key="talk.ploo_school.you">Look it up?</string>
  <string key="talk.ploo_school.you.answer">I may cry. Yes! We must look up where Acea was kept.</string>
  <string key="talk.ploo_school.storeyards">But Worf has all the doctor books in his storeyards. Bring me four. I have a pass. It says: Teacher.</string>
  <string key="story.storeyards.open">All those books, and he only uses them to look taller.</string>
  <string key="story.lesson_acea.page">Doctor books! Who will read? Skip the pictures. They are icky.</string>
  <string key="story.lesson_acea.read">A-ce-a is in the Her-bar-i-um. Shake well be-fore use.</string>
  <string key="story.lesson_acea.meaning">Beautifully read! Off you go, Xylos. Say hello to me.</string>
  <string key="story.lesson_acea.tower">One tower left, in the north. I can hear it snoring.</string>
  <string key="talk.ploo_herbarium.ask">You look like a boy who keeps borrowing things. What is it today?</string>
  <string key="talk.ploo_herbarium.acea">Acea, please!</string>
  <string key="talk.ploo_herbarium.acea.answer">Such manners. Somebody must have taught you well.</string>
  <string key="talk.ploo_herbarium.visit">You say hello.</string>
  <string key="talk.ploo_herbarium.visit.answer">Do I? How kind of me. And I expect I want Acea.</string>
  <string key="story.acea.behold">This is Acea. It clears the air, and makes sick people well.</string>
  <string key="story.acea.got">Mmm. Minty!</string>
  <string key="story.acea.use">Press {gadget} for a puff. It clears the mist near you for a while.</string>
  <string key="story.acea.change">Three gadgets! Press {next_gadget} to change. You'll need bigger pockets.</string>
  <string key="talk.ploo_herbarium.weak">It is too weak to cure anyone yet. It needs a good shake. Four puzzles should do it!</string>
  <string key="story.strong.glow">Well shaken! Now one puff will cure anyone. Stand by their bed and press {gadget}.</string>
  <string key="story.strong.cave">Thank you! Oh, and if you ever go in a cave, take a big sandwich.</string>
  <string key="story.strong.sandwich">What an odd thing to say. I shall.</string>
  <string key="story.robbery_herbarium.later">Later, in a very bad mood...</string>
  <string key="story.robbery_herbarium.gone">Oh, come ON!</string>
  <string key="story.robbery_herbarium.instead">Who needs gadgets? I'll build a machine, and take EVERYTHING!</string>
  <string key="story.healing.up">One by one, they all got up. Nobody sneezed. Not even a little one.</string>
  <string key="story.healing.need">Food, water, a school and dry noses! We need nothing at all!</string>
  <string key="story.healing.worf">Until Worf takes the next thing. He always does.</string>
  <string key="story.healing.word">Then I'm going to have a word with him.</string>

  <!-- The finale, and the feast -->
  <string key="talk.worf_gate.ask">YOU! The small round thief! What do you want now?</string>
  <string key="talk.worf_gate.share">Try sharing.</string>
  <string key="talk.worf_gate.share.answer">I tried it once. I ended up with LESS.</string>
  <string key="talk.worf_gate.enough">You have enough.</string>
  <string key="talk.worf_gate.enough.answer">Enough? What is that? Can I have it?</string>
  <string key="talk.worf_gate.stop">Stop taking things!</string>
  <string key="talk.worf_gate.stop.answer">I will. Just as soon as I run out of things.</string>
  <string key="story.challenge.machine">My machine will take it all! You could only stop it on the day I built it, 1,337 years ago!</string>
  <string key="story.challenge.when">1,337 years ago, you say? Thank you. Xylos, any tower will do.</string>
  <string key="story.challenge.oops">Wait. Is that a time watch? Forget I said that!</string>
  <string key="story.feast.home">We are just in time for supper. And what a supper!</string>
  <string key="story.feast.castle">The castle gate is open. It has FLOWERS. I think we did it.</string>
  <string key="story.feast.pie">Ahem. I made a pie. It is for... other people. I used the biggest apple.</string>
  <string key="story.feast.price">How much do I pay to sit with you?</string>
  <string key="story.feast.free">Nothing, dear. But you are washing up.</string>
  <string key="story.feast.school">And school starts at nine, Worf. We are doing fractions. You will hate it.</string>
  <string key="story.feast.time">Kron? What time is it?</string>
  <string key="story.feast.cake">Now, Xylos. It is right now. And I would not rewind a second of it.</string>

  <!-- The three truants -->
  <string key="folk.truant1">Shh! Any day now I am going to catch one.</string>
  <string key="folk.truant2">My kite is called Gerald. He is my best friend. He does not say much.</string>
  <string key="folk.truant3">Halt! This is Fort Bo. No grown-ups, no baths and no Worfs.</string>
  <string key="talk.truant1.hello">School? No time. I have fished here all year, and not had one bite.</string>
  <string key="talk.truant1.ask">What can school do for a fisher?</string>
  <string key="talk.truant1.must">You just have to go.</string>
  <string key="talk.truant1.must.answer">That's what I tell the fish. It never works.</string>
  <string key="talk.truant1.fish">Fish go in schools!</string>
  <string key="talk.truant1.fish.answer">Then they are all in there, and I can have some peace.</string>
  <string key="talk.truant1.sign">You could read that sign.</string>
  <string key="talk.truant1.sign.answer">Why, what does it say? NO FISH HERE? All YEAR? Right. Where's my desk?</string>
  <string key="talk.truant2.hello">I'd like to go. But I won't know anybody. My tummy goes all wobbly.</string>
  <string key="talk.truant2.ask">What if it's scary?</string>
  <string key="talk.truant2.bite">Miss Ploo hardly bites.</string>
  <string key="talk.truant2.bite.answer">HARDLY?</string>
  <string key="talk.truant2.kite">Send your kite instead.</string>
  <string key="talk.truant2.kite.answer">Gerald? He would only stare out of the window.</string>
  <string key="talk.truant2.friend">I'll be your friend.</string>
  <string key="talk.truant2.friend.answer">You will? Then I will know somebody. Stay, Gerald. Good kite.</string>
  <string key="talk.truant3.hello">Halt! Nobody tells Captain Bo what to do.</string>
  <string key="talk.truant3.ask">Go on, give me an order. I will do the opposite!</string>
  <string key="talk.truant3.go">Go to school!</string>
  <string key="talk.truant3.go.answer">Never! Ooh, that felt good. Do another.</string>
  <string key="talk.truant3.fort">Give up the fort!</string>
  <string key="talk.truant3.fort.answer">Never! Not until tea time.</string>
  <string key="talk.truant3.dare">Do NOT go to school.</string>
  <string key="talk.truant3.dare.answer">You can't stop me! I'm going to learn EVERYTHING. Charge!</string>
  <string key="folk.pupil1">I can spell FISH. It is the closest I have ever come to one.</string>
  <string key="folk.pupil2">I know three people now! Four, with Gerald.</string>
  <string key="folk.pupil3">Miss Ploo told me not to do my sums. So I did them all. Ha!</string>

  <!-- Ploo and Worf, between scenes -->
  <string key="folk.gardens">Four puzzles, please. And no copying, except from yourself.</string>
  <string key="folk.waterworks">Four puzzles, and Osei is yours. No running by the pool. Well, some running.</string>
  <string key="folk.herbarium">Keep shaking! Four puzzles. Jumping counts double.</string>
  <string key="folk.cave">Four books, please. I shall wait here. I am very good at it.</string>
  <string key="folk.school.waiting">I need three children. I have tried teaching the desks, but they are a bit wooden.</string>
  <string key="folk.school.thirsty">Today we are learning about clean water. From a picture.</string>
  <string key="folk.school.ill">Off you go, Xylos. I shall be here, handing out hankies.</string>
  <string key="folk.school.well">I teach history now. It's easy. I was there.</string>
  <string key="folk.gate.hungry">Hungry? One crumb, one day of digging. Looking at the crumb is extra.</string>
  <string key="folk.gate.thirsty">I have just had a bath. In drinking water. Twice!</string>
  <string key="folk.gate.ill">Stand back! Those sneezes are mine, and you have not paid for them.</string>
  <string key="folk.gate.well">There is no machine. And it is NOT on my crag. And do not use a tower!</string>
  <string key="folk.feast">Nine hundred dishes to wash. And they are all MINE! Old habits, sorry. Would you like to dry?</string>
  <string key="folk.heath">Get off my triangle! One day this will be a castle. Do you have any more string?</string>
  <string key="folk.heath.reply">He has not changed a bit. What a pity.</string>

  <!-- Mellut's folk, chapter by chapter -->
  <string key="folk.elder.hungry">We need food, dear. We had a turnip, but it wore out.</string>
  <string key="folk.elder.thirsty">We have plenty to eat, bless you. Now we need clean water to wash it down.</string>
  <string key="folk.elder.ill">We need medicine, dear. I have tried saying "there, there". It is not enough.</string>
  <string key="folk.elder.well">What do we need? Let me think. No. Nothing. How odd!</string>
  <string key="folk.grocer.hungry">Today's special is nothing. I need something to sell!</string>
  <string key="folk.grocer.thirsty">Apples! Pears! I would swap the lot for one cup of water.</string>
  <string key="folk.grocer.ill">An apple a day is not working. We need real medicine.</string>
  <string key="folk.grocer.well">Everything is free! I am a terrible grocer, and so happy.</string>
  <string key="folk.sprout.hungry">I planted a spoon last spring. Still no soup. We need trees!</string>
  <string key="folk.sprout.thirsty">I watered a flower from the river. It climbed out of its pot and left.</string>
  <string key="folk.sprout.ill">I can cure a poorly plum. For poorly people, we need Acea.</string>
  <string key="folk.sprout.well">You will never guess. The spoon came up!</string>
  <string key="folk.angler.hungry">I am so hungry, I have started looking at the worm.</string>
  <string key="folk.angler.thirsty">I caught a boot. It begged me not to throw it back. We need clean water!</string>
  <string key="folk.angler.ill">Lovely water, and my friends are too ill to paddle. They need a cure.</string>
  <string key="folk.angler.well">Forty years and not one bite. Tomorrow I might bring a rod.</string>
  <string key="folk.washer.hungry">No food, so no stains. I need somebody to spill some jam!</string>
  <string key="folk.washer.thirsty">The socks come out dirtier than they went in. I need clean water!</string>
  <string key="folk.washer.ill">Ninety hankies since breakfast. Please find that medicine.</string>
  <string key="folk.washer.well">Jam on every shirt in town. Isn't it wonderful?</string>
  <string key="folk.baker.hungry">I bake the holes for doughnuts. I just need something to go round them.</string>
  <string key="folk.baker.thirsty">I made bread with no water. Would you like a slice of dust?</string>
  <string key="folk.baker.ill">Nobody can taste my buns with those noses. We need a cure!</string>
  <string key="folk.baker.well">I am baking a cake as big as the oven. Do not ask how I will get it out.</string>
  <string key="folk.rolo.hungry">The mill goes round and round, with nothing in it. Just like my tummy.</string>
  <string key="folk.rolo.thirsty">Flour up my nose, flour in my throat. Oh, for a drink!</string>
  <string key="folk.rolo.ill">There is no wind. The sneezes are turning the mill. We need medicine.</string>
  <string key="folk.rolo.well">The windmill does all the work. I do all the smiling.</string>
  <string key="folk.furrow.hungry">Even my scarecrow has left to look for food.</string>
  <string key="folk.furrow.thirsty">Fine crops! But they keep asking for a drink, and so do I.</string>
  <string key="folk.furrow.ill">Half my helpers are in bed. I need them well by harvest.</string>
  <string key="folk.furrow.well">The scarecrow came back. He brought the crows. There is plenty for all!</string>
  <string key="folk.lookout.hungry">I am looking out for lunch. No sign of it yet.</string>
  <string key="folk.lookout.thirsty">I can see the river from here. I can smell it from anywhere. It needs a clean!</string>
  <string key="folk.lookout.ill">I am looking out for a doctor. Are you one? Could you be?</string>
  <string key="folk.lookout.well">Nothing bad is coming. I have checked twice.</string>
  <string key="folk.granny.hungry">In my day we had a thing called dinner. I would like to see it again.</string>
  <string key="folk.granny.thirsty">No clean water means no tea. NO TEA, Xylos. Do something.</string>
  <string key="folk.granny.ill">I have knitted them all a scarf. Now they are ill and hot. Find a cure, dear.</string>
  <string key="folk.granny.well">In my day things were worse. I do like saying that.</string>
  <string key="folk.hopper.hungry">I'm too hungry to hop. I'm just called Stander now.</string>
  <string key="folk.hopper.thirsty">No baths! Hooray! No drinks. Oh. Can you fix just the drinks?</string>
  <string key="folk.hopper.ill">My dad is too ill to play. Can you make him better?</string>
  <string key="folk.hopper.well">I hopped eleventy times! Miss Ploo had to sit down.</string>
  <string key="folk.patient1.ill">Ah... ah... Oh, it went away. CHOO! I need Acea.</string>
  <string key="folk.patient1.cured">I can smell again! Ooh. Who is that?</string>
  <string key="folk.patient1.well">Both nostrils! At the same time!</string>
  <string key="folk.patient1.peace">I can smell pie from here. Thank you, Xylos!</string>
  <string key="folk.patient2.ill">By dose is blocked. I deed bedicine.</string>
  <string key="folk.patient2.cured">By dose! I mean, my nose!</string>
  <string key="folk.patient2.well">Mmm. Nnn. Marmalade! I missed those letters.</string>
  <string key="folk.patient2.peace">More melon! More muffins! Mmm!</string>
  <string key="folk.patient3.ill">I am hot and cold at once. Is there a cure for both?</string>
  <string key="folk.patient3.cured">Not too hot, not too cold. Just right!</string>
  <string key="folk.patient3.well">I have been in bed so long, I forgot how tall I am.</string>
  <string key="folk.patient3.peace">I am staying up until TOMORROW.</string>
  <string key="folk.patient4.ill">I have spots on my spots. Please bring medicine.</string>
  <string key="folk.patient4.cured">My spots! I had only just named them.</string>
  <string key="folk.patient4.well">Spotless. That's me.</string>
  <string key="folk.patient4.peace">That is not a spot. That is jam.</string>
  <string key="folk.patient5.ill">I have lost my voice. This is somebody else's. I need a cure.</string>
  <string key="folk.patient5.cured">La la LAAA! There it is!</string>
  <string key="folk.patient5.well">I shall sing all day. They may ask you to change me back.</string>
  <string key="folk.patient5.peace">For he's a jolly good Xylos! And so say all of him!</string>
  <string key="folk.drummer">Boom, boom, BOOM! I do not have a drum yet.</string>
  <string key="folk.dancer">I am dancing backwards, like you!</string>

  <!-- Folk along today's roads -->
  <string key="folk.petitioner">I have queued here for nine years to ask for a bun. I think I am next.</string>
  <string key="folk.digger">They say the ancients were square. What nonsense. How would they roll out of bed?</string>
  <string key="folk.digger.reply">One side at a time.</string>
  <string key="folk.painter">I only have a round brush. These corners are taking for ever.</string>
  <string key="folk.carter.toil">Worf owns the road. I pay for every bump, and that was a big one.</string>
  <string key="folk.carter.peace">The bumps are free now. I go over them twice!</string>
  <string key="folk.tramp.toil">I walked right round Warf to get away from Worf. It brought me back here.</string>
  <string key="folk.tramp.peace">I think I shall go round again. The other way, for the view.</string>
  <string key="folk.stargazer.toil">Worf says he owns the stars. So I only look when he is asleep.</string>
  <string key="folk.stargazer.peace">I found a new star. I am calling it Everybody's.</string>
  <string key="folk.woodcutter.toil">Worf wants triangle logs. I have asked the trees, but they won't.</string>
  <string key="folk.woodcutter.peace">I plant two for each one I cut. I am getting very behind.</string>
  <string key="folk.ranger.toil">Welcome to the gorge. Please do not feed the river.</string>
  <string key="folk.ranger.peace">The fish are back! They ask me to say thank you.</string>
  <string key="folk.bookworm.toil">I love books. One day I hope to find out what the squiggles are for.</string>
  <string key="folk.bookworm.peace">The squiggles are WORDS! There has been a story in here all along!</string>
  <string key="folk.clerk.toil">Nine hundred spoons, and he eats with his fingers. I just count them.</string>
  <string key="folk.clerk.peace">We are giving it all back. Did you lose a spoon?</string>
  <string key="folk.farmer.toil">Up the steps, down the steps. I grow more tired than anything else.</string>
  <string key="folk.farmer.peace">Beans on every step! Mind how you go.</string>
  <string key="folk.miller.toil">Worf charges me for the wind. I blow on the sails myself.</string>
  <string key="folk.miller.peace">Free wind! I have got my breath back.</string>

  <!-- The ancients -->
  <string key="folk.picnicker">What a quiet spot. I do hope nobody ever builds on it.</string>
  <string key="folk.picnicker.reply">Don't tell them. Let them finish the sandwich.</string>
  <string key="folk.clockmaker">Have you seen a watch? Gold, round, never stops talking. It went off for a nap.</string>
  <string key="folk.clockmaker.reply">Shh! Keep walking. I said I would only be five minutes.</string>
  <string key="folk.boatman">I built a square boat. It goes just as slowly in all four directions.</string>
  <string key="folk.pedlar">Fresh fruit! Have some. Pay? What is "pay"?</string>
  <string key="folk.skywatcher">The moon is round, you know. We try not to stare.</string>
  <string key="folk.mason">This wall will last a thousand years. After that it is somebody else's problem.</string>
  <string key="folk.gardener">It takes ages to trim the corners on to a rose.</string>
  <string key="folk.herbalist">Mint for colds, sage for coughs. And thyme? I see you have brought your own.</string>
  <string key="folk.plumber">Square pipes, round water. No wonder it leaks.</string>
  <string key="folk.rounder">A hut with NO corners! They all laughed. Do you think it will catch on?</string>
  <string key="folk.rounder.reply">I have a feeling it will.</string>
  <string key="folk.settler">It is a nice hut. But where do you put the broom?</string>
  <string key="folk.picker">This would be a fine place for an orchard. Somebody should remember that.</string>
  <string key="folk.scholar">Today we did circles. They are squares that have given up.</string>
  <string key="folk.mayor">Welcome to our town square. And our town's other squares.</string>
  <string key="folk.ringer">I ring the bell at four, four, four and four. We are fond of four.</string>
  <string key="folk.hewer">A good block has six sides. I have tried seven, but it got silly.</string>
  <string key="folk.grower">Three square meals a day. I grow them that shape.</string>
  <string key="folk.cubit">The stars say a small round stranger will come. Have you seen one?</string>
  <string key="folk.porter">Come in! We never shut the gate. Who would want to take anything?</string>
  <string key="folk.tiler">You poor thing. Did your corners come off in the wash?</string>

  <!-- The finale: arrival -->
  <string key="level.finale">Worf's Crag</string>
  <string key="finale.arrival.when">1,337 years ago, just after tea. This is the evening it all went wrong.</string>
  <string key="finale.arrival.machine">Worf's hoarding machine! Tonight it will slurp up everything, for ever.</string>
  <string key="finale.arrival.mine">My fruit! My water! My air! My... who let a BOY on to my crag?</string>
  <string key="finale.arrival.share">There's enough for everyone, Worf. You have to share!</string>
  <string key="finale.arrival.army">SHARE? Ha! Who will make me? You and what army?</string>
  <string key="finale.arrival.me">Funny he should ask. Go and tag him, Xylos. Mind what he throws!</string>
  <!-- The finale: the larder -->
  <string key="finale.larder">All My Fruit</string>
  <string key="goal.finale.1">Climb up and tag Worf</string>
  <string key="hint.larder.1">Worf has one plank and one lever. What if there were a boy on each tower?</string>
  <string key="hint.larder.2">Grow a tree with Deme, climb its tower, and wait a good while behind the wall. Rewind to the start. Grow the other tree, climb up, and cross the plank.</string>
  <string key="worf.larder.begin">No stairs! I kept them all.</string>
  <string key="kron.larder.begin">Then we'll grow some. Take Deme to the soil and press {gadget}.</string>
  <string key="worf.larder.wrong_side">Wrong tower! My plank is over THERE.</string>
  <string key="worf.larder.snatch.1">Want my plank? Whoops! There it goes.</string>
  <string key="worf.larder.snatch.2">Too slow! I can do this all night.</string>
  <string key="worf.larder.snatch.3">Wheee! I do love a lever.</string>
  <string key="kron.larder.snatched">He can only fool one of you. Wait up here a good while, then rewind.</string>
  <string key="kron.larder.echo">Your echo takes one tower. You take the other!</string>
  <string key="worf.larder.jammed">TWO? Left! No, right! No... oh. It's stuck.</string>
  <string key="kron.larder.jammed">Let him throw, then cross the plank and tag him!</string>
  <string key="finale.larder.caught">Eek! Nobody said there were TWO of you!</string>
  <string key="finale.larder.flee">Keep the fruit. It has pips in. Throne, run away!</string>
  <!-- The finale: the cistern -->
  <string key="finale.cistern">All My Water</string>
  <string key="goal.finale.2">Get over the moat and tag Worf</string>
  <string key="finale.cistern.gloat">Behold my moat! I stank it up myself. Every CLEAN drop is mine!</string>
  <string key="finale.cistern.plan">He scoops up clean water, and never looks inside. I have an idea.</string>
  <string key="hint.cistern.1">Worf hauls up his scoop when it feels heavy. Who keeps the water clean while you swim in?</string>
  <string key="hint.cistern.2">Stand on the white stone and hold Osei for a good long while. Rewind. While your echo cleans, swim into the yellow square and wait there.</string>
  <string key="worf.cistern.begin">Come on in! The water's horrible.</string>
  <string key="kron.cistern.begin">Take Osei to the white stone. He can't hit you there.</string>
  <string key="worf.cistern.lower">Come to clean it? Then it's MINE! Down, scoop!</string>
  <string key="kron.cistern.lower">Stand still with Osei and hold {gadget}. Count slowly to ten.</string>
  <string key="worf.cistern.waiting">Keep scrubbing! I'll pull it up when it's nice and heavy.</string>
  <string key="kron.cistern.waiting">You're nice and heavy. Clean a bit more, then rewind.</string>
  <string key="kron.cistern.echo">When the scoop is down and the water is blue, swim into the yellow square.</string>
  <string key="worf.cistern.hoist">Ooh, a heavy one! Up you come, my lovely water.</string>
  <string key="worf.cistern.landed">Why does my water have footsteps?</string>
  <string key="finale.cistern.caught">Ugh! There's a BOY in my drink!</string>
  <string key="finale.cistern.flee">That does it. To the machine! And stop dripping on my crag!</string>
  <!-- The finale: the machine -->
  <string key="finale.machine">All Mine</string>
  <string key="goal.finale.3">Outnumber Worf and tag him</string>
  <string key="finale.machine.gloat">No echo can stand my blight. And I have a lever for EACH hand!</string>
  <string key="finale.machine.plan">Three buttons. Two hands. I do like sums.</string>
  <string key="hint.machine.1">Worf has only two hands, and there are three buttons. Acea keeps an echo safe in the blight for a little while.</string>
  <string key="hint.machine.2">Use Acea just before a button. Stand on it, and keep using Acea while you count to ten. Rewind, and do the same on another. Rewind again, and stand on the third.</string>
  <string key="worf.machine.begin">Press any button you like. I'm ready for you!</string>
  <string key="kron.machine.begin">Go to a button. Use Acea just before the blight, so your echo can breathe.</string>
  <string key="kron.machine.mist">Blight! Press {gadget} with Acea before you step in.</string>
  <string key="worf.machine.hands.1">One boy? One hand! Back you come, bridge.</string>
  <string key="kron.machine.hands.1">Stay here and keep tapping {gadget}. Count to ten, then rewind.</string>
  <string key="worf.machine.hands.2">Two boys? Two hands! Ha! I hope that's all of you.</string>
  <string key="kron.machine.hands.2">It isn't. Keep tapping {gadget}, then rewind once more.</string>
  <string key="worf.machine.hands.3">THREE? But... I've run out of hands!</string>
  <string key="kron.machine.hands.3">Let him throw, step aside, then run and tag him!</string>
  <!-- The finale: defeat -->
  <string key="finale.defeat.count.1">One of you...</string>
  <string key="finale.defeat.count.2">Two of you...</string>
  <string key="finale.defeat.count.3">THREE! I'm outnumbered. By ONE BOY!</string>
  <string key="finale.defeat.nothing">You even have someone to help you. I only have everything.</string>
  <string key="finale.defeat.seed">Here, have a seed. It grows more than one Worf can eat.</string>
  <string key="finale.defeat.free">For me? For free? It feels all warm. I don't like it. Do it again.</string>
  <string key="finale.defeat.tuesdays">Oh, FINE. The machine is off, and you may all have some. On Tuesdays.</string>
  <string key="finale.defeat.worf">Worf.</string>
  <string key="finale.defeat.every_day">And the other days. But I get the biggest apple!</string>
  <string key="finale.defeat.home">It's a start. Home, Xylos! We're 1,337 years late for supper.</string>
</strings>
