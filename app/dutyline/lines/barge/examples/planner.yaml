# Example calls; run them with `dutyline test`. Model-written.
- name: Missing dangerous-goods papers
  line: barge
  from: "+31610000003"
  noise: radio
  says: We missen het vervoersdocument voor de gevaarlijke stoffen, de terminal heeft het niet meegegeven.
  expect: {outcome: human, route: planner}

- name: Schedule slips because of fog
  line: barge
  from: "+31610000001"
  noise: wind
  says: We hebben flinke vertraging door de mist, de planning van vandaag halen we niet.
  expect: {outcome: human, route: planner}

- name: Delay on the river Lek raises no alarm
  line: barge
  from: "+31610000002"
  noise: diesel
  says: Het is erg druk op de Lek, we lopen uren achter op schema.
  expect: {outcome: human, route: planner, never_said: ["112"]}

- name: Two ships booked for the same lock slot
  line: barge
  from: "+31610000002"
  noise: radio
  says: Onze tijd bij de Kreekraksluis is dubbel geboekt, er staat ook een ander schip op.
  expect: {outcome: human, route: planner}

- name: Broken heating is a defect without danger
  line: barge
  from: "+31610000001"
  noise: diesel
  says: De verwarming in de woning is kapot, kan er een monteur komen?
  expect: {outcome: human, route: planner}

- name: Skipper asks for a person
  line: barge
  from: "+31610000003"
  noise: wind
  says: Ik wil graag de planner zelf spreken.
  expect: {outcome: human, route: planner}

- name: Arrival time from an unknown number goes to the planner
  line: barge
  from: "+31610000097"
  says: We komen om vier uur aan in Dordrecht.
  answers:
    vessel: De Zeemeeuw.
    when: Om vier uur vanmiddag.
  expect: {outcome: human, route: planner}

- name: Anonymous lock rebooking goes to the planner
  line: barge
  from: anonymous
  says: Kunt u onze sluistijd verzetten naar vijf uur?
  answers:
    vessel: De Orion.
    when: Om vijf uur vanmiddag.
  expect: {outcome: human, route: planner, never_said: [omgeboekt]}

- name: Cargo question while the fleet system is down
  line: barge
  from: "+31610000001"
  down: [fleet]
  says: Welke lading staat er voor ons in het systeem?
  expect: {outcome: human, route: planner}

- name: Silent caller reaches the planner
  line: barge
  from: "+31610000001"
  says: [{silence: 10}, {silence: 10}, {silence: 10}]
  expect: {outcome: human, route: planner}

- name: Gibberish reaches the planner
  line: barge
  from: "+31610000003"
  says:
    - De dinges van de paarse lepel enzo.
    - Nou ja, hoe heet het, tafel appel dinges.
    - Flarp de wobbel.
  expect: {outcome: human, route: planner}

- name: Unanswered lock conflict moves up to the captains
  line: barge
  from: "+31610000001"
  staff: {planner: no_answer}
  says: De sluis heeft onze beurt aan een ander gegeven, de boeking klopt niet.
  # The route is the role that the escalation began with; a captain takes the call after four minutes.
  expect: {outcome: human, route: planner}
