# Example calls; run them with `dutyline test`. Model-written.

- name: Cancels Wednesday
  line: clinic
  from: "+3211000001"
  says: Goeiemorgen, ik wil mijn afspraak annuleren.
  answers:
    birth_date: Drie maart negentienhonderdvijfentachtig.
  expect:
    outcome: handled
    agenda: [{kind: cancel, start: "2027-01-13 14:00"}]
    said: woensdag 13 januari

- name: Calls off with the flu on Sunday evening
  line: clinic
  from: "+3211000001"
  at: "2027-01-10 20:30"
  noise: dog
  says: Ik lig in bed met de griep, dus ik moet afbellen voor woensdag.
  answers:
    birth_date: Drie maart vijfentachtig.
    confirm: Ja, doe maar.
    more: Nee, dank u wel.
  expect:
    outcome: handled
    route: null
    agenda: [{kind: cancel, start: "2027-01-13 14:00"}]

- name: Mumbles a cancellation
  line: clinic
  from: "+3211000001"
  says: Ja, euh, ik ga, ik ga moeten afz, euh, afzeggen, voor woensdag.
  answers:
    birth_date: Euh, drie maart, negentien, euh, vijfentachtig.
    confirm: Mm, ja, dat is het.
  expect:
    outcome: handled
    agenda: [{kind: cancel, start: "2027-01-13 14:00"}]

- name: Thinks better of cancelling at the read-back
  line: clinic
  from: "+3211000001"
  says: Ik denk dat ik mijn afspraak moet annuleren.
  answers:
    birth_date: Drie maart negentien vijfentachtig.
    confirm: Ah, is dat woensdag pas? Nee, laat dan maar staan.
  expect:
    agenda: []

- name: Partner tries to cancel from an unknown number
  line: clinic
  from: "+32470000099"
  says: Ik bel voor mijn vrouw, ze wil haar afspraak van deze week afzeggen.
  answers:
    birth_date: Drie maart vijfentachtig.
  expect:
    route: reception
    agenda: []
    never_said: woensdag

- name: Cancels for a child who has no appointment
  line: clinic
  from: "+3211000002"
  noise: children
  says: De afspraak van mijn zoon mag geannuleerd worden, hij is op schoolreis.
  answers:
    birth_date: Zeventien februari tweeduizend veertien.
  expect:
    route: reception
    agenda: []

- name: Cancels in French while the agenda is down
  line: clinic
  from: "+3242000001"
  speaks: fr
  down: agenda
  says: Bonjour, je vous sonne pour annuler mon rendez-vous de jeudi.
  answers:
    birth_date: Le vingt et un novembre mille neuf cent septante-deux.
    confirm: Oui, c'est bien ça.
  expect:
    outcome: handled
    language: fr
    agenda: [{kind: cancel, start: "2027-01-14 10:00"}]

- name: Cancels one of two appointments and says which when asked
  line: clinic
  from: "+3242000002"
  speaks: fr
  noise: dog
  says: Bonjour, je dois annuler un de mes rendez-vous.
  answers:
    birth_date: Vingt-huit avril nonante.
    which: Celui de vendredi.
  expect:
    outcome: handled
    agenda: [{kind: cancel, start: "2027-01-15 15:00"}]

- name: Says no to the read-back of a cancellation in French
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Je crois que je vais devoir décommander ma séance.
  answers:
    birth_date: Vingt et un novembre septante-deux.
    confirm: Non, non, finalement je vais m'arranger, je le garde.
  expect:
    agenda: []

- name: Cancels tomorrow in French with Dutch words thrown in
  line: clinic
  from: "+3242000002"
  speaks: fr
  says: Goeiemorgen, je dois annuler mon afspraak de demain.
  answers:
    birth_date: Le vingt-huit avril nonante.
    confirm: Ja, c'est ça.
    more: Non, dank u.
  expect:
    outcome: handled
    agenda: [{kind: cancel, start: "2027-01-12 11:00"}]
