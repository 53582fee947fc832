# Example calls; run them with `dutyline test`. Model-written.

- name: Asks when the appointment is
  line: clinic
  from: "+3211000001"
  says: Wanneer is mijn volgende afspraak?
  answers:
    birth_date: Drie maart negentienhonderdvijfentachtig.
  expect:
    outcome: handled
    agenda: []
    said: woensdag 13 januari

- name: Has lost the appointment card and mumbles
  line: clinic
  from: "+3211000001"
  says: Euh, ik ben mijn kaartje kwijt en ik weet niet meer, euh, wan, wanneer ik moet komen.
  answers:
    birth_date: Drie ma, drie maart vijfentachtig.
    more: Nee, euh, dat was het.
  expect:
    outcome: handled
    agenda: []
    said: woensdag 13 januari

- name: Gives a wrong birth date twice and is told nothing
  line: clinic
  from: "+3211000001"
  says: Kunt u eens kijken wanneer mijn afspraak is?
  answers:
    birth_date:
      - Acht augustus tweeëntachtig.
      - Acht augustus negentienhonderdtweeëntachtig.
  expect:
    route: reception
    agenda: []
    never_said: woensdag

- name: Slips on the birth date and gets it right the second time
  line: clinic
  from: "+3211000001"
  noise: dog
  says: Om hoe laat is mijn afspraak deze week ook alweer?
  answers:
    birth_date:
      - Drie mei vijfentachtig.
      - Sorry, drie maart vijfentachtig.
  expect:
    outcome: handled
    agenda: []
    said: woensdag 13 januari

- name: Asks in French when the appointment is, typing the birth date
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Bonjour, je ne sais plus quand est mon rendez-vous.
  answers:
    birth_date: {keys: "21111972"}
  expect:
    outcome: handled
    language: fr
    agenda: []
    said: jeudi 14 janvier

- name: Has two appointments and asks for the next one
  line: clinic
  from: "+3242000002"
  speaks: fr
  noise: children
  says: Vous pouvez me rappeler la date de mon prochain rendez-vous, s'il vous plaît ?
  answers:
    birth_date: Vingt-huit avril mille neuf cent nonante.
  expect:
    outcome: handled
    agenda: []
    said: mardi 12 janvier

- name: Asks from a withheld number and is told nothing
  line: clinic
  from: anonymous
  speaks: fr
  says: Bonjour, c'est quand, mon rendez-vous ?
  answers:
    birth_date: Le vingt et un novembre septante-deux.
  expect:
    route: reception
    agenda: []
    never_said: jeudi
