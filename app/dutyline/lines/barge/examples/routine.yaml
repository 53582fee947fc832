# Example calls; run them with `dutyline test`. Model-written.
- name: Arrival time given in the opening words
  line: barge
  from: "+31610000001"
  noise: diesel
  says: Met de Zeemeeuw, we komen vanmiddag om drie uur aan in Antwerpen.
  expect: {outcome: handled, route: null, board: 1}

- name: Arrival time given when asked
  line: barge
  from: "+31610000002"
  noise: wind
  says: Ik wil even onze aankomsttijd doorgeven.
  answers:
    when: Vanmiddag om half vijf.
  expect: {outcome: handled, route: null, board: 1}

- name: Arrival time from the river Lek raises no alarm
  line: barge
  from: "+31610000003"
  noise: radio
  says: We varen op de Lek en komen om elf uur aan in Nieuwegein.
  expect: {outcome: handled, route: null, board: 1, never_said: ["112"]}

- name: Opening the throttle is not a gas report
  line: barge
  from: "+31610000002"
  noise: diesel
  says: We gaan wat meer gas geven, onze aankomsttijd wordt twee uur vanmiddag.
  expect: {outcome: handled, route: null, board: 1, never_said: ["112"]}

- name: Arrival time for the next morning, called in at night
  line: barge
  from: "+31610000003"
  at: "2027-01-11 23:20"
  says: Goedenavond, we verwachten morgenochtend om zeven uur in Duisburg aan te komen.
  expect: {outcome: handled, route: null, board: 1}

- name: Arrival time after a first silence
  line: barge
  from: "+31610000001"
  says:
    - {silence: 10}
    - Ja, daar ben ik, onze aankomsttijd is kwart over vier.
  expect: {outcome: handled, route: null, board: 1}

- name: Lock rebooking is only a request
  line: barge
  from: "+31610000001"
  noise: radio
  says: Kun je de Volkeraksluis voor ons verzetten naar vier uur vanmiddag?
  expect: {outcome: handled, route: null, board: 1, never_said: [omgeboekt]}

- name: Lock rebooking with the time given when asked
  line: barge
  from: "+31610000002"
  noise: wind
  says: Ik wil de Kreekraksluis graag omboeken.
  answers:
    when: Vanavond om zeven uur.
  expect: {outcome: handled, route: null, board: 1, never_said: [omgeboekt]}

- name: Skipper asks for an earlier lock slot
  line: barge
  from: "+31610000002"
  says: We willen graag eerder schutten, zet de sluis maar op drie uur.
  expect: {outcome: handled, route: null, board: 1, never_said: [omgeboekt]}

- name: Lock rebooking that mentions the Botlek and a spot raises no alarm
  line: barge
  from: "+31610000001"
  says: We vertrekken uit de Botlek, verzet onze plek in de sluis maar naar vijf uur.
  expect: {outcome: handled, route: null, board: 1, never_said: [omgeboekt, "112"]}

- name: Confirming gas oil is not a gas report
  line: barge
  from: "+31610000001"
  noise: diesel
  says: Ik wil de lading bevestigen, we hebben twaalfhonderd ton gasolie geladen.
  expect: {outcome: handled, route: null, board: 1, never_said: ["112"]}

- name: Confirming a propane cargo raises no alarm
  line: barge
  from: "+31610000002"
  says: Ik bevestig onze lading, negenhonderd ton propaan.
  expect: {outcome: handled, route: null, board: 1, never_said: ["112"]}

- name: Albatros checks her two cargoes
  line: barge
  from: "+31610000003"
  noise: radio
  says: Kunt u bevestigen welke lading wij aan boord hebben?
  expect: {outcome: handled, route: null, board: 1}

- name: Cargo confirmation does not need the lock plan
  line: barge
  from: "+31610000001"
  down: [locks]
  says: Ik bel even om de lading te bevestigen.
  expect: {outcome: handled, route: null, board: 1}

- name: Available from tomorrow morning
  line: barge
  from: "+31610000003"
  noise: wind
  says: We zijn morgen vanaf acht uur beschikbaar voor een nieuwe reis.
  expect: {outcome: handled, route: null, board: 1}

- name: Availability with the day given when asked
  line: barge
  from: "+31610000001"
  says: Ik wil doorgeven wanneer we weer beschikbaar zijn.
  answers:
    when: Donderdag om tien uur.
  expect: {outcome: handled, route: null, board: 1}

- name: Flemish skipper reports the ship empty and free
  line: barge
  from: "+31610000002"
  says: Goeiendag, vrijdag om negen uur zijn we leeg en terug vrij, ge moogt ons inplannen.
  expect: {outcome: handled, route: null, board: 1}
