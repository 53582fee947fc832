# Example calls; run them with `dutyline test`. Model-written.

- name: Moves Wednesday to Friday morning
  line: clinic
  from: "+3211000001"
  says: Ik moet woensdag verzetten.
  answers:
    birth_date: Drie maart negentienhonderdvijfentachtig.
    when: Vrijdag om tien uur.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-15 10:00"}]
    said: vrijdag 15 januari

- name: Names the old and the new day in one sentence
  line: clinic
  from: "+3211000001"
  noise: children
  says: Kan mijn afspraak van woensdag naar donderdag om half vier verplaatst worden?
  answers:
    birth_date: Drie maart vijfentachtig.
    confirm: Ja, dat klopt.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-14 15:30"}]

- name: Tells a long story about work before asking to move
  line: clinic
  from: "+3211000001"
  says: Goeiemorgen, ze hebben op het werk mijn uren weer veranderd, een collega is ziek gevallen, en nu geraak ik er woensdag niet. Zou ik op een andere dag mogen komen?
  answers:
    birth_date: Dat is de derde maart negentien vijfentachtig.
    when: Even kijken in mijn agenda. Donderdag om negen uur zou voor mij het beste uitkomen.
    more: Nee, dat was alles, merci hè.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-14 09:00"}]

- name: Moves half an hour later, overlapping the old appointment
  line: clinic
  from: "+3211000001"
  says: Ik zou mijn afspraak een beetje willen opschuiven.
  answers:
    birth_date: Drie, drie, vijfentachtig.
    when: Ook woensdag, maar dan om half drie.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-13 14:30"}]

- name: Moves to an hour after closing and picks an offer by its hour
  line: clinic
  from: "+3211000001"
  noise: dog
  says: Ik wil mijn afspraak verplaatsen.
  answers:
    birth_date: Drie maart negentien vijfentachtig.
    when: Vrijdag om vijf uur.
    which: Om vier uur dan.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-15 16:00"}]

- name: Moves to any time on Thursday morning, said the Flemish way
  line: clinic
  from: "+3211000001"
  says: Woensdag lukt niet voor mij, kunnen we dat verleggen?
  answers:
    birth_date: Drie maart vijfentachtig.
    when: Donderdag in de voormiddag.
    which: De laatste.
  expect:
    outcome: handled
    agenda: [{kind: reschedule}]
    said: donderdag 14 januari

- name: Mumbles and changes the day in mid-sentence
  line: clinic
  from: "+3211000001"
  says: Euh, ja, het is voor, allee, mijn afspraak, ik moet die ver, verzetten.
  answers:
    birth_date: Drie, euh, drie maart vijfentachtig.
    when: Donderdag, euh, nee, vrijdag, vrijdag om elf uur.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-15 11:00"}]

- name: Moves on Tuesday evening, the night before the appointment
  line: clinic
  from: "+3211000001"
  at: "2027-01-12 19:45"
  noise: children
  says: Ik heb morgen een afspraak maar mijn dochter heeft koorts, ik zou die willen verzetten.
  answers:
    birth_date: Drie maart negentienhonderdvijfentachtig.
    when: Volgende week woensdag om twee uur.
  expect:
    outcome: handled
    route: null
    agenda: [{kind: reschedule, start: "2027-01-20 14:00"}]

- name: Says only hello at first, then moves and confirms by key
  line: clinic
  from: "+3211000001"
  says:
    - Hallo?
    - Ah, ja. Ik wil mijn afspraak verzetten.
  answers:
    birth_date: {keys: "03031985"}
    when: Dinsdag om drie uur.
    confirm: {keys: "1"}
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-12 15:00"}]

- name: Hangs up at the read-back of a move
  line: clinic
  from: "+3211000001"
  says: Kan ik mijn afspraak nog veranderen?
  answers:
    birth_date: Drie maart vijfentachtig.
    when: Vrijdag om negen uur.
    confirm: {hang_up: true}
  expect:
    outcome: abandoned
    agenda: []

- name: Wants to move an appointment that does not exist
  line: clinic
  from: "+32470000001"
  says: Ik denk dat ik deze week moet komen, en dat zou ik willen verzetten.
  answers:
    birth_date: Vijftien juli negenennegentig.
    when: Vrijdag om tien uur.
  expect:
    route: reception
    agenda: []

- name: Moves Thursday to Friday in French
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Bonjour, je dois déplacer mon rendez-vous de jeudi.
  answers:
    birth_date: Vingt et un novembre septante-deux.
    when: Vendredi à quinze heures.
  expect:
    outcome: handled
    language: fr
    agenda: [{kind: reschedule, start: "2027-01-15 15:00"}]
    said: vendredi 15 janvier
    never_said: registre national

- name: Postpones with Belgian French words
  line: clinic
  from: "+3242000001"
  speaks: fr
  noise: dog
  says: Je ne saurai pas venir jeudi, est-ce qu'on peut postposer ?
  answers:
    birth_date: Je suis née le vingt et un novembre dix-neuf cent septante-deux.
    when: Lundi dix-huit, à dix heures et demie.
    confirm: Oui, ça va.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-18 10:30"}]

- name: Moves the second of two appointments
  line: clinic
  from: "+3242000002"
  speaks: fr
  says: Bonjour, je voudrais changer mon rendez-vous de vendredi.
  answers:
    birth_date: Le vingt-huit avril mille neuf cent nonante.
    which: Celui de vendredi.
    when: Jeudi à seize heures.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-14 16:00"}]

- name: Mumbles in French and brings the appointment forward
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Oui, euh, voilà, c'est pour mon, mon rendez-vous, je voudrais l'av, euh, l'avancer.
  answers:
    birth_date: Vingt et un, euh, novembre, septante-deux.
    when: Mer, mercredi, euh, vers onze heures.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-13 11:00"}]

- name: Asks for an evening and takes the last slot of the day
  line: clinic
  from: "+3242000001"
  speaks: fr
  noise: children
  says: Bonjour, j'ai un empêchement, il faudrait reporter ma séance.
  answers:
    birth_date: Le vingt et un, onze, septante-deux.
    when: Vendredi à dix-huit heures, après le travail.
    which: Bon, seize heures alors.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-15 16:00"}]

- name: Moves in Dutch with French words thrown in
  line: clinic
  from: "+3211000001"
  says: Bonjour, ik moet mijn rendez-vous van woensdag verzetten, ça va?
  answers:
    birth_date: Drie maart vijfentachtig.
    when: Vendredi, allee, vrijdag om één uur.
    confirm: Oui, ja, dat is goed.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-15 13:00"}]

- name: Greets in French from Liège and moves in Dutch
  line: clinic
  from: "+3242000001"
  says: Bonjour, excusez-moi, mag het in het Nederlands? Ik wil mijn afspraak verplaatsen.
  answers:
    birth_date: Eenentwintig november tweeënzeventig.
    when: Dinsdag om elf uur.
  expect:
    outcome: handled
    language: nl
    agenda: [{kind: reschedule, start: "2027-01-12 11:00"}]
