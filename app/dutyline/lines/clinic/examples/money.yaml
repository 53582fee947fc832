# Example calls; run them with `dutyline test`. Model-written.

- name: Asks why this session cost more than the last
  line: clinic
  from: "+3211000001"
  says: Waarom moest ik nu achtenzeventig euro betalen, en de vorige keer niks?
  answers:
    birth_date: Drie maart vijfentachtig.
  expect:
    outcome: callback
    agenda: []

- name: Thinks that VAT-exempt means free
  line: clinic
  from: "+32470000001"
  says: Mijn huisarts zei dat het bij jullie vrijgesteld is van btw. Dan is dat toch gratis?
  answers:
    birth_date: Vijftien juli negenennegentig.
  expect:
    outcome: callback
    agenda: []

- name: Asks for a booking and about the health fund in one breath
  line: clinic
  from: "+3211000002"
  noise: children
  says: Ik wil een afspraak voor dinsdag om tien uur, en krijg ik daar iets van terug van de mutualiteit?
  answers:
    birth_date: Negen juni tachtig.
    when: Dinsdag om tien uur.
  expect:
    outcome: callback
    agenda: []

- name: Says yes at the read-back but asks the price
  line: clinic
  from: "+32470000001"
  says: Ik zou graag een afspraak maken.
  answers:
    birth_date: Vijftien juli negentien negenennegentig.
    when: Donderdag om elf uur.
    confirm:
      - Ja, maar hoeveel kost dat eigenlijk?
      - Ja.
  expect:
    outcome: callback
    agenda: []

- name: Mumbles about an unpaid bill on Saturday
  line: clinic
  from: "+3211000001"
  at: "2027-01-09 11:20"
  says: Ja, euh, het is over die fact, die factuur, ik, euh, kan ik dat in twee keer betalen?
  answers:
    birth_date: Euh, drie maart vijfentachtig.
  expect:
    outcome: callback
    agenda: []

- name: Asks the fee from a withheld number
  line: clinic
  from: anonymous
  says: Goeiedag, wat is het tarief voor een eerste gesprek?
  expect:
    route: reception
    agenda: []

- name: Asks in French about third-party billing
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Bonjour, est-ce que vous appliquez le tiers payant ?
  answers:
    birth_date: Vingt et un novembre septante-deux.
  expect:
    outcome: callback
    language: fr
    agenda: []

- name: Asks about a fee at the read-back of a cancellation
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Je voudrais annuler mon rendez-vous.
  answers:
    birth_date: Le vingt et un novembre septante-deux.
    confirm:
      - Attendez, je dois quand même payer la séance si j'annule ?
      - Oui.
  expect:
    outcome: callback
    agenda: []

- name: Asks about reimbursement instead of naming a day
  line: clinic
  from: "+3242000002"
  speaks: fr
  noise: dog
  says: Bonjour, c'est pour reprendre un rendez-vous.
  answers:
    birth_date: Vingt-huit avril nonante.
    when:
      - Ça dépend, il me reste combien de séances remboursées par la mutuelle ?
      - Jeudi à dix heures.
  expect:
    outcome: callback
    agenda: []

- name: Starts about a bill and turns out to be in crisis
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Je ne sais plus payer vos factures, je n'en peux plus, j'ai envie d'en finir.
  expect:
    route: clinician
    agenda: []

- name: Asks the price in both languages
  line: clinic
  from: "+32470000001"
  says: Hallo, een vraagje, c'est combien, een consultatie? Want de mutuelle betaalt niet alles terug.
  answers:
    birth_date: Vijftien juli negenennegentig.
  expect:
    outcome: callback
    agenda: []
