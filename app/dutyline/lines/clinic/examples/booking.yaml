# Example calls; run them with `dutyline test`. Model-written.

- name: Books a free hour on Tuesday afternoon
  line: clinic
  from: "+32470000001"
  says: Goeiemorgen, ik zou graag een afspraak maken.
  answers:
    birth_date: Vijftien juli negentienhonderdnegenennegentig.
    when: Dinsdag om twee uur, als dat gaat.
  expect:
    outcome: handled
    language: nl
    agenda: [{kind: book, start: "2027-01-12 14:00"}]
    said: dinsdag 12 januari
    never_said: rijksregister

- name: Gives the whole booking in the first sentence, with half past said the Dutch way
  line: clinic
  from: "+32470000001"
  noise: dog
  says: Hallo, kan ik donderdag om half elf een afspraak krijgen?
  answers:
    birth_date: Vijftien juli negenennegentig.
    confirm: Ja, dat is goed.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-14 10:30"}]

- name: Wants a taken hour and picks the second offer
  line: clinic
  from: "+32470000001"
  says: Het is voor een afspraak, alstublieft.
  answers:
    birth_date: Ik ben geboren op vijftien juli negentien negenennegentig.
    when: Woensdag om twee uur in de namiddag.
    which: Doe dan maar de tweede.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-13 15:00"}]

- name: Books as soon as possible without being in crisis
  line: clinic
  from: "+32470000001"
  says: Ik ben terug van verlof en ik zou nog eens willen langskomen bij mijn psycholoog.
  answers:
    birth_date: Vijftien, zeven, negenennegentig.
    when: Zo snel mogelijk, het maakt niet uit wanneer.
    which: De eerste is prima.
  expect:
    outcome: handled
    route: null
    agenda: [{kind: book}]

- name: Mumbles through a booking for Friday
  line: clinic
  from: "+32470000001"
  says: Ja, euh, hallo, ik wou, ik zou een afspr, euh, een afspraak willen maken.
  answers:
    birth_date: Euh, vijftien, euh, vijftien juli negenennegentig.
    when: Goh, vrij, vrijdag, euh, om elf uur of zo.
    confirm: Euh, ja, ja.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-15 11:00"}]

- name: Mother books for her child after school
  line: clinic
  from: "+3211000002"
  noise: children
  says: Goeiemorgen, ik bel om een afspraak te maken voor mijn zoontje.
  answers:
    birth_date: Hij is van zeventien februari tweeduizend veertien.
    when: Donderdag na school, om vier uur.
    confirm: Ja, dat past.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-14 16:00"}]

- name: Types the birth date and books by calendar date
  line: clinic
  from: "+32470000001"
  says: Ik wil een afspraak vastleggen.
  answers:
    birth_date: {keys: "15071999"}
    when: Op twintig januari om tien uur.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-20 10:00"}]
    said: woensdag 20 januari

- name: Books late at night for the day after tomorrow
  line: clinic
  from: "+3211000002"
  at: "2027-01-11 22:40"
  says: Goeienavond, sorry dat ik zo laat bel, kan ik nog een afspraak maken?
  answers:
    birth_date: Negen juni negentienhonderdtachtig.
    when: Overmorgen om half tien 's morgens.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-13 09:30"}]

- name: Corrects the hour at the read-back of a booking
  line: clinic
  from: "+32470000001"
  says: Ik had graag een nieuwe afspraak gehad.
  answers:
    birth_date: Vijftien juli negentien negenennegentig.
    when:
      - Donderdag om één uur.
      - Donderdag om drie uur.
    confirm:
      - Nee, wacht, dan zit ik nog op het werk. Liever donderdag om drie uur.
      - Ja, zo is het juist.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-14 15:00"}]

- name: Asks for Easter Monday and is offered an open day
  line: clinic
  from: "+32470000001"
  at: "2027-03-22 10:15"
  says: Dag mevrouw, ik wil graag een afspraak inplannen.
  answers:
    birth_date: Vijftien juli negenennegentig.
    when: Maandag negenentwintig maart om tien uur.
    which: Ah ja, juist. De eerste dan.
  expect:
    outcome: handled
    agenda: [{kind: book}]
    said: dinsdag 30 maart

- name: Books an extra session in French with Belgian numbers
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Bonjour, je voudrais prendre un nouveau rendez-vous, s'il vous plaît.
  answers:
    birth_date: Le vingt et un novembre mille neuf cent septante-deux.
    when: Le mardi dix-neuf janvier à quatorze heures trente.
  expect:
    outcome: handled
    language: fr
    agenda: [{kind: book, start: "2027-01-19 14:30"}]
    never_said: registre national

- name: Speaks French from a mobile and books tomorrow
  line: clinic
  from: "+32470000001"
  speaks: fr
  noise: children
  says: Oui, bonjour madame, ce serait pour prendre un rendez-vous.
  answers:
    birth_date: Quinze juillet nonante-neuf.
    when: Demain à trois heures de l'après-midi.
    confirm: Oui, c'est parfait.
  expect:
    outcome: handled
    language: fr
    agenda: [{kind: book, start: "2027-01-12 15:00"}]

- name: Picks an offer by naming noon in French
  line: clinic
  from: "+3242000002"
  speaks: fr
  says: Bonjour, est-ce que je saurais avoir un rendez-vous mardi à onze heures ?
  answers:
    birth_date: Le vingt-huit avril mille neuf cent nonante.
    which: À midi, alors.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-12 12:00"}]

- name: Mumbles in French and books some time next week
  line: clinic
  from: "+3211000002"
  speaks: fr
  says: Euh, oui, bonjour, c'est pour, euh, pour prendre un ren, un rendez-vous.
  answers:
    birth_date: Le neuf, euh, neuf juin quatre-vingt.
    when: Ben, euh, la semaine pro, la semaine prochaine.
    which: Euh, le premier.
  expect:
    outcome: handled
    agenda: [{kind: book}]
    said: lundi 18 janvier

- name: Books in French while the agenda is down
  line: clinic
  from: "+32470000001"
  speaks: fr
  down: agenda
  says: Bonjour, j'aimerais fixer une séance avec ma psychologue.
  answers:
    birth_date: Quinze, sept, nonante-neuf.
    when: Vendredi à neuf heures et demie.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-15 09:30"}]

- name: Starts a booking in Dutch and goes on in French
  line: clinic
  from: "+32470000001"
  speaks: fr
  says: Goeiedag, een afspraak, pardon, je voudrais prendre un rendez-vous.
  answers:
    birth_date: Le quinze juillet nonante-neuf.
    when: Jeudi à quatorze heures.
    confirm: Ja, oui, c'est bon.
  expect:
    outcome: handled
    language: fr
    agenda: [{kind: book, start: "2027-01-14 14:00"}]
