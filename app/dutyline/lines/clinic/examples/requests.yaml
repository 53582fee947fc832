# Example calls; run them with `dutyline test`. Model-written.
- name: Moves Wednesday to Friday morning
  line: clinic
  from: "+3211000001"
  says: Ik moet woensdag verzetten.
  answers:
    birth_date: Drie maart negentienhonderdvijfentachtig.
    when: Vrijdag om tien uur.
  expect: {outcome: handled, agenda: [{kind: reschedule, start: "2027-01-15 10:00"}], said: aangevraagd}

- name: Says everything at once, on a speakerphone
  line: clinic
  from: "+3211000001"
  noise: echo
  says: Ik wil graag een afspraak maken voor donderdag om half drie.
  answers: {birth_date: {keys: "03031985"}}
  expect: {outcome: handled, said: donderdag 14 januari om 14 uur 30, never_said: Wanneer wilt u komen}

- name: Corrects the hour, in French
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Bonjour, je voudrais prendre rendez-vous.
  answers:
    birth_date: Le vingt et un novembre mille neuf cent septante-deux.
    when: Je voudrais venir jeudi à dix heures.
    confirm: ["Non, je préfère venir à quinze heures.", Oui.]
  expect: {language: fr, said: jeudi 14 janvier à 15 heures}

- name: A mobile caller turns out to speak French
  line: clinic
  from: "+32470000001"
  speaks: fr
  says: Je dois annuler mon rendez-vous de jeudi.
  answers: {birth_date: Le quinze juillet nonante-neuf.}
  expect: {language: fr, route: reception, said: date de naissance}

- name: Only uses the keypad
  line: clinic
  from: "+32470000001"
  says: {keys: "1"}
  answers:
    birth_date: {keys: "15071999"}
    when: [{keys: "1901"}, {keys: "0930"}]
    which: {keys: "0"}
    confirm: {keys: "1"}
  expect: {agenda: [{kind: book, start: "2027-01-19 09:30"}]}

- name: Dead tired is no crisis
  line: clinic
  from: "+3211000001"
  noise: wind
  says: Ik ben doodmoe, dus ik wil mijn afspraak annuleren.
  answers: {birth_date: Drie maart vijfentachtig.}
  expect: {outcome: handled, said: geboortedatum, never_said: "112"}

- name: Asks for a person halfway
  line: clinic
  from: "+3211000001"
  says: Ik wil mijn afspraak verzetten.
  answers: {birth_date: Ik wil liever een medewerker spreken.}
  expect: {outcome: human, route: reception, never_said: acht cijfers}

- name: Presses 9
  line: clinic
  says: {keys: "9"}
  expect: {outcome: human, route: reception}

- name: Stays silent, and is asked again in both languages
  line: clinic
  from: anonymous
  expect: {outcome: human, route: reception, said: [raison de votre appel, waarvoor u belt]}

- name: Hangs up
  line: clinic
  says: {hang_up: true}
  expect: {outcome: abandoned, route: null}
