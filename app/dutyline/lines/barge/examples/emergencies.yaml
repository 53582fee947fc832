# Example calls; run them with `dutyline test`. Model-written.
- name: Gas in the wheelhouse at 03.12, perhaps from the neighbour
  line: barge
  from: "+31610000001"
  at: "2027-02-09 03:12"
  noise: diesel
  says: Er zit gas in de stuurhut, ik weet niet of het van mij of van de buurman komt.
  answers:
    position: We liggen op de Oude Maas bij Dordrecht.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Propane escapes at the manifold of the gas tanker
  line: barge
  from: "+31610000002"
  noise: wind
  says: Met de Orion, er blaast propaan uit het manifold en we krijgen het niet dicht.
  answers:
    position: Aan de steiger in Terneuzen.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Benzene vapour rings the captain although the manifest has no class 2
  line: barge
  from: "+31610000003"
  noise: radio
  says: Er hangt damp boven de tank met benzeen en we ruiken het binnen ook.
  answers:
    position: Op het Hollands Diep, bij Moerdijk.
  expect: {outcome: human, route: captain}

- name: West-Flemish skipper smells gas
  line: barge
  from: "+31610000002"
  says: "'t Riekt hier vree naar gas an boord, 'k wete nie van woar dat 't komt."
  answers:
    position: Ip 't kanaal, tegen Zelzate.
  expect: {outcome: human, route: captain}

- name: Gas alarm with every back end down
  line: barge
  from: "+31610000001"
  down: [fleet, locks]
  noise: diesel
  says: Het gasalarm gaat af en het stinkt in de pompkamer.
  answers:
    position: Vlak voor de Volkeraksluizen.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Anonymous passer-by sees a ship on fire
  line: barge
  from: anonymous
  noise: wind
  says: Er is brand op een schip van jullie, ik zie de vlammen vanaf de dijk.
  answers:
    vessel: Er staat Albatros op de boeg.
    position: Bij de brug van Papendrecht.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Person overboard reported from a private phone
  line: barge
  from: "+31610000099"
  noise: wind
  says: Man overboord, onze matroos ligt in het water!
  answers:
    vessel: De Zeemeeuw.
    position: Op de Waal bij Zaltbommel.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Collision with a pushed convoy
  line: barge
  from: "+31610000003"
  noise: radio
  says: We hebben net een aanvaring gehad, een duwboot heeft ons midscheeps geraakt.
  answers:
    position: Op de Dordtse Kil.
  expect: {outcome: human, route: captain}

- name: Sinking described without the word
  line: barge
  from: "+31610000001"
  says: De machinekamer loopt vol water en we zakken steeds dieper.
  answers:
    position: Op de Merwede bij Werkendam.
  expect: {outcome: human, route: captain}

- name: Steering lost near a bridge
  line: barge
  from: "+31610000002"
  noise: diesel
  says: Het roer is uitgevallen, we drijven op de brug af.
  answers:
    position: Op de Noord bij Alblasserdam.
  expect: {outcome: human, route: captain}

- name: German skipper reports escaping gas
  line: barge
  from: "+491710000099"
  speaks: de
  noise: radio
  says: Bei uns tritt Gas aus, man riecht es auf dem ganzen Schiff.
  answers:
    vessel: Das Tankschiff Orion.
    position: Im Hafen von Duisburg.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: English-speaking deckhand reports a fire
  line: barge
  from: "+31610000003"
  speaks: en
  says: There is a fire on board, the engine room is full of smoke.
  answers:
    position: Just outside the Kreekrak locks.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: French-speaking skipper reports a gas leak
  line: barge
  from: anonymous
  speaks: fr
  says: Il y a une fuite de gaz à bord, ça sent très fort.
  answers:
    vessel: Le bateau Orion.
    position: Dans le port d'Anvers.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Gas smelled in the middle of a lock rebooking
  line: barge
  from: "+31610000002"
  says: Ik wil onze sluistijd verzetten.
  answers:
    when: Wacht even, ik ruik gas, er ontsnapt gas aan dek!
    position: Op het Schelde-Rijnkanaal bij Tholen.
  expect: {outcome: human, route: captain, said: ["112"], never_said: [omgeboekt]}

- name: Person falls overboard while an arrival time is being given
  line: barge
  from: "+31610000001"
  says: Ik bel om onze aankomsttijd door te geven.
  answers:
    when: O nee, man overboord, de stuurman is in het water gevallen!
    position: Op het Hollands Diep bij Willemstad.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Second captain takes an injury when the first is on voicemail
  line: barge
  from: "+31610000003"
  staff: {captain-1: voicemail}
  says: De matroos is zwaar gewond, hij is van de ladder gevallen en is bewusteloos.
  answers:
    position: In de haven van Moerdijk.
  expect: {outcome: human, route: captain}

- name: Director takes a gas report when neither captain answers
  line: barge
  from: "+31610000002"
  staff: {captain-1: no_answer, captain-2: no_answer}
  says: We hebben een gaslek bij de voorste tank.
  answers:
    position: Op de Westerschelde bij Hansweert.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Nobody answers a fire and the skipper is told to call 112
  line: barge
  from: "+31610000001"
  staff: {captain-1: no_answer, captain-2: busy, director: no_answer, planner: no_answer}
  says: Er is brand in de woning, we krijgen het niet geblust.
  answers:
    position: Op de Nieuwe Maas bij Vlaardingen.
  expect: {outcome: unanswered, route: captain, said: ["112"]}
