<strings version="1">
  <!-- Names -->
  <string key="name.xylos">Xylos</string>
  <string key="name.kron">Kron</string>

  <!-- Kron, anywhere -->
  <string key="kron.no_energy">Ik ben doodop! Wacht even, of pak wat energie.</string>
  <string key="kron.claimed">Afblijven! Die gaat je echo nog gebruiken.</string>
  <string key="kron.no_room">Hier past de kist niet. Probeer een ander plekje.</string>
  <string key="kron.crate_stays">Die kist hoort bij deze puzzel. Zet hem eerst neer.</string>
  <string key="kron.rescue_1">Hebbes! We doen alsof dat nooit gebeurd is.</string>
  <string key="kron.rescue_2">Oeps! Wat fijn dat je een horloge hebt.</string>
  <string key="kron.rescue_3">Hup, terug jij. Die was gratis.</string>
  <string key="kron.rescue_4">Ik heb niks gezien. Nog een keer!</string>
  <string key="kron.broke.blocked">Je echo is stuk! Er stond iets in de weg.</string>
  <string key="kron.broke.ground_gone">Je echo is stuk! De grond onder zijn voeten was weg.</string>
  <string key="kron.broke.out_of_reach">Je echo is stuk! Hij kon niet bij wat hij nodig had.</string>
  <string key="kron.broke.pit">Je echo is stuk! Hij viel te diep.</string>
  <string key="kron.broke.hazard">Je echo is stuk! Hij raakte de stekels.</string>
  <string key="kron.broke.water">Je echo is stuk! Hij kwam in het vieze water.</string>
  <string key="kron.broke.blight">Je echo is stuk! Echo's kunnen niet tegen die mist.</string>
  <string key="kron.broke.guard">Je echo is stuk! Een bewaker had hem.</string>

  <!-- The prologue -->
  <string key="story.opening.quarry">Dit is Worfs Werkwereld. Worf krijgt de wereld. Jij krijgt het werk.</string>
  <string key="story.opening.dig">Steen. Steen. Nog een steen. Ooh, een glimsteen!</string>
  <string key="story.opening.ouch">AU! Pas op mijn wijzers! Straks ben ik van slag.</string>
  <string key="story.opening.kron">Ik ben Kron. Ik buig de tijd. Ik ging even een dutje doen... 1337 jaar geleden.</string>
  <string key="story.opening.tower">Breng mij naar de oude toren, dan help ik jou hier weg.</string>
  <string key="story.opening.go">Nooit meer graven? Kom op!</string>
  <string key="kron.tutorial.run">Ren met {move}. Ik loop ook, maar ik kom nergens.</string>
  <string key="kron.tutorial.look">Hier komt een bocht. Kijk rond met {camera}.</string>
  <string key="kron.tutorial.jump">Druk op {jump} en spring op die tree.</string>
  <string key="kron.tutorial.leap">Houd {jump} vast voor een grote sprong. Val je, dan vang ik je.</string>
  <string key="kron.tutorial.energy">Zie je die zandloper? Die geeft mij energie. Zit je vast? Druk op {pause} voor een tip.</string>

  <!-- 1 -->
  <string key="puzzle.the_one">De eerste</string>
  <string key="hint.the_one.1">Volg de stippen vanaf de lichtmuur. Waar gaan ze heen?</string>
  <string key="hint.the_one.2">Stap op de ronde knop. Ren dan door het gat naar het zaadje.</string>
  <string key="kron.the_one.arrive">Een zaadje, achter een lichtmuur! En een grote knop. Toe maar, stap erop.</string>
  <string key="kron.the_one.shut">Boink. Volg de stippen op de grond naar de knop.</string>
  <string key="kron.the_one.open">Klik! De stippen gaan aan en de muur is weg. Pak dat zaadje!</string>
  <string key="kron.the_one.won">Een zaadje! Bewaar het goed. Worf haat het als iets gratis groeit.</string>

  <!-- 2 -->
  <string key="puzzle.were_closed">Wij zijn gesloten</string>
  <string key="hint.were_closed.1">Iemand moet op de knop blijven staan. Jij van daarnet, bijvoorbeeld.</string>
  <string key="hint.were_closed.2">Ga op de knop staan en tel tot vijf. Houd {rewind} vast tot je eraf bent. Ren er nu door.</string>
  <string key="kron.were_closed.arrive">Weer een knop. Op deze moet iemand blijven staan.</string>
  <string key="kron.were_closed.press">Blijf hier en tel tot vijf. Houd dan {rewind} vast tot je van de knop af bent.</string>
  <string key="kron.were_closed.shut">Dicht. Wat onbeleefd! Ga terug naar de knop. Ik weet een truc.</string>
  <string key="kron.were_closed.echo">Dat is je echo! Hij doet wat jij net deed. Ren naar de muur!</string>
  <string key="kron.were_closed.too_short">Je echo is al klaar. Blijf langer op de knop staan en houd dan {rewind} vast.</string>
  <string key="kron.were_closed.won">Jij en jij zijn een topteam.</string>

  <!-- 3 -->
  <string key="puzzle.going_up">In de lift</string>
  <string key="hint.going_up.1">Je moet al op de lift staan voordat je echo op de knop stapt.</string>
  <string key="hint.going_up.2">Sta stil op de lift. Ga dan op de knop staan en tel tot vijf. Houd {rewind} vast tot je weer op de lift staat.</string>
  <string key="kron.going_up.arrive">Het zaadje ligt daarboven. Ga maar op die lift staan.</string>
  <string key="kron.going_up.stand_still">Sta hier eerst stil en tel tot drie. Ga dan naar de knop.</string>
  <string key="kron.going_up.too_soon">Daar gaat hij, zonder jou! Sta eerst even stil op de lift.</string>
  <string key="kron.going_up.press">Tel tot vijf. Houd dan {rewind} vast tot VÓÓR de knop, terug op de lift.</string>
  <string key="kron.going_up.further">Nog verder! Houd {rewind} weer vast, tot vóór je op de knop stapte.</string>
  <string key="kron.going_up.echo">Wacht nu op de lift. Je echo doet het werk. Spring er boven af!</string>
  <string key="kron.going_up.missed">Gemist? Eerst de lift, dan lang op de knop staan, dan {rewind}.</string>
  <string key="kron.going_up.won">Bovenste etage: zaadjes, wolken en één apetrots horloge.</string>

  <!-- 4 -->
  <string key="puzzle.seeing_double">Dubbel zien</string>
  <string key="hint.seeing_double.1">Beide knoppen moeten tegelijk ingedrukt zijn.</string>
  <string key="hint.seeing_double.2">Ga op één knop staan en tel tot vijf. Houd {rewind} vast. Ga dan op de andere staan.</string>
  <string key="kron.seeing_double.arrive">Twee knoppen tegelijk? Zo lang zijn je benen niet.</string>
  <string key="kron.seeing_double.press">Blijf even staan en houd dan {rewind} vast. Deze is voor je echo.</string>
  <string key="kron.seeing_double.echo">Neem jij de andere knop! Slome echo? Spoel vooruit: houd {fast_forward} vast.</string>
  <string key="kron.seeing_double.won">Twee keer zoveel Xylos. En geen sok extra in de was.</string>

  <!-- 5 -->
  <string key="puzzle.double_lockdown">Dubbel op slot</string>
  <string key="hint.double_lockdown.1">Twee op de knoppen en één die rent. Je mag meer dan één echo maken.</string>
  <string key="hint.double_lockdown.2">Tel tot tien op één knop en spoel terug naar het begin. Doe dat ook op de andere. Ren er nu door.</string>
  <string key="kron.double_lockdown.arrive">Beide knoppen moeten ingedrukt BLIJVEN. Meer Xylos, graag!</string>
  <string key="kron.double_lockdown.first">Tel nu tot tien. Houd dan {rewind} vast, helemaal tot het begin.</string>
  <string key="kron.double_lockdown.one_echo">Dat is één. Ga nu op de andere knop staan.</string>
  <string key="kron.double_lockdown.second">Tel weer tot tien. Houd dan {rewind} vast, tot het begin.</string>
  <string key="kron.double_lockdown.two_echoes">Twee echo's! Zij staan, jij rent.</string>
  <string key="kron.double_lockdown.crowd">Wat een drukte! Druk op {dismiss} om de nieuwste echo weg te sturen.</string>
  <string key="kron.double_lockdown.too_short">Ze zijn weg. Probeer het nog eens, en blijf langer op elke knop.</string>
  <string key="kron.double_lockdown.won">Driewerf hoera! Voor elke jij één.</string>

  <!-- 6 -->
  <string key="puzzle.up_up_and_away">Hoog, hoger, hoogst</string>
  <string key="hint.up_up_and_away.1">Eén echo kan alle drie de knoppen indrukken, na elkaar.</string>
  <string key="hint.up_up_and_away.2">Sta stil op de eerste lift. Tel dan op elke knop tot zes, de laagste lift eerst. Spoel terug tot je weer op de lift staat.</string>
  <string key="kron.up_up_and_away.arrive">Drie liften! Heeft niemand hier ooit van een trap gehoord?</string>
  <string key="kron.up_up_and_away.won">Wat een uitzicht. Vertel eens, ik heb mijn ogen dicht.</string>

  <!-- 7 -->
  <string key="puzzle.combination_is_key">Kraak de code</string>
  <string key="hint.combination_is_key.1">Kijk naar de vormen boven de poort. Zie je die nog ergens?</string>
  <string key="hint.combination_is_key.2">Laat een echo achter op de knop bij de bal. Ga op die bij het blok staan. Blijf van de derde af.</string>
  <string key="kron.combination_is_key.arrive">Een geheime code! Die hangt toch zeker niet boven de poort?</string>
  <string key="kron.combination_is_key.won">Vertrouw nooit een driehoek.</string>

  <!-- 8 -->
  <string key="puzzle.sinusoid">Golfje</string>
  <string key="hint.sinusoid.1">Onder in het gat zit een lift. Dat zou een mooie stapsteen zijn.</string>
  <string key="hint.sinusoid.2">Tel tot acht op de knop en spoel terug. Spring op de lift als hij boven is, en dan naar de overkant.</string>
  <string key="kron.sinusoid.arrive">Omlaag en weer omhoog. Maar niet te ver omlaag. Daar prikt het.</string>
  <string key="kron.sinusoid.won">Hink, stap, zaadje!</string>

  <!-- 9 -->
  <string key="puzzle.round_and_round">Rondje van de zaak</string>
  <string key="hint.round_and_round.1">Dit ritje komt nooit terug. Maar jij kunt wel terug in de tijd.</string>
  <string key="hint.round_and_round.2">Spring er bij elke halte af, pak het zaadje en spring er weer op. Te laat? Houd {rewind} vast. Je houdt je zaadjes.</string>
  <string key="kron.round_and_round.arrive">Instappen! Dit ritje gaat maar één keer. Gemist? Houd {rewind} vast.</string>
  <string key="kron.round_and_round.tower">Te laat? Houd {rewind} vast. Je mag het zaadje zelfs houden.</string>

  <!-- 10 -->
  <string key="puzzle.never_made">De puzzel die nooit gemaakt is</string>
  <string key="hint.never_made.1">De lift heeft twee knoppen nodig. De bewaker let alleen op wie het dichtstbij is.</string>
  <string key="hint.never_made.2">Laat een echo lang op de knop bij de cirkel staan. Sluip achter de bewaker langs en druk bij zijn paal op {interact}. Laat een echo achter op zijn knop. Open dan de poort en neem de lift.</string>
  <string key="kron.never_made.arrive">Een bewaker! Hij kan zijn cirkel niet uit, en hij kan maar aan één ding tegelijk denken.</string>
  <string key="kron.never_made.won">Ze zeiden dat het niet kon. Ze zeiden ook dat hij nooit gemaakt was.</string>

  <!-- 11 -->
  <string key="puzzle.down_the_well">In de put</string>
  <string key="hint.down_the_well.1">De hendel zit in de put. Je kunt er niet uit klimmen, maar wel terugspoelen.</string>
  <string key="hint.down_the_well.2">Spring erin en trek met {interact} aan de hendel. Houd {rewind} vast tot je weer boven bent. Laat je echo trekken en steek over.</string>
  <string key="kron.down_the_well.arrive">Wie stopt er nou een hendel in een put? Hup, erin!</string>
  <string key="kron.down_the_well.lever">Een hendel! Trek eraan met {interact}. Hij blijft aan en schuift de brug uit.</string>
  <string key="kron.down_the_well.won">Zo! Jij zit nooit lang in de put.</string>
  <!-- 12 -->
  <string key="puzzle.growing_up">Groeispurt</string>
  <string key="hint.growing_up.1">Geen trap? Plant er een. De struik heeft zaadjes.</string>
  <string key="hint.growing_up.2">Trek aan de hendel en steek over. Pluk een zaadje, pak Deme en druk bij de aarde op {gadget}. Spring de boom in. En dan nog eens!</string>
  <string key="kron.growing_up.arrive">Die brug staat rechtop. Trek aan de hendel, dan gaat hij liggen.</string>
  <string key="kron.growing_up.soil">Aarde! Pluk een zaadje van de struik. Pak Deme en druk op {gadget} om te planten.</string>
  <string key="kron.growing_up.won">Wat word je al groot!</string>
  <!-- 13 -->
  <string key="puzzle.foot_in_the_door">Voet tussen de deur</string>
  <string key="hint.foot_in_the_door.1">Een lichtmuur gaat nooit dicht zolang er iemand in staat.</string>
  <string key="hint.foot_in_the_door.2">Ga op de mat in de deur staan en tel tot drie. Tel dan tot tien op de knop. Houd {rewind} vast tot je weer op de mat staat.</string>
  <string key="kron.foot_in_the_door.arrive">Een open deur en geen brug. Wedden dat die knop het erger maakt?</string>
  <string key="kron.foot_in_the_door.won">Een voet tussen de deur, en alle tenen zitten er nog aan!</string>
  <!-- 14 -->
  <string key="puzzle.seesaw">Wipwap</string>
  <string key="hint.seesaw.1">De liften treffen elkaar halverwege. Waar gaat de hoge heen als je echo loslaat?</string>
  <string key="hint.seesaw.2">Sta stil op de lage lift. Tel dan tot vijf op de knop. Spoel terug tot je op de lift staat. Zijn ze even hoog? Stap over en wacht.</string>
  <string key="kron.seesaw.arrive">De een omhoog, de ander omlaag. Die worden het nooit eens.</string>
  <string key="kron.seesaw.won">In een wip!</string>
  <!-- 15 -->
  <string key="puzzle.before_the_tree">Vóór de boom</string>
  <string key="hint.before_the_tree.1">De boom staat voor de deur. Maar hij stond er niet altijd!</string>
  <string key="hint.before_the_tree.2">Tel tot vijf bij de aarde, onder de planken. Plant een zaadje. Spoel terug naar het begin. Ren omhoog, door de deur, en wacht op de boom.</string>
  <string key="kron.before_the_tree.arrive">Aarde, precies onder de enige deur. Wat kan er misgaan?</string>
  <string key="kron.before_the_tree.won">Je was sneller dan een boom! Nou ja, hij had geen benen.</string>
  <!-- 16 -->
  <string key="puzzle.take_it_with_you">Om mee te nemen</string>
  <string key="hint.take_it_with_you.1">Je hebt de kist nodig om te klimmen. Wie kan er dan op de knop staan?</string>
  <string key="hint.take_it_with_you.2">Tel tot tien op de knop en spoel terug. Draag de kist door de poort. Zet hem bij de hoge tree en klim erop.</string>
  <string key="kron.take_it_with_you.arrive">Een kist! Pak hem op met {interact}. Handig op een knop, of als opstapje.</string>
  <string key="kron.take_it_with_you.step">Te hoog! Had je maar iets om op te staan.</string>
  <string key="kron.take_it_with_you.won">Je hebt een kist geleend bij de bieb. Dinsdag moet hij terug.</string>
  <!-- 17 -->
  <string key="puzzle.glass_floor">Glazen vloer</string>
  <string key="hint.glass_floor.1">Een lichtdak is ook een vloer, als jij erboven bent wanneer het terugkomt.</string>
  <string key="hint.glass_floor.2">Tel tot vijf op de knop en spoel terug. Stuiter op de springveer tot je echo stopt, of druk hoog in de lucht op {dismiss}. Loop dan bovenlangs.</string>
  <string key="kron.glass_floor.arrive">Een springveer! Stap erop en je vliegt. Pas op je hoofd.</string>
  <string key="kron.glass_floor.won">Lopen op licht! Ik heb niet één keer omlaag gekeken.</string>
  <!-- 18 -->
  <string key="puzzle.leave_some_for_me">Laat wat voor mij over</string>
  <string key="hint.leave_some_for_me.1">Elke steen kan maar één keer. Je echo moet er een paar voor jou overlaten.</string>
  <string key="hint.leave_some_for_me.2">Spring alleen op de middelste steen. Tel tot tien op de knop en spoel terug naar het begin. Haal de kist en steek over via de andere twee stenen.</string>
  <string key="kron.leave_some_for_me.arrive">Stenen met barsten vallen vlak nadat je erop stapt. Dus doorlopen!</string>
  <string key="kron.leave_some_for_me.won">Delen met jezelf is ook eerlijk delen.</string>
  <!-- 19 -->
  <string key="puzzle.trapdoor">Valluik</string>
  <string key="hint.trapdoor.1">Een kist voelt niks van stekels. Stel dat hij op de brug staat als die verdwijnt?</string>
  <string key="hint.trapdoor.2">Laat een echo op de voorste knop staan. Zet de kist op de brug, tussen de twee pilaren. Steek over en druk op {dismiss}.</string>
  <string key="kron.trapdoor.arrive">Een knop tussen de stekels. Ik stel voor: de kist gaat.</string>
  <string key="kron.trapdoor.won">Met de kist gaat het prima. Hij vindt het daar gezellig.</string>
  <!-- 20 -->
  <string key="puzzle.bucket_chain">Doorgeefluik</string>
  <string key="hint.bucket_chain.1">De kist past door de luiken. Jij niet. Zet in elke kamer één Xylos.</string>
  <string key="hint.bucket_chain.2">Spring naar de kist, zet hem in het luik en spoel terug tot boven. Breng hem in de middelste kamer naar het volgende luik en spoel terug. Spring dan in de laatste kamer.</string>
  <string key="kron.bucket_chain.arrive">Drie kamers, twee luiken, één kist. En geen trap. Sst!</string>
  <string key="kron.bucket_chain.won">Geef maar door: jullie drie zijn geweldig.</string>
  <!-- 21 -->
  <string key="puzzle.finders_keepers">Gevonden is houden</string>
  <string key="hint.finders_keepers.1">Je kunt het bad niet uit. Maar als je terugspoelt, houd je je sleutel.</string>
  <string key="hint.finders_keepers.2">Spring erin en zwem naar de sleutel. Houd {rewind} vast tot je weer op het gras staat. Loop dan naar de deur.</string>
  <string key="kron.finders_keepers.arrive">Hierboven een slot, daar beneden de sleutel. Het water is schoon, dus plons maar!</string>
  <string key="kron.finders_keepers.keyed">Hebbes! Maar geen trapje. Houd {rewind} vast: sleutels blijven in je zak.</string>
  <string key="kron.finders_keepers.won">Niet eens nat. Je bent er ook nooit in geweest.</string>

  <!-- 22 -->
  <string key="puzzle.the_other_end">De andere kant</string>
  <string key="hint.the_other_end.1">Je hebt de kist aan de overkant nodig. Op welke kant van de balk moet je staan?</string>
  <string key="hint.the_other_end.2">Tel tot twintig op de knop en spoel terug. Spring erop als de kist langskomt, draai mee en draag hem naar de richel.</string>
  <string key="kron.the_other_end.arrive">Een draaischijf! Hij draait zolang de knop is ingedrukt, en blijft daarna staan.</string>
  <string key="kron.the_other_end.won">Jij hebt je draai wel gevonden!</string>

  <!-- 23 -->
  <string key="puzzle.out_of_step">Uit de maat</string>
  <string key="hint.out_of_step.1">De pont en de balk missen elkaar steeds. Wat als de balk even uitrust?</string>
  <string key="hint.out_of_step.2">Tel tot acht op de knop en stap eraf. Nu klopt het! Neem de pont en dan de balk. Toch mis? Laat de balk nog even rusten.</string>
  <string key="kron.out_of_step.arrive">De grote waterklok! Hij loopt net als ik, maar dan fout. Die twee missen elkaar steeds.</string>
  <string key="kron.out_of_step.won">Eerst tik, dan tak. Veel beter.</string>

  <!-- 24 -->
  <string key="puzzle.send_it_ahead">Vooruit gestuurd</string>
  <string key="hint.send_it_ahead.1">De pont komt wel door de stekels, maar jij niet. Kun je hem aan de andere kant opwachten?</string>
  <string key="hint.send_it_ahead.2">Loop eerst naar de dichte deur. Vaar dan met de pont naar de sleutel. Spoel terug tot je weer bij de deur staat, ga erdoor en wacht op de pont.</string>
  <string key="kron.send_it_ahead.arrive">Die pont vaart maar één keer, dwars door de stekels. Wie verzint dat?</string>
  <string key="kron.send_it_ahead.won">Zelf verstuurd, zelf ontvangen. Wat een service!</string>

  <!-- 25 -->
  <string key="puzzle.leapfrog">Haasje-over</string>
  <string key="hint.leapfrog.1">Het ene kanaal opent het andere. Zit je vast? Spoel terug tot boven en neem het andere.</string>
  <string key="hint.leapfrog.2">Links: tel tot tien op de knop. Rechts: pak de sleutel. Links: tel tot tien op de verste knop. Rechts: pak het zaadje. Spoel steeds terug tot boven.</string>
  <string key="kron.leapfrog.arrive">Twee kanalen, geen weg terug. Links of rechts? Allebei!</string>
  <string key="kron.leapfrog.won">Na jou. Nee, na jou. Nee, na mij!</string>

  <!-- 26 -->
  <string key="puzzle.hold_your_nose">Neus dicht</string>
  <string key="hint.hold_your_nose.1">Osei werkt alleen als je stilstaat. Wie kan er voor jou stilstaan?</string>
  <string key="hint.hold_your_nose.2">Pak Osei. Houd op de witte steen {gadget} vast en tel tot tien. Spoel terug, wacht tot je echo schoonmaakt en zwem onder de tralies door.</string>
  <string key="kron.hold_your_nose.arrive">Bah! Vlekkerig water is vies water. Pak Osei en ga naar de witte steen.</string>
  <string key="kron.hold_your_nose.brink">Sta stil en houd {gadget} vast. Schoon! Tot je weer beweegt.</string>
  <string key="kron.hold_your_nose.won">Zo fris als een hoentje. Een waterhoentje.</string>

  <!-- 27 -->
  <string key="puzzle.leaky_raft">Lek vlot</string>
  <string key="hint.leaky_raft.1">Het vlot duikt onder water. Maar op een vlot kun je stilstaan en toch vooruitkomen.</string>
  <string key="hint.leaky_raft.2">Pak Osei. Stap op het vlot, sta stil en houd {gadget} vast tot de overkant.</string>
  <string key="kron.leaky_raft.arrive">Een vlot! Het drijft prima. Behalve halverwege.</string>
  <string key="kron.leaky_raft.won">Natte sokken, maar het ging vlot!</string>

  <!-- 28 -->
  <string key="puzzle.up_the_spout">Stroomopwaarts</string>
  <string key="hint.up_the_spout.1">In water drijf je omhoog, zelfs in een waterval. Vanaf waar kan Osei overal bij?</string>
  <string key="hint.up_the_spout.2">Klim naar de witte steen, halverwege. Pak Osei, houd {gadget} vast en tel tot vijftien. Spoel terug, wacht tot je echo schoonmaakt en zwem de waterval in.</string>
  <string key="kron.up_the_spout.arrive">Vissen zwemmen tegen watervallen op. Jij ook, als deze niet zo vies was.</string>
  <string key="kron.up_the_spout.won">Daar val je van omhoog!</string>

  <!-- 29 -->
  <string key="puzzle.pilot_boat">Loodsboot</string>
  <string key="hint.pilot_boat.1">De boot vaart de goede kant op, maar achter de tralies. Osei werkt door tralies heen.</string>
  <string key="hint.pilot_boat.2">Vaar mee tot het eind en houd met Osei {gadget} vast. Spoel terug. Zwem aan de andere kant van de tralies en blijf naast je echo.</string>
  <string key="kron.pilot_boat.arrive">Een boot naar nergens, en zwemmen naar het zaadje. Konden die maar samen.</string>
  <string key="kron.pilot_boat.won">Bedankt, kapitein! Hij leek sprekend op jou.</string>

  <!-- 30 -->
  <string key="puzzle.soapbox">Zeepkist</string>
  <string key="hint.soapbox.1">Zo ver komt Osei niet, en zwemmend kun je hem niet gebruiken. Neem iets mee om op te staan.</string>
  <string key="hint.soapbox.2">Maak dertig tellen schoon vanaf de witte steen. Spoel terug. Zet de kist tussen de palen, klim erop en maak tien tellen schoon. Spoel iets terug en zwem.</string>
  <string key="kron.soapbox.arrive">Te breed voor één Osei en te diep om te staan. Voor jou dan. Niet voor een kist.</string>
  <string key="kron.soapbox.won">Je eigen eiland! Ik noem het Kistelland.</string>

  <!-- 31 -->
  <string key="puzzle.note_to_self">Briefje aan mezelf</string>
  <string key="hint.note_to_self.1">Die hendel is tijdloos. Hij blijft om, ook als je terugspoelt.</string>
  <string key="hint.note_to_self.2">Ga mee tot het eind en trek aan de hendel. Houd {rewind} vast tot het platform weer bij de deur is. Loop naar binnen.</string>
  <string key="kron.note_to_self.arrive">Eerst de deur, dan de hendel. Worf bouwt achterstevoren!</string>
  <string key="kron.note_to_self.lever">Een tijdloze hendel! Spoel terug zoveel je wilt. Hij blijft zoals jij hem zet.</string>
  <string key="kron.note_to_self.won">Je was al binnen voor je opendeed. Denk er maar niet te lang over na.</string>
  <!-- 32 -->
  <string key="puzzle.pincer">In de tang</string>
  <string key="hint.pincer.1">Hij staart naar de eerste die hij ziet. Op zijn rug zit geen schild.</string>
  <string key="hint.pincer.2">Ga opzij van hem staan en tel tot tien. Spoel terug naar het begin. Laat je echo voorgaan en bots van de andere kant tegen hem aan.</string>
  <string key="kron.pincer.arrive">Worf stopt boeken in een kooi. Anders vliegen ze zeker weg.</string>
  <string key="kron.pincer.guard">Een schildwacht! Eén duwtje in zijn rug en hij ligt om.</string>
  <string key="kron.pincer.won">Hij had geen ogen in zijn rug.</string>
  <!-- 33 -->
  <string key="puzzle.bodyguard">Lijfwacht</string>
  <string key="hint.bodyguard.1">De tunnel is veilig tot je aan de hendel trekt. Kan er iemand vóór je gaan staan?</string>
  <string key="hint.bodyguard.2">Laat de hendel nog even. Tel tot tien bij de lichtmuur en spoel terug naar het begin. Staat je echo er? Trek aan de hendel en ren naar het kanon!</string>
  <string key="kron.bodyguard.arrive">Een kanon! Eén tikje en het valt om. Maar kom er maar eens bij.</string>
  <string key="kron.bodyguard.tunnel">Hier kun je niet opzij. Gelukkig laadt het heel langzaam.</string>
  <string key="kron.bodyguard.won">Je echo is in orde. Een beetje boos, maar in orde.</string>
  <!-- 34 -->
  <string key="puzzle.kennel">Hondenhok</string>
  <string key="hint.kennel.1">Hij rent op iedereen af. Waar moet je staan om hem het gele hok in te lokken?</string>
  <string key="hint.kennel.2">Loop naar het bankje en tel tot tien. Spoel terug naar het begin. Zit de bewaker in zijn hok? Trek aan de hendel.</string>
  <string key="kron.kennel.arrive">Iemand liet het hok open. En hij is nog niet uitgelaten.</string>
  <string key="kron.kennel.won">Zit. Blijf. Brave bewaker!</string>
  <!-- 35 -->
  <string key="puzzle.been_there">Al geweest</string>
  <string key="hint.been_there.1">Je hebt geen brug nodig naar een plek waar je al geweest bent.</string>
  <string key="hint.been_there.2">Ga naar het eiland en tel tot vijf. Kom terug en trek aan de hendel. Houd {rewind} vast tot je weer op het eiland staat.</string>
  <string key="kron.been_there.arrive">Twee bruggen, maar nooit tegelijk. Worf is zuinig met bruggen.</string>
  <string key="kron.been_there.won">Dat was geen brug te ver!</string>
  <!-- 36 -->
  <string key="puzzle.fresh_air">Frisse lucht</string>
  <string key="hint.fresh_air.1">Van de mist gaan echo's stuk. Puf jij hem weg met Acea, dan doet je echo dat ook.</string>
  <string key="hint.fresh_air.2">Pak Acea. Druk vlak voor de mist op {gadget} en tel dan tot vijf op de knop. Spoel terug naar het begin en ren naar de poort.</string>
  <string key="kron.fresh_air.arrive">Niesmist! Jij hebt er geen last van, maar echo's niezen zich stuk.</string>
  <string key="kron.fresh_air.mist">Pak Acea en druk op {gadget}. Dan is de mist om je heen acht seconden weg.</string>
  <string key="kron.fresh_air.won">Adem in. Adem uit. Heerlijk. Denk ik.</string>
  <!-- 37 -->
  <string key="puzzle.hands_full">Handen vol</string>
  <string key="hint.hands_full.1">Alleen de kist kan naar de knop zinken. Je echo kan niet dragen én Acea gebruiken.</string>
  <string key="hint.hands_full.2">Zwem met de kist naar het eind en laat hem in het gouden vak zakken. Spoel terug naar het begin. Loop langs de tralies voor je echo uit en blijf puffen met Acea.</string>
  <string key="kron.hands_full.arrive">De knop zit op de bodem van het bad. Jij drijft. Kisten niet.</string>
  <string key="kron.hands_full.sunk">De knop zit onder dat gouden vak. Een klusje voor iets zwaars!</string>
  <string key="kron.hands_full.won">De een sjouwt, de ander stoft. Wat een keurig stel.</string>
  <!-- 38 -->
  <string key="puzzle.window_dressing">Kijk, een bootje!</string>
  <string key="hint.window_dressing.1">Een echo gaat mee met zijn vloer, ook als die vloer bij jou nog stilstond.</string>
  <string key="hint.window_dressing.2">Tel tot vijftien op de boot. Spoel terug naar het begin. Is je echo aan boord? Trek aan de hendel. Wacht tot de bewaker zich omdraait en bots tegen hem aan.</string>
  <string key="kron.window_dressing.arrive">Hij kijkt nooit uit het achterraam. Daar komt toch nooit iets langs.</string>
  <string key="kron.window_dressing.won">Je echo ging uit varen, en jij bleef lekker aan wal.</string>
  <!-- 39 -->
  <string key="puzzle.thorny_question">Een stekelige vraag</string>
  <string key="hint.thorny_question.1">Doe jij je pijn, dan is het nooit gebeurd. Gaat een echo stuk, dan telt wat hij deed wél.</string>
  <string key="hint.thorny_question.2">Klim omhoog en tel tot tien op het liftje. Spoel terug naar het begin. Staat je echo op de lift? Trek aan de hendel.</string>
  <string key="kron.thorny_question.arrive">Wie stopt er nou een knop tussen de doorns? Eén tikje, maar wel au.</string>
  <string key="kron.thorny_question.hoist">Deze lift zakt de doorns in. Daar wil je niet op staan. Niet zelf, tenminste.</string>
  <string key="kron.thorny_question.won">Zeg maar netjes dankjewel tegen jezelf.</string>
  <!-- 40 -->
  <string key="puzzle.prevention">Voorkomen is beter</string>
  <string key="hint.prevention.1">De lucht op het dienblad is nu schoon. Maar straks niet, als je echo meerijdt.</string>
  <string key="hint.prevention.2">Ga midden op het dienblad staan, blijf puffen met Acea en tel tot twintig. Spoel terug naar het begin. Staat je echo op het dienblad? Trek aan de hendel.</string>
  <string key="kron.prevention.arrive">De dokters zeiden altijd: neem je drankje vóór je ziek wordt.</string>
  <string key="kron.prevention.won">Al beter voor je ziek was. Dokter Xylos!</string>

  <!-- Places -->
  <string key="hint.title.1">De lift gaat alleen omhoog als er iemand op de knop staat.</string>
  <string key="hint.title.2">Ga op de lift staan en dan op de knop. Houd {rewind} vast tot je weer op de lift staat.</string>
  <string key="talk.title.miller">De molen doet al het werk. Ik doe al het zuchten.</string>
  <string key="talk.title.swimmer">Ik zwem als een baksteen! Is dat goed?</string>

  <!-- People -->
  <string key="name.villager">Dorpeling</string>
  <string key="name.child">Kind</string>
  <string key="name.ancient">Oerling</string>
  <string key="name.ploo">Marcella Ploo</string>
  <string key="name.worf">Worf</string>
  <string key="kron.no_soil">Deme wil zachte aarde. Zoek een ronde bruine plek.</string>
  <string key="kron.no_seeds">Je zaadjes zijn op! Zoek er eerst een.</string>

  <!-- The HUD -->
  <string key="verb.pull">Trekken</string>
  <string key="verb.pick_up">Oppakken</string>
  <string key="verb.put_down">Neerzetten</string>
  <string key="verb.switch_off">Uitzetten</string>
  <string key="verb.talk">Praten</string>
  <string key="hud.rewind">{rewind} Terugspoelen</string>
  <string key="hud.fast_forward">{fast_forward} Vooruitspoelen</string>
  <string key="hud.dismiss">{dismiss} Echo weg</string>
  <string key="hud.undone">{seconds} s terug</string>
  <string key="hud.claimed">Die is voor je echo</string>
  <string key="hud.solved">Opgelost!</string>
  <string key="hud.goal.seed">Pak het zaadje</string>
  <string key="hud.goal.book">Pak het boek</string>
  <string key="hud.next_gadget">{next_gadget} Wisselen</string>
  <string key="hud.distance">{metres} m</string>
  <string key="need.hunger">Honger</string>
  <string key="need.thirst">Dorst</string>
  <string key="need.sickness">Ziekte</string>
  <string key="conversation.next">{confirm} Verder</string>
  <string key="conversation.choose">{confirm} Antwoord</string>
  <string key="reload.done">Herladen</string>
  <string key="reload.failed">Dat bestand heeft fouten. Dit is het laatste level dat werkte</string>
  <string key="hud.goal.explore">Zoek de weg</string>
  <string key="hud.halt.oldest">Verder terug weet Kron niet meer</string>
  <string key="hud.halt.wall">Hier begon het</string>
  <string key="hud.halt.energy">Energie is op</string>
  <string key="hud.script_error">Fout in het levelscript</string>
  <string key="cutscene.controls">{confirm} Verder {back} Overslaan</string>
  <string key="hint.none">Dit level heeft geen tips. Kijk waar de kabels heen gaan.</string>

  <!-- Menus -->
  <string key="screen.pause">Pauze</string>
  <string key="screen.options">Opties</string>
  <string key="screen.puzzles">Puzzels</string>
  <string key="screen.credits">Makers</string>
  <string key="screen.hint">Tip</string>
  <string key="screen.won">Opgelost!</string>
  <string key="screen.finished">Goed gedaan!</string>
  <string key="screen.notice">O jee</string>
  <string key="menu.help">{confirm} Kiezen {back} Terug</string>
  <string key="screen.map">Kaart</string>
  <string key="screen.slots">Kies een spel</string>
  <string key="screen.slot">Jouw spel</string>
  <string key="screen.start_over">Opnieuw?</string>
  <string key="screen.custom_levels">Eigen levels</string>
  <string key="map.controls">{confirm} Reis erheen {back} Terug</string>
  <string key="slot.name">Spel {number}</string>
  <string key="slot.empty">Begin hier</string>
  <string key="slot.unreadable">Onleesbaar</string>
  <string key="slot.solved">Opgelost: {count}</string>
  <string key="slot.erase">Dit spel begint dan helemaal opnieuw.</string>
  <string key="puzzles.echoes">Echo's: {count}</string>
  <string key="custom.none">Hier komen de levels die je maakt of downloadt. Zet ze in {folder}</string>
  <string key="hint.goal">{goal}. Volg de vlag, of kijk op de kaart.</string>
  <string key="notice.game_not_saved">Je spel opslaan is mislukt. Wat al was opgeslagen, is veilig. {cause}</string>
  <string key="notice.backup">Dit opgeslagen spel is beschadigd. Je gaat verder met dat van vlak ervoor. {cause}</string>
  <string key="notice.unreadable">Dit bestand is onleesbaar. Er is niets aan veranderd. {cause}</string>
  <string key="menu.continue">Doorgaan</string>
  <string key="menu.custom_levels">Eigen levels</string>
  <string key="menu.map">Kaart</string>
  <string key="menu.start_over">Opnieuw</string>
  <string key="menu.keep">Nee, bewaren</string>
  <string key="menu.erase">Ja, opnieuw</string>
  <string key="menu.new_game">Nieuw spel</string>
  <string key="menu.puzzles">Puzzels</string>
  <string key="menu.options">Opties</string>
  <string key="menu.credits">Makers</string>
  <string key="menu.quit">Stoppen</string>
  <string key="menu.back">Terug</string>
  <string key="menu.resume">Verder</string>
  <string key="menu.hint">Tip</string>
  <string key="menu.restart">Puzzel opnieuw</string>
  <string key="menu.quit_to_title">Naar hoofdmenu</string>
  <string key="menu.skip">Overslaan</string>
  <string key="menu.next_puzzle">Volgende puzzel</string>
  <string key="menu.keep_playing">Verder spelen</string>
  <string key="result.time">Tijd: {time}</string>
  <string key="result.echoes">Echo's gemaakt: {count}</string>
  <string key="notice.not_saved">Je instellingen opslaan is mislukt. {cause}</string>
  <string key="notice.not_loaded">Je instellingen zijn onleesbaar. Het spel gebruikt zijn eigen instellingen en laat het bestand zoals het is. {cause}</string>
  <string key="credits.text">Het spel, de beelden en de muziek zijn van het Xylos-team. Het lettertype is Quicksand, van Andrew Paglinawan, onder de Open Font License, met DejaVu Sans voor andere alfabetten. Xylos is gebouwd met SDL, OpenAL Soft, Lua, Assimp, FreeType, glm, glad, TinyXML-2, CLI11, fmt, xxHash, meshoptimizer en stb.</string>
  <string key="language.name">Nederlands</string>
  <string key="menu.picture">Beeld</string>
  <string key="menu.sound">Geluid</string>
  <string key="menu.controls">Besturing</string>
  <string key="menu.comfort">Gemak en hulp</string>
  <string key="menu.keyboard">Toetsen en muis</string>
  <string key="menu.gamepad">Gamepadknoppen</string>
  <string key="menu.defaults">Alles terugzetten</string>
  <string key="menu.swap">Toch veranderen</string>
  <string key="menu.leave">Laat maar zo</string>
  <string key="menu.again">Zeg dat nog eens</string>
  <string key="screen.picture">Beeld</string>
  <string key="screen.sound">Geluid</string>
  <string key="screen.controls">Besturing</string>
  <string key="screen.comfort">Gemak en hulp</string>
  <string key="screen.keyboard">Toetsen en muis</string>
  <string key="screen.gamepad">Gamepadknoppen</string>
  <string key="screen.conflict">Al in gebruik</string>
  <string key="screen.again">Net gezegd</string>
  <string key="kron.silent">Ik heb nog niks gezegd. Geniet er maar van.</string>
  <string key="notice.crash">Xylos is vorige keer niet goed gestopt. Je spellen zijn veilig. Was het een crash? Deze opname toont hoe: {file}</string>
  <string key="notice.no_openal">Er is geen geluid, want OpenAL Soft is niet gevonden. In README.txt, naast het spel, staat hoe je het toevoegt.</string>
  <string key="option.language">Taal</string>
  <string key="option.window_size">Venstergrootte</string>
  <string key="option.frame_cap">Beelden per sec.</string>
  <string key="option.voice_volume">Volume stemmen</string>
  <string key="option.invert_turning">Links/rechts omkeren</string>
  <string key="option.swap_sticks">Sticks omwisselen</string>
  <string key="option.text_size">Tekstgrootte</string>
  <string key="option.text_waits">Filmpjes wachten</string>
  <string key="option.reduced_motion">Minder beweging</string>
  <string key="option.game_speed">Speltempo</string>
  <string key="option.rewind_toggle">Terugspoelen met één tik</string>
  <string key="choice.screen">Als scherm</string>
  <string key="bind.press_key">Druk op een toets of muisknop.</string>
  <string key="bind.press_button">Druk op een knop van de gamepad.</string>
  <string key="bind.wait">Of wacht, dan blijft het zo: {seconds}</string>
  <string key="bind.none">Niets</string>
  <string key="bind.stick">De sticks zijn voor rennen en kijken. Kies een knop, of wissel de sticks om bij Besturing.</string>
  <string key="bind.pointer">Met die knop wijs je in menu's. Kies een andere.</string>
  <string key="bind.taken">{control} is al in gebruik voor "{other}". Als je dit verandert, verhuist dat naar {old}.</string>
  <string key="bind.taken_from">{control} is al in gebruik voor "{other}". Als je dit verandert, vervalt dat.</string>
  <string key="bind.forward">Ren vooruit</string>
  <string key="bind.backward">Ren achteruit</string>
  <string key="bind.left">Ren links</string>
  <string key="bind.right">Ren rechts</string>
  <string key="bind.jump">Springen</string>
  <string key="bind.rewind">Terugspoelen</string>
  <string key="bind.fast_forward">Vooruitspoelen</string>
  <string key="bind.interact">Trek, draag, praat</string>
  <string key="bind.gadget">Gebruik gadget</string>
  <string key="bind.next_gadget">Volgende gadget</string>
  <string key="bind.deme">Pak Deme</string>
  <string key="bind.osei">Pak Osei</string>
  <string key="bind.acea">Pak Acea</string>
  <string key="bind.no_gadget">Berg gadget op</string>
  <string key="bind.eat">Eet een zaadje</string>
  <string key="bind.dismiss">Stuur echo weg</string>
  <string key="bind.camera_left">Kijk links</string>
  <string key="bind.camera_right">Kijk rechts</string>
  <string key="bind.camera_up">Kijk omhoog</string>
  <string key="bind.camera_down">Kijk omlaag</string>
  <string key="bind.zoom_in">Zoom in</string>
  <string key="bind.zoom_out">Zoom uit</string>
  <string key="bind.look_behind">Kijk achterom</string>
  <string key="bind.first_person">Kijk door zijn ogen</string>
  <string key="bind.map">Kaart</string>
  <string key="bind.pause">Pauze</string>
  <string key="bind.menu_up">Menu: omhoog</string>
  <string key="bind.menu_down">Menu: omlaag</string>
  <string key="bind.menu_left">Menu: links</string>
  <string key="bind.menu_right">Menu: rechts</string>
  <string key="bind.confirm">Menu: kiezen</string>
  <string key="bind.back">Menu: terug</string>
  <string key="option.full_screen">Volledig scherm</string>
  <string key="option.quality">Kwaliteit</string>
  <string key="option.field_of_view">Blikveld</string>
  <string key="option.music_volume">Volume muziek</string>
  <string key="option.effects_volume">Volume effecten</string>
  <string key="option.camera_speed">Camerasnelheid</string>
  <string key="option.invert_camera">Op/neer omkeren</string>
  <string key="option.dead_zone">Dode zone stick</string>
  <string key="option.rumble">Trillen</string>
  <string key="option.endless_energy">Altijd energie</string>
  <string key="choice.off">Uit</string>
  <string key="choice.on">Aan</string>
  <string key="choice.auto">Auto</string>
  <string key="choice.low">Laag</string>
  <string key="choice.medium">Middel</string>
  <string key="choice.high">Hoog</string>

  <!-- Controls -->
  <string key="action.move">Rennen</string>
  <string key="action.camera">Rondkijken</string>
  <string key="action.jump">Springen</string>
  <string key="action.interact">Trek, draag, praat</string>
  <string key="action.gadget">Gebruik gadget</string>
  <string key="action.rewind">Terugspoelen (vast)</string>
  <string key="action.fast_forward">Vooruitspoelen</string>
  <string key="action.dismiss">Stuur echo weg</string>
  <string key="action.next_gadget">Wissel gadget</string>
  <string key="action.pause">Pauze</string>
  <string key="control.none">?</string>
  <string key="control.mouse">Muis</string>
  <string key="control.mouse_1">Linkerklik</string>
  <string key="control.mouse_2">Middelklik</string>
  <string key="control.mouse_3">Rechterklik</string>
  <string key="control.mouse_4">Muis 4</string>
  <string key="control.mouse_5">Muis 5</string>
  <string key="control.wheel_up">Wiel omhoog</string>
  <string key="control.wheel_down">Wiel omlaag</string>
  <string key="control.rightx">Rechterstick</string>
  <string key="control.righty">Rechterstick</string>
  <string key="control.left_stick">Linkerstick</string>
  <string key="control.right_stick">Rechterstick</string>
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
  <string key="control.dpup">D-pad boven</string>
  <string key="control.dpdown">D-pad onder</string>
  <string key="control.dpleft">D-pad links</string>
  <string key="control.dpright">D-pad rechts</string>
  <string key="control.leftx">Linkerstick</string>
  <string key="control.lefty">Linkerstick</string>

  <!-- The mainland and the clusters off its coast. -->
  <string key="level.present">Warf</string>
  <string key="level.past">Warf, 1337 jaar geleden</string>
  <string key="place.downs">De Heuvels</string>
  <string key="place.olddowns">De Gouden Heuvels</string>
  <string key="place.bridge">Halfwegbrug</string>
  <string key="place.gardens">De Tuinen</string>
  <string key="place.terraces">De Terrassen</string>
  <string key="place.library">De Oude Bieb</string>
  <string key="place.waterworks">De Waterwerken</string>
  <string key="place.gorge">De Kloof</string>
  <string key="place.storeyards">Worfs Pakhuizen</string>
  <string key="place.herbarium">De Kruidenhof</string>
  <!-- The three truants. -->
  <string key="name.truant1">Spiering</string>
  <string key="name.truant2">Pip</string>
  <string key="name.truant3">Kapitein Bo</string>

  <!-- The quarry, the castle and the towers -->
  <string key="place.quarry">Worfs Werkwereld</string>
  <string key="place.castle">Worfs Kasteel</string>
  <string key="place.heath">De Hei</string>
  <string key="place.tower1">Oosttoren</string>
  <string key="place.tower2">Zuidtoren</string>
  <string key="place.tower3">Noordtoren</string>
  <string key="kron.quarry.yard">Vijf poorten, vijf zaadjes. Win er vier en we zijn hier weg.</string>
  <string key="kron.quarry.barred">Potdicht. Los vier van de vijf puzzels op, dan gaat hij open.</string>
  <!-- The quarry's workers -->
  <string key="name.dobbin">Dorus</string>
  <string key="quarry.dobbin.toil">Welkom in Worfs Werkwereld. Het werk is gratis. De rest kost extra.</string>
  <string key="quarry.dobbin.escaped">Je was ontsnapt, en je komt terug? Hup, Mellut heeft je nodig. Wij verklappen niks.</string>
  <string key="quarry.dobbin.peace">We hadden een dag vrij! Ik wist niet wat ik ermee moest, dus nam ik er nog een.</string>
  <string key="name.tuppy">Teuntje</string>
  <string key="quarry.tuppy.toil">Ik duw de kar heen. Ik duw de kar terug. Op mijn verjaardag mag ik hem trekken.</string>
  <string key="quarry.tuppy.escaped">Zie je mijn moeder in Mellut? Zeg dan dat ik mijn sjaal om heb.</string>
  <string key="quarry.tuppy.peace">Ritjes in de kar! Wie wil een ritje?</string>
  <string key="name.marl">Kok Mergel</string>
  <string key="quarry.marl.toil">Alweer steensoep. En Worf wil de steen daarna terug.</string>
  <string key="quarry.marl.escaped">Als je iets vindt dat groeit, plant er dan heel veel van.</string>
  <string key="quarry.marl.peace">Vanavond appeltaart. Met appels erin!</string>
  <string key="name.nod">Dommel</string>
  <string key="quarry.nod.toil">Ik slaap niet. Ik houd de grond op zijn plek.</string>
  <string key="quarry.nod.escaped">Ik droomde dat ik je dubbel zag. Ik moet echt meer rusten.</string>
  <string key="quarry.nod.peace">Nu ik mag slapen zoveel ik wil, ben ik klaarwakker.</string>
  <string key="name.grit">Gruis</string>
  <string key="quarry.grit.toil">Al die steen is voor het kasteel. Negentig kamers, en één Worf.</string>
  <string key="quarry.grit.escaped">Ik heb één blok een beetje rond gehakt. Niet verklappen.</string>
  <string key="quarry.grit.peace">De volgende lading is voor nieuwe huizen. Ronde!</string>
  <string key="name.opal">Opaal</string>
  <string key="quarry.opal.toil">Mooi, hè? Maar je kunt ze niet eten. Ik heb het geprobeerd.</string>
  <string key="quarry.opal.escaped">Jij graaft een pratend horloge op. Ik graaf alleen maar meer werk op.</string>
  <string key="quarry.opal.peace">Deze laat ik in de grond. Hij ligt daar zo lekker.</string>
  <string key="name.tally">Turf</string>
  <string key="quarry.tally.toil">Ik tel de werkers. Vandaag tel ik jou steeds te vaak.</string>
  <string key="quarry.tally.escaped">Eén jongen kwijt, drie jongens over. Dat klopt wel zo'n beetje.</string>
  <string key="quarry.tally.peace">Nu tel ik wolken. Niemand zeurt als er een ontsnapt.</string>

  <!-- Mellut, the ancients' town, and their folk. -->
  <string key="place.mellut">Mellut</string>
  <string key="place.meadow">De Wei</string>
  <string key="place.ruins">De Ruïnes</string>
  <string key="place.town">De Oerlingenstad</string>
  <string key="name.elder">Oudste Orbo</string>
  <string key="name.rolo">Molenaar Rolo</string>
  <string key="name.grocer">Kruidenier Pomma</string>
  <string key="name.sprout">Tuinier Spruit</string>
  <string key="name.angler">Visser Dobber</string>
  <string key="name.washer">Sopje</string>
  <string key="name.baker">Bakker Bol</string>
  <string key="name.furrow">Boer Biet</string>
  <string key="name.lookout">Uitkijk Loep</string>
  <string key="name.granny">Oma Stip</string>
  <string key="name.hopper">Huppel</string>
  <string key="name.patient1">Olla</string>
  <string key="name.patient2">Bolo</string>
  <string key="name.patient3">Momo</string>
  <string key="name.patient4">Gob</string>
  <string key="name.patient5">Lulu</string>
  <string key="name.drummer">Rombom</string>
  <string key="name.dancer">Tolletje</string>
  <string key="name.scholar">Meester Quadra</string>
  <string key="name.mayor">Burgemeester Blok</string>
  <string key="name.ringer">Klokkenluider Ruit</string>
  <string key="name.hewer">Steenhouwer Hoek</string>
  <string key="name.grower">Kweker Plint</string>
  <string key="name.cubit">Sterrenkijker Kubus</string>
  <string key="name.porter">Portier Drempel</string>
  <string key="name.tiler">Tegelaar Voeg</string>
  <string key="name.digger">Graver Schep</string>
  <string key="name.painter">Schilder Klodder</string>
  <string key="name.rounder">Bouwer Bocht</string>
  <string key="name.settler">Pionier Randje</string>
  <string key="name.picker">Plukker Facet</string>

  <!-- The story's goals -->
  <string key="goal.to_present">Neem een toren naar huis</string>
  <string key="goal.to_past">Neem een toren naar vroeger</string>
  <string key="goal.quarry">Los puzzels op en ontsnap</string>
  <string key="goal.tower1">Ren naar de oude toren</string>
  <string key="goal.road">Volg de weg naar de vierkante stad</string>
  <string key="goal.town">Vraag in de vierkante stad naar Deme</string>
  <string key="goal.find_gardens">Volg Ploo naar de tuinen</string>
  <string key="goal.gardens">Haal de toets van Ploo</string>
  <string key="goal.deme">Haal Deme bij Ploo</string>
  <string key="goal.elder">Toon Deme aan de oudste van Mellut</string>
  <string key="goal.find_terraces">Ga naar de terrassen</string>
  <string key="goal.terraces">Puzzel de boomgaard open</string>
  <string key="goal.plant">Plant de boomgaard vol</string>
  <string key="goal.grow">Kijk hoe het groeit!</string>
  <string key="goal.seed">Pluk een zaadje van de struik</string>
  <string key="goal.river">Ga bij de rivier kijken</string>
  <string key="goal.cave">Zoek Ploo in de ruïnes</string>
  <string key="goal.winch">Houd beide knoppen van de kraan ingedrukt</string>
  <string key="goal.greet">Praat met Ploo</string>
  <string key="goal.find_library">Ga naar de bieb</string>
  <string key="goal.library">Haal boeken voor Ploo</string>
  <string key="goal.books">Breng Ploo de boeken</string>
  <string key="goal.children">Krijg de kinderen naar school</string>
  <string key="goal.lesson">Ga naar de les van Ploo</string>
  <string key="goal.tower2">Wek de Zuidtoren</string>
  <string key="goal.ask_osei">Zoek Ploo bij de waterwerken</string>
  <string key="goal.find_waterworks">Ga naar de waterwerken</string>
  <string key="goal.waterworks">Los puzzels op en verdien Osei</string>
  <string key="goal.osei">Haal Osei bij Ploo</string>
  <string key="goal.find_gorge">Ga naar de kloof</string>
  <string key="goal.gorge">Puzzel je een weg naar de bron</string>
  <string key="goal.source">Gebruik Osei bij Worfs buis</string>
  <string key="goal.news">Snel naar Ploo in Mellut</string>
  <string key="goal.find_storeyards">Ga naar Worfs pakhuizen</string>
  <string key="goal.storeyards">Haal de doktersboeken terug</string>
  <string key="goal.more_books">Breng de boeken naar school</string>
  <string key="goal.tower3">Wek de Noordtoren</string>
  <string key="goal.ask_acea">Zoek Ploo in de Kruidenhof</string>
  <string key="goal.find_herbarium">Ga naar de Kruidenhof</string>
  <string key="goal.herbarium">Los puzzels op en maak Acea sterk</string>
  <string key="goal.acea">Laat Acea aan Ploo zien</string>
  <string key="goal.cure">Genees de zieken in Mellut met Acea</string>
  <string key="goal.worf">Praat eens met Worf</string>
  <string key="goal.finale">Neem een toren naar Worf</string>
  <string key="goal.leftovers">Los alle puzzels op, als je wilt</string>
  <string key="goal.feast">Geniet van het feest!</string>

  <!-- Kron, along the way -->
  <string key="kron.map">Een wegsteen! Druk op {map} voor de kaart. Ik flits ons naar elke steen die we kennen.</string>
  <string key="kron.tower_asleep">Deze toren slaapt als een blok. We wekken hem als het nodig is.</string>
  <string key="kron.use_acea">Pak Acea met {next_gadget}, ga bij het bed staan en druk op {gadget}.</string>
  <string key="kron.acea_weak">Dat kietelde alleen. Acea is nog niet sterk genoeg.</string>
  <string key="kron.won.quarry">Vier! De uitgang is open. Naar de toren!</string>
  <string key="kron.won.gardens">Vier! Geslaagd. Druk op {map} en flits terug naar Ploo.</string>
  <string key="kron.won.terraces">Vier! De boomgaard is open. Druk op {map} en flits naar Mellut.</string>
  <string key="kron.won.library">Vier boeken! Jij draagt ze. Ik draag wel een gedicht voor.</string>
  <string key="kron.won.waterworks">Vier! Terug naar Ploo, en druppel haar niet nat.</string>
  <string key="kron.won.gorge">Vier! De weg naar de bron is open. Volg je neus.</string>
  <string key="kron.won.storeyards">Vier boeken! Terug naar school. Met {map} ben je er zo.</string>
  <string key="kron.won.herbarium">Vier! Acea zoemt ervan. Dat moet Ploo zien.</string>
  <string key="kron.won.all_five">Alle vijf! Nu sloof je je gewoon uit.</string>
  <string key="kron.won.everything">Alle veertig! Ik zou klappen, maar mijn wijzers doen er een uur over.</string>
  <string key="kron.tree1">Eén boom! Ik hoor al een buik juichen.</string>
  <string key="kron.tree4">De helft! Zaadjes op? Aan de struik zitten er meer.</string>
  <string key="kron.tree7">Nog eentje!</string>

  <!-- Journeys in time -->
  <string key="story.opening.hungry">Kun je de tijd naar etenstijd buigen? Mijn hele dorp heeft honger.</string>
  <string key="talk.tower.ask">De toren zoemt. Naar wanneer gaan we?</string>
  <string key="talk.tower.visit">Naar vroeger, graag!</string>
  <string key="talk.tower.home">Naar huis, graag!</string>
  <string key="talk.tower.worf">Op naar Worf!</string>
  <string key="talk.tower.stay">We blijven hier.</string>
  <string key="story.trip.off">Jaartje opzij!</string>
  <string key="story.trip.past">Vroeger. Alles is nog bij het oude.</string>
  <string key="story.trip.present">Vandaag! Mijn lievelingsdag.</string>
  <string key="story.leave1.tower">Een tijdtoren! Vanaf hier kan ik jaren en jaren terugspringen.</string>
  <string key="story.leave1.theft">Ooit stal Worf de gadget die eten laat groeien: Deme. Nu is elke kruimel van hem.</string>
  <string key="story.leave1.first">En als wij er eerder zijn?</string>
  <string key="story.leave1.hair">Jij bevalt me. 1337 jaar, komt eraan. Houd je haren vast!</string>
  <string key="story.past1.gold">Wauw. Alles is nog zo nieuw!</string>
  <string key="story.past1.castle">Nog geen kasteel. Alleen Worf en een touwtje.</string>
  <string key="story.past1.mine">Dit stukje is van mij. En dit. Ooh, en dat ook!</string>
  <string key="story.past1.town">De Oerlingen hebben Deme gemaakt. Dat is hun stad. Ze zijn dol op hoeken.</string>
  <string key="story.return1.ready">Eén Deme, om mee te nemen!</string>
  <string key="story.return1.off">Volgende halte: etenstijd.</string>
  <string key="story.home1.long">We zijn thuis! Hoelang waren we weg?</string>
  <string key="story.home1.blink">Eén tel. Kom, Mellut ligt een stukje verderop.</string>
  <string key="story.leave2.wake">Wakker worden, toren nummer twee!</string>
  <string key="story.leave2.when">We moeten eerder bij Osei zijn dan Worf.</string>
  <string key="story.leave2.tuesday">Hij stal hem op een dinsdag. Maandag, we komen eraan!</string>
  <string key="story.past2.same">Dus dit is maandag. Zo voelt het ook.</string>
  <string key="story.past2.quiet">De waterwerken liggen achter de stad. Kom je jezelf tegen? Even zwaaien.</string>
  <string key="story.return2.ready">Ik heb Osei. Mijn sokken zijn nog nat.</string>
  <string key="story.return2.off">Die hebben 1337 jaar om te drogen.</string>
  <string key="story.home2.smell">Bah! We zijn thuis, dat ruik ik.</string>
  <string key="story.gorge.open">De smurrie komt van boven uit die kloof. Is de bron schoon, dan is alles schoon.</string>
  <string key="story.leave3.last">De laatste toren. Opstaan, luie bakstenen!</string>
  <string key="story.leave3.hurry">Snel, Kron. Iedereen wacht op ons.</string>
  <string key="story.leave3.early">Ik ga zo snel dat we er zondag al zijn.</string>
  <string key="story.past3.smooth">Zondag! En een perfecte landing. Een tien voor twaalf.</string>
  <string key="story.past3.mint">Ik ruik munt. De Kruidenhof is vast dichtbij.</string>
  <string key="story.return3.ready">Hou vol, Mellut. We komen!</string>
  <string key="story.return3.off">Tatu, tatu!</string>
  <string key="story.home3.doctor">Opzij voor dokter Xylos!</string>
  <string key="story.home3.run">Vijf bedden, vijf pufjes. Kom op!</string>
  <string key="story.leave4.small">Kron? Worf is heel groot. En ik ben maar in mijn eentje.</string>
  <string key="story.leave4.many">Jij, in je eentje? Sinds wanneer?</string>
  <string key="story.leave4.go">Ha! Kom op, alle ikken. We gaan!</string>

  <!-- Hunger -->
  <string key="talk.ploo_town.hello">Goedemorgen! Ik ben Marcella Ploo, de juf. Lieve help, kind, waar zijn je hoeken?</string>
  <string key="talk.ploo_town.ask">En waarom zit jij niet op school?</string>
  <string key="talk.ploo_town.future">Ik ben nog niet geboren.</string>
  <string key="talk.ploo_town.future.answer">Dat is de beste smoes die ik ooit heb gehoord.</string>
  <string key="talk.ploo_town.lost">Mijn horloge loopt achter.</string>
  <string key="talk.ploo_town.lost.answer">1337 jaar? Daar zou ik eens naar laten kijken.</string>
  <string key="talk.ploo_town.square">Wat is een school?</string>
  <string key="talk.ploo_town.square.answer">O jee. De toekomst klinkt vreselijk.</string>
  <string key="talk.ploo_town.need">Mijn dorp heeft honger, en Worf gaat Deme stelen. Mag ik hem eerst lenen?</string>
  <string key="talk.ploo_town.test">Worf? Die met dat touwtje? Vooruit dan. Maar eerst een toetsje.</string>
  <string key="story.gardens.open">Los vier puzzels op in onze tuinen. Ik zie je daar. Ik weet een sluipweg.</string>
  <string key="story.deme.behold">Nul fout! Dit is Deme. Hij maakt van een zaadje een boom voor je rabarber kunt zeggen.</string>
  <string key="story.deme.got">Rabar... wauw!</string>
  <string key="story.deme.use">Breng een zaadje naar zachte aarde en druk op {gadget}. En dan opzij!</string>
  <string key="story.deme.change">Met {next_gadget} pak je hem of berg je hem op. En nu naar de toren! Met de kaart gaat dat het snelst.</string>
  <string key="story.robbery_gardens.later">De volgende dag, op zijn tenen...</string>
  <string key="story.robbery_gardens.gone">WEG? Iemand heeft gestolen wat ik aan het stelen was!</string>
  <string key="story.robbery_gardens.instead">Best. Dan neem ik dat natte ding. Iedereen moet drinken!</string>
  <string key="story.mellut.home">Dit is Mellut. Hier woon ik!</string>
  <string key="story.mellut.thunder">Was dat onweer?</string>
  <string key="story.mellut.tummies">Dat waren onze buiken, lieverd. Heb je iets voor ons bij je?</string>
  <string key="talk.elder.ask">Wat heb je daar, Xylos? Kun je het eten?</string>
  <string key="talk.elder.deme">Het maakt fruitbomen!</string>
  <string key="talk.elder.deme.answer">Fruit! Dat ken ik nog. Dat was dat ronde spul.</string>
  <string key="talk.elder.watch">Een pratend horloge.</string>
  <string key="talk.elder.watch.answer">Te knapperig. Maar dat andere ding maakt bomen? Nee maar!</string>
  <string key="talk.elder.plant">Nee, je plant ermee!</string>
  <string key="talk.elder.plant.answer">Eerst planten, dan eten. Wat ze al niet verzinnen!</string>
  <string key="talk.elder.key">Worf deed onze boomgaard op slot. Los vier puzzels op de terrassen op, dan gaat hij open. Ik laat je erin.</string>
  <string key="story.terraces.open">Een boomgaard op slot met puzzels. Kent hij geen sleutels?</string>
  <string key="story.orchard.eight">Acht bomen! En niet één is van Worf.</string>
  <string key="story.orchard.baskets">Die dag zat elke mand in Mellut vol.</string>
  <string key="story.orchard.mouthful">Dankfewel, Xylof!</string>
  <string key="story.orchard.drink">Wat een maal! Nu alleen nog een lekker glas water.</string>

  <!-- Thirst -->
  <string key="story.fouled.ripple">O-o. Mijn radertjes kriebelen. Het verleden haalt ons in!</string>
  <string key="story.fouled.purple">De rivier! Hoort die zo'n kleur te hebben?</string>
  <string key="story.fouled.price">Dorst? Osei is van mij, en AL het schone water. Eén slok, één week graven!</string>
  <string key="story.fouled.instead">Wij namen Deme, dus nam hij Osei. Kom, we gaan bij die rivier kijken.</string>
  <string key="story.bridge.soup">Dat is geen rivier. Dat is een heel lange soep.</string>
  <string key="story.bridge.who">Juf Ploo zou wel raad weten.</string>
  <string key="story.bridge.ruins">Worf joeg de Oerlingen lang geleden de stad uit. Maar van een juf kom je niet zomaar af.</string>
  <string key="story.rockfall.hello">Hallo? Wie geen steen is, mag zijn vinger opsteken.</string>
  <string key="story.rockfall.ploo">Juf Ploo! Ze zit daar vast!</string>
  <string key="story.rockfall.winch">Die kraan heeft twee knoppen. Ga op de ene staan, tel tot vijf en houd {rewind} vast. Neem dan de andere.</string>
  <string key="story.rescue.heave">Hijsen! En de andere jij ook, hijsen!</string>
  <string key="story.rescue.late">Xylos. Je bent 1337 jaar te laat.</string>
  <string key="story.rescue.old">Bent u er nog steeds?</string>
  <string key="story.rescue.last">Ik ben de laatste Oerling. Gelukkig had ik een heel grote boterham bij me.</string>
  <string key="talk.ploo_cave.ask">Zo. Jij ziet eruit als een jongen met een vraag.</string>
  <string key="talk.ploo_cave.osei">Waar werd Osei bewaard?</string>
  <string key="talk.ploo_cave.osei.answer">Het ligt op het puntje van mijn tong. Al 900 jaar.</string>
  <string key="talk.ploo_cave.round">Waarom ben ik niet vierkant?</string>
  <string key="talk.ploo_cave.round.answer">Zware jaren sleten je hoeken af. Maar jij zoekt Osei, en ik weet niet meer waar die lag.</string>
  <string key="talk.ploo_cave.library">We zoeken het op! Breng me vier boeken uit de oude bieb.</string>
  <string key="story.library.open">Ga maar. En spring zachtjes. Het blijft een bieb.</string>
  <string key="talk.ploo_cave.books">Mijn boeken! Eens kijken... O. De letters zijn gekrompen.</string>
  <string key="talk.ploo_cave.glasses">Hier zijn jonge ogen voor nodig. Xylos, breng me naar je dorp!</string>
  <string key="story.school.opens">En zo kreeg Mellut zijn allereerste school.</string>
  <string key="story.school.morning">Goedemorgen, klas!</string>
  <string key="story.school.empty">Eh. Dat zijn alleen tafeltjes.</string>
  <string key="story.school.fetch">Ik vond ze al zo braaf. Er spelen drie kinderen buiten. Ga jij ze eens vragen.</string>
  <string key="story.pupil.seat2">Eén op school. Nog twee!</string>
  <string key="story.pupil.seat1">Dat is twee. Kijk ze eens leren, de vonken vliegen eraf.</string>
  <string key="story.pupil.seat0">Een volle klas! Kom, we gaan ze horen lezen.</string>
  <string key="story.lesson_osei.page">Wat hebben jullie snel leren lezen! Bladzijde negen, graag.</string>
  <string key="story.lesson_osei.read">O-sei ligt in de wa-ter-wer-ken. Het wacht-woord is... ALSJEBLIEFT. Ik las het! Ik kan LEZEN!</string>
  <string key="story.lesson_osei.meaning">De waterwerken! Natuurlijk. Allemaal een sticker!</string>
  <string key="story.lesson_osei.tower">De Zuidtoren gaat precies naar de goede dag. Kom, we wekken hem.</string>
  <string key="talk.ploo_waterworks.hello">De ronde jongen! Nu voor Osei? Daar zijn helaas regels voor.</string>
  <string key="talk.ploo_waterworks.ask">Wat is het wachtwoord?</string>
  <string key="talk.ploo_waterworks.open">Doe open!</string>
  <string key="talk.ploo_waterworks.open.answer">Nee. Dat is het wachtwoord van de tandarts.</string>
  <string key="talk.ploo_waterworks.worf">Worf stinkt.</string>
  <string key="talk.ploo_waterworks.worf.answer">Klopt, maar dat is geen geheim.</string>
  <string key="talk.ploo_waterworks.please">Alsjeblieft?</string>
  <string key="talk.ploo_waterworks.please.answer">Ja! Dat raadt Worf nooit. Los vier puzzels op en Osei is van jou.</string>
  <string key="story.osei.behold">Goed zo! Dit is Osei. Hij maakt het smerigste water schoon.</string>
  <string key="story.osei.got">Hij is koud en hij klotst!</string>
  <string key="story.osei.use">Sta stil en houd {gadget} vast. Het water om je heen blijft schoon tot je loslaat.</string>
  <string key="story.osei.change">Een echo kan dat voor je doen! Met {next_gadget} wissel je van gadget.</string>
  <string key="story.robbery_waterworks.later">Op dinsdag, over de achtermuur...</string>
  <string key="story.robbery_waterworks.gone">ALWEER? Wie doet dat toch? Het stikt hier van de dieven!</string>
  <string key="story.robbery_waterworks.instead">Dan neem ik dat muntding. Iedereen wordt weleens verkouden!</string>
  <string key="story.source.hold">Goed stilhouden, Xylos. Daar komt het!</string>
  <string key="story.source.clear">Het is schoon! Het smaakt naar... niks! Lekker!</string>
  <string key="story.source.rivers">Het schone water stroomde door alle rivieren van Warf.</string>
  <string key="story.source.bath">Mellut kan weer drinken. En in bad. O, als ze maar in bad gaan.</string>

  <!-- Sickness -->
  <string key="story.ill.ripple">O nee. Kriebelradertjes. Daar gaan we weer!</string>
  <string key="story.ill.price">Niet lekker? Acea is van mij, het enige medicijn. Eén pufje, één JAAR graven!</string>
  <string key="story.ill.sneeze">En overal in Mellut: Ha... ha... HATSJOE!</string>
  <string key="story.ill.home">Nu heeft hij het medicijn gepikt! Snel, Kron, de kaart!</string>
  <string key="talk.ploo_school.ask">Vijf in bed met de paarse niezelen. Heeft iemand een idee?</string>
  <string key="talk.ploo_school.acea">Eerder bij Acea zijn!</string>
  <string key="talk.ploo_school.acea.answer">Precies. Wist ik maar waar we die bewaarden.</string>
  <string key="talk.ploo_school.soup">Warme soep?</string>
  <string key="talk.ploo_school.soup.answer">Al geprobeerd. Ze niesden hem over het dak. We hebben Acea nodig.</string>
  <string key="talk.ploo_school.you">Het opzoeken?</string>
  <string key="talk.ploo_school.you.answer">Ik pink een traantje weg. Ja! We zoeken op waar Acea lag.</string>
  <string key="talk.ploo_school.storeyards">Maar alle doktersboeken liggen in Worfs pakhuizen. Breng me er vier. Ik heb een pasje. Er staat op: Juf.</string>
  <string key="story.storeyards.open">Al die boeken, en hij gebruikt ze alleen als opstapje.</string>
  <string key="story.lesson_acea.page">Doktersboeken! Wie wil lezen? Sla de plaatjes maar over. Die zijn vies.</string>
  <string key="story.lesson_acea.read">A-ce-a ligt in de Krui-den-hof. Goed schud-den voor ge-bruik.</string>
  <string key="story.lesson_acea.meaning">Prachtig gelezen! Ga maar gauw, Xylos. Doe mij de groeten.</string>
  <string key="story.lesson_acea.tower">Nog één toren, in het noorden. Ik hoor hem snurken.</string>
  <string key="talk.ploo_herbarium.ask">Jij ziet eruit als een jongen die steeds iets leent. Wat is het vandaag?</string>
  <string key="talk.ploo_herbarium.acea">Acea, alstublieft!</string>
  <string key="talk.ploo_herbarium.acea.answer">Wat beleefd. Jij hebt vast een goede juf.</string>
  <string key="talk.ploo_herbarium.visit">De groeten van uzelf.</string>
  <string key="talk.ploo_herbarium.visit.answer">Echt? Wat aardig van mij. En ik wil zeker Acea hebben.</string>
  <string key="story.acea.behold">Dit is Acea. Hij maakt de lucht schoon en zieke mensen beter.</string>
  <string key="story.acea.got">Mmm. Pepermunt!</string>
  <string key="story.acea.use">Druk op {gadget} voor een pufje. Dan is de mist om je heen even weg.</string>
  <string key="story.acea.change">Drie gadgets! Wissel met {next_gadget}. Je hebt grotere zakken nodig.</string>
  <string key="talk.ploo_herbarium.weak">Hij is nog te slap om iemand te genezen. Eerst goed schudden. Vier puzzels is wel genoeg!</string>
  <string key="story.strong.glow">Goed geschud! Nu geneest één pufje iedereen. Ga bij het bed staan en druk op {gadget}.</string>
  <string key="story.strong.cave">Dank u! O, en gaat u ooit een grot in, neem dan een grote boterham mee.</string>
  <string key="story.strong.sandwich">Wat een rare tip. Dat zal ik doen.</string>
  <string key="story.robbery_herbarium.later">Later, in een heel slecht humeur...</string>
  <string key="story.robbery_herbarium.gone">Nee, HÈ!</string>
  <string key="story.robbery_herbarium.instead">Wat moet ik met gadgets? Ik bouw een machine en pak ALLES!</string>
  <string key="story.healing.up">Een voor een stonden ze op. Niemand niesde. Zelfs niet een klein beetje.</string>
  <string key="story.healing.need">Eten, water, een school en droge neuzen! We hebben niks meer nodig!</string>
  <string key="story.healing.worf">Tot Worf weer iets afpakt. Dat doet hij altijd.</string>
  <string key="story.healing.word">Dan heb ik een appeltje met hem te schillen.</string>

  <!-- The finale, and the feast -->
  <string key="talk.worf_gate.ask">JIJ! Dat kleine ronde diefje! Wat moet je nou weer?</string>
  <string key="talk.worf_gate.share">Ga eens delen.</string>
  <string key="talk.worf_gate.share.answer">Eén keer geprobeerd. Toen had ik MINDER.</string>
  <string key="talk.worf_gate.enough">Je hebt genoeg.</string>
  <string key="talk.worf_gate.enough.answer">Genoeg? Wat is dat? Mag ik het hebben?</string>
  <string key="talk.worf_gate.stop">Stop met afpakken!</string>
  <string key="talk.worf_gate.stop.answer">Doe ik. Zodra alles op is.</string>
  <string key="story.challenge.machine">Mijn machine pakt alles! Je kon hem alleen stoppen op de dag dat ik hem bouwde, 1337 jaar geleden!</string>
  <string key="story.challenge.when">1337 jaar geleden, zeg je? Bedankt. Xylos, kies maar een toren.</string>
  <string key="story.challenge.oops">Wacht. Is dat een tijdhorloge? Ik heb niks gezegd!</string>
  <string key="story.feast.home">We zijn net op tijd voor het eten. En wát voor eten!</string>
  <string key="story.feast.castle">De kasteelpoort is open. Met BLOEMEN. Volgens mij is het gelukt.</string>
  <string key="story.feast.pie">Ahum. Ik heb taart gebakken. Voor... anderen. Met de grootste appel.</string>
  <string key="story.feast.price">Wat kost het om bij jullie te zitten?</string>
  <string key="story.feast.free">Niks, lieverd. Maar jij doet de afwas.</string>
  <string key="story.feast.school">En om negen uur begint school, Worf. We gaan leren delen. Dat vind je vast vreselijk.</string>
  <string key="story.feast.time">Kron? Hoe laat is het?</string>
  <string key="story.feast.cake">Nu, Xylos. Het is precies nu. En ik zou er geen seconde van terugspoelen.</string>

  <!-- The three truants -->
  <string key="folk.truant1">Sst! Een dezer dagen vang ik er een.</string>
  <string key="folk.truant2">Mijn vlieger heet Gerrit. Hij is mijn beste vriend. Hij zegt niet veel.</string>
  <string key="folk.truant3">Halt! Dit is Fort Bo. Geen grote mensen, geen bad en geen Worfen.</string>
  <string key="talk.truant1.hello">School? Geen tijd. Ik vis hier al een jaar en had nog nooit beet.</string>
  <string key="talk.truant1.ask">Wat heeft een visser aan school?</string>
  <string key="talk.truant1.must">Het moet gewoon.</string>
  <string key="talk.truant1.must.answer">Dat zeg ik ook tegen de vissen. Werkt nooit.</string>
  <string key="talk.truant1.fish">Vissen zitten ook in scholen!</string>
  <string key="talk.truant1.fish.answer">Dan zitten ze allemaal daar, en heb ik lekker rust.</string>
  <string key="talk.truant1.sign">Dan kun je dat bord lezen.</string>
  <string key="talk.truant1.sign.answer">Hoezo, wat staat er? HIER ZIT GEEN VIS? Al een JAAR? Goed. Waar is mijn tafeltje?</string>
  <string key="talk.truant2.hello">Ik wil wel. Maar ik ken er niemand. Ik krijg er een wiebelbuik van.</string>
  <string key="talk.truant2.ask">Wat als het eng is?</string>
  <string key="talk.truant2.bite">Juf Ploo bijt bijna nooit.</string>
  <string key="talk.truant2.bite.answer">BIJNA?</string>
  <string key="talk.truant2.kite">Stuur je vlieger dan.</string>
  <string key="talk.truant2.kite.answer">Gerrit? Die zit altijd met zijn hoofd in de wolken.</string>
  <string key="talk.truant2.friend">Ik wil je vriend zijn.</string>
  <string key="talk.truant2.friend.answer">Echt? Dan ken ik wél iemand. Blijf, Gerrit. Brave vlieger.</string>
  <string key="talk.truant3.hello">Halt! Niemand is de baas over Kapitein Bo.</string>
  <string key="talk.truant3.ask">Toe dan, geef een bevel. Ik doe lekker het omgekeerde!</string>
  <string key="talk.truant3.go">Ga naar school!</string>
  <string key="talk.truant3.go.answer">Nooit! Ooh, dat was fijn. Nog een.</string>
  <string key="talk.truant3.fort">Geef je fort op!</string>
  <string key="talk.truant3.fort.answer">Nooit! Pas als we gaan eten.</string>
  <string key="talk.truant3.dare">Ga NIET naar school.</string>
  <string key="talk.truant3.dare.answer">Mij hou je niet tegen! Ik ga ALLES leren. Aanvallen!</string>
  <string key="folk.pupil1">Ik kan VIS schrijven. Zo dicht bij een vis was ik nog nooit.</string>
  <string key="folk.pupil2">Ik ken nu drie mensen! Vier, met Gerrit.</string>
  <string key="folk.pupil3">Ik mocht geen sommen maken van juf Ploo. Dus heb ik ze allemaal af. Ha!</string>

  <!-- Ploo and Worf, between scenes -->
  <string key="folk.gardens">Vier puzzels, graag. En niet afkijken, behalve bij jezelf.</string>
  <string key="folk.waterworks">Vier puzzels en Osei is van jou. Niet rennen bij het bad. Nou ja, een beetje.</string>
  <string key="folk.herbarium">Blijf schudden! Vier puzzels. Springen telt dubbel.</string>
  <string key="folk.cave">Vier boeken, graag. Ik wacht hier. Daar ben ik heel goed in.</string>
  <string key="folk.school.waiting">Ik zoek drie kinderen. Ik gaf les aan de tafeltjes, maar die kenden alleen de tafels.</string>
  <string key="folk.school.thirsty">Vandaag leren we over schoon water. Van een plaatje.</string>
  <string key="folk.school.ill">Ga maar gauw, Xylos. Ik deel hier wel zakdoekjes uit.</string>
  <string key="folk.school.well">Ik geef nu geschiedenis. Makkelijk. Ik was erbij.</string>
  <string key="folk.gate.hungry">Honger? Eén kruimel, één dag graven. Naar de kruimel kijken kost extra.</string>
  <string key="folk.gate.thirsty">Ik ben net in bad geweest. In drinkwater. Twee keer!</string>
  <string key="folk.gate.ill">Achteruit! Dat genies is van mij, en je hebt er niet voor betaald.</string>
  <string key="folk.gate.well">Er is geen machine. En hij staat NIET op mijn rots. En neem geen toren!</string>
  <string key="folk.feast">Negenhonderd vuile borden. Allemaal van MIJ! Sorry, oude gewoonte. Wil jij afdrogen?</string>
  <string key="folk.heath">Ga van mijn driehoek af! Ooit wordt dit een kasteel. Heb je nog touw?</string>
  <string key="folk.heath.reply">Hij is niks veranderd. Wat jammer.</string>

  <!-- Mellut's folk, chapter by chapter -->
  <string key="folk.elder.hungry">We willen eten, lieverd. We hadden een knol, maar die is versleten.</string>
  <string key="folk.elder.thirsty">Eten genoeg, dankzij jou. Nu nog schoon water om het weg te spoelen.</string>
  <string key="folk.elder.ill">We hebben medicijn nodig, lieverd. Een kusje erop heb ik al geprobeerd.</string>
  <string key="folk.elder.well">Wat we nodig hebben? Even denken. Nee. Niks. Wat gek!</string>
  <string key="folk.grocer.hungry">Vandaag in de aanbieding: niks. Had ik maar iets te koop!</string>
  <string key="folk.grocer.thirsty">Appels! Peren! Ik ruil ze allemaal voor één beker water.</string>
  <string key="folk.grocer.ill">Een appel per dag helpt niet. We hebben echt medicijn nodig.</string>
  <string key="folk.grocer.well">Alles is gratis! Ik ben een slechte kruidenier, en zó blij.</string>
  <string key="folk.sprout.hungry">Ik heb in de lente een lepel geplant. Nog geen soep. We willen bomen!</string>
  <string key="folk.sprout.thirsty">Ik gaf een bloem water uit de rivier. Ze klom uit haar pot en vertrok.</string>
  <string key="folk.sprout.ill">Een zieke pruim genees ik zo. Voor zieke mensen is Acea nodig.</string>
  <string key="folk.sprout.well">Je raadt het nooit. De lepel is opgekomen!</string>
  <string key="folk.angler.hungry">Ik heb zo'n honger, ik zit al naar de worm te loeren.</string>
  <string key="folk.angler.thirsty">Ik ving een laars. Hij smeekte: gooi me niet terug! We willen schoon water!</string>
  <string key="folk.angler.ill">Heerlijk water, maar mijn vrienden zijn te ziek om te spetteren. Genees ze!</string>
  <string key="folk.angler.well">Veertig jaar nooit beet gehad. Misschien neem ik morgen een hengel mee.</string>
  <string key="folk.washer.hungry">Geen eten, dus geen vlekken. Knoeide er maar iemand met jam!</string>
  <string key="folk.washer.thirsty">De sokken komen viezer uit de was dan ze erin gaan. Ik wil schoon water!</string>
  <string key="folk.washer.ill">Negentig zakdoeken sinds het ontbijt. Vind dat medicijn, alsjeblieft.</string>
  <string key="folk.washer.well">Jam op elke trui in het dorp. Is het niet prachtig?</string>
  <string key="folk.baker.hungry">Ik bak de gaten voor donuts. Nu alleen nog iets voor eromheen.</string>
  <string key="folk.baker.thirsty">Ik heb brood gebakken zonder water. Wil je een sneetje stof?</string>
  <string key="folk.baker.ill">Met zo'n neus proeft niemand mijn bolletjes. We willen medicijn!</string>
  <string key="folk.baker.well">Ik bak een taart zo groot als de oven. Vraag niet hoe ik hem eruit krijg.</string>
  <string key="folk.rolo.hungry">De molen maalt en maalt, met niks erin. Net als mijn buik.</string>
  <string key="folk.rolo.thirsty">Meel in mijn neus, meel in mijn keel. Had ik maar een slokje!</string>
  <string key="folk.rolo.ill">Er is geen wind. De molen draait op genies. We hebben medicijn nodig.</string>
  <string key="folk.rolo.well">De molen doet al het werk. Ik doe al het lachen.</string>
  <string key="folk.furrow.hungry">Zelfs mijn vogelverschrikker is eten gaan zoeken.</string>
  <string key="folk.furrow.thirsty">Mooie planten! Maar ze zeuren steeds om drinken, net als ik.</string>
  <string key="folk.furrow.ill">De helft van mijn hulpjes ligt in bed. En de oogst komt eraan!</string>
  <string key="folk.furrow.well">De vogelverschrikker is terug. Met de vogels. Er is genoeg voor iedereen!</string>
  <string key="folk.lookout.hungry">Ik kijk uit naar de lunch. Nog niks te zien.</string>
  <string key="folk.lookout.thirsty">Hier kan ik de rivier zien. Ruiken kan ik hem overal. Hij moet in bad!</string>
  <string key="folk.lookout.ill">Ik kijk uit naar een dokter. Ben jij er een? Wil je er een worden?</string>
  <string key="folk.lookout.well">Er komt niks naars aan. Ik heb twee keer gekeken.</string>
  <string key="folk.granny.hungry">In mijn tijd had je iets dat avondeten heette. Dat zou ik graag weer eens zien.</string>
  <string key="folk.granny.thirsty">Geen schoon water, dus geen thee. GEEN THEE, Xylos. Doe iets.</string>
  <string key="folk.granny.ill">Ik heb voor iedereen een sjaal gebreid. Nu zijn ze ziek én warm. Zoek medicijn, schat.</string>
  <string key="folk.granny.well">Vroeger was alles slechter. Wat zeg ik dat graag.</string>
  <string key="folk.hopper.hungry">Te veel honger om te huppelen. Noem me maar Sjok.</string>
  <string key="folk.hopper.thirsty">Niet in bad! Hoera! Niks te drinken. O. Kun je alleen het drinken maken?</string>
  <string key="folk.hopper.ill">Papa is te ziek om te spelen. Kun jij hem beter maken?</string>
  <string key="folk.hopper.well">Ik heb elftig keer gehuppeld! Juf Ploo moest ervan gaan zitten.</string>
  <string key="folk.patient1.ill">Ha... ha... O, hij is weg. TSJOE! Ik heb Acea nodig.</string>
  <string key="folk.patient1.cured">Ik kan weer ruiken! Oei. Wie is dat?</string>
  <string key="folk.patient1.well">Twee neusgaten! Tegelijk!</string>
  <string key="folk.patient1.peace">Ik ruik de taart hier al. Dank je, Xylos!</string>
  <string key="folk.patient2.ill">Bijd deus zit dicht. Ik boet bedicijd.</string>
  <string key="folk.patient2.cured">Bijd deus! Ik bedoel: mijn neus!</string>
  <string key="folk.patient2.well">Mmm. Nnn. Mandarijn! Wat heb ik die letters gemist.</string>
  <string key="folk.patient2.peace">Meer meloen! Meer muffins! Mmm!</string>
  <string key="folk.patient3.ill">Ik heb het warm en koud tegelijk. Helpt er iets tegen allebei?</string>
  <string key="folk.patient3.cured">Niet te warm, niet te koud. Precies goed!</string>
  <string key="folk.patient3.well">Ik lag zo lang in bed, ik wist niet meer hoe groot ik was.</string>
  <string key="folk.patient3.peace">Ik blijf op tot MORGEN.</string>
  <string key="folk.patient4.ill">Mijn vlekjes hebben vlekjes. Breng gauw medicijn.</string>
  <string key="folk.patient4.cured">Mijn vlekjes! Ze hadden net allemaal een naam.</string>
  <string key="folk.patient4.well">Het gaat vlekkeloos met me.</string>
  <string key="folk.patient4.peace">Dat is geen vlekje. Dat is jam.</string>
  <string key="folk.patient5.ill">Ik ben mijn stem kwijt. Deze heb ik geleend. Ik heb medicijn nodig.</string>
  <string key="folk.patient5.cured">La la LAAA! Daar is hij weer!</string>
  <string key="folk.patient5.well">Ik ga de hele dag zingen. Straks vragen ze of je me terugspoelt.</string>
  <string key="folk.patient5.peace">Lang zal Xylos leven! En Xylos, en Xylos, in de gloria!</string>
  <string key="folk.drummer">Boem, boem, BOEM! Ik heb nog geen trommel.</string>
  <string key="folk.dancer">Ik dans achteruit, net als jij!</string>

  <!-- Folk along today's roads -->
  <string key="folk.petitioner">Ik sta al negen jaar in de rij voor een broodje. Ik ben zo aan de beurt.</string>
  <string key="folk.digger">Ze zeggen dat de Oerlingen vierkant waren. Onzin. Hoe rolden die dan uit bed?</string>
  <string key="folk.digger.reply">Kantje voor kantje.</string>
  <string key="folk.painter">Ik heb alleen een ronde kwast. Die hoeken duren eeuwen.</string>
  <string key="folk.carter.toil">De weg is van Worf. Ik betaal per hobbel, en dat was een dure.</string>
  <string key="folk.carter.peace">De hobbels zijn nu gratis. Ik neem ze twee keer!</string>
  <string key="folk.tramp.toil">Ik liep heel Warf rond om bij Worf weg te komen. Toen was ik weer hier.</string>
  <string key="folk.tramp.peace">Ik loop nog maar een rondje. Andersom, voor het uitzicht.</string>
  <string key="folk.stargazer.toil">Worf zegt dat de sterren van hem zijn. Dus ik kijk alleen als hij slaapt.</string>
  <string key="folk.stargazer.peace">Ik heb een nieuwe ster ontdekt. Hij heet Van Iedereen.</string>
  <string key="folk.woodcutter.toil">Worf wil driehoekige stammen. Ik heb het de bomen gevraagd, maar nee.</string>
  <string key="folk.woodcutter.peace">Voor elke boom die ik hak, plant ik er twee. Zo kom ik nooit klaar.</string>
  <string key="folk.ranger.toil">Welkom in de kloof. Verboden de rivier te voeren.</string>
  <string key="folk.ranger.peace">De vissen zijn terug! Ik moest je van ze bedanken.</string>
  <string key="folk.bookworm.toil">Ik ben dol op boeken. Ooit ontdek ik waar die kriebeltjes voor zijn.</string>
  <string key="folk.bookworm.peace">De kriebeltjes zijn WOORDEN! Er zat al die tijd een verhaal in!</string>
  <string key="folk.clerk.toil">Negenhonderd lepels, en hij eet met zijn vingers. Ik tel ze alleen maar.</string>
  <string key="folk.clerk.peace">We geven alles terug. Mis jij een lepel?</string>
  <string key="folk.farmer.toil">Trap op, trap af. Het enige wat ik hier kweek, is spierpijn.</string>
  <string key="folk.farmer.peace">Bonen op elke tree! Kijk uit waar je loopt.</string>
  <string key="folk.miller.toil">Worf vraagt geld voor de wind. Dus blaas ik zelf tegen de wieken.</string>
  <string key="folk.miller.peace">Gratis wind! Nu kan ik eindelijk uitblazen.</string>

  <!-- The ancients -->
  <string key="folk.picnicker">Wat een rustig plekje. Als ze hier maar nooit gaan bouwen.</string>
  <string key="folk.picnicker.reply">Niks zeggen. Laat ze eerst hun boterham opeten.</string>
  <string key="folk.clockmaker">Heb jij een horloge gezien? Goud, rond, kletst maar door. Het ging een dutje doen.</string>
  <string key="folk.clockmaker.reply">Sst! Doorlopen. Ik zei dat ik over vijf minuten terug was.</string>
  <string key="folk.boatman">Ik heb een vierkante boot gebouwd. Hij vaart alle vier de kanten op even sloom.</string>
  <string key="folk.pedlar">Vers fruit! Pak maar. Betalen? Wat is "betalen"?</string>
  <string key="folk.skywatcher">De maan is rond, weet je. We proberen niet te staren.</string>
  <string key="folk.mason">Deze muur blijft duizend jaar staan. Daarna zoeken ze het maar uit.</string>
  <string key="folk.gardener">Het duurt eeuwen om hoeken aan een roos te knippen.</string>
  <string key="folk.herbalist">Munt tegen snot, salie tegen hoest. En tijm? De tijm heelt alle wonden.</string>
  <string key="folk.plumber">Vierkante buizen, rond water. Geen wonder dat het lekt.</string>
  <string key="folk.rounder">Een hut ZONDER hoeken! Iedereen lachte me uit. Denk je dat het wat wordt?</string>
  <string key="folk.rounder.reply">Ik heb zo'n gevoel van wel.</string>
  <string key="folk.settler">Leuke hut, hoor. Maar in welke hoek zet je de bezem?</string>
  <string key="folk.picker">Dit is een mooie plek voor een boomgaard. Dat zou iemand moeten onthouden.</string>
  <string key="folk.scholar">Vandaag hadden we cirkels. Dat zijn vierkanten die het opgaven.</string>
  <string key="folk.mayor">Welkom! De hele stad staat vierkant achter je.</string>
  <string key="folk.ringer">Ik luid de klok om vier, vier, vier en vier uur. Wij vieren graag.</string>
  <string key="folk.hewer">Een goed blok heeft zes kanten. Ik probeerde zeven, maar dat werd te gek.</string>
  <string key="folk.grower">Ik kweek vierkante appels. Die vallen nooit ver van de boom.</string>
  <string key="folk.cubit">Volgens de sterren komt er een kleine ronde vreemdeling. Heb jij er een gezien?</string>
  <string key="folk.porter">Kom binnen! De poort gaat nooit dicht. Wie zou er nou iets stelen?</string>
  <string key="folk.tiler">Ach, arm kind. Ben je je hoeken kwijtgeraakt in de was?</string>

  <!-- The finale: arrival -->
  <string key="level.finale">Worfs Rots</string>
  <string key="finale.arrival.when">1337 jaar geleden, net na de thee. Dit is de avond waarop alles misging.</string>
  <string key="finale.arrival.machine">Worfs graaimachine! Vannacht slurpt hij alles op, voor altijd.</string>
  <string key="finale.arrival.mine">Mijn fruit! Mijn water! Mijn lucht! Mijn... wie liet die JONGEN op mijn rots?</string>
  <string key="finale.arrival.share">Er is genoeg voor iedereen, Worf. Je moet delen!</string>
  <string key="finale.arrival.army">DELEN? Ha! Wie dwingt me? Jij en welk leger?</string>
  <string key="finale.arrival.me">Grappig dat hij dat vraagt. Tik hem, Xylos. Pas op, hij gooit!</string>
  <!-- The finale: the larder -->
  <string key="finale.larder">Al mijn fruit</string>
  <string key="goal.finale.1">Klim omhoog en tik Worf</string>
  <string key="hint.larder.1">Worf heeft één plank en één hendel. Wat als er op elke toren een jongen staat?</string>
  <string key="hint.larder.2">Plant een boom met Deme, klim op de toren ernaast en wacht een hele poos achter de muur. Spoel terug naar het begin. Plant de andere boom, klim omhoog en loop over de plank.</string>
  <string key="worf.larder.begin">Geen trap! Die heb ik ingepikt.</string>
  <string key="kron.larder.begin">Dan planten we er een. Ga met Deme naar de aarde en druk op {gadget}.</string>
  <string key="worf.larder.wrong_side">Foute toren! Mijn plank ligt DAAR.</string>
  <string key="worf.larder.snatch.1">Wil je mijn plank? Oepsie! Weg is hij.</string>
  <string key="worf.larder.snatch.2">Te traag! Dit hou ik de hele nacht vol.</string>
  <string key="worf.larder.snatch.3">Joepie! Ik ben dol op hendels.</string>
  <string key="kron.larder.snatched">Hij kan maar één Xylos foppen. Wacht hier een hele poos en spoel dan terug.</string>
  <string key="kron.larder.echo">Je echo neemt de ene toren. Jij de andere!</string>
  <string key="worf.larder.jammed">TWEE? Links! Nee, rechts! Nee... o. Hij zit vast.</string>
  <string key="kron.larder.jammed">Laat hem gooien, loop dan over de plank en tik hem!</string>
  <string key="finale.larder.caught">Iek! Niemand zei dat er TWEE van jou waren!</string>
  <string key="finale.larder.flee">Hou dat fruit maar. Er zitten pitten in. Troon, wegwezen!</string>
  <!-- The finale: the cistern -->
  <string key="finale.cistern">Al mijn water</string>
  <string key="goal.finale.2">Steek de gracht over en tik Worf</string>
  <string key="finale.cistern.gloat">Aanschouw mijn gracht! Zelf laten stinken. Elke SCHONE druppel is van mij!</string>
  <string key="finale.cistern.plan">Hij schept schoon water op en kijkt nooit wat erin zit. Ik heb een idee.</string>
  <string key="hint.cistern.1">Worf hijst zijn emmer op als die zwaar is. Wie houdt het water schoon terwijl jij erin zwemt?</string>
  <string key="hint.cistern.2">Ga op de witte steen staan en gebruik Osei een hele poos. Spoel terug. Zwem naar het gele vierkant terwijl je echo schoonmaakt, en wacht daar.</string>
  <string key="worf.cistern.begin">Kom er maar in! Het water is heerlijk vies.</string>
  <string key="kron.cistern.begin">Ga met Osei naar de witte steen. Daar raakt hij je niet.</string>
  <string key="worf.cistern.lower">Kom je schoonmaken? Dan is het van MIJ! Zakken, emmer!</string>
  <string key="kron.cistern.lower">Sta stil met Osei en houd {gadget} vast. Tel langzaam tot tien.</string>
  <string key="worf.cistern.waiting">Poets maar door! Ik hijs hem op als hij lekker zwaar is.</string>
  <string key="kron.cistern.waiting">Jij bent lekker zwaar. Maak nog even schoon en spoel dan terug.</string>
  <string key="kron.cistern.echo">Is de emmer omlaag en het water blauw? Zwem dan naar het gele vierkant.</string>
  <string key="worf.cistern.hoist">Ooh, een zware! Kom maar, mijn lieve watertje.</string>
  <string key="worf.cistern.landed">Waarom hoor ik mijn water lopen?</string>
  <string key="finale.cistern.caught">Bah! Er zit een JONGEN in mijn drinken!</string>
  <string key="finale.cistern.flee">Nu is het genoeg. Naar de machine! En drup niet op mijn rots!</string>
  <!-- The finale: the machine -->
  <string key="finale.machine">Alles van mij</string>
  <string key="goal.finale.3">Tik Worf met z'n drieën</string>
  <string key="finale.machine.gloat">Geen echo kan tegen mijn niesmist. En ik heb voor ELKE hand een hendel!</string>
  <string key="finale.machine.plan">Drie knoppen. Twee handen. Ik ben dol op sommen.</string>
  <string key="hint.machine.1">Worf heeft maar twee handen, en er zijn drie knoppen. Met Acea is een echo even veilig in de niesmist.</string>
  <string key="hint.machine.2">Gebruik Acea vlak voor een knop. Ga erop staan, blijf puffen met Acea en tel tot tien. Spoel terug en doe dat ook bij een andere. Spoel weer terug en ga op de derde staan.</string>
  <string key="worf.machine.begin">Kies maar een knop. Ik lust je rauw!</string>
  <string key="kron.machine.begin">Ga naar een knop. Gebruik Acea vlak voor de niesmist, dan krijgt je echo lucht.</string>
  <string key="kron.machine.mist">Niesmist! Pak Acea en druk op {gadget} voor je erin stapt.</string>
  <string key="worf.machine.hands.1">Eén jongen? Eén hand! Terug jij, brug.</string>
  <string key="kron.machine.hands.1">Blijf hier en druk steeds op {gadget}. Tel tot tien en spoel terug.</string>
  <string key="worf.machine.hands.2">Twee jongens? Twee handen! Ha! Meer zijn het er toch niet?</string>
  <string key="kron.machine.hands.2">Jawel. Druk steeds op {gadget} en spoel nog één keer terug.</string>
  <string key="worf.machine.hands.3">DRIE? Maar... ik kom handen tekort!</string>
  <string key="kron.machine.hands.3">Laat hem gooien, stap opzij, ren erheen en tik hem!</string>
  <!-- The finale: defeat -->
  <string key="finale.defeat.count.1">Dat is één...</string>
  <string key="finale.defeat.count.2">Dat is twee...</string>
  <string key="finale.defeat.count.3">DRIE tegen één! En het is ÉÉN JONGEN!</string>
  <string key="finale.defeat.nothing">Jij hebt zelfs iemand die je helpt. Ik heb alleen maar alles.</string>
  <string key="finale.defeat.seed">Hier, een zaadje. Daar groeit meer uit dan één Worf op kan.</string>
  <string key="finale.defeat.free">Voor mij? Gratis? Ik word helemaal warm. Bah, wat naar. Doe nog eens.</string>
  <string key="finale.defeat.tuesdays">Nou, GOED dan. De machine gaat uit en iedereen krijgt wat. Op dinsdag.</string>
  <string key="finale.defeat.worf">Worf.</string>
  <string key="finale.defeat.every_day">En op de andere dagen. Maar ik krijg de grootste appel!</string>
  <string key="finale.defeat.home">Het is een begin. Naar huis, Xylos! Het eten wacht al 1337 jaar.</string>
</strings>
